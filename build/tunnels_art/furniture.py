"""What stands in the burrows. Each room is furnished in several ways, so that no two neighbours match."""

from collections.abc import Callable

from painting.svg import disc, fill, line, moved
from PIL import Image
from skin.materials import AMBER, BLACK, BRASS, PAPER, RED, SOOT, STEEL, TAN, WHITE, Material

from tunnels_art.pen import BRICK, ICE, LEAF, PINE, ROCK, VIOLET, Pen, dyed, egg, round_about, shard, slab

_CLOTHS = dyed((226, 70, 60)), dyed((70, 150, 226)), dyed((240, 190, 70))


def lantern(pen: Pen, x: float, y: float) -> None:
    pen.glow(x, y, 17)
    pen(line(f"M{x} {y - 22}v12", 1.5), SOOT, 1, 0.4)
    pen(slab(x - 6, y - 8, 12, 16, 4), AMBER, 5, 1, lift=0.45)
    pen(fill(f"M{x - 9} {y - 7}l9-8l9 8z") + slab(x - 7, y + 7, 14, 3, 1), BRASS, 2, 1, lift=-0.1)


def _cat(pen: Pen, x: float, y: float, fur: Material) -> None:
    place = f"translate({x - 85} {y - 122})"
    pen(moved(place, egg(86, 114, 17, 9), line("M101 116Q104 124 88 122", 4.5)), fur, 8, 1.1, lift=0.2)
    pen(moved(place, egg(70, 114, 9, 8), fill("M62 111V101L69 107L77 101L78 111z")), fur, 6, 1.1, lift=0.28)
    pen.art.flat(moved(place, line("M64 114q2 2 4 0M72 114q2 2 4 0", 1.1)), "#2a1a10")


def _teddy(pen: Pen) -> None:
    pen(egg(51, 82, 7, 8) + disc(44, 87, 3.5) + disc(58, 87, 3.5), TAN, 5, 1, lift=0.25)
    pen(disc(51, 70, 7) + disc(45, 64, 3) + disc(57, 64, 3), TAN, 5, 1, lift=0.3)
    pen.art.flat(disc(48.5, 69, 1) + disc(53.5, 69, 1) + disc(51, 72, 1.3), "#1a0c06")


def _bunting(pen: Pen, cloth: Material) -> None:
    pen.art.flat(line("M44 20Q85 40 126 20", 1.4), "#2a1a10")
    flags = [fill(f"M{x - 5} {30 - ((x - 85) / 41) ** 2 * 10}h10l-5 11z") for x in range(52, 120, 13)]
    for index, material in enumerate((WHITE, cloth)):
        pen("".join(flags[index::2]), material, 1.5, 0.7, lift=0.25)


def _bedroom(pen: Pen, way: int) -> None:
    if way == 2:
        _bunting(pen, _CLOTHS[0])
    else:
        pen(slab(70, 30, 30, 26, 2), BRASS, 2)
        pen(slab(74, 34, 22, 18), ICE, 1, 0.6)
        pen(fill("M75 52L83 40L88 47L91 43L96 52z"), LEAF, 1, 0.5)
    pen(slab(20, 66, 9, 56, 3) + disc(24.5, 64, 6.5) + slab(24, 101, 90, 13, 2), PINE)
    pen(slab(28, 90, 82, 13, 5), WHITE, 5)
    pen(moved("rotate(14 43 84)", slab(29, 77, 29, 15, 7)), WHITE, 7, lift=0.2)
    quilting = line("M72 82V113M91 82V113M53 98H110", 1)
    pen(fill("M52 86Q80 76 110 86V111Q82 116 52 111z"), _CLOTHS[way], 9, lift=0.2, carve=quilting)
    pen(slab(49, 83, 12, 29, 5), WHITE, 4, 1)
    pen(slab(107, 82, 8, 40, 3) + disc(111, 80, 5.5), PINE)
    pen.glow(135, 78, 20)
    pen(slab(122, 97, 27, 25, 2), PINE, carve=line("M125 109H146", 1))
    pen(slab(132, 84, 7, 13, 2), BRASS)
    pen(fill("M128 68H143L149 86H122z"), AMBER, 5, lift=0.36)
    _teddy(pen) if way == 1 else _cat(pen, 82, 86, TAN if way else WHITE)


