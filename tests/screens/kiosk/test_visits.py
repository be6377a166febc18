import pygame
import pytest

from subterra_game.engine.input.intents import TOUCH, Command
from subterra_game.engine.text import words
from subterra_game.files.folders import data_folder
from subterra_game.files.history import logbook, saves
from subterra_game.files.settings import Settings, settings_file
from subterra_game.games import GAMES
from subterra_game.rules.grades import Medal
from subterra_game.screens.escape.teaching.lesson import LessonScene
from subterra_game.screens.kiosk.attract import AttractScene
from subterra_game.screens.kiosk.still_there import StillThere
from subterra_game.screens.kiosk.welcome import WelcomeScene
from subterra_game.screens.navigation import Navigation
from subterra_game.screens.seats.drop_in import swapped
from tests.engine.input.virtual_pad import VirtualPad
from tests.games import LOGBOOK
from tests.screens.kiosk.booth import open_kiosk
from tests.screens.tables import finished, nearly_out


def strike(game, key):
    fields = {"key": key, "mod": 0, "scancode": 0}
    game.frame(0, [pygame.Event(pygame.KEYDOWN, fields), pygame.Event(pygame.KEYUP, fields)])


def finger(kind, number, x):
    return pygame.Event(kind, touch_id=1, finger_id=number, x=x, y=0.5)


def start_playing(game, **config):
    kiosk = open_kiosk(game, **config)
    game.press(Command.CONFIRM, Command.CONFIRM)
    game.app.writer.flush()
    return kiosk


def test_each_game_is_shown_in_turn_between_the_days_best(game):
    finished(Medal.SILVER, game.app.writer, team_name="Night Shift")
    game.app.writer.flush()
    open_kiosk(game, demo_seconds=5, board_seconds=3)
    for name in ("escape", "tunnels"):
        demo = game.scene.demo
        game.wait(3)
        assert demo.game == name
        assert len(demo.table.moves) > demo.head_start
        assert game.says(name.capitalize())
        game.wait(2.5)
        assert game.says("Night Shift")
        game.wait(3)
    assert game.scene.demo.game == "escape"
    assert (LOGBOOK.count(), saves.any_unfinished()) == (1, False)


@pytest.mark.parametrize("key", [pygame.K_q, pygame.K_ESCAPE, pygame.K_UP, pygame.K_F1, pygame.K_F11])
def test_any_key_leads_to_the_menu(game, key):
    open_kiosk(game)
    strike(game, key)
    assert isinstance(game.scene, WelcomeScene)


def test_a_stuck_key_neither_holds_a_game_nor_wakes_the_demonstration(game):
    start_playing(game, idle_seconds=10, countdown_seconds=3)
    game.frame(0, [pygame.Event(pygame.KEYDOWN, key=pygame.K_UP, mod=0, scancode=0)])
    game.wait(10.5)
    game.frame(0.5)
    assert isinstance(game.scene, StillThere)
    game.wait(3)
    game.frame(0.5)
    assert isinstance(game.scene, AttractScene)


def test_a_swipe_wakes_it_and_a_finger_that_never_lifts_is_forgotten(game):
    kiosk = open_kiosk(game)
    game.frame(0, [pygame.Event(pygame.MOUSEMOTION, pos=(5, 5))])
    assert "R" not in game.texts()
    game.frame(0, [finger(pygame.FINGERDOWN, 0, 0.2), finger(pygame.FINGERMOTION, 0, 0.6)])
    assert isinstance(game.scene, WelcomeScene)
    kiosk.end_visit()
    game.frame()
    game.frame(0, [finger(pygame.FINGERDOWN, 1, 0.5), finger(pygame.FINGERUP, 1, 0.5)])
    assert isinstance(game.scene, WelcomeScene)


def test_two_touches_or_two_buttons_start_the_short_cave_on_easy(game):
    kiosk = open_kiosk(game)
    game.click_at((300, 300), TOUCH)
    game.click("play-escape", device=TOUCH)
    assert (game.scene.table.summary.difficulty, game.scene.table.summary.short) == ("easy", True)
    kiosk.end_visit()
    pad = VirtualPad(game)
    try:
        pad.press("GUIDE", "A")
        assert game.scene.table.game == "escape"
    finally:
        pad.unplug()


