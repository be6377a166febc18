"""Helmets, hair, packs and tools that more than one character has."""

import math
from collections.abc import Callable, Sequence

import numpy as np
from painting.svg import box, disc, fill, line, moved

from figures.model import BRASS, HEMP, LEATHER, RUBBER, SKULL, STEEL, WOOD, Body
from figures.sketch import Sketch, edge, halo, inked, mix, shade, sparkle, tint, trace
from figures.space import Frame, Triple, Vector

_AROUND = range(-180, 180, 4)


def helmet(
    body: Body, colour: str, peak: float = 5, brim: float = 1.5, dome: float = 19, ridge: str = ""
) -> Frame:
    """A helmet with its lamp. Returns the frame of its rim."""
    rim, sketch, depth = _rim(body), body.on_head, body.head.depth
    radii = (22, dome + 1.5, 21.5)
    shell = sketch.group(depth + 24)
    shell.patch(colour, rim.lump(0, 0, 0, radii), [(around, 0) for around in _AROUND], 0, gloss=0.75)

    def flange(around: float, out: float) -> Vector:
        reach = 21.5 + out * (brim + peak * max(math.cos(around), 0) ** 2)
        return rim.at(reach * math.sin(around), -out * (0.5 + brim * 0.22), reach * math.cos(around))

    near = math.atan2(rim.axes[2, 0], rim.axes[2, 2]) + np.linspace(-1.62, 1.62, 30)
    sketch.sheet(
        shade(colour, 0.5), [flange(around, 1) for around in np.linspace(0, math.tau, 48)], depth - 12
    )
    shell.sheet(colour, [flange(a, 1) for a in near] + [flange(a, 0) for a in near[::-1]], 1)
    lip = trace([flange(around, 1) for around in near], closed=False)
    shell.add(2, moved("translate(0 .7)", line(lip, 3, edge(colour)), line(lip, 1.6, shade(colour))))
    shell.add(2, line(lip, 1.3, tint(colour, 0.3)))
    if ridge:
        arch = [rim.on_globe(radii, 0, up) for up in range(20, 165, 4)]
        if len(seen := [place.origin for place in arch if place.facing > 0.02]) > 1:
            shell.cord(ridge, seen, 3.4, 3)
    shell.group(4).hoop(shade(colour, 0.45), rim.moved(y=3.6), 21, 20.6, 1.8)
    _lamp(body, rim.on_globe(radii, 0, 20).turned(pitch=28))
    return rim


def _rim(body: Body) -> Frame:
    return body.head.moved(0, 6, -1.5).turned(pitch=-13)


def lens_of(body: Body) -> Vector:
    """Where the light of a headlamp comes from."""
    return _rim(body).at(0, 6.5, 25.5)


def _lamp(body: Body, mount: Frame) -> None:
    lit, lens = body.stance.lamp, mount.moved(z=4.5)
    lamp = body.on_head.group(body.head.depth + (40 if mount.facing > -0.15 else -30))
    lamp.solid(RUBBER, mount.lump(0, 0, 0, (5, 5, 1)), lens.lump(0, 0, 0, (6.2, 6.2, 1)))
    glass = disc(0, 0, 5.6, STEEL) + disc(0, 0, 4.5, mix("#555a70", "#ffd45e", lit))
    lamp.decal(lens.moved(z=0.6), glass + disc(0, 0, 3.3, mix("#6b7088", "#ffffff", lit)), 9, least=0)
    x, y, _ = lens.at(z=1.5)
    glow = halo(x, -y, 15, "#ffd977", 0.5 * lit)
    if lit > 0.9 and mount.facing > 0.2:
        glow += halo(x, -y, 6.5, "#ffffff") + sparkle(x + 2, -y - 2, 4.5, "#fff2c0")
    body.whole.add(200 if mount.facing > -0.15 else -200, glow)


