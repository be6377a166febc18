"""A height field in three-quarter view: solids are cast into it, and then it is lit."""

from dataclasses import dataclass

import numpy as np

from terrain.fields import MARGIN, RESOLUTION, SIZE, Field, Ground, X, Y, blend, blur, ramp, rgb

LEAN = 0.8  # How far up the picture a point moves for each unit of its height.
SUN = np.array([-0.56, 0.06, 0.826], np.float32)
GLINT = np.array([-0.33, 0.42, 0.845], np.float32)  # Halfway between the sun and the eye.


@dataclass(frozen=True)
class Solid:
    """A convex body: what lies behind all of its planes, measured from its foot at x, y."""

    x: float
    y: float
    radius: float
    height: float
    normals: Field
    distances: Field
    colour: Field
    bevel: float = 0.003
    wear: float = 1.0
    glow: float = 0.0
    base: float = 0.0


def _pixel(position: float) -> int:
    return min(max(round((position + 0.5) * RESOLUTION) + MARGIN, 0), SIZE)


class Relief:
    def __init__(self, ground: Ground) -> None:
        self.ground = ground
        self.height: Field = np.zeros((SIZE, SIZE), np.float32)
        self.bumps: Field = np.zeros_like(self.height)  # Tilts the light, but casts no shadow.
        self.cover = np.zeros_like(self.height)  # 1 where a solid stands.
        self.gloss: Field = np.zeros_like(self.height)
        self.owner = np.zeros((SIZE, SIZE, 2), np.float32)  # Where each pixel's solid stands.
        self.colour: Field = np.zeros((SIZE, SIZE, 3), np.float32)
        self.glow = np.zeros_like(self.colour)
        self.normal = np.zeros_like(self.colour)
        self.normal[..., 2] = 1
        self._warp = ground.noise(7, 1, 2.3) * 0.0028, ground.noise(7, 2, 2.3) * 0.0028

    def paint(self, colour: str | Field, share: Field) -> None:
        self.colour = blend(self.colour, rgb(colour) if isinstance(colour, str) else colour, share)

    def shine(self, colour: str, strength: Field) -> None:
        self.glow += rgb(colour) * strength[..., None]

    def add(self, *solids: Solid) -> None:
        for solid in solids:
            self._cast(solid)

    def _cast(self, solid: Solid) -> None:
        foot, reach = solid.y - solid.base * LEAN, solid.radius * 1.4 + 0.01
        box = np.s_[
            _pixel(foot - reach - solid.height * LEAN) : _pixel(foot + reach),
            _pixel(solid.x - reach) : _pixel(solid.x + reach),
        ]
        x = X[box] - solid.x + self._warp[0][box] * solid.wear
        y = Y[box] - foot + self._warp[1][box] * solid.wear
        east, south, up = solid.normals.T[..., None, None]
        facing = south * LEAN + up
        gaps = solid.distances[:, None, None] - east * x - south * y
        # A ray enters by the lowest plane that faces the eye, and hits if it is behind all the others.
        height = (gaps / np.maximum(facing, 1e-4))[facing.ravel() > 0].min(0)
        gaps -= facing * height
        hit = (gaps.min(0) > -1e-5) & (height > 0) & (height + solid.base > self.height[box])
        weights = np.exp(-gaps[:, hit] / solid.bevel)
        normal = weights.T @ solid.normals
        normal /= np.linalg.norm(normal, axis=1, keepdims=True)
        worn_edge = np.minimum(weights.sum(0) - 1, 1)
        colour = solid.colour * (1 + 0.38 * worn_edge * ramp(normal[:, 2], 0.2, 0.7))[:, None]
        self.height[box][hit] = height[hit] + solid.base
        self.normal[box][hit] = normal
        self.colour[box][hit] = colour
        self.glow[box][hit] = colour * solid.glow * (0.3 + height[hit] / solid.height)[:, None]
        self.owner[box][hit] = solid.x, solid.y - solid.height * LEAN / 2
        self.cover[box][hit] = 1
        self.gloss[box][hit] = 0.1
        self.bumps[box][hit] = 0

    def weather(self) -> None:
        """Give the solids the chips, grain and strata of stone."""
        chips, grain = self.ground.plates(13), self.ground.noise(14, 3, 1.4)
        steep = ramp(self.normal[..., 2], 0.75, 0.4)
        strata = np.sin(self.height * 210 + self.ground.swell(5, 1) * 2.2)
        flakes = ramp(self.ground.noise(5, 4, 2.3), 0.1, 0.35)
        cracks = ramp(chips.edge, 0.003, 0) * ramp(self.ground.swell(4, 2), 0.3, 1.1)
        relief = np.minimum(chips.edge, 0.02) * 0.1 + grain * 0.0003 + flakes * 0.0018
        self.bumps += (relief + steep * strata * 0.0008) * blur(self.cover, 0.002) ** 4
        tone = grain * 0.025 + (chips.lot - 0.5) * 0.09 + flakes * 0.05 - cracks * 0.35
        self.colour *= (1 + tone * self.cover)[..., None]

    def lit(self) -> Field:
        """The picture as red, green, blue and an opaque alpha."""
        return np.dstack([self._light(*self._shadows()), np.ones_like(self.height)])

    def cut_out(self) -> Field:
        """Only the solids, their shadows and their glow, with premultiplied alpha."""
        sunlit, exposed = self._shadows()
        shadow = 1 - (0.6 + 0.4 * sunlit) * exposed
        alpha = np.maximum(self.cover, shadow)
        colour = blend(rgb("140f22") * shadow[..., None], self._light(sunlit, exposed), self.cover)
        halo = self._halo() * (1 - self.cover)[..., None]
        return np.dstack([colour + halo, alpha + (1 - alpha) * halo.max(-1)])

    def _halo(self) -> Field:
        return blur(self.glow, 0.028) * 0.9 if self.glow.any() else self.glow

    def _shadows(self) -> tuple[Field, Field]:
        """How much of the sun, and how much of the open air, each pixel sees."""
        blocked = np.zeros_like(self.height)
        for pixels in (3, 6, 10, 15, 20, 26):
            rise = pixels / RESOLUTION * 1.5
            beyond = np.roll(self.height, (pixels, pixels), (0, 1)) - self.height - rise
            blocked = np.maximum(blocked, np.clip(beyond * 90, 0, 1))
        near = np.clip((blur(self.height, 0.008) - self.height) * 34, 0, 0.55)
        far = np.clip((blur(self.height, 0.035) - self.height) * 11, 0, 0.45)
        return 1 - blur(blocked, 0.004), (1 - near) * (1 - far)

    def _light(self, sunlit: Field, exposed: Field) -> Field:
        south, east = np.gradient(self.bumps, 1 / RESOLUTION)
        normal = self.normal - np.dstack([east, south, np.zeros_like(east)])
        normal /= np.sqrt(np.einsum("yxc,yxc->yx", normal, normal))[..., None]
        direct = np.maximum(normal @ SUN, 0) * sunlit
        sky = (0.62 + 0.38 * normal[..., 2]) * exposed
        # Lamplight comes back off the floor on to the foot of the rock.
        bounce = ramp(normal[..., 2], 0.95, 0.4) * ramp(self.height, 0.11, 0) * self.cover * exposed
        light = (direct * (0.5 + 0.5 * exposed))[..., None] * rgb("bdab8f") + sky[..., None] * rgb("6a708c")
        light += bounce[..., None] * rgb("8c4c12")
        glint = np.maximum(normal @ GLINT, 0) ** 28 * self.gloss * sunlit
        return np.asarray(self.colour * light + glint[..., None] + self.glow + self._halo(), np.float32)
