"""Draws the play scene: the board with its marks, what hangs round it, and the hand."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from subterra_game.bots.choice import Choice
from subterra_game.bots.tunnels.purposes import DiggerPurpose
from subterra_game.engine import theme
from subterra_game.engine.graphics.icons import Icon
from subterra_game.engine.graphics.ui import Ui
from subterra_game.engine.input.focus import Control
from subterra_game.engine.text.words import tr
from subterra_game.files.setup import Seat
from subterra_game.rules.contract import Event
from subterra_game.rules.tunnels.cards import Card
from subterra_game.rules.tunnels.legality import card_refusal
from subterra_game.rules.tunnels.moves import DISCARDS, Move
from subterra_game.rules.tunnels.scoring import offered, progress
from subterra_game.rules.tunnels.state import Step
from subterra_game.screens.play.board_marks import Pointer, draw_pointers
from subterra_game.screens.play.panels.advice import Advice, Aside
from subterra_game.screens.play.panels.bar import History
from subterra_game.screens.play.panels.tools import Tool, draw_tools
from subterra_game.screens.play.table_scene import BOARD
from subterra_game.screens.seats.names import seat_name
from subterra_game.screens.tunnels.animation.stage import Stage
from subterra_game.screens.tunnels.layout import Layout
from subterra_game.screens.tunnels.log import newest_first
from subterra_game.screens.tunnels.panels.goals import draw_goals, draw_offer
from subterra_game.screens.tunnels.panels.news import draw_news
from subterra_game.screens.tunnels.panels.note import draw_note
from subterra_game.screens.tunnels.panels.piles import draw_piles, draw_table_edge
from subterra_game.screens.tunnels.panels.seats import draw_seats, seat_key
from subterra_game.screens.tunnels.play import advice, marks
from subterra_game.screens.tunnels.play.choices import draw_choices
from subterra_game.screens.tunnels.play.controls import Controls, card_key
from subterra_game.screens.tunnels.play.curtain import Curtain, draw_curtain
from subterra_game.screens.tunnels.play.peek import draw_peek
from subterra_game.screens.tunnels.play.selection import Selection
from subterra_game.screens.tunnels.play.wording import move_name, word_purpose


class FrameState(NamedTuple):
    """What the scene lets the screen show in this frame."""

    stage: Stage
    controls: Controls
    seats: Sequence[Seat]
    log: Sequence[Event]
    pointers: Sequence[Pointer]
    tools: Sequence[Tool]
    history: Callable[[], History]
    #: Whether the person to move sees the position and the hand.
    deciding: bool
    hides_the_hand: bool
    #: Whether the hand shows only while its owner holds a peek.
    peeks: bool
    curtain: Curtain | None
    hint: Choice[Move, DiggerPurpose] | None

    @property
    def selection(self) -> Selection:
        return self.controls.selection

    @property
    def shown_seat(self) -> int | None:
        """Whose secrets are on show."""
        return None if self.hides_the_hand or self.stage.face_down else self.stage.viewer

    @property
    def has_drawn(self) -> bool:
        """Whether the person to move is done with the piles, so that the note may cover them."""
        return self.deciding and self.selection.step not in (Step.DRAW, Step.DRAFT)

    @property
    def shows_the_bar(self) -> bool:
        """It stays up while a person's own move is shown, where it would otherwise blink."""
        turn = self.stage.view.turn
        return bool(
            turn and turn.player == self.stage.viewer and self.selection.moves and not self.hides_the_hand
        )


def draw_screen(ui: Ui, now: FrameState, layout: Layout) -> None:
    stage = now.stage
    if not now.curtain:
        ui.add(Control(BOARD, ui.pixels(layout.board), see_through=True))
    stage.draw_board(ui, ui.pixels(layout.board), partial(_underlay, ui, now))
    if now.deciding:
        marks.draw_tags(ui, stage.camera, now.selection)
    draw_pointers(ui, stage.camera, now.pointers)
    ui.raise_layer()
    _header(ui, now, layout)
    _tray(ui, now, layout)
    if not now.hides_the_hand:
        _hand(ui, now, layout)
    if now.curtain:
        draw_curtain(ui, layout.hand.inset(0, 14).moved(0, -4), now.curtain)
    if said := _advice(ui, now):
        aside = _aside(now)
        note = partial(draw_note, ui, layout, said, aside, may_cover=now.has_drawn)
        ui.remember("advice", (said, bool(aside), now.selection, now.has_drawn, layout), note)
    if not now.hides_the_hand:
        stage.draw_flights(ui)


def _shown_move(ui: Ui, now: FrameState) -> Move | None:
    """The move that is pointed at."""
    selection = now.selection
    if not now.deciding:
        return None
    if selection.card and ui.lit == "discard" and DISCARDS[selection.card] in selection.moves:
        return DISCARDS[selection.card]
    if rival := next((move for seat, move in selection.rivals.items() if ui.lit == seat_key(seat)), None):
        return rival
    # A room that hits a rival is explained before it is chosen, by its use against any of them.
    browsing = not (selection.card or selection.pinned)
    return selection.move or (next(iter(selection.rivals.values()), None) if browsing else None)