def hair(body: Body, fringe: Callable[[float], float], nape: float = -42) -> None:
    """Hair down to the latitude `fringe(longitude)` over the face, and to `nape` behind the ears."""

    def latitude(around: float) -> float:
        side = np.interp(abs(around), (48, 66, 76, 88, 100, 112), (0, 0.7, 0.7, 0.45, 0.5, 1))
        return float(fringe(around) * (1 - side) + (nape + 4 * math.cos(around * 0.3)) * side)

    globe = body.head.scaled(1.045).lump(0, 0, 0, SKULL)
    border = [(around, latitude(around)) for around in range(-180, 180, 3)]
    body.on_head.patch(body.character.face.hair, globe, border, body.head.depth + 2)


def tail(
    body: Body, root: Triple, path: Sequence[tuple[float, float, float, float]], plaited: bool = False
) -> None:
    """Hair that hangs from the head through (x, y, z, radius), and swings more towards its end."""
    start, sway = body.head.moved(*root), body.stance.sway
    lumps = [
        start.lump(x - sway * step * 0.7, y + abs(sway) * step * 0.5, z - sway * step * 0.9, radius)
        for step, (x, y, z, radius) in enumerate(path)
    ]
    sketch = body.on_head.group(body.head.depth + (start.depth - body.head.depth) * 2.4)
    if not plaited:
        sketch.curve(body.character.face.hair, *lumps)
        return
    for step, lump in enumerate(lumps):
        sketch.group(-step).solid(body.character.face.hair, lump)


def moustache(body: Body, size: float, curl: float) -> None:
    head = body.head
    if head.facing > 0:
        for side in (-1, 1):
            path = ((2, -8.2, 19, 2.2), (6 * size, -9.6, 18, 3 * size), (11 * size, -10, 16, 2 * size))
            lumps = [head.lump(side * x, y, z, radius) for x, y, z, radius in path]
            end = head.lump(side * 15 * size, -10 + curl, 14, 0.6)
            body.on_head.group(head.depth + 27 - side / 9).curve(body.character.face.hair, *lumps, end)


def belt(body: Body, colour: str = LEATHER) -> None:
    waist, hips = body.character.build.waist, body.hips.moved(y=5)
    body.on_trunk.hoop(colour, hips, waist - 1, waist * 0.8, 3.2)
    buckle = inked(box(-3, -2.4, 6, 4.8, 1), BRASS) + fill(box(-1.4, -1, 2.8, 2), shade(colour))
    body.on_trunk.decal(hips.moved(z=waist * 0.82), buckle, 14)


def front(body: Body, drawing: str) -> None:
    """A drawing on the chest."""
    build = body.character.build
    body.on_trunk.decal(body.chest.moved(0, -3, max(build.chest, build.waist) * 0.74), drawing, -4)


def straps(body: Body, colour: str = LEATHER) -> None:
    build = body.character.build
    for side in (-1, 1):
        top = body.chest.moved(side * build.chest * 0.55, 6.5, build.chest * 0.3)
        middle = body.chest.at(side * build.chest * 0.56, 0, build.chest * 0.66)
        low = body.hips.at(side * build.waist * 0.58, 7, build.waist * 0.68)
        if top.turned(side * 30).facing > 0.1:
            body.on_trunk.cord(colour, [top.origin, middle, low], 2.4, body.chest.depth + 7)


def scarf(body: Body, colour: str) -> None:
    body.on_trunk.solid(colour, body.chest.moved(y=6.5).lump(0, 0, 1.5, (11.5, 4.4, 10)), bias=25)


def back(body: Body) -> Frame:
    """The frame on the shoulder blades, facing backwards."""
    return body.chest.moved(0, -3, -body.character.build.chest * 0.7).turned(180)


