"""The interface's icons: baked as white masks, scaled and tinted on demand."""

from enum import StrEnum, auto

import pygame

from subterra_game.engine.graphics.cache import Pool, cached, keep_latest
from subterra_game.engine.theme import Colour
from subterra_game.resources import asset


class Icon(StrEnum):
    # Actions
    REVEAL = auto()
    WALK = auto()
    EXPLORE = auto()
    RUN = auto()
    HEAL = auto()
    SWIM = auto()
    SQUEEZE = auto()
    DIG = auto()
    ROPE = auto()
    HIDE = auto()
    EXERT = auto()
    END_TURN = auto()
    DIVE = auto()
    REDRAW = auto()
    DEMOLISH = auto()
    SPRINT = auto()
    REPEL = auto()
    DIRECT = auto()
    SHIELD = auto()

    # Escape's variants
    CRAWL = auto()
    DRAG = auto()
    CACHE = auto()
    SATCHEL = auto()
    NEST = auto()
    CHARGE = auto()
    LEAPER = auto()
    STRIKE = auto()

    # Tiles
    START = auto()
    EXIT = auto()
    LEDGE = auto()
    SLIDE = auto()
    ROUGH = auto()

    # Hazards
    TREMOR = auto()
    FLOOD = auto()
    GAS = auto()
    CAVE_IN = auto()
    NIGHTMARE = auto()
    OUT_OF_TIME = auto()

    # The state of play
    HEART = auto()
    HEART_EMPTY = auto()
    AP = auto()
    CLOCK = auto()
    TOKEN = auto()
    ASLEEP = auto()
    LOST = auto()
    TILES = auto()
    LAMP = auto()
    EYE = auto()
    WARNING = auto()
    DIE = auto()

    # Controls
    UNDO = auto()
    REDO = auto()
    MENU = auto()
    SETTINGS = auto()
    BOOK = auto()
    HINT = auto()
    MAP = auto()
    LOG = auto()
    ZOOM_IN = auto()
    ROTATE = auto()
    CHECK = auto()
    CLOSE = auto()
    PLUS = auto()
    MINUS = auto()
    LEFT = auto()
    RIGHT = auto()
    DOWN = auto()
    PLAY = auto()
    PAUSE = auto()
    STEP_BACK = auto()
    STEP_ON = auto()
    SHUFFLE = auto()
    BOT = auto()
    PERSON = auto()
    PEOPLE = auto()
    PAD = auto()
    KEYBOARD = auto()
    TOUCH = auto()
    PHONE = auto()
    CALENDAR = auto()
    MEDAL = auto()
    FLAG = auto()
    CAMERA = auto()
    EXPORT = auto()
    SOUND = auto()
    BACKSPACE = auto()
    SHIFT = auto()
    PIN = auto()

    # Tunnels
    ROOM = auto()
    SPECIAL = auto()


@cached(Pool.TEXT)
def icon_surface(icon: Icon, size: int, colour: Colour) -> pygame.Surface:
    """A square picture of the icon. It is shared, so copy it before changing it."""
    surface = pygame.transform.smoothscale(_mask(icon), (max(size, 1), max(size, 1)))
    surface.fill(colour, special_flags=pygame.BLEND_RGB_MULT)
    return surface


@keep_latest(32)
def _mask(icon: Icon) -> pygame.Surface:
    loaded = pygame.image.load(asset("icons", f"{icon}.png"))
    # The display's channel order blits fastest, and this needs no window to get it.
    mask = pygame.Surface(loaded.size, pygame.SRCALPHA)
    mask.blit(loaded)
    mask.fill((255, 255, 255), special_flags=pygame.BLEND_RGB_MAX)
    return mask
