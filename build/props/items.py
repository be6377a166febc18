"""The items of the gear variant, and what the other variants hang on the belt."""

from collections.abc import Callable

from painting.svg import box, disc, fill, line, oval
from skin.materials import AMBER, BLACK, BRASS, CLOTH, GREEN, HEMP, LEATHER, RED, SOOT, STEEL, TAN, WHITE
from skin.shader import Art

from props.tools import GLASS, boot, tilted
from subterra_game.screens.escape.props import EscapeProp


def _spark(art: Art, x: float, y: float, colour: str) -> Art:
    star = f"M{x} {y - 13}l3 10l10 3l-10 3l-3 10l-3 -10l-10 -3l10 -3z"
    return art.flat(disc(x, y, 13), colour, 0.9, 4).flat(fill(star), "#fff6e0")


def _tin() -> Art:
    art = tilted(-8).part(fill(box(8, 30, 84, 56, 9)), RED, 9, lift=-0.04)
    art.part(fill(box(5, 20, 90, 20, 6)), RED, 6, lift=0.1).part(fill(box(43, 32, 14, 13, 3)), STEEL, 3, 1)
    heart = "M50 82C40 75 33 69 33 61a9 9 0 0 1 17-4a9 9 0 0 1 17 4c0 8-7 14-17 21z"
    return art.part(fill(heart), WHITE, 4, 1, lift=0.1)


def _salts() -> Art:
    art = tilted(16).part(fill(box(41, 2, 18, 18, 3)), HEMP, 4, lift=0.1)
    bottle = "M40 18H60V34Q80 42 80 62V86Q80 96 70 96H30Q20 96 20 86V62Q20 42 40 34z"
    art.part(fill(bottle), GREEN, 14, grain=0.2, lift=0.16)
    art.part(fill(box(35, 14, 30, 9, 4)), GREEN, 4, lift=0.3)
    art.part(fill(box(30, 58, 40, 27, 3)), WHITE, 2, 1, carve=line("M38 67H62M38 76H56", 2.4))
    return art.flat(line("M29 53Q31 46 39 42", 3.5), "#ffffff", 0.8)


def _chocolate() -> Art:
    squares = line("M50 4V50M24 22H76M24 40H76", 3)
    art = tilted(24).part(fill("M24 4H58Q60 15 68 13Q68 22 76 22V60H24z"), TAN, 4, carve=squares, lift=-0.14)
    art.part(fill("M19 40l9 6l8-7l9 8l10-8l9 8l8-7l9 4V64H19z"), STEEL, 3, facets=9, lift=0.3)
    art.part(fill(box(21, 55, 58, 43, 3)), CLOTH, 5, lift=0.16)
    return art.part(fill(oval(50, 77, 18, 11)), AMBER, 3, 1)


def _flare() -> Art:
    art = tilted(30).flat(disc(50, 20, 23), "#ff4a3c", 0.85, 6)
    art.part(fill(box(40, 32, 20, 70, 4)), RED, 10).part(fill(box(38, 82, 24, 21, 4)), SOOT, 6, lift=0.2)
    art.part(fill(box(40, 48, 20, 9)), WHITE, 4, 1)
    art.flat(fill("M50 38Q28 32 34 10L42 18Q42 2 52-6Q52 10 60 14L66 6Q74 32 50 38z"), "#ff9a70", 1, 0.5)
    return art.flat(fill("M50 36Q38 30 44 20Q48 18 51 8Q64 28 50 36z"), "#fffaf0", 1, 0.7)


def _smoke() -> Art:
    puff = disc(58, 22, 16) + disc(78, 26, 16) + disc(74, 12, 12) + disc(42, 26, 10)
    art = tilted(0).part(puff, WHITE, 10, 1.2, lift=-0.1).part(fill(box(29, 32, 20, 14, 2)), BRASS, 4)
    art.part(fill(box(15, 42, 48, 56, 9)), STEEL, 16, carve=line("M15 53H63M15 88H63", 1.4))
    art.part(fill(box(15, 62, 48, 16)), CLOTH, 8, 1, lift=0.2)
    return art.part(line(oval(17, 35, 9), 3), BRASS, 2, 1)


def _lifeline() -> Art:
    art = tilted(0).part(line("M36 22Q80 8 80 50", 5), HEMP, 2.5, lift=0.2)
    art.part(line("M80 52V68C96 72 96 94 78 94Q66 94 66 82", 7), STEEL, 3.5, lift=0.25)
    art.part(disc(36, 46, 33), AMBER, 7, lift=-0.12)
    art.part(disc(36, 46, 24), HEMP, 5, 1, carve=line(oval(36, 46, 18) + oval(36, 46, 12), 1.4), lift=0.12)
    return (
        art.part(line("M36 46L20 80", 7), STEEL, 3, lift=0.2)
        .rivets((36, 46), radius=6)
        .part(disc(19, 83, 9), RED, 8)
    )


def _ladder() -> Art:
    lay = "".join(line(f"M0 {y}l100 60", 1) for y in range(-50, 100, 7))
    art = tilted(12).part(line("M28 2Q22 40 28 80M72 2Q78 40 72 80", 6), HEMP, 3, carve=lay, lift=0.2)
    art.part(line("M18 14H82M16 35H84M16 56H84", 8), TAN, 4, lift=0.16)
    roll = line("M16 79H84M16 89H84", 1.6)
    art.part(fill(box(14, 70, 72, 28, 13)), TAN, 12, carve=roll)
    return art.part(line("M28 71V97M72 71V97", 7), HEMP, 3, lift=0.2)


