"""The cues of Escape: cavers, abilities, hazards, nightmares and medals."""

from sound.instruments import bell, chime, choir, chord, flute, harp, horn, marimba, spiccato, strings, tune
from sound.materials import (
    birdsong,
    bubble,
    bubbles,
    clink,
    creak,
    cry,
    cymbal,
    drum,
    gravel,
    knock,
    rockfall,
    rumble,
    scrape,
    splash,
    thud,
    whoosh,
)
from sound.recipe import CAVERN, CLOSE, PASSAGE, Recipe
from sound.synth import (
    Chance,
    Signal,
    driven,
    faded,
    glide,
    mix,
    noise,
    series,
    sine,
    struck,
    swell,
    swept,
    wander,
)


def _steps(chance: Chance, count: int, gap: float) -> Signal:
    def boot() -> Signal:
        heel = thud(chance, chance.uniform(105, 150), 0.07)
        return chance.uniform(0.7, 1) * mix(0.55 * heel, (0.008, gravel(chance, 0.07, 12, 1500)))

    return series(gap, [boot() for _ in range(count)])


def _heartbeat(chance: Chance) -> Signal:
    return series(0.17, [thud(chance, 62, 0.2), 0.7 * thud(chance, 72, 0.18)])


def _blast(chance: Chance) -> Signal:
    bang = driven(mix(struck(swept(chance, 1.1, 1500, 250, 90, octaves=2)), thud(chance, 48, 1)), 4)
    return mix(
        0.1 * swell(noise(chance, 0.16, 3000, 8000)), (0.14, bang), (0.35, 0.5 * rockfall(chance, 1.2))
    )


def _tremor(chance: Chance) -> Signal:
    groan = creak(chance, 1.3, 16, 34, 150)
    return mix(
        swell(rumble(chance, 2.1), 0.2), (0.1, 0.6 * groan), (0.3, 0.3 * gravel(chance, 1.6, 60, 1200))
    )


def _flood(chance: Chance) -> Signal:
    rush = swell(swept(chance, 2, 220, 1400, 900, 450, octaves=1.6), 0.25) * (0.5 + wander(chance, 2, 18))
    return mix(
        rush,
        0.3 * swell(rumble(chance, 1.4)),
        (0.3, 0.7 * splash(chance, 0.8)),
        (0.4, 0.4 * bubbles(chance, 1.6, 80, 480)),
    )


def _gas(chance: Chance) -> Signal:
    hiss = faded(swept(chance, 1.7, 2500, 5200, 4200, 3600, octaves=0.8), 0.05, 1.2) * (
        0.6 + 0.4 * wander(chance, 1.7, 16)
    )
    sour = swell(mix(sine(glide(1.6, 622, 587)), sine(glide(1.6, 640, 600))))
    return mix(0.6 * thud(chance, 150, 0.1), hiss, 0.06 * sour, 0.4 * bubbles(chance, 1, 12, 190))


def _cave_in(chance: Chance) -> Signal:
    snaps = [
        (start, mix(gravel(chance, 0.06, 14, 1900), 0.6 * thud(chance, 95, 0.25))) for start in (0, 0.42, 0.6)
    ]
    return mix(
        *snaps,
        0.7 * creak(chance, 0.6, 22, 70, 260),
        (0.5, 0.5 * swell(rumble(chance, 0.9), 0.15)),
        (0.6, 0.3 * gravel(chance, 0.7, 30)),
    )


def _howl(chance: Chance) -> Signal:
    throats = (
        swell(cry(chance, 1.7, *(ratio * pitch for pitch in (150, 290, 300, 270, 170)), mouth=420), 0.3)
        for ratio in (1, 1.414, 0.5)
    )
    return mix(*throats, 0.7 * drum(chance, 52))


def _emerge(chance: Chance) -> Signal:
    shriek = mix(
        *(
            cry(chance, 1, pitch * 0.7, pitch, pitch * 0.94, pitch * 0.6, mouth=1050, rasp=0.5)
            for pitch in (620, 660, 930)
        )
    )
    sting = mix(
        0.45 * swell(shriek, 0.08), drum(chance, 49, 1.3), 0.7 * chord(spiccato, "D2 Ab2 D3 Eb4 A4", 0.7)
    )
    return mix(0.6 * whoosh(chance, 0.4, 150, 2200, peak=0.92), (0.35, sting))


