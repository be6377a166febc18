"""What things are made of: five colours from deepest shadow to highlight, and how the surface behaves."""

from typing import NamedTuple


class Material(NamedTuple):
    ramp: tuple[str, ...]
    metal: bool = False
    glossy: bool = False
    #: Whether it has a grain along its length.
    fibrous: bool = False


def _ramp(colours: str) -> tuple[str, ...]:
    return tuple(f"#{colour}" for colour in colours.split())


BRASS = Material(_ramp("140b06 4a2e12 8f6524 d6a548 fff0b8"), metal=True, glossy=True)
STEEL = Material(_ramp("0b0d13 2b313e 5d6778 a5b0bf ffffff"), metal=True, glossy=True)
LEATHER = Material(_ramp("0c0605 24130b 422514 6b4224 b8875a"))
OXBLOOD = Material(_ramp("0e0405 2a0b0b 4c1714 7a2d22 c47a58"))
TAN = Material(_ramp("1c0f08 4d2c15 85532a b8813f f0c98a"))
SOOT = Material(_ramp("050406 120f12 231d1f 3d3230 7d6a5a"))
STONE = Material(_ramp("05060a 12151e 262b38 4a4f5c a89c88"))
PAPER = Material(_ramp("5a4428 a98f62 d9c49a eddcb4 fff6dc"))
HEMP = Material(_ramp("170d06 4e3418 94703c c9a566 f5e2b0"))
WOOD = Material(_ramp("0d0603 29170b 4c2e17 80542c d0a068"), fibrous=True)
CLOTH = Material(_ramp("070910 1a2238 34456b 5b74a3 b8ccec"))
AMBER = Material(_ramp("5a1e00 c85e00 ffa318 ffd85e ffffff"), glossy=True)
RED = Material(_ramp("1c0406 5c0d14 b52428 ee5646 ffe0c8"), glossy=True)
GREEN = Material(_ramp("04140e 0f3d2c 1f7a55 48b381 d8ffe0"))
WHITE = Material(_ramp("4a4a50 9a9a9a ddd8cc f8f4e8 ffffff"))
BLACK = Material(_ramp("000000 030305 08080c 101016 22222c"))
