"""The party in the settings, with its standings. The screens and the phones all change it through this."""

from typing import Any

from subterra_game.engine.audio import Cue
from subterra_game.engine.graphics.icons import Icon
from subterra_game.engine.text.words import tr
from subterra_game.files.party import TEAM_SIZE, Party, Person
from subterra_game.screens.context import Context
from subterra_game.screens.party.labels import TEAM_NAMES, person_label, team_label
from subterra_game.table import roster
from subterra_game.table.party import Standing, standings


class Ledger:
    def __init__(self, context: Context) -> None:
        """The settings must have a party. Results that come after the first question are not seen."""
        assert context.settings.party
        self.context, self._party = context, context.settings.party
        self._known: tuple[object, list[Standing]] | None = None

    @property
    def party(self) -> Party:
        return self.context.settings.party or self._party

    @property
    def teams(self) -> list[Standing]:
        party = self.party
        key = party.started, party.teams, party.people
        if self._known is None or self._known[0] != key:
            self._known = key, standings(self.context.games, party)
        return self._known[1]

    @property
    def begun(self) -> bool:
        return any(team.played for team in self.teams)

    def store(self, party: Party) -> None:
        self.context.change_settings(party=party.model_dump())

    def change(self, **changes: Any) -> None:
        self.store(self.party.model_copy(update=changes))

    def welcome(self, name: str, *, team: int | None = None, busy: str = "") -> Person | None:
        """Puts them in a team, and says which. None if the party is full. The `busy` team is playing."""
        party = roster.arrived(self.party, name, TEAM_NAMES, begun=self.begun or bool(busy), busy=busy)
        if team is not None and len(party.members(team)) < TEAM_SIZE and (new := roster.called(party, name)):
            party = roster.moved(party, new, team)
        self.store(party)
        person = roster.called(self.party, name)
        if person is None or person.team is None:
            return None
        label = team_label(self.party.teams[person.team])
        self.context.toasts.show(
            tr("{name} joins {team}.", name=person_label(person), team=label), Icon.PEOPLE
        )
        self.context.audio.play(Cue.JOIN)
        return person

    def see_off(self, person: Person) -> None:
        self.store(roster.moved(self.party, person, None))
        self.context.toasts.show(tr("{name} has gone home.", name=person_label(person)), Icon.EXIT)
