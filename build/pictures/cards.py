"""The hazard cards. They carry no words: the game writes the name on the plate at the foot."""

from collections.abc import Callable
from math import cos, pi, sin
from random import Random

import numpy as np
from figures.model import Mood, Stance
from figures.nightmare.postures import ROAR
from figures.sketch import tint
from painting.canvas import Canvas, Palette, coloured, ramp, rgb
from painting.svg import Point, box, disc, fill, line, moved, oval, polygon, through
from PIL import Image

from pictures import cast
from pictures.cast import LAMPLIGHT, Actor, Nightmare, acting
from pictures.emblems import GOLD, embossed
from pictures.icons import ICONS
from pictures.rock import Air, Lamp, crag, floor, jagged, paint_mist, paint_rock, pillar, roof

WIDTH, HEIGHT, SCALE = 500, 700, 1.4

SAND = {0: "#080604", 0.2: "#2b2015", 0.45: "#7a5f38", 0.75: "#d9bf86", 1: "#fff7de"}
WATER = {0: "#02050d", 0.2: "#07203f", 0.45: "#145c9e", 0.75: "#58b7ff", 1: "#f0fbff"}
FUMES = {0: "#030703", 0.2: "#10260f", 0.45: "#3a701c", 0.75: "#a4e64a", 1: "#f8ffd0"}
RUST = {0: "#090304", 0.2: "#30100c", 0.45: "#8f3418", 0.75: "#ff8a55", 1: "#ffeccb"}
VIOLET = {0: "#040208", 0.2: "#190a33", 0.45: "#4d2290", 0.75: "#b070f5", 1: "#f8e8ff"}
EMBER = {0: "#030204", 0.2: "#1c060c", 0.45: "#6b1220", 0.75: "#e8434d", 1: "#ffd9c4"}


def paint_chamber(canvas: Canvas, palette: Palette, light: Point, strength: float = 0.75) -> Air:
    haze = 0.14 + strength * canvas.spot(light, 230, 270) + 0.05 * canvas.noise(110, 1)
    air = Air(light, haze, palette)
    canvas.flood(coloured(haze, palette))
    far = roof([(-20, 170), (250, 90), (520, 160)], 22, 110) + floor(
        [(-20, 430), (250, 470), (520, 420)], 14, 110
    )
    paint_rock(canvas, canvas.mask(far), air, 0.75, 22)
    near = (
        roof([(-20, 110), (250, 30), (520, 100)], 14, 130)
        + pillar(10, 60, 520, 150)
        + pillar(495, 60, 520, 140)
    )
    paint_rock(canvas, canvas.mask(near), air, 0.3, 30)
    return air


def _stand(canvas: Canvas, air: Air, caver: Actor) -> None:
    light = air.palette[0.75]
    cast.paint_actors(canvas, [caver], tint(light, 0.35), light)
    cast.paint_headlamps(canvas, [caver], 0.6)


def _fleeing(name: str) -> Stance:
    return acting(
        name,
        "walk",
        0.75,
        mood=Mood.FEAR,
        lean=20,
        nod=-16,
        look=-36,
        armed=False,
        right_foot=(0, 0.3, 0.6),
        left_foot=(0, 0.25, -0.75),
    )


def _boulder(x: float, y: float, size: float) -> str:
    random = Random(x * y)
    angles = [(step + random.uniform(-0.3, 0.3)) * pi / 3 for step in range(6)]
    corners = [(x + cos(angle) * size, y + sin(angle) * size * random.uniform(0.8, 1.2)) for angle in angles]
    return crag(*corners, corners[0], roughness=0.05)


def _paint_falling(canvas: Canvas, air: Air, stones: list[tuple[float, float, float]]) -> None:
    trails = canvas.mask(
        *(fill(box(x - size * 0.7, y - size * 4, size * 1.4, size * 4)) for x, y, size in stones)
    )
    canvas.shine(air.palette[0.75], canvas.blur(trails, 5) * ramp(canvas.noise(7, 2, 30), -0.4, 0.8) * 0.7)
    lamp = Lamp((250, 330), air.palette[0.75], 260, 0.6)
    paint_rock(canvas, canvas.mask(*(_boulder(*stone) for stone in stones)), air, 0.08, 30, [lamp])


