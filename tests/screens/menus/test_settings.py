from subterra_game.engine.input.intents import Command
from subterra_game.engine.text import words
from subterra_game.files.settings import Settings, load_settings
from subterra_game.screens.menus.settings import TABS

KEPT_BY_THE_GAME = {
    "tips_seen",
    "lesson_offered",
    "last_table",
    "last_tunnels",
    "party",
    "opened_maps",
    "daily_begun",
}
ON_THEIR_OWN_SCREEN = {"keys", "buttons", "pads"}


def test_every_setting_has_a_row():
    rows = {row.setting for tab in TABS.values() for row in tab.rows}
    assert rows == Settings.model_fields.keys() - KEPT_BY_THE_GAME - ON_THEIR_OWN_SCREEN


def test_every_row_changes_its_setting_with_the_arrows_alone(title):
    title.choose("settings")
    for key, tab in TABS.items():
        title.choose(key)
        for row in tab.rows:
            before = getattr(title.app.settings, row.setting)
            title.steer_to(row.setting)
            step = Command.LEFT if before == getattr(row, "high", None) else Command.RIGHT
            title.press(step if title.control(row.setting).adjust else Command.CONFIRM)
            assert getattr(title.app.settings, row.setting) != before
    title.app.writer.flush()
    assert load_settings() == (title.app.settings, [])


def test_brightness_stops_at_its_limits(title):
    title.click("settings", "display")
    title.steer_to("brightness")
    title.press(*[Command.LEFT] * 5)
    assert title.app.settings.brightness == 0.7
    title.press(*[Command.RIGHT] * 10)
    assert title.app.settings.brightness == 1.5


def test_choosing_persian_mirrors_the_screen_at_once(title):
    title.click("settings")
    assert title.control("play").rect.x < title.control("sound").rect.x
    title.choose("language", "language")
    assert words.language() == "fa"
    assert title.control("play").rect.x > title.control("sound").rect.x


def test_every_row_lies_within_the_width_of_the_board(title):
    title.click("settings")
    for key, tab in TABS.items():
        title.click(key)
        board = title.scene.focus.areas["rows"].rect
        rects = [title.control(row.setting).rect for row in tab.rows]
        assert all(board.left <= rect.left and rect.right <= board.right for rect in rects)
