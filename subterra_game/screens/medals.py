"""Medals and difficulties as the lists and the ceremonies show them."""

import math

from pygame import Rect

from subterra_game.engine.easing import overshoot, part
from subterra_game.engine.effects.glows import dimmed
from subterra_game.engine.effects.light import Light, add_lights
from subterra_game.engine.effects.motes import Motes, Placement
from subterra_game.engine.graphics.box import Box
from subterra_game.engine.graphics.ui import Ui
from subterra_game.engine.text.words import later, tr
from subterra_game.engine.theme import Colour
from subterra_game.rules.grades import Difficulty, Medal
from subterra_game.screens.pictures import medal_picture

#: Seconds into the ceremony.
MEDAL_LANDS = 1.1


_SPARKS = {Medal.GOLD: 44, Medal.SILVER: 26, Medal.BRONZE: 12, Medal.FAILURE: 0}
_MEDALS: dict[Medal, tuple[str, Colour]] = {
    Medal.GOLD: (later("Gold"), (255, 208, 84)),
    Medal.SILVER: (later("Silver"), (214, 224, 240)),
    Medal.BRONZE: (later("Bronze"), (232, 156, 100)),
    Medal.FAILURE: (later("Failure"), (184, 168, 214)),
}


_DIFFICULTIES = {
    Difficulty.EASY: later("Easy"),
    Difficulty.NORMAL: later("Normal"),
    Difficulty.HARD: later("Hard"),
    Difficulty.EXPERT: later("Expert"),
}


def medal_name(medal: Medal) -> str:
    return tr(_MEDALS[medal][0])


def medal_colour(medal: Medal) -> Colour:
    return _MEDALS[medal][1]


def difficulty_name(difficulty: Difficulty) -> str:
    return tr(_DIFFICULTIES[difficulty])


def draw_medal(ui: Ui, medal: Medal, box: Box, age: float) -> None:
    """It hangs from the top of the box."""
    size = min(box.width, box.height)
    still = ui.settings.reduced_motion
    drop = overshoot(part(age, 0.3, MEDAL_LANDS + 0.3))
    place = box.cut_top(size)[0].moved(
        0, (drop - 1) * (box.y + size) + (0 if still else 5 * math.sin(1.3 * ui.time) - 5)
    )
    if sparks := _SPARKS[medal]:
        disc = ui.pixels(place.moved(0, 0.14 * size)).center
        colour = dimmed(medal_colour(medal), 0.75)
        add_lights(ui.surface, [Light(disc, 0.95 * size * ui.scale, colour, part(age, MEDAL_LANDS - 0.3, 2))])
        if age > MEDAL_LANDS and not still:
            area = Rect(-size * 0.6, -size * 0.4, size * 1.2, size)
            motes = Motes(area, sparks, medal_colour(medal), (0, -70), size=22, seconds=2.6)
            motes.draw(ui.surface, Placement(*disc, ui.scale), ui.time)
    ui.image(medal_picture(medal, ui.px(size)), place)
