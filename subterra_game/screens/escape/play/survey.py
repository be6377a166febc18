"""The cavers' ways through one position, each searched once."""

from collections.abc import Mapping
from typing import NamedTuple

from subterra_game.rules.escape.legality import refusal
from subterra_game.rules.escape.moves import Action, Move
from subterra_game.rules.escape.pace import Pace, pace, ways_out
from subterra_game.rules.escape.pieces import Cell, Role
from subterra_game.rules.escape.state import View, with_caver
from subterra_game.rules.escape.ways import NoWay, Way, Ways


class Course(NamedTuple):
    """Where a caver might go, and how."""

    role: Role
    goal: Cell
    way: Way | NoWay


class Prospects(NamedTuple):
    """How the race for the Exit stands: a way for each caver once it is out, and before that the pace."""

    #: For the unconscious who cannot Crawl there, the way that they would have once woken.
    ways_out: Mapping[Role, Way | NoWay]
    pace: Pace | None
    #: The ways out that an Exert cuts from two turns to one.
    by_exert: Mapping[Role, Way]


class Survey:
    def __init__(self, view: View) -> None:
        self._view = view
        self._ways: dict[Role, Ways] = {}
        self._courses: dict[tuple[Role, Cell], Course] = {}
        #: None until `go_on` has searched for everyone.
        self.prospects: Prospects | None = None

    def course(self, role: Role, goal: Cell) -> Course:
        if (role, goal) not in self._courses:
            self._courses[role, goal] = Course(role, goal, self._from_now(role, self._search(role).to(goal)))
        return self._courses[role, goal]

    def go_on(self) -> None:
        """A frame's share of the work: one caver."""
        view = self._view
        if role := next((it.role for it in view.cavers if it.role not in self._ways), None):
            self._search(role)
        elif self.prospects is None:
            out = ways_out(view, self._ways)
            by_exert = {role: sooner for role, way in out.items() if (sooner := self._by_exert(role, way))}
            out = {
                role: self._once_woken(role, way) or self._from_now(role, way) for role, way in out.items()
            }
            self.prospects = Prospects(out, pace(view, self._ways), by_exert)

    def _from_now(self, role: Role, way: Way | NoWay) -> Way | NoWay:
        """Without the turn in progress, if no more of the way can be made in it."""
        active = self._view.active
        if isinstance(way, Way) and way.legs and active and active.role is role and not way.legs[0].moves:
            return way._replace(legs=way.legs[1:])
        return way

    def _by_exert(self, role: Role, way: Way | NoWay) -> Way | None:
        view, caver = self._view, self._view.caver(role)
        if not isinstance(way, Way) or way.turns != 2 or caver.diving:
            return None
        if caver == view.active and refusal(view, Move(Action.EXERT)):
            return None
        sooner = Ways(view, role, exerting=True).out()
        return sooner if isinstance(sooner, Way) and sooner.turns == 1 else None

    def _once_woken(self, role: Role, as_now: Way | NoWay) -> Way | NoWay | None:
        view, caver = self._view, self._view.caver(role)
        if caver.conscious or caver.lost or isinstance(as_now, Way):
            return None
        return Ways(with_caver(view, caver.with_health(1)), role).out()

    def _search(self, role: Role) -> Ways:
        if role not in self._ways:
            self._ways[role] = Ways(self._view, role)
        return self._ways[role]
