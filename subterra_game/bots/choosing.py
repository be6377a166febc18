"""One way to ask any bot of any game."""

from importlib import import_module
from typing import Any

from subterra_game.bots.choice import Choice
from subterra_game.bots.kinds import BOT_KINDS, BotKind


def choose(game: str, kind: BotKind, view: object, seed: int) -> Choice[Any, Any]:
    """The move of the player who must decide in `view`. Each game's bots are the package named after it."""
    if kind not in BOT_KINDS:
        raise ValueError(f"there is no {kind!r} bot")
    choice: Choice[Any, Any] = import_module(f"subterra_game.bots.{game}").choose(kind, view, seed)
    return choice
