"""The gear that was brought out of the cave above, and who carries it into this one."""

from collections.abc import Sequence
from functools import partial

from subterra_game.engine import theme
from subterra_game.engine.graphics.box import Box
from subterra_game.engine.graphics.icons import Icon
from subterra_game.engine.graphics.skin import Frame
from subterra_game.engine.graphics.ui import Ui
from subterra_game.engine.text.styles import CAPTION, SMALL
from subterra_game.engine.text.words import listing, tr
from subterra_game.engine.widgets import GAP, closing_button, dialog, row_height, stepper
from subterra_game.files.escape.items import shipped_items
from subterra_game.files.history.logbook import Logbook
from subterra_game.files.levels.descent import leading_to
from subterra_game.rules.escape.pieces import Item, Role
from subterra_game.screens.context import Context, Scene
from subterra_game.screens.escape.descent.lines import Line
from subterra_game.screens.escape.props import escape_prop
from subterra_game.screens.escape.variants.items import item_name, item_picture, item_text

_PICTURE = 84


def items_named(ids: Sequence[str]) -> list[Item]:
    return [shipped_items()[name] for name in ids if name in shipped_items()]


def pack_for(logbook: Logbook, expedition: str) -> list[Item]:
    """From the last win in a cave that leads here. So a failure loses nothing, and a new win can restock."""
    entry = logbook.latest_in(leading_to(expedition), won=True)
    return items_named(entry.honours.gear) if entry else []


def pack_line(items: Sequence[Item]) -> Line:
    return Line(Icon.CACHE, tr("In the pack: {items}", items=listing(map(item_name, items))))


class Pack:
    """A caver has room for one item. At first they are handed out in team order."""

    def __init__(self, items: Sequence[Item]) -> None:
        self.items = items
        #: For each item, a place in the team, or None if it stays behind.
        self.holders: list[int | None] = list(range(len(items)))

    def hand(self, index: int, place: int | None) -> None:
        """Whoever held something there swaps."""
        if place is not None and place in self.holders:
            self.holders[self.holders.index(place)] = self.holders[index]
        self.holders[index] = place

    def taken(self, team_size: int) -> dict[int, Item]:
        """By place in the team."""
        return {
            at: it
            for at, it in zip(self.holders, self.items, strict=True)
            if at is not None and at < team_size
        }

    def carried_by(self, team: Sequence[Role]) -> dict[Role, Item]:
        return {team[place]: item for place, item in self.taken(len(team)).items()}


class PackScene(Scene):
    overlay = True

    def __init__(self, context: Context, pack: Pack, names: Sequence[str]) -> None:
        """`names` are the team's, in order."""
        super().__init__(context, "item-0")
        self._pack, self._names = pack, names

    def draw(self, ui: Ui) -> None:
        pack, width, choice = self._pack, ui.grown(1240, 0.8), ui.grown(400, 0.7)
        room = width - choice - _PICTURE - 110
        tall = ui.line(CAPTION) + max(ui.text_height(item_text(it), room, SMALL) for it in pack.items) + 24
        height = len(pack.items) * (tall + GAP)
        body = dialog(ui, tr("Who carries what?"), width, height + GAP + row_height(ui) + 1)
        foot, body = body.cut_bottom(row_height(ui), GAP)
        options = [*enumerate(self._names), (None, tr("Leave it behind"))]
        with ui.scrolling("items", body, lambda _: height) as content:
            for index, row in enumerate(content.inset(6, 4).stack(len(pack.items), tall, GAP)):
                place, slip = row.cut_end(choice, GAP)
                _draw_item(ui, pack.items[index], slip)
                holder = pack.holders[index] if pack.holders[index] in range(len(self._names)) else None
                place = place.centred(choice, row_height(ui))
                stepper(ui, f"item-{index}", place, "", options, holder, partial(pack.hand, index))
        closing_button(ui, foot, self.back)


def _draw_item(ui: Ui, item: Item, box: Box) -> None:
    ui.frame(Frame.NOTE, box)
    picture, words = box.inset(18, 12).cut_start(_PICTURE, GAP)
    ui.image(escape_prop(item_picture(item), ui.px(_PICTURE - 20)), picture)
    ui.text(item_text(item), ui.paragraph(item_name(item), words, CAPTION, theme.LAMP), SMALL, top=True)
