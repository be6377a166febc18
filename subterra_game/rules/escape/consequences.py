"""The worst that is known to follow from moves in this round, and where each nightmare is heading."""

from collections.abc import Sequence
from enum import IntEnum
from fractions import Fraction
from typing import NamedTuple

from subterra_game.rules.escape import forecast, nightmares
from subterra_game.rules.escape.events import Cause, Hurt, NightmareLeft
from subterra_game.rules.escape.forecast import ALWAYS, NEVER
from subterra_game.rules.escape.moves import Move
from subterra_game.rules.escape.pieces import Cell, Role
from subterra_game.rules.escape.state import View


class Threat(IntEnum):
    """From the least to the worst."""

    NONE = 0
    MAY_HURT = 1
    HURTS = 2
    MAY_KNOCK_OUT = 3
    KNOCKS_OUT = 4

    @property
    def certain(self) -> bool:
        return self in (Threat.HURTS, Threat.KNOCKS_OUT)


class Consequence(NamedTuple):
    threat: Threat = Threat.NONE
    chance: Fraction = NEVER
    #: Who suffers it, and its likeliest cause.
    caver: Role | None = None
    cause: Cause | None = None


class Hunt(NamedTuple):
    """Where a nightmare goes if nobody moves."""

    nightmare: int
    at: Cell
    #: None if it has nobody to hunt, and will leave the cave.
    victim: Role | None
    #: A tile for each step, the victim's last.
    path: tuple[Cell, ...]
    #: How many of them it takes at a time.
    steps: int = 1


def worst(view: View, moves: Sequence[Move]) -> Consequence:
    """The worst of legal moves, of any Exert, and of the nightmares' next step if nobody else moves.

    Harm to another caver counts only where the moves add to it. The next hazard card threatens every tile,
    so it is left to `forecast.round_risks`.
    """
    mover = view.active
    assert mover is not None
    anyway = _harms(view, ())
    harms = [
        harm
        for role, harm in _harms(view, moves).items()
        if role is mover.role or harm[:2] > anyway.get(role, Consequence())[:2]
    ]
    return max(harms, key=lambda harm: (*harm[:2], harm.caver is mover.role), default=Consequence())


def _harms(view: View, moves: Sequence[Move]) -> dict[Role, Consequence]:
    hurts: dict[Role, list[tuple[Fraction, Hurt]]] = {}
    for odds, events in forecast.up_to_the_card(view, moves):
        last = {event.caver: event for event in events if isinstance(event, Hurt)}
        for role, hurt in last.items():
            hurts.setdefault(role, []).append((odds, hurt))
    return {role: _graded(role, ways) for role, ways in hurts.items()}


def _graded(role: Role, hurts: list[tuple[Fraction, Hurt]]) -> Consequence:
    falls = [(odds, hurt) for odds, hurt in hurts if not hurt.health]
    causes: dict[Cause, Fraction] = {}
    for odds, hurt in falls or hurts:
        causes[hurt.cause] = causes.get(hurt.cause, NEVER) + odds
    chance = sum(causes.values(), NEVER)
    may, will = (Threat.MAY_KNOCK_OUT, Threat.KNOCKS_OUT) if falls else (Threat.MAY_HURT, Threat.HURTS)
    return Consequence(will if chance == ALWAYS else may, chance, role, max(causes, key=causes.__getitem__))


def hunts(view: View) -> list[Hunt]:
    """Each nightmare's whole path, oldest first."""
    found = []
    first_steps = {step.nightmare: step for step in reversed(forecast.nightmare_steps(view))}
    for nightmare in view.nightmares:
        number, at, steps = nightmare.id, nightmare.at, nightmare.breed.steps
        step = first_steps[number]
        if isinstance(step, NightmareLeft):
            found.append(Hunt(number, at, None, (), steps))
            continue
        goal, path = view.caver(step.hunts).at, [step.to]
        while path[-1] != goal:
            path.append(next(ring[goal] for ring in nightmares.rings(view.cave, path[-1]) if goal in ring))
        found.append(Hunt(number, at, step.hunts, tuple(path), steps))
    return found
