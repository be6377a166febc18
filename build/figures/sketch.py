"""Shaded, outlined SVG parts, painted from the farthest to the nearest."""

import math
import re
from collections.abc import Sequence
from itertools import pairwise, product

import numpy as np
from painting.svg import line, moved, render
from PIL import Image

from figures.space import Frame, Lump, Triple, Vector, hull, seen_part

INK = "#150f1e"
#: The room over and under a figure's feet, in hundredths of its height.
ABOVE, BELOW = 160, 25
_LINE = 1.5
_CONTOUR = 4.4


def code(colour: Sequence[float]) -> str:
    return "#" + "".join(f"{round(channel):02x}" for channel in colour)


def mix(first: str, second: str, share: float) -> str:
    pairs = zip(bytes.fromhex(first[1:]), bytes.fromhex(second[1:]), strict=True)
    return code([a + (b - a) * share for a, b in pairs])


def shade(colour: str, share: float = 0.36) -> str:
    return mix(colour, "#2c1445", share)


def tint(colour: str, share: float = 0.3) -> str:
    return mix(colour, "#fff3d0", share)


def edge(colour: str) -> str:
    return mix(colour, INK, 0.8)


def inked(path: str, colour: str, width: float = 0.8) -> str:
    """A flat shape in a dark outline."""
    return f'<path d="{path}" fill="{colour}" stroke="{edge(colour)}" stroke-width="{width}"/>'


def halo(x: float, y: float, radius: float, colour: str, opacity: float = 1, squash: float = 1) -> str:
    return (
        f'<ellipse cx="{x:.2f}" cy="{y:.2f}" rx="{radius:.2f}" ry="{radius * squash:.2f}" '
        f'fill="url(#halo{colour[1:]})" opacity="{opacity:.2f}"/>'
    )


def sparkle(x: float, y: float, radius: float, colour: str) -> str:
    star = f'<path d="M0-1Q.16-.16 1 0Q.16 .16 0 1Q-.16 .16-1 0Q-.16-.16 0-1z" fill="{tint(colour, 0.6)}"/>'
    return halo(x, y, radius * 1.5, colour, 0.8) + moved(f"translate({x} {y}) scale({radius})", star)


def with_paints(drawing: str) -> str:
    """Adds the gradients that a drawing names."""
    paints = []
    for kind, digits in sorted(set(re.findall(r"url\(#(lit|halo)(\w{6})\)", drawing))):
        colour = f"#{digits}"
        if kind == "lit":
            shape = 'cx=".3" cy=".15" r=".95"'
            stops = [(0, tint(colour, 0.26), 1.0), (0.5, colour, 1.0), (1, shade(colour, 0.14), 1.0)]
        else:
            shape, stops = "", [(0, colour, 1.0), (0.35, colour, 0.55), (0.7, colour, 0.14), (1, colour, 0.0)]
        paints.append(f'<radialGradient id="{kind}{digits}" {shape}>{gradient_stops(stops)}</radialGradient>')
    return f"<defs>{''.join(paints)}</defs>{drawing}"


def rendered(drawing: str, unit: float, aside: int = 100, below: int = BELOW) -> Image.Image:
    """A figure that stands at the origin. `unit` is the pixels in a hundredth of its height."""
    placed = with_paints(moved(f"translate({aside} {ABOVE})", drawing))
    return render(placed, 2 * aside, ABOVE + below, unit)


def gradient_stops(stops: Sequence[tuple[float, str, float]]) -> str:
    return "".join(f'<stop offset="{at}" stop-color="{c}" stop-opacity="{alpha}"/>' for at, c, alpha in stops)


def trace(points: Vector | Sequence[Vector], closed: bool = True) -> str:
    numbers = (np.asarray(points)[:, :2] * (1, -1)).ravel().tolist()
    return "M" + ("%.2f %.2f " * len(points)) % tuple(numbers) + "z" * closed


