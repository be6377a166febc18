"""The sounds of stone, water, wood, paper and throats, from which the cues are layered."""

import numpy as np

from sound.synth import (
    Chance,
    Signal,
    clock,
    driven,
    glide,
    level,
    low,
    mix,
    modes,
    noise,
    resonant,
    saw,
    sine,
    struck,
    swell,
    swept,
    wander,
)


def thud(chance: Chance, pitch: float, seconds: float) -> Signal:
    body = struck(sine(pitch * (1 + 1.2 * np.exp(-clock(seconds) / 0.025))))
    # A laptop's speakers play only the slap.
    slap = struck(noise(chance, seconds / 2, 250, 500 + pitch * 5))
    return level(mix(driven(body, 2), 1.5 * slap))


def drum(chance: Chance, pitch: float, seconds: float = 0.9) -> Signal:
    skin = modes(
        pitch, seconds, [(1, 1, 1), (1.59, 0.6, 0.6), (2.14, 0.5, 0.45), (2.65, 0.3, 0.3), (3.5, 0.2, 0.2)]
    )
    shell = modes(pitch * 4, seconds / 2.5, [(1, 1, 1), (1.26, 0.7, 0.8), (1.5, 0.6, 0.7), (2.03, 0.4, 0.5)])
    return level(
        mix(
            skin,
            0.9 * shell,
            0.7 * thud(chance, pitch, seconds / 3),
            0.3 * struck(noise(chance, 0.06, 400, 2500)),
        )
    )


def knock(chance: Chance, pitch: float, seconds: float = 0.09) -> Signal:
    """Wood, bone or a pebble. No two are alike."""
    partials = [(ratio * chance.uniform(0.94, 1.06), 1 / ratio, ratio**-0.5) for ratio in (1, 1.7, 2.6, 3.9)]
    return level(mix(modes(pitch, seconds, partials), 0.7 * struck(noise(chance, 0.02, pitch, 7000), 0.0005)))


def clink(chance: Chance, pitch: float, seconds: float = 0.3) -> Signal:
    ring = modes(pitch, seconds, [(1, 1, 1), (1.47, 0.6, 0.8), (2.09, 0.5, 0.5), (2.76, 0.4, 0.4)])
    return level(mix(ring, 0.6 * knock(chance, pitch, 0.03)))


def _thinning(chance: Chance, seconds: float, count: int) -> list[tuple[float, float]]:
    """The starts and strengths of grains that grow fewer and fainter."""
    return [
        (share * seconds, chance.uniform(0.2, 1) * (1 - 0.85 * share))
        for share in chance.random(count) ** 1.6
    ]


def gravel(chance: Chance, seconds: float, count: int, pitch: float = 1800) -> Signal:
    def stone() -> Signal:
        size = chance.uniform(0.45, 1.7)
        length = min(0.16, 45 * size / pitch + 0.008)
        return struck(noise(chance, length, pitch / size * 0.7, pitch / size * 1.5), 0.001)

    return level(mix(*((start, gain * stone()) for start, gain in _thinning(chance, seconds, count))))


def rumble(chance: Chance, seconds: float, top: float = 160) -> Signal:
    return low(driven(noise(chance, seconds, 35, top) * (0.35 + wander(chance, seconds, 13)), 3), top * 5)


def rockfall(chance: Chance, seconds: float) -> Signal:
    boulders = [
        (start, gain * thud(chance, chance.uniform(55, 130), 0.35))
        for start, gain in _thinning(chance, seconds * 0.6, 7)
    ]
    dust = 0.25 * struck(noise(chance, seconds * 1.2, 300, 3000))
    return level(
        mix(*boulders, gravel(chance, seconds * 0.8, 40, 600), 0.5 * gravel(chance, seconds, 70), dust)
    )


def bubble(pitch: float) -> Signal:
    """A bubble rings higher as it nears the surface, and a small one dies sooner."""
    return struck(sine(glide(0.03 + 45 / pitch, pitch, pitch * 1.9)), 0.001)


def bubbles(chance: Chance, seconds: float, count: int, pitch: float = 700) -> Signal:
    grains = _thinning(chance, seconds, count)
    return level(
        mix(*((start, gain * bubble(pitch * 2 ** chance.uniform(-1, 1.3))) for start, gain in grains))
    )


def splash(chance: Chance, seconds: float) -> Signal:
    spray = swell(swept(chance, seconds, 900, 2600, 1500, octaves=1.3), 0.12) * (
        0.3 + wander(chance, seconds, 45)
    )
    return level(mix(spray, (0.04, 0.6 * bubbles(chance, seconds, round(seconds * 36))), 0.4 * bubble(170)))


def whoosh(chance: Chance, seconds: float, *pitches: float, peak: float = 0.45) -> Signal:
    return swell(swept(chance, seconds, *pitches), peak)


def scrape(chance: Chance, seconds: float, *pitches: float) -> Signal:
    """Cloth, paper or stone dragged along."""
    return level(
        swell(swept(chance, seconds, *pitches, octaves=1.1), 0.35)
        * (0.15 + wander(chance, seconds, 120) ** 2)
    )


def creak(chance: Chance, seconds: float, start: float, end: float, body: float) -> Signal:
    """Something sticks and slips, `start` times a second at first."""
    slips = np.diff(saw(glide(seconds, start, end) * (0.8 + 0.4 * wander(chance, seconds, 30))), prepend=0)
    return swell(level(mix(*(resonant(slips, body * ratio, 9) / ratio for ratio in (1, 1.8, 3.1)))), 0.6)


def cry(chance: Chance, seconds: float, *pitches: float, mouth: float = 600, rasp: float = 0.3) -> Signal:
    """A throat, with `mouth` as its lowest resonance."""
    pitch = glide(seconds, *pitches) * (0.985 + 0.03 * wander(chance, seconds, 22))
    folds = saw(pitch) * (1 - rasp * wander(chance, seconds, 90)) + 2 * rasp * noise(
        chance, seconds, 200, 5000
    )
    return level(low(mix(*(resonant(folds, mouth * ratio, 5) / ratio for ratio in (1, 1.7, 3.9))), 5000))


def birdsong(chance: Chance, count: int) -> Signal:
    def chirp() -> Signal:
        return swell(sine(glide(0.075, *chance.uniform(2500, 4300, 3))))

    return mix(*((index * 0.1 + index // 3 * 0.22, chirp()) for index in range(count)))


def cymbal(chance: Chance, seconds: float) -> Signal:
    wash = noise(chance, seconds, 2500, 9000)
    return level(wash + mix(*(3 * resonant(wash, pitch, 90) for pitch in chance.uniform(2500, 9000, 14))))
