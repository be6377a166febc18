import pygame
import pytest

from subterra_game.engine.input.intents import KEYBOARD, Command, Device, DeviceKind, Pan, Press
from subterra_game.files.setup import Seat
from subterra_game.screens.menus.remap import RemapScene
from subterra_game.screens.seats.joining import join
from subterra_game.screens.seats.seating import Seating
from tests.engine.input.virtual_pad import VirtualPad


def pad_number(number):
    return Device(DeviceKind.PAD, number)


@pytest.fixture
def pads(game):
    pads = [VirtualPad(game) for _ in range(6)]
    yield pads
    for pad in pads:
        pad.unplug()


def test_six_pads_are_told_apart(game, pads):
    for pad in reversed(pads):
        pad.press("A")
    assert game.scene.heard == [Press(pad_number(number), Command.CONFIRM) for number in range(5, -1, -1)]
    assert game.app.devices.prompt(Command.BACK) == "B"


def test_a_pad_that_is_announced_twice_is_one_pad(game, pads):
    game.frame(0, [pygame.Event(pygame.CONTROLLERDEVICEADDED, device_index=0)])
    pads[0].press("B")
    assert game.scene.heard == [Press(pad_number(0), Command.BACK)]
    assert game.app.devices.pad_seats.plugged_in == set(range(6))


def test_any_device_plays_an_unplugged_seat_until_its_pad_is_back(game, pads):
    seats = game.app.devices.pad_seats
    seats.pads = {0: 0, 1: 1}
    assert not seats.may_act(0, pad_number(1))
    assert seats.may_act(0, KEYBOARD)
    pads[0].unplug()
    assert seats.may_act(0, pad_number(1))
    pads[0].plug_in()
    pads[0].press("A")
    assert game.scene.heard == [Press(pad_number(0), Command.CONFIRM)]
    assert not seats.may_act(0, pad_number(1))


def test_the_stick_steps_once_then_repeats_and_stops_when_unplugged(game, pads):
    for share in (0.7, 0.5, 0.9):
        pads[0].tilt("LEFTY", share)
    assert game.scene.heard == [Press(pad_number(0), Command.DOWN)]
    game.frame(0.5)
    assert len(game.scene.heard) == 2
    pads[0].unplug()
    game.frame(0.5)
    assert len(game.scene.heard) == 2


def test_the_right_stick_pans_and_a_trigger_zooms(game, pads):
    pads[0].tilt("TRIGGERRIGHT", 1)
    assert game.scene.heard == [Press(pad_number(0), Command.ZOOM_IN)]
    pads[0].tilt("RIGHTX", 1)
    game.frame(0.1)
    assert game.scene.heard[-1] == Pan(pad_number(0), (pytest.approx(-110), 0))


def test_each_new_pad_joins_a_seat_of_its_own(game, pads):
    seating = Seating(game.context, [Seat(name="Ada")], range(1, 4))
    used_up = [join(seating, Press(pad_number(number), Command.CONFIRM)) for number in (2, 0, 0, 1, 3)]
    assert used_up == [True, True, False, True, False]
    assert game.app.devices.pad_seats.pads == {0: 2, 1: 0, 2: 1}
    assert len(seating.seats) == 3


def test_a_button_is_remapped_with_the_pad_alone(game, pads):
    game.open(RemapScene(game.context))
    game.choose("pad end_turn", device=pad_number(0))
    pads[0].press("X")
    assert game.app.settings.buttons == {"end_turn": "x", "second_choice": "y"}
    game.choose("pad exert", device=pad_number(0))
    pads[0].press("A")
    assert game.app.devices.prompt(Command.CONFIRM) == "A"
    game.app.stack.pop()
    game.frame()
    pads[0].press("X")
    assert game.scene.heard == [Press(pad_number(0), Command.END_TURN)]


def test_a_stick_that_wavers_on_a_diagonal_steps_once(game, pads):
    pads[0].tilt("LEFTX", 0.7)
    for share in (0.68, 0.72, 0.68, 0.72):
        pads[0].tilt("LEFTY", share)
    assert [press.command for press in game.scene.heard] == [Command.RIGHT]
    pads[0].tilt("LEFTX", 0.5)
    assert [press.command for press in game.scene.heard] == [Command.RIGHT, Command.DOWN]


def test_the_pull_that_remaps_a_trigger_gives_no_command(game, pads):
    game.open(RemapScene(game.context))
    game.choose("pad hint", device=pad_number(0))
    pads[0].tilt("TRIGGERRIGHT", 0.7)
    game.app.stack.pop()
    game.frame()
    pads[0].tilt("TRIGGERRIGHT", 1)
    assert game.scene.heard == []
    for share in (-1, 1):
        pads[0].tilt("TRIGGERRIGHT", share)
    assert game.scene.heard == [Press(pad_number(0), Command.HINT)]
