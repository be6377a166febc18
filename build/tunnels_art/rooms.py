"""The rooms. Each is furnished in several ways, round one thing that tells its kind: a bed, a forge."""

from collections.abc import Callable

from painting.svg import disc, fill, line, moved, oval
from PIL import Image
from skin.materials import AMBER, BLACK, BRASS, HEMP, PAPER, RED, STEEL, TAN, WHITE, Material

from tunnels_art.furniture import lantern
from tunnels_art.pen import BRICK, ICE, LEAF, PINE, ROCK, VIOLET, Pen, dyed, egg, round_about, shard, slab

_CLOTHS = dyed((226, 70, 60)), dyed((70, 150, 226)), dyed((240, 190, 70))
_PUMPKIN, _PLUM = dyed((250, 130, 30)), dyed((150, 80, 200))


def _cat(pen: Pen, x: float, y: float, fur: Material) -> None:
    place = f"translate({x - 85} {y - 122})"
    pen(moved(place, egg(86, 114, 17, 9), line("M101 116Q104 124 88 122", 4.5)), fur, 8, 1.1, lift=0.2)
    pen(moved(place, egg(70, 114, 9, 8), fill("M62 111V101L69 107L77 101L78 111z")), fur, 6, 1.1, lift=0.28)
    pen.art.flat(moved(place, line("M64 114q2 2 4 0M72 114q2 2 4 0", 1.1)), "#2a1a10")


def _teddy(pen: Pen, place: str) -> None:
    pen(moved(place, egg(51, 82, 7, 8), disc(44, 87, 3.5), disc(58, 87, 3.5)), TAN, 5, 1, lift=0.25)
    pen(moved(place, disc(51, 70, 7), disc(45, 64, 3), disc(57, 64, 3)), TAN, 5, 1, lift=0.3)
    pen.art.flat(moved(place, disc(48.5, 69, 1), disc(53.5, 69, 1), disc(51, 72, 1.3)), "#1a0c06")


def _bunting(pen: Pen, cloth: Material) -> None:
    pen.art.flat(line("M44 20Q85 40 126 20", 1.4), "#2a1a10")
    flags = [fill(f"M{x - 5} {30 - ((x - 85) / 41) ** 2 * 10}h10l-5 11z") for x in range(52, 120, 13)]
    for index, material in enumerate((WHITE, cloth)):
        pen("".join(flags[index::2]), material, 1.5, 0.7, lift=0.25)


def _bedding(pen: Pen, quilt: Material, place: str = "") -> None:
    pen(moved(place, slab(24, 101, 90, 11, 2)), PINE)
    pen(moved(place, slab(28, 90, 82, 13, 5)), WHITE, 5)
    pen(moved(f"{place} rotate(14 43 84)", slab(29, 77, 29, 15, 7)), WHITE, 7, lift=0.2)
    quilting = moved(place, line("M72 82V113M91 82V113M53 98H110", 1))
    pen(moved(place, fill("M52 86Q80 76 110 86V109Q82 113 52 109z")), quilt, 9, lift=0.2, carve=quilting)
    pen(moved(place, slab(49, 83, 12, 27, 5)), WHITE, 4, 1)


