"""Words over the cave: signs that rise from a figure, captions for sounds, and what a caver says."""

from collections.abc import Sequence
from typing import NamedTuple

from pygame import Rect, Surface

from subterra_game.engine import theme
from subterra_game.engine.easing import overshoot, part, slow_down
from subterra_game.engine.effects.clock import Clock
from subterra_game.engine.effects.lettering import in_a_row, lettering, outlined, put
from subterra_game.engine.graphics.cache import Pool, cached
from subterra_game.engine.graphics.camera import Camera, Point
from subterra_game.engine.graphics.icons import Icon, icon_surface
from subterra_game.engine.graphics.skin import Frame, frame_picture
from subterra_game.engine.graphics.ui import Ui
from subterra_game.engine.text import words
from subterra_game.engine.text.fonts import Face, line_width, render_line
from subterra_game.engine.theme import Colour
from subterra_game.rules.escape.pieces import Role
from subterra_game.screens.escape.figure_art import portrait

_SIGN_SECONDS = 1.4
_CAPTION_SECONDS = 2.8
_LINE_SECONDS = 3.6
_MOST_SIGNS = 12
_MOST_CAPTIONS = 2
_LINE_SPOTS = ("midbottom", "bottomleft", "bottomright", "midtop", "topleft", "topright")


class Sign(NamedTuple):
    text: str
    icon: Icon
    colour: Colour
    #: None for a sign about the whole cave, which stands by the dice or at the foot of the picture.
    at: Point | None
    #: A number is larger than a name.
    loud: bool
    born: float


