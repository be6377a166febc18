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
from subterra_game.rules.escape.pieces import Caver, Medal
from subterra_game.rules.escape.resolution import Position, Resolution
from subterra_game.rules.escape.state import Turn, View
from subterra_game.rules.escape.variants.registry import variants_of

TURN_AP = 2
_MEDALS = (Medal.GOLD, Medal.SILVER, Medal.BRONZE)
_STARTED = {phase: PhaseStarted(phase) for phase in Phase}


def turn_ap(position: Position, caver: Caver) -> int | None:
    """The AP that the caver's turn begins with, or None for a caver who has no turn."""
    if caver.health:
        return 0 if caver.at is None else TURN_AP
    return next((ap for it in variants_of(position) if (ap := it.ap_of_the_fallen(position, caver))), None)


def still_to_play(position: Position, after: int | None) -> list[int]:
    """The cavers whose turns follow that caver's in this round. After None: all of them."""
    cavers, first = position.cavers, position.first
    taken = 0 if after is None else (after - first) % len(cavers) + 1
    waiting = (cavers[first:] + cavers[:first])[taken:]
    return [caver.order for caver in waiting if caver.health or turn_ap(position, caver)]


def next_round(view: View) -> list[int]:
    """The cavers who would have a turn in the next round, as things stand."""
    return still_to_play(view._replace(first=_next_first(view)), after=None)


def _next_first(position: Position) -> int:
    return (position.first + 1) % len(position.cavers)


def begin_round(game: Resolution) -> None:
    game.tell(RoundStarted(game.round))
    game.tell(_STARTED[Phase.ACTION])
    _begin_turn(game, still_to_play(game, after=None)[0])


def _begin_turn(game: Resolution, order: int) -> None:
    caver = game.cavers[order]
    ap = turn_ap(game, caver) or 0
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
    game.first = _next_first(game)
    game.tell(TokenPassed(game.cavers[game.first].role))

    game.round += 1
    begin_round(game)


def end_if_over(game: Resolution) -> bool:
    """The game ends as soon as no conscious caver is off the Exit."""
    exits = game.cave.exits
    for caver in game.cavers:
        if caver.health and caver.at not in exits:
            return False
    variants = variants_of(game)
    if any(variant.puts_off_the_end(game) for variant in variants):
        return False
    escaped = tuple(caver.role for caver in game.cavers if caver.at in exits)
    left_behind = tuple(caver.role for caver in game.cavers if caver.at not in exits)
    medal = medal_for(len(escaped), len(left_behind))
    for variant in variants:
        medal = variant.at_the_end(game, medal)
    game.medal = medal
    game.turn = None
    game.tell(GameOver(game.medal, escaped, left_behind))
    return True


def medal_for(escaped: int, left_behind: int) -> Medal:
    return _MEDALS[left_behind] if escaped and left_behind < len(_MEDALS) else Medal.FAILURE
