"""Each layer twice: pale, for a lamp to colour, and as it shows in the cold dark with no lamp on it."""

import numpy as np
from painting.canvas import LUMINANCE

from terrain.fields import Field, blend, blur, ramp

_COLD_SAND = np.array([0.62, 0.86, 1.12], np.float32)
_COLD_ROCK = np.array([0.4, 0.54, 0.82], np.float32)
_SAND_HUE = np.array([1.24, 0.97, 0.67], np.float32)
#: How well a floor's own colours show in the dark, by the first word of its name.
_VISIBLE = {"water": 0.8, "gas": 1.0, "cave-in": 1.0, "den": 1.0, "exit": 0.9, "rough": 1.15, "slide": 0.85}


def _grey(colour: Field) -> Field:
    return np.asarray((colour @ LUMINANCE)[..., None], np.float32)


def _saturated(colour: Field, share: float) -> Field:
    return np.asarray(_grey(colour) * (1 - share) + colour * share, np.float32)


def floor(picture: Field, name: str, sand: Field) -> tuple[Field, Field]:
    colour, alpha = np.clip(picture[..., :3], 0, 1), picture[..., 3:]
    grey = _grey(colour)
    day, night = _saturated(colour, 0.5), grey**1.7 * _COLD_SAND
    if visible := _VISIBLE.get(name.split("_")[0]):
        # Whatever is not bare sand keeps its own colour.
        own = ramp(blur(abs(colour / (grey + 0.01) - _SAND_HUE).sum(-1), 0.004), 0.2, 0.5)
        if name in ("cave-in_rubble", "rough"):
            own = np.maximum(own, ramp(blur(abs(colour - sand[..., :3]).sum(-1), 0.003), 0.12, 0.3))
        day = blend(
            day, colour * (0.6, 0.8, 1.15) if "water" in name else _saturated(colour, 0.75) * 0.9, own
        )
        lit = (grey * (0.86, 0.96, 1.06) if name == "rough" else _saturated(colour, 0.85)) ** 1.25
        lit *= np.array((0.92, 1, 1.08)) * visible
        night = blend(night, lit, own)
    return np.dstack([day, alpha]), np.dstack([night, alpha])


def rock(picture: Field, *, crack: bool = False) -> tuple[Field, Field]:
    """In the dark only the boulders at the floor's edge show well, which draws the walls.

    Those round a `crack` are paler, or it would be taken for a wall.
    """
    alpha = picture[..., 3]
    colour = np.clip(picture[..., :3] / np.maximum(alpha, 1e-3)[..., None], 0, 1)
    solid, grey = ramp(alpha, 0.85, 1), _grey(colour)
    gem = ramp(np.ptp(colour, axis=-1), 0.3, 0.5) * ramp(colour.max(-1), 0.6, 0.8)
    near = ramp(blur(1 - solid, 0.05), 0, 0.2 if crack else 0.3)[..., None]
    day = _saturated(colour, 0.35) * 1.75
    night = blend(
        grey**1.3 * _COLD_ROCK * (0.66 + (2.6 if crack else 0.6) * near) + (0.012, 0.018, 0.032),
        colour * 0.5,
        gem,
    )
    # A deep shadow at the foot of the rock.
    shaded = alpha + (1 - alpha) * np.clip(blur(solid, 0.016) * 1.2, 0, 0.1 if crack else 0.8)
    return np.dstack([day * alpha[..., None], shaded]), np.dstack([night * alpha[..., None], shaded])


def thing_at_night(picture: Field, visible: float) -> Field:
    return np.asarray(picture * (visible * 0.94, visible * 0.97, visible, 1), np.float32)
