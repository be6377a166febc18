"""The cavers and the nightmare as they appear in the illustrations: mostly outline, against the light."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from random import Random

import numpy as np

from pictures.canvas import Canvas, ramp, rgb
from pictures.rock import rim
from pictures.svg import Point, box, disc, fill, limb, line, moved, oval, polygon, tendril

LAMPLIGHT = "#ffb347"
_GEAR = "#343846"


@dataclass(frozen=True)
class Pose:
    """Joints of a caver 100 high, who faces right with the ground at 0. Far limbs come first."""

    hip: Point
    chest: Point
    head: Point
    gaze: float
    legs: tuple[tuple[Point, Point], tuple[Point, Point]]
    arms: tuple[tuple[Point, Point], tuple[Point, Point]]
    held: str = ""


_PICK = line("M-17-62L-24-2", 2.4, "#7a5a3a") + fill("M-34-58Q-17-72 1-55Q-17-64-34-58z", "#cfd6e4")
_LANTERN = line("M29-72v6", 1, _GEAR) + fill(box(24.5, -67, 9, 13, 2), _GEAR)

POINTING = Pose(
    (0, -45), (2, -69), (4, -86), -20,
    (((17, -32), (19, -9)), ((-7, -24), (-14, -3))), (((17, -76), (33, -86)), ((-12, -58), (-5, -47))),
)  # fmt: skip
WATCHING = Pose(
    (0, -45), (-1, -69), (0, -86), -24,
    (((7, -24), (9, -3)), ((-4, -24), (-9, -3))), (((9, -56), (14, -45)), ((-9, -55), (-19, -50))), _PICK,
)  # fmt: skip
LIGHTING = Pose(
    (0, -44), (2, -68), (5, -85), -8,
    (((10, -25), (11, -3)), ((-4, -23), (-13, -3))), (((17, -64), (29, -73)), ((-7, -55), (-6, -42))),
    _LANTERN,
)  # fmt: skip
KNEELING = Pose(
    (-4, -24), (4, -47), (10, -63), -14,
    (((16, -27), (16, -3)), ((-5, -4), (-25, -5))), (((16, -37), (27, -33)), ((2, -32), (13, -28))),
)  # fmt: skip
ABSEILING = Pose(
    (0, -44), (-11, -66), (-13, -83), 48,
    (((20, -46), (33, -30)), ((16, -33), (20, -13))), (((1, -74), (5, -89)), ((-14, -50), (1, -46))),
)  # fmt: skip
RUNNING = Pose(
    (0, -44), (11, -65), (19, -80), 4,
    (((21, -37), (17, -15)), ((-10, -25), (-31, -19))), (((22, -55), (35, -63)), ((-7, -64), (-16, -52))),
)  # fmt: skip
REELING = Pose(
    (0, -42), (-8, -65), (-12, -81), -38,
    (((16, -30), (24, -10)), ((-4, -22), (-16, -3))), (((9, -71), (18, -86)), ((-24, -61), (-38, -68))),
)  # fmt: skip


@dataclass(frozen=True)
class Caver:
    pose: Pose
    at: Point
    height: float
    suit: str

    def point(self, joint: Point) -> Point:
        return self.at[0] + joint[0] * self.height / 100, self.at[1] + joint[1] * self.height / 100

    def ahead(self, distance: float) -> Point:
        """A point on the line of the headlamp, which itself lies at 0."""
        angle, (x, y) = math.radians(self.pose.gaze), self.pose.head
        along = 12 + distance
        return self.point(
            (
                x + along * math.cos(angle) + 6 * math.sin(angle),
                y + along * math.sin(angle) - 6 * math.cos(angle),
            )
        )

    def outline(self) -> str:
        pose, (x, y) = self.pose, self.pose.chest
        lean = math.degrees(math.atan2(x - pose.hip[0], pose.hip[1] - y))
        pack = fill(box(-22, -5, 15, 27, 5), "#6b5844") + fill(box(-23, -12, 16, 9, 4.5), "#8a8f9e")
        pack += line(oval(-21, 13, 4.5, 8), 2.4, "#d9c08a")
        straps = line("M-7-5Q6-7 5 8L-8 14", 2.4, _GEAR) + line("M-8 22H8", 3.4, _GEAR)
        back = f"translate({x} {y}) rotate({lean})"
        head = disc(0.5, 1, 8.6, "#c99672") + fill("M-9-2h7l-1 8l-6 2z", "#2a2020") + helmet(self.suit)
        head += disc(8.8, 2.6, 1.7, "#c99672") + disc(5.4, 1.6, 1, "#1a1212")
        return moved(
            f"translate({self.at[0]} {self.at[1]}) scale({self.height / 100})",
            self._leg(0), self._arm(0), moved(back, pack), self._leg(1),
            limb([pose.hip, pose.chest], [18, 20], self.suit), moved(back, straps),
            limb([pose.chest, pose.head], [10, 7], _GEAR), pose.held, self._arm(1),
            moved(f"translate({pose.head[0]} {pose.head[1]}) rotate({pose.gaze})", head),
        )  # fmt: skip

    def _leg(self, index: int) -> str:
        knee, (x, y) = self.pose.legs[index]
        shin = (x + knee[0]) / 2, (y + knee[1]) / 2
        boot = limb([shin, (x, y), (x + 7, y + 1)], [9.5, 8, 5.5], _GEAR)
        return limb([self.pose.hip, knee, (x, y)], [15, 11, 8], self.suit) + boot

    def _arm(self, index: int) -> str:
        elbow, hand = self.pose.arms[index]
        return limb([self.pose.chest, elbow, hand], [10.5, 8, 6], self.suit) + disc(*hand, 3.8, _GEAR)


def helmet(colour: str) -> str:
    """Centred on the head that would wear it."""
    shell = fill("M-11-1a10.7 11.5 0 0 1 21.4 0z", colour) + line("M-12-1H13.5", 2.4, colour)
    return shell + line("M-10-5H9", 1.6, _GEAR) + fill(box(7, -9.5, 5.5, 7, 1.5), _GEAR)


def paint_against(
    canvas: Canvas, drawing: str, lights: Sequence[tuple[Point, str]], tone: float, edge: float
) -> None:
    """Paints a drawing in shadow, with its edges caught by each light."""
    colour, mask = canvas.drawing(drawing)
    shaded = colour * tone * np.array([0.8, 0.9, 1.05], np.float32)
    for at, code in lights:
        shaded += colour * rgb(code) * rim(canvas, mask, at, edge * 4.5)[..., None] * 0.75
        shaded += rgb(code) * rim(canvas, mask, at, edge)[..., None] * 0.7
    canvas.lay(shaded, mask)


def paint_headlamps(canvas: Canvas, cavers: Sequence[Caver], reach: float = 1.5) -> None:
    dust = 1 + 0.3 * canvas.noise(90, 8, tall=0.6)
    for caver in cavers:
        lamp, size = caver.ahead(0), caver.height
        beam = canvas.beam(lamp, caver.ahead(100), 0.15, size * reach, 0.14) * dust
        bulb = canvas.spot(lamp, size * 0.032) * 9 + canvas.spot(lamp, size * 0.13) * 0.7
        canvas.shine("#ffdf9e", beam * 1.15)
        canvas.shine(LAMPLIGHT, bulb + canvas.spot(lamp, size * 0.3, size * 0.012) * 0.8)


def nightmare() -> str:
    """Its head and shroud, about 500 wide, with the point between its eyes at the origin."""
    random = Random(4)
    half = tendril((45, -55), (150, -120), (105, -290), 52) + tendril(
        (105, -135), (175, -150), (200, -235), 22
    )
    half += tendril((62, -15), (140, -25), (185, -95), 36) + tendril((20, -75), (45, -130), (30, -180), 26)
    half += fill("M-1 0Q120-30 200 50Q190 130 128 190Q100 260 135 340L-1 400z")
    for step in range(8):
        x, y = 95 + step * 15, 12 + step * step * 1.6
        half += tendril((x, y), (x + 40, y - 25), (x + 45 + step * 9, y - random.uniform(60, 115)), 24)
    for y in range(110, 320, 34):
        half += tendril((105, y), (185, y + 30), (random.uniform(150, 235), y + random.uniform(110, 170)), 36)
    for x in range(10, 130, 20):
        sway = random.uniform(-60, 60)
        half += tendril((x, 280), (x + sway, 430), (x - sway / 2, random.uniform(520, 640)), 50)
    return half + moved("scale(-1 1)", half) + nightmare_face()


def nightmare_face() -> str:
    return fill(
        "M0-88Q52-88 76-44Q92-5 70 40Q44 78 26 120L0 160L-26 120Q-44 78-70 40Q-92-5-76-44Q-52-88 0-88z"
    )


def nightmare_eyes() -> str:
    half = fill("M13 14Q32-14 66-20Q60 16 13 14z") + fill("M14-26Q24-43 43-48Q38-27 14-26z")
    half += fill("M27 33Q40 26 55 27Q45 41 27 33z")
    return half + moved("scale(-1 1)", half)


def claw(shoulder: Point, elbow: Point, wrist: Point, heading: float, size: float) -> str:
    """A long arm whose fingers point `heading` degrees clockwise from east."""
    fingers = "".join(
        moved(
            f"rotate({spread})",
            limb([(0, 0), (52, -10)], [17, 11]),
            tendril((52, -10), (100, -8), (tip, 38), 12),
        )
        for spread, tip in ((-42, 112), (-16, 130), (10, 122), (44, 92))
    )
    hand = moved(f"translate({wrist[0]} {wrist[1]}) rotate({heading}) scale({size})", fingers)
    spur = polygon(
        [(elbow[0] - 14 * size, elbow[1]), (elbow[0] + 14 * size, elbow[1]), (elbow[0], elbow[1] - 75 * size)]
    )
    return limb([shoulder, elbow, wrist], [62 * size, 30 * size, 19 * size]) + hand + spur


def paint_nightmare(canvas: Canvas, at: Point, transform: str, arms: str, fades_at: float) -> None:
    """All but its eyes. Its shroud thins to nothing on the way down to `fades_at`."""
    place = f"translate({at[0]} {at[1]}) {transform}"
    body, face = canvas.mask(moved(place, nightmare(), arms)), canvas.mask(moved(place, nightmare_face()))
    limbs = canvas.mask(moved(place, arms))
    folds = ramp(canvas.noise(16, 6, tall=9), 0, 1) * canvas.spot(at, 190) * (1 - face)
    caught = (
        rim(canvas, body, (at[0], 0), 1.6) * 0.55
        + rim(canvas, limbs, (at[0], 0), 2.5) * ramp(canvas.spot(at, 190), 0.4, 0.1) * 0.4
        + folds * 0.2
    )
    ribs = "".join(tendril((12, y), (70, y - 2), (175 - y * 0.3, y - 62), 13) for y in range(165, 300, 30))
    caught += canvas.blur(canvas.mask(moved(place, ribs, moved("scale(-1 1)", ribs))), 1.5) * 0.24
    caught += rim(canvas, face, (at[0], 0), 3) * 0.4 + face * canvas.spot(at, 85) * 0.3
    thinning = ramp(canvas.y + canvas.noise(60, 4, tall=3) * 60, fades_at, fades_at - 260)
    canvas.lay(rgb("#060410") + rgb("#7a48d0") * caught[..., None], body * np.maximum(thinning, limbs) * 0.97)


def paint_eyes(canvas: Canvas, eyes: str, halo: float) -> None:
    mask = canvas.mask(eyes)
    canvas.glow("#b04dff", mask, halo, 1.15)
    canvas.shine("#ffd9ff", canvas.blur(mask, halo / 12) ** 3 * 2)
