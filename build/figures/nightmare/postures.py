"""How the nightmare holds itself at each share of each animation."""

from dataclasses import dataclass, replace

from figures.timing import keyed, wave


@dataclass(frozen=True)
class Posture:
    """Places are in hundredths of its height from the ground below it, with y down."""

    body_x: float = 0
    body_y: float = -70
    head_x: float = 18
    head_y: float = -80
    tilt: float = 12
    head_size: float = 1
    jaw: float = 0.15
    eyes: float = 1
    #: How far the mane stands on end.
    bristle: float = 1.3
    left_x: float = -32
    left_y: float = -8
    right_x: float = 41
    right_y: float = -10
    #: From 0, hands flat on the ground, to 1, claws raised and spread.
    claws: float = 0
    #: How far it is below the ground.
    sunk: float = 0
    pool: float = 1


_REST = Posture()
ROAR = Posture(
    0, -74, 3, -86, -3, 1.3, 1, 1.5, 1.6, left_x=-58, left_y=-84, right_x=60, right_y=-86, claws=1, pool=1.25
)


def _lurk(share: float) -> Posture:
    return replace(
        _REST, body_y=-70 - 2.2 * wave(share), head_y=-80 - 3 * wave(share, 0.12),
        head_x=18 + 3 * wave(share, 0.3), tilt=12 + 7 * wave(share, 0.4), jaw=0.16 + 0.12 * wave(share, 0.1),
        eyes=1 + 0.15 * wave(2 * share), bristle=1.3 + 0.08 * wave(share),
    )  # fmt: skip


def _crawl(share: float) -> Posture:
    swing, lift = wave(share), wave(share, -0.25)
    return Posture(
        -2, -60 - 2 * wave(2 * share), 22, -62 - 3 * wave(2 * share, 0.15), -8 + 5 * swing, jaw=0.55,
        left_x=-30 + 17 * swing, left_y=-8 - 15 * max(lift, 0),
        right_x=48 - 14 * swing, right_y=-10 - 15 * max(-lift, 0),
    )  # fmt: skip


def _emerge(share: float) -> Posture:
    hidden = replace(
        _REST, sunk=160, pool=0.05, left_x=-22, right_x=24, left_y=42, right_y=42, claws=1, jaw=0
    )
    reaching = replace(hidden, sunk=115, pool=1.15, left_x=-34, right_x=36, left_y=-34, right_y=-40)
    heaving = replace(_REST, sunk=32, pool=1.2, jaw=0, tilt=14, bristle=0.6)
    return keyed(
        share, (0, hidden), (0.16, replace(hidden, pool=1)), (0.3, reaching), (0.45, heaving), (0.59, ROAR),
        (0.8, replace(ROAR, tilt=5, head_size=1.36)), (1, _lurk(0)),
    )  # fmt: skip


def _strike(share: float) -> Posture:
    reared = replace(
        ROAR, body_x=-12, head_x=-8, head_size=1, tilt=12, jaw=0.5, right_x=36, right_y=-102, pool=1
    )
    lunged = Posture(
        10, -50, 28, -54, -14, 1.3, 1, 1.5, 1.4, left_x=-8, left_y=-10, right_x=66, right_y=-18, claws=0.2
    )
    return keyed(
        share, (0, _lurk(0)), (0.28, reared), (0.45, lunged), (0.65, replace(lunged, jaw=0.1)), (1, _lurk(0))
    )


def _dissolve(share: float) -> Posture:
    shrieking = replace(ROAR, head_size=1.05, tilt=18, pool=0.9)
    return keyed(
        share, (0, _lurk(0)), (0.3, shrieking), (1, replace(shrieking, pool=0.02, head_y=-84, body_y=-72))
    )


POSTURES = {"emerge": _emerge, "lurk": _lurk, "crawl": _crawl, "strike": _strike, "dissolve": _dissolve}
