"""The fire, and figures as it lights them."""

import math

import pygame
from pygame import Rect, Surface, Vector2

from subterra_game.engine.effects.light import flicker
from subterra_game.engine.effects.motes import Motes
from subterra_game.engine.graphics import sprites
from subterra_game.engine.graphics.cache import Pool, cached, keep_latest
from subterra_game.engine.graphics.images import load_image
from subterra_game.engine.graphics.shapes import filled
from subterra_game.engine.graphics.ui import Ui
from subterra_game.engine.input.intents import Pixel
from subterra_game.engine.theme import BLACK, WHITE, Colour
from subterra_game.resources import asset
from subterra_game.screens.backdrops import placement_in
from subterra_game.screens.camp.crew import Act, Figure
from subterra_game.screens.camp.ground import FIRE, FLAME_FOOT, FLAME_FRAMES, FLAME_SIZE

_FLAME_SECONDS = 1.1
_SPARKS = Motes(Rect(FIRE[0] - 60, FIRE[1] - 190, 120, 110), 26, (255, 170, 60), (-30, -380), 13, 2.8)
#: From the side in the moonlight to the side in the firelight.
_SHADES = (112, 124, 180), (170, 160, 184), (244, 218, 198), (255, 230, 200), (255, 228, 190)
_BRIGHTEST = (240, 232, 215)
_WARMTH = (46, 10, 0)
#: Past the fire's reach, a figure is dimmer.
_REACH, _FAR = 620, (214, 204, 216)
_UNKNOWN, _GLOOM = (22, 18, 30), (26, 16, 40)
_GLINT = (150, 80, 14)
#: How much the ground is foreshortened.
_SQUASH = 0.42
_SHADOW_DETAIL = 7
UPRIGHT_NEARNESS = 1.7
"""On an upright screen the backdrop is much enlarged. The fire grows less, or it would hide people."""


def draw_fire(ui: Ui, time: float) -> None:
    placement = placement_in(ui.surface.size)
    index = int(time / _FLAME_SECONDS * FLAME_FRAMES) % FLAME_FRAMES
    height = ui.px(UPRIGHT_NEARNESS * FLAME_SIZE[1]) if ui.upright else placement.px(FLAME_SIZE[1])
    flames = camp_picture("flames", index, FLAME_FRAMES, height)
    ui.blit(flames, flames.get_rect(midbottom=placement.pixel(FIRE[0], FIRE[1] + FLAME_FOOT)).topleft)
    _SPARKS.draw(ui.surface, placement, time)


def draw_shadow(ui: Ui, figure: Figure, feet: Pixel, height: int, time: float) -> None:
    """It falls away from the fire, and wavers with it."""
    fire = placement_in(ui.surface.size).pixel(*FIRE)
    degrees = math.degrees(math.atan2(fire[0] - feet[0], (fire[1] - feet[1]) / _SQUASH))
    shadow, (x, y) = _shadow(figure.idle, height, 5 * round(degrees / 5))
    shadow.set_alpha(round(205 + 40 * flicker(time + 1, 3)))
    ui.blit(shadow, (feet[0] + x, feet[1] + y))


def own_pace(time: float, index: int) -> float:
    """Each figure breathes at a pace of its own, or they would sway as one."""
    return time * (0.85 + 0.06 * index) + 0.74 * index


def draw_figure(
    ui: Ui, figure: Figure, act: Act, time: float, feet: Pixel, height: int, *, facing_left: bool
) -> None:
    index = act[1].frame_at(time / act[1].seconds)
    far = abs(feet[0] - ui.surface.width / 2) > ui.px(_REACH)
    dusk = _UNKNOWN if figure.unknown else _FAR if far else WHITE
    picture, (x, y) = _firelit(act, index, height, facing_left, dusk)
    ui.blit(picture, (feet[0] + x, feet[1] + y))


