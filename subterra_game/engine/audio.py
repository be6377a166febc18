"""What there is to hear: the cues, the music and the ambience, and their files. `mixer.py` plays them."""

from dataclasses import dataclass
from enum import StrEnum, auto
from pathlib import Path

from pygame.math import lerp

from subterra_game.engine.easing import part
from subterra_game.resources import asset

SAMPLE_RATE = 32000


class Cue(StrEnum):
    """A short sound. Its variations are assets/sounds/cues/NAME-1.ogg and so on."""

    # The interface
    FOCUS = auto()
    PRESS = auto()
    BACK = auto()
    REFUSE = auto()
    JOIN = auto()
    PING = auto()
    UNDO = auto()
    PAGE = auto()
    NOTICE = auto()
    # The table
    TURN = auto()
    ROUND = auto()
    TICK = auto()
    DICE = auto()
    PASS = auto()
    FAIL = auto()
    CARD = auto()
    TILE_DRAW = auto()
    TILE_TURN = auto()
    TILE_SETTLE = auto()
    TILE_DISCARD = auto()
    EXIT_FOUND = auto()
    # Cavers
    STEP = auto()
    SWIM = auto()
    SQUEEZE = auto()
    DIG = auto()
    ROPE = auto()
    HIDE = auto()
    EXERT = auto()
    HEAL = auto()
    HURT = auto()
    FALL = auto()
    WAKE = auto()
    LOST = auto()
    SAFE = auto()
    PLUNGE = auto()
    LAMP = auto()
    HEARTBEAT = auto()
    BLACKOUT = auto()
    # Abilities
    DIVE = auto()
    SURFACE = auto()
    HUNCH = auto()
    INTUITION = auto()
    DEMOLISH = auto()
    SPRINT = auto()
    REPEL = auto()
    SHIELD = auto()
    DIRECT = auto()
    # Hazards
    TREMOR = auto()
    FLOOD = auto()
    GAS = auto()
    GAS_CLEARS = auto()
    CAVE_IN = auto()
    RUBBLE = auto()
    NIGHTMARE = auto()
    OUT_OF_TIME = auto()
    # Nightmares
    WHISPER = auto()
    BREATH = auto()
    EMERGE = auto()
    CRAWL = auto()
    STRIKE = auto()
    DISSOLVE = auto()
    # Escape's variants
    HAUL = auto()
    CACHE = auto()
    KIT = auto()
    ARM = auto()
    FUSE = auto()
    DETONATION = auto()
    SCREECH = auto()
    LEAP = auto()
    # Medals
    GOLD = auto()
    SILVER = auto()
    BRONZE = auto()
    FAILURE = auto()
    # Tunnels
    CARD_DRAW = auto()
    CARD_LIFT = auto()
    CARD_DISCARD = auto()
    CARVE = auto()
    BUILD = auto()
    SPECIAL = auto()
    SABOTAGE = auto()
    ENERGY = auto()
    CRYSTAL = auto()
    GOAL = auto()
    CURTAIN = auto()
    SCORE = auto()
    PODIUM = auto()


class Mood(StrEnum):
    """What plays underneath. QUIET is the cave's ambience alone."""

    TITLE = auto()
    CAVE = auto()
    OUT_OF_TIME = auto()
    TUNNELS = auto()
    QUIET = auto()


@dataclass(frozen=True)
class Layer:
    """A loop whose level goes from `calm` to `tense` while the tension crosses `span`."""

    name: str
    mood: Mood
    calm: float = 1.0
    tense: float = 1.0
    span: tuple[float, float] = (0.0, 1.0)

    def level(self, tension: float) -> float:
        return lerp(self.calm, self.tense, part(tension, *self.span))


# The layers of a mood start together and last whole bars, so they stay in time.
MUSIC = (
    Layer("title", Mood.TITLE),
    Layer("cave", Mood.CAVE, tense=0.6, span=(0.5, 1.0)),
    Layer("cave-pulse", Mood.CAVE, calm=0.0, span=(0.15, 0.5)),
    Layer("cave-strings", Mood.CAVE, calm=0.0, span=(0.4, 0.75)),
    Layer("cave-dread", Mood.CAVE, calm=0.0, span=(0.65, 1.0)),
    Layer("out-of-time", Mood.OUT_OF_TIME),
    Layer("tunnels", Mood.TUNNELS),
    Layer("tunnels-drive", Mood.TUNNELS, calm=0.0, span=(0.4, 0.8)),
)
# Their lengths differ, so together they seldom repeat.
AMBIENCE = ("wind", "drips")
# Too long to hold decoded. The mixer streams only one file at a time.
STREAMED = "cave"


#: Most games never play these, so they are decoded only when they are asked for.
ON_DEMAND = frozenset(
    {Cue.HAUL, Cue.CACHE, Cue.KIT, Cue.ARM, Cue.FUSE, Cue.DETONATION, Cue.SCREECH, Cue.LEAP}
)


def cue_files(cue: Cue) -> list[Path]:
    return sorted(asset("sounds", "cues").glob(f"{cue}-*.ogg"))


def loop_file(name: str) -> Path:
    return asset("sounds", "loops", f"{name}.ogg")
