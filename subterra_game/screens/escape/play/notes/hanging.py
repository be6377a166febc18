"""Hangs a note beside its subject, clear of all that the decision needs."""

from collections.abc import Iterable, Iterator
from functools import partial

from pygame import Rect

from subterra_game.engine.graphics.box import Box
from subterra_game.engine.graphics.ui import Ui
from subterra_game.rules.escape.pieces import Cell, Side
from subterra_game.rules.escape.ways import Way
from subterra_game.screens.escape.play.decision import open_ends_at
from subterra_game.screens.escape.play.frame_state import FrameState
from subterra_game.screens.escape.play.leads import PLINTH
from subterra_game.screens.escape.play.notes.pinning import Claim, pin
from subterra_game.screens.escape.play.panels.note import WIDTHS, Note, draw_note, note_size
from subterra_game.screens.play.timer import timer_box

#: How bad it is to cover each kind of thing.
_SUBJECT, _CHOICE, _FIGURE, _WAY, _NUMBERS, _TILE = 1000, 200, 45, 20, 2, 2.5
_PASSING, _NEIGHBOUR, _OPEN_END = 100, 60, 40
_TOASTS = 920, 90  # What they take at the top of the screen.
_TICKETS = 120, 120  # What the numbers beside one caver's tag may take of the board.
_GOOD_ENOUGH = 2.5
_UPRIGHT_WIDTH = 600


def hang(ui: Ui, now: FrameState, note: Note, board: Box, taken: Box | None = None) -> Box:
    """Returns where it hangs. One with buttons stays put whatever is pointed at."""
    subject, pinned = _subject_box(ui, now, note.subject), bool(note.buttons)
    passing = () if pinned else (now.offer, now.course, now.nightmare, now.targeting.action)

    def paint() -> Box:
        # While a control is pointed at, nothing on the cave is being chosen.
        on_the_cave = pinned or note.subject != now.asked_about or note.subject is None
        needed = _claims(ui, now, board, pinned) if on_the_cave else _ways(ui, now, board)
        claims = [*needed, *((box, _SUBJECT) for box in (subject, taken) if box)]
        claims += [(ui.box_of(it.rect), _SUBJECT) for it in ui.focus.controls if it.press]
        claims += [(ui.box_of(Rect(place)), _PASSING) for place in now.decision.taken]
        claims.append((ui.screen.centred(*_TOASTS)._replace(y=0), _PASSING))
        if subject and not ui.upright:
            width, height = _TICKETS
            claims.append((Box(board.x, 0, width, height * len(now.stage.view.cavers)), _FIGURE))
        box = _best_place(ui, note, subject, board.inset(12, 16), claims)
        draw_note(ui, box, note)
        return box

    ui.raise_layer()
    state = note.words, now.decision, now.stage.camera.resting_rect((0, 0)), subject, taken, passing
    return ui.remember(f"note {pinned} {note.subject == PLINTH}", (state, now.decision.taken), paint)


def _best_place(ui: Ui, note: Note, subject: Box | None, room: Box, claims: list[Claim]) -> Box:
    wide, narrow = (_UPRIGHT_WIDTH, WIDTHS[0]) if ui.upright else WIDTHS
    harm, box = pin(note_size(ui, note, wide), subject, room, claims)
    if harm > _GOOD_ENOUGH and (size := note_size(ui, note, narrow))[1] <= room.height / 2:
        lesser, other = pin(size, subject, room, claims)
        return other if lesser + _GOOD_ENOUGH < harm else box
    return box


def _subject_box(ui: Ui, now: FrameState, subject: Cell | str | None) -> Box | None:
    if isinstance(subject, tuple):
        # A drawn tile has arrows round it.
        room = 1.6 if now.targeting.view.placing else 1
        return ui.box_of(now.stage.camera.resting_rect(subject).scale_by(room))
    control = ui.focus.find(subject)
    return ui.box_of(control.rect) if control else None


def _claims(ui: Ui, now: FrameState, board: Box, pinned: bool) -> Iterator[Claim]:
    view, each = now.targeting.view, partial(_cells, ui, now, board)
    yield from each(view.cave, _WAY if pinned else _TILE)  # One that stays up hides them for longer.
    yield from each((end for cell in view.cave for _, end in view.cave.open_ends_of(cell)), _OPEN_END)
    yield from each(open_ends_at(view, now.targeting.home), _NEIGHBOUR)
    yield from each((cell for cell, tile in view.cave.items() if tile.faces), _NUMBERS, 1)
    yield from each(view.cave.exits, _NEIGHBOUR, 2.2)  # With its name.
    yield from each((it.at for it in view.cavers), _FIGURE, 1)
    yield from each((it.at for it in view.nightmares), _FIGURE, 1.4)
    yield from each([*now.targeting.offers, view.active and view.active.at], _CHOICE)
    if view.placing:
        yield from each([view.placing.cell], _SUBJECT, 1.6)
        # Their walls decide how the tile is best turned.
        yield from each(view.cave.keys() & {side.of(view.placing.cell) for side in Side}, _NEIGHBOUR, 1)
    if now.timed:
        yield timer_box(ui, board), _CHOICE
    if not pinned:
        yield from _ways(ui, now, board)
    elif foresight := now.decision.foresight:
        yield from each((cell for hunt in foresight.hunts(()) for cell in hunt.path), _WAY, 1)


def _ways(ui: Ui, now: FrameState, board: Box) -> Iterator[Claim]:
    course = now.course
    walked = course.way.cells if course and isinstance(course.way, Way) else ()
    hunted = (cell for it in now.hunts if it.nightmare == now.nightmare for cell in it.path)
    walker = course and now.targeting.view.caver(course.role).at
    return _cells(ui, now, board, [walker, *walked, *hunted], _WAY, 1)


def _cells(
    ui: Ui, now: FrameState, board: Box, cells: Iterable[Cell | None], weight: float, share: float = 0.7
) -> Iterator[Claim]:
    """Claims that share of each cell's width."""
    boxes = (ui.box_of(now.stage.camera.resting_rect(cell).scale_by(share)) for cell in cells if cell)
    return ((box, weight) for box in boxes if box.overlaps(board))
