"""What each legal move does."""

from subterra_game.rules.grid import Cell
from subterra_game.rules.tunnels import draft, network, turns
from subterra_game.rules.tunnels import events as happened
from subterra_game.rules.tunnels.cards import HITS_RIVALS, Card, Effect, Face
from subterra_game.rules.tunnels.legality import victims
from subterra_game.rules.tunnels.moves import Action, Move
from subterra_game.rules.tunnels.resolution import Resolution
from subterra_game.rules.tunnels.scoring import goal_met, goal_points
from subterra_game.rules.tunnels.state import Player, Step, Tunnel


def carry_out(game: Resolution, move: Move) -> None:
    action, card, cell, sides, rival, pile, goal = move
    if pile:
        turns.draw(game, pile)
    elif goal:
        draft.keep(game, goal)
    elif card and cell and sides:
        _dig(game, Tunnel(cell, card, sides))
    elif card and cell:
        _build(game, card, cell)
    elif cell:
        _use(game, cell, rival)
    elif not card:
        turns.end_turn(game)
    elif action is Action.PLAY:
        _play_special(game, card, rival)
    elif action is Action.TAKE:
        turns.take(game, card)
    elif action is Action.DISCARD:
        _discard(game, card)
    else:
        turns.drop(game, card)


def _dig(game: Resolution, tunnel: Tunnel) -> None:
    if game.step is Step.FREE_DIG:
        game.step = Step.ACT
    else:
        game.actions -= 1
        game.pay_for(tunnel.card)
    game.give_up(game.active, tunnel.card)
    before, seat = game.player, game.active
    joins = "".join([side for side in before.ends[tunnel.at] if side in tunnel.open])
    crystal = tunnel.at in game.board.crystals
    game.events.append(happened.TunnelDug(seat, tunnel, joins, crystal))
    prizes = _extend_network(game, tunnel)
    if crystal:
        game.gain(game.active, game.cards.crystal_energy)
    if energy := prizes * game.cards.prize_energy:
        game.gain(game.active, energy)
    _note_goals(game, before)
    if len(game.player.tunnels) == game.house.last_tunnel:
        turns.end_at_once(game)
    elif draws := prizes * game.cards.prize_cards:
        turns.owe_draws(game, draws)


def _extend_network(game: Resolution, tunnel: Tunnel) -> int:
    """Returns how many landmarks the tunnel is the first to reach."""
    free = game.board.diggable - network.dug_cells(game.players)
    faced = network.landmarks_faced(game.board, tunnel.at, tunnel.open)
    won = network.unreached(game.players).intersection(faced)
    for seat, player in enumerate(game.players):
        if seat == game.active:
            game.events += [
                happened.LandmarkReached(seat, new, new in won) for new in faced if new not in player.reached
            ]
            game.players[seat] = player._replace(
                tunnels=(*player.tunnels, tunnel),
                ends=network.ends_after(player.ends, tunnel.at, tunnel.open, free),
                reached=player.reached.union(faced),
            )
        elif tunnel.at in player.ends:
            game.players[seat] = player._replace(ends=network.ends_after(player.ends, tunnel.at, "", free))
        after = game.players[seat]
        if player.ends and not after.ends and len(after.tunnels) < game.house.last_tunnel:
            game.events.append(happened.WalledIn(seat))
    return len(won)


def _build(game: Resolution, room: Card, cell: Cell) -> None:
    before = game.player
    game.actions -= 1
    game.pay_for(room)
    game.give_up(game.active, room)
    _furnish(game, cell, room, used=False)
    game.events.append(happened.RoomBuilt(game.active, cell, room))
    _note_goals(game, before)


def _use(game: Resolution, cell: Cell, rival: int | None) -> None:
    room = next(tunnel.room for tunnel in game.player.tunnels if tunnel.at == cell and tunnel.room)
    game.actions -= 1
    _furnish(game, cell, room, used=True)
    game.events.append(happened.RoomUsed(game.active, cell, room, rival))
    _apply_effect(game, room, rival)


def _furnish(game: Resolution, cell: Cell, room: Card, *, used: bool) -> None:
    tunnels = [
        Tunnel(cell, old.card, old.open, room, used) if old.at == cell else old for old in game.player.tunnels
    ]
    game.players[game.active] = game.player._replace(tunnels=tuple(tunnels))


def _play_special(game: Resolution, card: Card, rival: int | None) -> None:
    game.actions -= 1
    game.pay_for(card)
    game.discard(game.active, card)
    game.events.append(happened.SpecialPlayed(game.active, card, rival))
    _apply_effect(game, card, rival)


def _discard(game: Resolution, card: Card) -> None:
    game.actions -= 1
    game.discard(game.active, card)
    game.events.append(happened.CardDiscarded(game.active, card, for_energy=True))
    game.gain(game.active, 1)


def _apply_effect(game: Resolution, card: Card, rival: int | None) -> None:
    face = game.cards[card]
    if face.effect is Effect.GAIN:
        game.gain(game.active, face.amount)
    elif face.effect is Effect.DIG:
        game.step = Step.FREE_DIG
    elif face.effect in HITS_RIVALS:
        for victim in victims(game.players, game.active, face) if rival is None else [rival]:
            if face.effect is Effect.TAKE:
                game.gain(game.active, face.amount, victim)
            else:
                _sabotage(game, face, victim)
    if face.cards_drawn:
        turns.owe_draws(game, face.cards_drawn)


def _sabotage(game: Resolution, face: Face, victim: int) -> None:
    for _ in range(min(face.amount, len(game.hands[victim].cards))):
        held = game.hands[victim].cards
        lost = held[game.pick(len(held))]
        game.discard(victim, lost)
        game.events.append(happened.CardSabotaged(victim, lost, by=game.active))
    game.pay(victim, face.fine)


def _note_goals(game: Resolution, before: Player) -> None:
    for goal in game.hands[game.active].goals:
        if goal_met(game.player, goal) and not goal_met(before, goal):
            game.events.append(happened.GoalMet(game.active, goal, goal_points(game.board, before, goal)))
