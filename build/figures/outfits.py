"""What each caver wears and carries."""

import math

from painting.svg import box, disc, fill, line, moved, oval

from figures import kit
from figures.faces import EYE_LATITUDE, EYE_LONGITUDE
from figures.model import BRASS, HEMP, LEATHER, RUBBER, SKULL, STEEL, WOOD, Body
from figures.sketch import Sketch, edge, inked, shade, tint
from figures.space import Frame

_WHITE, _RED, _YELLOW = "#f4f1ea", "#e0403c", "#ffd23f"
_CROSS = "M-2-6h4v4h4v4h-4v4h-4v-4h-4v-4h4z"


def diver(body: Body) -> None:
    head, colour = body.head, body.character.colour
    kit.hair(body, lambda around: 34, nape=-62)
    kit.helmet(body, colour, peak=0, brim=0.3, dome=17, ridge=_WHITE)
    visor = "M-11-7H11Q15-7 15-2Q15 6.5 8 6.5Q4 6.5 2.5 2.5Q0 0-2.5 2.5"
    visor += "Q-4 6.5-8 6.5Q-15 6.5-15-2Q-15-7-11-7z"
    mask = fill(visor, "#8fe6ff", 0.3) + line(visor, 3.2, edge(_YELLOW)) + line(visor, 1.9, _YELLOW)
    body.on_head.decal(
        head.moved(0, -1, 16.5), mask + line("M-12-1l3-3.5M10 3.5l2.5-3", 0.9, "#fff", 0.8), 14
    )
    pipe = ((-12, -14, 13), (-20, -13, 8), (-25, -4, 3), (-26.5, 14, 0), (-27, 25, -2))
    body.on_head.curve(
        _YELLOW, *(head.lump(x, y, z, 2.1) for x, y, z in pipe), bias=14 if head.facing > 0 else 0
    )
    body.on_head.solid("#ff7a3c", head.lump(-27, 24, -2, 2.8), head.lump(-27.5, 29, -4, 2.8), bias=24)
    for side in (-1, 1):
        tank = kit.back(body).moved(side * 7.5, 0, 7)
        bottle = body.on_back.group(tank.depth)
        bottle.solid(STEEL, tank.lump(0, 15, 0, 2), tank.lump(0, 18, 0, (3, 1.6, 3)), bias=-9)
        bottle.solid(_YELLOW, tank.lump(0, -11, 0, 7), tank.lump(0, 8, 0, 7), gloss=0.6)
        for y in (-7, 4):
            bottle.hoop(RUBBER, tank.moved(y=y), 6.2, 6.2, 2)
    kit.front(body, line("M0-6V9", 1, _WHITE))
    kit.straps(body, RUBBER)
    kit.belt(body, RUBBER)


def scout(body: Body) -> None:
    colour, sway = body.character.colour, body.stance.sway
    kit.hair(body, lambda around: 17 + abs(around % 24 - 9) * 1.1)
    rim = kit.helmet(body, colour, peak=7, brim=1, dome=17)
    quill = rim.moved(-20, 6, -2).turned(0, -24 - sway * 7, 20)
    vanes = ((0, 0, 1), (8, 0, 3.6), (17, -1.5, 4.6), (25, -5, 3), (31, -10, 0.6))
    plume = body.on_head.group(body.head.depth + (30 if quill.depth > body.head.depth - 8 else -20))
    plume.curve("#ff6a45", *(quill.lump(0, y, z, radius) for y, z, radius in vanes))
    plume.cord(_WHITE, [quill.at(0, y, z) for y, z, _ in vanes[:-1]], 0.5, quill.depth + 20)
    cape, hem = "#4f8f3c", kit.back(body).moved(0, -23 + abs(sway) * 2, 9 + sway * 3)
    corners = [hem.lump(x, y, z, 2) for x, y, z in ((-19, 3, -6), (-9, -1, 3), (9, -1, 3), (19, 3, -6))]
    body.on_back.solid(cape, body.chest.lump(0, 4, -4, (11, 4, 6)), *corners)
    body.on_back.decal(hem, line("M-4-22L-8-1M4-22L8-1", 0.9, shade(cape, 0.5)), 20)
    kit.scarf(body, cape)
    body.on_trunk.decal(body.chest.moved(0, 3.5, 11), inked(oval(0, 0, 2.3), BRASS), 30)
    kit.belt(body)
    body.on_trunk.crate(LEATHER, body.hips.moved(-8, 2, 6).turned(-40), (3.6, 3.6, 2.2), bias=14)