def _plunge(chance: Chance) -> Signal:
    """The team lands at two seconds, after a breath of silence."""
    wind = faded(swept(chance, 1.65, 260, 700, 1900, octaves=1.1), 1.1, 0.08)
    return mix(
        0.7 * mix(gravel(chance, 0.1, 16, 1700), thud(chance, 70, 0.4), 0.6 * rockfall(chance, 0.9)),
        (0.2, 0.6 * wind),
        (0.2, 0.1 * swell(sine(glide(1.6, 880, 590, 220)), 0.6)),
        (2, mix(drum(chance, 44, 1.2), series(0.07, [0.7 * thud(chance, 80, 0.3) for _ in range(4)]))),
        (2.1, 0.25 * gravel(chance, 0.8, 22, 1400)),
    )


def _whisper(chance: Chance) -> Signal:
    def syllable() -> Signal:
        seconds, mouth = chance.uniform(0.12, 0.3), chance.uniform(700, 1500)
        vowel = swell(swept(chance, seconds, mouth, mouth * chance.uniform(0.7, 1.4), octaves=0.25), 0.3)
        hiss = swell(swept(chance, 0.11, 4200, 5600, octaves=0.4))
        return chance.uniform(0.4, 1) * mix(0.5 * hiss, (0.06, vowel))

    under = swell(mix(sine(glide(1.5, 73.4, 69)), sine(glide(1.5, 104, 110))), 0.7)
    return mix(*((0.17 * index + chance.uniform(0, 0.08), syllable()) for index in range(7)), 0.2 * under)


def _breath(chance: Chance) -> Signal:
    out = mix(whoosh(chance, 0.8, 700, 300, peak=0.2), 0.7 * swell(cry(chance, 0.8, 44, 36, mouth=300), 0.2))
    return mix(0.6 * whoosh(chance, 0.5, 450, 1100, peak=0.8), (0.6, out))


def _blackout(chance: Chance) -> Signal:
    """The blow lands at 0.4 seconds, and leaves the ears ringing."""
    ringing = 0.035 * swell(sine(glide(1.5, 2350, 2300)), 0.15)
    return mix(
        0.4 * whoosh(chance, 0.36, 200, 1500, peak=0.9),
        (0.4, mix(drum(chance, 46, 1), 0.5 * chord(spiccato, "D2 Eb3 A3", 0.4), ringing)),
        (1.1, 0.5 * _heartbeat(chance)),
    )


def _crawl(chance: Chance) -> Signal:
    claws = [
        (
            step * 0.04 + chance.uniform(0, 0.025),
            chance.uniform(0.3, 1) * knock(chance, chance.uniform(1500, 2900), 0.025),
        )
        for step in range(9)
    ]
    return mix(*claws, 0.5 * swell(cry(chance, 0.45, 48, 40, mouth=330, rasp=0.6)))


def _strike(chance: Chance) -> Signal:
    snarl = swell(driven(cry(chance, 0.55, 110, 170, 70, mouth=560, rasp=0.8), 2.5), 0.15)
    return mix(
        0.6 * snarl,
        whoosh(chance, 0.16, 900, 5000, peak=0.8),
        (0.13, thud(chance, 60, 0.5)),
        (0.13, scrape(chance, 0.2, 4000, 1200)),
    )


def _out_of_time(chance: Chance) -> Signal:
    return mix(
        bell("D3", 3.5),
        (1.3, 0.8 * bell("D3", 3.2)),
        0.6 * drum(chance, 49, 1.5),
        0.35 * chord(choir, "D3 Eb3 A3", 2.6),
    )


def _exit_found(chance: Chance) -> Signal:
    light = mix(chord(harp, "D4 F#4 A4 D5 E5 F#5 A5", 1.4, 0.075), 0.6 * chord(choir, "D4 A4 F#5", 1.5))
    return mix(light, 0.2 * whoosh(chance, 2, 500, 1400, 700), (0.6, 0.16 * birdsong(chance, 9)))


def _gold(chance: Chance) -> Signal:
    beat = 0.19
    call = tune(horn, "A3 D4 F#4 A4:2 F#4 A4:2 B4 C#5:2 D5:9", beat)
    under = tune(horn, "-:3 D3:3 G3:3 A3:2 F#4:9", beat)
    close = mix(
        0.7 * chord(strings, "D2 D3 A3 F#4 A4", 1.7),
        0.7 * drum(chance, 73.4),
        0.2 * struck(cymbal(chance, 2.6)),
        0.4 * chord(chime, "D5 F#5 A5 D6 F#6 A6", 1.3, 0.08),
    )
    roll = series(0.063, [drum(chance, 110, 0.3) * (0.08 + step * 0.03) for step in range(9)])
    return mix(call, 0.5 * under, (3 * beat, 0.5 * drum(chance, 73.4)), (8 * beat, roll), (11 * beat, close))


