"""Sound effects, music and ambience. While there is no working device, all of it is silence."""

import logging
import random
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from enum import StrEnum, auto
from math import pi, sin
from pathlib import Path

import pygame
from pygame.math import clamp, lerp

from subterra_game.engine.easing import approach, part
from subterra_game.engine.sound_device import SoundDevice, a_device_answers
from subterra_game.resources import asset

SAMPLE_RATE = 32000
_BUFFER_SAMPLES = 512
_EFFECT_CHANNELS = 16
_REPEAT_SECONDS = 0.06  # A cue asked for again sooner than this is heard once.
_FADE_SECONDS = 2.0
_TIGHTEN_SECONDS = 4.0  # From no tension to all of it.
_PAN_DEPTH = 0.7  # How much the far speaker is turned down.

_log = logging.getLogger(__name__)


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


class _Loop:
    """A file that repeats, from memory or streamed."""

    def __init__(self, name: str, channel: int) -> None:
        self._channel = pygame.mixer.Channel(channel)
        self._sound = None if name == STREAMED else pygame.mixer.Sound(loop_file(name))
        self._playing = False
        if self._sound is None:
            pygame.mixer.music.load(loop_file(name))

    def set(self, playing: bool, volume: float) -> None:
        (self._sound or pygame.mixer.music).set_volume(volume)
        if playing == self._playing:
            return
        self._playing = playing
        if not playing:
            (self._sound or pygame.mixer.music).stop()
        elif self._sound is None:
            pygame.mixer.music.play(loops=-1)
        else:
            self._channel.play(self._sound, loops=-1)


class Audio:
    """Owns the mixer. Call `update` once a frame and `close` before `pygame.quit`."""

    def __init__(self) -> None:
        self._music = self._effects = self._ambience = 1.0
        self._mood = Mood.QUIET
        self._tension = self._wanted_tension = 0.0
        self._fades = dict.fromkeys(Mood, 0.0)
        self._seconds = 0.0
        self._cues: dict[Cue, list[pygame.mixer.Sound]] = {}
        self._loops: dict[str, _Loop] = {}
        self._last_played: dict[Cue, tuple[float, pygame.mixer.Sound]] = {}
        self._random = random.Random()
        self._opened = False
        self._device = SoundDevice(self._set_up, self._let_go)
        self._device.start()

    @property
    def ready(self) -> bool:
        """Whether sound comes out: there is a device, and the files are loaded."""
        # Decoding holds the mixer's lock, so playing any sooner would stall the frame.
        return self._device.ready

    def prepare(self, cues: Iterable[Cue]) -> None:
        """Decodes those that are on demand, which else the frame that first plays them would."""
        for cue in ON_DEMAND.intersection(cues) - self._cues.keys() if self.ready else ():
            self._cues[cue] = []
            with self._device.in_use():
                self._decode(cue)

    def play(self, cue: Cue, pan: float = 0.0) -> None:
        """Play a cue, placed from -1 (left) to 1 (right)."""
        self.prepare([cue])
        if not self.ready or not self._effects or not (variations := self._cues.get(cue)):
            return
        when, last = self._last_played.get(cue, (-_REPEAT_SECONDS, None))
        if self._seconds - when < _REPEAT_SECONDS:
            return
        sound = self._random.choice([each for each in variations if each is not last] or variations)
        self._last_played[cue] = self._seconds, sound
        with self._device.in_use():
            sound.set_volume(self._effects)
            # With every channel busy there is none, and one more sound would not be missed.
            if (channel := sound.play()) is not None:
                channel.set_volume(1 - _PAN_DEPTH * clamp(pan, 0, 1), 1 - _PAN_DEPTH * clamp(-pan, 0, 1))

    def set_volumes(self, music: float, effects: float, ambience: float) -> None:
        """Each from 0 to 1."""
        self._music, self._effects, self._ambience = (
            clamp(music, 0, 1),
            clamp(effects, 0, 1),
            clamp(ambience, 0, 1),
        )

    def set_mood(self, mood: Mood, tension: float = 0.0) -> None:
        """Cross-fade to a mood, with tension from 0 to 1. It may be called every frame."""
        self._mood, self._wanted_tension = mood, clamp(tension, 0, 1)

    def update(self, seconds: float) -> None:
        """Advance the fades by the time since the last frame."""
        self._seconds += seconds
        if self.ready:
            self._device.check()
        if not self.ready:
            return
        self._tension = approach(self._tension, self._wanted_tension, seconds / _TIGHTEN_SECONDS)
        for mood, fade in self._fades.items():
            self._fades[mood] = approach(fade, float(mood is self._mood), seconds / _FADE_SECONDS)
        with self._device.in_use():
            for layer in MUSIC:
                fade = self._fades[layer.mood]
                equal_power = sin(fade * pi / 2)
                self._set_loop(layer.name, self._music * equal_power, layer.level(self._tension))
            for name in AMBIENCE:
                self._set_loop(name, self._ambience * clamp(sum(self._fades.values()), 0, 1))

    def close(self) -> None:
        self._device.close()

    def _set_loop(self, name: str, volume: float, level: float = 1.0) -> None:
        # A layer at level 0 keeps running, to be in time when it is wanted.
        if loop := self._loops.get(name):
            loop.set(volume > 0, volume * level)

    def _set_up(self) -> None:
        self._open_mixer()
        self._load()

    def _let_go(self) -> None:
        self._cues.clear()
        self._loops.clear()
        self._last_played.clear()
        if self._opened:
            self._opened = False
            pygame.mixer.quit()

    def _open_mixer(self) -> None:
        # pygame.init() may have opened it at a rate that would take twice the memory.
        pygame.mixer.quit()
        if not a_device_answers(SAMPLE_RATE):
            raise pygame.error("there is no sound device")
        self._opened = True
        pygame.mixer.init(SAMPLE_RATE, size=-16, channels=2, buffer=_BUFFER_SAMPLES, allowedchanges=0)
        loops = len(MUSIC) + len(AMBIENCE)
        pygame.mixer.set_num_channels(loops + _EFFECT_CHANNELS)
        pygame.mixer.set_reserved(loops)

    def _decode(self, cue: Cue) -> None:
        with _or_skip(cue):
            self._cues[cue] = [pygame.mixer.Sound(file) for file in cue_files(cue)]

    def _load(self) -> None:
        for cue in Cue:
            if cue not in ON_DEMAND and not self._device.closing:
                self._decode(cue)
        for channel, name in enumerate([*(layer.name for layer in MUSIC), *AMBIENCE]):
            with _or_skip(name):
                if not self._device.closing:
                    self._loops[name] = _Loop(name, channel)


@contextmanager
def _or_skip(name: str) -> Iterator[None]:
    try:
        yield
    except (pygame.error, OSError) as error:
        _log.warning("The sound %s cannot be loaded: %s", name, error)