class Signs:
    """They run in real time, so they can be read at any animation speed."""

    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self.signs: list[Sign] = []
        self.captions: dict[str, float] = {}
        #: Who is speaking, their words, and since when.
        self.line: tuple[Role, str, float] | None = None
        #: Where the line was last drawn, and the pixels that it should leave in view.
        self.line_place: Rect | None = None
        self.keep_off: Sequence[Rect] = ()

    def post(self, text: str, icon: Icon, colour: Colour, at: Point | None, *, loud: bool = False) -> None:
        sign = Sign(text, icon, colour, at, loud, self._clock.real)
        if at or all(other.text != text for other in self.signs):
            self.signs = [*self.signs, sign][-_MOST_SIGNS:]

    def caption(self, text: str) -> None:
        self.captions.pop(text, None)
        self.captions = dict([*self.captions.items(), (text, self._clock.real)][-_MOST_CAPTIONS:])

    def say(self, role: Role, text: str) -> None:
        self.line = role, text, self._clock.real

    def clear(self) -> None:
        self.signs, self.captions, self.line = [], {}, None

    def update(self) -> None:
        now = self._clock.real
        self.signs = [sign for sign in self.signs if now - sign.born < _SIGN_SECONDS]
        self.captions = {text: born for text, born in self.captions.items() if now - born < _CAPTION_SECONDS}
        if self.line and now - self.line[2] >= _LINE_SECONDS:
            self.line = None

    def draw(self, ui: Ui, camera: Camera, tray: Rect | None) -> None:
        """Each rises above the earlier ones, and above a tray of dice that has room over it."""
        tray_is_low = tray and tray.centery > camera.viewport.centery
        taken = [tray] if tray and tray_is_low else []
        for sign in self.signs:
            age = (self._clock.real - sign.born) / _SIGN_SECONDS
            picture = _picture(sign, ui.px(58 if sign.loud else ui.grown(28)), ui.settings.high_contrast)
            x, y = camera.pixel(*sign.at) if sign.at else camera.viewport.move(0, -ui.px(60)).midbottom
            if tray and not sign.at:
                x, y = tray.midtop if tray_is_low else tray.move(0, ui.px(90)).midbottom
                # The card may lie on the tray's outer side.
                x += max(0, picture.width - tray.width) // 2 * (1 if x < camera.viewport.centerx else -1)
            risen = 0.6 * overshoot(part(age, 0, 0.18)) + 0.4 * slow_down(age)
            place = picture.get_rect(center=(x, y - ui.px(56) * (1 if self._clock.reduced_motion else risen)))
            if not camera.viewport.inflate(camera.tile_size, camera.tile_size).collidepoint(x, y):
                continue
            inked = place.inflate(-ui.px(6), -place.height // 3).clamp(camera.viewport)
            while (under := inked.collidelist(taken)) >= 0:
                inked.bottom = taken[under].top
            taken.append(inked)
            put(ui.surface, picture, inked.center, min(part(age, -0.03, 0.05), 1 - part(age, 0.8, 1)))

    def draw_captions(self, ui: Ui, room: Rect, tray: Rect | None, taken: Sequence[Rect]) -> None:
        """A caver's line where it hides least, and the captions at the bottom of `room` or over a tray."""
        size, bottom = ui.px(ui.grown(28)), room.bottom
        before, self.line_place = self.line_place, None
        if self.line:
            role, text, born = self.line
            age = self._clock.real - born
            slip = _slip(role, text, size, room.width, ui.settings.high_contrast)
            spots = [_unshadowed(slip, size).move_to(**{spot: getattr(room, spot)}) for spot in _LINE_SPOTS]
            needed = [*self.keep_off, *taken, *filter(None, [tray])]
            place = self.line_place = min(
                spots, key=lambda spot: (len(spot.collidelistall(needed)), spot != before)
            )
            put(ui.surface, slip, place.center, min(age + 0.05, _LINE_SECONDS - age) / 0.25)
            bottom = place.top if place.bottom == room.bottom else bottom
        for picture, opacity in self._captions(ui, room):
            place = _unshadowed(picture, size).move_to(midbottom=(room.centerx, bottom))
            if tray and place.colliderect(tray):
                place.bottom = tray.top
            put(ui.surface, picture, place.center, opacity)
            bottom = place.top

    def draw_latest_caption(self, ui: Ui, room: Rect) -> None:
        """At the top of `room`, since a staged moment has its own words below."""
        for picture, opacity in self._captions(ui, room)[:1]:
            put(ui.surface, picture, (room.centerx, room.top + picture.height / 2), opacity)

    def _captions(self, ui: Ui, room: Rect) -> list[tuple[Surface, float]]:
        """Each with its opacity, the latest first."""
        size, flat = ui.px(ui.grown(28)), ui.settings.high_contrast
        return [
            (_caption(text, size, room.width, flat), (born + _CAPTION_SECONDS - self._clock.real) / 0.3)
            for text, born in reversed(self.captions.items())
            if ui.settings.captions
        ]


def _unshadowed(picture: Surface, size: int) -> Rect:
    return picture.get_rect().inflate(-size, -0.8 * size)


@cached(Pool.TEXT)
def _picture(sign: Sign, size: int, flat: bool) -> Surface:
    icon = outlined(icon_surface(sign.icon, round(size * (0.7 if sign.loud else 1.1)), sign.colour), 2)
    text = lettering(sign.text, size, sign.colour, Face.DISPLAY if sign.loud else Face.BOLD)
    row = in_a_row([text, icon] if sign.loud else [icon, text], size // 12)
    return row if sign.loud else _mounted(row, Frame.PATCH, size, flat)


@cached(Pool.TEXT)
def _caption(text: str, size: int, widest: int, flat: bool) -> Surface:
    said = lettering(text, size, theme.TEXT, widest=widest - 4 * size)
    row = in_a_row([icon_surface(Icon.SOUND, size, theme.QUIET), said], size // 3)
    return _mounted(row, Frame.WELL, size, flat)


@cached(Pool.TEXT)
def _slip(role: Role, text: str, size: int, widest: int, flat: bool) -> Surface:
    leftwards = words.right_to_left()
    fitted = size * (widest - 5 * size) // max(1, line_width(text, size, Face.BOLD, leftwards))
    said = render_line(text, max(6, min(size, fitted)), Face.BOLD, leftwards, theme.inked(theme.TEXT))
    row = in_a_row([portrait(role, 1.9 * size), said.subsurface(said.get_bounding_rect())], size // 2)
    return _mounted(row, Frame.NOTE, size, flat)


def _mounted(row: Surface, frame: Frame, size: int, flat: bool) -> Surface:
    """`size` is that of the letters, with which the frame's trim grows."""
    room = row.width + round(1.3 * size), row.height + round(0.45 * size)
    picture = frame_picture(frame, room, size / 32, flat=flat).copy()
    put(picture, row, picture.get_rect().center)
    return picture
