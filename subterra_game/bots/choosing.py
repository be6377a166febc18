"""One way to ask any bot of any game."""

from importlib import import_module
from typing import Any

from subterra_game.bots.choice import BotKind, Choice


def choose(game: str, kind: str, view: object, seed: int) -> Choice[Any, Any]:
    """The move of the player who must decide in `view`. Each game's bots are the package named after it."""
    choice: Choice[Any, Any] = import_module(f"subterra_game.bots.{game}").choose(BotKind(kind), view, seed)
    return choice
