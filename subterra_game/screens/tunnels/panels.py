"""The panels beside the board: the players, the piles and the goals. Playing and watching share them."""

from collections.abc import Callable, Collection, Sequence
from functools import partial

from subterra_game.engine import theme
from subterra_game.engine.graphics.box import Box
from subterra_game.engine.graphics.icons import Icon
from subterra_game.engine.graphics.ui import Align, Ui
from subterra_game.engine.input.focus import Control
from subterra_game.engine.text.styles import HEADING, LABEL, SMALL, STRONG
from subterra_game.engine.text.words import number, tr
from subterra_game.engine.theme import Colour
from subterra_game.engine.widgets import GAP
from subterra_game.files.setup import Seat
from subterra_game.rules.contract import Event
from subterra_game.rules.tunnels.cards import Pile
from subterra_game.rules.tunnels.events import CardDrawn, EnergyGained
from subterra_game.rules.tunnels.scoring import progress, score
from subterra_game.rules.tunnels.setup import ACTIONS, LAST_TUNNEL
from subterra_game.rules.tunnels.state import Progress, View
from subterra_game.screens.pictures import CARD_SHAPE
from subterra_game.screens.play.panels.bar import pips
from subterra_game.screens.play.panels.log import draw_latest
from subterra_game.screens.seats.names import seat_colour, seat_name
from subterra_game.screens.tunnels.animation.board_sprites import DISCARDS, ENERGY, SEAT, SUPPLY, BoardSprites
from subterra_game.screens.tunnels.art import emblem, picture
from subterra_game.screens.tunnels.board import goal_picture
from subterra_game.screens.tunnels.cards import card_picture
from subterra_game.screens.tunnels.diggers import DiggerPose, digger_frame
from subterra_game.screens.tunnels.log import newest_first
from subterra_game.screens.tunnels.names import figure, goal_name, goal_standing, goal_text

_GAP = 8


def seat_key(seat: int) -> str:
    return f"seat {seat}"


def pile_key(pile: Pile) -> str:
    return f"pile {pile}"


def draw_banner(ui: Ui, box: Box, view: View, seats: Sequence[Seat]) -> None:
    """Whose turn it is, on a slab of that seat's colour, with the actions left."""
    if not view.turn:
        return
    seat = view.turn.player
    ui.panel(box, seat_colour(seat), None, radius=box.height / 2)
    sign, rest = box.inset(7).cut_start(box.height - 14, GAP)
    ui.image(emblem(seat, ui.px(sign.height)), sign)
    actions, rest = rest.cut_end(ACTIONS * 40 + 14, 6)
    pips(ui, actions, view.turn.actions, 40, theme.INK, of=ACTIONS)
    ui.text(seat_name(seats, seat), rest, HEADING, theme.INK, may_cut=True)


def draw_players(
    ui: Ui,
    box: Box,
    stage: BoardSprites,
    view: View,
    seats: Sequence[Seat],
    press: Callable[[int], object] | None = None,
    rivals: Collection[int] = (),
) -> Box:
    """`rivals` are marked as the ones to choose from. Returns the room that is left beneath."""
    count = len(seats)
    height, share = ui.line(STRONG) + 2 * ui.line(LABEL) + 24, (box.height + _GAP) / count - _GAP
    if count * (share - height) < 2 * ui.line(SMALL):
        height = share  # What would be left is too little for the log.
    for seat, place in enumerate(box.stack(count, height, _GAP)):
        lit = bool(press) and ui.add(
            Control(seat_key(seat), ui.pixels(place), press and partial(press, seat))
        )
        colour, active = seat_colour(seat), bool(view.turn and view.turn.player == seat)
        edge = theme.TEXT if lit else theme.HEALTH if seat in rivals else colour if active else theme.RAISED
        fill = theme.mix(theme.PANEL, colour, 0.16 * active)
        ui.panel(place, fill, edge, border=2 if edge is theme.RAISED else 4)
        _player(ui, place.inset(14, 8), stage, view, seat, seat_name(seats, seat))
        if seat in rivals:
            ui.icon(Icon.PIN, Box(place.x + 52, place.y + 8, 38, 38), theme.HEALTH)
    return box.cut_top(count * (height + _GAP))[1]


