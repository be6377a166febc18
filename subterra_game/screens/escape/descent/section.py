"""Where the caves lie in the picture of the mountain, in its own units. The baker paints to these numbers."""

from typing import NamedTuple

from subterra_game.engine.graphics.box import Box
from subterra_game.engine.graphics.paths import smoothed
from subterra_game.engine.theme import Colour

Point = tuple[float, float]

WIDTH, HEIGHT = 1920, 2940
#: The depths at which the second stratum and the third begin.
BOUNDARIES = 1075, 1885
TENT = 110, 448


class Chamber(NamedTuple):
    #: The middle of its floor.
    x: float
    floor: float
    #: Half of its width.
    reach: float
    height: float
    light: Colour

    @property
    def box(self) -> Box:
        return Box(self.x - self.reach, self.floor - self.height, 2 * self.reach, self.height)

    @property
    def stratum(self) -> int:
        return sum(self.floor > depth for depth in BOUNDARIES)


CHAMBERS = {
    "first-light": Chamber(470, 510, 170, 175, (255, 224, 140)),
    "two-camps": Chamber(860, 430, 185, 170, (255, 140, 56)),
    "old-depot": Chamber(1215, 650, 165, 165, (255, 186, 84)),
    "long-way-down": Chamber(290, 995, 145, 320, (214, 164, 150)),
    "bad-air": Chamber(890, 950, 200, 175, (132, 208, 52)),
    "drowned-gallery": Chamber(330, 1335, 230, 200, (44, 170, 226)),
    "falling-roof": Chamber(1140, 1280, 190, 185, (255, 146, 78)),
    "low-road": Chamber(760, 1540, 250, 130, (226, 196, 140)),
    "broken-ground": Chamber(260, 1795, 190, 185, (104, 150, 255)),
    "left-behind": Chamber(1170, 1770, 185, 170, (150, 170, 214)),
    "deep-dark": Chamber(295, 2140, 220, 205, (40, 130, 170)),
    "nest": Chamber(1145, 2100, 190, 185, (170, 76, 255)),
    "quick-shadows": Chamber(720, 2300, 200, 175, (84, 226, 184)),
    "short-fuse": Chamber(255, 2530, 180, 170, (255, 84, 56)),
    "heart": Chamber(920, 2820, 350, 360, (190, 70, 240)),
}

_TO_THE_FORK = (1070, 612), (980, 600), (900, 655), (790, 655)
#: The bends of each passage, by the caves at its ends. The first comes from the tent.
_BENDS: dict[tuple[str | None, str], tuple[Point, ...]] = {
    (None, "first-light"): ((180, 432), (240, 440), (280, 470), (325, 470)),
    ("first-light", "two-camps"): ((615, 470), (665, 465), (655, 395), (700, 392)),
    ("two-camps", "old-depot"): ((1025, 392), (1120, 385), (1205, 420), (1215, 500)),
    ("old-depot", "long-way-down"): (*_TO_THE_FORK, (680, 690), (540, 625), (400, 640), (310, 700)),
    ("old-depot", "bad-air"): (*_TO_THE_FORK, (700, 700), (640, 800), (640, 900), (715, 912)),
    ("long-way-down", "drowned-gallery"): ((405, 955), (510, 950), (560, 1040), (470, 1100), (440, 1165)),
    ("bad-air", "falling-roof"): ((1070, 912), (1170, 900), (1270, 970), (1215, 1050), (1190, 1120)),
    ("drowned-gallery", "low-road"): ((540, 1292), (630, 1285), (670, 1350), (655, 1440)),
    ("falling-roof", "low-road"): ((970, 1238), (880, 1235), (840, 1330), (870, 1440)),
    ("low-road", "broken-ground"): ((535, 1505), (430, 1490), (340, 1540), (310, 1640)),
    ("low-road", "left-behind"): ((985, 1505), (1080, 1485), (1180, 1530), (1200, 1625)),
    ("broken-ground", "deep-dark"): ((430, 1755), (530, 1760), (550, 1870), (440, 1915), (400, 1975)),
    ("left-behind", "nest"): ((1005, 1730), (910, 1730), (880, 1850), (990, 1890), (1060, 1955)),
    ("deep-dark", "quick-shadows"): ((495, 2098), (570, 2060), (630, 2080), (655, 2165)),
    ("nest", "quick-shadows"): ((975, 2058), (880, 2030), (805, 2065), (785, 2160)),
    ("quick-shadows", "short-fuse"): ((540, 2260), (450, 2262), (360, 2305), (310, 2390)),
    ("short-fuse", "heart"): ((415, 2490), (520, 2490), (490, 2640), (510, 2770), (610, 2775)),
}


PASSAGES = {ends: smoothed(bends, 4) for ends, bends in _BENDS.items()}