def geologist(body: Body) -> None:
    head, face, colour = body.head, body.character.face, body.character.colour
    kit.hair(body, lambda around: 42)
    kit.helmet(body, colour, peak=0, brim=12, dome=21)
    curls = ((-15, -9, 8, 5), (15, -9, 8, 5), (-11, -15, 11, 6), (11, -15, 11, 6), (0, -19, 13, 8),
             (-5, -23, 13, 5.5), (5, -23, 13, 5.5), (0, -29, 14, 4))  # fmt: skip
    beard = body.on_head.group(head.depth + (6 if head.facing > 0 else -20))
    beard.cluster(face.hair, *(head.lump(*curl) for curl in curls))
    kit.moustache(body, 0.8, -2)
    lens = oval(0, 0, 6)
    glass = fill(lens, "#dff3ff", 0.18) + line(lens, 1.9, edge(BRASS)) + line(lens, 1, BRASS)
    for side in (-1, 1):
        body.on_head.decal(
            head.scaled(1.04).on_globe(SKULL, side * EYE_LONGITUDE, EYE_LATITUDE), glass, 5, 0.3
        )
    pack = kit.rucksack(body, "#a87b4c", (13, 12, 8))
    for x, lean, length, gem in (
        (13, -42, 29, "#5ee6f0"),
        (12, -72, 20, "#ff8ad8"),
        (-12, 40, 26, "#c58bff"),
    ):
        kit.crystal(body.on_back.group(pack.depth - 9), pack.moved(x, 8, 3).turned(0, 14, lean), gem, length)
    kit.skirt(body, body.character.jacket, 12, 2)
    kit.belt(body)


def engineer(body: Body) -> None:
    head, overalls = body.head, body.character.trousers
    kit.hair(body, lambda around: 40)
    kit.helmet(body, body.character.colour, peak=6, brim=2.5, dome=18, ridge="#ffe98f")
    kit.moustache(body, 1.3, 6)
    for side in (-1, 1):
        muff = head.lump(side * 22, -3, -1, (5, 7.5, 7))
        body.on_head.solid(_RED, muff, gloss=0.5, bias=22 if muff.centre[2] > head.depth else -6)
    kit.straps(body, overalls)
    bib = inked(box(-8, -1, 16, 12, 2), overalls) + disc(-5.5, 1.4, 1.2, BRASS) + disc(5.5, 1.4, 1.2, BRASS)
    body.on_trunk.decal(body.chest.moved(0, -3, 12.5), bib, 1)
    kit.belt(body)
    rack = kit.back(body).moved(0, 2, 5).turned(0, 10, -22)
    for x in (-7, 0, 7):
        stick = rack.moved(x + 4)
        body.on_back.solid(_RED, stick.lump(0, -12, 0, (3.8, 2, 3.8)), stick.lump(0, 17, 0, (3.8, 2, 3.8)))
        body.on_back.cord(HEMP, [stick.at(y=18), stick.at(1, 22), stick.at(4, 24)], 0.9, stick.depth + 1)
    for y in (-6, 10):
        body.on_back.hoop(RUBBER, rack.moved(4, y), 10, 4, 2.2)