def _player(ui: Ui, box: Box, stage: BoardSprites, view: View, seat: int, name: str) -> None:
    player = view.players[seat]
    face, rest = box.cut_start(76, 10)
    ui.image(digger_frame(seat, DiggerPose.IDLE, 0, ui.px(84)), face.moved(2, -8))
    ui.image(emblem(seat, ui.px(32)), Box(face.x - 6, face.bottom - 32, 32, 32))
    head, rest = rest.cut_top(rest.height * 0.37)
    energy, holdings = rest.rows(2)
    head = draw_points(
        ui, head, score(view, seat).total, theme.LAMP, secret=not (view.hands[seat] or view.outcome)
    )
    ui.text(name, head, STRONG, seat_colour(seat), may_cut=True)

    count, tokens = energy.cut_end(44, 4)
    ui.text(number(player.energy), count, LABEL, theme.FLOOD, Align.END)
    most = view.cards.most_energy
    for index, slot in enumerate(tokens.cut_start(min(tokens.width, 32 * most))[0].columns(most)):
        if index < player.energy:
            ui.image(picture("energy", ui.px(29)), slot)
        else:
            ui.panel(slot.centred(14, 14), theme.VOID, theme.EDGE, radius=7)
        if index == min(player.energy, most - 1):
            stage.places[ENERGY, seat] = ui.pixels(slot)

    dug = tr("{count}/{most}", count=len(player.tunnels), most=LAST_TUNNEL)
    words, hand = holdings.cut_end(ui.text_width(dug, LABEL), 6)
    sign, hand = hand.cut_end(24, GAP)
    ink = theme.HEALTH if len(player.tunnels) >= LAST_TUNNEL - 2 else theme.QUIET
    ui.text(dug, words, LABEL, ink, Align.END)
    ui.icon(Icon.DIG, sign, ink)
    backs = player.backs
    for pile, slot in zip(
        backs, hand.cut_start(min(hand.width, 25 * len(backs)))[0].columns(len(backs)), strict=True
    ):
        ui.image(card_picture(pile, view.cards, ui.px(30)), slot)
    stage.places[SEAT, seat] = ui.pixels(hand.cut_start(60)[0].centred(44, 60))


def draw_points(ui: Ui, row: Box, points: int, colour: Colour, secret: bool = False) -> Box:
    """At the end of a row, with a question mark if secret goals may add to them. Returns the rest."""
    star, rest = row.cut_end(32, 4)
    if secret:
        more, rest = rest.cut_end(ui.text_width(tr("+?"), SMALL), 2)
        ui.text(tr("+?"), more, SMALL, theme.QUIET, Align.END)
    words, rest = rest.cut_end(ui.text_width(figure(points), STRONG), 6)
    ui.image(picture("star", ui.px(32)), star)
    ui.text(figure(points), words, STRONG, colour, Align.END)
    return rest


