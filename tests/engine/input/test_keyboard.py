import pygame
import pytest

from subterra_game.engine.input.intents import KEYBOARD, Command, Press
from subterra_game.screens.menus.remap import RemapScene
from tests.engine.input.virtual_pad import bundled_sdl


def strike(game, letter, scancode=0, mod=0):
    for kind in (pygame.KEYDOWN, pygame.KEYUP):
        game.frame(0, [pygame.Event(kind, key=ord(letter), scancode=scancode, mod=mod)])


@pytest.mark.parametrize(
    ("letter", "scancode", "command"),
    [
        ("a", pygame.KSCAN_Q, Command.ABILITY),  # AZERTY
        ("ث", pygame.KSCAN_E, Command.END_TURN),  # Persian
        ("ı", pygame.KSCAN_I, Command.HIDE),  # Turkish Q, where the key is marked I
        ("ğ", pygame.KSCAN_E, None),  # Turkish F, where it is marked Ğ
    ],
)
def test_the_key_that_works_is_the_one_that_the_prompt_names(game, letter, scancode, command):
    strike(game, letter, scancode)
    assert game.scene.heard == ([Press(KEYBOARD, command)] if command else [])


def test_a_remapped_key_trades_places_and_is_named_in_prompts(game):
    game.open(RemapScene(game.context))
    game.choose("keyboard end_turn")
    strike(game, "x")
    assert game.app.settings.keys == {"end_turn": "x", "exert": "e"}
    assert game.app.devices.prompt(Command.EXERT) == "E"
    game.click("reset")
    assert game.app.devices.prompt(Command.EXERT) == "X"


def test_a_stored_key_that_does_not_exist_leaves_the_default(game):
    game.context.change_settings(keys={"confirm": "no such key", "no such command": "q"})
    assert game.app.devices.prompt(Command.CONFIRM) == "Enter"


@pytest.mark.parametrize(
    ("mod", "letter", "command"),
    [
        (pygame.KMOD_LGUI, "h", None),
        (pygame.KMOD_LALT, "\t", None),
        (pygame.KMOD_LGUI, "z", Command.UNDO),
        (pygame.KMOD_LGUI | pygame.KMOD_LSHIFT, "z", Command.REDO),
        (pygame.KMOD_CAPS | pygame.KMOD_NUM, "h", Command.HEAL),
    ],
)
def test_a_shortcut_of_the_desktop_makes_no_move(game, mod, letter, command):
    strike(game, letter, mod=mod)
    assert game.scene.heard == ([Press(KEYBOARD, command)] if command else [])


def test_alt_and_enter_fill_the_screen_and_confirm_nothing(game):
    event = pygame.Event(pygame.KEYDOWN, key=pygame.K_RETURN, mod=pygame.KMOD_RALT)
    assert game.app.devices.translate(event) == [Press(KEYBOARD, Command.FULLSCREEN)]


def test_the_systems_text_input_is_on_only_while_a_scene_takes_text(game):
    for typing in (False, True, False):
        game.scene.typing = typing
        game.frame()
        assert bundled_sdl().SDL_IsTextInputActive() == typing


@pytest.mark.parametrize(("numlock", "heard"), [(0, ["up", "left", "zoom_in"]), (pygame.KMOD_NUM, [])])
def test_the_keypad_has_arrows_while_numlock_is_off(game, monkeypatch, numlock, heard):
    monkeypatch.setattr("sys.platform", "linux")
    for key in (pygame.K_KP8, pygame.K_KP4, pygame.K_KP9):
        game.frame(0, [pygame.Event(pygame.KEYDOWN, key=key, mod=numlock)])
    assert [intent.command for intent in game.scene.heard] == heard


@pytest.mark.parametrize(
    ("key", "mod", "typed"),
    [
        (pygame.K_v, pygame.KMOD_LCTRL, ["Işıl"]),
        (pygame.K_v, pygame.KMOD_LGUI, ["Işıl"]),
        (pygame.K_INSERT, pygame.KMOD_LSHIFT, ["Işıl"]),
        (pygame.K_v, pygame.KMOD_LCTRL | pygame.KMOD_RALT, []),
    ],
)
def test_a_name_can_be_pasted(game, key, mod, typed):
    game.scene.typing = True
    pygame.scrap.put_text("Işıl\r\n")
    game.frame(0, [pygame.Event(pygame.KEYDOWN, key=key, mod=mod)])
    assert [intent.text for intent in game.scene.heard] == typed
