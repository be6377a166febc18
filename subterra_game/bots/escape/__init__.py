"""Escape's bots. They keep nothing between moves, so any of them can take over any seat at any time."""

from subterra_game.bots.choice import Choice
from subterra_game.bots.escape.duty import Duty
from subterra_game.bots.escape.orders import Order
from subterra_game.bots.escape.purposes import CaverPurpose, PurposeKind
from subterra_game.bots.escape.reasons import purpose_of, purpose_on_duty
from subterra_game.bots.escape.search import Search
from subterra_game.bots.escape.variants.search import VariantSearch
from subterra_game.bots.kinds import BotKind
from subterra_game.rules.chance import Stream
from subterra_game.rules.escape.listing import legal_moves
from subterra_game.rules.escape.moves import END, EXERT, Move
from subterra_game.rules.escape.state import View


def choose(kind: BotKind, view: View, seed: int, order: Order | None = None) -> Choice[Move, CaverPurpose]:
    """The active caver's move, and what it is for. Any bot thinks as a veteran while it obeys an order."""
    if view.active is None:
        raise ValueError("the game is over")
    if order is None or not view.active.conscious:
        return _choice(kind, view, seed)
    duty = Duty(view, view.active.role, order)
    if not duty.hindrance:
        return _choice("veteran", view, seed, duty)
    move, purpose = _choice(kind, view, seed)
    return Choice(move, purpose._replace(hindrance=duty.hindrance))


def _choice(kind: BotKind, view: View, seed: int, duty: Duty | None = None) -> Choice[Move, CaverPurpose]:
    assert view.turn is not None
    moves = legal_moves(view)
    if kind == "random":
        moment = f"bot {view.round} {tuple(view.turn)} {view.tiles.left}"
        return Choice(Stream(seed, moment).choice(moves), CaverPurpose(PurposeKind.CHANCE))
    if len(moves) == 1 and not view.cavers[view.turn.actor].diving:
        return Choice(moves[0], CaverPurpose(PurposeKind.LAY_TILE if view.placing else PurposeKind.DONE))
    search = (VariantSearch if view.variants else Search)(view, whole_turn=kind == "veteran", duty=duty)
    plan = search.best_plan()
    move = plan.moves[0] if plan.moves else END
    root, exit_known = search.root, search.outlook.progress.exit_known
    purpose = purpose_on_duty(root, plan, duty, exit_known) if duty else purpose_of(root, plan, exit_known)
    if isinstance(search, VariantSearch) and not duty:
        purpose = search.own_purpose(plan) or purpose
    return Choice(move if move in moves else EXERT, purpose)
