"""The venue's logo and title, on a sign."""

from io import BytesIO

import pygame
from pygame import Rect, Surface

from subterra_game.engine.graphics.box import Box
from subterra_game.engine.graphics.cache import Pool, SurfaceCache
from subterra_game.engine.graphics.skin import Frame
from subterra_game.engine.graphics.ui import Align, Ui
from subterra_game.engine.text.styles import HEADING, Style
from subterra_game.engine.text.typed import one_line
from subterra_game.engine.text.words import in_language
from subterra_game.engine.widgets import GAP
from subterra_game.files.kiosk.config import KioskConfig
from subterra_game.files.kiosk.logo import Logo
from subterra_game.files.notices import FileError, NoticeKind

_KEPT = Rect(0, 0, 1200, 400)
_TITLE = Style(40, HEADING.face)
_scaled = SurfaceCache(Pool.ILLUSTRATIONS)


def decode_logo(logo: Logo) -> Surface:
    """Without its clear margins, and no larger than any screen shows it. Raises FileError."""
    try:
        whole = pygame.image.load(BytesIO(logo.png), "logo.png")
    except pygame.error as error:
        raise FileError(NoticeKind.MALFORMED, logo.path, f"the logo is damaged ({error})") from error
    picture = Surface(whole.size, pygame.SRCALPHA)
    picture.blit(whole)
    if not (inked := picture.get_bounding_rect()):
        raise FileError(NoticeKind.MALFORMED, logo.path, "the logo is wholly transparent")
    return _fitted(picture.subsurface(inked), _KEPT.size)


def _fitted(picture: Surface, size: tuple[int, int]) -> Surface:
    width, height = picture.get_rect().fit(Rect((0, 0), size)).size
    return pygame.transform.smoothscale(picture, (max(1, width), max(1, height)))


class Venue:
    def __init__(self, config: KioskConfig) -> None:
        self._titles = config.title
        self._logo = logo = decode_logo(config.logo) if config.logo else None
        # Logos are drawn for white paper or for black, and vanish on the other.
        pale = logo and pygame.Color(pygame.transform.average_color(logo, consider_alpha=True)).hsla[2] > 70
        self._ground = Frame.PLATE if pale else Frame.NOTE

    def draw(self, ui: Ui, room: Box, align: Align) -> None:
        """The sign is as tall as the room, and no wider than it needs."""
        title, logo = one_line(in_language(self._titles)), self._logo
        if not (title or logo):
            return
        inside = room.inset(28, 18)
        widest = inside.width * (0.4 if title else 1)
        picture_width = min(widest, inside.height * logo.width / logo.height) if logo else 0
        gap = 2 * GAP if logo and title else 0
        words_width = max(ui.text_width(title, _TITLE) + 4, 2 * room.height) if title else 0
        spare = max(0, inside.width - picture_width - gap - words_width)
        sign = room.cut_start(room.width - spare)[0].moved(spare * align.value, 0)
        ui.frame(self._ground, sign)
        place, words = sign.inset(28, 18).cut_start(picture_width, gap)
        if logo:
            size = ui.pixels(place).size
            ui.image(_scaled.get((self, size), lambda: _fitted(logo, size)), place)
        ui.text(title, words, _TITLE, align=Align.MIDDLE, may_cut=True)
