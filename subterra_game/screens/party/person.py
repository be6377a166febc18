"""One guest's team and name."""

from functools import partial

from subterra_game.engine.graphics.icons import Icon
from subterra_game.engine.graphics.ui import Ui
from subterra_game.engine.text.words import tr
from subterra_game.engine.widgets import (
    GAP,
    button,
    closing_button,
    dialog,
    row_height,
)
from subterra_game.files.kiosk.naming import Naming
from subterra_game.files.party import TEAM_SIZE, Person
from subterra_game.screens.context import Scene
from subterra_game.screens.party.labels import person_label, team_label
from subterra_game.screens.party.ledger import Ledger
from subterra_game.screens.seats.naming import ask_name
from subterra_game.table import roster


class PersonScene(Scene):
    overlay = True

    def __init__(self, ledger: Ledger, person: Person) -> None:
        super().__init__(ledger.context, "back")
        self._ledger, self._key, self._person = ledger, person.key, person

    @property
    def person(self) -> Person:
        return self._ledger.party.person(self._key) or self._person

    def draw(self, ui: Ui) -> None:
        party, person, tall = self._ledger.party, self.person, row_height(ui)
        others = [index for index in range(len(party.teams)) if index != person.team]
        body = dialog(ui, person_label(person), ui.grown(1000), (len(others) + 2) * (tall + GAP) + GAP)
        foot, body = body.cut_bottom(tall, 2 * GAP)
        closing_button(ui, foot, self.back)
        deeds, body = body.cut_bottom(tall, GAP)
        with ui.scrolling("teams", body.inset(-8, -4), lambda _: len(others) * (tall + GAP) - 5) as content:
            for index, row in zip(others, content.inset(8, 4).stack(len(others), tall, GAP), strict=True):
                team, members = team_label(party.teams[index]), party.members(index)
                if len(members) < TEAM_SIZE or person.team is None:
                    label = tr("Move to {team}", team=team)
                else:
                    label = tr("Swap with {name} of {team}", name=person_label(members[-1]), team=team)
                move = partial(self._move, index)
                button(ui, f"team-{index}", row, label, move, icon=Icon.PEOPLE, may_cut=True)
        rename, leave = deeds.columns(2, GAP)
        why_not = tr("Names are switched off here.") if self.context.host.naming is Naming.NONE else ""
        ask = partial(ask_name, self.context, person_label(person), self._rename)
        button(ui, "name", rename, tr("Change the name"), ask, icon=Icon.KEYBOARD, why_not=why_not)
        button(ui, "leave", leave, tr("Goes home"), self._leave, icon=Icon.EXIT)

    def _move(self, team: int) -> None:
        party = self._ledger.party
        if len(members := party.members(team)) < TEAM_SIZE:
            self._ledger.store(roster.moved(party, self.person, team))
        elif self.person.team is not None:
            self._ledger.store(roster.swapped(party, self.person, members[-1]))
        self.back()

    def _rename(self, name: str) -> None:
        if roster.called(self._ledger.party, name) not in (None, self.person):
            self.context.refuse(tr("Someone else has that name."))
        elif name:
            self._ledger.store(roster.renamed(self._ledger.party, self.person, name))

    def _leave(self) -> None:
        self._ledger.see_off(self.person)
        self.back()
