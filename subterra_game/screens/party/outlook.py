"""The party as one phone shows it."""

from collections.abc import Sequence
from typing import NamedTuple

from subterra_game.engine import theme
from subterra_game.engine.text.words import later, listing, tr
from subterra_game.files.party import Party, Person
from subterra_game.phones.sheet import Choice, Entry, PartyPage, Section
from subterra_game.rules.grades import Medal
from subterra_game.screens.medals import medal_name
from subterra_game.screens.party.labels import (
    help_label,
    medal_of,
    people_label,
    person_label,
    points_label,
    result_label,
    team_label,
)
from subterra_game.table import calls
from subterra_game.table.party import Standing, all_square, next_team, ranked

_MEANINGS = {
    Medal.GOLD: later("Everyone gets out"),
    Medal.SILVER: later("One is left behind"),
    Medal.BRONZE: later("Two are left behind"),
    Medal.FAILURE: later("The cave wins"),
}


class Underground(NamedTuple):
    """The game that is on, or has just ended."""

    team: str
    slot: str
    calls_open: bool
    medal: Medal | None
    conceded: bool


class PartyOutlook(NamedTuple):
    party: Party
    teams: Sequence[Standing]
    #: None until the phone has joined.
    person: Person | None
    #: The keys of those who have a phone.
    with_phones: frozenset[int | None]
    game: Underground | None
    #: Whether the person is not of that game's team.
    waiting: bool

    def page(self) -> PartyPage:
        person, game = self.person, self.game
        if person is None or person.team is None:
            people = (each for each in self.party.people if each.key not in self.with_phones)
            return PartyPage(listed=[(each.key, person_label(each)) for each in people])
        if not (game and self.waiting):
            return PartyPage(news=self._own_team(self.teams[person.team]), board=self._board())
        called = calls.calls_on(self.party, game.slot).get(person.key)
        medals = [
            Choice(it, medal_name(it), tr(text), picture=_picture(it)) for it, text in _MEANINGS.items()
        ]
        return PartyPage(
            (), _call_news(game, called), medals if game.calls_open else (), called or "", self._board()
        )

    def _own_team(self, own: Standing) -> Entry:
        following = next_team(self.teams)
        if self.game and self.game.medal:
            news = medal_name(self.game.medal)
        elif self.game:
            news = tr("Your team is underground.")
        elif all_square(self.teams):
            news = tr("Every team has played. Look at the big screen.")
        elif following.team == own.team:
            news = tr("You go down next. Your seat will open here.")
        else:
            news = tr(
                "Next to go down: {team}. You will call their medal here.", team=team_label(following.team)
            )
        return Entry(tr("Your team: {team}", team=team_label(own.team)), [news])

    def _board(self) -> list[Section]:
        """A game that has just ended is not on it yet, so it is put away until the big screen shows it."""
        if self.game and self.game.medal:
            return []
        below = self.game.team if self.game else ""
        teams = [
            _team_entry(team, team.team == below) for team in ranked(self.teams) if team.people or team.played
        ]
        scored = calls.callers(self.party, self.teams)
        callers = [Entry(person_label(it.person), [points_label(it.points)]) for it in scored]
        return [
            Section(tr("The evening's board"), teams),
            *([Section(tr("Best callers"), callers)] if callers else []),
        ]


def _call_news(game: Underground, called: Medal | None) -> Entry:
    team = team_label(game.team)
    own = tr("Your call: {medal}", medal=medal_name(called)) if called else tr("You made no call.")
    if game.calls_open:
        rule = tr(
            "{exact} points if you are right, and {near} if you are one medal off.",
            exact=calls.EXACT,
            near=calls.NEAR,
        )
        closing = tr("Calls close after round {number}.", number=calls.LAST_ROUND)
        return Entry(own if called else tr("Call the medal: {team}", team=team), [f"{rule} {closing}"])
    if game.medal is None:
        return Entry(own, [tr("Calls are closed.")])
    if game.conceded:
        return Entry(tr("The team gave up."), [tr("No call counts.")], _picture(game.medal))
    won = calls.points_for(called, game.medal) if called else 0
    return Entry(listing([team, medal_name(game.medal)]), [own, points_label(won)], _picture(game.medal))


def _team_entry(team: Standing, underground: bool) -> Entry:
    best = team.best
    lines = [people_label(team.people)]
    if best:
        lines += result_label(best), help_label(best)
    else:
        lines.append(tr("Playing") if underground else tr("Yet to play"))
    picture = _picture(medal_of(best)) if best else ""
    return Entry(team_label(team.team), [*filter(None, lines)], picture, theme.LAMP)


def _picture(medal: Medal) -> str:
    return f"pictures/medal-{medal}.webp"
