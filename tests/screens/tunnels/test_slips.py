"""Presses that nobody meant."""

from subterra_game.engine.input.intents import Command, Device, DeviceKind
from tests.screens.tunnels.tables import staged


def test_a_double_click_makes_one_move_and_a_later_click_another(game, sit):
    scene = sit(staged("bend straight garden", "draw rooms"))
    game.wait(1)
    end = scene.stage.camera.pixel(2.3, 2)
    for _ in range(2):
        game.click_at(end)
        game.wait(0.2)
    assert [str(move) for move in scene.table.moves[1:]] == ["dig straight 2,2 EW"]
    game.wait(1)
    game.click_at(end)
    assert str(scene.table.moves[2]) == "build garden 2,2"


def test_a_key_never_takes_the_meaning_that_a_pads_button_was_lent(game, sit):
    scene = sit(staged("bend straight garden", "draw rooms"))
    game.press(Command.CONFIRM, device=Device(DeviceKind.PAD))
    assert scene.selection.card
    game.press(Command.END_TURN)
    assert scene.table.moves[1:] == ()


def test_an_empty_hand_is_not_asked_for_a_card(game, sit):
    table = staged("straight garden", "draw rooms", "dig straight 2,2 EW", "build garden 2,2", "end")
    for move in ("draw rooms", "end", "draw rooms", "discard storeroom", "discard storeroom", "end"):
        table.play(move)
    for move in ("draw rooms", "end", "draw tunnels", "discard straight"):
        table.play(move)
    sit(table)
    assert game.says("Use a room, or end the turn.")


def test_a_tremble_in_the_middle_of_a_cell_does_not_turn_the_tunnel(game, sit):
    scene = sit(staged("bend garden", "draw rooms"))
    game.click("card 0")
    for down in (-0.15, 0.15):
        game.point_at(scene.stage.camera.pixel(2, 2 + down))
        assert scene.selection.move.sides == "NW"  # South lies a boulder.


def test_a_fork_opens_onto_the_edge_that_is_pointed_at_and_wastes_no_end(game, sit):
    scene = sit(staged("fork garden", "draw rooms"))
    game.click("card 0")
    for across, down, sides in ((0.35, 0, "NEW"), (0, -0.35, "NEW"), (0.35, 0.35, "ESW")):
        game.point_at(scene.stage.camera.pixel(2 + across, 2 + down))
        assert scene.selection.move.sides == sides  # South lies a boulder.
