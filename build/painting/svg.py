"""Small tools for writing SVG and rendering it."""

import io
import math
from collections.abc import Iterable, Sequence
from itertools import pairwise

import resvg_py
from PIL import Image

Point = tuple[float, float]


def render(body: str, width: float, height: float, scale: float = 1) -> Image.Image:
    document = (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}" '
        f'width="{round(width * scale)}" height="{round(height * scale)}" '
        f'stroke-linecap="round" stroke-linejoin="round" color-interpolation-filters="sRGB">{body}</svg>'
    )
    png = resvg_py.svg_to_bytes(svg_string=document, skip_system_fonts=True)
    return Image.open(io.BytesIO(bytes(png))).convert("RGBA")


def fill(path: str, colour: str = "#fff", opacity: float = 1) -> str:
    return f'<path d="{path}" fill="{colour}" opacity="{opacity:.3f}" fill-rule="evenodd"/>'


def line(path: str, width: float, colour: str = "#fff", opacity: float = 1) -> str:
    return f'<path d="{path}" fill="none" stroke="{colour}" stroke-width="{width}" opacity="{opacity:.3f}"/>'


def oval(x: float, y: float, across: float, down: float | None = None) -> str:
    """The path of a circle or an ellipse, from its radii."""
    arc = f"a{across:.2f} {across if down is None else down:.2f} 0 1 0"
    return f"M{x - across:.2f} {y:.2f}{arc} {2 * across:.2f} 0{arc} {-2 * across:.2f} 0z"


def box(x: float, y: float, width: float, height: float, radius: float = 0) -> str:
    """The path of a rectangle with round corners."""
    arc, r = f"a{radius} {radius} 0 0 1", radius
    across, down = width - 2 * r, height - 2 * r
    return (
        f"M{x + r} {y}h{across}{arc} {r} {r}v{down}{arc} {-r} {r}"
        f"h{-across}{arc} {-r} {-r}v{-down}{arc} {r} {-r}z"
    )


def through(points: Iterable[Point]) -> str:
    return "M" + "L".join(f"{x:.1f} {y:.1f}" for x, y in points)


def moved(transform: str, *parts: str) -> str:
    return f'<g transform="{transform}">{"".join(parts)}</g>'


def polygon(points: Iterable[Point], colour: str = "#fff", opacity: float = 1) -> str:
    return fill(through(points) + "z", colour, opacity)


def disc(x: float, y: float, radius: float, colour: str = "#fff", opacity: float = 1) -> str:
    return fill(oval(x, y, radius), colour, opacity)


def limb(joints: Sequence[Point], widths: Sequence[float], colour: str = "#fff") -> str:
    """Straight, tapering pieces with round joints."""
    parts = [disc(x, y, width / 2, colour) for (x, y), width in zip(joints, widths, strict=True)]
    for ((x, y), near), ((to_x, to_y), far) in pairwise(zip(joints, widths, strict=True)):
        length = 2 * math.hypot(to_x - x, to_y - y)
        across, down = (y - to_y) / length, (to_x - x) / length
        start = [(x + side * across * near, y + side * down * near) for side in (1, -1)]
        end = [(to_x + side * across * far, to_y + side * down * far) for side in (-1, 1)]
        parts.append(polygon(start + end, colour))
    return "".join(parts)


def tendril(start: Point, bend: Point, tip: Point, width: float, colour: str = "#fff") -> str:
    """A curve that tapers to a point."""
    shares = [step / 10 for step in range(11)]

    def along(axis: int, share: float) -> float:
        return (1 - share) ** 2 * start[axis] + 2 * share * (1 - share) * bend[axis] + share**2 * tip[axis]

    joints = [(along(0, share), along(1, share)) for share in shares]
    return limb(joints, [width * (1 - share) ** 1.15 for share in shares], colour)
