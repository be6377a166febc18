"""Who is in which of a party's teams, as people come and go. Each function returns the changed party."""

import secrets
from collections.abc import Sequence

from subterra_game.files.party import MOST_PEOPLE, MOST_TEAMS, TEAM_SIZE, Party, Person


def called(party: Party, name: str) -> Person | None:
    return next((person for person in party.people if person.name.casefold() == name.casefold()), None)


def is_full(party: Party) -> bool:
    return len(party.present) >= MOST_TEAMS * TEAM_SIZE


def team_counts(party: Party) -> range:
    """The numbers of teams that would hold everyone."""
    return range(max(2, -(-len(party.present) // TEAM_SIZE)), MOST_TEAMS + 1)


def arrived(party: Party, name: str, spare_names: Sequence[str], *, begun: bool, busy: str = "") -> Party:
    """They join the smallest team, or found one if all are full. Whoever comes back keeps their points.

    Until the party has `begun`, a new team takes its share of the others. `busy` is the team that is playing.
    """
    person = called(party, name) or Person(key=secrets.randbelow(2**31), name=name)
    if person.team is not None or is_full(party):
        return party
    if len(party.present) == len(party.teams) * TEAM_SIZE:
        party = resized(party, len(party.teams) + 1, spare_names, begun=begun)
    if len(party.people) == MOST_PEOPLE and person not in party.people:
        party = _without(party, next(each for each in party.people if each.team is None))
    return moved(party, person, _smallest(party, busy))


def moved(party: Party, person: Person, team: int | None) -> Party:
    """To the end of a team that has room. With None they go home."""
    others = _without(party, person).people
    return party.model_copy(update={"people": (*others, person.model_copy(update={"team": team}))})


def swapped(party: Party, first: Person, second: Person) -> Party:
    return moved(moved(party, first, second.team), second, first.team)


def renamed(party: Party, person: Person, name: str) -> Party:
    people = (each.model_copy(update={"name": name}) if each == person else each for each in party.people)
    return party.model_copy(update={"people": tuple(people)})


def resized(party: Party, count: int, spare_names: Sequence[str], *, begun: bool) -> Party:
    """Once the party has `begun`, only the people of a team that goes are moved."""
    teams = (*party.teams, *(name for name in spare_names if name not in party.teams))[:count]
    party = party.model_copy(update={"teams": teams})
    for person in party.present:
        if (person.team or 0) >= count:
            party = moved(party, person, _smallest(party))
    while not begun:
        largest, smallest = max(map(party.members, range(count)), key=len), _smallest(party)
        if len(largest) - len(party.members(smallest)) < 2:
            break
        party = moved(party, largest[-1], smallest)
    return party


def shuffled(party: Party) -> Party:
    people = secrets.SystemRandom().sample(party.present, len(party.present))
    for index, person in enumerate(people):
        party = moved(party, person, index % len(party.teams))
    return party


def _smallest(party: Party, busy: str = "") -> int:
    teams = range(len(party.teams))
    return min(teams, key=lambda team: (len(party.members(team)), party.teams[team] == busy))


def _without(party: Party, person: Person) -> Party:
    return party.model_copy(update={"people": tuple(each for each in party.people if each.key != person.key)})
