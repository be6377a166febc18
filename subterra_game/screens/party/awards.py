"""The ceremony's awards, and when. The last team comes first, and the winners with the dawn."""

from collections.abc import Sequence
from typing import NamedTuple

from subterra_game.engine.text.typed import tidy_name
from subterra_game.engine.text.words import listing, tr
from subterra_game.files.party import Party
from subterra_game.rules.grades import Medal
from subterra_game.screens.party.labels import (
    medal_of,
    person_label,
    points_label,
    team_label,
    whole_result_label,
)
from subterra_game.table import calls
from subterra_game.table.party import Standing, ranked

#: In seconds: before the first award; for each; for the winners' climb; and from dawn to the end.
_OPENING, EACH, CLIMB, _GLORY = 2.0, 4.0, 4.0, 3.0


class Award(NamedTuple):
    #: What it is for, such as "Place 2".
    rank: str
    name: str
    people: Sequence[str]
    result: str
    #: None for the best callers.
    medal: Medal | None
    #: When it is named.
    at: float


class Awards(NamedTuple):
    winners: Award
    #: The other teams in their order, and then the best callers.
    others: Sequence[Award]

    @property
    def dawn(self) -> float:
        return self.winners.at

    @property
    def length(self) -> float:
        return self.dawn + _GLORY


def awards_of(party: Party, teams: Sequence[Standing]) -> Awards:
    """At least one team must have played."""
    first, *rest = [team for team in ranked(teams) if team.played]
    others = [
        _of_team(team, tr("Place {number}", number=place), _OPENING + EACH * (len(rest) + 1 - place))
        for place, team in enumerate(rest, start=2)
    ]
    if best := calls.best_callers(calls.callers(party, teams)):
        names = [person_label(caller.person) for caller in best]
        at = _OPENING + EACH * len(rest)
        others.append(Award(tr("Best caller"), listing(names), names, points_label(best[0].points), None, at))
    return Awards(_of_team(first, tr("Winners"), _OPENING + EACH * len(others) + CLIMB), others)


def _of_team(team: Standing, rank: str, at: float) -> Award:
    """Whoever played its best game has the award, even if they have gone home."""
    best = team.best
    assert best
    played = [tidy_name(seat.name) for seat in best.seats if tidy_name(seat.name)]
    people = list(dict.fromkeys([*played, *map(person_label, team.people)]))
    result = whole_result_label(best)
    return Award(rank, team_label(team.team), people, result, medal_of(best), at)