@cached(Pool.ILLUSTRATIONS)
def camp_picture(name: str, index: int, count: int, height: int, flipped: bool = False) -> Surface:
    """One of the `count` frames in a file of assets/camp."""
    strip = _strip(name)
    frame = strip.subsurface(index * strip.width // count, 0, strip.width // count, strip.height)
    return pygame.transform.flip(
        pygame.transform.smoothscale_by(frame, height / frame.height), flipped, False
    )


@cached(Pool.ORIGINALS)
def _strip(name: str) -> Surface:
    return load_image(asset("camp", f"{name}.webp"))


# Six large figures' frames would push each other out of a pool.
@keep_latest(100)
def _firelit(act: Act, index: int, height: int, flipped: bool, dusk: Colour) -> tuple[Surface, Pixel]:
    """A frame that faces the fire, cut close, and the way from the feet to its corner."""
    frame = sprites.frame(*act, (index + 0.5) / act[1].frames, height)
    part = frame.get_bounding_rect(24)
    picture = frame.subsurface(part).copy()
    glint = filled(part.size, (*_GLINT, 255))
    glint.blit(picture, special_flags=pygame.BLEND_RGBA_MIN)
    # What the figure does not cover of itself, moved away from the fire, is its edge on that side.
    glint.blit(_black(picture), (-height // 40, -height // 120))
    # A headlamp is not dimmed, and the side that faces the fire is brighter than by day.
    lamp = picture.copy()
    lamp.blit(filled(part.size, (*_BRIGHTEST, 255)), special_flags=pygame.BLEND_RGB_SUB)
    light = _light(height)
    picture.blit(light, (frame.width // 2 - part.x - light.width // 2, 0), None, pygame.BLEND_RGB_MULT)
    warmth = filled(part.size, (*_WARMTH, 255))
    warmth.blit(picture, special_flags=pygame.BLEND_RGB_MULT)
    picture.fblits([(lamp, (0, 0)), (lamp, (0, 0)), (warmth, (0, 0))], pygame.BLEND_RGB_ADD)
    if dusk != WHITE:
        picture.blit(filled(part.size, (*dusk, 255)), special_flags=pygame.BLEND_RGB_MULT)
    picture.blit(glint, special_flags=pygame.BLEND_RGB_ADD)
    if dusk == _UNKNOWN:
        picture.blit(filled(part.size, (*_GLOOM, 255)), special_flags=pygame.BLEND_RGB_ADD)
    x = frame.width // 2 - part.right if flipped else part.x - frame.width // 2
    return pygame.transform.flip(picture, flipped, False), (x, part.y - round(frame.height * sprites.FEET[1]))


@keep_latest(4)
def _light(height: int) -> Surface:
    shades = [_SHADES[0]] * 4 + [*_SHADES] + [_SHADES[-1]] * 5
    row = Surface((len(shades), 1))
    for x, shade in enumerate(shades):
        row.set_at((x, 0), shade)
    return pygame.transform.smoothscale(row, (round(1.8 * height), round(1.6 * height)))


@keep_latest(12)
def _shadow(act: Act, height: int, degrees: int) -> tuple[Surface, Pixel]:
    """With the way from the feet to its corner."""
    frame = sprites.frame(*act, 0, height)
    small = pygame.transform.smoothscale_by(_black(frame), 1 / _SHADOW_DETAIL)
    # The feet go in the middle, to be turned about.
    field = Surface((2 * small.height, 2 * small.height), pygame.SRCALPHA)
    field.blit(small, (small.height - small.width * sprites.FEET[0], small.height * (1 - sprites.FEET[1])))
    turned = pygame.transform.box_blur(pygame.transform.rotozoom(field, degrees, 1), 1)
    part = turned.get_bounding_rect(4)
    stretch = Vector2(_SHADOW_DETAIL, _SHADOW_DETAIL * _SQUASH)
    x, y = (Vector2(part.topleft) - turned.get_rect().center).elementwise() * stretch
    return pygame.transform.smoothscale_by(turned.subsurface(part), stretch), (round(x), round(y))


def _black(picture: Surface) -> Surface:
    return pygame.transform.solid_overlay(picture, BLACK, keep_alpha=True)
