"""What a scene is set in: a full-screen page, a hanging board, a letter, a book or a rope ladder."""

from collections.abc import Sequence

from subterra_game.engine import theme
from subterra_game.engine.effects.glows import Shape, solid
from subterra_game.engine.graphics.box import Box
from subterra_game.engine.graphics.icons import Icon
from subterra_game.engine.graphics.skin import Frame, Prop
from subterra_game.engine.graphics.ui import Align, Ui
from subterra_game.engine.input.focus import DIALOG, Action, Control
from subterra_game.engine.input.intents import Command
from subterra_game.engine.text.styles import CAPTION, HEADING
from subterra_game.engine.text.words import tr
from subterra_game.engine.theme import Colour
from subterra_game.engine.widgets.buttons import Look, button, prompt, prompt_width, row_height, stud
from subterra_game.engine.widgets.things import pinned_note

MARGIN = 28
GUTTER = 48
"""Between a book's spine and the writing on each page."""

_PLATE_ENDS = 120


def page_frame(ui: Ui, width: float = 1864) -> tuple[Box, Box]:
    """The head and the body of a full-screen page."""
    column = ui.screen.inset(MARGIN)
    return column.centred(min(width, column.width), column.height).cut_top(row_height(ui), 20)


def page(ui: Ui, title: str, back: Action, *, width: float = 1760) -> Box:
    """A full-screen page's title and Back button. Returns the box for its content."""
    head, body = page_frame(ui, width)
    page_head(ui, head, title, back)
    return body


def page_head(ui: Ui, box: Box, title: str, back: Action) -> None:
    """A brass Back button, with the title on a strap from it."""
    disc, rest = box.cut_start(box.height, 14)
    key, words = rest.cut_start(0 if ui.devices.in_use.points else prompt_width(ui, Command.BACK), 10)
    if title:
        words = words.cut_start(min(words.width - 44, ui.text_width(title, HEADING)))[0]
        start = disc.middle[0]
        ui.frame(Frame.STRAP, Box(start, box.y + 2, words.right + 44 - start, box.height - 4))
        ui.text(title, words, HEADING, theme.LAMP)
    if key.width:
        prompt(ui, Command.BACK, key)
    ink = stud(ui, disc, Control("back", ui.pixels(disc), back, shortcut=Command.BACK))
    ui.icon(Icon.LEFT, disc.inset(disc.width / 4), ink)


def closing_button(ui: Ui, row: Box, back: Action) -> None:
    """Done, in the middle of a dialog's last row."""
    place = row.centred(ui.grown(340), row.height)
    button(ui, "back", place, tr("Done"), back, look=Look.BRASS, shortcut=Command.BACK)


def dialog(ui: Ui, title: str, width: float, height: float) -> Box:
    """A board that hangs in the middle of the screen, with room for content of that size if it fits."""
    room = ui.screen.inset(MARGIN)
    heading = _plate_height(ui, title, min(width, room.width - 80))
    frame = room.centred(min(width + 80, room.width), min(height + heading + 60, room.height))
    for x in (frame.x + 110, frame.right - 110):
        ui.rope((x, 0), (x, frame.y + heading / 2 + 8))
    ui.block(DIALOG, frame)
    return signboard(ui, frame, title)


def signboard(ui: Ui, box: Box, title: str) -> Box:
    """A board with its title on a brass plate across the top. Returns the box for its content."""
    height = _plate_height(ui, title, box.width - 80)
    ui.frame(Frame.BOARD, box.cut_top(height / 2 - 10)[1])
    head, body = box.inset(40, 0).cut_top(height, 20)
    _title_plate(ui, head, title)
    return body.cut_bottom(40)[1]


def _title_plate(ui: Ui, row: Box, title: str) -> None:
    plate = row.centred(min(row.width, max(320, ui.text_width(title, HEADING) + _PLATE_ENDS)), row.height)
    ui.frame(Frame.PLATE, plate)
    ui.text(title, plate.inset(_PLATE_ENDS / 2 - 2, 0), HEADING, theme.LAMP, Align.MIDDLE)


