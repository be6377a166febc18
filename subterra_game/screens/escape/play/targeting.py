"""A decision in the making: the cell pointed at, the action chosen, and how a drawn tile is turned."""

from subterra_game.rules.escape.moves import Action, Move
from subterra_game.rules.escape.pieces import Cell, Side, Tile
from subterra_game.rules.escape.placing import as_placed
from subterra_game.rules.escape.state import View
from subterra_game.screens.escape.play.offers import PATHS, Offer, moves_of, offer_of, offers_of, usual_offers


class Targeting:
    """Lasts for one position."""

    def __init__(self, view: View) -> None:
        self.view = view
        self.pointed: Cell | None = None
        #: Whether the second choice is pointed at.
        self.second = False
        #: The action picked from the bar, which now needs a target.
        self.action: Action | None = None
        self.path: tuple[Side, ...] = ()
        self.offers = usual_offers(view)
        self._turnings = moves_of(view, Action.PLACE)

    @property
    def home(self) -> Cell | None:
        """Where the arrows start from."""
        if so_far := self.run_so_far:
            return so_far.cells[-1]
        caver = self.view.active
        return (caver and caver.at) or next(iter(self.offers), None)

    @property
    def offer(self) -> Offer | None:
        """What confirming would do."""
        offer = self.offers.get(self.pointed) if self.pointed else None
        return (offer and self.second and offer.as_reveal) or offer or self.run_so_far

    @property
    def run_so_far(self) -> Offer | None:
        return offer_of(self.view, Move(self.action, self.path)) if self.action and self.path else None

    def choose(self, action: Action | None, path: tuple[Side, ...] = ()) -> None:
        self.action, self.path, self.pointed, self.second = action, path, None, False
        self.offers = offers_of(self.view, action, path) if action else usual_offers(self.view)

    def extend_path(self, offer: Offer) -> bool:
        """Adds a step to a path picked by hand. False if the path can go no further, and so is done."""
        steps = offer.moves[0].sides
        if self.action not in PATHS or steps == self.path or not offers_of(self.view, self.action, steps):
            return False
        self.choose(self.action, steps)
        return True

    def step_back(self) -> bool:
        """Takes back the last part of the decision. False if there is none."""
        if self.action is None:
            return False
        self.choose(self.action if self.path else None, self.path[:-1])
        return True

    # A drawn tile

    @property
    def placement(self) -> Move:
        return self._turnings[0]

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
        opening = (at for at, move in enumerate(self._turnings) if at and toward in move.sides)
        by = next(opening, 0 if toward in self.placement.sides else 1)
        self._turnings = self._turnings[by:] + self._turnings[:by]

    def swap_tile(self) -> None:
        self._turnings = moves_of(self.view, Action.PLACE if self.uses_spare else Action.PLACE_SPARE)

    def show_placement(self, move: Move) -> None:
        turnings = moves_of(self.view, move.action)
        at = turnings.index(move)
        self._turnings = turnings[at:] + turnings[:at]