def test_the_language_is_one_press_away(game):
    open_kiosk(game, languages=["tr", "fa"])
    assert (words.language(), "language-en" in set(game.keys())) == ("tr", False)
    game.click("language-fa", device=TOUCH)
    assert words.language() == "fa"
    game.press(Command.SECOND_CHOICE)
    assert words.language() == "tr"


def test_the_lesson_is_on_offer_and_only_what_the_config_names(game):
    open_kiosk(game, games=["escape"], levels=["nest"], party=False)
    game.press(Command.CONFIRM)
    assert not {"play-tunnels", "party"} & set(game.keys())
    game.click("levels")
    assert [key for key in set(game.keys()) if key.startswith("level-") or key == "own"] == ["level-0"]
    game.click("back", "lesson-escape")
    assert isinstance(game.scene, LessonScene)


def test_an_abandoned_game_asks_counts_down_and_leaves_nothing_behind(game):
    start_playing(game, idle_seconds=10, countdown_seconds=5)
    table, operators = game.scene.table, game.app.settings.changed(tips_seen=())
    game.context.change_settings(language="fa", text_size=1.5)
    game.wait(10.5)
    assert isinstance(game.scene, StillThere)
    strike(game, pygame.K_q)
    game.wait(9)
    assert game.scene.table is table
    game.wait(6.5)
    game.app.writer.flush()
    assert isinstance(game.scene, AttractScene)
    assert (game.app.settings, words.language()) == (operators, "en")
    assert (saves.any_unfinished(), settings_file().exists(), LOGBOOK.count()) == (False, False, 0)


def test_visitors_cannot_quit_leave_full_screen_or_open_a_file(game):
    other = finished(Medal.GOLD, game.app.writer)
    start_playing(game, typed_names=False)
    scene = game.scene
    dropped = pygame.Event(pygame.DROPFILE, file=str(LOGBOOK.entries()[0].path))
    game.frame(0, [pygame.Event(pygame.WINDOWCLOSE), pygame.Event(pygame.QUIT), dropped])
    strike(game, pygame.K_F11)
    assert (game.scene, game.app.window.fullscreen) == (scene, True)
    game.press(Command.MENU)
    game.click("settings")
    for tab in ("display", "sound"):
        game.click(tab)
        assert not {"fullscreen", "remap", "music_volume"} & set(game.keys())
    game.click("back", "seats", "seat-0", "name")
    assert not game.scene.typing
    game.go(Navigation.finish, other)
    assert {each.key for each in game.scene.focus.controls if each.press} == {
        "cave",
        "back",
        "watch",
        "again",
    }


def test_winners_sign_the_board_and_see_their_place(game):
    for _ in range(5):
        finished(Medal.GOLD, game.app.writer)
    open_kiosk(game)
    game.go(Navigation.finish, finished(Medal.SILVER, game.app.writer))
    game.click("sign")
    game.type("Işıl")
    game.click("done")
    assert LOGBOOK.entries()[0].team_name == "Işıl"
    assert [text for text in game.texts() if text.isdecimal() or text == "Işıl"] == [
        "1",
        "2",
        "3",
        "6",
        "Işıl",
    ]


def test_a_name_is_remembered_for_the_visit_and_bots_cannot_sign(game):
    kiosk, table = open_kiosk(game), finished(Medal.GOLD, game.app.writer)
    game.go(Navigation.finish, table)
    game.click("sign")
    game.type("Ada")
    game.click("done", "back", "sign")
    assert game.scene.text == "Ada"
    kiosk.end_visit()
    game.go(Navigation.finish, table)
    game.click("sign")
    assert game.scene.text == ""
    table.change_seats(seat if seat.bot else swapped(seat) for seat in table.seats)
    game.go(Navigation.finish, table)
    assert "sign" not in set(game.keys())


