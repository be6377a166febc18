"""What is worth telling about a game of Escape, worked out from its events."""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from subterra_game.rules.contract import Event
from subterra_game.rules.escape import events as happened
from subterra_game.rules.escape.events import Cause, Check
from subterra_game.rules.escape.pieces import Kind, Role


class MostRevealed(NamedTuple):
    #: More than one in a tie.
    cavers: tuple[Role, ...]
    tiles: int


class ExitFound(NamedTuple):
    caver: Role
    round: int


class Rescue(NamedTuple):
    rescuer: Role
    rescued: Role
    times: int


class OutranTheDark(NamedTuple):
    """A caver who passed this many Out of Time checks and then got out."""

    caver: Role
    checks: int


class HungOn(NamedTuple):
    """A blow that left a caver standing, with this little health."""

    caver: Role
    cause: Cause
    health: int
    round: int


class CameRound(NamedTuple):
    """A caver who was knocked out in this round, and still got out."""

    caver: Role
    round: int


class Fate(NamedTuple):
    """The last blow to a caver who was left behind."""

    caver: Role
    #: None for one whom the dark took.
    cause: Cause | None
    round: int


CloseCall = OutranTheDark | CameRound | HungOn


class Story(NamedTuple):
    most_revealed: MostRevealed | None
    exit_found: ExitFound | None
    #: The most frequent first.
    rescues: tuple[Rescue, ...]
    closest_call: CloseCall | None
    #: In the order in which they befell.
    fates: tuple[Fate, ...] = ()


def story_of(events: Iterable[Event]) -> Story:
    dated = _with_rounds(events)
    placed = [(round_, event) for round_, event in dated if isinstance(event, happened.TilePlaced)]
    exits = (ExitFound(event.caver, round_) for round_, event in placed if event.tile.kind is Kind.EXIT)
    woken = Counter((event.by, event.caver) for _, event in dated if isinstance(event, happened.Woken))
    return Story(
        _most_revealed(Counter(event.caver for _, event in placed)),
        next(exits, None),
        tuple(Rescue(rescuer, rescued, times) for (rescuer, rescued), times in woken.most_common()),
        _closest_call(dated),
        _fates(dated),
    )


def _with_rounds(events: Iterable[Event]) -> list[tuple[int, Event]]:
    dated, round_ = [], 1
    for event in events:
        if isinstance(event, happened.RoundStarted):
            round_ = event.round
        dated.append((round_, event))
    return dated


def _most_revealed(tiles: Counter[Role]) -> MostRevealed | None:
    most = max(tiles.values(), default=0)
    return MostRevealed(tuple(caver for caver in tiles if tiles[caver] == most), most) if most else None


def _fates(dated: Sequence[tuple[int, Event]]) -> tuple[Fate, ...]:
    fates: dict[Role, Fate] = {}
    for round_, event in dated:
        match event:
            case happened.KnockedOut(caver=caver, cause=cause):
                fates[caver] = Fate(caver, cause, round_)
            case happened.Lost(caver=caver):
                # For one who lay unconscious, the dark was not what went wrong.
                fates.setdefault(caver, Fate(caver, None, round_))
            case happened.Woken(caver=caver):
                fates.pop(caver, None)
            case happened.GameOver(escaped=escaped):
                return tuple(fate for fate in fates.values() if fate.caver not in escaped)
    return tuple(fates.values())


def _closest_call(dated: Sequence[tuple[int, Event]]) -> CloseCall | None:
    """Of those who got out: surviving Out of Time, else the latest knock-out, else the least health left."""
    escaped = next((event.escaped for _, event in dated if isinstance(event, happened.GameOver)), ())
    checks = Counter(
        event.caver
        for _, event in dated
        if isinstance(event, happened.Checked) and event.why is Check.OUT_OF_TIME and event.caver in escaped
    )
    if checks:
        return OutranTheDark(*checks.most_common(1)[0])
    for round_, event in reversed(dated):
        if isinstance(event, happened.KnockedOut) and event.caver in escaped:
            return CameRound(event.caver, round_)
    blows = [(round_, it) for round_, it in dated if isinstance(it, happened.Hurt) and it.caver in escaped]
    # Whoever fell in the same round did not hang on.
    fell = {(round_, blow.caver) for round_, blow in blows if not blow.health}
    wounds = [(round_, blow) for round_, blow in blows if (round_, blow.caver) not in fell]
    if not wounds:
        return None
    round_, wound = min(wounds, key=lambda each: (each[1].health, -each[1].amount, -each[0]))
    return HungOn(wound.caver, wound.cause, wound.health, round_)