def _spade() -> Art:
    art = tilted(-34).part(line("M37 0H63Q63 20 50 22Q37 20 37 0z", 6), GREEN, 3, lift=0.1)
    art.part(line("M50 23V60", 9), TAN, 4, lift=0.16)
    art.part(fill("M27 56H73V78Q70 98 50 108Q30 98 27 78z"), STEEL, 9, chisel=True, lift=0.2)
    return art.part(fill("M44 48H56V68L50 82L44 68z"), GREEN, 5, 1)


def _stick() -> Art:
    art = tilted(-30).part(line("M50 30Q48 12 64 12", 3.5), HEMP, 2, 1.2, lift=0.2)
    art.part(fill(box(36, 26, 28, 76, 6)), RED, 14, grain=0.6)
    art.part(fill(box(36, 50, 28, 28)), WHITE, 8, 1).flat(fill("M50 55L60 73H40z"), "#20141a")
    return _spark(art, 68, 12, "#ff9a28")


def _helmet() -> Art:
    art = tilted(-8).part(line("M24 66Q28 94 50 94Q72 94 76 66", 5), LEATHER, 2, lift=0.25)
    art.part(fill("M14 62Q12 16 50 14Q88 16 86 62z"), STEEL, 24, lift=0.16)
    art.part(fill("M43 11H57L59 60H41z"), STEEL, 5, 1, lift=0.26)
    art.part(fill("M1 68Q4 56 16 56Q50 62 84 56Q96 56 99 68Q50 80 1 68z"), STEEL, 5, lift=0.2)
    return art.rivets((26, 50), (74, 50), radius=3)


def _air_tank() -> Art:
    art = (
        tilted(-6)
        .part(line("M34 12Q76 0 76 56", 6), SOOT, 3, lift=0.3)
        .part(fill(box(24, 4, 20, 20, 3)), BRASS, 4)
    )
    art.part(fill("M12 42Q12 20 34 20Q56 20 56 42V90Q56 98 48 98H20Q12 98 12 90z"), AMBER, 20, lift=0.04)
    art.part(fill(box(12, 48, 44, 9) + box(12, 78, 44, 9)), BLACK, 3, 1, lift=0.3)
    art.part(fill("M76 50Q96 62 96 80Q76 98 56 80Q56 62 76 50z"), GLASS, 10, lift=0.1)
    return art.part(disc(76, 78, 8), STEEL, 4, 1, lift=0.2)


def _nailed_boot() -> Art:
    art = boot(CLOTH).part(fill("M70 55Q98 58 97 80L66 80Q62 66 70 55z"), STEEL, 9, 1, lift=0.24)
    return art.part(
        fill("".join(f"M{x} 88h10l-5 13z" for x in (13, 27, 56, 71, 86))), STEEL, 3, 1.2, lift=0.35
    )


def _glove() -> Art:
    fingers = line("M36 50L30 16M48 48L47 8M60 50L64 13M69 56L80 28M34 68L12 50", 12)
    art = tilted(40).part(fingers + fill(box(29, 42, 46, 42, 14)), TAN, 7, lift=0.2)
    return art.stitches("M42 52V70M53 50V70M64 54V70").part(fill(box(29, 80, 46, 18, 4)), RED, 6, lift=-0.08)


def _stretcher() -> Art:
    art = tilted(48).part(line("M30-2V102M70-2V102", 7), TAN, 3.5, lift=0.2)
    art.part(fill(box(25, 16, 50, 68, 4)), WHITE, 7, lift=-0.08)
    return art.part(fill(box(24, 32, 52, 8) + box(24, 60, 52, 8)), RED, 3, 1).rivets((50, 36), (50, 64))


def _mallet() -> Art:
    art = (
        tilted(-34)
        .part(line("M50 20V100", 11), TAN, 5, lift=0.15)
        .part(line("M50 76V100", 13), RED, 5, lift=-0.1)
    )
    art.part(fill(box(19, 8, 62, 34, 4)), STEEL, 7, chisel=True, lift=0.22)
    return art.flat(line("M10 10L2 4M8 25H-2M10 40L2 46", 3.5), "#ffe9b8")


def _rucksack() -> Art:
    art = tilted(6).part(fill(box(4, 56, 92, 34, 9)), LEATHER, 7, lift=0.2)
    art.part(fill("M20 26H80L85 86Q85 97 74 97H26Q15 97 15 86z"), GREEN, 13, lift=-0.04)
    art.part(fill("M17 24H83V46Q80 60 50 60Q20 60 17 46z"), GREEN, 6, lift=0.12)
    art.part(fill(box(10, 4, 80, 24, 12)), RED, 11).part(line("M34 5V72M66 5V72", 7), TAN, 3, 1, lift=0.16)
    return art.part(line(box(28, 58, 12, 10, 2) + box(60, 58, 12, 10, 2), 3), BRASS, 2, 1, lift=0.2)


ITEMS: dict[EscapeProp, Callable[[], Art]] = {
    EscapeProp.FIRST_AID: _tin,
    EscapeProp.SALTS: _salts,
    EscapeProp.CHOCOLATE: _chocolate,
    EscapeProp.FLARE: _flare,
    EscapeProp.SMOKE: _smoke,
    EscapeProp.LIFELINE: _lifeline,
    EscapeProp.LADDER: _ladder,
    EscapeProp.SPADE: _spade,
    EscapeProp.DYNAMITE: _stick,
    EscapeProp.HELMET: _helmet,
    EscapeProp.AIR_TANK: _air_tank,
    EscapeProp.BOOTS: _nailed_boot,
    EscapeProp.CRAWL: _glove,
    EscapeProp.DRAG: _stretcher,
    EscapeProp.STRIKE: _mallet,
    EscapeProp.SATCHEL: _rucksack,
}
