"""Draws the play scene: the board with its marks, the panels beside it, and the hand."""

from functools import partial
from typing import TYPE_CHECKING

from subterra_game.rules.tunnels.cards import Card
from subterra_game.rules.tunnels.legality import card_refusal
from subterra_game.rules.tunnels.moves import DISCARDS, Move
from subterra_game.rules.tunnels.scoring import progress
from subterra_game.rules.tunnels.state import Step
from subterra_game.ui import routes, theme
from subterra_game.ui.board_marks import draw_pointers, outline
from subterra_game.ui.focus import Control
from subterra_game.ui.icons import Icon
from subterra_game.ui.intents import Command
from subterra_game.ui.panels.log import draw_latest
from subterra_game.ui.panels.strip import Advice, Aside, draw_advice
from subterra_game.ui.panels.tools import Tool, draw_tools
from subterra_game.ui.party.timer import timer_width
from subterra_game.ui.seats import seat_name
from subterra_game.ui.table_scene import BOARD
from subterra_game.ui.tunnels import panels
from subterra_game.ui.tunnels.layout import Layout
from subterra_game.ui.tunnels.log import newest_first
from subterra_game.ui.tunnels.names import card_text
from subterra_game.ui.tunnels.play import advice, marks
from subterra_game.ui.tunnels.play.choices import draw_choices
from subterra_game.ui.tunnels.play.controls import card_key
from subterra_game.ui.tunnels.play.curtain import draw_curtain
from subterra_game.ui.tunnels.play.wording import move_name, word_aim
from subterra_game.ui.ui import Ui
from subterra_game.ui.widgets import GAP
from subterra_game.ui.words import tr

if TYPE_CHECKING:
    from subterra_game.ui.tunnels.play.scene import TunnelsScene


def draw_screen(ui: Ui, scene: "TunnelsScene", layout: Layout) -> None:
    stage = scene.stage
    if not scene.curtained:
        ui.add(Control(BOARD, ui.pixels(layout.board), see_through=True))
    stage.draw_board(ui, ui.pixels(layout.board), partial(_underlay, ui, scene))
    if scene.deciding:
        marks.draw_tags(ui, stage.camera, scene.aim)
    draw_pointers(ui, stage.camera, scene.pointers, scene.table.seats)
    ui.raise_layer()
    _panels(ui, scene, layout)
    if not scene.hides_the_hand:
        _hand(ui, scene, layout)
    if scene.curtained and (seat := scene.table.decider) is not None:
        box = layout.hand._replace(height=layout.bar.bottom - layout.hand.y)
        draw_curtain(ui, box, seat, seat_name(scene.table.seats, seat), scene.curtain_age, scene.lift_curtain)
    # Every cell of the board is in play, so the timer takes its room from the strip.
    strip = layout.advice.cut_end(timer_width(ui), GAP)[1] if scene.timer.limit else layout.advice
    if said := _advice(ui, scene):
        aside = _aside(scene)
        ui.remember(
            "advice", (said, bool(aside), scene.aim, strip), lambda: draw_advice(ui, strip, said, aside)
        )
    scene.draw_timer(ui, layout.advice)
    if not scene.hides_the_hand:
        stage.draw_flights(ui)


def _shown_move(ui: Ui, scene: "TunnelsScene") -> Move | None:
    """The move that is pointed at."""
    aim = scene.aim
    if not scene.deciding:
        return None
    if aim.card and ui.lit == "discard" and DISCARDS[aim.card] in aim.moves:
        return DISCARDS[aim.card]
    rival = next((move for seat, move in aim.rivals.items() if ui.lit == panels.seat_key(seat)), None)
    return rival or aim.move or (None if aim.card or aim.pinned else next(iter(aim.rivals.values()), None))


def _underlay(ui: Ui, scene: "TunnelsScene") -> None:
    stage, aim, camera = scene.stage, scene.aim, scene.stage.camera
    if stage.viewer is not None and not scene.hides_the_hand:
        marks.draw_goal_flags(ui, camera, stage.view, stage.viewer)
    if not scene.deciding:
        return
    marks.draw_targets(ui, camera, aim)
    if aim.move and aim.move.cell:
        marks.draw_preview(ui, camera, aim.view, aim.move, theme.TEXT, 0.9)
    if scene.suggested and scene.suggested.cell and scene.suggested.cell != aim.cell:
        marks.draw_preview(ui, camera, aim.view, scene.suggested, theme.GOOD, 0.45)
    if ui.lit == BOARD or (aim.cell and ui.devices.in_use.points):
        outline(ui, camera, aim.cell or scene.controls.moved(None, (0, 0)), theme.TEXT, inset=-0.03)


