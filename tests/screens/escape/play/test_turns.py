import pytest

from subterra_game.engine.input.intents import MOUSE, TOUCH, Command, Device, DeviceKind
from tests.screens.escape.play.tables import corridor

CORRIDOR = corridor("plain", "plain", "exit")


def spend_the_turn(game):
    game.press(Command.RIGHT, Command.CONFIRM, Command.RIGHT, Command.CONFIRM)
    game.wait(0.2)


def test_a_spent_turn_passes_by_itself_and_exert_stays_within_reach(game):
    game.begin("climber", "diver", cave=CORRIDOR)
    spend_the_turn(game)
    game.wait(60)
    assert game.moves == ["walk E", "walk E", "end"]
    game.click("exert late")
    assert game.moves == ["walk E", "walk E", "exert"]


def test_undo_passes_over_what_nobody_decided_and_redo_brings_it_back(game):
    game.begin("climber", "diver", cave=CORRIDOR)
    spend_the_turn(game)
    game.press(Command.UNDO)
    assert game.moves == ["walk E"]
    game.press(Command.REDO)
    assert game.moves == ["walk E", "walk E", "end"]


def test_undo_stops_at_a_drawn_tile(game):
    game.begin("climber", "diver")
    game.click_cell(1, 0)
    game.press(Command.UNDO)
    assert game.moves == ["explore E", "place NESW"]
    assert game.warned() == ["Undo stops at the last die, tile or card shown."]


def test_the_hazard_card_waits_while_exert_is_possible(game):
    game.begin("climber", cave=CORRIDOR)
    spend_the_turn(game)
    game.wait(60)
    assert game.says("End round")
    game.press(Command.CONFIRM)
    assert game.table.view().round == 2


def test_a_table_may_have_the_round_end_without_a_press(game):
    game.context.change_settings(auto_end_round=True)
    game.begin("climber", cave=CORRIDOR)
    spend_the_turn(game)
    assert game.table.view().round == 2


def test_a_bot_does_not_take_away_the_chance_to_exert(game):
    game.begin("climber", "diver", bots=["diver"], cave=CORRIDOR)
    spend_the_turn(game)
    game.wait(5)
    assert game.moves == ["walk E", "walk E"]
    game.press(Command.END_TURN)
    game.wait_until(lambda: game.table.view().round == 2)
    assert game.table.steps[3].seat == 1


def test_a_turn_with_ap_left_does_not_end_by_a_double_click(game):
    game.begin("climber", "diver")
    end = game.control("end").rect.center
    game.click_at(end)
    game.click_at(end)
    assert game.moves == []
    game.wait(0.5)
    game.click_at(end)
    assert game.moves == ["end"]


def test_a_lone_pad_reaches_the_late_exert_in_two_presses(game):
    game.begin("climber", "diver", cave=CORRIDOR)
    spend_the_turn(game)
    game.press(Command.PREVIOUS, Command.CONFIRM, device=Device(DeviceKind.PAD))
    assert game.moves == ["walk E", "walk E", "exert"]


def test_a_mouse_left_where_it_clicked_asks_nothing_for_the_next_caver(game):
    game.begin("climber", "diver", cave=CORRIDOR)
    game.point_at(game.pixel(2, 0))
    game.click_cell(2, 0)
    game.wait(1)
    assert (game.moves[-1], game.scene.decision.targeting.pointed) == ("end", None)


def test_a_caver_on_the_exit_waits_unless_called_on(game):
    game.begin(("leader", (3, 0)), "diver", cave=CORRIDOR)
    assert game.moves == ["end"]
    game.click("caver leader")
    game.wait(1)
    assert game.moves == []
    game.click("direct")
    assert game.moves == ["direct diver"]


def test_a_table_may_turn_the_card_by_hand(game):
    game.context.change_settings(roll_by_hand=True)
    game.begin("climber", cave=CORRIDOR)
    game.press(Command.END_TURN, Command.END_TURN)
    game.wait(10)
    assert game.says("Turn the card")
    assert not game.says("Hazard: Gas leak")
    game.press(Command.CONFIRM)
    game.wait(1)
    game.ask_about(Command.LOG)
    assert game.says("Hazard: Gas leak")


def test_a_hint_shows_a_move_with_its_reason(game):
    game.begin("climber", "diver", cave=CORRIDOR)
    game.press(Command.HINT)
    game.wait(0.2)
    hinted = str(game.scene.advised.move)
    assert game.says("Hint: ")
    game.click("follow hint")
    assert game.moves[0] == hinted


def test_another_seats_pad_points_and_does_not_move(game):
    game.begin("climber", "diver", cave=CORRIDOR)
    seats = game.app.devices.pad_seats
    seats.pads = {0: 0, 1: 1}
    seats.plugged_in |= {0, 1}
    game.press(Command.RIGHT, Command.CONFIRM, device=Device(DeviceKind.PAD, 1))
    assert (game.moves, game.scene.pointers) == ([], {1: (1, 0)})
    game.press(Command.RIGHT, Command.CONFIRM, device=Device(DeviceKind.PAD, 0))
    assert game.moves == ["walk E"]


def test_the_log_tells_what_happened_and_what_has_been_seen(game):
    game.begin("climber", moves=["hide", "end"], dice=(2,))
    game.press(Command.LOG)
    assert game.says("The Climber rolled 2 to hide: failed.")
    assert game.says("1 of 5")


@pytest.mark.parametrize(("device", "closes"), [(TOUCH, True), (MOUSE, False)])
def test_a_touch_beside_the_menu_closes_it(game, device, closes):
    game.begin("climber")
    playing = game.scene
    game.press(Command.MENU)
    game.click_at((5, 5), device)  # The second half of a double tap.
    game.wait(1)
    game.click_at(game.control("dialog").rect.inflate(-20, -20).midtop, device)
    assert game.scene is not playing
    game.click_at((5, 5), device)
    assert (game.scene is playing) == closes


def test_a_click_on_the_cave_takes_back_the_question_of_ending_early(game):
    game.begin("climber", "diver", cave=CORRIDOR)
    game.click("end")
    game.click_cell(1, 0)
    assert (game.moves, game.warned()) == ([], [])
    game.click_cell(1, 0)
    assert game.moves == ["walk E"]


def test_a_refusal_does_not_follow_into_the_menu(game):
    game.begin("climber", "diver", cave=CORRIDOR)
    game.click("heal")
    assert game.warned()
    game.press(Command.MENU)
    assert not game.warned()
