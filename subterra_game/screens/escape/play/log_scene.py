"""The whole log, beside the hazards and tiles seen so far."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from subterra_game.engine import theme
from subterra_game.engine.graphics.box import Box
from subterra_game.engine.graphics.icons import Icon
from subterra_game.engine.graphics.ui import Align, Ui
from subterra_game.engine.input.focus import Control
from subterra_game.engine.text.styles import BODY
from subterra_game.engine.text.words import tr
from subterra_game.engine.widgets import GAP
from subterra_game.rules.contract import Event
from subterra_game.rules.escape.pieces import Hazard, Kind
from subterra_game.rules.escape.state import View
from subterra_game.screens.context import Context
from subterra_game.screens.escape.animation.cave.badges import badge_of
from subterra_game.screens.escape.names import card_name, hazard_look, hazard_text, kind_name, kind_text
from subterra_game.screens.escape.play.log import newest_first
from subterra_game.screens.play.panels.log import LogPage, draw_log, titled


class _Count(NamedTuple):
    look: tuple[Icon, theme.Colour]
    name: str
    seen: int
    of: int
    rule: str


class LogScene(LogPage):
    def __init__(self, context: Context, view: View, events: Sequence[Event]) -> None:
        super().__init__(context)
        self._view, self._events = view, events

    def paint(self, ui: Ui, log: Box, rest: Box) -> None:
        hazards, tiles = rest.columns(2, GAP)
        draw_log(ui, log, newest_first(self._events))
        _counts(ui, "hazards", titled(ui, hazards, tr("Hazards seen")), self._hazards())
        _counts(ui, "tiles", titled(ui, tiles, tr("Tiles seen")), self._tiles())

    def _hazards(self) -> list[_Count]:
        pile = self._view.hazards
        return [
            _Count(
                hazard_look(card.hazard), card_name(card), pile.seen.count(card), total, hazard_text(hazard)
            )
            for hazard in Hazard
            for card, total in Counter(pile.box).items()
            if card.hazard is hazard
        ]

    def _tiles(self) -> list[_Count]:
        pile = self._view.tiles
        box, seen = Counter(tile.kind for tile in pile.box), Counter(tile.kind for tile in pile.seen)
        return [
            _Count(
                badge_of(kind) or (Icon.TILES, theme.QUIET),
                kind_name(kind),
                seen[kind],
                box[kind],
                kind_text(kind),
            )
            for kind in Kind
            if box[kind]
        ]


def _counts(ui: Ui, key: str, box: Box, counts: Sequence[_Count]) -> None:
    height = ui.grown(66, 0.4)
    with ui.scrolling(key, box, lambda _: len(counts) * height, reading=True) as content:
        for count, row in zip(counts, content.stack(len(counts), height), strict=True):
            ui.add(Control(f"{key} {count.name}", ui.pixels(row), tip=count.rule, focusable=False))
            sign, row = row.cut_start(40, GAP)
            ui.icon(count.look[0], sign, count.look[1])
            words = tr("{seen} of {total}", seen=count.seen, total=count.of)
            figure, name = row.cut_end(ui.text_width(words), GAP)
            ui.text(count.name, name)
            ui.text(words, figure, BODY, theme.QUIET, Align.END)
