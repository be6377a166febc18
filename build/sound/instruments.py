"""The band. Each instrument takes a note's name and its length."""

from collections.abc import Callable

import numpy as np

from sound.synth import (
    Signal,
    clock,
    faded,
    hertz,
    level,
    low,
    mix,
    modes,
    noise,
    resonant,
    saw,
    seeded,
    series,
    sine,
    struck,
    wander,
)

Instrument = Callable[[str, float], Signal]


def _vibrato(note: str, seconds: float, depth: float, pace: float = 5) -> Signal:
    time = clock(seconds)
    waver = depth * np.minimum(time / 0.7, 1) * np.sin(2 * np.pi * pace * time)
    return np.asarray(hertz(note) * (1 + waver))


def chime(note: str, seconds: float = 1) -> Signal:
    return modes(
        hertz(note),
        seconds,
        [(1, 1, 1), (1.003, 0.3, 1), (2, 0.25, 0.6), (4.01, 0.16, 0.3), (6.8, 0.06, 0.1)],
    )


def marimba(note: str, seconds: float = 0.5) -> Signal:
    return modes(hertz(note), seconds, [(1, 1, 1), (3.98, 0.35, 0.25), (9.9, 0.08, 0.08)])


def bell(note: str, seconds: float = 4) -> Signal:
    partials = [
        (0.5, 0.5, 1),
        (1, 0.9, 0.9),
        (1.008, 0.4, 0.9),
        (1.19, 0.6, 0.7),
        (1.5, 0.3, 0.5),
        (2, 0.9, 0.7),
    ]
    partials += [(2.51, 0.35, 0.4), (3, 0.5, 0.4), (4.17, 0.35, 0.25), (5.43, 0.2, 0.15), (8.2, 0.1, 0.08)]
    return modes(hertz(note), seconds, partials)


def harp(note: str, seconds: float = 1.5) -> Signal:
    """A string plucked a fifth of the way along."""
    partials = [(n * (1 + 4e-5 * n * n), np.sin(n * 0.66) / n**1.5, n**-0.6) for n in range(1, 15)]
    return modes(hertz(note), seconds, partials)


def _section(note: str, seconds: float, players: int) -> Signal:
    chance = seeded(note)
    pitches = (
        _vibrato(note, seconds, 0.003, chance.uniform(4, 6))
        * (detune + 0.003 * (wander(chance, seconds, 2) - 0.5))
        for detune in np.linspace(0.996, 1.004, players)
    )
    return mix(*(saw(pitch, chance.random()) for pitch in pitches))


def strings(note: str, seconds: float) -> Signal:
    """Slow to speak, and lingering past its length."""
    sound = low(_section(note, seconds + 1, 5), 700 + 2 * hertz(note))
    return faded(level(sound + 0.6 * resonant(sound, 420, 2)), min(0.9, seconds / 2), 1.2)


def spiccato(note: str, seconds: float) -> Signal:
    return struck(level(low(_section(note, seconds * 2, 3), 2100)), 0.012)


def choir(note: str, seconds: float) -> Signal:
    throats = _section(note, seconds + 0.8, 4)
    vowel = resonant(throats, 520, 4) + 0.6 * resonant(throats, 900, 6) + 0.15 * resonant(throats, 2700, 9)
    return faded(level(low(vowel, 3200)), min(0.7, seconds / 2), 1)


def horn(note: str, seconds: float) -> Signal:
    """Brighter as it is blown harder."""
    lips = _section(note, seconds + 0.15, 3)
    bright = faded(low(lips, 4.5 * hertz(note)), min(0.14, seconds), seconds)
    return faded(level(low(lips, 1.6 * hertz(note)) + 0.7 * bright), 0.035, 0.2)


def flute(note: str, seconds: float) -> Signal:
    pitch = _vibrato(note, seconds + 0.12, 0.005)
    breath = resonant(noise(seeded(note), seconds + 0.12, 300, 5000), 2 * hertz(note), 3)
    return faded(
        level(sine(pitch) + 0.22 * sine(2 * pitch) + 0.09 * sine(3 * pitch) + 0.3 * breath), 0.09, 0.25
    )


def chord(instrument: Instrument, notes: str, seconds: float, gap: float = 0) -> Signal:
    """The notes together, or `gap` apart."""
    return level(series(gap, [instrument(note, seconds) for note in notes.split()]))


def tune(instrument: Instrument, score: str, beat: float, ring: float = 0) -> Signal:
    """A score such as "D4:2 -:1 F4": notes or rests, each a beat long unless it says otherwise."""
    notes, time = [], 0.0
    for word in score.replace("|", " ").split():
        note, _, beats = word.partition(":")
        seconds = float(beats or 1) * beat
        if note != "-":
            notes.append((time, instrument(note, ring or seconds)))
        time += seconds
    return level(mix(*notes))