def _bedroom(pen: Pen, look: int) -> None:
    if look == 1:
        lantern(pen, 136, 62)
        for place, quilt in (("translate(8 8)", _CLOTHS[1]), ("translate(8 -40)", _CLOTHS[2])):
            _bedding(pen, quilt, place)
        pen(slab(28, 40, 8, 82, 3) + slab(116, 40, 8, 82, 3) + disc(32, 38, 5) + disc(120, 38, 5), PINE)
        _teddy(pen, "translate(86 32)")
        return
    if look == 2:
        pen(slab(28, 30, 84, 66), _PLUM, 2, lift=-0.14, carve=line("M56 30V96M70 30V96M84 30V96", 1))
    else:
        pen(slab(68, 28, 34, 28, 2), BRASS, 2)
        pen(slab(72, 32, 26, 20), ICE, 1, 0.6)
        pen(fill("M73 52L82 39L88 47L92 42L98 52z"), LEAF, 1, 0.5)
    _bedding(pen, _PLUM if look else _CLOTHS[0])
    head, foot = (34, 34) if look else (64, 80)
    for x, top in ((21, head), (107, foot)):
        pen(slab(x, top, 8, 122 - top, 3) + disc(x + 4, top, 6), PINE)
    if look:
        pen(fill("M28 34H54Q48 60 28 72zM108 34H82Q88 60 108 72z"), _CLOTHS[0], 8, lift=0.18)
        scallops = "".join(disc(x, 37, 7) for x in range(32, 110, 12))
        pen(fill("M24 37Q68 8 112 37z") + scallops, _CLOTHS[2], 6, lift=0.2)
    pen.lamp(135, 77, 21)
    pen(slab(122, 97, 27, 25, 2), PINE, carve=line("M125 109H146", 1))
    pen(slab(132, 84, 7, 13, 2), BRASS)
    pen(fill("M128 68H143L149 86H122z"), AMBER, 5, lift=0.36)
    _cat(pen, 82, 86, TAN if look else WHITE)


def _flowers(
    pen: Pen, heads: tuple[tuple[int, int], ...], size: float, petal: Material, eye: Material
) -> None:
    stalks = (
        line(f"M{x} 110V{y}", 2.5) + egg(x - 6, y + 4 * size, 6, 3) + egg(x + 6, y + 3 * size, 6, 3)
        for x, y in heads
    )
    pen("".join(stalks), LEAF, 2, 0.8, lift=0.2)
    petals = "".join(
        disc(*at, 4.2) for head in heads for at in round_about(*head, 1.55 * size, round(1.5 * size))
    )
    pen(petals, petal, 3, 0.9, lift=0.28)
    pen("".join(disc(*head, size) for head in heads), eye, 4, 0.7)


def _garden(pen: Pen, look: int) -> None:
    lantern(pen, 110, 36)
    pen(line("M54 104Q58 86 52 68M55 86L68 70", 7), PINE)
    for x, y, size in ((38, 64, 18), (71, 60, 19), (54, 43, 20), (54, 67, 15)):
        leaves = "".join(disc(*at, size * 0.58) for at in round_about(x, y, size * 0.55, 6))
        pen(leaves + disc(x, y, size * 0.7), LEAF, 9, 1.1, grain=2.5, lift=0.18)
    fruit = "".join(disc(x, y, 4.4) for x, y in ((38, 60), (58, 42), (74, 64), (54, 70)))
    pen(fruit, (RED, AMBER, WHITE)[look], 4, 0.8, lift=0.25)
    pen(fill("M36 100H74L69 122H41z"), BRICK, 6, lift=0.2)
    pen(slab(33, 97, 44, 8, 2), BRICK, lift=0.25)
    if look == 0:
        _flowers(pen, ((96, 80), (116, 66), (136, 82)), 4.2, WHITE, AMBER)
        pen(slab(84, 102, 64, 20, 2), PINE, carve=line("M86 112H146", 1))
        pen(slab(82, 100, 68, 6, 2), _CLOTHS[0], 2, lift=0.2)
    elif look == 1:
        _flowers(pen, ((104, 72), (134, 64)), 7, _CLOTHS[2], TAN)
        for x, size in ((130, 19), (97, 14)):
            middle = 122 - 0.8 * size
            pen(line(f"M{x} {middle}v{-size}l4-2", 3.5), LEAF, 2, 0.8)
            pen(
                egg(x, middle, size, 0.8 * size),
                _PUMPKIN,
                size,
                lift=0.2,
                carve=line(oval(x, middle, size / 2, size), 1),
            )
    else:
        pen(line("M116 80Q116 52 104 62T96 102M116 80Q116 52 128 62T136 102", 3.5), ICE, 2, 0.6, lift=0.3)
        pen(slab(111, 80, 10, 26) + fill("M101 76H131Q128 87 116 87T101 76z"), WHITE, 4, lift=0)
        pen(slab(87, 100, 58, 8, 3), ICE, 2, 0.8, lift=0.25)
        pen(fill("M82 105H150L145 122H87z"), WHITE, 4, lift=0, carve=line("M104 105v17M128 105v17", 1))


