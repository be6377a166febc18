"""Draws the play scene: the cave with its markers, then the panels round it."""

from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

from subterra_game.rules.contract import Event
from subterra_game.rules.escape.events import HazardDrawn
from subterra_game.ui import routes, theme
from subterra_game.ui.board_marks import draw_pointers, draw_shades
from subterra_game.ui.escape.aims import word_aim
from subterra_game.ui.escape.names import role_name
from subterra_game.ui.escape.play import markers, waiting
from subterra_game.ui.escape.play.advice import (
    about_cell,
    about_offer,
    about_piece,
    about_tile,
    move_name,
    warned,
    what_to_do,
)
from subterra_game.ui.escape.play.choices import bar_for
from subterra_game.ui.escape.play.decks import draw_decks
from subterra_game.ui.escape.play.foresight import Foresight
from subterra_game.ui.escape.play.header import draw_header
from subterra_game.ui.escape.play.layout import Layout, lay_out
from subterra_game.ui.escape.play.log import newest_first
from subterra_game.ui.escape.play.offers import Offer, offer_of
from subterra_game.ui.escape.play.roster import Roster, draw_roster
from subterra_game.ui.focus import Control
from subterra_game.ui.icons import Icon
from subterra_game.ui.intents import Command
from subterra_game.ui.panels.bar import Bar, Button, draw_bar
from subterra_game.ui.panels.coach import coach_height, draw_coach
from subterra_game.ui.panels.strip import Advice, Aside, draw_advice
from subterra_game.ui.panels.tools import Tool
from subterra_game.ui.table_scene import BOARD
from subterra_game.ui.ui import Ui
from subterra_game.ui.widgets import Look, plate
from subterra_game.ui.words import tr

if TYPE_CHECKING:
    from subterra_game.ui.escape.play.scene import EscapeScene


def draw_screen(ui: Ui, scene: "EscapeScene") -> None:
    layout = lay_out(ui)
    note = scene.note()
    beneath = layout.board.cut_top(coach_height(ui, layout.board.width, note))[1] if note else layout.board
    ui.add(Control(BOARD, ui.pixels(beneath), see_through=True))
    _cave(ui, scene, layout._replace(board=beneath))
    ui.raise_layer()
    draw_shades(ui, layout.header.bottom, layout.bar.y)
    if note:
        ui.remember("note", (note[:3], len(note.buttons)), lambda: draw_coach(ui, layout.board, note))
    _panels(ui, scene, layout)
    scene.draw_timer(ui, beneath)


def _shown_offer(scene: "EscapeScene") -> Offer | None:
    """The move pointed at, or else the one that a bot or a hint proposes."""
    if not scene.settled:
        return None
    if scene.ready and scene.decision.aim.offer:
        return scene.decision.aim.offer
    move = scene.advised and scene.advised.move
    on_the_cave = move and (move.sides or move.cell) and not scene.decision.aim.view.placing
    return offer_of(scene.decision.aim.view, move) if move and on_the_cave else None


def _outlook(scene: "EscapeScene") -> Foresight | None:
    """The forecasts for the position that the move shown would lead to."""
    offer = _shown_offer(scene)
    return scene.decision.foresight and scene.decision.foresight.after(offer.moves if offer else ())


def _cave(ui: Ui, scene: "EscapeScene", layout: Layout) -> None:
    stage, aim, camera = scene.stage, scene.decision.aim, scene.stage.camera
    shown = _shown_offer(scene)
    way = partial(markers.draw_way, ui, camera, aim, shown)
    stage.draw(ui, ui.pixels(layout.board), way if scene.settled else None)
    scene.controls.second_choices = {}
    if scene.settled and (outlook := _outlook(scene)):
        markers.draw_hunts(ui, camera, outlook.nightmares)
    if scene.settled:
        markers.draw_beyond_the_edge(ui, camera, stage.view, layout.board)
    if scene.ready:
        scene.controls.second_choices = markers.draw_offers(ui, camera, aim, shown, scene.decision.risky)
        if aim.view.placing and aim.can_turn:
            place = markers.turn_button_place(ui, camera, aim.view.placing.cell).kept_inside(layout.board)
            turn = Control("turn tile", ui.pixels(place), scene.controls.turn, shortcut=Command.SECOND_CHOICE)
            ui.icon(Icon.ROTATE, place.inset(14), plate(ui, place, replace(turn, focusable=False), Look.MAIN))
    draw_pointers(ui, camera, scene.pointers, scene.table.seats)


