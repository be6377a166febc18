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
