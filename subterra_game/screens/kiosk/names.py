"""The config's `board_names` at work: what a visitor's name becomes, and what the board shows of it."""

from dataclasses import replace

from subterra_game.engine.text.typed import tidy_name
from subterra_game.files.history.entries import Entry
from subterra_game.files.kiosk.approvals import Approvals
from subterra_game.files.kiosk.naming import Naming
from subterra_game.files.writer import Writer
from subterra_game.screens.party.labels import TEAM_NAMES
from subterra_game.screens.seats.made_up import is_made_up, made_up_names


class PublicNames:
    def __init__(self, naming: Naming, writer: Writer) -> None:
        self._naming = naming
        self.approvals = Approvals(writer)

    def admit(self, typed: str) -> str:
        """What seats, records and phones get. So a name that is yet to be approved can show nowhere."""
        name = tidy_name(typed)
        if self._naming is Naming.NONE or not name:
            return ""
        if self._naming is Naming.TYPED or is_made_up(name):
            return name
        if self._naming is Naming.PICKED:
            return ""
        return self.approvals.ask(name, made_up_names(1, self.approvals.stand_ins)[0])

    def as_shown(self, entry: Entry) -> Entry:
        seats = tuple(seat.model_copy(update={"name": self._public(seat.name)}) for seat in entry.seats)
        return replace(entry, team_name=self._public(entry.team_name), seats=seats)

    def _public(self, stored: str) -> str:
        """It also hides what was typed this morning, before the operator chose a stricter config."""
        if self._naming in (Naming.TYPED, Naming.NONE):
            return stored
        ours = stored in TEAM_NAMES or is_made_up(stored)
        return self.approvals.approved_for(stored) or (stored if ours else "")