def _panels(ui: Ui, scene: "EscapeScene", layout: Layout) -> None:
    view, aim, seats = scene.stage.view, scene.decision.aim, scene.table.seats
    advice, aside = _advice(ui, scene), _aside(scene)
    if advice:
        ui.remember(
            "advice",
            (advice, aside and (*aside[:3], aside.shortcut), aim),
            lambda: draw_advice(ui, layout.advice, advice, aside),
        )

    choosing = aim, aim.action, aim.path, aim.tile, scene.decision.suggested, scene.stage.awaiting
    ui.remember("bar", (choosing, _only_watching(scene)), lambda: draw_bar(ui, layout.bar, _bar(scene)))

    outlook = _outlook(scene)
    # The odds stay up through a caver's own steps, where they would otherwise blink.
    risks = outlook.round_risks if outlook and view.round == aim.view.round and view.turn else {}
    roster = Roster(view, seats, risks, frozenset(scene.called), waiting.prompts(scene))
    ui.remember("roster", roster, lambda: draw_roster(ui, layout.roster, roster, scene.controls.pick_caver))

    phase = scene.stage.phase
    turn = view.turn, phase, seats
    ui.remember("header", turn, lambda: draw_header(ui, layout.header, view, phase, seats, _tools(scene)))

    draw_decks(ui, layout.decks, view, scene.log)


def _only_watching(scene: "EscapeScene") -> bool:
    """Whether a bot plays, or the cave itself."""
    return bool(scene.bot) or scene.stage.view.active is None


def _bar(scene: "EscapeScene") -> Bar:
    if awaited := scene.stage.awaiting:
        return Bar(
            [],
            [],
            Button("release", Icon.DIE, _by_hand(awaited), scene.hurry, Command.CONFIRM, look=Look.MAIN),
        )
    return Bar([], [], None) if _only_watching(scene) else bar_for(scene.controls, scene.history_buttons())


def _by_hand(awaited: Event) -> str:
    return tr("Turn the card") if isinstance(awaited, HazardDrawn) else tr("Roll")


def _tools(scene: "EscapeScene") -> list[Tool]:
    app = scene.app
    return [
        Tool(Command.HINT, Icon.HINT, tr("Hint"), scene.ask_for_hint),
        Tool(Command.WHOLE_CAVE, Icon.MAP, tr("Whole cave"), scene.stage.camera.show_all),
        Tool(Command.LOG, Icon.LOG, tr("Log, and what has been seen"), scene.open_log),
        Tool(Command.SHEETS, Icon.PEOPLE, tr("Cavers' sheets"), lambda: routes.sheets(app, scene.stage.view)),
        Tool(Command.RULEBOOK, Icon.BOOK, tr("Rulebook"), partial(routes.rulebook, app)),
        Tool(Command.MENU, Icon.MENU, tr("Menu"), scene.pause),
    ]


def _advice(ui: Ui, scene: "EscapeScene") -> Advice | None:
    aim, view, advised = scene.decision.aim, scene.decision.aim.view, scene.advised
    if awaited := scene.stage.awaiting:
        return Advice(Icon.DIE, _by_hand(awaited), tr("Press when the table is ready."))
    if not scene.settled:
        line = next(newest_first(scene.log), None)
        return line and Advice(Icon.LOG, line.text, colour=line.colour)
    if scene.bot and advised:
        return Advice(Icon.BOT, move_name(advised.move), word_aim(advised.aim), theme.TEXT)
    if task := scene.task(ui):
        return task
    # The mouse is left on the caver after each step, which must not hide what to do next.
    if scene.controls.piece is not None and not (view.active and scene.controls.piece is view.active.role):
        return about_piece(view, scene.controls.piece, scene.decision.foresight)
    if aim.offer and aim.pointed in aim.offers:
        return about_offer(view, aim.offer, scene.decision.foresight)
    if advised and scene.decision.hint:
        title = tr("Hint: {move}", move=move_name(advised.move))
        text = about_tile(aim.tile) if aim.tile and advised.move.sides else word_aim(advised.aim)
        return Advice(Icon.HINT, title, text, theme.GOOD)
    if scene.decision.held:
        return warned(_holding(), aim, scene.decision.foresight)
    elsewhere = None if aim.action or aim.pointed == aim.home else aim.pointed
    about = about_cell(view, elsewhere) if elsewhere else None
    return about or warned(what_to_do(ui, aim), aim, scene.decision.foresight)


def _holding() -> Advice:
    text = tr("Going on cannot be undone. This is the last moment to Exert or Undo.")
    return Advice(Icon.END_TURN, tr("Ready to go on?"), text)


def _aside(scene: "EscapeScene") -> Aside | None:
    if not scene.ready or scene.decision.aim.action:
        return None
    if move := scene.decision.hint:
        aims = scene.focus.key == BOARD and not scene.app.devices.in_use.points
        shortcut = Command.CONFIRM if aims and scene.decision.confirms_hint else None
        return Aside("follow hint", Icon.CHECK, tr("Do it"), partial(scene.attempt, (move,)), shortcut)
    if role := scene.decision.late_exerter:
        label = tr("Exert: {caver}", caver=role_name(role))
        return Aside("exert late", Icon.EXERT, label, partial(scene.exert_late, role))
    return None
