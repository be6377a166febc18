"""Teams that take turns, each in a fresh cave, and the tables that a crowd can sit down at."""

from dataclasses import replace
from datetime import datetime
from typing import Any, NamedTuple

from subterra_game.files.history import results, saves
from subterra_game.files.history.logbook import Entry, Logbook
from subterra_game.files.notices import Notice
from subterra_game.files.records import Record
from subterra_game.files.setup import Party, Seat
from subterra_game.rules.grades import Difficulty, Medal
from subterra_game.table.game import Game, Games

#: How many people can sit down to a game that nobody has set up.
CROWDS = range(1, 5)

_FIRST_DAWN = results.dawn()


class Standing(NamedTuple):
    team: str
    games: int
    best: Entry | None


def party_game(games: Games) -> Game[Any]:
    return next(game for game in games.values() if game.cooperative)


def tonight(party: Party) -> Party:
    """A party from before today begins afresh. One of this sitting goes on, whatever the clock does."""
    stale = party.started < min(_FIRST_DAWN, results.dawn())
    return party.model_copy(update={"started": datetime.now().astimezone()}) if stale else party


def _results(games: Games, party: Party) -> list[Entry]:
    logbook = Logbook(games)
    # A record of format 1 does not name its party, so its time has to.
    today = results.played_today(logbook, party_game(games).name)
    unmarked = [entry for entry in today if entry.party is None and entry.finished >= party.started]
    return [*filter(results.counts, logbook.of_party(party.started)), *unmarked]


def standings(games: Games, party: Party) -> list[Standing]:
    """In the order in which the teams take their turns."""
    played = _results(games, party)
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
    saved, notices = saves.unfinished(games, saves.of_team(party.started, team))
    return next((game.record for game in saved if not game.record.practice), None), notices


def party_record(games: Games, party: Party, team: str) -> Record:
    """Every team has the same cavers, and no bot helps it."""
    record = party_game(games).dealer.walk_up([Seat()] * party.players, party.difficulty, party.short)
    return replace(record, team_name=team, party=party.started)


def walk_up_record(game: Game[Any], people: int, difficulty: Difficulty, short: bool) -> Record:
    """A game for so many people. An odd number of them get a bot, whose seat a latecomer can take."""
    seats = [Seat()] * people + [Seat(bot=game.dealer.STAND_IN)] * (people % 2)
    return game.dealer.walk_up(seats, difficulty, short)
