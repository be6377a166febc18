"""Words over the cave: numbers and names that rise from a figure, and captions for sounds."""

from typing import NamedTuple

from pygame import Rect, Surface

from subterra_game.engine import theme
from subterra_game.engine.easing import overshoot, part, slow_down
from subterra_game.engine.effects.clock import Clock
from subterra_game.engine.effects.lettering import in_a_row, lettering, outlined, put
from subterra_game.engine.graphics.cache import Pool, cached
from subterra_game.engine.graphics.camera import Camera, Point
from subterra_game.engine.graphics.icons import Icon, icon_surface
from subterra_game.engine.graphics.shapes import rounded
from subterra_game.engine.graphics.ui import Ui
from subterra_game.engine.text.fonts import Face
from subterra_game.engine.theme import Colour

_SIGN_SECONDS = 1.4
_CAPTION_SECONDS = 2.8
_MOST_SIGNS = 12
_MOST_CAPTIONS = 2


class Sign(NamedTuple):
    text: str
    icon: Icon
    colour: Colour
    #: None for a sign about the whole cave, which stands at the foot of the picture.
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

    def post(self, text: str, icon: Icon, colour: Colour, at: Point | None, *, loud: bool = False) -> None:
        sign = Sign(text, icon, colour, at, loud, self._clock.real)
        if at or all(other.text != text for other in self.signs):
            self.signs = [*self.signs, sign][-_MOST_SIGNS:]

    def caption(self, text: str) -> None:
        self.captions.pop(text, None)
        self.captions = dict([*self.captions.items(), (text, self._clock.real)][-_MOST_CAPTIONS:])

    def clear(self) -> None:
        self.signs, self.captions = [], {}

    def update(self) -> None:
        now = self._clock.real
        self.signs = [sign for sign in self.signs if now - sign.born < _SIGN_SECONDS]
        self.captions = {text: born for text, born in self.captions.items() if now - born < _CAPTION_SECONDS}

    def draw(self, ui: Ui, camera: Camera, tray: Rect | None) -> None:
        """Each rises above the earlier ones, and above a tray of dice that has room over it."""
        taken = [tray] if tray and tray.centery > camera.viewport.centery else []
        for sign in self.signs:
            age = (self._clock.real - sign.born) / _SIGN_SECONDS
            picture = _picture(sign, ui.px(58 if sign.loud else ui.grown(28)))
            x, y = camera.pixel(*sign.at) if sign.at else camera.viewport.move(0, -ui.px(60)).midbottom
            risen = (
                1
                if self._clock.reduced_motion
                else 0.6 * overshoot(part(age, 0, 0.18)) + 0.4 * slow_down(age)
            )
            place = picture.get_rect(center=(x, y - ui.px(56) * risen))
            if not camera.viewport.inflate(camera.tile_size, camera.tile_size).collidepoint(x, y):
                continue
            inked = place.inflate(-ui.px(6), -place.height // 3 if sign.loud else 2).clamp(camera.viewport)
            while (under := inked.collidelist(taken)) >= 0:
                inked.bottom = taken[under].top
            taken.append(inked)
            put(ui.surface, picture, inked.center, min(part(age, -0.03, 0.05), 1 - part(age, 0.8, 1)))

    def draw_captions(self, ui: Ui, room: Rect) -> None:
        """At the bottom of `room`, the latest lowest."""
        bottom = room.bottom
        for text, born in reversed(self.captions.items()) if ui.settings.captions else ():
            plate = _caption(text, ui.px(ui.grown(26)), room.width)
            opacity = (born + _CAPTION_SECONDS - self._clock.real) / 0.3
            put(ui.surface, plate, (room.centerx, bottom - plate.height / 2), opacity)
            bottom -= plate.height + ui.px(6)


@cached(Pool.TEXT)
def _picture(sign: Sign, size: int) -> Surface:
    icon = outlined(icon_surface(sign.icon, round(size * (0.7 if sign.loud else 1.1)), sign.colour), 2)
    text = lettering(sign.text, size, sign.colour, Face.DISPLAY if sign.loud else Face.BOLD)
    row = in_a_row([text, icon] if sign.loud else [icon, text], size // 12)
    return row if sign.loud else _on_a_plate(row, sign.colour)


@cached(Pool.TEXT)
def _caption(text: str, size: int, widest: int) -> Surface:
    said = lettering(text, size, theme.TEXT, widest=widest - 3 * size)
    return _on_a_plate(in_a_row([icon_surface(Icon.SOUND, size, theme.QUIET), said], size // 3), None)


def _on_a_plate(picture: Surface, edge: Colour | None) -> Surface:
    height = picture.height + 2
    plate = rounded((picture.width + height * 2 // 3, height), height // 2, theme.VOID, edge, 2).copy()
    put(plate, picture, (plate.width / 2, height / 2))
    return plate
