"""The mountain's picture, with the rope as far as the team has come, and all that moves in it."""

import math
from collections.abc import Sequence
from functools import lru_cache

import pygame
from pygame import Rect, Surface, Vector2

from subterra_game.engine.effects.glows import Shape, solid
from subterra_game.engine.effects.light import Light, add_lights, flicker
from subterra_game.engine.effects.motes import Drip, Motes, Placement
from subterra_game.engine.graphics.box import Box
from subterra_game.engine.graphics.cache import keep_latest
from subterra_game.engine.graphics.images import load_image, read_ahead
from subterra_game.engine.graphics.paths import spaced_along
from subterra_game.engine.graphics.skin import BAKED_SCALE
from subterra_game.engine.graphics.ui import Ui
from subterra_game.engine.theme import mix
from subterra_game.files.levels.descent import reached
from subterra_game.resources import asset
from subterra_game.screens.escape.descent.section import CHAMBERS, HEIGHT, PASSAGES, WIDTH, Chamber, Point

_TWIST, _BETWEEN_DOTS = 6.4, 22
#: Of what sleeps in the last cave.
_EYES = (887, 2606), (951, 2610)
_UNLIT, _LAMPS = (10, 8, 24), (255, 146, 26)
_DUST, _SPORES, _EMBERS = (255, 226, 170), (190, 120, 255), (255, 150, 60)
#: From the middle of each chamber's floor, or from that far along it.
_SPECKS: dict[str, tuple[float, Motes | Drip]] = {
    "first-light": (-20, Motes(Rect(-50, -160, 100, 120), 14, _DUST, (0, 30))),
    "two-camps": (0, Motes(Rect(-14, -44, 20, 20), 9, _EMBERS, (0, -80), seconds=2.6)),
    "old-depot": (-14, Motes(Rect(-40, -120, 80, 50), 6, _DUST, (0, 14), seconds=3)),
    "long-way-down": (0, Motes(Rect(-50, -300, 100, 120), 12, _DUST, (0, 160), seconds=6)),
    "bad-air": (0, Motes(Rect(-170, -80, 280, 30), 16, (60, 110, 20), (0, -60), size=64, seconds=5)),
    "drowned-gallery": (-146, Motes(Rect(-16, -190, 16, 40), 22, (170, 225, 240), (0, 120), 16, 0.9)),
    "falling-roof": (0, Motes(Rect(-24, -180, 40, 20), 12, _DUST, (0, 110), seconds=1.5)),
    "low-road": (-176, Drip(0, -70, -4, 3.7)),
    "broken-ground": (0, Motes(Rect(-150, -90, 290, 70), 12, (170, 200, 255), (0, -24), 16, 3)),
    "left-behind": (40, Drip(0, -140, -4, 4.6)),
    "deep-dark": (0, Motes(Rect(-170, -170, 340, 90), 20, (70, 217, 255), (0, 6), 14, 4)),
    "nest": (0, Motes(Rect(-120, -70, 240, 50), 14, _SPORES, (0, -80), seconds=6)),
    "quick-shadows": (0, Motes(Rect(-160, -90, 320, 60), 16, (150, 255, 220), (0, -50), seconds=5)),
    "short-fuse": (-24, Motes(Rect(-14, -44, 16, 16), 10, (255, 220, 120), (0, -30), 14, 0.7)),
    "heart": (0, Motes(Rect(-300, -130, 600, 110), 34, _SPORES, (0, -190), 16, 7)),
}


def prepare() -> None:
    read_ahead(asset("descent", "mountain.webp"))


def forget() -> None:
    """Frees the picture, which is several screens tall."""
    _picture.cache_clear()


