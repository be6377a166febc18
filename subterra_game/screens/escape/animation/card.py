"""The hazard card: dealt face down in the middle, flipped, then laid aside while it takes effect."""

import math
from collections.abc import Sequence

import pygame
from pygame import Rect, Surface
from pygame.math import lerp

from subterra_game.engine.easing import approach, arch, slow_down, smooth
from subterra_game.engine.effects.clock import NEVER, OVER, Clock
from subterra_game.engine.effects.lettering import lettering, put
from subterra_game.engine.effects.light import Light, add_lights
from subterra_game.engine.graphics.cache import Pool, SurfaceCache
from subterra_game.engine.graphics.ui import Ui
from subterra_game.engine.text import words
from subterra_game.engine.text.fonts import Face
from subterra_game.rules.escape.pieces import Card
from subterra_game.screens.escape.hazard_art import caption_area, card_picture
from subterra_game.screens.escape.names import card_name, hazard_look
from subterra_game.screens.pictures import CARD_SHAPE

DEAL = 0.18
FLIP = 0.3
HOLD = 0.45

_PARK = 0.3
_STAYS = 2.4  # Real seconds after it is laid aside.
_GLANCE = 0.8
_LARGE, _SMALL = 470, 270  # Its height in design units.
_faces = SurfaceCache(Pool.ILLUSTRATIONS)


class HazardCard:
    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self._card: Card | None = None
        self._dealing = self._flipping = self._parking = OVER
        self._lain = self._opacity = 0.0
        #: Where it was last drawn, once it is laid aside.
        self.place: Rect | None = None
        #: As it was last drawn.
        self._covers_a_figure = False
        #: Whether it is laid aside on the right, and whether it would last have covered fewer figures there.
        self._on_the_right = self._clearer_on_the_right = False

    @property
    def showing(self) -> Card | None:
        """The card that lies face up."""
        return self._card if self._clock.share(self._flipping) >= 0.5 else None

    def deal(self, card: Card) -> None:
        self._card, self._lain, self._opacity = card, 0.0, 1.0
        self._dealing, self._flipping, self._parking = self._clock.span(DEAL), NEVER, NEVER

    def flip(self, hold: float) -> None:
        self._flipping, self._parking = self._clock.span(FLIP), self._clock.span(_PARK, FLIP + hold)

    def clear(self) -> None:
        self._card = None

    def update(self, seconds: float) -> None:
        if not self._clock.share(self._flipping):
            self._on_the_right = self._clearer_on_the_right
        self._lain += seconds if self._clock.share(self._parking) >= 1 else 0
        if self._lain > _GLANCE and self._covers_a_figure:
            self._lain += _STAYS
        if self._lain > _STAYS:
            self._opacity = approach(self._opacity, 0, seconds / 0.3)
        if not self._opacity:
            self._card = None

    def room_beside(self, ui: Ui, room: Rect) -> Rect:
        """What the card leaves of the room once it is laid aside."""
        taken = round(ui.px(_SMALL) * CARD_SHAPE) + ui.px(12) if self._card else 0
        return Rect(
            room.left + (0 if self._on_the_right else taken), room.top, room.width - taken, room.height
        )

    def draw(self, ui: Ui, room: Rect, figures: Sequence[Rect]) -> None:
        """Laid aside on top of a figure, it stays only for a glance."""
        self.place = None
        if self._card is None:
            return
        clock = self._clock
        dealt, flipped, parked = map(clock.share, (self._dealing, self._flipping, self._parking))
        opacity = self._opacity * dealt
        if clock.reduced_motion:
            dealt, flipped, parked = 1, round(flipped), 1
        parked = smooth(parked)
        large, small = min(ui.px(_LARGE), room.height), ui.px(_SMALL)
        turned = math.cos(math.pi * smooth(flipped))
        picture = _face(self._card if turned < 0 else None, small if parked >= 1 else large)
        height = lerp(large * (0.7 + 0.3 * slow_down(dealt) + 0.1 * arch(flipped)), small, parked)
        size = max(1, round(height * picture.width / picture.height * abs(turned))), round(height)
        if size != picture.size:
            picture = pygame.transform.smoothscale(picture, size)
        half = small * CARD_SHAPE / 2
        corner = Rect(room.topleft, (2 * half, small))
        left, right = (len(it.collidelistall(figures)) for it in (corner, corner.move_to(right=room.right)))
        self._clearer_on_the_right = right < left or (right == left and ui.mirrored)
        x = lerp(room.centerx, room.right - half if self._on_the_right else room.left + half, parked)
        y = lerp(room.centery - (1 - slow_down(dealt)) * large / 3, room.top + small / 2, parked)
        if turned < 0 and parked < 0.3:
            glow = Light((round(x), round(y)), 0.8 * large, hazard_look(self._card.hazard)[1])
            add_lights(ui.surface, [glow])
        put(ui.surface, picture, (x, y), opacity)
        place = picture.get_rect(center=(x, y))
        self.place = place if parked >= 1 else None
        self._covers_a_figure = place.collidelist(figures) >= 0


def _face(card: Card | None, height: int) -> Surface:
    if card is None:
        return card_picture(None, height)

    def paint() -> Surface:
        picture = card_picture(card.hazard, height).copy()
        plate = caption_area(picture.get_rect())
        colour = hazard_look(card.hazard)[1]
        name = lettering(card_name(card), round(0.66 * plate.height), colour, Face.DISPLAY, plate.width - 6)
        put(picture, name, plate.center)
        return picture

    return _faces.get((card, height, words.language()), paint)
