"""A decision in the making: the cell pointed at, the action chosen, and how a drawn tile is turned."""

from subterra_game.rules.escape.moves import Action, Move
from subterra_game.rules.escape.pieces import Cell, Role, Side, Tile
from subterra_game.rules.escape.placing import as_placed
from subterra_game.rules.escape.state import View
from subterra_game.rules.escape.turning import Rotation, ranked_rotations
from subterra_game.screens.escape.play.offers import PATHS, Offer, offer_of, offers_of, usual_offers


class Targeting:
    """Lasts for one position."""

    def __init__(self, view: View) -> None:
        self.view = view
        self.pointed: Cell | None = None
        #: The caver for whom ways are shown, if not the one to move.
        self.planner: Role | None = None
        #: The action picked from the bar, which now needs a target.
        self.action: Action | None = None
        self.path: tuple[Side, ...] = ()
        self.offers = usual_offers(view)
        self._turnings = _clockwise(ranked_rotations(view))

    @property
    def home(self) -> Cell | None:
        """Where the arrows start from."""
        if so_far := self.run_so_far:
            return so_far.cells[-1]
        caver = self.view.caver(self.planner) if self.planner else self.view.active
        return (caver and caver.at) or next(iter(self.offers), None)

    @property
    def offer(self) -> Offer | None:
        """What confirming would do."""
        offer = self.offers.get(self.pointed) if self.pointed else None
        return offer or self.run_so_far

    @property
    def run_so_far(self) -> Offer | None:
        return offer_of(self.view, Move(self.action, self.path)) if self.action and self.path else None

    def choose(self, action: Action | None, path: tuple[Side, ...] = ()) -> None:
        self.action, self.path, self.pointed, self.planner = action, path, None, None
        self.offers = offers_of(self.view, action, path) if action else usual_offers(self.view)

    def plan_for(self, role: Role) -> None:
        self.choose(None)
        self.planner, self.offers = role, {}

    def extend_path(self, offer: Offer) -> bool:
        """Adds a step to a path picked by hand. False if the path can go no further, and so is done."""
        steps = offer.moves[0].sides
        if self.action not in PATHS or steps == self.path or not offers_of(self.view, self.action, steps):
            return False
        self.choose(self.action, steps)
        return True

    def step_back(self) -> bool:
        """Takes back the last part of the decision. False if there is none."""
        if self.action is None and self.planner is None:
            return False
        self.choose(self.action if self.path else None, self.path[:-1])
        return True

    # A drawn tile

    @property
    def rotation(self) -> Rotation:
        return self._turnings[0]

    @property
    def placement(self) -> Move:
        return self.rotation.move

    @property
    def can_turn(self) -> bool:
        return len(self._turnings) > 1

    @property
    def uses_spare(self) -> bool:
        return self.placement.action is Action.PLACE_SPARE

    @property
    def tile(self) -> Tile | None:
        """The tile in hand, as it would lie in the cave."""
        placing = self.view.placing
        if placing is None:
            return None
        tile = self.view.spare if self.uses_spare and self.view.spare else placing.tile
        return as_placed(tile, "".join(self.placement.sides), placing.side)

    def turn(self, toward: Side | None = None) -> None:
        """To the next way round, or to the next that opens toward a side if there is one."""
        opening = (at for at, each in enumerate(self._turnings) if at and toward in each.move.sides)
        by = next(opening, 0 if toward in self.placement.sides else 1)
        self._turnings = self._turnings[by:] + self._turnings[:by]

    def swap_tile(self) -> None:
        self._turnings = _clockwise(ranked_rotations(self.view, spare=not self.uses_spare))

    def show_placement(self, move: Move) -> None:
        turnings = _clockwise(ranked_rotations(self.view, spare=move.action is Action.PLACE_SPARE))
        at = [each.move for each in turnings].index(move)
        self._turnings = turnings[at:] + turnings[:at]


def _clockwise(ranked: list[Rotation]) -> list[Rotation]:
    """From the best, as the button's arrow promises."""
    ring = list(Side)

    def quarters(rotation: Rotation) -> int:
        turned = [{ring[(ring.index(side) + by) % 4] for side in ranked[0].move.sides} for by in range(4)]
        return turned.index(set(rotation.move.sides))

    return sorted(ranked, key=quarters)