class Mountain:
    """The picture at one place on the screen. It is mirrored with the language, as boxes are."""

    def __init__(self, ui: Ui, top: float) -> None:
        self._ui, self._top = ui, top
        #: Design units to one of the picture's.
        self.zoom = ui.screen.width / WIDTH

    def box(self, box: Box) -> Box:
        x, y, width, height = (value * self.zoom for value in box)
        return Box(x, y + self._top, width, height)

    def pixel(self, x: float, y: float) -> tuple[int, int]:
        return self._ui.pixels(self.box(Box(x, y, 0, 0))).topleft

    def draw(self, won: frozenset[str]) -> None:
        ui = self._ui
        picture, top = _picture(ui.surface.width, ui.mirrored, won), self.pixel(0, 0)[1]
        ui.surface.blit(picture, (0, top))
        ui.surface.fill("black", (0, top + picture.height, *ui.surface.size))
        time, scale, lit = ui.motion_time, ui.scale * self.zoom, reached(won)
        for index, (name, chamber) in enumerate(CHAMBERS.items()):
            if not self.box(chamber.box).overlaps(ui.screen):
                continue
            along, specks = _SPECKS[name]
            specks.draw(ui.surface, Placement(*self.pixel(chamber.x + along, chamber.floor), scale), time)
            if name in lit:
                middle, strength = self.pixel(*chamber.box.middle), 0.14 + 0.05 * flicker(time, index)
                add_lights(ui.surface, [Light(middle, 130 * scale, chamber.light, strength)], Shape.POOL)
        stare = 0.55 + 0.3 * math.sin(0.9 * time)
        add_lights(ui.surface, [Light(self.pixel(*eye), 56 * scale, (226, 150, 255), stare) for eye in _EYES])

    def draw_outline(self, name: str, strength: float) -> None:
        """Round the chosen cave, which the team's lamps light up."""
        ui, chamber = self._ui, CHAMBERS[name]
        scale, middle = ui.scale * self.zoom, self.pixel(*chamber.box.middle)
        outline = _outline(name, scale, ui.mirrored)
        outline.set_alpha(round(255 * strength))
        ui.surface.blit(outline, outline.get_rect(center=middle))
        colour = mix(chamber.light, _LAMPS, 0.5)
        lamps = Light(self.pixel(chamber.x, chamber.floor - 60), 210 * scale, colour, 0.3 * strength)
        add_lights(ui.surface, [lamps], Shape.POOL)

    def draw_lamps(self, passage: Sequence[Point], share: float) -> None:
        """The team on its way through, as seen from afar."""
        for behind in range(4):
            if 0 <= (along := 1.36 * share - 0.12 * behind) < 1:
                pixel, scale = self.pixel(*passage[int(along * len(passage))]), self._ui.scale * self.zoom
                lights = Light(pixel, 60 * scale, _LAMPS), Light(pixel, 18 * scale, (255, 240, 200))
                add_lights(self._ui.surface, lights)


@lru_cache(maxsize=1)
def _picture(width: int, mirrored: bool, won: frozenset[str]) -> Surface:
    scale, lit = width / WIDTH, reached(won)
    picture = load_image(asset("descent", "mountain.webp"))
    if picture.width != width:
        picture = pygame.transform.smoothscale(picture, (width, round(HEIGHT * scale)))
    for name, chamber in CHAMBERS.items():
        if name not in lit:
            _dim(picture, chamber, scale)
    hemp, amber, piton = (
        pygame.transform.smoothscale_by(load_image(asset("descent", f"{name}.webp")), scale / BAKED_SCALE)
        for name in ("hemp", "amber", "piton")
    )
    dot = solid(Shape.GLOW, (round(22 * scale),) * 2, (214, 190, 255), 255)
    # Where passages share a stretch, the way ahead lies over the way behind, and that over the unknown.
    roped = {ends: points for ends, points in PASSAGES.items() if ends[0] is None or ends[0] in won}
    for ends in PASSAGES.keys() - roped.keys():
        for at, _ in spaced_along([PASSAGES[ends]], _BETWEEN_DOTS):
            picture.blit(dot, dot.get_rect(center=at * scale))
    for (_, below), points in sorted(roped.items(), key=lambda each: each[0][1] not in won):
        for at, angle in spaced_along([points], _TWIST):
            twist = pygame.transform.rotozoom(hemp if below in won else amber, -angle, 1)
            picture.blit(twist, twist.get_rect(center=at * scale))
        for end in (points[0], points[-1]):
            picture.blit(piton, piton.get_rect(center=Vector2(end) * scale))
    return pygame.transform.flip(picture, True, False) if mirrored else picture


@keep_latest(2)
def _outline(name: str, scale: float, mirrored: bool) -> Surface:
    picture = pygame.transform.smoothscale_by(load_image(asset("descent", f"outline-{name}.webp")), scale)
    return pygame.transform.flip(picture, mirrored, False)


def _dim(picture: Surface, chamber: Chamber, scale: float) -> None:
    """It stays light enough to make out on a poor television."""
    area = Rect([value * scale for value in chamber.box.inset(-0.5 * chamber.reach, -0.4 * chamber.height)])
    picture.blit(solid(Shape.POOL, area.size, _UNLIT, 105), area)
