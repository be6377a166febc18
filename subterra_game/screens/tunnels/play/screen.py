"""Draws the play scene: the board with its marks, the panels beside it, and the hand."""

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
from subterra_game.rules.tunnels.state import Step
from subterra_game.screens.play.board_marks import Pointer, draw_pointers, outline
from subterra_game.screens.play.panels.bar import History
from subterra_game.screens.play.panels.strip import Advice, Aside, draw_advice
from subterra_game.screens.play.panels.tools import Tool, draw_tools
from subterra_game.screens.play.table_scene import BOARD
from subterra_game.screens.tunnels import panels
from subterra_game.screens.tunnels.animation.stage import Stage
from subterra_game.screens.tunnels.layout import Layout
from subterra_game.screens.tunnels.log import newest_first
from subterra_game.screens.tunnels.names import card_text
from subterra_game.screens.tunnels.play import advice, marks
from subterra_game.screens.tunnels.play.choices import draw_choices
from subterra_game.screens.tunnels.play.controls import Controls, card_key
from subterra_game.screens.tunnels.play.curtain import Curtain, draw_curtain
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
    curtain: Curtain | None
    hint: Choice[Move, DiggerPurpose] | None

    @property
    def selection(self) -> Selection:
        return self.controls.selection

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
    _panels(ui, now, layout)
    if not now.hides_the_hand:
        _hand(ui, now, layout)
    if now.curtain:
        draw_curtain(ui, layout.hand._replace(height=layout.bar.bottom - layout.hand.y), now.curtain)
    if said := _advice(ui, now):
        aside, strip = _aside(now), layout.advice
        ui.remember(
            "advice", (said, bool(aside), now.selection, strip), lambda: draw_advice(ui, strip, said, aside)
        )
    if not now.hides_the_hand:
        stage.draw_flights(ui)


def _shown_move(ui: Ui, now: FrameState) -> Move | None:
    """The move that is pointed at."""
    selection = now.selection
    if not now.deciding:
        return None
    if selection.card and ui.lit == "discard" and DISCARDS[selection.card] in selection.moves:
        return DISCARDS[selection.card]
    rival = next((move for seat, move in selection.rivals.items() if ui.lit == panels.seat_key(seat)), None)
    return (
        rival
        or selection.move
        or (None if selection.card or selection.pinned else next(iter(selection.rivals.values()), None))
    )


def _underlay(ui: Ui, now: FrameState) -> None:
    stage, selection, camera = now.stage, now.selection, now.stage.camera
    if stage.viewer is not None and not now.hides_the_hand:
        marks.draw_goal_flags(ui, camera, stage.view, stage.viewer)
    if not now.deciding:
        return
    marks.draw_targets(ui, camera, selection)
    if selection.move and selection.move.cell:
        # A room is faint until it is picked, or a mouse left on a new tunnel would seem to have built it.
        marks.draw_preview(
            ui,
            camera,
            selection.view,
            selection.move,
            theme.TEXT,
            0.9 if selection.begun or selection.move.sides else 0.55,
        )
    if selection.suggested and selection.suggested.cell and selection.suggested.cell != selection.cell:
        marks.draw_preview(ui, camera, selection.view, selection.suggested, theme.GOOD, 0.45)
    if ui.lit == BOARD or (selection.cell and ui.devices.in_use.points):
        outline(ui, camera, selection.cell or now.controls.moved(None, (0, 0)), theme.TEXT, inset=-0.03)


def _panels(ui: Ui, now: FrameState, layout: Layout) -> None:
    stage, selection, seats, controls = now.stage, now.selection, now.seats, now.controls
    viewer = None if now.hides_the_hand else stage.viewer
    view = stage.view.showing_only(()) if now.hides_the_hand else stage.view
    rivals = tuple(selection.rivals) if now.deciding and (selection.card or selection.pinned) else ()
    due = now.deciding and selection.step is Step.DRAW
    move = _shown_move(ui, now)

    def paint() -> None:
        panels.draw_banner(ui, draw_tools(ui, layout.header, now.tools), view, seats)
        rest = panels.draw_players(ui, layout.players, stage, view, seats, controls.pick_seat, rivals)
        panels.draw_piles(ui, layout.piles, stage, controls.draw_from, due)
        then = selection.progress_after(move) if move and move.card and move.cell else ()
        panels.draw_goals_and_log(ui, layout.goals, rest, view, viewer, seats, now.log, then)

    ui.remember("panels", (view, seats, len(now.log), rivals, due, move, viewer, layout), paint)
    if now.shows_the_bar:
        decision = (
            selection,
            selection.card,
            selection.using,
            selection.ending,
            selection.pinned,
            selection.cell,
            selection.suggested,
            layout,
        )
        ui.remember("bar", decision, lambda: draw_choices(ui, layout.bar, controls, now.history()))


def _hand(ui: Ui, now: FrameState, layout: Layout) -> None:
    stage, selection, fan = now.stage, now.selection, now.stage.fan
    if stage.viewer is not None:
        for index, place in enumerate(fan.targets(layout.hand)):
            ui.add(Control(card_key(index), ui.pixels(place), partial(now.controls.pick_card, index)))
    acting = now.deciding and selection.step in (Step.ACT, Step.FREE_DIG) and len(selection.moves) > 1
    unplayable = [
        it for it in fan.cards if acting and isinstance(it, Card) and card_refusal(selection.view, it)
    ]
    stage.draw_hand(
        ui,
        layout.hand,
        unplayable,
        selection.suggested.card if now.deciding and selection.suggested else None,
    )


def _advice(ui: Ui, now: FrameState) -> Advice | None:
    selection, fan = now.selection, now.stage.fan
    if not now.deciding:
        line = next(newest_first(now.log, now.seats), None)
        return line and Advice(Icon.LOG, line.text, colour=line.colour)
    pointed = None if fan.pointed is None else fan.cards[fan.pointed]
    if selection.ending:
        return advice.what_to_do(selection)
    if move := _shown_move(ui, now):
        return advice.about_move(selection, move)
    if selection.rivals:
        return Advice(
            Icon.PIN,
            tr("Choose a rival."),
            card_text(selection.card, selection.view.cards) if selection.card else "",
        )
    if selection.card:
        return advice.about_card(selection, selection.card)
    if now.hint:
        return Advice(
            Icon.HINT, move_name(selection.view, now.hint.move), word_purpose(now.hint.purpose), theme.GOOD
        )
    if isinstance(pointed, Card) and selection.step is not Step.DROP:
        return advice.about_card(selection, pointed)
    return (
        selection.cell and advice.about_cell(selection.view, selection.cell, now.seats)
    ) or advice.what_to_do(selection)


def _aside(now: FrameState) -> Aside | None:
    if now.hint and not now.selection.card:
        return Aside(
            "follow hint", Icon.CHECK, tr("Do it"), partial(now.controls.orders.attempt, now.hint.move)
        )
    return None
