"""What each move does, once it is known to be legal."""

from collections.abc import Callable

from subterra_game.rules.escape import effects, hazards, nightmares, placing, rounds, walking
from subterra_game.rules.escape import events as ev
from subterra_game.rules.escape.costs import cost
from subterra_game.rules.escape.moves import Action, Move
from subterra_game.rules.escape.pieces import Ability, Card, Caver, Cell, Hazard
from subterra_game.rules.escape.resolution import Resolution
from subterra_game.rules.escape.state import Turn
from subterra_game.rules.escape.variants.registry import ADDED_RULES

ENDS_THE_TURN = frozenset({Action.END, Action.DIVE, Action.SURFACE})
DIRECTED_AP = 1
_CHECKED = frozenset({Action.HIDE, Action.EXERT, Action.STRIKE})
_EXERT, _DIRECT = Action.EXERT, Action.DIRECT


def takes_a_check(caver: Caver, action: Action) -> bool:
    """Whether the action itself calls for one. Exert's comes at the end of the turn."""
    return action in _CHECKED or (action is Action.ROPE and not caver.has(Ability.ANCHOR))


def take(game: Resolution, move: Move) -> None:
    """Resolve a move and all that follows from it, up to the next decision."""
    act(game, move)
    if game.turn and not game.placing and move.action is not _DIRECT:
        rounds.go_on(game, game.turn, turn_over=move.action in ENDS_THE_TURN)


def act(game: Resolution, move: Move) -> None:
    """Pay for a move and do it, without going on to the next turn."""
    turn = game.turn
    assert turn is not None
    caver = game.cavers[turn.actor]
    price = cost(caver.role, move)
    if price:
        game.turn = turn = turn.with_ap(turn.ap - price)
    elif move.action is _EXERT:
        game.turn = turn = Turn(turn.owner, turn.actor, turn.ap + 1, True, turn.has_directed)
    game.tell(ev.ActionTaken(caver.role, move, price, turn.ap))
    _EFFECTS[move.action](game, caver, move)


def _where(caver: Caver, move: Move) -> Cell:
    """The caver's tile, or its neighbour if the move names a side."""
    assert caver.at is not None
    return move.sides[0].of(caver.at) if move.sides else caver.at


def _reveal(game: Resolution, caver: Caver, move: Move) -> None:
    placing.draw(game, caver, move.sides[0], explore=move.action is Action.EXPLORE)


def _place(game: Resolution, caver: Caver, move: Move) -> None:
    assert game.placing is not None
    tile = game.placing.tile
    if move.action is Action.PLACE_SPARE:
        assert game.spare is not None
        game.spare, tile = tile, game.spare
        game.tell(ev.SpareSwapped(caver.role, game.spare, tile))
    placing.lay(game, caver, game.placing, tile, "".join(move.sides))


def _redraw(game: Resolution, caver: Caver, move: Move) -> None:
    drawn = game.placing
    assert drawn is not None
    _spend_a_use(game, caver)
    game.tell(ev.TileDiscarded(drawn.tile, drawn.cell, hunch=True))
    placing.draw(game, caver, drawn.side, drawn.explore, redrawn=True)


def _spend_a_use(game: Resolution, caver: Caver) -> None:
    game.update(caver._replace(uses_left=caver.uses_left - 1))
    game.tell(ev.ChargeUsed(caver.role, caver.uses_left - 1))


def _go(game: Resolution, caver: Caver, move: Move) -> None:
    for side in move.sides:
        caver = walking.step(game, caver, side, move.action)
        if not caver.health:
            return


def _heal(game: Resolution, caver: Caver, move: Move) -> None:
    effects.heal(game, caver, game.named(move.caver), 1)


def _dig(game: Resolution, caver: Caver, move: Move) -> None:
    effects.clear_rubble(game, caver, _where(caver, move))


def _rope(game: Resolution, caver: Caver, move: Move) -> None:
    if not takes_a_check(caver, Action.ROPE) or game.check(caver, ev.Check.ROPE):
        effects.fix_rope(game, caver, _where(caver, move))


def _hide(game: Resolution, caver: Caver, move: Move) -> None:
    if game.check(caver, ev.Check.HIDE):
        effects.hide(game, caver)


def _end(game: Resolution, caver: Caver, move: Move) -> None:
    turn = game.turn
    if turn and turn.exerted and not turn.directed:
        rounds.check_exertion(game, turn)


def _dive(game: Resolution, caver: Caver, move: Move) -> None:
    game.update(caver.moved_to(None))
    game.tell(ev.Dived(caver.role, _where(caver, move)))


def _surface(game: Resolution, caver: Caver, move: Move) -> None:
    assert move.cell is not None
    game.tell(ev.Surfaced(caver.role, move.cell))
    walking.enter(game, caver, move.cell)


def _demolish(game: Resolution, caver: Caver, move: Move) -> None:
    _spend_a_use(game, caver)
    effects.open_wall(game, caver, move.sides[0])
    hazards.resolve(game, Card(Hazard.CAVE_IN))


def _repel(game: Resolution, caver: Caver, move: Move) -> None:
    oldest = next(nightmare for nightmare in game.nightmares if nightmare.at == _where(caver, move))
    nightmares.remove(game, oldest, repelled_by=caver.role)


def _direct(game: Resolution, caver: Caver, move: Move) -> None:
    turn, other = game.turn, game.named(move.caver)
    assert turn is not None
    game.turn = Turn(turn.owner, other.order, DIRECTED_AP, turn.exerted, has_directed=True, owner_ap=turn.ap)
    game.tell(ev.Directed(caver.role, other.role, DIRECTED_AP))


_EFFECTS: dict[Action, Callable[[Resolution, Caver, Move], None]] = {
    Action.REVEAL: _reveal,
    Action.EXPLORE: _reveal,
    Action.PLACE: _place,
    Action.PLACE_SPARE: _place,
    Action.REDRAW: _redraw,
    **dict.fromkeys([Action.WALK, Action.RUN, Action.SPRINT, Action.SWIM, Action.SQUEEZE], _go),
    Action.HEAL: _heal,
    Action.DIG: _dig,
    Action.ROPE: _rope,
    Action.HIDE: _hide,
    Action.EXERT: lambda *_: None,
    Action.END: _end,
    Action.DIVE: _dive,
    Action.SURFACE: _surface,
    Action.DEMOLISH: _demolish,
    Action.REPEL: _repel,
    Action.DIRECT: _direct,
    **{action: rule.effect for action, rule in ADDED_RULES.items()},
}
