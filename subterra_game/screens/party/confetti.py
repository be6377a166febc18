"""Scraps of paper that flutter down. The time alone says where each one is."""

import math
import random

import pygame
from pygame import Vector2

from subterra_game.engine.graphics.ui import Ui
from subterra_game.engine.theme import BLACK, mix

_COLOURS = (255, 196, 40), (255, 84, 110), (60, 200, 120), (170, 110, 255), (255, 132, 40), (255, 250, 235)
_dice = random.Random(8)
#: Across, as a share of the screen; seconds to fall; and how long it waits to begin.
_SCRAPS = [(_dice.random(), _dice.uniform(3.2, 5.5), _dice.uniform(0, 3.5)) for _ in range(130)]


def draw_confetti(ui: Ui, ground: float, time: float) -> None:
    for index, (across, seconds, wait) in enumerate(_SCRAPS):
        if time < wait:
            continue
        x = across * ui.screen.width + 34 * math.sin(1.7 * time + index)
        middle = Vector2(x, (time - wait) / seconds % 1 * (ground + 20) - 20) * ui.scale
        facing = abs(math.sin(4 * time + 2 * index))
        long = Vector2(9 * ui.scale, 0).rotate(110 * time + 47 * index)
        short = long.rotate(90) * (0.15 + 0.5 * facing)
        corners = [middle + long + short, middle + long - short, middle - long - short, middle - long + short]
        colour = mix(_COLOURS[index % len(_COLOURS)], BLACK, 0.3 * (1 - facing))
        pygame.draw.polygon(ui.surface, colour, corners)
        pygame.draw.aalines(ui.surface, colour, True, corners)
