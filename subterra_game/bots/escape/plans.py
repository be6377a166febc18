"""A turn as far as a bot has imagined it. The real rules make each move; what chance will add is noted."""

from typing import NamedTuple

from subterra_game.bots.escape.chart import Chart
from subterra_game.rules.escape.forecast import supposing
from subterra_game.rules.escape.moves import Action, Move
from subterra_game.rules.escape.pieces import Caver, Cell, Kind
from subterra_game.rules.escape.routes import STEPPING, cells_of
from subterra_game.rules.escape.state import View

_REVEALS = frozenset({Action.REVEAL, Action.EXPLORE})


class Plan(NamedTuple):
    #: The position if every check passes, without the tiles still to be drawn.
    view: View
    chart: Chart
    moves: tuple[Move, ...] = ()
    #: The cells that get those tiles, and whether the caver has gone on into the last.
    reveals: tuple[Cell, ...] = ()
    exploring: bool = False
    #: The checks on the way that cost 1 health if they fail.
    checks: int = 0
    #: Whether the view's AP include one from an Exert that is not made yet.
    may_exert: bool = False

    @property
    def caver(self) -> Caver:
        assert self.view.turn is not None
        return self.view.cavers[self.view.turn.actor]

    @property
    def at(self) -> Cell:
        at = self.caver.at
        assert at is not None
        return at

    def then(self, move: Move) -> "Plan":
        """This plan with one more legal move."""
        view, action, moves = self.view, move.action, (*self.moves, move)
        if action in _REVEALS:
            assert view.turn is not None
            return self._replace(
                view=view._replace(turn=view.turn.with_ap(view.ap - 1)),
                moves=moves,
                reveals=(*self.reveals, move.sides[0].of(self.at)),
                exploring=action is Action.EXPLORE,
            )
        after = supposing(view, [move])
        entered: tuple[Cell, ...] = ()
        if action in STEPPING:
            entered = cells_of(self.at, move)
        elif view.placing and after.cavers[self.caver.order].at == view.placing.cell:
            entered = (view.placing.cell,)
        checks = self.checks + sum(after.cave[cell].kind is Kind.ROUGH for cell in entered)
        chart = self.chart if after.cave is view.cave else Chart(after)
        return Plan(after, chart, moves, self.reveals, False, checks, self.may_exert)
