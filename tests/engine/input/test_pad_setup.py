import ctypes
from itertools import count

import pygame
import pytest

from subterra_game.engine.input import pad_mappings
from subterra_game.engine.input.intents import Command, Press
from subterra_game.engine.input.pad_setup import PARTS
from subterra_game.engine.sdl import sdl
from subterra_game.files.settings import load_settings
from subterra_game.screens.menus.pad_setup import PadSetupScene
from subterra_game.screens.menus.remap import RemapScene
from tests.engine.input.conftest import Ear
from tests.engine.input.virtual_pad import VirtualPad, bundled_sdl
from tests.screens.driver import Driver

_models = count(1)
LEAST = "a:b2,b:b1,dpup:h0.1,dpdown:h0.4,dpleft:h0.8,dpright:h0.2"


class _Description(ctypes.Structure):
    _fields_ = (
        *((name, ctypes.c_uint16) for name in ("version", "type", "axes", "buttons", "hats", "vendor")),
        *((name, ctypes.c_uint16) for name in ("product", "padding")),
        ("masks", ctypes.c_uint32 * 2),
        ("name_and_callbacks", ctypes.c_void_p * 8),
    )


class CheapPad(VirtualPad):
    """Of a model that SDL has never heard of. Its axis 2 is a trigger."""

    def plug_in(self):
        description = _Description(1, 0, 5, 12, 1, 0xF00D, next(_models))
        index = bundled_sdl().SDL_JoystickAttachVirtualEx(ctypes.byref(description))
        self._handle = ctypes.c_void_p(bundled_sdl().SDL_JoystickOpen(index))
        self.guid = pygame.Joystick(index).get_guid()
        self.axis(2, -1, back=None)

    def button(self, *numbers):
        for number in numbers:
            for down in (1, 0):
                bundled_sdl().SDL_JoystickSetVirtualButton(self._handle, number, down)
                self._frame()

    def hat(self, *directions):
        for direction in directions:
            for value in (direction, 0):
                bundled_sdl().SDL_JoystickSetVirtualHat(self._handle, 0, value)
                self._frame()

    def axis(self, number, share, back=0):
        for value in [share] if back is None else [0.7 * share, share, back]:
            bundled_sdl().SDL_JoystickSetVirtualAxis(self._handle, number, ctypes.c_int16(int(value * 32767)))
            self._frame()


@pytest.fixture
def pad(game):
    pad = CheapPad(game)
    yield pad
    pad.unplug()


def commands(game):
    return [intent.command for intent in game.scene.heard if isinstance(intent, Press)]


def test_a_press_on_an_unknown_pad_sets_it_up_and_it_is_remembered(game, pad):
    assert isinstance(game.scene, Ear)
    pad.button(5)
    assert game.says("Press the button for")
    pad.button(2, 2, 1)  # One that has a meaning already is not taken again.
    pad.hat(1, 4, 8, 2)
    pad.button(1)
    assert commands(game) == []
    pad.button(2, 1)
    pad.hat(8)
    assert commands(game) == [Command.CONFIRM, Command.BACK, Command.LEFT]
    game.app.writer.flush()
    assert load_settings()[0].pads == {pad.guid: LEAST}


def test_axes_serve_as_a_direction_pad_a_trigger_and_a_stick_that_is_upside_down(game, pad):
    pad.button(0, 0, 1)
    for number, share in ((1, -1), (1, 1), (0, -1), (0, 1)):
        pad.axis(number, share)
    pad.button(*[0] * 6)
    pad.axis(2, 1, back=-1)
    pad.button(0, 7)
    pad.axis(3, 1)
    pad.axis(4, -1)
    pad.button(1)
    directions = "dpup:-a1,dpdown:+a1,dpleft:-a0,dpright:+a0"
    assert game.app.settings.pads[pad.guid] == f"a:b0,b:b1,{directions},lefttrigger:a2,leftx:a3,lefty:a4~"
    pad.axis(1, -1)
    pad.axis(2, 1, back=-1)
    pad.axis(4, -1)
    assert commands(game) == [Command.UP, Command.ZOOM_OUT, Command.DOWN]


def test_a_pad_can_be_set_up_again_from_the_settings(game, pad):
    game.context.change_settings(pads={pad.guid: LEAST})
    game.open(RemapScene(game.context))
    game.click("set-up")
    pad.button(2, 3, 2)
    pad.hat(1, 4, 8, 2)
    pad.button(2)
    assert isinstance(game.scene, RemapScene)
    pad.button(2)
    pad.button(3)
    assert commands(game) == [Command.CONFIRM]


def test_unplugging_ends_the_setup_and_keeps_nothing(game, pad):
    pad.button(0, 0)
    assert isinstance(game.scene, PadSetupScene)
    pad.unplug()
    assert (type(game.scene), game.app.settings.pads) == (Ear, {})


def test_a_visitor_of_a_kiosk_is_told_who_can_set_it_up(game, pad):
    game.context.host.locked = True
    pad.button(0)
    assert isinstance(game.scene, Ear)
    assert game.says("operator")


def test_the_communitys_list_is_read_for_this_system(game, pad, home):
    home.mkdir(exist_ok=True)
    sdl().SDL_GetPlatform.restype = ctypes.c_char_p
    here = f"{pad.guid},Ucuz Kol ğ,{LEAST},platform:{sdl().SDL_GetPlatform().decode()},"
    lines = ["# Game Controller DB, for SDL, 2.0", here, f"{pad.guid},Other,a:b9,platform:iOS,"]
    (home / "gamecontrollerdb.txt").write_text("\r\n".join(lines), "utf-8-sig")
    with Driver() as later:
        later.open(Ear(later.context))
        pad._game = later
        pad.button(2)
        assert commands(later) == [Command.CONFIRM]
        pad.unplug()


@pytest.mark.parametrize(
    ("text", "said"),
    [("<!DOCTYPE html>", "raw text"), ("03,Pad,a:b0\n" * (pad_mappings.MOST_MAPPINGS + 1), "5,000 pads")],
    ids=["a web page", "too many"],
)
def test_a_list_that_cannot_be_used_is_named(home, text, said):
    home.mkdir()
    (home / "gamecontrollerdb.txt").write_text(text)
    with Driver() as game:
        game.open(Ear(game.context))
        assert game.says("gamecontrollerdb.txt")
        assert game.says(said)


@pytest.mark.parametrize("language", ["en", "tr", "fa"])
def test_every_step_fits_its_dialog(game, pad, language):
    pad.button(0)
    for _ in PARTS:
        game.lay_out((1024, 600), language, 1.5)
        assert game.layout_faults() == []
        game.context.devices.pads.setup.skip()
