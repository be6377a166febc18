import pytest

from subterra_game.engine.input.intents import Command
from subterra_game.files.aid import Aid
from subterra_game.files.history import results, saves
from subterra_game.rules.grades import Medal
from subterra_game.screens.escape.teaching.lesson import GuidedScene
from subterra_game.screens.kiosk.attract import AttractScene
from subterra_game.screens.kiosk.time_limit import SIGNING_SECONDS, PlayingOut
from subterra_game.screens.navigation import Navigation
from subterra_game.screens.play.ending import EndingScene
from tests.games import LOGBOOK
from tests.screens.kiosk.booth import open_kiosk
from tests.screens.tables import finished, nearly_out


def sit_down(game, name, **config):
    open_kiosk(game, idle_seconds=3600, **config)
    game.press(Command.CONFIRM)
    game.click("more-players", f"play-{name}")
    game.wait_until(lambda: game.scene.ready)
    return game.scene


@pytest.mark.parametrize("name", ["escape", "tunnels"])
def test_hints_run_out_for_the_screen_and_any_other_client(game, name):
    scene = sit_down(game, name, hints=1)
    game.press(Command.HINT, Command.HINT)
    assert game.says("That was your last hint.")
    scene.make(scene.advised.move)
    game.wait_until(lambda: scene.ready)
    game.press(Command.HINT)
    scene.flow.ask_for_hint(scene.table.decider)
    assert game.says("This game has no hints left.")
    assert (scene.table.aid.hints, scene.flow.thinking, scene.advised) == (1, False, None)


def test_the_round_after_the_lesson_takes_nothing_from_the_limit(game):
    table = sit_down(game, "escape", hints=0).table
    game.app.stack.start(scene := GuidedScene(game.context, table))
    game.wait_until(lambda: scene.advised)
    assert (table.aid.hints, scene.flow.hints_left) == (1, 0)


def test_helped_results_rank_below_unaided_ones(game):
    finished(Medal.GOLD, game.app.writer, team_name="hints", aid=Aid(hints=1))
    finished(Medal.SILVER, game.app.writer, team_name="bots", aid=Aid(bot_seats=(0,)))
    table = nearly_out(Medal.BRONZE, game.app.writer, team_name="alone")
    table.change_seats(seat.model_copy(update={"bot": None}) for seat in table.seats)
    for move in finished(Medal.BRONZE).moves:
        table.play(move)
    game.app.writer.flush()
    assert [it.team_name for it in results.best_results(LOGBOOK, "escape")] == ["alone", "bots", "hints"]


def test_two_people_get_the_short_game_of_tunnels_with_open_hands(game):
    scene = sit_down(game, "tunnels")
    assert (scene.table.record.setup.house.short, scene.flow.keeps_secrets) == (True, False)


def test_time_runs_out_after_a_warning_and_a_last_round_and_the_result_is_kept(game):
    scene = sit_down(game, "tunnels", max_minutes=6)
    game.frame(60)
    assert game.says("last round comes in 1 minute")
    game.frame(60)
    game.press(Command.CONFIRM)
    assert game.says("This is your last round")
    game.wait(10.5)
    turns = set()
    while game.scene is scene:
        turns.add(scene.table.decider)
        scene.make(scene.flow.closing_move())
        game.wait_until(lambda: game.scene is not scene or scene.ready)
    assert (type(game.scene), turns, scene.table.summary.round) == (PlayingOut, {0, 1}, 2)
    game.wait_until(lambda: isinstance(game.scene, EndingScene))
    game.app.writer.flush()
    [entry] = results.best_results(LOGBOOK, "tunnels")
    assert (entry.aid.bots, saves.any_unfinished(), "sign" in set(game.keys())) == (True, False, True)
    assert "again" not in set(game.keys())
    game.click("back")
    assert game.says("Thank you")
    game.wait(11)
    [day] = game.context.host.figures.days()[0].values()
    assert (type(game.scene), day.totals[:3], saves.any_unfinished()) == (AttractScene, (1, 1, 0), False)


def test_a_visitor_who_presses_nothing_is_gone_within_the_limit(game):
    sit_down(game, "tunnels", max_minutes=6)
    for _ in range(6 * 60 * 10):
        game.app.update(0.1)
    assert type(game.scene) is AttractScene


def test_an_ending_may_be_signed_for_a_while_but_a_teams_starts_the_clock_again(game):
    kiosk = open_kiosk(game, idle_seconds=3600, max_minutes=6)
    game.press(Command.CONFIRM)
    game.click("party", "start")
    game.frame(110)
    game.press(Command.MENU)
    game.click("concede", "concede")
    game.frame(110)
    game.frame(SIGNING_SECONDS)
    assert isinstance(game.scene, EndingScene)
    game.frame(1)
    assert game.says("Thank you")
    game.frame(1)
    game.click("go-on")
    game.go(Navigation.title)
    game.frame(110)
    assert not game.says("Thank you")
    assert kiosk.figures.days()[0].popitem()[1].totals[:3] == (1, 0, 1)