def _underlay(ui: Ui, now: FrameState) -> None:
    stage, selection, camera = now.stage, now.selection, now.stage.camera
    if now.shown_seat is not None:
        marks.draw_goal_flags(ui, camera, stage.view, now.shown_seat)
    if not now.deciding:
        return
    marks.draw_targets(ui, camera, selection)
    if selection.move and selection.move.cell:
        # A room is faint until it is picked, or a mouse left on a new tunnel would seem to have built it.
        opacity = 0.9 if selection.begun or selection.move.sides else 0.55
        marks.draw_preview(ui, camera, selection.view, selection.move, theme.TEXT, opacity)
    hinted = None if selection.concealed else selection.suggested
    if hinted and hinted.cell != selection.cell:
        marks.draw_preview(ui, camera, selection.view, hinted, theme.GOOD, 0.7)
    if ui.lit == BOARD or (selection.cell and ui.devices.in_use.points):
        marks.draw_arch(ui, camera, selection.cell or now.controls.moved(None, (0, 0)), theme.TEXT)


def _header(ui: Ui, now: FrameState, layout: Layout) -> None:
    stage, selection = now.stage, now.selection
    rivals = tuple(selection.rivals) if now.deciding and (selection.card or selection.pinned) else ()

    def paint() -> None:
        room, view = draw_tools(ui, layout.header, now.tools), stage.view.showing_only([now.shown_seat])
        if ui.upright:
            room = ui.screen.inset(8, 0)._replace(y=room.bottom + 12, height=room.height)
        draw_seats(ui, room, stage, view, now.seats, now.controls.pick_seat, rivals)

    ui.remember("seats", (stage.view, now.shown_seat, now.seats, rivals, stage.struck, layout), paint)


def _tray(ui: Ui, now: FrameState, layout: Layout) -> None:
    stage, selection, controls, seat = now.stage, now.selection, now.controls, now.shown_seat
    step, move = selection.step if now.deciding else None, _shown_move(ui, now)
    urged = ([selection.suggested] if selection.suggested else selection.moves) if step is Step.DRAW else ()
    flap = now.peeks and now.shows_the_bar

    def paint() -> None:
        draw_table_edge(ui, layout.bar)
        if step is Step.DRAFT and stage.viewer is not None:
            offer = offered(stage.view, stage.viewer)
            draw_offer(ui, layout.piles, offer, controls.requests.attempt, stage.face_down)
        else:
            draw_piles(ui, layout, stage, None if now.has_drawn else controls.draw, urged)
        if seat is not None:
            then = selection.progress_after(move) if move and move.card and move.cell else ()
            draw_goals(ui, layout.goals, progress(stage.view, seat), then)
        elif not flap:
            draw_news(ui, layout.side, now.log, now.seats)
        if flap and stage.viewer is not None:
            draw_peek(ui, layout.goals, stage.viewer, seat_name(now.seats, stage.viewer), stage.face_down)

    ui.remember(
        "tray",
        (stage.view, stage.viewer, now.seats, len(now.log), step, urged, move, seat, flap, layout),
        paint,
    )
    if now.shows_the_bar:
        picked = selection.card, selection.using, selection.ending, selection.pinned, selection.cell
        decision = selection, picked, selection.suggested, selection.concealed, layout
        ui.remember("bar", decision, lambda: draw_choices(ui, layout.bar, controls, now.history()))


def _hand(ui: Ui, now: FrameState, layout: Layout) -> None:
    stage, selection, fan = now.stage, now.selection, now.stage.fan
    if stage.viewer is not None:
        for index, place in enumerate(fan.targets(layout.hand)):
            rect = ui.pixels(place).clip(ui.surface.get_rect())
            ui.add(Control(card_key(index), rect, partial(now.controls.pick_card, index)))
    in_view = now.deciding and not stage.face_down
    acting = in_view and selection.step in (Step.ACT, Step.FREE_DIG) and len(selection.moves) > 1
    unplayable = [
        it for it in fan.cards if acting and isinstance(it, Card) and card_refusal(selection.view, it)
    ]
    stage.draw_hand(
        ui,
        layout.hand,
        unplayable,
        selection.suggested.card if in_view and selection.suggested else None,
    )


def _advice(ui: Ui, now: FrameState) -> Advice | None:
    selection, fan = now.selection, now.stage.fan
    if not now.deciding:
        line = next(newest_first(now.log, now.seats), None)
        return line and Advice(Icon.LOG, line.text, colour=line.colour)
    pointed = None if fan.pointed is None or selection.concealed else fan.cards[fan.pointed]
    if selection.ending:
        return advice.what_to_do(selection)
    if move := _shown_move(ui, now):
        return advice.about_move(selection, move)
    if selection.rivals:
        return advice.about_rivals(selection)
    if selection.card:
        return advice.about_card(selection, selection.card)
    if now.hint:
        if selection.concealed:
            return Advice(Icon.HINT, tr("Hint"), tr("Peek to read it."), theme.GOOD)
        return Advice(
            Icon.HINT, move_name(selection.view, now.hint.move), word_purpose(now.hint.purpose), theme.GOOD
        )
    aimed = next((move for move in selection.moves if str(move) == ui.lit), None)
    if aimed and selection.step is Step.DRAW and (aimed.card or ui.devices.in_use.points):
        return advice.about_draw(selection.view, aimed)
    if isinstance(pointed, Card) and selection.step is not Step.DROP:
        return advice.about_card(selection, pointed)
    # What must be done next comes before whatever the pointer rests on.
    cell = selection.cell if selection.step is Step.ACT else None
    return (cell and advice.about_cell(selection.view, cell, now.seats)) or advice.what_to_do(selection)


def _aside(now: FrameState) -> Aside | None:
    if now.hint and not now.selection.card:
        return Aside(
            "follow hint", Icon.CHECK, tr("Do it"), partial(now.controls.requests.attempt, now.hint.move)
        )
    return None
