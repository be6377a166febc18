"""Plays the sound effects, music and ambience. While there is no working device, all of it is silence."""

import logging
import random
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from math import pi, sin

import pygame
from pygame.math import clamp

from subterra_game.engine.audio import (
    AMBIENCE,
    MUSIC,
    ON_DEMAND,
    SAMPLE_RATE,
    STREAMED,
    Cue,
    Mood,
    cue_files,
    loop_file,
)
from subterra_game.engine.easing import approach
from subterra_game.engine.sound_device import SoundDevice, a_device_answers

_BUFFER_SAMPLES = 512
_EFFECT_CHANNELS = 16
_REPEAT_SECONDS = 0.06  # A cue asked for again sooner than this is heard once.
_FADE_SECONDS = 2.0
_TIGHTEN_SECONDS = 4.0  # From no tension to all of it.
_PAN_DEPTH = 0.7  # How much the far speaker is turned down.

_log = logging.getLogger(__name__)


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
        """Decodes the `ON_DEMAND` ones now, to spare the frame that first plays them."""
        if not self.ready:
            return
        for cue in ON_DEMAND.intersection(cues) - self._cues.keys():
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
        self._music, self._effects, self._ambience = (clamp(it, 0, 1) for it in (music, effects, ambience))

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
