"""Moves and their notation."""

import re
from enum import StrEnum
from typing import NamedTuple

from subterra_game.rules.contract import MalformedMoveError
from subterra_game.rules.escape.pieces import SIDES, Cell, Role, Side, Variant


class Action(StrEnum):
    REVEAL = "reveal"
    WALK = "walk"
    EXPLORE = "explore"
    RUN = "run"
    HEAL = "heal"
    SWIM = "swim"
    SQUEEZE = "squeeze"
    DIG = "dig"
    ROPE = "rope"
    HIDE = "hide"
    EXERT = "exert"
    END = "end"
    PLACE = "place"
    PLACE_SPARE = "place-spare"
    REDRAW = "redraw"
    DIVE = "dive"
    SURFACE = "surface"
    DEMOLISH = "demolish"
    SPRINT = "sprint"
    REPEL = "repel"
    DIRECT = "direct"
    CRAWL = "crawl"
    DRAG = "drag"
    TAKE = "take"
    GIVE = "give"
    USE = "use"
    CHARGE = "charge"
    STRIKE = "strike"


#: The actions that the standard game lacks.
ADDED_BY = {
    **dict.fromkeys([Action.CRAWL, Action.DRAG], Variant.CRAWL),
    **dict.fromkeys([Action.TAKE, Action.GIVE, Action.USE], Variant.GEAR),
    Action.CHARGE: Variant.CHARGES,
    Action.STRIKE: Variant.LEAPERS,
}


class Move(NamedTuple):
    """One move. `str(move)` is its notation, which `parse_move` reads."""

    action: Action
    #: The direction, the steps of a Run or Sprint, or a placed tile's open sides in NESW order.
    sides: tuple[Side, ...] = ()
    #: Whom to Heal or Direct, or to Give or Use an item for.
    caver: Role | None = None
    #: Where to surface.
    cell: Cell | None = None

    def __str__(self) -> str:
        if self.caver:
            return f"{self.action} {self.caver}"
        if self.cell:
            return f"{self.action} {self.cell[0]},{self.cell[1]}"
        between = "" if self.action in PLACEMENTS else " "
        return f"{self.action} {between.join(self.sides)}".rstrip()

    def __repr__(self) -> str:
        return f"<{self}>"


PLACEMENTS = frozenset({Action.PLACE, Action.PLACE_SPARE})
NAMES_A_CAVER = frozenset({Action.HEAL, Action.DIRECT, Action.GIVE})

#: The fewest and most sides that each action names. The others name none.
SIDES_NAMED = {
    Action.REVEAL: (1, 1),
    Action.WALK: (1, 1),
    Action.EXPLORE: (1, 1),
    Action.RUN: (1, 3),
    Action.SWIM: (1, 1),
    Action.SQUEEZE: (1, 1),
    Action.DIG: (0, 1),
    Action.PLACE: (1, 4),
    Action.PLACE_SPARE: (1, 4),
    Action.DEMOLISH: (1, 1),
    Action.SPRINT: (1, 2),
    Action.REPEL: (1, 1),
    Action.CRAWL: (1, 1),
    Action.DRAG: (1, 1),
    Action.USE: (0, 1),
    Action.STRIKE: (1, 1),
}

END = Move(Action.END)
EXERT = Move(Action.EXERT)
HIDE = Move(Action.HIDE)
ROPE = Move(Action.ROPE)
DIG_HERE = Move(Action.DIG)
DIVE = Move(Action.DIVE)
REDRAW = Move(Action.REDRAW)
TAKE = Move(Action.TAKE)
USE = Move(Action.USE)
CHARGE = Move(Action.CHARGE)

_LONGEST_TEXT = 200
_VERB = re.compile(r"(place[ _-]*spare|[a-z-]+) ?(.*)")
_CELL = re.compile(r"([+-]?[0-9]+) ?, ?([+-]?[0-9]+)")


def parse_move(text: str) -> Move:
    """Read a move in any letter case and spacing. Raises MalformedMoveError."""
    words = " ".join(text.lower().split())
    if len(words) > _LONGEST_TEXT:
        raise MalformedMoveError(f"{text[:20]!r}... is too long to be a move")
    found = _VERB.fullmatch(words)
    verb, rest = found.groups() if found else ("", "")
    try:
        action = Action(re.sub(r"place[ _-]*spare", Action.PLACE_SPARE, verb))
    except ValueError:
        raise MalformedMoveError(f"{text!r} is not a move") from None
    move = _with_argument(action, rest)
    if move is None or not well_formed(move):
        raise MalformedMoveError(f"{text!r} is not a move: write it like '{_example(action)}'")
    return move


def well_formed(move: Move) -> bool:
    """Whether a move names what its action needs, and nothing else."""
    action, sides, caver, cell = move
    fewest, most = SIDES_NAMED.get(action, (0, 0))
    may_name_a_caver = action is Action.USE and not sides
    return (
        fewest <= len(sides) <= most
        and (may_name_a_caver or (caver is not None) == (action in NAMES_A_CAVER))
        and (cell is not None) == (action is Action.SURFACE)
        and (action not in PLACEMENTS or len(set(sides)) == len(sides))
    )


def _with_argument(action: Action, argument: str) -> Move | None:
    if cell := _CELL.fullmatch(argument):
        return Move(action, cell=(int(cell[1]), int(cell[2])))
    if argument in list(Role):
        return Move(action, caver=Role(argument))
    if not set(argument) <= set("nesw "):
        return None
    sides = [Side(letter) for letter in argument.upper().replace(" ", "")]
    return Move(action, tuple(sorted(sides, key=SIDES.index) if action in PLACEMENTS else sides))


def _example(action: Action) -> Move:
    if action in NAMES_A_CAVER:
        return Move(action, caver=Role.SCOUT)
    if action is Action.SURFACE:
        return Move(action, cell=(3, -1))
    return Move(action, SIDES[: SIDES_NAMED.get(action, (0, 0))[1]])