def climber(body: Body) -> None:
    kit.hair(body, lambda around: 30 - 0.3 * abs(around - 18))
    kit.helmet(body, body.character.colour, peak=1, brim=0.4, dome=18, ridge=_WHITE)
    path = (
        (0, 0, 0, 3),
        (-5, 5, -5, 5.5),
        (-11, 3, -9, 7),
        (-14, -6, -11, 6.4),
        (-13, -16, -10, 4.2),
        (-18, -29, -12, 0.6),
    )
    kit.tail(body, (-7, 12, -19), path)
    kit.coil(body, "#5fd4e8")
    kit.belt(body, RUBBER)
    for around, metal in ((-55, STEEL), (-28, BRASS), (40, STEEL)):
        clip = line(oval(0, 3, 1.7, 3), 2, edge(metal)) + line(oval(0, 3, 1.7, 3), 0.9, metal)
        body.on_trunk.decal(body.hips.moved(y=3).on_globe((9.5, 1, 8), around, 0), clip, 16)
    kit.rucksack(body, "#3f6f8f", (7, 9, 4))


def medic(body: Body) -> None:
    head, colour = body.head, body.character.colour
    kit.hair(body, lambda around: 30 + 3 * math.cos(around * 0.4))
    kit.helmet(body, colour, peak=3, brim=1, dome=17, ridge=_WHITE)
    for side in (-1, 1):
        puff = head.moved(side * 26, -1 + body.stance.sway * 1.2, -7)
        curls = [
            puff.lump(6.5 * math.cos(a * 0.7), 6.5 * math.sin(a * 0.7), side * 2 * math.cos(a * 0.7), 4.4)
            for a in range(9)
        ]
        body.on_head.cluster(body.character.face.hair, puff.lump(0, 0, 0, 8.5), *curls, bias=-2)
        body.on_head.decal(head.moved(side * 20.5, -10, 1), line(oval(0, 0, 2.2), 1.1, BRASS), 4)
    case = kit.back(body).moved(0, -2, 7)
    body.on_back.crate(_WHITE, case, (13, 13, 7))
    badge = disc(0, 0, 8.6, shade(colour, 0.2)) + fill(_CROSS, _WHITE)
    body.on_back.decal(case.moved(z=7), badge, 2)
    kit.skirt(body, body.character.jacket, 10, 3.5)
    kit.front(body, moved("scale(.85)", inked(_CROSS, _WHITE)))
    kit.belt(body, _WHITE)


def bodyguard(body: Body) -> None:
    head, colour, chest = body.head, body.character.colour, body.character.build.chest
    kit.hair(body, lambda around: 42)
    kit.helmet(body, colour, peak=3, brim=2, dome=15, ridge=STEEL)
    beard = body.on_head.group(head.depth + (4 if head.facing > 0 else -20))
    chin = [head.lump(0, -22, 14, (7, 6, 4))]
    for side in (-1, 1):
        jaw = [head.lump(side * 15, -14, 9, 3.6), head.lump(side * 6, -20, 13, 4.6)]
        burn = head.lump(side * 18.5, -5, 5, 2)
        burns = [burn] if burn.centre[2] > head.depth - 2 else []
        beard.group(-side).curve(body.character.face.hair, *burns, *jaw)
        chin.append(jaw[1])
    beard.solid(body.character.face.hair, *chin, bias=9)
    plaster = inked(box(-3.4, -1.2, 6.8, 2.4, 1), "#f5dcb4", 0.4)
    body.on_head.decal(head.on_globe(SKULL, -42, -22).turned(roll=25), plaster, 4, 0.3)
    for side in (-1, 1):
        pad = body.chest.moved(side * (chest + 1), 6).turned(roll=-side * 24).lump(0, 0, 0, (9.5, 6, 8.5))
        body.whole.solid(STEEL, pad, gloss=0.7, bias=5 if pad.centre[2] > body.chest.depth - 3 else 0)
    kit.front(body, line("M-8-1L0 4L8-1M-7 4L0 8.5L7 4", 2, _WHITE))
    kit.belt(body, RUBBER)
    kit.rucksack(body, "#59607a", (12, 10, 4), roll="#c9b48a")
    board = body.left_hand.moved(1, 2, 6).turned(4)
    outline = "M0-19Q8-15 14-16Q16 9 0 20Q-16 9-14-16Q-8-15 0-19z"
    face = line(outline, 3.4, edge(STEEL)) + fill(outline, f"url(#lit{STEEL[1:]})")
    if board.facing > 0:
        blazon = inked("M0-9L2.6-3L9-2.5L4 1.8L5.6 8L0 4.6L-5.6 8L-4 1.8L-9-2.5L-2.6-3z", _WHITE)
        face += moved(
            "scale(.8)", inked(outline, colour), fill("M0-19Q8-15 14-16Q16 9 0 20z", "#40102a", 0.22), blazon
        )
    if body.stance.armed:
        body.whole.decal(board, face, 4, least=-2)