def _forge(pen: Pen, stone: Material) -> None:
    joints = "M98 74H150M110 54H132M110 38H132M105 64H143M98 110H150M121 54v10M114 64v10M134 64v10M121 38V22"
    pen(fill("M98 122V74L110 54V20H132V54L150 74V122z"), stone, 5, lift=0.2, carve=line(joints, 1.1))
    pen(fill("M106 110V94A18 17 0 0 1 142 94V110z"), BLACK)
    pen.lamp(124, 98, 23, "#ff9828")
    fire = "M111 109Q107 96 117 88Q118 96 121 95Q120 84 126 79Q128 92 132 94L135 88Q142 100 137 109z"
    pen(fill(fire), AMBER, 6, 0, lift=0.35, drop=0)


def _cog(pen: Pen, x: float, y: float, size: float, metal: Material) -> None:
    teeth = "".join(
        moved(f"rotate({turn} {x} {y})", slab(x - 3, y - size - 4, 6, 8)) for turn in range(0, 360, 45)
    )
    pen(disc(x, y, size) + teeth, metal, 3, 1, lift=0.2, carve=disc(x, y, size / 3))


def _workshop(pen: Pen, look: int) -> None:
    _forge(pen, ROCK if look == 2 else BRICK)
    if look == 1:
        _cog(pen, 58, 48, 15, BRASS)
        _cog(pen, 85, 33, 10, STEEL)
        pen(
            slab(22, 90, 70, 9, 2) + slab(27, 96, 8, 26) + slab(79, 96, 8, 26) + slab(30, 109, 54, 5),
            PINE,
            lift=0.25,
        )
        pen(fill("M40 89V76L84 84V89z"), STEEL, 2, 1, lift=0.35)
        pen(line(oval(36, 81, 6), 4), RED, 2, 1)
        return
    pen(slab(42, 44, 50, 6, 2), PINE, 2)
    pen(line("M52 50V70M68 50V68", 3), TAN, 2, 0.9, lift=0.3)
    tools = slab(45, 66, 15, 8, 1) + fill("M64 64H72L70 78H66z") + line("M80 50L86 74M86 50L80 74", 2.4)
    pen(tools, STEEL, 2, 0.9, lift=0.3)
    if look == 2:
        pen(disc(56, 98, 19), WHITE, 4, lift=-0.08, carve=line(oval(56, 98, 12), 1))
        pen(line("M38 120L56 98L74 120", 6), PINE, 3, lift=0.25)
        pen(line("M56 98H80V90h8", 3.5), BRASS, 2, 1)
        return
    pen(slab(38, 108, 40, 14, 3), PINE)
    pen(fill("M20 86H86V95Q70 96 68 102L76 109H40L48 102Q46 97 38 97Q26 95 20 86z"), STEEL, 4, lift=0.24)
    pen(slab(52, 82, 20, 4, 2), AMBER, 2, 0.6, lift=0.3)


def _sack(pen: Pen, x: float, height: float) -> None:
    neck = 130 - height
    outline = f"M{x - 6} {neck}l-4-9h20l-4 9Q{x + 21} 108 {x + 16} 122h-32Q{x - 21} 108 {x - 6} {neck}z"
    pen(fill(outline), PAPER, 10, lift=0.02)


def _barrel(pen: Pen, x: float) -> None:
    place, staves = f"translate({x - 42} 0)", line("M35 80Q32 101 35 122M49 80Q52 101 49 122", 1)
    body = moved(place, fill("M26 80H58Q66 101 58 122H26Q18 101 26 80z"))
    pen(body, PINE, 13, lift=0.22, carve=moved(place, staves))
    pen(moved(place, line("M23 89H61M23 113H61", 3.5)), STEEL, 2, 0.8)


