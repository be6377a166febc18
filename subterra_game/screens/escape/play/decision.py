"""All that the screen knows of one decision. It is kept while the move that ends it is being shown."""

import math

from subterra_game.rules.escape.consequences import Threat
from subterra_game.rules.escape.moves import PLACEMENTS, Action, Move
from subterra_game.rules.escape.pieces import Cell, Role, Side
from subterra_game.rules.escape.state import View
from subterra_game.rules.escape.turning import ranked_rotations
from subterra_game.screens.escape.play.foresight import Foresight
from subterra_game.screens.escape.play.survey import Course, Survey
from subterra_game.screens.escape.play.targeting import Targeting

#: The camera draws back to show a nightmare that is this many cells from the caver.
_WATCHED = 2.5


class Decision:
    def __init__(
        self, view: View, *, foresight: bool = False, held: bool = False, by_bot: bool = False
    ) -> None:
        self.targeting = Targeting(view)
        self.foresight = Foresight(view) if foresight else None
        if self.foresight and view.placing and view.nightmares:
            self._turn_to_safety(self.foresight)
        #: Whether the turn is done, and waits only because ending it cannot be taken back.
        self.held = held
        if held or by_bot:
            self.targeting.offers = {}
        self.survey = Survey(view)
        #: The caver whose turn has only just gone by, and who could still Exert.
        self.late_exerter: Role | None = None
        #: The button that a hint or a lesson points to.
        self.suggested: Action | None = None
        #: Why the buttons that a lesson has not asked for are closed.
        self.closed: dict[Action, str] = {}
        #: Where dice, a card or a caver's words have lain, in pixels. A note stays put when they go.
        self.taken: frozenset[tuple[int, ...]] = frozenset()
        self._advised: Move | None = None
        self._frames = 0

    def _turn_to_safety(self, foresight: Foresight) -> None:
        """A drawn tile first lies the best way that does not let a nightmare through."""
        ranked = [it.move for it in ranked_rotations(self.targeting.view)]
        self.targeting.show_placement(
            min(ranked, key=lambda it: foresight.threat((it,)) is Threat.KNOCKS_OUT)
        )

    def go_on(self) -> None:
        """Spreads the work over frames: the panels, then the marks with their risks, then the ways."""
        self._frames += 1
        if self._frames > 2:
            self.survey.go_on()

    @property
    def marks_are_due(self) -> bool:
        return self._frames >= 2

    @property
    def hint(self) -> Move | None:
        """The move advised, unless the player has picked a target or an action."""
        return None if self.targeting.offer or self.targeting.action else self._advised

    @property
    def confirms_hint(self) -> bool:
        """Whether confirming on the cave would follow the hint."""
        return (
            bool(self.hint)
            and not self.targeting.tile
            and self.targeting.pointed in (None, self.targeting.home)
        )

    def show_advice(self, move: Move) -> None:
        """Only once, so that the player can turn an advised tile away again."""
        if self._advised is None:
            self._advised, self.suggested = move, move.action
            if move.action in PLACEMENTS:
                self.targeting.show_placement(move)

    @property
    def may_plan(self) -> bool:
        targeting = self.targeting
        return not (targeting.action or targeting.view.placing or self.closed)

    def threat_at(self, cell: Cell) -> Threat:
        """The worst that follows the offer on a cell in this round. Nobody steps onto a cell to Reveal it."""
        offer = self.targeting.offers[cell]
        marked = offer.action is not Action.REVEAL
        return self.foresight.threat(offer.moves) if self.foresight and marked else Threat.NONE

    def course_to(self, cell: Cell | None) -> Course | None:
        """To a tile or an open end that is not on offer now."""
        targeting, view = self.targeting, self.targeting.view
        role = targeting.planner or (view.active and view.active.role)
        if not (cell and role and self.may_plan) or cell in targeting.offers or cell == view.caver(role).at:
            return None
        return self.survey.course(role, cell) if is_tile_or_open_end(view, cell) else None

    def is_fatal(self, moves: tuple[Move, ...]) -> bool:
        return self.foresight is not None and self.foresight.risk(moves).knocked_out == 1

    def cells_to_see(self) -> list[Cell]:
        """The one that matters most comes first."""
        view, home = self.targeting.view, self.targeting.home
        offers = self.targeting.offers
        steps = sorted(offers, key=lambda cell: len(offers[cell].cells))
        nightmares = [it.at for it in view.nightmares if home and math.dist(it.at, home) <= _WATCHED]
        cells = view.placing and view.placing.cell, home, *steps, *nightmares
        return [cell for cell in cells if cell]

    def cells_of_interest(self) -> list[Cell]:
        """What else is worth a place on screen: everyone at the table wants to see their caver."""
        view = self.targeting.view
        pieces = [it.at for it in view.cavers if it.at] + [it.at for it in view.nightmares]
        newest = list(view.cave)[-1]
        return [*pieces, newest, *view.cave.exits]


def open_ends_at(view: View, cell: Cell | None) -> list[Cell]:
    return [end for _, end in view.cave.open_ends_of(cell)] if cell and cell in view.cave else []


def is_tile_or_open_end(view: View, cell: Cell) -> bool:
    cave = view.cave
    return cell in cave or any(
        side.opposite in cave[side.of(cell)].open for side in Side if side.of(cell) in cave
    )
