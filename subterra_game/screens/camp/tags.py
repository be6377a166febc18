"""What hangs over the heads in the camp: name tags, and the notes that are read there."""

from collections.abc import Callable, Collection, Iterator, Sequence
from contextlib import contextmanager

from subterra_game.engine import theme
from subterra_game.engine.graphics.box import Box
from subterra_game.engine.graphics.icons import Icon
from subterra_game.engine.graphics.skin import Frame, Prop
from subterra_game.engine.graphics.ui import TARGET, Align, Ui
from subterra_game.engine.text.styles import CAPTION, LABEL, Style
from subterra_game.engine.theme import Colour
from subterra_game.engine.widgets import pinned_note
from subterra_game.screens.camp.ring import COLUMN, PLACES, body_at, column_over

_TITLE = Style(30, CAPTION.face)
_STUD = 76
_POINT = 26
_MARGINS = 32
#: The widths that a tall note tries, in columns.
_SPREADS = (1, 1.5, 2, 2.6)
_SMALLER = 0.125


def tag_box(ui: Ui, place: int, name: str, title: str) -> Box:
    """Over the head at a place, and as wide as its words. Either line may be empty."""
    column = column_over(ui, place)
    height = max(TARGET, bool(name) * ui.line(CAPTION) + bool(title) * ui.line(_TITLE) + 8)
    words = max(ui.text_width(name or " ", CAPTION), ui.text_width(title or " ", _TITLE))
    width = min(column.width, words + _stud_size(height) + _POINT + 14)
    return Box(body_at(ui, place).middle[0] - width / 2, column.bottom - height, width, height).kept_inside(
        column
    )


def _stud_size(height: float) -> float:
    return min(_STUD, height + 2)


def draw_tag(
    ui: Ui, box: Box, name: str, title: str, icon: Icon, colours: tuple[Colour, Colour], *, lit: bool
) -> None:
    """`colours` are the stud's and the title's."""
    side = _stud_size(box.height)
    ui.frame(Frame.TAG if lit else Frame.STRAP, box.cut_start(side / 2)[1], theme.LAMP if lit else None)
    disc, words = box.cut_start(side, 6)
    disc, words = disc.centred(side, side), words.cut_end(_POINT)[1]
    ui.prop(Prop.STUD, disc)
    ui.prop(Prop.ENAMEL, disc.inset(1), tint=colours[0])
    ui.icon(icon, disc.inset(side * 0.26), colours[0])
    first = words.cut_top(ui.line(CAPTION))[0].moved(0, 5) if title else words
    second = words.cut_bottom(ui.line(_TITLE))[0].moved(0, -5) if name else words
    ui.text(name, first, CAPTION, may_cut=True)
    ui.text(title, second, _TITLE, colours[1])


def note_over(
    ui: Ui,
    place: int,
    tag: Box,
    height: Callable[[float], float],
    edge: Colour | None,
    title: str,
    readers: Collection[int],
) -> Box:
    """Pins a note over a tag, and returns the box to write in. `height` is that of its words at a width.

    One that is too tall covers the tag and bears the `title` in its stead. It spreads toward the places of
    the other `readers`, and not over the face.
    """
    column = column_over(ui, place)
    paper = Box(column.x, 0, column.width, height(column.width - _MARGINS) + _MARGINS)
    paper = paper._replace(y=tag.y - 10 - paper.height)
    if paper.y >= column.y:
        return _pin(ui, paper, edge, "")
    tall = column._replace(height=paper.height + ui.line(_TITLE))
    return _pin(ui, _over_the_tag(ui, place, height, readers) or tall, edge, title)


def note_beside(ui: Ui, place: int, height: Callable[[float], float], edge: Colour | None, title: str) -> Box:
    """As `note_over`, but below the tags and on the fire's side of the figure."""
    width, top = ui.grown(COLUMN), column_over(ui, place - 1).bottom + 16
    paper = Box(
        body_at(ui, place).x - width - 12, top, width, height(width - _MARGINS) + _MARGINS + ui.line(_TITLE)
    )
    return _pin(ui, paper, edge, title)


def _pin(ui: Ui, paper: Box, edge: Colour | None, title: str) -> Box:
    ui.raise_layer()
    pinned_note(ui, paper, edge)
    head, rest = paper.inset(_MARGINS / 2).cut_top(bool(title) * ui.line(_TITLE))
    ui.text(title, head, _TITLE, may_cut=True)
    return rest


@contextmanager
def in_print_that_fits(
    ui: Ui, place: int, height: Callable[[float], float], readers: Collection[int]
) -> Iterator[None]:
    """Between two other readers there is no room to spread, so large text gives way, down to the usual."""
    chosen = ui.settings
    try:
        while ui.settings.text_size > 1 and not _over_the_tag(ui, place, height, readers):
            ui.settings = ui.settings.model_copy(update={"text_size": ui.settings.text_size - _SMALLER})
        yield
    finally:
        ui.settings = chosen


def _over_the_tag(
    ui: Ui, place: int, height: Callable[[float], float], readers: Collection[int]
) -> Box | None:
    """The narrowest paper that ends above the head, and leaves each other reader half the way to them."""
    column = column_over(ui, place)
    start = max(((place + it + 1) / 2 for it in readers if it < place), default=0)
    end = min(((place + it + 1) / 2 for it in readers if it > place), default=PLACES)
    room = column._replace(x=column.x - (place - start) * COLUMN, width=(end - start) * COLUMN - 8)
    for spread in _SPREADS:
        width = min(room.width, spread * column.width)
        if height(width - _MARGINS) + _MARGINS + ui.line(_TITLE) <= column.height + 8:
            return column.centred(width, column.height).kept_inside(room)._replace(height=column.height + 8)
    return None


def hints_height(ui: Ui, hints: Sequence[tuple[str, str]], width: float) -> float:
    return (1 if _side_by_side(ui, hints, width) else len(hints)) * (ui.line(LABEL) + 2) * bool(hints)


def _side_by_side(ui: Ui, hints: Sequence[tuple[str, str]], width: float) -> bool:
    return all(
        _cap_width(ui, key) + 8 + ui.text_width(deed, LABEL) < width / len(hints) for key, deed in hints
    )


def _cap_width(ui: Ui, key: str) -> float:
    return max(ui.line(LABEL), ui.text_width(key, LABEL) + 14)


def draw_hints(ui: Ui, box: Box, hints: Sequence[tuple[str, str]]) -> None:
    """Each is a button's name, and what it does."""
    rows = box.columns(len(hints)) if _side_by_side(ui, hints, box.width) else box.rows(len(hints), 2)
    for (key, deed), row in zip(hints, rows, strict=True):
        cap, rest = row.cut_start(min(row.width / 2, _cap_width(ui, key)), 8)
        ui.panel(cap, theme.RAISED, None, radius=row.height / 2)
        ui.text(key, cap, LABEL, align=Align.MIDDLE)
        ui.text(deed, rest, LABEL, theme.QUIET)


def draw_arrows(ui: Ui, body: Box) -> None:
    """At the feet of a figure that can be changed."""
    for turned, place in zip((True, False), arrow_boxes(body), strict=True):
        ui.prop(Prop.ARROW, place.centred(40, 50), turned=turned)


def arrow_boxes(body: Box) -> tuple[Box, Box]:
    feet = body.inset(-10, 0).moved(0, 30).cut_bottom(90)[0]
    return feet.cut_start(TARGET)[0], feet.cut_end(TARGET)[0]
