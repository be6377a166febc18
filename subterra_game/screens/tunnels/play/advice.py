"""What the note over the piles says, and why a cell takes no move."""

from collections.abc import Sequence

from subterra_game.engine import theme
from subterra_game.engine.graphics.icons import Icon
from subterra_game.engine.text.words import labelled, later, listing, tr, tr_count
from subterra_game.files.setup import Seat
from subterra_game.rules.contract import Refusal
from subterra_game.rules.grid import Cell
from subterra_game.rules.tunnels.cards import ROOMS, SHAPES, Card, Pile
from subterra_game.rules.tunnels.events import EnergyGained
from subterra_game.rules.tunnels.legality import card_refusal, refusal, room_refusal
from subterra_game.rules.tunnels.moves import Action, Move
from subterra_game.rules.tunnels.network import unreached
from subterra_game.rules.tunnels.refusals import NoTunnelInHand
from subterra_game.rules.tunnels.scoring import room_points
from subterra_game.rules.tunnels.setup import HAND_LIMIT
from subterra_game.rules.tunnels.state import Score, Step, View
from subterra_game.screens.play.panels.advice import Advice
from subterra_game.screens.seats.names import seat_colour, seat_name
from subterra_game.screens.tunnels.names import (
    PILE_ICONS,
    card_in_full,
    card_name,
    card_text,
    card_title,
    effect_text,
    landmark_name,
    prize_text,
    signed,
)
from subterra_game.screens.tunnels.panels.piles import rooms_run_low
from subterra_game.screens.tunnels.play.selection import Selection
from subterra_game.screens.tunnels.play.wording import card_of, move_name, word_refusal

_NO_BREAK = "\u00a0"


def what_to_do(selection: Selection) -> Advice:
    turn = selection.view.turn
    assert turn
    if turn.step is Step.DRAFT:
        how = (
            tr("Peek at them, then choose one.")
            if selection.concealed
            else tr("Choose one of the goals on offer.")
        )
        return Advice(Icon.FLAG, tr("Keep a goal"), how)
    if turn.step is Step.DRAW:
        title = tr_count("Draw {count} card", "Draw {count} cards", turn.draws)
        if warning := _running_out(selection.view):
            return Advice(Icon.WARNING, title, warning, theme.HEALTH)
        return Advice(
            Icon.TILES,
            title,
            tr("From a pile or the market.") if selection.view.market else tr("Choose the pile."),
        )
    if turn.step is Step.DROP:
        return Advice(Icon.TILES, tr("Too many cards"), tr("Discard down to {limit}.", limit=HAND_LIMIT))
    if turn.step is Step.FREE_DIG:
        return Advice(Icon.DIG, tr("A free tunnel"), tr("Pick a tunnel card."))
    if selection.using:
        return Advice(Icon.EXERT, tr("Use a room"), tr("Choose one of the marked rooms."))
    if not turn.actions or len(selection.moves) == 1:
        return Advice(Icon.END_TURN, tr("Your turn is done"), tr("Press End turn."))
    title = tr_count("{count} action left", "{count} actions left", turn.actions)
    if selection.ending:
        return Advice(Icon.WARNING, tr("End your turn?"), title)
    if selection.needs_a_room:
        held = selection.view.players[turn.player].backs
        text = tr("Use a marked room, or discard.") if held else tr("Use a room, or end the turn.")
        return Advice(Icon.AP, title, text)
    if selection.concealed:
        return Advice(Icon.AP, title, tr("Pick a card. All will see it."))
    if all(move.action in (Action.DISCARD, Action.END) for move in selection.moves):
        return Advice(Icon.AP, title, tr("Nothing to play. Discard a card for 1 energy."))
    marked = any(move.card for move in selection.options)
    return Advice(Icon.AP, title, tr("Pick a card, or a marked place.") if marked else tr("Pick a card."))


def _running_out(view: View) -> str:
    if rooms_run_low(view):
        return tr_count("Only {count} room is left.", "Only {count} rooms are left.", view.piles[Pile.ROOMS])
    left = sum(view.piles.values())
    if view.last_round is None and left <= 2 * len(view.players):
        return tr_count(
            "The end is near: {count} card is left.", "The end is near: {count} cards are left.", left
        )
    return ""


def about_card(selection: Selection, card: Card) -> Advice:
    view = selection.view
    reason = card_refusal(view, card) if selection.step in (Step.ACT, Step.FREE_DIG) else None
    text = card_text(card, view.cards)
    if reason:
        return Advice(Icon.WARNING, card_name(card), f"{word_refusal(reason)}\n{text}", theme.HEALTH)
    title = card_title(card, view.cards, free=selection.step is Step.FREE_DIG)
    return Advice(PILE_ICONS[card.kind], title, text)


def about_rivals(selection: Selection) -> Advice:
    card = card_of(selection.view, next(iter(selection.rivals.values())))
    assert card
    return Advice(Icon.PIN, tr("Choose a rival."), effect_text(card, selection.view.cards))