def _garden(pen: Pen, way: int) -> None:
    lantern(pen, 100, 32)
    pen(line("M54 104Q58 86 52 68M55 86L68 70", 7), PINE)
    for x, y, size in ((38, 66, 16), (70, 62, 17), (52, 48, 18), (54, 68, 14)):
        leaves = "".join(disc(*at, size * 0.58) for at in round_about(x, y, size * 0.55, 6))
        pen(leaves + disc(x, y, size * 0.7), LEAF, 9, 1.1, grain=2.5)
    fruit = "".join(disc(x, y, 4) for x, y in ((40, 62), (58, 47), (72, 66), (54, 72)))
    pen(fruit, (RED, AMBER, VIOLET)[way], 4, 0.8, lift=0.25)
    pen(fill("M36 100H74L69 122H41z"), BRICK, 6, lift=0.2)
    pen(slab(33, 97, 44, 8, 2), BRICK, lift=0.25)
    heads = (96, 80), (116, 66), (136, 82)
    stalks = (
        line(f"M{x} 104V{y}", 2.5) + egg(x - 6, y + 17, 6, 3) + egg(x + 6, y + 13, 6, 3) for x, y in heads
    )
    pen("".join(stalks), LEAF, 2, 0.8, lift=0.2)
    petals = "".join(disc(*at, 4.2) for head in heads for at in round_about(*head, 6.5, 6))
    pen(petals, (WHITE, _CLOTHS[1], _CLOTHS[0])[way], 3, 0.9, lift=0.28)
    pen("".join(disc(*head, 4.2) for head in heads), AMBER, 4, 0.7)
    pen(slab(84, 102, 64, 20, 2), PINE, carve=line("M86 112H146", 1))
    pen(slab(82, 100, 68, 6, 2), _CLOTHS[way], 2, lift=0.2)


def _workshop(pen: Pen, way: int) -> None:
    joints = "M98 74H150M110 54H132M110 38H132M105 64H143M98 110H150M121 54v10M114 64v10M134 64v10M121 38V22"
    pen(
        fill("M98 122V74L110 54V20H132V54L150 74V122z"),
        ROCK if way == 2 else BRICK,
        5,
        carve=line(joints, 1.1),
    )
    pen(fill("M108 108V94A16 15 0 0 1 140 94V108z"), BLACK)
    pen.glow(124, 98, 15, "#ff8020")
    fire = "M111 107Q109 96 117 90Q118 96 121 95Q120 86 126 82Q128 92 132 94L135 90Q140 100 136 107z"
    pen(fill(fire), AMBER, 6, 0, lift=0.35, drop=0)
    pen(slab(42, 44, 50, 6, 2), PINE, 2)
    pen(line("M52 50V70M68 50V68", 3), TAN, 2, 0.9, lift=0.3)
    tools = slab(45, 66, 15, 8, 1) + fill("M64 64H72L70 78H66z") + line("M80 50L86 74M86 50L80 74", 2.4)
    pen(tools, STEEL, 2, 0.9, lift=0.25)
    pen(slab(38, 108, 40, 14, 3), PINE)
    pen(fill("M20 86H86V95Q70 96 68 102L76 109H40L48 102Q46 97 38 97Q26 95 20 86z"), STEEL, 4, lift=0.16)
    pen(line("M52 83Q62 72 72 83", 4) if way else slab(52, 82, 20, 4, 2), AMBER, 2, 0.6, lift=0.3)


def _sack(pen: Pen, x: float, height: float) -> None:
    neck = 130 - height
    outline = f"M{x - 6} {neck}l-4-9h20l-4 9Q{x + 21} 108 {x + 16} 122h-32Q{x - 21} 108 {x - 6} {neck}z"
    pen(fill(outline), PAPER, 10, lift=0.02)


def _barrel(pen: Pen, x: float) -> None:
    place, staves = f"translate({x - 42} 0)", line("M35 80Q32 101 35 122M49 80Q52 101 49 122", 1)
    pen(moved(place, fill("M26 80H58Q66 101 58 122H26Q18 101 26 80z")), PINE, 13, carve=moved(place, staves))
    pen(moved(place, line("M23 89H61M23 113H61", 3.5)), STEEL, 2, 0.8)


def _storeroom(pen: Pen, way: int) -> None:
    lantern(pen, 85, 24)
    fillings = (RED, AMBER, LEAF, VIOLET, ICE) * 2
    jars = list(zip(range(52, 120, 16), (17, 21, 16, 20, 16), strict=True))
    for (x, height), filling in zip(jars, fillings[2 * way :], strict=False):
        pen(slab(x - 6, 66 - height, 12, height, 4), filling, 5, 1, lift=0.2)
    pen("".join(slab(x - 4, 63 - height, 8, 4, 1) for x, height in jars), PAPER, 1, 0.7)
    pen(slab(36, 66, 96, 6, 2), PINE, 2)
    _barrel(pen, 42)
    pen(slab(106, 86, 40, 36, 1), PINE, carve=line("M112 92H140V116H112zM112 116L140 92", 1.3))
    _sack(pen, 84, 36)
    _cat(pen, 127, 86, TAN) if way == 1 else pen(fill("M112 85V79L138 74V85z"), AMBER, 2, 1, lift=0.25)