def _panels(ui: Ui, scene: "TunnelsScene", layout: Layout) -> None:
    stage, aim, seats, controls = scene.stage, scene.aim, scene.table.seats, scene.controls
    view, deciding = stage.view.showing_only(()) if scene.hides_the_hand else stage.view, scene.deciding
    rivals = tuple(aim.rivals) if deciding and (aim.card or aim.pinned) else ()
    due = deciding and aim.step is Step.DRAW
    move = _shown_move(ui, scene)

    def paint() -> None:
        panels.draw_banner(ui, draw_tools(ui, layout.header, _tools(scene)), view, seats)
        rest = panels.draw_players(ui, layout.players, stage, view, seats, controls.pick_seat, rivals)
        draw_latest(ui, rest, newest_first(scene.log, seats))
        panels.draw_piles(ui, layout.piles, stage, controls.draw_from, due)
        if stage.viewer is None or scene.hides_the_hand:
            panels.draw_secret_goals(ui, layout.goals, view.players[0].goal_count)
        else:
            then = aim.progress_after(move) if move and move.card and move.cell else ()
            panels.draw_goals(ui, layout.goals, progress(view, stage.viewer), then)

    state = view, seats, len(scene.log), rivals, due, move, stage.viewer, scene.hides_the_hand, layout
    ui.remember("panels", state, paint)
    if scene.shows_the_bar:
        decision = aim, aim.card, aim.using, aim.ending, aim.pinned, aim.cell, scene.suggested, layout
        ui.remember(
            "bar",
            decision,
            lambda: draw_choices(ui, layout.bar, controls, scene.history_buttons(), scene.suggested),
        )


def _hand(ui: Ui, scene: "TunnelsScene", layout: Layout) -> None:
    stage, aim, fan = scene.stage, scene.aim, scene.stage.fan
    fan.pointed, fan.picked = None, aim.index if scene.deciding else None
    if stage.viewer is not None:
        for index, place in enumerate(fan.targets(layout.hand)):
            if ui.add(Control(card_key(index), ui.pixels(place), partial(scene.controls.pick_card, index))):
                fan.pointed = index
    acting = scene.deciding and aim.step in (Step.ACT, Step.FREE_DIG) and len(aim.moves) > 1
    unplayable = [it for it in fan.cards if acting and isinstance(it, Card) and card_refusal(aim.view, it)]
    stage.draw_hand(ui, layout.hand, unplayable, scene.suggested.card if scene.suggested else None)


def _tools(scene: "TunnelsScene") -> list[Tool]:
    return [
        Tool(Command.HINT, Icon.HINT, tr("Hint"), scene.ask_for_hint),
        Tool(Command.WHOLE_CAVE, Icon.MAP, tr("Whole board, or a close view"), scene.toggle_zoom),
        Tool(Command.LOG, Icon.LOG, tr("Log, and what has been seen"), scene.open_log),
        Tool(Command.RULEBOOK, Icon.BOOK, tr("Rulebook"), partial(routes.rulebook, scene.app)),
        Tool(Command.MENU, Icon.MENU, tr("Menu"), scene.pause),
    ]


def _advice(ui: Ui, scene: "TunnelsScene") -> Advice | None:
    aim, fan, seats = scene.aim, scene.stage.fan, scene.table.seats
    if not scene.deciding:
        line = next(newest_first(scene.log, seats), None)
        return line and Advice(Icon.LOG, line.text, colour=line.colour)
    pointed = None if fan.pointed is None else fan.cards[fan.pointed]
    if aim.ending:
        return advice.what_to_do(aim)
    if move := _shown_move(ui, scene):
        return advice.about_move(aim, move)
    if aim.rivals:
        return Advice(
            Icon.PIN, tr("Choose a rival."), card_text(aim.card, aim.view.cards) if aim.card else ""
        )
    if aim.card:
        return advice.about_card(aim, aim.card)
    if scene.advised:
        title = move_name(aim.view, scene.advised.move)
        return Advice(Icon.HINT, title, word_aim(scene.advised.aim), theme.GOOD)
    if isinstance(pointed, Card) and aim.step is not Step.DROP:
        return advice.about_card(aim, pointed)
    return (aim.cell and advice.about_cell(aim.view, aim.cell, seats)) or advice.what_to_do(aim)


def _aside(scene: "TunnelsScene") -> Aside | None:
    if scene.deciding and scene.advised and not scene.aim.card:
        return Aside("follow hint", Icon.CHECK, tr("Do it"), partial(scene.attempt, scene.advised.move))
    return None