def about_draw(view: View, move: Move) -> Advice:
    if move.card:
        text = card_in_full(move.card, view.cards)
        return Advice(PILE_ICONS[move.card.kind], move_name(view, move), text)
    return Advice(Icon.TILES, move_name(view, move))


def about_move(selection: Selection, move: Move) -> Advice:
    """What it does to the score, part by part."""
    view, (change, events, ends_game, _) = selection.view, selection.forecast(move)
    title = _scoring(move_name(view, move), change.total)
    card = card_of(view, move)
    has_effect = move.action in (Action.USE, Action.PLAY)
    lines = [
        effect_text(card, view.cards)
        if card and has_effect
        else _reasons(change._replace(hand=max(0, change.hand)))
    ]
    if change.hand < 0:
        lines.append(tr("A card in hand costs 1 point."))
    gains = [
        it for it in events if isinstance(it, EnergyGained) and view.turn and it.player == view.turn.player
    ]
    if any(it.amount < it.offered for it in gains):
        lines.append(tr("You would get only {count} energy.", count=sum(it.amount for it in gains)))
    if ends_game:
        lines.append(tr("It ends the game."))
    icon = PILE_ICONS[move.card.kind] if move.card else Icon.EXERT
    return Advice(icon, title, "\n".join(filter(None, lines)), theme.GOOD if change.total > 0 else theme.LAMP)


def _scoring(name: str, points: int) -> str:
    return _NO_BREAK.join(tr("{move}. Score {change}", move=name, change=signed(points)).rsplit(" ", 1))


def _reasons(change: Score) -> str:
    tunnels = later("{change} tunnel filled") if change.empty_tunnels > 0 else later("{change} empty tunnel")
    wordings = (
        later("{change} room"),
        later("{change} goal met"),
        later("{change} energy"),
        tunnels,
        later("{change} smaller hand"),
    )
    reasons = (tr(words, change=signed(by)) for words, by in zip(wordings, change, strict=True) if by)
    return listing(reason.replace(" ", _NO_BREAK) for reason in reasons)


def about_cell(view: View, cell: Cell, seats: Sequence[Seat]) -> Advice | None:
    board = view.board
    for seat, player in enumerate(view.players):
        name, colour = seat_name(seats, seat), seat_colour(seat)
        if cell == player.shaft:
            title = labelled(name, tr("Shaft"))
            return Advice(Icon.START, title, tr("Tunnels start here, on any side."), colour)
        if tunnel := player.tunnel_at(cell):
            title = labelled(name, card_name(tunnel.room or tunnel.card))
            if not tunnel.room:
                return Advice(Icon.DIG, title, tr("A tunnel without a room costs 1 point."), colour)
            title = _scoring(title, room_points(view, seat, tunnel))
            text = tr("That room has been used.") if tunnel.used else card_text(tunnel.room, view.cards)
            return Advice(Icon.ROOM, title, text, colour)
    if landmark := next((name for name, place in board.landmarks if place == cell), None):
        prize = prize_text(view.cards) if landmark in unreached(view.players) else ""
        text = f"{tr('A landmark. Reach it with a tunnel that opens onto it.')} {prize}"
        return Advice(Icon.FLAG, landmark_name(landmark), text.strip())
    if cell in board.crystals:
        text = tr("Dig here to gain {count} energy.", count=view.cards.crystal_energy)
        return Advice(Icon.EXERT, tr("Crystal"), text, theme.FLOOD)
    return (
        None
        if cell in board.diggable
        else Advice(Icon.CLOSE, tr("Boulder"), tr("That cannot be dug."), theme.QUIET)
    )


def why_not_here(selection: Selection, cell: Cell) -> str:
    """For a cell with no option. With nothing picked, no words unless it is the player's own."""
    view = selection.view
    assert view.turn
    player = view.players[view.turn.player]
    tunnel = player.tunnel_at(cell)
    if selection.card:
        reason = _card_refusal_at(selection, selection.card, cell)
    elif selection.using or (tunnel and tunnel.room):
        reason = room_refusal(view, cell)
    elif not tunnel and cell not in player.ends:
        return ""
    elif selection.concealed:
        advice = what_to_do(selection)
        return labelled(advice.title, advice.text)
    elif held := [it for it in view.hand_of(view.turn.player).cards if it in (ROOMS if tunnel else SHAPES)]:
        reason = card_refusal(view, min(held, key=lambda it: view.cards[it].cost))
    else:
        reason = room_refusal(view, cell) if tunnel else NoTunnelInHand()
    return word_refusal(reason) if reason else ""


def _card_refusal_at(selection: Selection, card: Card, cell: Cell) -> Refusal | None:
    if not selection.targets:
        return card_refusal(selection.view, card)
    move = Move(Action.DIG, card, cell, SHAPES[card][0]) if card in SHAPES else Move(Action.BUILD, card, cell)
    return refusal(selection.view, move)
