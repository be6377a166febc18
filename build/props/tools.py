"""What hangs on the belt: a thing for each action."""

from collections.abc import Callable

from painting.svg import box, disc, fill, line, oval
from skin.materials import (
    AMBER,
    BLACK,
    BRASS,
    CLOTH,
    GREEN,
    HEMP,
    LEATHER,
    RED,
    SOOT,
    STEEL,
    STONE,
    TAN,
    WHITE,
    Material,
)
from skin.shader import Art

from subterra_game.screens.escape.props import EscapeProp

GLASS = Material(("#04141c", "#0d4660", "#2a93bd", "#7fdcf2", "#ffffff"), glossy=True)


def tilted(degrees: float) -> Art:
    return Art(100, 100, f"rotate({degrees} 50 50)")


def _torch() -> Art:
    art = tilted(38).flat(fill("M32 26L20 -10H80L68 26z"), "#ffdf8e", 0.55, 3)
    art.part(
        fill(box(39, 46, 22, 56, 5)), STEEL, 10, carve=line("M39 78h22M39 85h22M39 92h22", 1.4), lift=0.1
    )
    art.part(fill("M28 24H72Q72 42 61 52H39Q28 42 28 24z"), BRASS, 11, lift=0.14)
    art.part(fill(oval(50, 24, 21, 7)), AMBER, 5, lift=0.36)
    return art.part(fill(box(46, 58, 8, 12, 3)), RED, 3, 1)


def boot(leather: Material = TAN) -> Art:
    art = tilted(-9)
    art.part(fill("M20 10L56 8L57 44Q64 54 82 57Q98 62 97 80L14 80Q12 64 19 50z"), leather, 11, lift=0.14)
    art.part(fill("M70 55Q98 58 97 80L66 80Q62 66 70 55zM15 58Q34 58 36 80L14 80z"), LEATHER, 6, 1, lift=0.15)
    art.part(fill("M11 78H99V87H92V91H84V87H77V91H69V87H62V91H54L46 85H38V92H12z"), SOOT, 3, lift=0.25)
    art.part(fill(box(16, 4, 44, 13, 6)), LEATHER, 6, lift=0.2)
    return art.part(line("M45 24L58 22M45 33L58 31M46 43L60 40M52 52L64 46", 3.6), RED, 2, 1)


def _winged_boot() -> Art:
    wing = fill("M40 52Q14 54 8 44L18 42Q2 38 -2 27L12 29Q-2 20 -3 8Q20 20 36 26Q48 38 40 52z")
    return boot(GREEN).part(wing, WHITE, 4, carve=line("M14 30L34 38M18 42L34 46", 1.2), lift=0.1)


def _first_aid() -> Art:
    art = tilted(6).part(line("M34 26V17Q34 12 40 12H60Q66 12 66 17V26", 6), STEEL, 3)
    art.part(fill(box(7, 24, 86, 64, 10)), GREEN, 9, carve=line("M7 38H93", 1.5))
    art.part(fill("M43 42H57V54H69V68H57V80H43V68H31V54H43z"), WHITE, 2, 1)
    return art.part(fill(box(15, 31, 9, 15, 2) + box(76, 31, 9, 15, 2)), BRASS, 3, 1)


def _pick() -> Art:
    art = tilted(36).part(line("M50 8V102", 10), TAN, 5, lift=0.15)
    art.part(
        line("M50 76V102", 12), LEATHER, 5, carve=line("M42 80l16 4M42 87l16 4M42 94l16 4", 1.5), lift=0.15
    )
    art.part(fill("M-1 36Q18 8 50 8Q82 8 101 36Q76 23 50 25Q24 23-1 36z"), STEEL, 7, chisel=True, lift=0.22)
    return art.part(fill(box(41, 5, 18, 24, 3)), STEEL, 4)


def _coil() -> Art:
    art = tilted(-12)
    lay = "".join(line(f"M{x} 0l-70 100", 1.1) for x in range(10, 170, 8))
    for across, down in ((38, 36), (29, 32), (20, 27)):
        art.part(line(oval(50, 22 + down, across, down), 9), HEMP, 4.5, 1.3, carve=lay, lift=0.14)
    art.part(line("M54 24Q78 8 92 22", 8), HEMP, 4, 1.3, carve=lay, lift=0.14)
    return art.part(fill(box(38, 12, 24, 22, 5)), RED, 6, carve=line("M46 12v22M54 12v22", 1.4))


def _hood() -> Art:
    cloak = fill("M54 3Q80 20 82 52Q82 62 76 68Q92 74 96 92Q50 100 4 92Q8 74 24 68Q17 60 19 48Q24 18 54 3z")
    folds = line("M24 68Q50 84 76 68M30 78L24 94M70 78L77 94", 1.6)
    art = tilted(0).part(cloak, CLOTH, 13, carve=folds, lift=0.14)
    art.part(fill("M51 24Q70 38 70 56Q64 70 50 73Q36 70 30 56Q32 36 51 24z"), BLACK, 3, 1)
    art.flat(disc(42, 53, 6) + disc(59, 53, 6), "#ffd27a", 0.6, 3)
    art.flat(fill("M37 53Q42 47 47 54Q42 57 37 53zM54 54Q59 47 64 53Q59 57 54 54z"), "#fff4d6")
    return art.rivets((50, 80), radius=5)


