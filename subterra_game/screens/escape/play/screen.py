"""Draws the play scene: the cave with its marks, then the things that hang round it."""

from functools import partial

from subterra_game.engine import theme
from subterra_game.engine.graphics.box import Box
from subterra_game.engine.graphics.icons import Icon
from subterra_game.engine.graphics.skin import Prop
from subterra_game.engine.graphics.ui import Ui
from subterra_game.engine.input.focus import Control
from subterra_game.engine.input.intents import Command
from subterra_game.engine.widgets import Look
from subterra_game.files.setup import seat_leading
from subterra_game.rules.escape.moves import Action
from subterra_game.rules.escape.routes import danger
from subterra_game.rules.escape.variants.gear import within_reach
from subterra_game.rules.escape.ways import NoWay
from subterra_game.screens.escape.play.choices import bar_for, pictures_for
from subterra_game.screens.escape.play.frame_state import FrameState
from subterra_game.screens.escape.play.leads import LATE_EXERT
from subterra_game.screens.escape.play.marks import floor, signs, trails
from subterra_game.screens.escape.play.marks.tints import draw_tints
from subterra_game.screens.escape.play.notes.commentary import aside_for, by_hand, news_for, note_for
from subterra_game.screens.escape.play.notes.hanging import hang
from subterra_game.screens.escape.play.notes.readings import abilities_at_a_glance
from subterra_game.screens.escape.play.panels.belt import draw_belt, draw_news
from subterra_game.screens.escape.play.panels.lamp import draw_aside, draw_flame, draw_lamp
from subterra_game.screens.escape.play.panels.layout import Layout, at_chosen_size, lay_out
from subterra_game.screens.escape.play.panels.plinth import draw_plinth
from subterra_game.screens.escape.play.panels.rope import OPEN_ORDERS, Team, draw_rope
from subterra_game.screens.play.board_marks import draw_pointers
from subterra_game.screens.play.panels.bar import Bar, Button
from subterra_game.screens.play.table_scene import BOARD
from subterra_game.screens.seats.names import seat_colour


def draw_screen(ui: Ui, now: FrameState) -> Box:
    """Returns the part of the screen that is left to the cave."""
    with at_chosen_size(ui):
        layout = lay_out(ui, len(now.stage.view.cavers))
        viewport = ui.pixels(layout.board)
    board = ui.box_of(viewport)
    # Only its foot, so that the arrows find a note that lies on the cave.
    ui.add(Control(BOARD, ui.pixels(board.cut_bottom(2)[0]), see_through=True))
    layers = (partial(_under_figures, ui, now), partial(_over_figures, ui, now, board)) if now.settled else ()
    now.stage.draw(ui, viewport, *layers)
    camera, shown = now.stage.camera, now.stage.view
    if now.settled:
        framed = shown.cavers, shown.nightmares, shown.cave.exits, shown.charges, camera.cell_rect((0, 0))
        ui.remember("rim", framed, lambda: signs.draw_beyond_the_edge(ui, camera, shown, board))
    draw_pointers(ui, camera, now.pointers)
    ui.raise_layer()
    with at_chosen_size(ui):
        draw_interface(ui, now, layout)
    return board


def _under_figures(ui: Ui, now: FrameState) -> None:
    camera, targeting, view = now.stage.camera, now.targeting, now.targeting.view
    offer, course, caver = now.offer, now.course, view.active
    target = offer.cells[-1] if offer else course.goal if course else targeting.pointed
    about_the_item = now.ready and Action.USE in (now.asked_about, targeting.action)
    if caver and about_the_item and len(reach := within_reach(view, caver)) > 1:
        draw_tints(ui.surface, camera, view.cave, dict.fromkeys(reach, theme.GOOD))
    elif now.ready and now.decision.marks_are_due:
        floor.draw_reach(ui, camera, now.decision)
    for hunt in (it for it in now.hunts if it.nightmare == now.nightmare):
        trails.draw_hunting_ground(ui, camera, view, hunt)
    if offer and caver and caver.at and not offer.stays_put and now.nightmare is None:
        perilous = {cell for cell in offer.cells if cell in view.cave and danger(view, caver, cell)}
        trails.draw_footprints(ui, camera, [caver.at, *offer.cells], perilous)
    if course:
        trails.draw_course(ui, camera, view, course)
    if now.pinned and isinstance(subject := now.pinned.subject, tuple) and subject != target:
        floor.draw_marker(ui, camera, subject, theme.WHITE)
    if target in targeting.offers and target:
        floor.draw_marker(ui, camera, target, floor.TINTS[now.decision.threat_at(target)][1])
    elif target and not (target == targeting.home and ui.devices.in_use.points):
        reached = offer or (course and not isinstance(course.way, NoWay))
        floor.draw_marker(ui, camera, target, floor.GOLD if reached else theme.QUIET)


