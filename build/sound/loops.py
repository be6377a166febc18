"""The music and the ambience. Escape is in D minor, and Tunnels in G major.

The layers of a mood share a tempo and a round of chords, and each lasts a whole share of the longest.
"""

from collections.abc import Callable

import numpy as np

from sound.instruments import (
    Instrument,
    bell,
    chime,
    choir,
    chord,
    flute,
    harp,
    horn,
    marimba,
    spiccato,
    strings,
    tune,
)
from sound.materials import bubble, bubbles, cymbal, drum, gravel, knock, rumble, thud, whoosh
from sound.studio import Loop
from sound.synth import Chance, Signal, clock, mix, noise, struck, swell, swept

_BEAT = 0.75
_BAR = 4 * _BEAT
_WALK = 0.625  # The beat of Tunnels.

_D_MINOR, _B_FLAT, _G_MINOR = "D2 A2 F3 A3 D4 E4", "Bb1 Bb2 F3 Bb3 D4 F4", "G2 D3 G3 Bb3 D4 G4"
_F, _C, _A = "F2 C3 F3 A3 C4 F4", "C2 C3 G3 C4 E4 G4", "A1 A2 E3 A3 C#4 E4"
_TITLE_CHORDS = (_D_MINOR, _B_FLAT, _F, _C, _D_MINOR, _B_FLAT, _G_MINOR, _A)
_THEME = "D4:1.5 E4:.5 F4 A4 | Bb4:1.5 A4:.5 F4:2 | A4:1.5 G4:.5 F4 C5 | G4:3 - "
_THEME += "| D4:1.5 E4:.5 F4 A4 | D5:1.5 C5:.5 Bb4:2 | Bb4 A4 G4 D4 | E4:3"
_CAVE_CHORDS = (_D_MINOR, _B_FLAT, _G_MINOR, "A1 A2 E3 A3 D4 E4")  # Two bars each.
_CAVE_TUNES: tuple[tuple[Instrument, float, str], ...] = (
    (chime, 3, "-:2 A4:2 D5 E5:3 | -:2 F5:2 D5:4 | -:2 Bb4:2 D5 A4:3 | -:2 E5:2 A4:4"),
    (flute, 0, "D4:3 E4 F4:2 A4:2 | Bb4:3 A4 F4:3 - | G4:3 A4 Bb4:2 D4:2 | E4:5"),
    (chime, 3, "-:4 F5 E5 A4:2 | -:4 D5 C5 F4:2 | -:4 G5 F5 D5:2 | E5:4"),
    (flute, 0, "-:2 A4:2 D5:3 C5 | D5:2 F4:4 -:2 | Bb4:2 A4 G4 D4:3 - | A4:5"),
)
_TUNNELS_CHORDS = ("G2 D3 G3 B3 D4", "E2 B2 G3 B3 E4", "C2 C3 G3 C4 E4", "D2 D3 A3 D4 F#4")
_TUNNELS_CALL = "B4:1.5 D5:.5 B4 A4 | G4:1.5 E4:.5 G4:2 | E4:.5 G4:.5 C5 B4 G4 | A4:3 - "
_TUNNELS_CALL += "| B4:1.5 D5:.5 G5 D5 | E5:1.5 D5:.5 B4:2 | C5 B4:.5 A4:.5 G4 E4 | F#4 A4:2"
_TUNNELS_ANSWER = (
    "D5:3 B4 | G4:2 B4:2 | E5:2 D5 C5 | A4:3 - | D5:2 G5 F#5 | E5:2 B4:2 | C5 E5 D5 C5 | A4:2 F#4:1.5"
)


def _hold(
    loop: Loop, start: float, instrument: Instrument, notes: list[str], seconds: float, gain: float
) -> None:
    for note, pan in zip(notes, np.linspace(-0.5, 0.5, len(notes)), strict=True):
        loop.add(start, instrument(note, seconds), gain, pan)


def _pick(
    loop: Loop,
    chance: Chance,
    start: float,
    instrument: Callable[[str], Signal],
    notes: list[str],
    pattern: str,
    gap: float,
    gain: float,
) -> None:
    """Plays the notes that the pattern's digits point to, a little unevenly, as a hand would."""
    for step, digit in enumerate(pattern):
        if digit != "-":
            accent = chance.uniform(0.75, 1) * (0.75 if step % 2 else 1)
            when = start + step * gap + chance.uniform(0.004, 0.016)
            loop.add(when, instrument(notes[int(digit)]), gain * accent, int(digit) * 0.2 - 0.6)