class Sketch:
    """Parts and groups of parts. `bias` moves a part nearer in the order of painting only."""

    def __init__(self) -> None:
        self._parts: list[tuple[float, str | Sketch]] = []
        self._outlines: list[str] = []

    def group(self, depth: float) -> "Sketch":
        group = Sketch()
        group._outlines = self._outlines
        self._parts.append((depth, group))
        return group

    def add(self, depth: float, drawing: str) -> None:
        self._parts.append((depth, drawing))

    def solid(self, colour: str, *lumps: Lump, bias: float = 0, gloss: float = 0) -> None:
        """One smooth body, wrapped round the lumps."""
        self._bodies(colour, [lumps], bias, gloss)

    def chain(self, colour: str, *lumps: Lump, bias: float = 0) -> None:
        self._bodies(colour, list(pairwise(lumps)), bias, 0)

    def curve(self, colour: str, *lumps: Lump, bias: float = 0) -> None:
        """A chain with its corners cut."""
        cut = [
            Lump(a.centre + (b.centre - a.centre) * share, a.axes + (b.axes - a.axes) * share)
            for a, b in pairwise(lumps)
            for share in (0.25, 0.75)
        ]
        self.chain(colour, lumps[0], *cut[1:-1], lumps[-1], bias=bias)

    def cluster(self, colour: str, *lumps: Lump, bias: float = 0) -> None:
        self._bodies(colour, [[lump] for lump in lumps], bias, 0)

    def crate(self, colour: str, frame: Frame, half: Triple, bias: float = 0) -> None:
        """A box with round edges."""
        radius = min(half) * 0.45
        x, y, z = (side - radius for side in half)
        corners = [frame.lump(a, b, c, radius) for a, b, c in product((-x, x), (-y, y), (-z, z))]
        self.solid(shade(colour, 0.2), *corners, bias=bias)
        for face in (frame.moved(z=half[2]), frame.turned(180).moved(z=half[2])):
            if face.facing > 0.1:
                panel = [
                    face.lump(a, b, 0, (radius * 0.6, radius * 0.6, 0.1)) for a in (-x, x) for b in (-y, y)
                ]
                self.add(frame.depth + bias + 0.01, f'<path d="{trace(hull(panel))}" fill="{_lit(colour)}"/>')

    def sheet(self, colour: str, points: Sequence[Vector] | Vector, depth: float) -> None:
        """Cloth, or anything else that has no thickness."""
        if len(points):
            path = trace(points)
            self._outlines.append(path)
            self.add(depth, _outline(path, colour) + f'<path d="{path}" fill="{_lit(colour)}"/>')

    def patch(
        self, colour: str, globe: Lump, border: Sequence[tuple[float, float]], depth: float, gloss: float = 0
    ) -> None:
        """A region of an ellipsoid, lit as the whole would be."""
        if not len(points := seen_part(globe, border)):
            return
        path, name = trace(points), f"patch{len(self._outlines)}"
        self._outlines.append(path)
        clip = f'<clipPath id="{name}"><path d="{path}"/></clipPath>'
        shaded = f'<g clip-path="url(#{name})">{_shading(colour, [[globe]], gloss)}</g>'
        self.add(depth, clip + _outline(path, colour) + shaded)

    def cord(
        self, colour: str, points: Sequence[Vector], width: float, depth: float, twisted: bool = False
    ) -> None:
        path = trace(points, closed=False)
        drawing = line(path, width + _LINE, edge(colour)) + line(path, width, shade(colour, 0.22))
        drawing += moved(f"translate({-width / 10} {-width / 6})", line(path, width * 0.6, colour))
        if twisted:
            dashes = f'stroke-dasharray="0.6 {width * 0.7}" stroke-linecap="butt"'
            drawing += f"<g {dashes}>{line(path, width, shade(colour, 0.55))}</g>"
        self.add(depth, drawing)

    def hoop(
        self, colour: str, frame: Frame, across: float, deep: float, width: float, twisted: bool = False
    ) -> None:
        """The near half of a band round the frame's y axis, over the rest of its group."""
        nearest = math.atan2(frame.axes[2, 0] * deep, frame.axes[2, 2] * across)
        angles = nearest + np.linspace(-1.5, 1.5, 18)
        points = [frame.at(across * math.sin(angle), 0, deep * math.cos(angle)) for angle in angles]
        self.cord(colour, points, width, frame.depth + deep + 4, twisted)

    def decal(self, frame: Frame, drawing: str, bias: float = 0, least: float = 0.12) -> None:
        """A flat drawing, shown only while it faces the viewer by at least `least`."""
        if frame.facing > least:
            self.add(frame.depth + bias, moved(frame.transform, drawing))

    def drawing(self) -> str:
        """All of it, in one heavy contour that keeps it clear of the floor."""
        return line("".join(self._outlines), _CONTOUR, INK) + self._painted()

    def _painted(self) -> str:
        ordered = sorted(self._parts, key=lambda part: part[0])
        return "".join(part if isinstance(part, str) else part._painted() for _, part in ordered)

    def _bodies(self, colour: str, bodies: Sequence[Sequence[Lump]], bias: float, gloss: float) -> None:
        path = "".join(trace(hull(body)) for body in bodies)
        self._outlines.append(path)
        depth = float(np.mean([lump.centre[2] for body in bodies for lump in body]))
        self.add(depth + bias, _outline(path, colour) + _shading(colour, bodies, gloss))


def _lit(colour: str) -> str:
    return f"url(#lit{colour[1:]})"


def _outline(path: str, colour: str) -> str:
    return line(path, _LINE, edge(colour))


def _shading(colour: str, bodies: Sequence[Sequence[Lump]], gloss: float) -> str:
    """Cold light thrown back by the rock, the shadow, the lit side and a highlight, each within the last."""
    layers = [
        (1.0, 0.0, mix(shade(colour, 0.25), "#8fb4ff", 0.2), 1.0),
        (0.95, 0.05, shade(colour), 1.0),
        (0.85, 0.15, _lit(colour), 1.0),
    ]
    if gloss:
        layers += [(0.3, 0.58, "#fff", gloss * 0.4), (0.13, 0.68, "#fff", gloss)]
    return "".join(
        f'<path d="{"".join(trace(hull(body, size, lift)) for body in bodies)}" '
        f'fill="{paint}" fill-opacity="{opacity}"/>'
        for size, lift, paint, opacity in layers
    )
