"""Teams that take turns, each in a fresh cave, and the tables that a crowd can sit down at."""

from datetime import datetime
from typing import NamedTuple

from subterra_game.files import results
from subterra_game.files.logbook import Entry
from subterra_game.files.records import Record
from subterra_game.files.setup import Party, Seat, TableSetup
from subterra_game.table.opening import beginners_table, escape_record, fresh_seed

#: How many people can sit down to a game that nobody has set up.
CROWDS = range(1, 5)


class Standing(NamedTuple):
    team: str
    games: int
    best: Entry | None


def standings(party: Party, now: datetime | None = None) -> list[Standing]:
    """In the order in which the teams take their turns."""
    played = results.played_since(max(party.started, results.dawn(now)), "escape")
    by_team = {team: [entry for entry in played if entry.team_name == team] for team in party.teams}
    return [
        Standing(team, len(games), min(games, key=results.merit, default=None))
        for team, games in by_team.items()
    ]


def ranked(teams: list[Standing]) -> list[Standing]:
    return sorted(teams, key=lambda team: (team.best is None, team.best and results.merit(team.best)))


def next_team(teams: list[Standing]) -> str:
    return min(teams, key=lambda team: team.games).team


def party_record(party: Party, team: str) -> Record:
    """Every team has the same cavers, and no bot helps it."""
    seats = _with_beginners([Seat()] * party.players)
    return escape_record(
        TableSetup(seats=seats, difficulty=party.difficulty, short=party.short, team_name=team)
    )


def walk_up_record(game: str, people: int, difficulty: str, short: bool) -> Record:
    """A game for so many people. An odd number of them get a bot, whose seat a latecomer can take."""
    bot = Seat(bot="veteran" if game == "escape" else "steady")
    seats = [Seat()] * people + [bot] * (people % 2)
    if game == "escape":
        return escape_record(TableSetup(seats=_with_beginners(seats), difficulty=difficulty, short=short))
    from subterra_game.files.tunnels_record import tunnels_record  # Escape needs none of it.

    return tunnels_record(seats, seed=fresh_seed())


def _with_beginners(seats: list[Seat]) -> tuple[Seat, ...]:
    cavers = beginners_table().seats[0].cavers
    edges = [-(-index * len(cavers) // len(seats)) for index in range(len(seats) + 1)]
    return tuple(
        seat.model_copy(update={"cavers": cavers[edges[index] : edges[index + 1]]})
        for index, seat in enumerate(seats)
    )
