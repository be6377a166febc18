"""From design units to pixels, and the room that text takes. `Ui` adds the drawing."""

from collections.abc import Iterator
from contextlib import contextmanager

from pygame import Rect, Surface

from subterra_game.engine.graphics.box import Box
from subterra_game.engine.text.fonts import LINE_HEIGHT, line_width
from subterra_game.engine.text.styles import BODY, Block, Style, wrap
from subterra_game.files.settings import Settings


class Measures:
    surface: Surface
    settings: Settings
    #: Pixels to a design unit.
    scale: float
    screen: Box
    #: Whether the language reads from right to left.
    mirrored: bool

    @property
    def upright(self) -> bool:
        """Whether the screen stands on end."""
        return self.surface.height > 1.2 * self.surface.width

    def pixels(self, box: Box) -> Rect:
        x = self.screen.width - box.right if self.mirrored else box.x
        scale = self.scale
        return Rect(
            round(x * scale), round(box.y * scale), round(box.width * scale), round(box.height * scale)
        )

    def box_of(self, rect: Rect) -> Box:
        """The box that is drawn at these pixels, whatever the reading direction."""
        left = self.surface.width - rect.right if self.mirrored else rect.left
        return Box(*(value / self.scale for value in (left, rect.top, rect.width, rect.height)))

    @contextmanager
    def zoomed(self, factor: float) -> Iterator[None]:
        """Within it, a unit is so many times as large."""
        usual = self.scale, self.screen
        self.scale *= factor
        self.screen = Box(0, 0, self.surface.width / self.scale, self.surface.height / self.scale)
        try:
            yield
        finally:
            self.scale, self.screen = usual

    def px(self, units: float) -> int:
        return max(1, round(units * self.scale))

    def grown(self, units: float, share: float = 1.0) -> float:
        """A length that grows with the text size, or with that share of it."""
        return units * (1 + (self.settings.text_size - 1) * share)

    def line(self, style: Style = BODY) -> float:
        """The height of one line."""
        return round(self._size(style) * LINE_HEIGHT) / self.scale

    def text_width(self, text: str, style: Style = BODY) -> float:
        block = wrap(text, 10**6, self._size(style), style.face, self.mirrored)
        return (self._widest(block, style) + 2) / self.scale

    def usual_width(self, text: str, style: Style) -> float:
        """At the usual text size, to which larger text shrinks where it has no room."""
        return self.text_width(text, style) / self.settings.text_size

    def text_height(self, text: str, width: float, style: Style = BODY) -> float:
        return wrap(text, self.px(width), self._size(style), style.face, self.mirrored).height / self.scale

    def _size(self, style: Style) -> int:
        # Titles are large enough already, so they grow less.
        return self.px(self.grown(style.size, 1.0 if style.size < 40 else 0.4))

    def _widest(self, block: Block, style: Style) -> int:
        return max(line_width(line, block.size, style.face, block.right_to_left) for line in block.lines)
