"""A Tunnels position as `subterra replay` prints it. A record hides nothing, so neither does this."""

from subterra_game.files.json_text import JsonObject
from subterra_game.rules.tunnels.scoring import progress, score
from subterra_game.rules.tunnels.state import Ending, State, Step, View
from subterra_game.rules.tunnels.text_board import picture

_STEPS = {
    Step.DRAW: "draw",
    Step.ACT: "act",
    Step.FREE_DIG: "dig for free",
    Step.DROP: "drop a card",
    Step.DRAFT: "keep a goal",
}
_ENDINGS = {
    Ending.TWELFTH_TUNNEL: "The {0}th tunnel was dug",
    Ending.DECK: "The deck ran out",
    Ending.CONCEDED: "The game was conceded",
}


def report(state: State) -> JsonObject:
    view = state.view
    turn, outcome, seats = view.turn, view.outcome, range(len(view.players))
    return {
        "round": view.round,
        "last_round": view.last_round,
        "active": turn and turn.player,
        "step": turn and turn.step,
        "actions": turn.actions if turn else 0,
        "supply": view.supply,
        "piles": dict(view.piles),
        "discards": list(view.discards),
        "market": list(view.market),
        "players": [_player_fields(view, seat) for seat in seats],
        "scores": [score(view, seat).total for seat in seats],
        "ending": outcome and outcome.ending,
        "winners": list(outcome.winners) if outcome else None,
    }


def _player_fields(view: View, seat: int) -> JsonObject:
    player = view.players[seat]
    return {
        "energy": player.energy,
        "hand": list(view.hand_of(seat).cards),
        "goals": [
            {"goal": str(goal.goal), "points": goal.points, "met": goal.met} for goal in progress(view, seat)
        ],
        "tunnels": [tunnel._asdict() | {"at": list(tunnel.at)} for tunnel in player.tunnels],
        "score": score(view, seat)._asdict(),
    }


def describe(state: State) -> str:
    view = state.view
    lines = [_headline(view), "", picture(view), ""]
    for seat in range(len(view.players)):
        lines += _player_lines(view, seat)
    if view.market:
        lines.append(f"Market: {', '.join(view.market)}.")
    piles = ", ".join(f"{pile} {left}" for pile, left in view.piles.items())
    return "\n".join(
        [*lines, f"Left to draw: {piles}. Discards: {len(view.discards)}. Supply: {view.supply}."]
    )


def _headline(view: View) -> str:
    if view.outcome:
        winners = " and ".join(f"player {seat}" for seat in view.outcome.winners)
        ending = _ENDINGS[view.outcome.ending].format(view.house.last_tunnel)
        return f"{ending} in round {view.round}. Won by {winners}."
    assert view.turn
    last = f" of {view.last_round}" if view.last_round else ""
    seat, step, actions, _ = view.turn
    return f"Round {view.round}{last}: player {seat} to {_STEPS[step]}. Actions left: {actions}."


def _player_lines(view: View, seat: int) -> list[str]:
    player, points = view.players[seat], score(view, seat)
    parts = ", ".join(f"{name.replace('_', ' ')} {value}" for name, value in points._asdict().items())
    lists: dict[str, list[str]] = {
        "rooms": [
            f"{dug.room} {dug.at[0]},{dug.at[1]}{' (used)' * dug.used}" for dug in player.tunnels if dug.room
        ],
        "hand": list(view.hand_of(seat).cards),
        "goals": [f"{goal.goal} ({goal.points}{', met' * goal.met})" for goal in progress(view, seat)],
    }
    return [
        f"Player {seat}: energy {player.energy}, tunnels {len(player.tunnels)}",
        f"  score: {points.total} ({parts})",
        *(f"  {name}: {', '.join(items) or 'none'}" for name, items in lists.items()),
    ]