def _over_figures(ui: Ui, now: FrameState, board: Box) -> None:
    camera, targeting, view = now.stage.camera, now.targeting, now.targeting.view
    if now.ready:
        floor.draw_threats(ui, camera, now.decision)
    signs.draw_exit_names(ui, camera, view)
    for hunt in now.hunts:
        trails.draw_hunt(ui, camera, hunt, whole=hunt.nightmare == now.nightmare)
    if course := now.course:
        trails.draw_waymarks(ui, camera, course)
    for cell, colour in now.bots.goals.items():
        trails.draw_flag(ui, camera, cell, colour)
    role = targeting.planner or (view.active and view.active.role)
    if role and not (now.course or view.placing) and (head := now.stage.head_of(role)):
        signs.draw_whose_turn(ui, camera, view, head, seat_colour(seat_leading(now.seats, role)))
    if not (now.ready and view.placing):
        return
    floor.draw_openings(ui, camera, view.cave, view.placing.cell, targeting.rotation)
    if targeting.can_turn:
        place = signs.turn_button_place(ui, camera, view.placing.cell).kept_inside(board)
        turn = Control(
            "turn tile", ui.pixels(place), now.controls.turn, shortcut=Command.SECOND_CHOICE, focusable=False
        )
        ui.prop(Prop.STUD, place, theme.WHITE if ui.add(turn) else theme.LAMP)
        ui.icon(Icon.ROTATE, place.inset(14), theme.LAMP)


def draw_interface(ui: Ui, now: FrameState, layout: Layout) -> None:
    """All that is not the cave."""
    view, phase, controls, pace = now.stage.view, now.stage.phase, now.controls, now.prospects.pace
    _belt(ui, now, layout.belt)
    if aside := aside_for(ui, now):
        draw_aside(ui, layout.lamp, aside)

    draw_rope(ui, layout.rope, _team(now), controls.pick_caver, controls.requests.exert_late)
    sheets = partial(controls.requests.show_sheet, None)
    turn = view.turn, view.cavers, view.nightmares, phase, now.seats
    ui.remember(
        "plinth", turn, lambda: draw_plinth(ui, layout.plinth, view, phase, now.seats, sheets), merged=True
    )
    decks = view.hazards.left, view.hazards.out_of_time, view.tiles.left, len(view.cave), view.gas
    ui.remember(
        "lamp",
        (decks, pace, view.charges),
        lambda: draw_lamp(ui, layout.lamp, view, pace, now.tools),
        merged=True,
    )
    draw_flame(ui, layout.lamp, view)

    # A tip would lie over the dice and the card. A lesson's words wait for them.
    pinned = abilities_at_a_glance(view) if controls.glancing else now.pinned if now.settled else None
    taken = hang(ui, now, pinned, layout.board) if pinned else None
    if note := note_for(ui, now):
        hang(ui, now, note, layout.board, taken)


def _team(now: FrameState) -> Team:
    hunted = {hunt.victim for hunt in now.hunts if hunt.victim} if now.stage.view.turn else set()
    late = now.decision.late_exerter if now.ready and not now.targeting.action else None
    led_to = LATE_EXERT in now.controls.leads.values() and not now.by_phone and late not in now.prompts
    return Team(
        now.stage.view,
        now.seats,
        now.risks,
        hunted,
        set(now.controls.goals),
        now.prospects,
        now.prompts,
        now.targeting.planner,
        late,
        Command.PREVIOUS if late and led_to else None,
        now.bots.badges,
        now.bots.prompted,
    )


def _belt(ui: Ui, now: FrameState, box: Box) -> None:
    targeting = now.targeting
    if awaited := now.stage.awaiting:
        roll = Button(
            "release", Icon.DIE, by_hand(awaited), now.stage.release, Command.CONFIRM, look=Look.MAIN
        )
        draw_belt(ui, box, Bar([], [], roll), {})
    elif now.only_watching:
        news = news_for(now)
        skip = now.bots.skip
        ui.remember("news", (news, skip), lambda: draw_news(ui, box, news, skip))
    else:
        state = targeting, targeting.action, targeting.path, targeting.tile, targeting.planner
        leads = now.decision.suggested, now.controls.touring, now.controls.glancing
        ui.remember(
            "belt",
            (state, leads, now.bots.prompted),
            lambda: draw_belt(ui, box, _bar(now), pictures_for(targeting)),
            merged=True,
        )


def _bar(now: FrameState) -> Bar:
    """While a button opens the bots' orders, no pouch shows it as its own."""
    bar = bar_for(now.controls, now.history())
    if now.bots.prompted is None:
        return bar
    actions = [it._replace(shortcut=None) if it.shortcut is OPEN_ORDERS else it for it in bar.actions]
    return bar._replace(actions=actions)
