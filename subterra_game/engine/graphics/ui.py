"""What scenes draw with. Boxes are in design units, in which the window is at least 1920 by 1080.
An upright screen has fewer units across, so that things are drawn larger there.

Layouts are written left to right, and are mirrored here for a language that reads the other way.
"""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from enum import Enum
from typing import Any, NamedTuple, TypeVar, cast

import pygame
from pygame import Rect, Surface

from subterra_game.engine import theme
from subterra_game.engine.graphics.box import Box
from subterra_game.engine.graphics.cache import Pool, SurfaceCache
from subterra_game.engine.graphics.icons import Icon, icon_surface
from subterra_game.engine.graphics.measures import Measures
from subterra_game.engine.graphics.shapes import rounded
from subterra_game.engine.graphics.skin import (
    HANDED,
    PALE,
    Frame,
    Prop,
    frame_picture,
    prop_picture,
    rope_picture,
)
from subterra_game.engine.graphics.sprites import FEET
from subterra_game.engine.input.devices import Devices
from subterra_game.engine.input.focus import Area, Control, Focus
from subterra_game.engine.input.intents import Pixel
from subterra_game.engine.text import words
from subterra_game.engine.text.fonts import BASELINE, render_line, surface_baseline
from subterra_game.engine.text.styles import BODY, SMALLEST, Block, Style, fit
from subterra_game.engine.theme import Colour
from subterra_game.files.settings import Settings

T = TypeVar("T")

DESIGN_SIZE = 1920, 1080
UPRIGHT_SIZE = 1340, 2100
TARGET = 66
"""The least width and height of a control: 44 pixels at 1280x720."""

_SCROLL_BAR = 28
_SMALLEST_CASE = 56
_LIGHTEST_LEATHER = 0.06
_lines = SurfaceCache(Pool.TEXT)

_MIRRORED = {Icon.LEFT: Icon.RIGHT, Icon.RIGHT: Icon.LEFT, Icon.UNDO: Icon.REDO, Icon.REDO: Icon.UNDO}


class Align(Enum):
    START = 0.0
    MIDDLE = 0.5
    END = 1.0


class Written(NamedTuple):
    """A text as it was drawn, for the layout tests."""

    text: str
    rect: Rect
    size: int
    cut: bool
    layer: int


class _Recording(NamedTuple):
    blits: list[tuple[Surface, Pixel]]
    controls: list[Control]
    written: list[Written]
    grounds: list[tuple[Rect, bool]]
    result: Any


