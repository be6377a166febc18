"""Cards and tokens on their way across the screen, and words that rise from the board."""

from typing import NamedTuple

import pygame
from pygame import Rect, Vector2
from pygame.math import lerp

from subterra_game.engine.easing import arch, part, slow_down, smooth
from subterra_game.engine.effects.clock import Span
from subterra_game.engine.effects.lettering import in_a_row, lettering, put
from subterra_game.engine.graphics.camera import Camera
from subterra_game.engine.graphics.skin import Frame, frame_picture
from subterra_game.engine.graphics.ui import Ui
from subterra_game.engine.text.fonts import Face
from subterra_game.engine.theme import Colour
from subterra_game.rules.grid import Cell
from subterra_game.rules.tunnels.cards import CardSet
from subterra_game.screens.tunnels.art import picture
from subterra_game.screens.tunnels.cards import Shown, card_picture

_TOKEN = 44
_CARD = 400  # A card in the air is scaled from one this high, so that each is lettered only once.


class Flight(NamedTuple):
    #: A card, or None for a token of energy.
    shown: Shown | None
    start: Rect
    end: Rect
    span: Span
    #: What a card shows until it has turned over.
    at_first: Shown | None = None

    def draw(self, ui: Ui, cards: CardSet, share: float) -> None:
        if self.start != self.end and ui.settings.reduced_motion:
            return
        way = smooth(share)
        start, end = Vector2(self.start.center), Vector2(self.end.center)
        x, y = start.lerp(end, way) - (0, 0.12 * start.distance_to(end) * arch(way))
        if self.shown is None:
            put(ui.surface, picture("energy", ui.px(_TOKEN * (0.8 + 0.5 * arch(share)))), (x, y))
            return
        height = lerp(self.start.height, self.end.height, way)
        if self.start != self.end:
            height += ui.px(70) * arch(way)
        turn = 2 * part(share, 0.1, 0.7) - 1 if self.at_first else 1
        shown = self.at_first if self.at_first and turn < 0 else self.shown
        card = card_picture(shown, cards, ui.px(_CARD), ui.settings.text_size)
        size = max(1, height * card.width / card.height * abs(turn)), height
        put(ui.surface, pygame.transform.smoothscale(card, size), (x, y))


class Announcement(NamedTuple):
    text: str
    colour: Colour
    #: None for a banner across the board.
    cell: Cell | None
    span: Span
    starred: bool = False

    def draw(self, ui: Ui, camera: Camera, share: float) -> None:
        room = camera.viewport
        size = ui.px(44 if self.cell else 60)
        line = lettering(self.text, size, self.colour, Face.DISPLAY, widest=round(room.width * 0.8))
        if self.starred:
            line = in_a_row([line, picture("star", size)], size // 8)
        x, y = camera.pixel(*self.cell) if self.cell else (room.centerx, room.top + room.height * 0.17)
        rise = 0 if ui.settings.reduced_motion else ui.px(60) * slow_down(share)
        place = line.get_rect(center=(x, y - rise)).clamp(room)
        opacity = min(part(share, 0, 0.1), 1 - part(share, 0.75, 1))
        if not self.cell:
            plate = place.width + ui.px(130), place.height + ui.px(24)
            put(
                ui.surface,
                frame_picture(Frame.PLATE, plate, ui.scale, flat=ui.settings.high_contrast),
                place.center,
                opacity,
            )
        put(ui.surface, line, place.center, opacity)
