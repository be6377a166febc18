"""Teams that take turns, each in a fresh cave, and the tables that a crowd can sit down at."""

from datetime import datetime
from typing import NamedTuple

from subterra_game.files import results, saves
from subterra_game.files.logbook import Entry
from subterra_game.files.notices import Notice
from subterra_game.files.records import Record
from subterra_game.files.setup import Party, Seat, TableSetup
from subterra_game.rules.escape.pieces import Medal
from subterra_game.table.opening import beginners_table, escape_record, fresh_seed

#: How many people can sit down to a game that nobody has set up.
CROWDS = range(1, 5)


class Standing(NamedTuple):
    team: str
    games: int
    best: Entry | None


def standings(party: Party, now: datetime | None = None) -> list[Standing]:
    """In the order in which the teams take their turns."""
    played = results.played_since(_since(party, now), "escape")
    by_team = {team: [entry for entry in played if entry.team_name == team] for team in party.teams}
    return [
        Standing(team, len(games), min(games, key=results.merit, default=None))
        for team, games in by_team.items()
    ]


def ranked(teams: list[Standing]) -> list[Standing]:
    return sorted(teams, key=lambda team: (team.best is None, team.best and results.merit(team.best)))


def next_team(teams: list[Standing]) -> str:
    return min(teams, key=lambda team: team.games).team


def winner(teams: list[Standing]) -> Standing | None:
    """The leader, once all have played equally often, unless none of them earned a medal."""
    leader = ranked(teams)[0]
    even = len({team.games for team in teams}) == 1
    return leader if even and leader.best and leader.best.summary.medal != Medal.FAILURE else None


def cave_left_by(party: Party, team: str) -> tuple[Record | None, list[Notice]]:
    """The game that the team began and did not finish. Leaving it must not buy a fresh cave."""
    games, notices = saves.unfinished()
    since = _since(party)
    records = (game.record for game in games if game.record.team_name == team and not game.record.practice)
    return next((each for each in records if each.started and each.started >= since), None), notices


def _since(party: Party, now: datetime | None = None) -> datetime:
    return max(party.started, results.dawn(now))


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
    from subterra_game.files.tunnels.record import tunnels_record  # Escape needs none of it.

    return tunnels_record(seats, seed=fresh_seed())


def _with_beginners(seats: list[Seat]) -> tuple[Seat, ...]:
    cavers = beginners_table().seats[0].cavers
    edges = [-(-index * len(cavers) // len(seats)) for index in range(len(seats) + 1)]
    return tuple(
        seat.model_copy(update={"cavers": cavers[edges[index] : edges[index + 1]]})
        for index, seat in enumerate(seats)
    )
