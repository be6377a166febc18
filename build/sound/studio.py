"""The cave's reverb, loudness, and writing the files."""

import subprocess
from pathlib import Path

import numpy as np
from scipy import signal

from sound.synth import RATE, Signal, clock, faded, high, low, samples

_CEILING = 10 ** (-3 / 20)  # Leaves room for the encoder's overshoot, and for sounds that overlap.
_TAIL = 10 ** (-42 / 20)


def cave(seconds: float) -> Signal:
    """Both ears' answer to a click: a few walls, then a tail whose highs die first."""
    chance, time = np.random.default_rng(1), clock(seconds)
    air = chance.standard_normal((2, len(time)))
    tail = low(air, 1100) * np.exp(-6.9 * time / seconds) + 0.4 * low(air, 5000) * np.exp(
        -16 * time / seconds
    )
    tail *= np.clip((time - 0.015) / 0.04, 0, 1)
    for ear in tail:
        for delay in chance.uniform(0.02, 0.19, 6):
            ear[samples(delay) : samples(delay) + 12] += np.hanning(12) * 1.2 * np.exp(-delay * 7)
    tail = high(tail, 130)
    return np.asarray(tail / np.sqrt((tail**2).sum(-1, keepdims=True)) * 0.45)


def echoing(sound: Signal, seconds: float, wet: float) -> Signal:
    """One or two channels in, two out, longer by the reverb."""
    dry = np.broadcast_to(sound, (2, sound.shape[-1]))
    total = wet * signal.fftconvolve(dry, cave(seconds), axes=-1)
    total[:, : dry.shape[1]] += dry
    return high(total, 32)


def trimmed(sound: Signal) -> Signal:
    """Without the end of the tail, which costs memory and cannot be heard."""
    size = np.abs(sound).max(0)
    end = np.flatnonzero(size > size.max() * _TAIL)[-1]
    return np.array([faded(ear[:end], 0.0005, end / RATE / 6) for ear in sound])


def loudness(sound: Signal) -> float:
    """Of the loudest 0.4 s, in dB. The weighting is close to that of LUFS: less bass, more treble."""
    weighted = high(sound, 60)
    power = np.pad(((weighted + 0.58 * (weighted - low(weighted, 1500, 1))) ** 2).sum(0), samples(0.4))
    running = np.cumsum(power)
    return float(10 * np.log10((running[samples(0.4) :] - running[: -samples(0.4)]).max() / samples(0.4)))


def mastered(sound: Signal, decibels: float) -> Signal:
    """At that loudness, or as near as the ceiling allows."""
    return np.asarray(sound * min(10 ** ((decibels - loudness(sound)) / 20), _CEILING / np.abs(sound).max()))


class Loop:
    """A stereo track on which whatever runs past the end comes round to the start."""

    def __init__(self, seconds: float) -> None:
        self.seconds = seconds
        self._length = samples(seconds)
        self._track = np.zeros((2, 2 * self._length + samples(12)))

    def add(self, start: float, sound: Signal, gain: float = 1, pan: float = 0) -> None:
        first = samples(start % self.seconds)
        self._track[:, first : first + len(sound)] += gain * np.sqrt([[1 - pan], [1 + pan]]) * sound

    def closed(self, reverb: float, wet: float) -> Signal:
        sound = echoing(self._track, reverb, wet)
        padded = np.pad(sound, ((0, 0), (0, -sound.shape[1] % self._length)))
        return np.asarray(padded.reshape(2, -1, self._length).sum(1))


def write(path: Path, sound: Signal) -> None:
    pcm = np.round(sound.T * 32767).astype("<i2").tobytes()
    # A fixed serial number makes the bytes the same on every run.
    command = ["oggenc", "--quiet", "--raw", f"--raw-rate={RATE}", "-q", "5", "-s", "1", "-o", str(path), "-"]
    subprocess.run(command, input=pcm, check=True)
