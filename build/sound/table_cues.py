"""The cues of the interface, of the pieces on the table, and of Tunnels."""

from sound.instruments import chime, chord, harp, horn, marimba, strings, tune
from sound.materials import clink, cymbal, drum, gravel, knock, scrape, thud, whoosh
from sound.recipe import CLOSE, PASSAGE, Recipe
from sound.synth import Chance, Signal, glide, mix, series, sine, struck, swell


def _dice(chance: Chance) -> Signal:
    """Each bounce comes sooner and softer."""
    starts = [0.62 * (1 - 0.76**bounce) + chance.uniform(0, 0.02) for bounce in range(10)]
    clacks = (mix(knock(chance, chance.uniform(1300, 2100), 0.04), 0.5 * knock(chance, 330)) for _ in starts)
    return mix(*((start, clack * (1 - start * 1.3)) for start, clack in zip(starts, clacks, strict=True)))


def _card(chance: Chance, seconds: float, start: float, end: float) -> Signal:
    return mix(scrape(chance, seconds, start, end), (seconds * 0.8, 0.6 * gravel(chance, 0.015, 3, 2200)))


def _picks(chance: Chance, count: int) -> Signal:
    blows = [
        mix(
            0.45 * clink(chance, chance.uniform(1700, 2100), 0.16),
            0.6 * thud(chance, 130, 0.12),
            gravel(chance, 0.2, 16, 1300),
        )
        for _ in range(count)
    ]
    return series(0.21, blows)


def _podium(chance: Chance) -> Signal:
    call = tune(horn, "D4 G4 B4 D5:2 B4 D5:6", 0.16)
    finish = mix(
        0.6 * chord(strings, "G2 D3 B3 G4", 1), 0.5 * drum(chance, 98), 0.15 * struck(cymbal(chance, 2))
    )
    return mix(call, (0.96, finish), (0.96, 0.4 * chord(marimba, "G4 B4 D5 G5 B5 D6", 0.6, 0.07)))


