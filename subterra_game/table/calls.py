"""Those who wait at a party call the medal of the team that is playing, for points."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from subterra_game.files.party import MOST_CALLS, Call, Party, Person
from subterra_game.rules.grades import Medal
from subterra_game.table.party import Standing
from subterra_game.table.table import AnyTable

#: Calls may be changed until this round ends, so everyone has seen as much of the game.
LAST_ROUND = 2
EXACT, NEAR = 3, 1


class Caller(NamedTuple):
    person: Person
    points: int
    #: Those that the party's latest game brought.
    latest: int


def rounds_to_call(table: AnyTable) -> int:
    return 0 if table.over else max(0, LAST_ROUND + 1 - table.summary.round)


def calls_are_open(table: AnyTable) -> bool:
    return rounds_to_call(table) > 0


def is_waiting(party: Party, table: AnyTable, person: Person) -> bool:
    """Nobody calls a game that they could sway."""
    seated = any(seat.name == person.name for seat in table.seats)
    return person.team is not None and party.teams[person.team] != table.record.team_name and not seated


def calls_on(party: Party, slot: str) -> dict[int, Medal]:
    """By the caller's key."""
    return {call.person: call.medal for call in party.calls if call.game == slot}


def with_call(party: Party, call: Call) -> Party:
    others = (each for each in party.calls if (each.person, each.game) != (call.person, call.game))
    return party.model_copy(update={"calls": (*others, call)[-MOST_CALLS:]})


def points_for(called: Medal, won: Medal) -> int:
    apart = abs(list(Medal).index(called) - list(Medal).index(won))
    return {0: EXACT, 1: NEAR}.get(apart, 0)


def callers(party: Party, teams: Sequence[Standing]) -> list[Caller]:
    """Everyone with a call that has been settled, the best first. A conceded game settles none."""
    played = sorted((entry for team in teams for entry in team.played), key=lambda entry: entry.order)
    medals = {it.path.stem: Medal(it.summary.medal) for it in played if it.summary.medal and not it.conceded}
    points, latest = Counter[int](), Counter[int]()
    for call in party.calls:
        if call.game in medals:
            points[call.person] += (won := points_for(call.medal, medals[call.game]))
            latest[call.person] += won if call.game == played[-1].path.stem else 0
    scored = [Caller(it, points[it.key], latest[it.key]) for it in party.people if it.key in points]
    return sorted(scored, key=lambda caller: -caller.points)


def best_callers(scored: Sequence[Caller]) -> list[Caller]:
    return [caller for caller in scored if caller.points == scored[0].points > 0]