def _silver(chance: Chance) -> Signal:
    close = mix(
        0.6 * chord(strings, "D3 A3 F#4", 1.4),
        0.5 * chord(harp, "D3 A3 D4 F#4 A4 D5", 1.8, 0.06),
        0.4 * drum(chance, 73.4),
    )
    return mix(tune(horn, "D4 E4 G4:2 E4 A4:6", 0.24), 0.4 * chord(strings, "G2 D3 B3", 1), (1.2, close))


def _bronze(_: Chance) -> Signal:
    harmony = series(1.1, [chord(harp, notes, 2, 0.08) for notes in ("Bb2 F3 D4", "D3 A3 D4 F#4")])
    return mix(0.6 * tune(flute, "F4 G4 E4:1.5 D4:4", 0.33), harmony, (1, 0.3 * chord(strings, "D3 A3", 1.3)))


def _failure(chance: Chance) -> Signal:
    lament = tune(choir, "A3 G3 F3 Eb3 D3:3", 0.42)
    return mix(
        lament, 0.5 * chord(strings, "D2 A2", 2.8), 0.6 * drum(chance, 49, 1.4), (1.7, 0.6 * bell("D3", 2.6))
    )


CUES = {
    "exit_found": Recipe(-17, CAVERN, _exit_found),
    "step": Recipe(-28, PASSAGE, lambda c: _steps(c, 2, 0.135), 4),
    "swim": Recipe(-24, PASSAGE, lambda c: series(0.2, [splash(c, 0.35), 0.7 * splash(c, 0.4)]), 3),
    "squeeze": Recipe(
        -26,
        PASSAGE,
        lambda c: mix(
            scrape(c, 0.3, 500, 1000), (0.25, scrape(c, 0.35, 900, 450)), (0.2, 0.3 * gravel(c, 0.4, 10))
        ),
        2,
    ),
    "rope": Recipe(
        -23,
        PASSAGE,
        lambda c: mix(
            series(0.14, [0.5 * clink(c, 2350, 0.2) for _ in range(2)]),
            (0.2, 0.6 * whoosh(c, 0.25, 700, 2200)),
            (0.4, creak(c, 0.3, 55, 130, 520)),
        ),
    ),
    "hide": Recipe(
        -27,
        CLOSE,
        lambda c: mix(
            scrape(c, 0.4, 1600, 400),
            (0.3, 0.5 * knock(c, 1900, 0.03)),
            (0.1, 0.3 * chord(harp, "A3 D3", 0.5, 0.14)),
        ),
    ),
    "exert": Recipe(
        -22,
        CLOSE,
        lambda c: mix(
            series(0.38, [_heartbeat(c), _heartbeat(c)]), 0.5 * whoosh(c, 0.6, 500, 1700, peak=0.8)
        ),
    ),
    "heal": Recipe(
        -22,
        PASSAGE,
        lambda c: mix(
            0.4 * scrape(c, 0.2, 2000, 3500),
            (0.1, chord(chime, "F5 A5 C6", 0.8, 0.1)),
            0.3 * swell(flute("F4", 0.7)),
        ),
    ),
    "hurt": Recipe(
        -19,
        PASSAGE,
        lambda c: mix(
            thud(c, c.uniform(85, 105), 0.22),
            0.8 * gravel(c, 0.05, 10, 1100),
            0.4 * chord(spiccato, "D4 Eb4", 0.14),
        ),
        3,
    ),
    "fall": Recipe(
        -18,
        PASSAGE,
        lambda c: mix(
            thud(c, 70, 0.4),
            (0.16, 0.6 * thud(c, 90, 0.25)),
            (0.2, 0.5 * series(0.11, [knock(c, 640) * gain for gain in (1, 0.6, 0.3)])),
            0.5 * chord(harp, "A3 F3 D3", 0.8, 0.15),
        ),
    ),
    "wake": Recipe(
        -22,
        PASSAGE,
        lambda c: mix(
            0.4 * whoosh(c, 0.35, 700, 1700, peak=0.8), (0.2, chord(harp, "D4 F4 A4 D5", 0.7, 0.08))
        ),
    ),
    "lost": Recipe(
        -20,
        CAVERN,
        lambda c: mix(
            0.5 * gravel(c, 0.25, 9, 4000), 0.4 * struck(sine(glide(0.9, 700, 110))), (0.3, bell("A3", 2))
        ),
    ),
    "safe": Recipe(
        -20,
        PASSAGE,
        lambda c: mix(
            0.4 * _steps(c, 2, 0.135), chord(chime, "A4 D5 F#5 A5", 0.9, 0.09), (0.4, 0.15 * birdsong(c, 3))
        ),
    ),
    "dive": Recipe(
        -21,
        PASSAGE,
        lambda c: mix(splash(c, 0.5), (0.05, 0.7 * bubble(110)), (0.3, 0.5 * bubbles(c, 0.7, 22, 300))),
    ),
    "surface": Recipe(
        -22,
        PASSAGE,
        lambda c: mix(
            0.5 * bubbles(c, 0.3, 12, 350), (0.25, splash(c, 0.45)), (0.6, 0.25 * bubbles(c, 0.4, 5, 1300))
        ),
    ),
    "hunch": Recipe(
        -24, CLOSE, lambda c: mix(0.5 * whoosh(c, 0.25, 2400, 700), chord(marimba, "A4 G4 D5", 0.35, 0.09))
    ),
    "intuition": Recipe(
        -23,
        PASSAGE,
        lambda c: mix(
            series(0.12, [0.6 * knock(c, 1100) for _ in range(2)]), (0.24, chord(chime, "E5 B5", 0.7, 0.05))
        ),
    ),
    "demolish": Recipe(-14, CAVERN, _blast),
    "sprint": Recipe(-24, CLOSE, lambda c: mix(_steps(c, 5, 0.08), 0.6 * whoosh(c, 0.45, 500, 2600))),
    "repel": Recipe(
        -18,
        PASSAGE,
        lambda c: mix(
            thud(c, 90, 0.3),
            0.6 * chord(horn, "D3 A3 D4", 0.3),
            (0.1, 0.5 * swell(cry(c, 0.7, 800, 900, 260, mouth=1000), 0.1)),
        ),
    ),
    "shield": Recipe(
        -20, PASSAGE, lambda c: mix(clink(c, 587, 0.8), 0.6 * thud(c, 120, 0.2), 0.3 * chime("A5", 0.7))
    ),
    "direct": Recipe(
        -25,
        PASSAGE,
        lambda _: series(
            0.15, [swell(sine(glide(0.11, 1400, 1750))), swell(sine(glide(0.26, 1450, 1350, 2100)))]
        ),
    ),
    "tremor": Recipe(-16, PASSAGE, _tremor),
    "flood": Recipe(-17, PASSAGE, _flood),
    "gas": Recipe(-19, PASSAGE, _gas),
    "gas_clears": Recipe(-28, PASSAGE, lambda c: whoosh(c, 0.9, 3800, 1500, 400, peak=0.15)),
    "cave_in": Recipe(-17, CAVERN, _cave_in),
    "rubble": Recipe(-16, PASSAGE, lambda c: rockfall(c, 1.1), 2),
    "nightmare": Recipe(-17, CAVERN, _howl),
    "out_of_time": Recipe(-15, CAVERN, _out_of_time),
    "emerge": Recipe(-14, CAVERN, _emerge),
    "plunge": Recipe(-16, CAVERN, _plunge),
    "lamp": Recipe(-28, PASSAGE, lambda c: series(0.04, [knock(c, 2100, 0.03), knock(c, 1400, 0.04)]), 2),
    "whisper": Recipe(-23, CAVERN, _whisper, 2),
    "breath": Recipe(-23, PASSAGE, _breath, 2),
    "heartbeat": Recipe(-21, CLOSE, lambda c: driven(series(0.46, [_heartbeat(c), _heartbeat(c)]), 2.5)),
    "blackout": Recipe(-18, PASSAGE, _blackout),
    "crawl": Recipe(-25, PASSAGE, _crawl, 3),
    "strike": Recipe(-15, PASSAGE, _strike, 2),
    "dissolve": Recipe(
        -23,
        CAVERN,
        lambda c: mix(
            whoosh(c, 1, 500, 1800, 5500, peak=0.2), 0.5 * swell(cry(c, 0.9, 330, 120, rasp=0.8), 0.15)
        ),
    ),
    "gold": Recipe(-14, CAVERN, _gold),
    "silver": Recipe(-15, CAVERN, _silver),
    "bronze": Recipe(-16, CAVERN, _bronze),
    "failure": Recipe(-17, CAVERN, _failure),
}