def test_the_interrupted_game_is_offered_until_another_begins(game):
    nearly_out(writer=game.app.writer)
    nearly_out(writer=game.app.writer).play("reveal N")
    game.app.writer.flush()
    open_kiosk(game, idle_seconds=10)
    assert game.scene.focus.key == "continue"
    game.wait(11)
    assert isinstance(game.scene, AttractScene)
    game.press(Command.CONFIRM)
    game.click("continue")
    assert str(game.scene.table.moves[0]) == "reveal N"
    game.go(Navigation.title)
    game.click("play-tunnels")
    game.app.writer.flush()
    assert [saved.record.game for saved in saves.unfinished(GAMES)[0]] == ["tunnels"]


def test_the_history_is_capped(game):
    for _ in range(12):
        nearly_out(writer=game.app.writer).concede()
    game.app.writer.flush()
    open_kiosk(game, history=10).end_visit()
    game.app.writer.flush()
    assert LOGBOOK.count() == len(list(logbook.logbook_folder().glob("*.json"))) == 10


def test_the_config_sets_the_volume_and_the_demonstration_is_quieter(game, monkeypatch):
    volumes = []
    monkeypatch.setattr(game.app.audio, "set_volumes", lambda music, *_: volumes.append(music))
    open_kiosk(game, volume=50, demo_volume=20)
    assert volumes[-1] == pytest.approx(0.1 * game.app.settings.music_volume)
    game.press(Command.CONFIRM)
    assert volumes[-1] == pytest.approx(0.5 * game.app.settings.music_volume)


def test_a_teams_cave_outlasts_another_game_but_not_the_visit(game):
    kiosk = open_kiosk(game)
    game.press(Command.CONFIRM)
    game.click("party", "start")
    seed = game.scene.table.record.setup.seed
    game.go(Navigation.quick_game)
    game.go(Navigation.title)
    game.app.writer.flush()
    game.click("party", "start")
    assert game.scene.table.record.setup.seed == seed
    kiosk.end_visit()
    game.app.writer.flush()
    assert not saves.any_unfinished()


def test_a_new_visitor_need_not_wait_or_read_the_last_ones_language(game):
    start_playing(game, idle_seconds=10)
    game.context.change_settings(language="fa")
    game.wait(10.5)
    assert game.says("New visitor")
    game.click("new", device=TOUCH)
    game.app.writer.flush()
    assert (type(game.scene), words.language(), saves.any_unfinished()) == (WelcomeScene, "en", False)


def test_a_crash_keeps_the_language_the_party_and_the_teams_caves_until_the_visit_ends(game):
    open_kiosk(game)
    game.click("language-tr", "party", "start")
    party, seed = game.app.settings.party, game.scene.table.record.setup.seed
    game.go(Navigation.quick_game)
    game.app.writer.flush()
    game.app.preferences.use(Settings(animation_speed="instant"))
    kiosk = open_kiosk(game)
    assert (words.language(), game.app.settings.party, game.scene.focus.key) == ("tr", party, "continue")
    game.click("party", "start")
    assert game.scene.table.record.setup.seed == seed
    kiosk.end_visit()
    game.app.writer.flush()
    assert (saves.any_unfinished(), list(data_folder().glob("visit.*"))) == (False, [])


@pytest.mark.parametrize("has_pin", [False, True])
def test_a_keyboard_stops_a_kiosk_only_if_it_has_no_pin(game, has_pin):
    kiosk = open_kiosk(game)
    kiosk.lock = kiosk.lock if has_pin else None
    both = pygame.KMOD_LCTRL | pygame.KMOD_RSHIFT
    for held in (0, pygame.KMOD_LCTRL, both):
        game.frame(0, [pygame.Event(pygame.KEYDOWN, key=pygame.K_F12, mod=held, scancode=0)])
        assert ("stop" in set(game.keys())) == (held == both and not has_pin)
    if not has_pin:
        game.click("stop")
    assert game.app.running == has_pin


def test_the_configs_variants_are_dealt(game):
    start_playing(game, variants="Gear, crawl")
    assert set(game.scene.table.record.setup.variants) == {"gear", "crawl"}
