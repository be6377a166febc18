"""Draws the play scene: the cave with its markers, then the panels round it."""

from functools import partial

from subterra_game.engine.graphics.box import Box
from subterra_game.engine.graphics.icons import Icon
from subterra_game.engine.graphics.ui import Ui
from subterra_game.engine.input.focus import Control
from subterra_game.engine.input.intents import Command
from subterra_game.engine.widgets import Look, plate
from subterra_game.files.setup import seat_leading
from subterra_game.screens.escape.play import markers
from subterra_game.screens.escape.play.choices import bar_for
from subterra_game.screens.escape.play.commentary import advice_for, aside_for, by_hand
from subterra_game.screens.escape.play.frame_state import FrameState
from subterra_game.screens.escape.play.panels.decks import draw_decks
from subterra_game.screens.escape.play.panels.header import draw_header
from subterra_game.screens.escape.play.panels.layout import Layout, lay_out
from subterra_game.screens.escape.play.panels.roster import Roster, draw_roster
from subterra_game.screens.play.board_marks import draw_pointers, draw_shades, point_down_at
from subterra_game.screens.play.panels.bar import Bar, Button, draw_bar
from subterra_game.screens.play.panels.coach import coach_height, draw_coach
from subterra_game.screens.play.panels.strip import draw_advice
from subterra_game.screens.play.table_scene import BOARD
from subterra_game.screens.seats.names import seat_colour


def draw_screen(ui: Ui, now: FrameState) -> Box:
    """Returns the part of the screen that is left to the cave."""
    layout, note = lay_out(ui), now.note
    beneath = layout.board.cut_top(coach_height(ui, layout.board.width, note))[1] if note else layout.board
    ui.add(Control(BOARD, ui.pixels(beneath), see_through=True))
    _cave(ui, now, beneath)
    ui.raise_layer()
    draw_shades(ui, layout.header.bottom, layout.bar.y)
    if note:
        ui.remember("note", (note[:3], len(note.buttons)), lambda: draw_coach(ui, layout.board, note))
    _panels(ui, now, layout)
    return beneath


def _cave(ui: Ui, now: FrameState, board: Box) -> None:
    way = partial(markers.draw_way, ui, now.stage.camera, now.targeting, now.offer)
    layers = (way, partial(_markers, ui, now, board)) if now.settled else ()
    now.stage.draw(ui, ui.pixels(board), *layers)
    draw_pointers(ui, now.stage.camera, now.pointers, now.seats)


def _markers(ui: Ui, now: FrameState, board: Box) -> None:
    camera, targeting, placing = now.stage.camera, now.targeting, now.targeting.view.placing
    if outlook := now.outlook:
        markers.draw_hunts(ui, camera, outlook.nightmares)
    markers.draw_beyond_the_edge(ui, camera, now.stage.view, board)
    caver = targeting.view.active
    if caver and caver.at and (head := now.stage.head_of(caver.role)):
        point_down_at(ui, head, seat_colour(seat_leading(now.seats, caver.role)))
    if not now.ready:
        return
    markers.draw_offers(ui, camera, now.decision, now.offer)
    if placing and targeting.tile:
        markers.draw_openings(ui, camera, placing, targeting.tile)
    if placing and targeting.can_turn:
        place = markers.turn_button_place(ui, camera, placing.cell).kept_inside(board)
        turn = Control(
            "turn tile", ui.pixels(place), now.controls.turn, shortcut=Command.SECOND_CHOICE, focusable=False
        )
        ui.icon(Icon.ROTATE, place.inset(14), plate(ui, place, turn, Look.MAIN))


def _panels(ui: Ui, now: FrameState, layout: Layout) -> None:
    view, targeting, seats = now.stage.view, now.targeting, now.seats
    advice, aside = advice_for(ui, now), aside_for(ui, now)
    if advice:
        ui.remember(
            "advice",
            (advice, aside and (*aside[:3], aside.shortcut), targeting),
            lambda: draw_advice(ui, layout.advice, advice, aside),
        )

    choosing = (
        targeting,
        targeting.action,
        targeting.path,
        targeting.tile,
        now.decision.suggested,
        now.controls.touring,
    )
    idle = now.stage.awaiting, now.only_watching
    ui.remember("bar", (choosing, idle), lambda: draw_bar(ui, layout.bar, _bar(now)))

    outlook = now.outlook
    # The odds stay up through a caver's own steps, where they would otherwise blink.
    risks = outlook.round_risks if outlook and view.round == targeting.view.round and view.turn else {}
    roster = Roster(view, seats, risks, now.called, now.prompts)
    ui.remember("roster", roster, lambda: draw_roster(ui, layout.roster, roster, now.controls.pick_caver))

    phase = now.stage.phase
    turn = view.turn, phase, seats
    ui.remember("header", turn, lambda: draw_header(ui, layout.header, view, phase, seats, now.tools))

    draw_decks(ui, layout.decks, view, now.log)


def _bar(now: FrameState) -> Bar:
    if awaited := now.stage.awaiting:
        roll = Button(
            "release", Icon.DIE, by_hand(awaited), now.stage.release, Command.CONFIRM, look=Look.MAIN
        )
        return Bar([], [], roll)
    return Bar([], [], None) if now.only_watching else bar_for(now.controls, now.history())