def _gravel(count: int, largest: float) -> list[tuple[float, float, float]]:
    random = Random(count)
    return [
        (random.uniform(50, 450), random.uniform(90, 440), random.uniform(2, largest)) for _ in range(count)
    ]


def _tremor(canvas: Canvas) -> None:
    air = paint_chamber(canvas, SAND, (260, 340))
    rings = np.hypot(canvas.x - 290, (canvas.y - 500) * 1.15) + canvas.noise(40, 3) * 9
    canvas.shine("#e8d9b0", ramp(np.sin(rings / 9), 0.75, 1) * ramp(rings, 330, 60) * 0.55)
    _paint_falling(canvas, air, _gravel(22, 9))
    canvas.shine("#ffe2a0", canvas.beam((315, 640), (322, 200), 0.16, 200) * 3.5)
    left = crag(
        (-20, 500), (130, 462), (292, 430), (272, 480), (310, 520), (285, 720), (-20, 720), roughness=0.07
    )
    right = crag(
        (345, 478), (420, 462), (520, 430), (520, 720), (310, 720), (345, 530), (318, 500), roughness=0.07
    )
    paint_rock(canvas, canvas.mask(left, right), air, 0.05, 34, [Lamp((315, 490), "#ffd98a", 110, 2)])
    cracks = [jagged([(290, 490), end], 0.22) for end in ((60, 520), (150, 560), (470, 520))]
    canvas.glow("#ffd98a", canvas.mask(*(line(through(crack), 1.8) for crack in cracks)), 9)
    _stand(
        canvas,
        air,
        Actor("climber", acting("climber", "hurt", 0.25, mood=Mood.FEAR, lamp=1), (205, 462), 270, -35),
    )


def _flood(canvas: Canvas) -> None:
    air = paint_chamber(canvas, WATER, (260, 220), 0.55)
    wave = "M-20 250C30 130 170 90 262 160C300 195 290 250 252 258C262 220 215 200 186 238"
    wave += "C140 310 190 440 330 462S470 470 520 450V720H-20z"
    x, y = canvas.x + canvas.noise(16, 2) * 8, canvas.y + canvas.noise(16, 3) * 8
    mask = canvas.warped(canvas.mask(fill(wave)), x, y)
    inside = canvas.blur(canvas.depth(mask), 3)
    flow = np.sin(inside / 3.4 + canvas.noise(70, 4) * 5)
    foam = ramp(inside + canvas.noise(12, 5) * 17 - 13 * ramp(canvas.y, 330, 170), 9, 3)
    tone = 0.22 + 0.52 * np.exp(-inside / 62) + 0.09 * flow * np.exp(-inside / 110)
    canvas.lay(coloured(tone + foam * 0.4, WATER), mask)
    random = Random(1)
    spray = (disc(random.gauss(265, 42), random.gauss(215, 52), random.uniform(0.6, 3)) for _ in range(170))
    canvas.glow("#bfe6ff", canvas.mask(*spray), 8, 0.6)
    _stand(canvas, air, Actor("engineer", _fleeing("engineer"), (350, 500), 245))
    paint_mist(canvas, Air(air.source, air.haze + 0.45, WATER), 482, 15, 0.9)


