"""Whose turn it is, the phases that close a round, and the end of the game."""

from subterra_game.rules.escape import hazards, nightmares
from subterra_game.rules.escape.events import (
    Cause,
    Check,
    GameOver,
    Phase,
    PhaseStarted,
    RoundStarted,
    TokenPassed,
    TurnResumed,
    TurnStarted,
    Unhid,
)
from subterra_game.rules.escape.pieces import Medal
from subterra_game.rules.escape.resolution import Resolution
from subterra_game.rules.escape.state import Turn, View

TURN_AP = 2
_MEDALS = (Medal.GOLD, Medal.SILVER, Medal.BRONZE)
_STARTED = {phase: PhaseStarted(phase) for phase in Phase}


def still_to_play(position: Resolution | View, after: int | None) -> list[int]:
    """The conscious cavers whose turns follow that caver's in this round. After None: all of them."""
    size, first = len(position.cavers), position.first
    taken = 0 if after is None else (after - first) % size + 1
    return [
        order % size for order in range(first + taken, first + size) if position.cavers[order % size].health
    ]


def begin_round(game: Resolution) -> None:
    game.tell(RoundStarted(game.round))
    game.tell(_STARTED[Phase.ACTION])
    _begin_turn(game, still_to_play(game, after=None)[0])


def _begin_turn(game: Resolution, order: int) -> None:
    caver = game.cavers[order]
    ap = 0 if caver.at is None else TURN_AP
    game.turn = Turn(order, order, ap)
    game.tell(TurnStarted(caver.role, ap))


def check_exertion(game: Resolution, turn: Turn) -> None:
    caver = game.cavers[turn.owner]
    if turn.exerted and not game.safe(caver) and not game.check(caver, Check.EXERTION):
        game.hurt(caver, 1, Cause.EXERTION)


def go_on(game: Resolution, turn: Turn, turn_over: bool) -> None:
    """After a whole action: end the game, hand a Direct back, or pass to the next caver."""
    if end_if_over(game):
        return
    owner = game.cavers[turn.owner]
    if turn.actor != turn.owner and owner.health:
        game.turn = Turn(turn.owner, turn.owner, turn.owner_ap, turn.exerted, has_directed=True)
        game.tell(TurnResumed(owner.role, turn.owner_ap))
    elif turn_over or not owner.health:
        if waiting := still_to_play(game, after=turn.owner):
            _begin_turn(game, waiting[0])
        else:
            _close_round(game)


def _close_round(game: Resolution) -> None:
    game.tell(_STARTED[Phase.NIGHTMARE])
    nightmares.step_all(game)
    if end_if_over(game):
        return

    game.tell(_STARTED[Phase.HAZARD])
    hazards.end_leak(game)
    hazards.resolve(game, hazards.draw(game))
    if end_if_over(game):
        return

    game.tell(_STARTED[Phase.END])
    for caver in game.cavers:
        if caver.hidden:
            game.update(caver._replace(hidden=False))
            game.tell(Unhid(caver.role))
    game.first = (game.first + 1) % len(game.cavers)
    game.tell(TokenPassed(game.cavers[game.first].role))

    game.round += 1
    begin_round(game)


def end_if_over(game: Resolution) -> bool:
    """The game ends as soon as no conscious caver is off the Exit."""
    exits = game.cave.exits
    for caver in game.cavers:
        if caver.health and caver.at not in exits:
            return False
    escaped = tuple(caver.role for caver in game.cavers if caver.at in exits)
    left_behind = tuple(caver.role for caver in game.cavers if caver.at not in exits)
    game.medal = medal_for(len(escaped), len(left_behind))
    game.turn = None
    game.tell(GameOver(game.medal, escaped, left_behind))
    return True


def medal_for(escaped: int, left_behind: int) -> Medal:
    return _MEDALS[left_behind] if escaped and left_behind < len(_MEDALS) else Medal.FAILURE
