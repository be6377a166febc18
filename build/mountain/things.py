"""What stands in the mountain's chambers. Each is added to an `Art` whose origin is on the floor."""

from painting.svg import box, disc, fill, line, moved, oval
from skin.materials import AMBER, BRASS, HEMP, OXBLOOD, RED, SOOT, TAN, Material
from skin.shader import Art

TIMBER = Material(("#120904", "#38200f", "#6a4220", "#9c6a38", "#e0b478"), fibrous=True)
LEAF = Material(("#08160a", "#1c4416", "#45842a", "#8cc448", "#eaffb0"))
SHELL = Material(("#14062a", "#3c1478", "#7a3cd0", "#bc8cff", "#ffffff"), glossy=True)
PALE = Material(("#06201c", "#1c6a5c", "#6cd0b0", "#c8fff0", "#ffffff"))


def tent(art: Art, x: float, size: float, *, turned: bool = False) -> Art:
    place = f"translate({x} 0) scale({-size if turned else size} {size}) translate(-150 -180)"
    art.part(moved(place, fill("M110 22Q170 36 226 34Q250 120 292 176L190 180z")), OXBLOOD, 8, lift=0.22)
    art.part(moved(place, fill("M110 20Q80 110 16 180H196Q140 110 110 20z")), TAN, 6, lift=0.18)
    art.part(moved(place, fill("M110 58Q100 130 66 179H150Q120 130 110 58z")), AMBER, 8, 1, lift=0.2)
    return art.part(moved(place, line("M104 6L114 34M118 6L106 32", 5)), TIMBER, 2)


def crate(art: Art, x: float, y: float, size: float) -> Art:
    left, top = x - size / 2, y - size
    planks = line("".join(f"M{left} {top + size * share}h{size}" for share in (0.33, 0.66)), 1.2)
    art.part(fill(box(left, top, size, size, 1)), TIMBER, 2, carve=planks, lift=-0.1)
    frame = box(left + 3, top + 3, size - 6, size - 6) + f"M{left + 3} {y - 3}L{left + size - 3} {top + 3}"
    return art.part(line(frame, 6), TIMBER, 2, 1, lift=0.12)


def keg(art: Art, x: float, size: float) -> Art:
    staves = line("".join(f"M{x + size * at} {-size}V0" for at in (-0.18, 0, 0.18)), 1)
    art.part(fill(box(x - 0.38 * size, -size, 0.76 * size, size, 0.24 * size)), TIMBER, 12, carve=staves)
    hoops = "".join(f"M{x - 0.36 * size} {-size * at}h{0.72 * size}" for at in (0.25, 0.75))
    return art.part(line(hoops, 4), SOOT, 2, 1, lift=0.2)


def lantern(art: Art, x: float, y: float, hung_from: float | None = None) -> Art:
    """`y` is its foot."""
    if hung_from is not None:
        art.part(line(f"M{x} {hung_from}V{y - 32}", 2), HEMP, 1, 0.7)
    art.part(fill(box(x - 8, y - 26, 16, 23, 5)), AMBER, 6, 1, lift=0.35)
    return art.part(fill(f"M{x - 11} {y - 25}l6-8h10l6 8z") + fill(box(x - 11, y - 5, 22, 5, 1)), BRASS, 2, 1)


def helmet(art: Art, x: float, material: Material) -> Art:
    art.part(fill(f"M{x - 20} -4q0-26 20-26t20 26z") + line(f"M{x - 24} -3h50", 5), material, 10, lift=0.1)
    return art.part(disc(x + 13, -18, 6), AMBER, 5, 1.2, lift=0.4)


def fern(art: Art, x: float, size: float) -> Art:
    for turn in (-68, 66, -42, 40, -16, 12):
        tall = size * (1 - abs(turn) / 260)
        leaflets = "".join(
            f"M0 {-tall * at / 7}l{side * (9 - at) * size / 46} -5" for at in range(1, 8) for side in (-1, 1)
        )
        art.part(
            moved(f"translate({x} 2) rotate({turn})", line(f"M0 0V{-tall}{leaflets}", 3.4)),
            LEAF,
            2,
            0.8,
            lift=0.12,
        )
    return art


def mushroom(art: Art, x: float, tall: float, lean: float) -> Art:
    top, wide = (x + lean, -tall), 10 + 0.3 * tall
    art.part(line(f"M{x} 0q0 {-tall / 2} {lean} {-tall}", 4 + tall / 11), PALE, 4, 1.2, lift=-0.1)
    cap = f"M{top[0] - wide} {top[1] + 4}q{wide} {-1.5 * wide} {2 * wide} 0q{-wide} 8 {-2 * wide} 0z"
    spots = "".join(
        disc(top[0] + wide * at, top[1] - wide * up, wide / 9)
        for at, up in ((-0.4, 0.15), (0.05, 0.4), (0.45, 0.1))
    )
    return art.part(fill(cap), PALE, 9, 1.2, lift=0.14, carve=spots)


def egg(art: Art, x: float, size: float) -> Art:
    crack = line(f"M{x - 4} {-2 * size}l7 {size / 2}l-8 {size * 0.4}l5 {size / 2}", 1.4)
    return art.part(fill(oval(x, -size, 0.8 * size, 1.1 * size)), SHELL, size, carve=crack, lift=0.04)


def dynamite(art: Art, x: float, y: float) -> Art:
    for at in (-10, 10, 0):
        art.part(fill(box(x + at - 5, y - 44, 10, 44, 2)), RED, 5, 1, lift=0.12)
    return art.part(line(f"M{x - 14} {y - 13}h28M{x - 14} {y - 31}h28", 3), SOOT, 1, 0.5)