def _gas(canvas: Canvas) -> None:
    air = paint_chamber(canvas, FUMES, (320, 330), 0.45)
    for seed, (x, width) in enumerate(((120, 30), (420, 36), (315, 62))):
        rise = np.maximum(500 - canvas.y, 0)
        drift = canvas.x - x - np.sin(rise / 52 + seed * 2) * rise * 0.11
        billows = abs(canvas.noise(62, seed + 5, octaves=5))
        plume = ramp(abs(drift) / (width * (0.2 + rise / 190)) - billows * 0.9, 0.75, 0.35)
        tone = 0.5 + width / 260 - rise / 1100 + 0.2 * embossed(canvas, canvas.blur(billows, 1.5) * -34)
        canvas.lay(coloured(tone + billows * 0.25, FUMES), plume * ramp(rise, 480, 220) * 0.88)
    vents = [Lamp((x, 470), "#a4e64a", 70, 2) for x in (120, 315, 420)]
    paint_rock(
        canvas, canvas.mask(floor([(-20, 470), (200, 490), (315, 478), (520, 480)])), air, 0.05, 30, vents
    )
    canvas.shine("#d8ff8a", canvas.spot((315, 478), 34, 12) * 3)
    _stand(
        canvas,
        air,
        Actor("medic", acting("medic", "wounded", left_hand=(-0.4, 0.22, 0.62)), (165, 500), 310, 20),
    )
    paint_mist(canvas, Air(air.source, air.haze + 0.2, FUMES), 500, 22, 0.55)


def _cave_in(canvas: Canvas) -> None:
    air = paint_chamber(canvas, RUST, (220, 260))
    canvas.shine("#ffb98a", canvas.beam((190, -120), (200, 500), 0.26, 330, 0.7) * 2)
    _paint_falling(
        canvas, air, [*_gravel(30, 8), (215, 175, 68), (120, 300, 42), (318, 120, 32), (232, 345, 27)]
    )
    heap = (_boulder(*stone) for stone in ((70, 470, 62), (160, 478, 48), (232, 498, 28)))
    paint_mist(canvas, Air(air.source, air.haze + 0.25, RUST), 450, 50, 0.7)
    paint_rock(canvas, canvas.mask(floor([(-20, 510), (520, 492)]), *heap), air, 0.08, 30)
    _stand(canvas, air, Actor("geologist", _fleeing("geologist"), (345, 512), 245))


def _nightmare(canvas: Canvas) -> None:
    air = paint_chamber(canvas, VIOLET, (250, 230), 0.8)
    Nightmare(ROAR, (250, 530), 305).paint(canvas)
    paint_mist(canvas, Air(air.source, air.haze + 0.3, VIOLET), 505, 42, 0.85)
    paint_rock(canvas, canvas.mask(floor([(-20, 505), (250, 522), (520, 500)], 8, 60)), air, 0, 30)
    _stand(canvas, air, Actor("scout", acting("scout", "afraid", nod=-14), (135, 526), 150, -52))


def _out_of_time(canvas: Canvas) -> None:
    air = paint_chamber(canvas, EMBER, (250, 320), 0.5)
    for x, y, size in ((105, 235, 0.3), (398, 200, 0.36), (405, 385, 0.22), (92, 400, 0.2)):
        canvas.lay(rgb("#030204"), canvas.spot((x, y), size * 170))
        cast.paint_eyes(canvas, f"translate({x} {y}) scale({size * 5})", 8)
    paint_rock(canvas, canvas.mask(floor([(-20, 490), (250, 478), (520, 492)])), air, 0.05, 30)
    glass = "M180 150C172 250 242 280 244 310C242 340 172 370 180 468"
    glass += "H320C328 370 258 340 256 310C258 280 328 250 320 150z"
    canvas.draw(fill(glass, "#12040a", 0.55), line(glass, 2.5, "#ffb9a8", 0.7))
    canvas.draw(line("M194 170q0 52 24 84M194 440q2-36 20-62", 4, "#fff", 0.45))
    sand = canvas.mask(fill("M182 468Q182 440 192 428Q226 414 250 384Q274 414 308 428Q318 440 318 468z"))
    canvas.lay(coloured(0.8 - (canvas.y - 384) / 260 + canvas.noise(3, 1) * 0.12, EMBER), sand)
    canvas.glow(LAMPLIGHT, canvas.mask(disc(250, 345, 4), disc(250, 328, 1.6), disc(250, 318, 1)), 16, 3)
    posts = line("M160 146V472M340 146V472", 9) + "".join(
        disc(x, y, 10) for x in (160, 340) for y in (175, 310, 445)
    )
    frame = canvas.mask(posts, fill(box(140, 128, 220, 24, 9)), fill(box(140, 466, 220, 24, 9)))
    canvas.lay(coloured(0.33 + 0.45 * embossed(canvas, canvas.blur(frame, 3) * 12), GOLD), frame)