def _crystal_hall(pen: Pen, way: int) -> None:
    stone = (VIOLET, ICE, dyed((255, 110, 170)))[way]
    pen.glow(85, 76, 38, stone.ramp[3])
    _bunting(pen, _CLOTHS[way])
    for x in (26, 134):
        pen(slab(x, 66, 11, 54), WHITE, 5, lift=0)
        pen(slab(x - 4, 61, 19, 7, 2) + slab(x - 4, 116, 19, 6, 2), WHITE, 2)
        pen.gem(shard(x + 5.5, 61, 17, 0, 5), AMBER, 5)
    for x, height, turn, width in ((68, 42, -32, 9), (102, 44, 30, 9), (76, 56, -14, 10), (95, 54, 14, 10)):
        pen.gem(shard(x, 112, height, turn, width), stone, width)
    pen.gem(shard(85, 112, 72, 0, 13), stone, 13)
    pen(slab(58, 107, 54, 9, 3), BRASS)
    pen(slab(50, 114, 70, 8, 2), WHITE, lift=0)


ROOMS: dict[str, Callable[[Pen, int], None]] = {
    "bedroom": _bedroom,
    "garden": _garden,
    "workshop": _workshop,
    "storeroom": _storeroom,
    "crystal-hall": _crystal_hall,
}


#: The wall behind each on its card.
WALLS = {
    "bedroom": (170, 110, 60),
    "garden": (96, 150, 130),
    "workshop": (130, 96, 76),
    "storeroom": (160, 124, 56),
    "crystal-hall": (64, 76, 140),
}


def room(name: str, way: int) -> Image.Image:
    pen = Pen(mirrored=way == 1)
    ROOMS[name](pen, way)
    return pen.picture()


def clutter(way: int) -> Image.Image:
    """For a bare passage. It keeps clear of a ladder."""
    pen = Pen(mirrored=way == 1)
    lantern(pen, 113, 72)
    if way == 0:
        pen(disc(52, 100, 6) + disc(61, 97, 7) + disc(68, 101, 5), AMBER, 5, 1, chisel=True)
        pen(fill("M43 101H76L72 116H47z"), STEEL, lift=0)
        pen(disc(52, 118, 4.5) + disc(68, 118, 4.5), BRASS, 4)
    elif way == 1:
        pen(line("M50 121L60 86", 3.5), PINE, 2, lift=0.25)
        pen(fill("M46 87Q62 76 75 95Q62 86 46 87z"), STEEL, 2, lift=0.25)
    else:
        pen(fill("M49 104H69L66 122H52z"), STEEL, 4, carve=line("M50 110H68", 1))
        pen(line("M50 104Q59 90 68 104", 1.5), BRASS, 1, 0.7)
    return pen.picture()


def doorway() -> Image.Image:
    pen = Pen()
    joints = zip(round_about(85, 76, 38, 14), round_about(85, 76, 48, 14), strict=True)
    pen(disc(85, 76, 46), ROCK, 5, carve=line("".join(f"M{a} {b}L{x} {y}" for (a, b), (x, y) in joints), 1.4))
    pen(disc(85, 77, 37), PINE, 5)
    pen(slab(52, 115, 66, 7, 2), ROCK)
    for x in (28, 142):
        leaves = (moved(f"translate({x} 106) rotate({turn})", egg(0, -11, 3.5, 12)) for turn in (-30, 0, 30))
        pen("".join(leaves), LEAF, 3, 0.9, lift=0.2)
        pen(fill(f"M{x - 9} 106h18l-3 16h-12z"), BRICK, 4, lift=0.25)
    return pen.picture()


def door(paint: Material, emblem: str) -> Image.Image:
    pen = Pen()
    pen(disc(85, 77, 37), paint, 5, lift=0.2, carve=line("M63 48V106M78 40V114M92 40V114M107 48V106", 1.2))
    pen(line("M50 64H58M50 90H58", 4), SOOT, 2, 0.6)
    pen(disc(114, 80, 4), BRASS, 4, 0.8, lift=0.3)
    pen.art.flat(moved("translate(55 47) scale(.6)", emblem), "#20120a", 0.9)
    return pen.picture()


def spent() -> Image.Image:
    """The sign on a room whose ability has been used: a moon."""
    pen = Pen()
    pen(disc(85, 0, 14), BRASS, 3)
    pen(disc(85, 0, 11.5), dyed((40, 54, 110)), 2, 0.6)
    pen.art.flat(fill("M87-8A8.2 8.2 0 1 0 93 3A7 7 0 0 1 87-8z"), "#fff2c0")
    return pen.picture()