def rucksack(body: Body, colour: str, half: Triple, roll: str = "") -> Frame:
    pack, (wide, tall, deep) = back(body).moved(z=half[2]), half
    body.on_back.crate(colour, pack, half)
    flap = inked(
        f"M{1.5 - wide} {1.5 - tall}H{wide - 1.5}v{tall * 0.6}q{1.5 - wide} 6 {3 - 2 * wide} 0z",
        shade(colour, 0.2),
    )
    body.on_back.decal(pack.moved(z=deep), flap + inked(box(-1.8, -1, 3.6, 4.5, 1), BRASS), 1)
    if roll:
        ends = [pack.lump(side * (wide + 1), -tall - 2.5, 1, (2.5, 5, 5)) for side in (-1, 1)]
        body.on_back.solid(roll, *ends, bias=2)
    straps(body)
    return pack


def skirt(body: Body, colour: str, length: float, flare: float) -> None:
    """The tails of a coat."""
    waist = body.character.build.waist
    hem = body.hips.moved(0, 5 - length, -1 - body.stance.sway).turned(pitch=-body.stance.lean * 0.6)
    top = body.hips.lump(0, 6, 0, (waist, 3, waist * 0.8))
    body.on_trunk.solid(colour, top, hem.lump(0, 0, 0, (waist + flare, 2, waist * 0.8 + flare)), bias=-14)
    slit = inked(f"M0 {2 - length}L4.5 2H-4.5z", body.character.trousers)
    body.on_trunk.decal(hem.moved(z=waist * 0.8 + flare).turned(pitch=-14), slit, -10)


def rod(sketch: Sketch, colour: str, frame: Frame, low: float, high: float, radius: float = 1.4) -> None:
    sketch.group(frame.depth - 15).solid(
        colour, frame.lump(0, low, 0, radius), frame.lump(0, high, 0, radius)
    )


def pick(sketch: Sketch, hand: Frame) -> None:
    rod(sketch, WOOD, hand, -7, 27, 1.6)
    blade = ((-14, 20, 0.5), (-8, 24, 1.8), (0, 25.5, 3), (8, 24, 2), (16, 19, 0.5))
    sketch.curve(STEEL, *(hand.turned(25).lump(0, y, z, radius) for z, y, radius in blade))


def shovel(sketch: Sketch, hand: Frame) -> None:
    rod(sketch, WOOD, hand, -9, 20, 1.5)
    flat = hand.turned(-55)
    corners = [flat.lump(x, y, 0, (2.5, 2.5, 1)) for x in (-4.5, 4.5) for y in (20, 27)]
    sketch.solid(STEEL, *corners, flat.lump(0, 33, 0, 1))


def lantern(sketch: Sketch, hand: Frame) -> None:
    hung = hand.moved(y=-11)
    sketch.solid("#ffe9a0", hung.lump(0, 0, 0, (4.8, 6, 4.8)), gloss=1)
    for y in (-5.5, 5):
        sketch.solid(BRASS, hung.lump(0, y, 0, (5.2, 1.8, 5.2)), bias=2)
    sketch.add(hung.depth + 9, halo(hung.origin[0], -hung.origin[1], 14, "#ffd977", 0.7))


def crystal(sketch: Sketch, frame: Frame, colour: str, length: float) -> None:
    """Faces the viewer, whichever way it points."""
    base, tip = frame.origin, frame.at(y=length)
    along = tip - base
    across = np.array([along[1], -along[0], 0]) * 0.19
    shoulder = base + along * 0.72
    sketch.sheet(
        shade(colour, 0.2),
        [base - across * 0.7, shoulder - across, tip, shoulder + across, base + across * 0.7],
        frame.depth,
    )
    sketch.add(
        frame.depth + 0.01,
        fill(trace([base - across * 0.7, shoulder - across, tip, shoulder, base]), tint(colour, 0.45)),
    )


def coil(body: Body, colour: str = HEMP) -> None:
    """A rope worn over one shoulder."""
    chest = body.character.build.chest
    for turn in (-2.6, 0, 2.6):
        loop = body.chest.moved(y=-4).turned(roll=-44).moved(y=turn)
        body.on_trunk.group(body.chest.depth + 20 - turn).hoop(
            colour, loop, chest + 3, chest * 0.85, 2.3, True
        )