#: Each card's painter, colour and icon.
FACES: dict[str, tuple[Callable[[Canvas], None], str, str]] = {
    "tremor": (_tremor, "#e8d9b0", "tremor"),
    "flood": (_flood, "#58b7ff", "flood"),
    "gas": (_gas, "#a4e64a", "gas"),
    "cave-in": (_cave_in, "#ff8a55", "cave_in"),
    "nightmare": (_nightmare, "#cf8bff", "nightmare"),
    "out-of-time": (_out_of_time, "#ff7076", "out_of_time"),
}


def face(name: str) -> Image.Image:
    paint, colour, icon = FACES[name]
    canvas = Canvas(WIDTH, HEIGHT, SCALE)
    paint(canvas)
    canvas.lay(rgb("#0b0d15"), ramp(canvas.y, 505, 560))
    canvas.draw(
        fill(box(32, 538, 436, 134, 16), "#0b0d15"), line(box(32, 538, 436, 134, 16), 2, colour, 0.45)
    )
    paint_edge(canvas, colour)
    canvas.draw(disc(68, 68, 46, "#0b0d15"), line(oval(68, 68, 44), 4.5, colour))
    paint_icon(canvas, icon, (68, 68), 54, colour)
    return canvas.image()


def back() -> Image.Image:
    """A contour map of the deep, round a warning."""
    canvas = Canvas(WIDTH, HEIGHT, SCALE)
    distance = np.hypot(canvas.x - 250, (canvas.y - 350) * 0.8)
    depth = canvas.blur(distance + canvas.noise(150, 2, octaves=3) * distance * 0.3, 2) / 24
    tone = 0.42 - np.floor(depth) * 0.024 - 0.07 * (depth % 1)
    canvas.flood(coloured(tone, {0: "#05060c", 0.25: "#16203a", 0.5: "#27506b"}))
    canvas.shine(LAMPLIGHT, ramp(abs(depth % 1 - 0.5), 0.44, 0.5) * 0.4 + canvas.spot((250, 350), 150) * 0.5)
    canvas.draw(disc(250, 350, 112, "#0b0d15"))
    points = (
        moved(f"rotate({turn} 250 350)", polygon([(236, 236), (250, 190), (264, 236)]))
        for turn in range(0, 360, 90)
    )
    ring = canvas.mask(line(oval(250, 350, 112), 12), *points)
    canvas.lay(coloured(0.65 + 0.45 * embossed(canvas, canvas.blur(ring, 2.5) * 9), GOLD), ring)
    paint_icon(canvas, "warning", (250, 340), 132, "#ffc24b")
    paint_edge(canvas, "#ffc24b")
    return canvas.image()


def paint_icon(canvas: Canvas, name: str, at: Point, size: float, colour: str) -> None:
    place = f"translate({at[0] - size / 2} {at[1] - size / 2}) scale({size / 24})"
    tones, cover = canvas.drawing(moved(place, ICONS[name]))
    canvas.lay(rgb(colour), tones[..., 0] * cover)


def paint_edge(canvas: Canvas, colour: str) -> None:
    canvas.draw(line(box(0, 0, WIDTH, HEIGHT, 34), 30, "#0b0d15"))
    edge = canvas.mask(line(box(14, 14, WIDTH - 28, HEIGHT - 28, 22), 7))
    shade = 0.85 + 0.45 * embossed(canvas, canvas.blur(edge, 1.5) * 5) + 0.12 * canvas.noise(90, 1)
    canvas.lay(rgb(colour) * shade[..., None], edge)
    canvas.trim(canvas.mask(fill(box(0, 0, WIDTH, HEIGHT, 34))))