class Ui(Measures):
    def __init__(self, surface: Surface, settings: Settings, devices: Devices) -> None:
        self.devices = devices
        #: Seconds since the start, for whatever pulses or drifts.
        self.time = 0.0
        self._recordings: dict[str, tuple[object, _Recording]] = {}
        self._blits: list[tuple[Surface, Pixel]] | None = None
        self.begin(surface, settings, Focus())

    def begin(
        self, surface: Surface, settings: Settings, focus: Focus, upright_width: int = UPRIGHT_SIZE[0]
    ) -> None:
        """Starts drawing one scene."""
        self.surface, self.settings, self.focus = surface, settings, focus
        across, down = (upright_width, UPRIGHT_SIZE[1]) if self.upright else DESIGN_SIZE
        self.scale = min(surface.width / across, surface.height / down)
        self.screen = Box(0, 0, surface.width / self.scale, surface.height / self.scale)
        self.mirrored = words.right_to_left()
        self.written: list[Written] = []
        #: What has been drawn to write on, and whether each is paper.
        self._grounds: list[tuple[Rect, bool]] = []
        self._layer = 0
        #: A frame has time to merge one remembered painting.
        self._may_merge = True
        self._area: str | None = None
        focus.controls = []

    @contextmanager
    def drawing_on(self, picture: Surface) -> Iterator[None]:
        """Within it, a smaller picture stands in for the window."""
        usual = self.surface, self.scale
        self.surface, self.scale = picture, self.scale * picture.width / self.surface.width
        try:
            yield
        finally:
            self.surface, self.scale = usual

    @property
    def motion_time(self) -> float:
        """As `time`, but it stands at 0 under reduced motion."""
        return 0.0 if self.settings.reduced_motion else self.time

    # Drawing

    def text(
        self,
        text: str,
        box: Box,
        style: Style = BODY,
        colour: Colour = theme.TEXT,
        align: Align = Align.START,
        *,
        top: bool = False,
        may_cut: bool = False,
    ) -> None:
        """Wraps, shrinks and at last cuts a text to fit. `may_cut` is for what people typed."""
        rect = self.pixels(box)
        if not text or not self._in_view(rect):
            return
        largest, smallest = self._size(style), self.px(SMALLEST)
        sizes = range(largest, min(smallest, largest) - 1, -1)
        block = fit(text, rect.size, sizes, style.face, self.mirrored)
        share = 1 - align.value if self.mirrored else align.value
        y = rect.top if top else rect.centery - block.height // 2
        widest = self._widest(block, style)
        inked = Rect(rect.left + round((rect.width - widest) * share), y, widest, block.height)
        cut = not may_cut and (block.cut or block.height > rect.height + len(block.lines) + 2)
        self.written.append(Written(text, self._clipped(inked), block.size, cut, self._layer))
        y += round(block.size * BASELINE) - surface_baseline(block.size)
        colour = self.ink(colour, box)
        for line in block.lines:
            picture = _rendered(line, block, style, colour)
            self.blit(picture, (rect.left + round((rect.width - picture.width) * share), y))
            y += block.line_height

    def paragraph(
        self,
        text: str,
        box: Box,
        style: Style = BODY,
        colour: Colour = theme.TEXT,
        align: Align = Align.START,
        gap: float = 0,
    ) -> Box:
        """Writes at the top of a box, as tall as the text needs, and returns the rest of the box."""
        piece, rest = box.cut_top(self.text_height(text, box.width, style), gap)
        self.text(text, piece, style, colour, align, top=True)
        return rest

    def frame(self, frame: Frame, box: Box, edge: Colour | None = None, *, turned: bool = False) -> None:
        """A thing to write on, with an outline if given an `edge`. `turned` swaps its ends."""
        rect = self.pixels(box)
        if self._in_view(rect):
            self._grounds.append((self._clipped(rect), frame in PALE))
            flipped, flat = frame in HANDED and self.mirrored != turned, self.settings.high_contrast
            self.image(
                frame_picture(frame, rect.size, self.scale, flipped=flipped, edge=edge, flat=flat), box
            )

    def prop(
        self,
        prop: Prop,
        box: Box,
        edge: Colour | None = None,
        *,
        tint: Colour | None = None,
        turned: bool = False,
    ) -> None:
        """As large as fits, in the middle of the box. `turned` makes an arrow point back."""
        rect = self.pixels(box)
        if prop is Prop.STUD:
            self._grounds.append((self._clipped(rect), False))
        flipped = prop is Prop.ARROW and self.mirrored != turned
        self.image(prop_picture(prop, rect.size, flipped=flipped, tint=tint, edge=edge), box)

    def rope(self, start: tuple[float, float], end: tuple[float, float], thickness: float = 14) -> None:
        first, last = (self.pixels(Box(x, y, 0, 0)) for x, y in (start, end))
        picture = rope_picture((last.x - first.x, last.y - first.y), self.px(thickness))
        self.image(picture, Box(*start, 0, 0).moved((end[0] - start[0]) / 2, (end[1] - start[1]) / 2))

    def panel(
        self,
        box: Box,
        fill: Colour | None = theme.PANEL,
        edge: Colour | None = theme.RAISED,
        radius: float = 18,
        border: float = 2,
    ) -> None:
        """A dark one with an edge is a leather case. Any other is flat paint: a dot, a bar or an outline."""
        rect = self.pixels(box)
        roomy = min(box.width, box.height) >= _SMALLEST_CASE
        if fill and edge and roomy and theme.luminance(fill) < _LIGHTEST_LEATHER:
            self.frame(Frame.CASE, box, None if edge in (theme.PANEL, theme.RAISED, theme.EDGE) else edge)
        elif self._in_view(rect):
            if fill:
                self._grounds.append((self._clipped(rect), False))
            fill, edge = fill and self.colour(fill), edge and self.colour(edge, edge=True)
            self.blit(rounded(rect.size, self.px(radius), fill, edge, self.px(border)), rect.topleft)

    def icon(self, icon: Icon, box: Box, colour: Colour = theme.TEXT) -> None:
        """As large as fits, in the middle of the box."""
        if self.mirrored:
            icon = _MIRRORED.get(icon, icon)
        self.image(icon_surface(icon, self.px(min(box.width, box.height)), self.ink(colour, box)), box)

    def image(self, picture: Surface, box: Box) -> None:
        """Unscaled, in the middle of the box. Ask for it at `px(...)` pixels."""
        self.blit(picture, picture.get_rect(center=self.pixels(box).center).topleft)

    def stand(self, frame: Surface, feet: Pixel) -> None:
        """A frame from `sprites`, with its feet on that pixel."""
        self.blit(frame, (round(feet[0] - frame.width * FEET[0]), round(feet[1] - frame.height * FEET[1])))

    def blit(self, picture: Surface, at: Pixel) -> None:
        if self._area:
            part = self._clipped(picture.get_rect(topleft=at))
            if not part:
                return
            picture, at = picture.subsurface(part.move(-at[0], -at[1])), part.topleft
        self.surface.blit(picture, at)
        if self._blits is not None:
            self._blits.append((picture, at))

    def colour(self, colour: Colour, *, edge: bool = False) -> Colour:
        if not self.settings.high_contrast:
            return colour
        return (theme.HIGH_CONTRAST_EDGES if edge else theme.HIGH_CONTRAST).get(colour, colour)

    def on_paper(self, box: Box) -> bool:
        middle = self._clipped(self.pixels(box)).center
        return next((paper for rect, paper in reversed(self._grounds) if rect.collidepoint(middle)), False)

    def ink(self, colour: Colour, box: Box) -> Colour:
        """What a colour is written as, on whatever lies under the box."""
        return theme.inked(colour) if self.on_paper(box) else self.colour(colour)

    def raise_layer(self) -> None:
        """What follows floats over what came before, on purpose."""
        self._layer += 1

    # Controls

    def add(self, control: Control) -> bool:
        """Registers a control, and returns whether to draw it as lit."""
        if self._area:
            control = replace(control, area=self._area)
        self.focus.controls.append(control)
        return control.key == self.lit

    def block(self, key: str, box: Box) -> None:
        """Keeps the pointer from reaching whatever lies under a panel."""
        self.add(Control(key, self.pixels(box), focusable=False))

    @property
    def lit(self) -> str | None:
        return self.focus.lit(self.devices.in_use)

    @contextmanager
    def scrolling(
        self, key: str, box: Box, height: Callable[[float], float], *, reading: bool = False
    ) -> Iterator[Box]:
        """Yields the box to draw in. `height` gives the content's height for a width.

        Pass `reading` if the content has no controls: the area itself then takes the focus.
        """
        content = box._replace(height=height(box.width))
        if content.height > box.height:
            content = box._replace(width=box.width - _SCROLL_BAR, height=height(box.width - _SCROLL_BAR))
        area = self.focus.areas.setdefault(key, Area(Rect()))
        area.rect, area.overflow = self.pixels(box), max(0, round((content.height - box.height) * self.scale))
        area.scroll(0)
        lit = self.add(Control(key, area.rect, focusable=reading and area.overflow > 0))
        self._area = key
        try:
            yield content.moved(0, -round(area.offset) / self.scale)
        finally:
            self._area = None
        if area.overflow:
            track = box.cut_end(_SCROLL_BAR - 4)[0]
            knob = track.cut_top(track.width)[0].moved(
                0, (track.height - track.width) * area.offset / area.overflow
            )
            self.rope((track.middle[0], track.y), (track.middle[0], track.bottom), 9)
            self.prop(Prop.KNOB, knob, theme.TEXT if lit else None)

    def remember(self, name: str, state: object, paint: Callable[[], T], *, merged: bool = False) -> T:
        """Paints, or repeats the last painting and its result while `state` and the screen are the same.

        `paint` must draw through this class alone. Laying out panels costs more than blitting them.
        A painting of many layers in a small area is repeated faster if `merged` into one picture.
        """
        offsets = [area.offset for area in self.focus.areas.values()]
        screen = self.surface.size, self.settings, self.focus, words.language(), self.devices.in_use
        signature = state, screen, self.lit, offsets
        known, recording = self._recordings.get(name, (None, None))
        if recording and known == signature:
            if merged and len(recording.blits) > 1 and self._may_merge:
                recording.blits[:], self._may_merge = [_merged(recording.blits)], False
            self.surface.fblits(recording.blits)
            self.focus.controls += recording.controls
            self.written += recording.written
            self._grounds += recording.grounds
            return cast(T, recording.result)
        controls, written, self._blits = len(self.focus.controls), len(self.written), []
        grounds = len(self._grounds)
        try:
            result = paint()
            recording = _Recording(
                self._blits,
                self.focus.controls[controls:],
                self.written[written:],
                self._grounds[grounds:],
                result,
            )
            self._recordings[name] = signature, recording
            return result
        finally:
            self._blits = None

    def forget(self) -> None:
        """Drops what was remembered, and with it the scenes that have closed."""
        self._recordings.clear()

    def _in_view(self, rect: Rect) -> bool:
        return self._area is None or self.focus.areas[self._area].rect.colliderect(rect)

    def _clipped(self, rect: Rect) -> Rect:
        return rect.clip(self.focus.areas[self._area].rect) if self._area else rect


def _merged(blits: list[tuple[Surface, Pixel]]) -> tuple[Surface, Pixel]:
    first, *others = (picture.get_rect(topleft=at) for picture, at in blits)
    area = first.unionall(others)
    whole = Surface(area.size, pygame.SRCALPHA)
    whole.fblits([(picture, (x - area.x, y - area.y)) for picture, (x, y) in blits])
    # Run-length coding skips what is clear and copies what is solid.
    whole.set_alpha(255, pygame.RLEACCEL)
    return whole, area.topleft


def _rendered(line: str, block: Block, style: Style, colour: Colour) -> pygame.Surface:
    key = line, block.size, style.face, block.right_to_left, colour
    return _lines.get(key, lambda: render_line(*key))
