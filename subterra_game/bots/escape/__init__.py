"""Escape's bots. They keep nothing between moves, so any of them can take over any seat at any time."""

from subterra_game.bots.choice import Choice
from subterra_game.bots.escape.purposes import CaverPurpose, PurposeKind
from subterra_game.bots.escape.reasons import purpose_of
from subterra_game.bots.escape.search import Search
from subterra_game.bots.kinds import BotKind
from subterra_game.rules.chance import Stream
from subterra_game.rules.escape.listing import legal_moves
from subterra_game.rules.escape.moves import END, EXERT, Move
from subterra_game.rules.escape.state import View


def choose(kind: BotKind, view: View, seed: int) -> Choice[Move, CaverPurpose]:
    """The active caver's move, and what it is for."""
    moves = legal_moves(view)
    if view.turn is None:
        raise ValueError("the game is over")
    if kind == "random":
        moment = f"bot {view.round} {tuple(view.turn)} {view.tiles.left}"
        return Choice(Stream(seed, moment).choice(moves), CaverPurpose(PurposeKind.CHANCE))
    if len(moves) == 1 and not view.cavers[view.turn.actor].diving:
        return Choice(moves[0], CaverPurpose(PurposeKind.LAY_TILE if view.placing else PurposeKind.DONE))
    search = Search(view, whole_turn=kind == "veteran")
    plan = search.best_plan()
    move = plan.moves[0] if plan.moves else END
    return Choice(
        move if move in moves else EXERT, purpose_of(search.root, plan, search.outlook.progress.exit_known)
    )
