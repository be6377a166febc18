import pytest

from subterra_game.engine.input.intents import MOUSE, Command, Device, DeviceKind
from subterra_game.rules.escape.moves import parse_move
from subterra_game.screens.escape.teaching.lesson import SCRIPT, GuidedScene
from subterra_game.screens.menus.title import TitleScene
from subterra_game.screens.navigation import Navigation
from tests.screens.escape.play.hands import Hands


def follow_the_script(game, device, beats=SCRIPT):
    hands = Hands(game, device)
    for beat in beats:
        hands.await_turn()
        assert game.says("Turn the tile" if beat.move == "place" else f"{beat.step} of 5")
        if not beat.move:
            hands.use("next")
        elif beat.move.startswith("reveal"):
            hands.pick(next(iter(game.scene.decision.targeting.offers)))
        else:
            hands.make(
                game.scene.decision.targeting.placement if beat.move == "place" else parse_move(beat.move)
            )
    game.wait(0.5)


@pytest.mark.parametrize(("device", "auto_end_round"), [(MOUSE, False), (Device(DeviceKind.PAD), True)])
def test_the_lesson_ends_in_gold_and_goes_on_into_a_guided_round(game, device, auto_end_round):
    game.context.change_settings(auto_end_round=auto_end_round)
    lesson = game.go(Navigation.lesson)
    follow_the_script(game, device)
    assert lesson.table.outcome == "gold"
    game.click("ok")
    assert isinstance(game.scene, GuidedScene)
    while game.scene.table.view().round == 1:
        assert game.says("The first round, together")
        game.wait_until(lambda: game.scene.decision.held or game.scene.advised)
        game.click("end" if game.scene.decision.held else "follow hint")
        if game.scene.focus.find("go"):
            game.click("go")
    game.wait(0.5)
    assert not game.says("The first round, together")


def test_the_lesson_takes_only_the_move_that_it_asks_for(game):
    lesson = game.go(Navigation.lesson)
    follow_the_script(game, MOUSE, SCRIPT[:1])
    game.click("hide")
    assert (lesson.table.moves, game.warned()) == ((), ["Explore the marked open end."])


def test_the_lesson_is_offered_once_and_can_be_skipped(game):
    game.context.change_settings(lesson_offered=False)
    game.go(Navigation.title)
    game.go(Navigation.offer_lesson)
    assert game.says("New to the cave?")
    game.press(Command.BACK)
    assert isinstance(game.go(Navigation.offer_lesson), TitleScene)
    game.click("rulebook", "lesson")
    game.wait(0.2)
    game.click("skip")
    assert isinstance(game.scene, GuidedScene)


def test_the_task_stays_up_wherever_the_mouse_rests(game):
    game.go(Navigation.lesson)
    follow_the_script(game, MOUSE, SCRIPT[:4])
    for cell in game.scene.table.view().cave:
        game.point_at(game.pixel(*cell))
        assert game.says(SCRIPT[4].task)


def test_a_double_click_on_next_does_not_skip_the_lesson(game):
    lesson = game.go(Navigation.lesson)
    place = game.control("next").rect.center
    game.click_at(place)
    game.click_at(place)
    assert game.scene is lesson


def test_the_lesson_says_how_a_real_cave_is_revealed(game):
    game.go(Navigation.lesson)
    follow_the_script(game, MOUSE, SCRIPT[:3])
    assert game.says("Press in the ring.")
    assert not game.says("the torch")
    follow_the_script(game, MOUSE, SCRIPT[3:4])
    assert game.says("In a real cave, press the torch first.")


def test_the_quick_game_after_the_lesson_is_short_and_easy_too(game):
    game.go(Navigation.lesson)
    summary = game.go(Navigation.quick_game).table.summary
    assert (summary.difficulty, summary.short) == ("easy", True)
