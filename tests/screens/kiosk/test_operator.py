import pygame

from subterra_game.engine.input.intents import Command
from subterra_game.files.folders import exports_folder
from subterra_game.files.history import results
from subterra_game.files.settings import load_settings
from subterra_game.rules.grades import Medal
from subterra_game.screens.kiosk.attract import AttractScene
from subterra_game.screens.kiosk.lock import Lock
from subterra_game.screens.kiosk.welcome import WelcomeScene
from tests.games import LOGBOOK
from tests.screens.kiosk.booth import PIN, open_kiosk
from tests.screens.tables import finished


def enter(game, pin=PIN):
    if isinstance(game.scene, AttractScene):
        game.press(Command.CONFIRM)
    game.click("operator")
    game.type(pin)
    assert not game.says(pin)
    game.click("done")


def test_the_wait_doubles_up_to_five_minutes_and_outlives_a_restart():
    lock, waits = Lock("1234"), []
    for _ in range(10):
        lock.update(lock.wait)
        assert not lock.opens_with("0000")
        waits.append(lock.wait)
    assert waits == [0, 0, 5, 10, 20, 40, 80, 160, 300, 300]
    lock = Lock("1234")
    assert not lock.opens_with("1234")
    lock.update(300)
    assert lock.opens_with("1234")
    assert Lock("1234").wait == 0


def test_guessing_is_slowed_and_the_pin_lets_the_operator_quit(game):
    open_kiosk(game)
    for _ in range(3):
        enter(game, "1111")
    game.click("operator")
    assert isinstance(game.scene, WelcomeScene)
    assert game.says("Try again in 5 seconds.")
    game.wait(5.1)
    enter(game)
    game.click("quit", "cancel", "quit", "stop")
    assert not game.app.running


def test_without_a_pin_there_is_no_way_in(game):
    kiosk = open_kiosk(game)
    kiosk.lock = None
    game.press(Command.CONFIRM)
    assert "operator" not in set(game.keys())


def test_the_operators_settings_are_kept_and_the_visitors_are_not(game):
    kiosk = open_kiosk(game)
    game.context.change_settings(foresight=False)
    enter(game)
    game.click("settings", "display", "high_contrast", "back", "back")
    kiosk.end_visit()
    game.app.writer.flush()
    for settings in (game.app.settings, load_settings()[0]):
        assert (settings.high_contrast, settings.foresight) == (True, True)


def test_the_language_and_the_party_outlast_the_operator_but_not_the_visit(game):
    kiosk = open_kiosk(game)
    game.click("language-fa", "party", "guests", "more-teams", "back", "back")
    enter(game)
    assert game.says("متصدی")
    game.click("settings", "foresight", "back", "back")
    assert (game.app.preferences.language, len(game.app.settings.party.teams)) == ("fa", 3)
    kiosk.end_visit()
    assert (game.app.preferences.language, game.app.settings.party) == ("en", None)


def test_it_locks_again_when_the_operator_walks_away(game):
    kiosk = open_kiosk(game, idle_seconds=10, countdown_seconds=3)
    enter(game)
    game.click("screen")
    assert not game.app.window.fullscreen
    game.wait(14)
    assert (kiosk.locked, game.app.window.fullscreen) == (True, True)


def test_the_operator_removes_a_name(game):
    for name in ("Kind", "Rude", "Rude"):
        finished(Medal.GOLD, game.app.writer, team_name=name)
    open_kiosk(game)
    enter(game)
    game.click("names", "name-0", "remove")
    assert sorted(map(results.name_of, LOGBOOK.entries())) == ["", "", "Kind"]
    assert not game.says("Rude")


def test_what_a_visitor_typed_is_not_saved_with_the_operators_settings(game):
    open_kiosk(game)
    game.press(Command.CONFIRM)
    game.click("party")
    game.scene.ledger.change(teams=("A visitor's words", "B"))
    game.press(Command.BACK)
    enter(game)
    game.context.change_settings(music_volume=0.3)
    game.app.writer.flush()
    saved = load_settings()[0]
    assert (saved.music_volume, saved.party) == (0.3, None)


def test_the_figures_count_visits_games_and_minutes_and_are_exported(game):
    kiosk = open_kiosk(game, idle_seconds=3600)
    game.press(Command.CONFIRM)
    kiosk.end_visit()  # Nobody sat down, so it is no visit.
    game.frame()
    game.click("language-fa", "play-escape")
    game.scene.make(game.scene.table.legal_moves()[0])
    game.frame(180)
    game.frame(0, [pygame.Event(pygame.KEYDOWN, key=pygame.K_F9, mod=0, scancode=0)])
    game.frame(600)
    kiosk.end_visit()
    game.frame()
    enter(game)
    game.click("figures", "export", "ok", "export")
    first, second = sorted(exports_folder().iterdir())
    assert (
        first.read_text().splitlines()
        == second.read_text().splitlines()
        == [
            "day,visits,games_finished,games_abandoned,minutes,visits_en,visits_tr,visits_fa",
            f"{results.dawn().date()},1,0,1,3,0,0,1",
        ]
    )
