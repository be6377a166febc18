"""Charges: the Exit is beside the Start. Find the nests, set the charges, and get back before they blow."""

from collections.abc import Mapping
from dataclasses import replace
from typing import ClassVar

from subterra_game.rules.contract import Refusal
from subterra_game.rules.escape.moves import Action, Move
from subterra_game.rules.escape.pieces import OUT_OF_TIME, Card, Caver, Cell, Kind, Medal, Side, Tile
from subterra_game.rules.escape.resolution import Position, Resolution
from subterra_game.rules.escape.setup import Setup
from subterra_game.rules.escape.state import Charges, View
from subterra_game.rules.escape.variants import refusals as no
from subterra_game.rules.escape.variants.base import ActionRule, VariantRules
from subterra_game.rules.escape.variants.events import ChargesBlew, ChargeSet, FuseLit

NEEDED = 4
NEEDED_IN_A_SHORT_CAVE = 2
#: In hazard cards.
FUSE = 8
FUSE_IN_A_SHORT_CAVE = 4


def nests(position: Position) -> list[Cell]:
    """The dens that have no charge. There are none without the variant."""
    charges = position.charges
    return [den for den in position.cave.of_kind(Kind.DEN) if den not in charges.laid] if charges else []


def nests_to_find(position: Position) -> int:
    return max(0, position.charges.missing - len(nests(position))) if position.charges else 0


def draws_to_the_nests(view: View) -> float | None:
    """How many tiles it takes on average to find the nests. None if none is wanted, or too few are left."""
    is_drawn = view.placing is not None and view.placing.tile.kind is Kind.DEN
    wanted, left = nests_to_find(view) - is_drawn, view.tiles.left
    dens = sum(count for tile, count in view.tiles.unseen().items() if tile.kind is Kind.DEN) if wanted else 0
    return wanted * (left + 1) / (dens + 1) if 0 < wanted <= dens else None


def _charge_condition(view: View, caver: Caver, at: Cell, move: Move) -> Refusal | None:
    assert view.charges is not None
    if not view.charges.missing:
        return no.EnoughCharges()
    if view.cave[at].kind is not Kind.DEN:
        return no.NoNest()
    return no.AlreadyCharged() if at in view.charges.laid else None


def _charge(game: Resolution, caver: Caver, move: Move) -> None:
    before = game.charges
    assert before is not None
    assert caver.at is not None
    game.charges = before._replace(laid=(*before.laid, caver.at))
    game.tell(ChargeSet(caver.role, caver.at, game.charges.missing))
    if not before.lit:
        left = min(game.hazards.left, before.fuse)
        game.charges = game.charges._replace(burnt=game.hazards.left - left)
        game.hazards = game.hazards._replace(left=left)
        game.tell(FuseLit(left))


class ChargesRules(VariantRules):
    actions: ClassVar[Mapping[Action, ActionRule]] = {
        Action.CHARGE: ActionRule(lambda view, _: view.ap > 0, _charge_condition, _charge)
    }

    def prepare(self, setup: Setup) -> Setup:
        """A short cave keeps all the tiles, and has fewer charges and a shorter fuse."""
        usual = NEEDED_IN_A_SHORT_CAVE if setup.short else NEEDED
        needed = setup.charges or (usual if setup.tiles is None else min(usual, setup.tiles_of(Kind.DEN)))
        way_out = () if setup.tiles_of(Kind.EXIT) else ((Side.S.of(setup.start), Tile(Kind.EXIT, "N")),)
        usual_fuse = FUSE_IN_A_SHORT_CAVE if setup.short else FUSE
        fuse = usual_fuse if setup.fuse is None else setup.fuse
        return replace(setup, cave=(*setup.cave, *way_out), short=False, charges=needed, fuse=fuse)

    def set_up(self, game: Resolution, setup: Setup) -> None:
        assert setup.charges is not None
        assert setup.fuse is not None
        game.charges = Charges(setup.charges, setup.fuse)

    def still_searching(self, position: Position) -> bool:
        return nests_to_find(position) > 0

    def replaces_hazard(self, game: Resolution, card: Card) -> bool:
        if card != OUT_OF_TIME or not (game.charges and game.charges.lit):
            return False
        game.tell(ChargesBlew(game.charges.laid))
        for caver in game.still_inside():
            game.lose(caver)
        return True

    def at_the_end(self, game: Resolution, medal: Medal) -> Medal:
        assert game.charges is not None
        if game.charges.missing:
            return Medal.FAILURE
        if not any(isinstance(event, ChargesBlew) for event in game.events):
            game.tell(ChargesBlew(game.charges.laid))
        return medal
