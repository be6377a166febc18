"""Oscillators, noise, filters and envelopes. Times are in seconds, and a signal is one channel."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray
from scipy import signal

RATE = 32000

Signal = NDArray[np.floating[Any]]
Chance = np.random.Generator

_STEPS = {"C": 0, "D": 2, "E": 4, "F": 5, "G": 7, "A": 9, "B": 11}


def seeded(name: str) -> Chance:
    """By name, so that a new sound changes no other."""
    return np.random.default_rng(list(name.encode()))


def samples(seconds: float) -> int:
    return round(seconds * RATE)


def clock(seconds: float) -> Signal:
    return np.arange(samples(seconds)) / RATE


def hertz(note: str) -> float:
    """Of a note such as A4, Bb2 or F#3."""
    step = _STEPS[note[0]] + note.count("#") - note.count("b")
    return 440 * 2 ** (int(note[-1]) - 4 + (step - 9) / 12)


def glide(seconds: float, *pitches: float) -> Signal:
    """A frequency that passes through these at even intervals."""
    return np.asarray(
        np.exp(np.interp(clock(seconds), np.linspace(0, seconds, len(pitches)), np.log(pitches)))
    )


def sine(frequency: Signal) -> Signal:
    return np.sin(2 * np.pi * np.cumsum(frequency) / RATE)


def saw(frequency: Signal, start: float = 0) -> Signal:
    """Each jump is rounded over two samples, which keeps most aliasing out."""
    step = frequency / RATE
    phase = (start + np.cumsum(step)) % 1
    after, before = np.maximum(1 - phase / step, 0), np.maximum(1 - (1 - phase) / step, 0)
    return np.asarray(2 * phase - 1 + after**2 - before**2)


def low(sound: Signal, cutoff: float, order: int = 2) -> Signal:
    return np.asarray(signal.sosfilt(signal.butter(order, cutoff, "low", fs=RATE, output="sos"), sound))


def high(sound: Signal, cutoff: float) -> Signal:
    return np.asarray(signal.sosfilt(signal.butter(2, cutoff, "high", fs=RATE, output="sos"), sound))


def resonant(sound: Signal, frequency: float, sharpness: float) -> Signal:
    return np.asarray(signal.lfilter(*signal.iirpeak(frequency, sharpness, RATE), sound))


def level(sound: Signal) -> Signal:
    """With its peak at 1."""
    return np.asarray(sound / np.abs(sound).max())


def noise(chance: Chance, seconds: float, bottom: float, top: float) -> Signal:
    return level(high(low(chance.standard_normal(samples(seconds)), top), bottom))


def swept(chance: Chance, seconds: float, *pitches: float, octaves: float = 0.6) -> Signal:
    """A band of noise whose middle glides."""
    count = samples(seconds)
    bins, times, spectrum = signal.stft(chance.standard_normal(count), RATE, nperseg=512)
    middle = np.interp(times, clock(seconds), glide(seconds, *pitches))
    band = np.exp(-((np.log2((bins[:, None] + 1) / middle) / octaves) ** 2)) / np.sqrt(middle)
    return level(signal.istft(spectrum * band, RATE)[1][:count])


def wander(chance: Chance, seconds: float, pace: float) -> Signal:
    """Between 0 and 1, changing course `pace` times a second."""
    points = chance.random(int(seconds * pace) + 2)
    return np.asarray(np.interp(clock(seconds) * pace, np.arange(len(points)), points))


def faded(sound: Signal, attack: float, release: float) -> Signal:
    time = np.arange(len(sound)) / RATE
    share = np.minimum(time / attack, 1) * np.minimum(time[::-1] / release, 1)
    return np.asarray(sound * np.sin(share * np.pi / 2) ** 2)


def struck(sound: Signal, attack: float = 0.002) -> Signal:
    """Loud at once, and dying away over its length."""
    return faded(sound * np.exp(np.linspace(0, -5, len(sound))), attack, len(sound) / RATE / 5)


def swell(sound: Signal, peak: float = 0.5) -> Signal:
    """Rises for that share of its length, and falls for the rest."""
    seconds = len(sound) / RATE
    return faded(sound, seconds * peak, seconds * (1 - peak))


def driven(sound: Signal, amount: float) -> Signal:
    """Saturated, which also lets a deep sound be heard on a small speaker."""
    return level(np.tanh(level(sound) * amount))


def mix(*parts: Signal | tuple[float, Signal]) -> Signal:
    """Each part starts at once, or is a pair of its start and itself."""
    placed = [(samples(part[0]), part[1]) if isinstance(part, tuple) else (0, part) for part in parts]
    total = np.zeros(max(start + len(sound) for start, sound in placed))
    for start, sound in placed:
        total[start : start + len(sound)] += sound
    return total


def series(gap: float, sounds: Sequence[Signal]) -> Signal:
    return mix(*((gap * index, sound) for index, sound in enumerate(sounds)))


def modes(frequency: float, seconds: float, partials: Sequence[tuple[float, float, float]]) -> Signal:
    """A struck body. Each partial has a ratio to the pitch, a strength and a share of the length."""
    audible = [partial for partial in partials if partial[0] * frequency < RATE * 0.42]
    return level(
        mix(
            *(
                gain * struck(np.sin(2 * np.pi * frequency * ratio * clock(seconds * lasts)))
                for ratio, gain, lasts in audible
            )
        )
    )