def _title(chance: Chance) -> Signal:
    loop = Loop(16 * _BAR)
    for bar, names in enumerate(_TITLE_CHORDS * 2):
        start, notes, full = bar * _BAR, names.split(), bar >= 8
        _hold(loop, start - 0.3, strings, notes[:4], _BAR, 0.2 if full else 0.13)
        _pick(loop, chance, start, harp, notes, "12345432", _BEAT / 2, 0.3)
        if full:
            _hold(loop, start - 0.2, choir, notes[3:], _BAR, 0.09)
            for beat, gain in ((0, 0.4), (2.5, 0.15), (3, 0.22)):
                loop.add(start + beat * _BEAT, drum(chance, 73.4), gain)
    loop.add(0, bell("D4"), 0.2, -0.3)
    loop.add(0, tune(flute, _THEME, _BEAT), 0.27, 0.2)
    loop.add(8 * _BAR - 1.6, swell(cymbal(chance, 2.6), 0.65), 0.05)
    loop.add(8 * _BAR, tune(horn, _THEME, _BEAT), 0.55, -0.15)
    loop.add(
        8 * _BAR,
        tune(chime, _THEME.replace("D5", "D6").replace("C5", "C6").replace("4", "5"), _BEAT, 1.6),
        0.1,
        0.4,
    )
    return loop.closed(3.2, 0.7)


def _cave(chance: Chance) -> Signal:
    loop = Loop(32 * _BAR)
    for verse, (instrument, ring, score) in enumerate(_CAVE_TUNES):
        loop.add(verse * 8 * _BAR, tune(instrument, score, _BEAT, ring), 0.17, 0.3 - verse % 2 * 0.5)
        for index, names in enumerate(_CAVE_CHORDS):
            start, notes = (verse * 8 + index * 2) * _BAR, names.split()
            _hold(loop, start - 0.4, strings, notes[:3], 2 * _BAR, 0.11)
            if verse >= 2:
                _hold(loop, start, choir, notes[3:5], 1.6 * _BAR, 0.05)
            pattern = "1-2-4---3-5-4---" if verse % 2 else "1--3--4---------"
            _pick(loop, chance, start, lambda note: harp(note, 2.6), notes, pattern, _BEAT / 2, 0.24)
    return loop.closed(4.5, 1)


def _pulse(chance: Chance) -> Signal:
    loop = Loop(4 * _BAR)
    for beat in range(16):
        if beat % 2 == 0:
            loop.add(beat * _BEAT, drum(chance, 73.4), 0.7 if beat % 4 else 1)
            loop.add((beat + 0.25) * _BEAT, thud(chance, 73.4, 0.25), 0.4)
        loop.add((beat + 0.5) * _BEAT, knock(chance, 900), 0.1, (-1) ** beat * 0.6)
    for step in (14.5, 15, 15.5):
        loop.add(step * _BEAT, drum(chance, 110, 0.4), 0.4, 0.3)
    return loop.closed(2, 0.5)


def _strings(chance: Chance) -> Signal:
    loop = Loop(8 * _BAR)
    for index, names in enumerate(_CAVE_CHORDS):
        pattern = "1131141311311453" * 2
        _pick(
            loop,
            chance,
            index * 2 * _BAR,
            lambda note: spiccato(note, 0.2),
            names.split(),
            pattern,
            _BEAT / 4,
            1,
        )
    return loop.closed(2, 0.6)


def _dread(chance: Chance) -> Signal:
    loop = Loop(4 * _BAR)
    for start, notes, pan in ((0, "D5 Eb5", -0.5), (2 * _BAR, "A5 Bb5", 0.5)):
        shiver = chord(strings, notes, 2 * _BAR + 1)
        loop.add(
            start,
            swell(shiver, 0.7) * (1 + 0.5 * np.sin(clock(2 * _BAR + 2) * 2 * np.pi * 8 / _BEAT)),
            0.3,
            pan,
        )
        loop.add(start, chord(horn, "D2 D3", 2), 0.7)
        loop.add(start, drum(chance, 49, 1.6), 0.7)
        loop.add(start - 1.8, swell(cymbal(chance, 2), 0.9), 0.07, -pan)
    return loop.closed(3, 0.8)


