import pygame
import pytest

from subterra_game.ui.intents import KEYBOARD, Command, Press
from subterra_game.ui.scenes.remap import RemapScene


def strike(game, letter, scancode=0):
    for kind in (pygame.KEYDOWN, pygame.KEYUP):
        game.frame(0, [pygame.Event(kind, key=ord(letter), scancode=scancode, mod=0)])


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
    game.open(RemapScene(game.app))
    game.choose("keyboard end_turn")
    strike(game, "x")
    assert game.app.settings.keys == {"end_turn": "x", "exert": "e"}
    assert game.app.devices.prompt(Command.EXERT) == "E"
    game.click("reset")
    assert game.app.devices.prompt(Command.EXERT) == "X"


def test_a_stored_key_that_does_not_exist_leaves_the_default(game):
    game.app.change_settings(keys={"confirm": "no such key", "no such command": "q"})
    assert game.app.devices.prompt(Command.CONFIRM) == "Enter"
