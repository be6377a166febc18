"""The board as a phone's map, and every legal move as an offer."""

from collections.abc import Iterator
from dataclasses import replace

from subterra_game.engine import theme
from subterra_game.engine.graphics.icons import Icon
from subterra_game.engine.text.words import tr, tr_count
from subterra_game.phones.game import Sight
from subterra_game.phones.sheet import Layer, Offer, Spot
from subterra_game.rules.grid import Cell
from subterra_game.rules.tunnels.cards import RouteGoal
from subterra_game.rules.tunnels.foresight import stand_in
from subterra_game.rules.tunnels.game import play
from subterra_game.rules.tunnels.moves import END, Action, Move
from subterra_game.rules.tunnels.scoring import offered
from subterra_game.rules.tunnels.state import View
from subterra_game.screens.phones.describing import openings
from subterra_game.screens.seats.names import seat_colour, seat_name
from subterra_game.screens.tunnels.board import Layers, cell_layers, network_of, tunnel_layers
from subterra_game.screens.tunnels.names import PILE_ICONS, card_in_full, goal_text
from subterra_game.screens.tunnels.play.advice import about_cell, about_move
from subterra_game.screens.tunnels.play.selection import Selection
from subterra_game.screens.tunnels.play.wording import move_name


def art(name: str) -> str:
    return f"tunnels/art/{name}.webp"


def _layers(layers: Layers) -> list[Layer]:
    return [Layer(art(name), tint) for name, tint in layers]


def _where(cell: Cell, sides: str = "") -> str:
    place = tr("Column {column}, row {row}.", column=cell[0] + 1, row=cell[1] + 1)
    return f"{place} {openings(sides)}" if sides else place


def spots(sight: Sight, view: View) -> Iterator[Spot]:
    goals = view.hand_of(sight.seat).goals if sight.seat is not None else ()
    wanted = {goal.landmark for goal in goals if isinstance(goal, RouteGoal)}
    flagged = {cell for landmark, cell in view.board.landmarks if landmark in wanted}
    owners = {cell: seat for seat, player in enumerate(view.players) for cell in network_of(player)}
    sides = {tunnel.at: tunnel.open for player in view.players for tunnel in player.tunnels}
    for cell, layers in cell_layers(view.board, view.players).items():
        about = about_cell(view, cell, sight.seats)
        title, text = (about.title, about.text) if about else (tr("Earth"), "")
        spot = Spot(cell, title, text, _where(cell, sides.get(cell, "")), _layers(layers))
        if cell in flagged:
            spot = replace(spot, text=f"{tr('One of your goals.')} {text}", icon=Icon.FLAG, colour=theme.GOOD)
        elif cell in owners and owners[cell] == sight.seat:
            spot = replace(spot, icon=Icon.PERSON, colour=seat_colour(owners[cell]))
        yield spot


def offers(sight: Sight, selection: Selection) -> Iterator[Offer]:
    """A cell's offers come best first, as on the big screen."""
    moves = [move for cell in selection.targets for move in selection.at(cell)]
    for move in [*moves, *(move for move in sight.moves if not move.cell)]:
        offer = _offer(sight, selection, move)
        yield offer
        if offer.choice and (move.cell or (move == END and len(sight.moves) == 1)):
            yield replace(offer, choice="")


def _offer(sight: Sight, selection: Selection, move: Move) -> Offer:
    view, name = selection.view, move_name(selection.view, move)
    if move.pile:
        return Offer([str(move)], name, name, PILE_ICONS[move.pile])
    if move.card and move.action is Action.TAKE:
        text = card_in_full(move.card, view.cards)
        return Offer([str(move)], name, name, PILE_ICONS[move.card.kind], text, choice=str(move))
    if view.turn and move.goal:
        standing = next(it for it in offered(view, view.turn.player) if str(it.goal) == move.goal)
        worth = tr_count("{count} point", "{count} points", standing.points)
        return Offer(
            [str(move)], name, name, Icon.FLAG, f"{worth}. {goal_text(standing.goal)}", choice=str(move)
        )
    if move == END:
        return Offer(
            [str(move)], name, name, Icon.END_TURN, tr("Ending it cannot be undone."), choice=move.action
        )
    about = about_move(selection, move)
    rival = "" if move.rival is None else seat_name(sight.seats, move.rival)
    verbs = {
        Action.DIG: tr("Dig"),
        Action.BUILD: tr("Build"),
        Action.DISCARD: tr("Discard"),
        Action.DROP: tr("Discard"),
    }
    return Offer(
        [str(move)],
        about.title,
        tr("Against {name}", name=rival) if rival else verbs.get(move.action, name),
        about.icon,
        about.text,
        tr("It ends the game.") if selection.forecast(move).ends_game else "",
        " ".join(filter(None, [_where(move.cell, move.sides) if move.cell else "", rival])),
        choice=move.card or move.action,
        cell=move.cell,
        preview=_preview(view, move),
    )


def _preview(view: View, move: Move) -> list[Layer]:
    if not (move.card and move.cell and view.turn):
        return []
    seat, players = view.turn.player, play(stand_in(view), move)[0].view.players
    tunnel = players[seat].tunnel_at(move.cell)
    return _layers(tunnel_layers(view.board, players, seat, tunnel)) if tunnel else []
