"""The cavers' ways through one position, each searched once."""

from collections.abc import Mapping
from typing import NamedTuple

from subterra_game.rules.escape.pace import Pace, pace, ways_out
from subterra_game.rules.escape.pieces import Cell, Role
from subterra_game.rules.escape.state import View
from subterra_game.rules.escape.ways import NoWay, Way, Ways


class Course(NamedTuple):
    """Where a caver might go, and how."""

    role: Role
    goal: Cell
    way: Way | NoWay


class Prospects(NamedTuple):
    """How the race for the Exit stands: a way for each caver once it is out, and before that the pace."""

    ways_out: Mapping[Role, Way | NoWay]
    pace: Pace | None


class Survey:
    def __init__(self, view: View) -> None:
        self._view = view
        self._ways: dict[Role, Ways] = {}
        self._courses: dict[tuple[Role, Cell], Course] = {}
        #: None until `go_on` has searched for everyone.
        self.prospects: Prospects | None = None

    def course(self, role: Role, goal: Cell) -> Course:
        if (role, goal) not in self._courses:
            self._courses[role, goal] = Course(role, goal, self._search(role).to(goal))
        return self._courses[role, goal]

    def go_on(self) -> None:
        """A frame's share of the work: one caver."""
        view = self._view
        if role := next((it.role for it in view.cavers if it.role not in self._ways), None):
            self._search(role)
        elif self.prospects is None:
            self.prospects = Prospects(ways_out(view, self._ways), pace(view, self._ways))

    def _search(self, role: Role) -> Ways:
        if role not in self._ways:
            self._ways[role] = Ways(self._view, role)
        return self._ways[role]