CUES = {
    "focus": Recipe(-35, CLOSE, lambda c: mix(knock(c, 900, 0.04), 0.6 * marimba("A5", 0.07)), 3),
    "press": Recipe(
        -26, CLOSE, lambda c: mix(0.6 * knock(c, 420), (0.01, chord(marimba, "D5 A5", 0.2, 0.04))), 2
    ),
    "back": Recipe(-28, CLOSE, lambda c: mix(0.5 * knock(c, 350), chord(marimba, "A4 D4", 0.2, 0.05))),
    "refuse": Recipe(
        -25, CLOSE, lambda c: series(0.1, [mix(knock(c, 210), marimba(note, 0.16)) for note in ("Eb3", "D3")])
    ),
    "join": Recipe(-22, CLOSE, lambda _: chord(marimba, "D4 A4 D5 E5", 0.45, 0.07)),
    "ping": Recipe(-23, PASSAGE, lambda _: chord(chime, "A5 A6", 0.45, 0.09)),
    "undo": Recipe(
        -28, CLOSE, lambda c: mix(0.4 * whoosh(c, 0.22, 2400, 600), chord(marimba, "D5 A4", 0.2, 0.04)[::-1])
    ),
    "page": Recipe(-30, CLOSE, lambda c: _card(c, 0.22, 1500, 3600), 2),
    "notice": Recipe(-26, CLOSE, lambda _: chord(chime, "E5 A5", 0.6, 0.1)),
    "turn": Recipe(
        -24, PASSAGE, lambda c: mix(chord(harp, "D4 A4 D5", 0.8, 0.06), 0.2 * knock(c, 1500, 0.03))
    ),
    "round": Recipe(-23, PASSAGE, lambda c: mix(drum(c, 73.4), 0.6 * chord(harp, "D3 A3", 1.1, 0.03))),
    "tick": Recipe(-36, CLOSE, lambda c: knock(c, 620, 0.05), 3),
    "dice": Recipe(-23, CLOSE, _dice, 3),
    "pass": Recipe(-21, CLOSE, lambda _: chord(chime, "D5 F#5 A5 D6", 0.6, 0.055)),
    "fail": Recipe(
        -21, CLOSE, lambda c: mix(chord(harp, "A3 Ab3 D3", 0.6, 0.1), (0.2, 0.5 * thud(c, 80, 0.3)))
    ),
    "card": Recipe(-23, PASSAGE, lambda c: mix(_card(c, 0.24, 900, 3200), (0.2, 0.6 * drum(c, 62, 0.6)))),
    "tile_draw": Recipe(-27, CLOSE, lambda c: mix(scrape(c, 0.28, 400, 1100), 0.3 * gravel(c, 0.25, 9)), 2),
    "tile_turn": Recipe(-29, CLOSE, lambda c: mix(scrape(c, 0.13, 600, 900), (0.1, 0.6 * knock(c, 480))), 3),
    "tile_settle": Recipe(
        -21,
        PASSAGE,
        lambda c: mix(thud(c, 88, 0.25), 0.6 * knock(c, 290), (0.03, 0.35 * gravel(c, 0.35, 16))),
        3,
    ),
    "tile_discard": Recipe(-27, CLOSE, lambda c: mix(scrape(c, 0.3, 1200, 350), (0.26, 0.5 * knock(c, 250)))),
    "dig": Recipe(-22, PASSAGE, lambda c: _picks(c, 3), 2),
    # Tunnels
    "card_draw": Recipe(-28, CLOSE, lambda c: _card(c, 0.17, 1600, 4200), 3),
    "card_lift": Recipe(-34, CLOSE, lambda c: scrape(c, 0.08, 2200, 3800), 3),
    "card_discard": Recipe(
        -27, CLOSE, lambda c: mix(_card(c, 0.15, 3400, 1100), (0.13, 0.5 * thud(c, 170, 0.08))), 2
    ),
    "carve": Recipe(
        -22,
        CLOSE,
        lambda c: mix(
            _picks(c, 2), (0.2, 0.6 * scrape(c, 0.5, 700, 300)), (0.4, 0.5 * gravel(c, 0.35, 20, 800))
        ),
        3,
    ),
    "build": Recipe(
        -21,
        CLOSE,
        lambda c: mix(
            series(0.13, [knock(c, pitch, 0.13) for pitch in (310, 330, 370)]),
            (0.4, 0.6 * chord(harp, "G3 D4 G4 B4", 0.8, 0.035)),
        ),
        2,
    ),
    "special": Recipe(
        -22,
        PASSAGE,
        lambda c: mix(0.6 * whoosh(c, 0.4, 600, 4000), (0.15, chord(chime, "G5 A5 B5 D6 E6", 0.5, 0.045))),
    ),
    "sabotage": Recipe(
        -20,
        CLOSE,
        lambda c: mix(
            scrape(c, 0.2, 4000, 1200),
            (0.12, tune(harp, "D4 C#4 C4 F#3:3", 0.1, 0.4)),
            (0.42, 0.7 * thud(c, 90, 0.25)),
        ),
    ),
    "energy": Recipe(
        -27,
        CLOSE,
        lambda c: series(0.055, [gain * clink(c, c.uniform(2100, 2700), 0.2) for gain in (0.6, 1)]),
        3,
    ),
    "crystal": Recipe(
        -21, PASSAGE, lambda c: mix(0.6 * clink(c, 3136), chord(chime, "G6 D6 B6 A6 D7", 0.8, 0.06))
    ),
    "goal": Recipe(
        -20,
        PASSAGE,
        lambda _: mix(chord(harp, "G3 D4 G4 B4", 1, 0.05), (0.2, 0.7 * chord(chime, "D5 G5 B5", 0.9, 0.12))),
    ),
    "curtain": Recipe(
        -27, CLOSE, lambda c: mix(scrape(c, 0.55, 450, 1300, 600), 0.2 * swell(gravel(c, 0.5, 26, 3800)))
    ),
    "score": Recipe(
        -29, CLOSE, lambda c: mix(0.4 * knock(c, 1400, 0.03), struck(sine(glide(0.1, 1150, 1175)))), 2
    ),
    "podium": Recipe(-16, PASSAGE, _podium),
}
