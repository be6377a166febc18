"""A level's side goals: how they are written, and how a game stands against them."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from enum import Enum, StrEnum, auto
from itertools import islice
from typing import NamedTuple

from subterra_game.files.escape.items import shipped_items
from subterra_game.files.schema import unknown
from subterra_game.files.text import quoted
from subterra_game.files.tiled.vocabulary import class_name, count_in, entries, member_of
from subterra_game.rules.contract import Event
from subterra_game.rules.escape.events import ActionTaken, Cause, Hurt, KnockedOut, TilePlaced
from subterra_game.rules.escape.moves import ADDED_BY, Action
from subterra_game.rules.escape.pieces import Effect, Item, Variant
from subterra_game.rules.escape.state import View
from subterra_game.rules.escape.variants.events import ItemUsed
from subterra_game.rules.escape.variants.gear import brought_out
from subterra_game.rules.grades import Medal

MOST_GOALS = 2
_NUMBERS = range(1000)


class Measure(StrEnum):
    """A goal's first word."""

    ROUNDS = auto()
    WOUNDS = auto()
    FALLS = auto()
    NO = auto()
    TILES = auto()
    USE = auto()
    GEAR = auto()


#: These must reach their number. The others must not pass it.
_TARGETS = Measure.TILES, Measure.USE, Measure.GEAR


class Goal(NamedTuple):
    """`str(goal)` is how maps and records write it."""

    measure: Measure
    number: int = 0
    subject: Action | Cause | Item | None = None

    def __str__(self) -> str:
        number = None if self.measure is Measure.NO else self.number
        subject = self.subject.id if isinstance(self.subject, Item) else self.subject
        return " ".join(str(part) for part in (self.measure, subject, number) if part is not None)

    def holds_at(self, count: int) -> bool:
        return count >= self.number if self.measure in _TARGETS else count <= self.number


class Verdict(Enum):
    OPEN = auto()
    #: Its number is reached, and only the medal is wanting.
    REACHED = auto()
    MET = auto()
    MISSED = auto()


class Progress(NamedTuple):
    goal: Goal
    so_far: int
    verdict: Verdict


def read_goals(text: str) -> tuple[Goal, ...]:
    """A map's list. Raises ValueError."""
    goals = tuple(map(read_goal, islice(entries(text), MOST_GOALS + 1)))
    if len(goals) > MOST_GOALS:
        raise ValueError(f"a level has at most {MOST_GOALS} side goals")
    if len(set(goals)) < len(goals):
        raise ValueError(f'the goal "{goals[0]}" is listed twice')
    return goals


def read_goal(text: str) -> Goal:
    first, *rest = text.split() or [""]
    match member_of(Measure, "goal", first), rest:
        case Measure.NO, [name]:
            subjects: dict[str, Action | Cause] = {it.value: it for it in Action}
            subjects |= {it.value: it for it in Cause}
            if name not in subjects:
                raise unknown("action or harm", name, subjects)
            return Goal(Measure.NO, 0, subjects[name])
        case Measure.USE, [*names, times] if names and times.isdecimal():
            return Goal(Measure.USE, count_in(times, _NUMBERS[1:], "its number"), _usable(names))
        case Measure.USE, [name, *_] if not name.isdecimal():
            return Goal(Measure.USE, 1, _usable(rest))
        case measure, [number] if measure is not Measure.USE:
            allowed = _NUMBERS if measure in (Measure.WOUNDS, Measure.FALLS) else _NUMBERS[1:]
            return Goal(measure, count_in(number, allowed, f'the number after "{measure}"'))
    raise ValueError(f'{quoted(text)} is not a goal; write one as "rounds 6", "no exert" or "use rope 2"')


def _usable(words: list[str]) -> Action | Item:
    usable: dict[str, Action | Item] = {**{it.value: it for it in Action}, **shipped_items()}
    if (name := class_name("-".join(words))) not in usable:
        raise unknown("action or item", " ".join(words), usable)
    subject = usable[name]
    if isinstance(subject, Item) and subject.effect is Effect.GUARD:
        raise ValueError(f'"{name}" is worn, and never used')
    return subject


def doubts_about(
    goals: Iterable[Goal], variants: Sequence[Variant], items: Sequence[str], cavers: int
) -> Iterator[str]:
    """Why a level's goals could not be met."""
    for goal in goals:
        match goal:
            case Goal(Measure.GEAR, count) if count > cavers:
                yield f'"{goal}" cannot be met: a caver holds one item, and the team has {cavers}'
            case Goal(Measure.GEAR, count) if count > len(items):
                yield f'"{goal}" cannot be met: the level has too few items'
            case Goal(Measure.USE, count, Item() as item) if count > items.count(item.id):
                yield f'"{goal}" cannot be met: the level has too few of that item'
            case Goal(Measure.USE, _, Action() as action) if ADDED_BY.get(action) not in (
                None,
                *variants,
            ):
                yield f'"{goal}" cannot be met; add {ADDED_BY[action]} to "variants"'


def known_goals(texts: Iterable[str]) -> Iterator[Goal]:
    """A record may come from a version with more kinds of goal, and still be played."""
    for text in texts:
        with suppress(ValueError):
            yield read_goal(text)


def progress(texts: Iterable[str], events: Sequence[Event], view: View) -> list[Progress]:
    return [_progress(goal, _measured(goal, events, view), view.medal) for goal in known_goals(texts)]


def _progress(goal: Goal, so_far: int, medal: Medal | None) -> Progress:
    holds = goal.holds_at(so_far)
    if medal:
        verdict = Verdict.MET if holds and medal is not Medal.FAILURE else Verdict.MISSED
    elif goal.measure in _TARGETS:
        verdict = Verdict.REACHED if holds else Verdict.OPEN
    else:
        verdict = Verdict.OPEN if holds else Verdict.MISSED
    return Progress(goal, so_far, verdict)


def _measured(goal: Goal, events: Sequence[Event], view: View) -> int:
    match goal:
        case Goal(Measure.ROUNDS):
            return view.round
        case Goal(Measure.GEAR):
            return len(brought_out(view))
        case Goal(Measure.FALLS):
            return sum(isinstance(event, KnockedOut) for event in events)
        case Goal(Measure.TILES):
            return sum(isinstance(event, TilePlaced) for event in events)
        case Goal(subject=Action() as action):
            return sum(isinstance(event, ActionTaken) and event.move.action is action for event in events)
        case Goal(subject=Item() as item):
            return sum(isinstance(event, ItemUsed) and event.item.id == item.id for event in events)
    return sum(it.amount for it in events if isinstance(it, Hurt) and goal.subject in (None, it.cause))
