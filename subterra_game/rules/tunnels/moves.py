"""Moves and their notation."""

import re
from enum import StrEnum
from typing import NamedTuple

from subterra_game.rules.contract import MalformedMoveError
from subterra_game.rules.grid import Cell, in_order
from subterra_game.rules.tunnels.board import Landmark
from subterra_game.rules.tunnels.cards import ROOMS, SHAPES, SPECIALS, Card, Goal, Pile


class Action(StrEnum):
    DRAW = "draw"
    DIG = "dig"
    BUILD = "build"
    PLAY = "play"
    USE = "use"
    #: Discard a card for 1 energy, as an action.
    DISCARD = "discard"
    END = "end"
    #: Discard a card that is over the hand limit.
    DROP = "drop"
    #: Take a card from the market, in place of a draw.
    TAKE = "take"
    #: Keep a goal in the draft.
    KEEP = "keep"


class Move(NamedTuple):
    """One move. `str(move)` is its notation, which `parse_move` reads."""

    action: Action
    card: Card | None = None
    cell: Cell | None = None
    #: The open sides of a dug tunnel, in NESW order.
    sides: str = ""
    rival: int | None = None
    pile: Pile | None = None
    #: A goal's name, such as `route lake`.
    goal: str = ""

    def __str__(self) -> str:
        cell = self.cell and f"{self.cell[0]},{self.cell[1]}"
        parts = (self.action, self.pile, self.card, cell, self.sides or None, self.rival, self.goal or None)
        return " ".join(str(part) for part in parts if part is not None)

    def __repr__(self) -> str:
        return f"<{self}>"


END = Move(Action.END)
DRAWS = {pile: Move(Action.DRAW, pile=pile) for pile in Pile}
DISCARDS = {card: Move(Action.DISCARD, card) for card in Card}
DROPS = {card: Move(Action.DROP, card) for card in Card}
TAKES = {card: Move(Action.TAKE, card) for card in Card}
_PLAIN = frozenset({END, *DRAWS.values(), *TAKES.values(), *DISCARDS.values(), *DROPS.values()})

_EXAMPLES = {
    Action.DRAW: "draw rooms",
    Action.DIG: "dig bend 3,2 SW",
    Action.BUILD: "build garden 3,2",
    Action.PLAY: "play siphon 1",
    Action.USE: "use 3,2",
    Action.DISCARD: "discard fork",
    Action.END: "end",
    Action.DROP: "drop fork",
    Action.TAKE: "take garden",
    Action.KEEP: "keep route lake",
}
_LONGEST_TEXT = 200
_ARGUMENTS = re.compile(
    r"(?P<name>[a-z][a-z_ -]*?)? ?(?:(?P<x>-?[0-9]+) ?, ?(?P<y>-?[0-9]+)(?![0-9]) ?(?P<sides>[nesw ]*))?"
    r"(?P<rival>[0-9])?"
)
_GOAL = re.compile(f"route (?:{'|'.join(Landmark)})|set [1-9][0-9]? (?:{'|'.join(ROOMS)})")


def keep(goal: Goal) -> Move:
    return Move(Action.KEEP, goal=str(goal))


def well_formed(move: Move) -> bool:
    """Whether a move names what its action needs, and nothing else."""
    if move in _PLAIN:
        return True
    action, card, cell, sides, rival, pile, goal = move
    if goal:
        return move == Move(Action.KEEP, goal=goal) and bool(_GOAL.fullmatch(goal))
    if pile is not None or (cell is None) != (action is Action.PLAY):
        return False
    if action is Action.DIG:
        return card in SHAPES and sides in SHAPES[card] and rival is None
    if action is Action.BUILD:
        return card in ROOMS and not sides and rival is None
    if action is Action.PLAY:
        return card in SPECIALS and not sides
    return action is Action.USE and card is None and not sides


def parse_move(text: str) -> Move:
    """Read a move in any letter case and spacing. Raises MalformedMoveError."""
    words = " ".join(text.replace("İ", "i").replace("ı", "i").lower().split())
    if len(words) > _LONGEST_TEXT:
        raise MalformedMoveError(f"{text[:20]!r}... is too long to be a move")
    verb, _, rest = words.partition(" ")
    if verb not in _EXAMPLES:
        raise MalformedMoveError(f"{words!r} is not a move; begin with one of: {', '.join(Action)}")
    action = Action(verb)
    move = _with_arguments(action, rest)
    if move is None or not well_formed(move):
        raise MalformedMoveError(f"{words!r} is not a move: write it like '{_EXAMPLES[action]}'")
    return move


def _with_arguments(action: Action, arguments: str) -> Move | None:
    if action is Action.KEEP:
        return Move(action, goal=re.sub("(?<=crystal)[ _]", "-", arguments))
    if not (found := _ARGUMENTS.fullmatch(arguments)):
        return None
    name = re.sub("[ _]", "-", found["name"] or "")
    card = Card(name) if name in list(Card) else None
    pile = Pile(name) if name in list(Pile) else None
    letters = (found["sides"] or "").upper().replace(" ", "")
    if (name and not card and not pile) or len(set(letters)) < len(letters):
        return None
    cell = (int(found["x"]), int(found["y"])) if found["x"] else None
    return Move(action, card, cell, in_order(letters), int(found["rival"]) if found["rival"] else None, pile)