def leader(body: Body) -> None:
    sway, navy = body.stance.sway, body.character.trousers
    kit.hair(body, lambda around: 36 - 0.42 * abs(around + 12), nape=-50)
    kit.helmet(body, body.character.colour, peak=7, brim=2, dome=19, ridge=BRASS)
    plait = [(-step * 0.6, -step * 4.6, step * 1.2, 4.4 - step * 0.35) for step in range(6)]
    kit.tail(body, (-16, -11, -3), plait, plaited=True)
    kit.skirt(body, body.character.jacket, 19, 5.5)
    kit.front(body, "".join(inked(oval(x, y, 1.1), BRASS, 0.5) for x in (-3, 3) for y in (1, 5)))
    kit.belt(body, navy)
    kit.scarf(body, _RED)
    pack = kit.rucksack(body, navy, (9, 10, 5))
    pole = pack.moved(9, 0, 2).turned(0, 6, -16 + 14 * body.stance.toppled)
    kit.rod(body.on_back, WOOD, pole, -8, 40, 1.1)
    body.on_back.solid(BRASS, pole.lump(0, 41, 0, 2.3))
    flag = [
        pole.at(
            step * 1.5 * (1 - 1.7 * body.stance.toppled),
            32 + side * (6.5 - step * 0.8) + math.sin(step * 0.8 - sway * 2) * step * 0.3,
            step * 1.1,
        )
        for side in (1, -1)
        for step in range(9)[::side]
    ]
    body.on_back.sheet(_RED, flag, pole.depth - 16)


def digger(body: Body) -> None:
    colour, overalls = body.character.colour, body.character.trousers
    kit.helmet(body, colour, peak=5, brim=3, ridge=tint(colour, 0.5))
    kit.hair(body, lambda around: 24 + abs(around % 30 - 12) * 0.7)
    kit.straps(body, overalls)
    body.on_trunk.decal(body.chest.moved(0, -2, 10), inked(box(-6.5, 0, 13, 11, 2), overalls), 1)
    kit.belt(body)
    kit.scarf(body, _WHITE)


def hammer(sketch: Sketch, hand: Frame) -> None:
    kit.rod(sketch, WOOD, hand, -6, 19)
    head = hand.turned(40).moved(y=19)
    sketch.chain(
        STEEL, head.lump(0, 0, 6, (3.4, 3.4, 1)), head.lump(0, 0, -2, 2.8), head.lump(0, -3, -10, 0.6)
    )


def wrench(sketch: Sketch, hand: Frame) -> None:
    outline = "M-2 8V-16Q-8-19-7-25Q-6-29-3-30V-23H3V-30Q6-29 7-25Q8-19 2-16V8Q0 10-2 8z"
    drawing = inked(outline, STEEL, 1.5) + line("M-.4-14V5M-5-25Q-5-20-1-19", 1, "#fff", 0.7)
    sketch.decal(hand.turned(-50), drawing, least=-2)


def spyglass(sketch: Sketch, hand: Frame) -> None:
    for low, high, radius, colour in ((-8, 6, 1.9, BRASS), (6, 16, 2.9, _RED), (16, 20, 3.8, BRASS)):
        sketch.group(low).solid(colour, *(hand.lump(0, y, 0, (radius, 1, radius)) for y in (low, high)))


def first_aid_kit(sketch: Sketch, hand: Frame) -> None:
    case = hand.moved(y=-8.5).turned(-35)
    sketch.crate(_WHITE, case, (8, 6, 3))
    sketch.decal(case.moved(z=3), moved("scale(.65)", fill(_CROSS, "#1fa878")), 2)