def _out_of_time(chance: Chance) -> Signal:
    loop = Loop(16)
    for index, names in enumerate((_D_MINOR, "Eb2 Bb2 G3 Bb3 Eb4 G4", _D_MINOR, _A)):
        start, notes = index * 4, names.split()
        _pick(
            loop, chance, start, lambda note: spiccato(note, 0.14), notes, "1131141311314543" * 2, 0.125, 0.55
        )
        _hold(loop, start - 0.2, choir, notes[2:5], 4, 0.18)
        loop.add(start, chord(horn, " ".join(notes[:2]), 1.4), 0.5)
        loop.add(start, bell("D4", 3), 0.25, 0.3)
        for step in (0, 3, 6, 8, 11, 14, 15):
            loop.add(start + step / 4, drum(chance, 98 if step % 8 else 58, 0.6), 0.35 if step % 8 else 0.7)
    for tick in range(32):
        loop.add(tick / 2, knock(chance, 1150 if tick % 2 else 1500, 0.05), 0.16, (-1) ** tick * 0.5)
    return loop.closed(2.2, 0.55)


def _tunnels(chance: Chance) -> Signal:
    loop = Loop(64 * _WALK)
    for bar, names in enumerate(_TUNNELS_CHORDS * 4):
        start, notes = bar * 4 * _WALK, names.split()
        _pick(loop, chance, start, harp, notes, "0--01---", _WALK / 2, 0.5)
        _pick(loop, chance, start, harp, notes, "-234-342", _WALK / 2, 0.26)
        _hold(loop, start - 0.3, strings, notes[1:4], 4 * _WALK, 0.06)
    loop.add(0, tune(marimba, _TUNNELS_CALL, _WALK, 0.9), 0.42, 0.25)
    loop.add(32 * _WALK, tune(flute, _TUNNELS_ANSWER, _WALK), 0.19, -0.2)
    return loop.closed(1.6, 0.5)


def _tunnels_drive(chance: Chance) -> Signal:
    loop = Loop(16 * _WALK)
    for bar, names in enumerate(_TUNNELS_CHORDS):
        start = bar * 4 * _WALK
        _pick(
            loop,
            chance,
            start,
            lambda note: marimba(note, 0.25),
            names.split(),
            "2-43-42-2-43-434",
            _WALK / 4,
            0.4,
        )
        for beat, pitch in ((0, 98), (1.5, 147), (2, 98), (3, 196), (3.5, 147)):
            loop.add(start + beat * _WALK, drum(chance, pitch, 0.3), 0.45)
    for step in range(32):
        loop.add(
            step * _WALK / 2, struck(noise(chance, 0.1, 4500, 9000), 0.015), 0.2 if step % 2 else 0.1, 0.5
        )
    return loop.closed(1.2, 0.35)


def _wind(chance: Chance) -> Signal:
    loop = Loop(13)
    for gust in range(8):
        start, pan = gust * 13 / 8, (-1) ** gust * 0.7
        loop.add(start, swell(rumble(chance, 6, 110)), 0.22, -pan)
        loop.add(start, whoosh(chance, 6, *chance.uniform(220, 650, 4)), chance.uniform(0.3, 1), pan)
        if gust % 4 == 0:
            loop.add(start, swell(swept(chance, 5, *chance.uniform(500, 900, 3), octaves=0.07)), 0.22, pan)
    return loop.closed(3, 0.8)


def _drips(chance: Chance) -> Signal:
    loop = Loop(19)
    # Each stalactite drips at its own pace and pitch.
    for count, pitch, gain, pan in (
        (5, 950, 1, -0.6),
        (7, 1500, 0.45, 0.7),
        (3, 620, 0.7, 0.2),
        (11, 2100, 0.16, -0.2),
    ):
        for drip in range(count):
            plink = mix(bubble(pitch * chance.uniform(0.9, 1.1)), 0.15 * knock(chance, 3000, 0.02))
            loop.add(
                (drip + chance.uniform(0.1, 0.7)) * 19 / count, plink, gain * chance.uniform(0.6, 1), pan
            )
    loop.add(6, gravel(chance, 1.2, 9), 0.12, 0.8)
    loop.add(13, bubbles(chance, 2.5, 16, 900), 0.12, -0.8)
    return loop.closed(3.5, 1.5)


#: Each loop's loudness and its maker.
LOOPS: dict[str, tuple[float, Callable[[Chance], Signal]]] = {
    "title": (-16, _title),
    "cave": (-20, _cave),
    "cave-pulse": (-22, _pulse),
    "cave-strings": (-24, _strings),
    "cave-dread": (-21, _dread),
    "out-of-time": (-16, _out_of_time),
    "tunnels": (-18, _tunnels),
    "tunnels-drive": (-24, _tunnels_drive),
    "wind": (-31, _wind),
    "drips": (-30, _drips),
}
