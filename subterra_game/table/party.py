"""A party: teams that take turns, and how they stand."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import datetime
from typing import Any, NamedTuple

from subterra_game.files.history import results, saves
from subterra_game.files.history.entries import Entry
from subterra_game.files.history.logbook import Logbook
from subterra_game.files.notices import Notice
from subterra_game.files.party import Party, Person
from subterra_game.files.records import Record
from subterra_game.files.settings import Settings
from subterra_game.files.setup import Seat
from subterra_game.rules import chance
from subterra_game.rules.grades import Medal
from subterra_game.table.game import Game, Games
from subterra_game.table.opening import SEEDS

_FIRST_DAWN = results.dawn()


class Standing(NamedTuple):
    team: str
    people: tuple[Person, ...]
    played: tuple[Entry, ...]

    @property
    def games(self) -> int:
        return len(self.played)

    @property
    def best(self) -> Entry | None:
        return min(self.played, key=_merit, default=None)


def _merit(entry: Entry) -> tuple[float, ...]:
    """The medal comes before help: a guest who leaves a seat to a bot must not cost the evening."""
    return list(Medal).index(Medal(entry.summary.medal or Medal.FAILURE)), *results.merit(entry)


def party_game(games: Games) -> Game[Any]:
    return next(game for game in games.values() if game.cooperative)


def tonight(party: Party) -> Party:
    """A party from before today begins afresh. One of this sitting goes on, whatever the clock does."""
    return cleared(party) if (party.continued or party.started) < min(_FIRST_DAWN, results.dawn()) else party


def cleared(party: Party) -> Party:
    return party.model_copy(update={"started": datetime.now().astimezone(), "continued": None, "calls": ()})


def without_guests(party: Party) -> Party:
    """A new party, with the same teams' names and options."""
    return cleared(party).model_copy(update={"people": ()})


def is_game_of(party: Party | None, record: Record) -> bool:
    if party is None or record.practice or record.team_name not in party.teams:
        return False
    # A record of format 1 does not name its party, so its time has to.
    unmarked = record.party is None and record.started is not None and record.started >= party.started
    return record.party == party.started or unmarked


def turn_seconds(settings: Settings, record: Record) -> int:
    """The turn timer for a game."""
    own = settings.party.turn_seconds if settings.party and is_game_of(settings.party, record) else None
    return settings.turn_seconds if own is None else own


def _results(games: Games, party: Party) -> list[Entry]:
    """A game that was left to bots is the team's result too, as a helped one."""
    logbook = Logbook(games)
    today = results.played_today(logbook, party_game(games).name)
    unmarked = [entry for entry in today if entry.party is None and entry.finished >= party.started]
    return [entry for entry in (*logbook.of_party(party.started), *unmarked) if not entry.practice]


def standings(games: Games, party: Party) -> list[Standing]:
    """In the order in which the teams take their turns."""
    played = _results(games, party)
    return [
        Standing(team, party.members(index), tuple(entry for entry in played if entry.team_name == team))
        for index, team in enumerate(party.teams)
    ]


def ranked(teams: Sequence[Standing]) -> list[Standing]:
    return sorted(teams, key=lambda team: (team.best is None, team.best and _merit(team.best)))


def in_turn(teams: Sequence[Standing]) -> Sequence[Standing]:
    """Once people are named, a team with nobody in it is passed over."""
    return [team for team in teams if team.people] or teams


def next_team(teams: Sequence[Standing]) -> Standing:
    return min(in_turn(teams), key=lambda team: team.games)


def all_square(teams: Sequence[Standing]) -> bool:
    """Whether every team has played, and equally often."""
    return {team.games for team in in_turn(teams)} == {next_team(teams).games} != {0}


def cave_left_by(games: Games, party: Party, team: str) -> tuple[Record | None, list[Notice]]:
    """The game that the team began and did not finish. Leaving it must not buy a fresh cave."""
    paths = [*saves.of_team(party.started, team), *saves.of_unknown_party(party.started)]
    saved, notices = saves.unfinished(games, paths)
    own = (it.record for it in saved if it.record.team_name == team and is_game_of(party, it.record))
    return next((replace(record, party=party.started) for record in own), None), notices


def party_record(games: Games, party: Party, team: str, played: int = 0) -> Record:
    """The game of a team that has `played` so many. Teams of any size have the same cavers."""
    dealer = party_game(games).dealer
    seats = [Seat(name=person.name) for person in party.members(party.teams.index(team))]
    record = dealer.walk_up(seats or [Seat()] * party.players, party.difficulty, party.short)
    if party.same_deal:
        seed = chance.number(round(party.started.timestamp() * 1e6), "party", played) % SEEDS
        record = replace(record, setup=dealer.redealt(record, seed))
    return replace(record, team_name=team, party=party.started)
