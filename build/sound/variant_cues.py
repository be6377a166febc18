"""The cues of Escape's variants."""

from sound.instruments import chime, chord, spiccato
from sound.materials import clink, creak, cry, drum, gravel, knock, rockfall, rumble, scrape, thud, whoosh
from sound.recipe import CAVERN, CLOSE, PASSAGE, Recipe
from sound.synth import Chance, Signal, driven, faded, mix, noise, series, struck, swell, swept, wander


def _chitter(chance: Chance, count: int) -> Signal:
    """Dry yips that quicken and rise, far above the nightmare's growl."""

    def yip(index: int) -> tuple[float, Signal]:
        pitch = 900 + 70 * index + chance.uniform(-60, 60)
        voice = swell(cry(chance, 0.06, pitch, pitch * 1.5, mouth=1500, rasp=0.4), 0.2)
        return 0.09 * index**0.85, mix(voice, 0.5 * knock(chance, 2600, 0.02))

    return mix(*map(yip, range(count)))


def _screech(chance: Chance) -> Signal:
    """As with the nightmare's shriek, the cry comes at 0.35 seconds."""
    throats = (
        cry(chance, 0.6, pitch, pitch * 1.6, pitch * 1.4, mouth=1700, rasp=0.5) for pitch in (980, 1040)
    )
    sting = mix(
        0.4 * swell(mix(*throats), 0.15), 0.6 * drum(chance, 98, 0.4), 0.5 * chord(spiccato, "A4 Bb4 E5", 0.3)
    )
    return mix(0.5 * _chitter(chance, 5), (0.35, sting))


def _leap(chance: Chance) -> Signal:
    claws = series(0.025, [knock(chance, chance.uniform(2000, 3200), 0.025) for _ in range(3)])
    return mix(0.6 * _chitter(chance, 2), whoosh(chance, 0.2, 700, 3600, 1400), (0.2, 0.8 * claws))


def _fizz(chance: Chance, seconds: float) -> Signal:
    hiss = noise(chance, seconds, 3000, 9000) * (0.3 + wander(chance, seconds, 60) ** 2)
    return faded(mix(0.6 * hiss, 0.5 * gravel(chance, seconds, 30, 4200)), 0.03, seconds / 2)


def _detonation(chance: Chance) -> Signal:
    def bang(pitch: float) -> Signal:
        return driven(mix(struck(swept(chance, 1.2, 1800, 220, 80, octaves=2)), thud(chance, pitch, 1)), 4)

    return mix(
        0.6 * bang(58), (0.38, 0.75 * bang(50)), (0.8, bang(41)),
        (0.8, 0.5 * swell(rumble(chance, 2), 0.1)), (1.1, 0.45 * rockfall(chance, 1.4)),
    )  # fmt: skip


def _haul(chance: Chance) -> Signal:
    pulls = series(0.3, [scrape(chance, 0.3, 420, 760, 380) for _ in range(2)])
    return mix(
        pulls,
        (0.05, 0.3 * swell(cry(chance, 0.25, 130, 110, mouth=480, rasp=0.7))),
        0.3 * gravel(chance, 0.55, 12),
    )


def _cache(chance: Chance) -> Signal:
    lid = mix(0.6 * creak(chance, 0.25, 60, 150, 640), (0.22, knock(chance, 330, 0.12)))
    return mix(lid, (0.28, 0.6 * chord(chime, "D5 A5 E6", 0.6, 0.06)))


def _kit(chance: Chance) -> Signal:
    buckle = series(0.07, [clink(chance, 2900, 0.1), 0.6 * clink(chance, 2300, 0.14)])
    return mix(scrape(chance, 0.2, 900, 2000), (0.13, 0.5 * buckle), (0.2, 0.5 * thud(chance, 170, 0.08)))


def _arm(chance: Chance) -> Signal:
    ratchet = series(0.05, [knock(chance, 1700 + 90 * tooth, 0.025) for tooth in range(6)])
    return mix(0.7 * ratchet, (0.36, clink(chance, 1175, 0.35)), (0.36, 0.7 * thud(chance, 110, 0.15)))


def _fuse(chance: Chance) -> Signal:
    return mix(0.7 * _fizz(chance, 0.8), series(0.3, [knock(chance, 1300, 0.04), knock(chance, 950, 0.05)]))


CUES = {
    "haul": Recipe(-25, CLOSE, _haul),
    "cache": Recipe(-22, CLOSE, _cache),
    "kit": Recipe(-25, CLOSE, _kit),
    "arm": Recipe(-21, CLOSE, _arm),
    "fuse": Recipe(-23, CLOSE, _fuse),
    "detonation": Recipe(-14, CAVERN, _detonation),
    "screech": Recipe(-16, PASSAGE, _screech),
    "leap": Recipe(-24, CLOSE, _leap, 2),
}
