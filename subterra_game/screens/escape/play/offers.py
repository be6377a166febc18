"""What a click on each cell would do. The rules supply the moves; this only pins them to cells."""

from typing import NamedTuple

from subterra_game.rules.escape.costs import cost
from subterra_game.rules.escape.listing import legal_moves
from subterra_game.rules.escape.moves import NAMES_A_CAVER, Action, Move
from subterra_game.rules.escape.pieces import Cell, Side
from subterra_game.rules.escape.routes import cells_of, danger, routes
from subterra_game.rules.escape.state import View

#: The actions whose path can be picked a step at a time.
PATHS = frozenset({Action.RUN, Action.SPRINT})
_STAYS_PUT = frozenset({Action.REVEAL, Action.DIG, Action.DEMOLISH, Action.REPEL, Action.STRIKE, Action.USE})


class Offer(NamedTuple):
    moves: tuple[Move, ...]
    #: The way there, ending with the cell that it is offered on.
    cells: tuple[Cell, ...]
    cost: int

    @property
    def action(self) -> Action:
        """What it is called: after its last move, unless that is a mere Walk."""
        named = [move.action for move in self.moves if move.action is not Action.WALK]
        return named[-1] if named else Action.WALK

    @property
    def stays_put(self) -> bool:
        return self.moves[0].action in _STAYS_PUT

    @property
    def as_reveal(self) -> "Offer | None":
        """The second choice at an open end."""
        *before, last = self.moves
        if last.action is not Action.EXPLORE:
            return None
        return self._replace(moves=(*before, last._replace(action=Action.REVEAL)))


def moves_of(view: View, action: Action) -> list[Move]:
    return [move for move in legal_moves(view) if move.action is action]


def names_a_caver(view: View, action: Action | None) -> bool:
    """For Use, that depends on the item."""
    return action in NAMES_A_CAVER or (
        action is Action.USE and any(it.caver for it in moves_of(view, action))
    )


def offer_of(view: View, move: Move) -> Offer:
    caver = view.active
    assert caver is not None
    here = (move.cell,) if move.cell else (caver.at,) if caver.at else ()
    cells = cells_of(caver.at, move) if caver.at and not view.placing else ()
    return Offer((move,), cells or here, cost(caver.role, move))


def usual_offers(view: View) -> dict[Cell, Offer]:
    """With no action chosen: the best way to each cell, or the obvious thing to do to it."""
    caver = view.active
    # Nobody gets past a nightmare, so what lies behind one is not within reach.
    barred = {it.at for it in view.nightmares if caver and danger(view, caver, it.at)}
    offers = {
        cell: Offer(route.moves, route.cells, route.cost)
        for cell, route in routes(view).items()
        if barred.isdisjoint(route.cells[:-1])
    }
    digs = {cell: offer for cell, offer in offers_of(view, Action.DIG).items() if offer.moves[0].sides}
    strikes = offers_of(view, Action.STRIKE) if view.variants else {}
    return digs | offers | strikes | offers_of(view, Action.REPEL) | offers_of(view, Action.SURFACE)


def offers_of(view: View, action: Action, path: tuple[Side, ...] = ()) -> dict[Cell, Offer]:
    """One action's targets. For a Run or a Sprint, the steps that may follow `path`."""
    moves = moves_of(view, action)
    if action in PATHS:
        moves = [move for move in moves if move.sides[:-1] == path]
    offers = (offer_of(view, move) for move in moves if not move.caver)
    return {offer.cells[-1]: offer for offer in offers}