def _flask() -> Art:
    art = tilted(12).part(fill(box(41, 8, 18, 18, 2)), STEEL, 6)
    art.part(fill(box(37, 2, 26, 12, 3)), BRASS, 4, carve=line("M44 3v10M50 3v10M56 3v10", 1))
    art.part(disc(50, 59, 38), STEEL, 12, lift=-0.05).part(disc(50, 59, 31), RED, 14, 1, lift=-0.1)
    return art.part(fill("M57 33L34 64H47L42 86L67 53H53z"), AMBER, 3, 1.2, lift=0.15)


def _diving_mask() -> Art:
    art = tilted(-8).part(line("M88 8V70Q88 92 62 90", 9), AMBER, 4.5)
    art.part(
        fill("M22 30H62Q82 30 82 52Q82 76 62 76Q50 76 42 64Q34 76 22 76Q2 76 2 52Q2 30 22 30z"), BRASS, 6
    )
    glass = fill("M23 38H61Q74 38 74 52Q74 68 62 68Q52 68 42 54Q32 68 22 68Q10 68 10 52Q10 38 23 38z")
    art.part(glass, GLASS, 8, 1.2, grain=0.2, lift=0.08)
    return art.flat(line("M20 54L29 44", 3.5), "#ffffff", 0.8)


def _dynamite() -> Art:
    art = tilted(18).part(line("M50 28Q46 10 62 10", 3.5), HEMP, 2, 1.2, lift=0.2)
    for x, top in ((20, 32), (60, 32), (40, 26)):
        art.part(fill(box(x, top, 21, 68, 5)), RED, 10, grain=0.6)
    art.part(fill(box(18, 56, 65, 13, 3)), LEATHER, 4, lift=0.12).flat(disc(66, 9, 10), "#ff9a28", 0.9, 3)
    return art.flat(fill("M66 -3l3 9l9 3l-9 3l-3 9l-3 -9l-9 -3l9 -3z"), "#fff6d0")


def _shield() -> Art:
    art = tilted(8).part(fill("M50 4Q68 16 88 16Q92 72 50 97Q8 72 12 16Q32 16 50 4z"), STEEL, 6, lift=0.18)
    art.part(fill("M50 14Q66 23 80 24Q80 67 50 87Q20 67 20 24Q34 23 50 14z"), RED, 12, 1, lift=-0.06)
    return art.part(fill("M50 28l6 14l15 1l-12 10l4 15l-13 -8l-13 8l4 -15l-12 -10l15 -1z"), WHITE, 4, 1)


def _whistle() -> Art:
    art = tilted(-16).part(line(oval(14, 34, 10), 4), STEEL, 2)
    art.part(fill("M38 28H98V46L68 52A31 31 0 1 1 38 28z"), BRASS, 9, lift=0.17)
    art.part(line(oval(38, 59, 17), 3), BRASS, 2, 0.8).part(fill(box(56, 27, 14, 9, 1)), BLACK, 1, 0.5)
    return art.flat(line("M62 17L60 6M73 18L80 8M51 18L43 10", 3.5), "#ffe9b8")


def _compass() -> Art:
    art = tilted(24).part(line(oval(50, 9, 7), 4), BRASS, 2).part(disc(50, 54, 41), BRASS, 8, lift=0.1)
    art.part(disc(50, 54, 32), WHITE, 2, 1.2, carve=line("M50 24v6M50 78v6M20 54h6M74 54h6", 2.4))
    art.part(fill("M50 27L60 54H40z"), RED, 4, 1, chisel=True)
    return art.part(fill("M50 81L60 54H40z"), STEEL, 4, 1, chisel=True).rivets((50, 54))


def _tiles() -> Art:
    art = tilted(0)
    for top, lift in ((40, 0.12), (26, 0.22), (12, 0.32)):
        art.part(fill(f"M50 {top}l45 24v6l-45 24l-45 -24v-6z"), STONE, 5, chisel=True, lift=lift)
    return art.part(line("M30 26L70 48M50 37L70 26", 9), TAN, 1, 1, lift=0.28, drop=0)


TOOLS: dict[EscapeProp, Callable[[], Art]] = {
    EscapeProp.REVEAL: _torch,
    EscapeProp.RUN: boot,
    EscapeProp.HEAL: _first_aid,
    EscapeProp.DIG: _pick,
    EscapeProp.ROPE: _coil,
    EscapeProp.HIDE: _hood,
    EscapeProp.EXERT: _flask,
    EscapeProp.DIVE: _diving_mask,
    EscapeProp.DEMOLISH: _dynamite,
    EscapeProp.SPRINT: _winged_boot,
    EscapeProp.REPEL: _shield,
    EscapeProp.DIRECT: _whistle,
    EscapeProp.ROTATE: _compass,
    EscapeProp.TILES: _tiles,
}
