"""What goes on round the nightmare."""

import math
from random import Random

from painting.svg import disc, fill, line, moved, oval, tendril

from figures.nightmare.body import DARK, FIRE, VIOLET, WHITE_HOT, both, burning_eyes, filtered
from figures.sketch import gradient_stops, halo
from figures.timing import wave


def dark_pool(size: float, share: float) -> str:
    """The darkness that it rises from and drags along."""
    random, ink = Random(2), fill(oval(0, 0, 38, 30), DARK)
    for curl in range(14):
        flick, reach = 9 * wave(share, curl * 0.37), random.uniform(50, 62)
        ink += moved(f"rotate({curl * 360 / 14})", tendril((26, 0), (44, flick), (reach, -flick), 20, DARK))
    rim = f'<g stroke="{VIOLET}" stroke-width="3" opacity=".6">{ink}</g>'
    return moved(f"scale({size * 0.85} {size * 0.22})", halo(0, 0, 72, VIOLET, 0.8), rim, ink)


def rising(creature: str) -> str:
    """Fades it into the pool, and hides what is still below."""
    stops = gradient_stops([(0, "#fff", 1), (1, "#fff", 0)])
    span = 'gradientUnits="userSpaceOnUse" x2="0" y1="-7" y2="7"'
    fade = f'<linearGradient id="fade" {span}>{stops}</linearGradient>'
    mask = f'<mask id="above">{fill("M-100-170H100V8H-100z", "url(#fade)")}</mask>'
    return f'{fade}{mask}<g mask="url(#above)">{creature}</g>'


def eyes_in_the_pool(share: float) -> str:
    if not 0.08 < share < 0.3:
        return ""
    return moved(f"translate(0 3) scale(1.2 {min((share - 0.08) * 8, 0.8)})", both(burning_eyes(1.15)))


def shock(age: float) -> str:
    if not 0 < age < 1:
        return ""
    rays = "".join(
        moved(
            f"rotate({turn})",
            tendril((0, -48 - 22 * age), (0, -56 - 18 * age), (0, -66 - 10 * age), 3, "#f0c4ff"),
        )
        for turn in (-104, -78, -52, -26, 0, 26, 52, 78, 104)
    )
    return f'<g opacity="{1 - age:.2f}">{moved("translate(2 -62)", rays)}</g>'


def slashes(age: float) -> str:
    if not 0 < age < 1:
        return ""
    cut = "M52-96Q104-56 62-2Q90-54 52-96z"
    cuts = [
        moved(f"translate({-step * 10} {step * 3})", line(cut, 2.5, FIRE, 0.6), fill(cut, WHITE_HOT))
        for step in range(3)
    ]
    return f'<g opacity="{1 - age:.2f}">{"".join(cuts)}</g>'


def dissolving(creature: str, share: float) -> str:
    """Holes with burning edges eat it away, and sparks rise from them."""
    eaten = 0.12 + share * 0.66

    def kept(result: str, beyond: float) -> str:
        alpha = f"30 0 0 0 {-30 * beyond:.2f}"
        return (
            f'<feColorMatrix in="noise" values="0 0 0 0 1 0 0 0 0 .55 0 0 0 0 1 {alpha}"/>'
            f'<feComposite in2="SourceGraphic" operator="in" result="{result}"/>'
        )

    burn = (
        '<filter id="burn"><feTurbulence type="fractalNoise" baseFrequency=".06 .04" numOctaves="2" seed="3" '
        f'result="noise"/>{kept("edge", eaten)}{kept("left", eaten + 0.035)}'
        '<feComposite in="SourceGraphic" in2="left" operator="atop"/><feComposite in2="edge"/></filter>'
    )
    random, sparks = Random(1), ""
    for _ in range(34):
        x, y = (
            random.gauss(0, 22) * (0.7 + share * 0.6),
            random.uniform(-88, -8) - share * random.uniform(15, 45),
        )
        size = max(math.sin(share**1.5 * math.pi), 0) * random.uniform(0.6, 1.7)
        sparks += halo(x, y, size * 4, VIOLET, 0.8) + disc(x, y, size, WHITE_HOT)
    return burn + filtered("burn", creature) + sparks