def _storeroom(pen: Pen, look: int) -> None:
    lantern(pen, 134, 68)
    fillings = (RED, AMBER, LEAF, VIOLET, ICE) * 2
    jars = list(zip(range(43, 112, 16), (17, 21, 16, 20, 16), strict=True))
    for (x, height), filling in zip(jars, fillings[2 * look :], strict=False):
        pen(slab(x - 6, 56 - height, 12, height, 4), filling, 5, 1, lift=0.2)
    pen("".join(slab(x - 4, 53 - height, 8, 4, 1) for x, height in jars), PAPER, 1, 0.7)
    pen(slab(30, 56, 90, 6, 2), PINE, 2, lift=0.25)
    if look == 0:
        _barrel(pen, 42)
        pen(slab(106, 86, 40, 36, 1), PINE, lift=0.22, carve=line("M112 92H140V116H112zM112 116L140 92", 1.3))
        _sack(pen, 84, 36)
        _cat(pen, 127, 86, WHITE)
    elif look == 1:
        for x, y in ((38, 107), (68, 107), (53, 84)):
            pen(disc(x, y, 15), STEEL, 2, 1)
            pen(disc(x, y, 12), PINE, 3, 0.6, lift=0.28, carve=line(f"M{x - 4} {y - 12}v24m8 0v-24", 0.8))
            pen(disc(x, y + 4, 2.6), BRASS, 2, 0.6)
        for x, y, width in ((96, 109, 50), (101, 96, 42)):
            pen(slab(x, y, width, 13, 5), _CLOTHS[2], 5, lift=0.24)
        pen(fill("M106 95V86L136 78V95z"), AMBER, 2, 1, lift=0.3, carve=disc(116, 90, 2) + disc(128, 87, 2.6))
    else:
        _sack(pen, 38, 38)
        _barrel(pen, 128)
        pen(
            "".join(disc(x, y, 6) for x, y in ((80, 92), (91, 93), (70, 100), (85, 100), (98, 100))),
            RED,
            5,
            1,
        )
        pen(
            fill("M61 102H107L101 122H67z"),
            HEMP,
            4,
            carve=line("M63 109H105M65 116H103M76 102v20M92 102v20", 1),
        )


def _crystal_hall(pen: Pen, look: int) -> None:
    stone = (VIOLET, ICE, dyed((255, 110, 170)))[look]
    pen.glow(85, 72, 40, stone.ramp[3])
    if look == 0:
        _bunting(pen, _CLOTHS[0])
    elif look == 1:
        for x, y, length in ((52, 16, 24), (68, 8, 30), (102, 8, 32), (118, 16, 22)):
            pen.gem(shard(x, y, length, 180, 5), stone, 5)
    else:
        pen(fill("M78 6Q30 14 22 66Q62 50 78 6zM92 6Q140 14 148 66Q108 50 92 6z"), _PLUM, 9, lift=0.16)
    for x in (26, 134):
        top = 88 if look else 66
        pen(slab(x, top, 11, 120 - top), WHITE, 5, lift=0)
        pen(slab(x - 4, top - 5, 19, 7, 2) + slab(x - 4, 116, 19, 6, 2), WHITE, 2)
        pen.gem(shard(x + 5.5, top - 5, 17, 0, 5), AMBER, 5)
    for x, height, turn, width in ((68, 44, -32, 9), (102, 46, 30, 9), (76, 60, -14, 10), (95, 58, 14, 10)):
        pen.gem(shard(x, 112, height, turn, width), stone, width)
    pen.gem(shard(85, 112, 76, 0, 13), stone, 13)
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
    "bedroom": (206, 132, 64),
    "garden": (104, 176, 160),
    "workshop": (184, 132, 92),
    "storeroom": (200, 156, 70),
    "crystal-hall": (76, 92, 176),
}


def room(name: str, look: int) -> Image.Image:
    pen = Pen(mirrored=look == 1)
    ROOMS[name](pen, look)
    return pen.picture()
