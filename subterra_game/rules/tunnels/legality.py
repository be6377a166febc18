"""Which moves can be made, and why the others cannot. The view must show the active player's hand."""

from collections.abc import Sequence

from subterra_game.rules.contract import Refusal
from subterra_game.rules.grid import Cell
from subterra_game.rules.tunnels import refusals as no
from subterra_game.rules.tunnels.cards import ROOMS, SHAPES, Card, Effect, Face
from subterra_game.rules.tunnels.moves import DISCARDS, DRAWS, DROPS, END, TAKES, Action, Move, keep
from subterra_game.rules.tunnels.network import dug_cells, joining_shapes
from subterra_game.rules.tunnels.state import Player, Step, Turn, View

#: The actions that each step but ACT allows, and why it allows no other.
_FORCED: dict[Step, tuple[tuple[Action, ...], Refusal]] = {
    Step.DRAW: ((Action.DRAW, Action.TAKE), no.MustDraw()),
    Step.FREE_DIG: ((Action.DIG,), no.MustDig()),
    Step.DROP: ((Action.DROP,), no.MustDrop()),
    Step.DRAFT: ((Action.KEEP,), no.MustKeep()),
}
_ONLY_WHEN_FORCED = {
    Action.DRAW: no.NothingToDraw(),
    Action.TAKE: no.NothingToDraw(),
    Action.DROP: no.NothingToDrop(),
    Action.KEEP: no.NotOnOffer(),
}


def legal_moves(view: View) -> list[Move]:
    """Every move that can be made now, in a fixed order. There are none once the game is over."""
    if (turn := view.turn) is None:
        return []
    if turn.step is Step.DRAW:
        takes = [TAKES[card] for card in dict.fromkeys(view.market)]
        return [DRAWS[pile] for pile, left in view.piles.items() if left] + takes
    if turn.step is Step.DRAFT:
        return [keep(goal) for goal in dict.fromkeys(view.hand_of(turn.player).offer)]
    player, cards = view.players[turn.player], sorted(set(view.hand_of(turn.player).cards))
    if turn.step is Step.DROP:
        return [DROPS[card] for card in cards]
    if turn.step is Step.FREE_DIG:
        return [move for card in cards if card in SHAPES for move in _digs(player, card)]
    if not turn.actions:
        return [END]
    moves: list[Move] = []
    for card in cards:
        if view.cards[card].cost <= player.energy:
            moves += _plays(view, turn, card)
    for tunnel in player.tunnels:
        if tunnel.room and not _room_refusal(view, turn, tunnel.at):
            rivals = _targets(view, turn, tunnel.room)
            moves += [Move(Action.USE, cell=tunnel.at, rival=rival) for rival in rivals]
    return [*moves, *(DISCARDS[card] for card in cards), END]


def _digs(player: Player, card: Card) -> list[Move]:
    return [
        Move(Action.DIG, card, cell, shape)
        for cell, joins in sorted(player.ends.items())
        for shape in joining_shapes(card, joins)
    ]


def _plays(view: View, turn: Turn, card: Card) -> list[Move]:
    player = view.players[turn.player]
    if card in SHAPES:
        return _digs(player, card)
    if card in ROOMS:
        return [Move(Action.BUILD, card, tunnel.at) for tunnel in player.tunnels if not tunnel.room]
    if _effect_refusal(view, turn, card):
        return []
    return [Move(Action.PLAY, card, rival=rival) for rival in _targets(view, turn, card)]


def _targets(view: View, turn: Turn, card: Card) -> Sequence[int | None]:
    face = view.cards[card]
    return sorted(victims(view.players, turn.player, face)) if face.needs_a_rival else [None]


def victims(players: Sequence[Player], seat: int, face: Face) -> list[int]:
    """The rivals whom that seat's card can hit, starting with the next to play."""
    rivals = [(seat + later) % len(players) for later in range(1, len(players))]
    return [rival for rival in rivals if players[rival].energy >= face.fine]


