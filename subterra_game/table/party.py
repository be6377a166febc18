"""Teams that take turns, each in a fresh cave, and the tables that a crowd can sit down at."""

from dataclasses import replace
from datetime import datetime
from typing import Any, NamedTuple

from subterra_game.files import results, saves
from subterra_game.files.logbook import Entry, Logbook
from subterra_game.files.notices import Notice
from subterra_game.files.records import Record
from subterra_game.files.setup import Party, Seat
from subterra_game.rules.grades import Difficulty, Medal
from subterra_game.table.game import Game, Games

#: How many people can sit down to a game that nobody has set up.
CROWDS = range(1, 5)


class Standing(NamedTuple):
    team: str
    games: int
    best: Entry | None


def party_game(games: Games) -> Game[Any]:
    return next(game for game in games.values() if game.cooperative)


def standings(games: Games, party: Party, now: datetime | None = None) -> list[Standing]:
    """In the order in which the teams take their turns."""
    played = results.played_since(Logbook(games), _since(party, now), party_game(games).name)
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


def cave_left_by(games: Games, party: Party, team: str) -> tuple[Record | None, list[Notice]]:
    """The game that the team began and did not finish. Leaving it must not buy a fresh cave."""
    saved, notices = saves.unfinished(games)
    since = _since(party)
    records = (game.record for game in saved if game.record.team_name == team and not game.record.practice)
    return next((each for each in records if each.started and each.started >= since), None), notices


def _since(party: Party, now: datetime | None = None) -> datetime:
    return max(party.started, results.dawn(now))


def party_record(games: Games, party: Party, team: str) -> Record:
    """Every team has the same cavers, and no bot helps it."""
    record = party_game(games).dealer.walk_up([Seat()] * party.players, party.difficulty, party.short)
    return replace(record, team_name=team)


def walk_up_record(game: Game[Any], people: int, difficulty: Difficulty, short: bool) -> Record:
    """A game for so many people. An odd number of them get a bot, whose seat a latecomer can take."""
    seats = [Seat()] * people + [Seat(bot=game.dealer.STAND_IN)] * (people % 2)
    return game.dealer.walk_up(seats, difficulty, short)
