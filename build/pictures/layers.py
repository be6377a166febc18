"""What the backdrops share: their size, their layers, and how these are stored."""

from dataclasses import dataclass
from pathlib import Path
from random import Random

from painting.canvas import Canvas, Field, ramp
from painting.svg import Point, disc, line

WIDTH, HEIGHT = 1920, 1080

DEEP = {
    0: "#03040a",
    0.1: "#080d1d",
    0.25: "#0f2440",
    0.45: "#17566f",
    0.68: "#3fa9ac",
    0.86: "#aeeadb",
    1: "#f6fff0",
}
AMETHYST = {0: "#1b0b3a", 0.55: "#8a45f0", 1: "#f3d9ff"}
AQUAMARINE = {0: "#04202e", 0.55: "#1fb5d6", 1: "#dcfff8"}

_SOFT_SCALE = 0.5
_FAINTEST = 2  # Of 255. Anything fainter is cropped away.


@dataclass(frozen=True)
class Layer:
    """`sway` is how far the layer drifts to each side, and `life` how the game varies its opacity."""

    name: str
    canvas: Canvas
    sway: float = 0
    life: str = "still"

    def save(self, folder: Path, backdrop: str) -> dict[str, object]:
        """Writes the part that shows, and returns its entry in the list of layers."""
        image, scale = self.canvas.image(), self.canvas.scale
        if image.mode == "RGBA":
            edges = image.getchannel("A").point(lambda alpha: alpha > _FAINTEST).getbbox()
        else:
            edges = 0, 0, *image.size
        assert edges, f"{backdrop}'s layer {self.name} is empty"
        file_name = f"{backdrop}-{self.name}.webp"
        image.crop(edges).save(folder / file_name, quality=93)
        left, top, right, bottom = (round(edge / scale, 1) for edge in edges)
        return {"file": file_name, "edges": [left, top, right, bottom], "sway": self.sway, "life": self.life}


def soft_canvas() -> Canvas:
    """For light and mist, which have no fine detail."""
    return Canvas(WIDTH, HEIGHT, _SOFT_SCALE)


def rays(start: Point, towards: Point, spread: float, reach: float, colour: str) -> list[Layer]:
    """Two sets of rays that take turns, so that the light seems to drift."""
    layers = []
    for life, aside in (("wax", -1), ("wane", 1)):
        canvas = soft_canvas()
        beam = canvas.beam(start, (towards[0] + aside * reach * spread * 0.2, towards[1]), spread, reach, 1)
        canvas.shine(colour, beam * 0.7 * ramp(canvas.y, towards[1], towards[1] - 260))
        layers.append(Layer(f"rays-{life}", canvas, life=life))
    return layers


def mist(level: float, colour: str, strength: float) -> Layer:
    canvas = soft_canvas()
    wisps = ramp(canvas.noise(300, round(level), tall=0.16), -0.3, 0.9)
    canvas.shine(colour, wisps * canvas.spot((WIDTH / 2, level), 620, 46) * strength * _inland(canvas))
    return Layer("mist", canvas, 130)


def _inland(canvas: Canvas) -> Field:
    """Fades to nothing at both sides, where a drifting layer would show its edge."""
    return ramp(abs(canvas.x - WIDTH / 2), WIDTH / 2, WIDTH / 3)


def paint_glow_worms(canvas: Canvas, colonies: list[Point]) -> None:
    random = Random(2)
    worms = []
    for x, y in colonies:
        for _ in range(26):
            at = random.gauss(x, 75), random.gauss(y, 42)
            worms.append(disc(*at, random.uniform(0.6, 1.6), opacity=random.uniform(0.3, 1)))
            worms.append(line(f"M{at[0]} {at[1]}v{-random.uniform(8, 46)}", 0.6, opacity=0.08))
    canvas.glow("#46d9ff", canvas.mask(*worms), 9)