def refusal(view: View, move: Move) -> Refusal | None:
    """Why a well-formed move cannot be made, or None if it can."""
    if (turn := view.turn) is None:
        return no.GameIsOver()
    if reason := _step_refusal(turn, move.action):
        return reason
    if move.pile:
        return None if view.piles.get(move.pile) else no.EmptyPile(move.pile)
    if move.action in (Action.TAKE, Action.KEEP):
        return None if move in legal_moves(view) else no.NotOnOffer()
    if move.card is None:
        return _use_refusal(view, turn, move) if move.cell else None
    if move.card not in view.hand_of(turn.player).cards:
        return no.NotInHand(move.card)
    if move.action in (Action.DISCARD, Action.DROP):
        return None
    if reason := _price_refusal(view, turn, move.card):
        return reason
    if move.cell is None:
        return _effect_refusal(view, turn, move.card) or _rival_refusal(view, turn, move.card, move.rival)
    if move.sides:
        return _dig_refusal(view, turn, move.cell, move.sides)
    if (tunnel := view.players[turn.player].tunnel_at(move.cell)) is None:
        return no.NotOwnTunnel()
    return no.HasRoom() if tunnel.room else None


def card_refusal(view: View, card: Card) -> Refusal | None:
    """Why a card in the active player's hand cannot be dug, built or played anywhere, or None if it can."""
    if (turn := view.turn) is None:
        return no.GameIsOver()
    player = view.players[turn.player]
    action = Action.DIG if card in SHAPES else Action.BUILD if card in ROOMS else Action.PLAY
    if reason := _step_refusal(turn, action) or _price_refusal(view, turn, card):
        return reason
    if action is Action.DIG:
        return no.NowhereToDig() if player.walled_in else None
    if action is Action.BUILD:
        return no.NoEmptyTunnel() if all(tunnel.room for tunnel in player.tunnels) else None
    return _effect_refusal(view, turn, card)


def room_refusal(view: View, cell: Cell) -> Refusal | None:
    """Why the active player cannot use a room on that cell, whatever the rival, or None if they can."""
    if (turn := view.turn) is None:
        return no.GameIsOver()
    return _step_refusal(turn, Action.USE) or _room_refusal(view, turn, cell)


def _step_refusal(turn: Turn, action: Action) -> Refusal | None:
    if forced := _FORCED.get(turn.step):
        return None if action in forced[0] else forced[1]
    if action in _ONLY_WHEN_FORCED:
        return _ONLY_WHEN_FORCED[action]
    return None if turn.actions or action is Action.END else no.NoActionsLeft()


def _price_refusal(view: View, turn: Turn, card: Card) -> Refusal | None:
    cost, energy = view.cards[card].cost, view.players[turn.player].energy
    return no.NotEnoughEnergy(cost, energy) if cost > energy and turn.step is not Step.FREE_DIG else None


def _dig_refusal(view: View, turn: Turn, cell: Cell, sides: str) -> Refusal | None:
    if any(side in sides for side in view.players[turn.player].ends.get(cell, "")):
        return None
    if cell not in view.board.diggable:
        return no.CannotBeDug()
    return no.AlreadyDug() if cell in dug_cells(view.players) else no.NotJoined()


def _use_refusal(view: View, turn: Turn, move: Move) -> Refusal | None:
    tunnel = view.players[turn.player].tunnel_at(move.cell)
    if reason := _room_refusal(view, turn, move.cell):
        return reason
    assert tunnel
    assert tunnel.room
    return _rival_refusal(view, turn, tunnel.room, move.rival)


def _room_refusal(view: View, turn: Turn, cell: Cell | None) -> Refusal | None:
    if (tunnel := view.players[turn.player].tunnel_at(cell)) is None:
        return no.NotOwnTunnel()
    if tunnel.room is None:
        return no.NoRoom()
    return no.AlreadyUsed() if tunnel.used else _effect_refusal(view, turn, tunnel.room)


def _effect_refusal(view: View, turn: Turn, card: Card) -> Refusal | None:
    face = view.cards[card]
    if face.fine and not victims(view.players, turn.player, face):
        return no.RivalTooPoor(face.fine)
    if face.effect is not Effect.DIG:
        return None
    if view.players[turn.player].walled_in:
        return no.NowhereToDig()
    return None if any(held in SHAPES for held in view.hand_of(turn.player).cards) else no.NoTunnelInHand()


def _rival_refusal(view: View, turn: Turn, card: Card, rival: int | None) -> Refusal | None:
    targets = _targets(view, turn, card)
    if rival in targets:
        return None
    if None in targets:
        return no.TakesNoRival()
    is_rival = rival != turn.player and rival in range(len(view.players))
    return no.RivalTooPoor(view.cards[card].fine) if is_rival else no.NeedsRival()