def _plate_height(ui: Ui, title: str, width: float) -> float:
    return ui.text_height(title, width - _PLATE_ENDS, HEADING) + 28


def letter(ui: Ui, title: str, width: float, height: float) -> Box:
    """As `dialog`, on a sheet of paper: for a message or a question."""
    room = ui.screen.inset(MARGIN)
    heading = ui.text_height(title, width, HEADING)
    sheet = room.centred(min(width + 96, room.width), min(height + heading + 112, room.height))
    ui.block(DIALOG, sheet)
    head, body = pinned_note(ui, sheet).inset(24, 18).cut_top(heading, 36)
    ui.text(title, head, HEADING, theme.LAMP, Align.MIDDLE)
    flourish(ui, Box(head.x, head.bottom + 2, head.width, 18))
    return body


def book(ui: Ui, box: Box) -> Box:
    """An open book. Returns the box for writing across both pages, which `book_pages` parts."""
    ui.frame(Frame.COVER, box)
    leaves = box.inset(26, 20)
    first, second = leaves.columns(2)
    ui.frame(Frame.PAGE, first, turned=True)
    ui.frame(Frame.PAGE, second)
    return leaves.inset(44, 30)


def book_pages(spread: Box, row: Box) -> tuple[Box, Box]:
    """The parts of a row that lie on the first and the second page of a `book`."""
    return row.cut_start(spread.middle[0] - GUTTER - row.x, 2 * GUTTER)


def ladder(ui: Ui, title: str, rungs: Sequence[tuple[str, str, Icon, Action]], back: str) -> None:
    """A menu of (key, label, icon, press) as a rope ladder. Back presses the rung whose key is `back`."""
    tall, gap, heading = ui.grown(84, 0.4), ui.grown(22, -1), ui.line(HEADING) + 40
    width = max(560, *(ui.text_width(label, CAPTION) + 250 for _, label, _, _ in rungs))
    frame = ui.screen.centred(width, heading + 12 + len(rungs) * (tall + gap))
    ropes = frame.x + 48, frame.right - 48
    for x in ropes:
        ui.rope((x, 0), (x, ui.screen.bottom), 20)
    ui.block(DIALOG, frame)
    head, rest = frame.cut_top(heading, gap + 12)
    beam = head.centred(width + 320, 44)
    for x in (beam.x + 44, beam.right - 44):
        ui.rope((x, beam.y), (x, beam.bottom + 66), 9)
        draw_lantern(ui, Box(x, beam.bottom + 56, 0, 150).centred(150, 150), on=True)
    ui.frame(Frame.PLANK, beam)
    ui.frame(Frame.PLATE, head)
    ui.text(title, head, HEADING, theme.LAMP, Align.MIDDLE)
    for (key, label, icon, press), place in zip(rungs, rest.stack(len(rungs), tall, gap), strict=True):
        look, shortcut = (Look.MAIN, Command.BACK) if key == back else (Look.WOOD, None)
        button(ui, key, place, label, press, icon=icon, look=look, shortcut=shortcut, style=CAPTION)
        if key != back:
            for x in ropes:
                ui.prop(Prop.LASHING, Box(x, place.y, 0, tall).centred(tall, tall + 8))


def draw_lantern(ui: Ui, box: Box, *, on: bool) -> None:
    if on:
        draw_glow(ui, box.centred(2.4 * box.height, 1.9 * box.height), theme.LAMP, 150)
    ui.prop(Prop.LANTERN if on else Prop.LANTERN_OUT, box)


def draw_glow(ui: Ui, box: Box, colour: Colour, opacity: int) -> None:
    ui.image(solid(Shape.POOL, ui.pixels(box).size, colour, opacity), box)


def rule(ui: Ui, box: Box) -> None:
    """A line ruled on paper, along the bottom of a box."""
    ui.panel(box.cut_bottom(2)[0], theme.RULED, None, radius=0)


def flourish(ui: Ui, box: Box) -> None:
    """Under a heading on paper."""
    for half in box.centred(min(box.width, 420), 2).columns(2, 44):
        rule(ui, half)
    ui.icon(Icon.AP, box, theme.LAMP)