def draw_piles(
    ui: Ui, box: Box, stage: BoardSprites, draw: Callable[[Pile], object] | None = None, due: bool = False
) -> None:
    """The round, the supply, the piles and the discards. `due` marks the piles as the thing to press."""
    view = stage.view
    ui.panel(box, edge=theme.LAMP if due else theme.RAISED, border=4 if due else 2)
    head, row = box.inset(14, 10).cut_top(min(ui.line(STRONG), 46), 6)
    count, head = head.cut_end(ui.text_width(number(view.supply), STRONG), 6)
    heap, head = head.cut_end(112, 6)
    ui.text(number(view.supply), count, STRONG, theme.FLOOD, Align.END)
    for index in range(view.supply):
        token = heap.cut_end(28)[0].moved(-9.3 * (index // 2), 6 - 12 * (index % 2))
        ui.image(picture("energy", ui.px(28)), token)
    stage.places[SUPPLY] = ui.pixels(heap.cut_end(40)[0])
    ui.add(Control(SUPPLY, ui.pixels(heap), tip=tr("The supply of energy."), focusable=False))
    last = view.round == view.last_round
    title = tr("Last round!") if last else tr("Round {number}", number=view.round)
    ui.text(title, head, STRONG, theme.HEALTH if view.last_round else theme.TEXT)

    *places, discards = row.columns(len(view.piles) + 1, _GAP)
    height = min(row.height, discards.width / CARD_SHAPE)
    for (pile, left), place in zip(view.piles.items(), places, strict=True):
        card = place.centred(height * CARD_SHAPE, height)
        stage.places[pile] = ui.pixels(card)
        if draw and ui.add(Control(pile_key(pile), ui.pixels(card), partial(draw, pile))):
            ui.panel(card.inset(-4), theme.TEXT, None, radius=10)
        ui.panel(card, theme.VOID, theme.RAISED, radius=8)
        if left:
            ui.image(card_picture(pile, view.cards, ui.px(height)), card)
        ui.text(number(left), card.inset(0, 5).cut_bottom(40)[0], STRONG, align=Align.MIDDLE)
    card = discards.centred(height * CARD_SHAPE, height)
    stage.places[DISCARDS] = ui.pixels(card)
    ui.add(Control(DISCARDS, ui.pixels(card), tip=tr("The discards."), focusable=False))
    ui.panel(card, theme.VOID, theme.RAISED, radius=8)
    if view.discards:
        ui.image(picture(f"card-{view.discards[-1]}", ui.px(height), (170, 170, 185)), card)
        ui.text(
            number(len(view.discards)), card.inset(0, 5).cut_bottom(40)[0], STRONG, theme.QUIET, Align.MIDDLE
        )


def draw_goals_and_log(
    ui: Ui,
    goals: Box,
    log: Box,
    view: View,
    viewer: int | None,
    seats: Sequence[Seat],
    events: Sequence[Event],
    then: Sequence[Progress] = (),
) -> None:
    """Where the log is short of room, it takes that of hidden goals: those who looked away can catch up."""
    if viewer is not None:
        draw_goals(ui, goals, progress(view, viewer), then)
    elif log.height > goals.height / 2 or not any(isinstance(event, CardDrawn) for event in events):
        draw_secret_goals(ui, goals, view.players[0].goal_count)
    else:
        log = goals
    draw_latest(ui, log, newest_first(list(filter(_is_news, events)), seats))


def _is_news(event: Event) -> bool:
    """Cards drawn and energy from the supply show on the players' panels. The whole log has them."""
    return not (isinstance(event, CardDrawn) or (isinstance(event, EnergyGained) and event.rival is None))


def draw_goals(ui: Ui, box: Box, now: Sequence[Progress], then: Sequence[Progress] = ()) -> None:
    """`then` is how they would stand after the move that is pointed at."""
    for index, place in enumerate(_goal_places(box, len(now))):
        shown = (then or now)[index]
        goal, lost = shown.goal, shown.missing is None
        colour = theme.GOOD if shown.met or (shown != now[index] and not lost) else theme.QUIET
        lit = ui.add(Control(f"goal {index}", ui.pixels(place), tip=goal_text(goal)))
        edge = (
            theme.TEXT
            if lit
            else theme.GOOD
            if colour is theme.GOOD
            else theme.mix(theme.PANEL, theme.LAMP, 0.4)
        )
        ui.panel(
            place, theme.mix(theme.PANEL, theme.GOOD, 0.14 * now[index].met), edge, border=4 if lit else 2
        )
        art, words = place.inset(8, 4).cut_start(min(place.height - 8, 88), 6)
        ui.image(goal_picture(goal, ui.px(art.width)), art)
        if now[index].met:
            ui.panel(tick := art.cut_end(32)[0].cut_bottom(32)[0], theme.GOOD, theme.INK, radius=16)
            ui.icon(Icon.CHECK, tick.inset(6), theme.INK)
        title, standing = (
            words.inset(4, 0).centred(words.width - 8, min(words.height, 2.1 * ui.line(LABEL))).rows(2)
        )
        standing = draw_points(ui, standing, shown.points, theme.DISABLED if lost else theme.LAMP)
        ui.text(goal_name(goal), title, STRONG, theme.DISABLED if lost else theme.TEXT)
        ui.text(goal_standing(shown), standing, SMALL, theme.HEALTH if lost else colour)


def draw_secret_goals(ui: Ui, box: Box, count: int) -> None:
    for place in _goal_places(box, count):
        ui.panel(place, theme.mix(theme.VOID, theme.PANEL, 0.6), theme.RAISED)
        sign, words = place.inset(28, 4).cut_start(40, 24)
        ui.icon(Icon.HIDE, sign, theme.DISABLED)
        ui.text(tr("Secret goal"), words, LABEL, theme.DISABLED)


def _goal_places(box: Box, count: int) -> list[Box]:
    return box.rows(max(count, 3), _GAP)[:count]
