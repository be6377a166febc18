"""Where people stand round the fire, and how they come to their places."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from pygame.math import lerp

from subterra_game.engine.easing import approach
from subterra_game.engine.effects.glows import ring
from subterra_game.engine.graphics.box import Box
from subterra_game.engine.graphics.sprites import Animation
from subterra_game.engine.graphics.ui import Ui
from subterra_game.engine.theme import BLACK, Colour
from subterra_game.engine.widgets import draw_glow
from subterra_game.screens.backdrops import height_on_screen
from subterra_game.screens.camp.crew import Figure
from subterra_game.screens.camp.firelight import camp_picture, draw_figure, draw_fire, draw_shadow, own_pace
from subterra_game.screens.camp.ground import FIRE, HELMETS

PLACES = 6
COLUMN = 308
"""Each place has a column of the screen to itself, so that six people can read at once."""

#: Across and down from the fire to the feet, and a figure's height there. The ends lie outside the ring.
_SPOTS = (
    (-1080, 110, 350),
    (-770, 72, 345),
    (-470, -8, 335),
    (-184, -88, 305),
    (184, -88, 305),
    (470, -8, 335),
    (770, 72, 345),
    (1080, 110, 350),
)
#: On an upright screen they stand in three pairs, one before the other.
_UPRIGHT_SPOTS = (
    (-800, 300, 360),
    (-500, 215, 360),
    (-505, -325, 340),
    (-190, -400, 320),
    (190, -400, 320),
    (505, -325, 340),
    (500, 215, 360),
    (800, 300, 360),
)
_PLACES_A_SECOND = 1.7
#: A newcomer steps up from so many places further out.
_ARRIVAL = 0.3
_CHEER_SECONDS = 1.4
_STUMP = 200
#: Each warms their hands so often, and for so long.
_WARM_EVERY, _WARM_SECONDS = 17, 3.6


def places_for(count: int) -> range:
    """The places of so many figures, who keep close to the fire."""
    first = (PLACES - count + 1) // 2
    return range(first, first + count)


def body_at(ui: Ui, place: float) -> Box:
    """The box that a figure fills, at a place or between two."""
    whole, share = divmod(place + 1, 1)
    spots = _UPRIGHT_SPOTS if ui.upright else _SPOTS
    x, y, _ = (lerp(*ends, share) for ends in zip(spots[int(whole)], spots[int(whole) + 1], strict=True))
    height = spots[round(place + 1)][2]
    ground = height_on_screen(ui, FIRE[1])
    return Box(ui.screen.middle[0] + x - 120, ground + y - height, 240, height)


def column_over(ui: Ui, place: int) -> Box:
    """From the top of the screen to the head of whoever stands there."""
    body = body_at(ui, place)
    middle = body.middle[0] if ui.upright else ui.screen.middle[0] + (place + 0.5 - PLACES / 2) * COLUMN
    return Box(middle - COLUMN / 2 + 4, 8, COLUMN - 8, body.y - 12)


def _warming(age: float, animation: Animation) -> float:
    """The moment of the animation to show: hands out, a rub, and back."""
    frame = animation.seconds / animation.frames
    return min(age, _WARM_SECONDS - age, animation.seconds - frame * (0.5 + int(age * 5) % 2))


@dataclass
class _Camper:
    figure: Figure
    place: float
    cheer: float = 0.0


class Ring:
    def __init__(self, figures: Sequence[Figure]) -> None:
        self._campers = [_Camper(*pair) for pair in zip(figures, places_for(len(figures)), strict=True)]

    @property
    def lively(self) -> bool:
        goals = places_for(len(self._campers))
        return any(it.cheer or it.place != goal for it, goal in zip(self._campers, goals, strict=True))

    def update(self, figures: Sequence[Figure], seconds: float, *, still: bool) -> None:
        del self._campers[len(figures) :]
        for slot, (figure, goal) in enumerate(zip(figures, places_for(len(figures)), strict=True)):
            if slot == len(self._campers) or self._campers[slot].figure != figure:
                outwards = -_ARRIVAL if goal < PLACES / 2 else _ARRIVAL
                self._campers[slot : slot + 1] = [_Camper(figure, goal + outwards)]
            camper = self._campers[slot]
            camper.place = goal if still else approach(camper.place, goal, seconds * _PLACES_A_SECOND)
            camper.cheer = 0 if still else approach(camper.cheer, 0, seconds)

    def cheer(self, slot: int) -> None:
        if slot < len(self._campers):
            self._campers[slot].cheer = _CHEER_SECONDS

    def draw(self, ui: Ui, stumps: Sequence[int], circles: Mapping[int, Colour]) -> None:
        """`circles` are drawn on the ground, by place."""
        time = ui.motion_time
        bodies = [ui.pixels(body_at(ui, camper.place)) for camper in self._campers]
        for camper, body in zip(self._campers, bodies, strict=True):
            draw_shadow(ui, camper.figure, body.midbottom, body.height, time)
        for place, colour in circles.items():
            ui.image(ring(ui.px(210), colour), body_at(ui, place).cut_bottom(16)[0])
        for place in stumps:
            away = 40 if place >= PLACES / 2 else -40
            draw_glow(ui, body_at(ui, place).cut_bottom(0)[0].centred(330, 90).moved(away, 0), BLACK, 220)
            x, y = ui.pixels(body_at(ui, place)).midbottom
            stump = camp_picture("stumps", place % HELMETS, HELMETS, ui.px(_STUMP), 2 * x > ui.surface.width)
            ui.blit(stump, stump.get_rect(midbottom=(x, y + ui.px(26))).topleft)
        goals = places_for(len(bodies))
        for slot in sorted(range(len(bodies)), key=lambda slot: bodies[slot].bottom):
            camper, body = self._campers[slot], bodies[slot]
            figure, way = camper.figure, goals[slot] - camper.place
            act, moment = figure.idle, own_pace(time, slot)
            if way:
                act, moment = figure.walk, time
            elif camper.cheer:
                act, moment = figure.cheer, _CHEER_SECONDS - camper.cheer
            elif figure.warm and (age := (time - 2 - 7 * slot) % _WARM_EVERY) < _WARM_SECONDS and time:
                act, moment = figure.warm, _warming(age, figure.warm[1])
            left = (way < 0 if way else camper.place >= PLACES / 2) != ui.mirrored
            draw_figure(ui, figure, act, moment, body.midbottom, body.height, facing_left=left)
        draw_fire(ui, time)
