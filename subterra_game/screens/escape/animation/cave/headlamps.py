"""Where each caver's lamp points and how far it shines, and the daylight at the Exit."""

import math
from collections import Counter
from collections.abc import Hashable, Iterator

from pygame.math import lerp

from subterra_game.engine.easing import approach
from subterra_game.engine.effects.clock import Clock
from subterra_game.engine.effects.glows import dimmed
from subterra_game.engine.graphics.camera import Point
from subterra_game.engine.theme import Colour
from subterra_game.rules.escape.pieces import OFFSET, Role, Side
from subterra_game.rules.escape.state import View
from subterra_game.screens.escape.animation.cave.figures import Figure, Figures
from subterra_game.screens.escape.animation.cave.lamplight import Lamp
from subterra_game.screens.escape.animation.cave.lighting import Lighting
from subterra_game.screens.escape.figure_art import Pose
from subterra_game.screens.escape.tile_art import walled_sides

_WARM: Colour = (196, 128, 60)
_DAY: Colour = (116, 116, 80)
_BY_DAYLIGHT = 0.45  # Beside an Exit, whose light would else add up with a lamp's to white.
_TURNING = 720.0  # Degrees a second.
_LEVELS = 12  # The lamps shrink in so many steps, since each is painted anew.
_MOST_EXITS = 6
_ANGLES = {side: math.degrees(math.atan2(south, east)) for side, (east, south) in OFFSET.items()}


class Headlamps:
    def __init__(self, figures: Figures, lighting: Lighting, clock: Clock) -> None:
        self._figures, self._lighting, self._clock = figures, lighting, clock
        self._angles: dict[Role, float] = {}
        #: The way that each caver last went.
        self._headings: dict[Role, Side] = {}

    def aim(self, view: View, seconds: float = math.inf) -> None:
        """Each looks down a passage if it can. Those who share a tile look down different ones."""
        watched: Counter[Hashable] = Counter()
        for role, figure in self._cavers():
            x, y = _on_the_way(figure)
            if walking := self._clock.share(figure.walking) < 1 and (x, y) != figure.cell:
                step = figure.cell[0] - x, figure.cell[1] - y
                self._headings[role] = max(
                    OFFSET, key=lambda it: OFFSET[it][0] * step[0] + OFFSET[it][1] * step[1]
                )
            facing = Side.W if figure.mirrored else Side.E
            heading = self._headings.get(role, facing)
            walled, tile = walled_sides(view.cave, figure.cell), view.cave[figure.cell]
            ways = [
                side
                for side in (heading, facing, Side.S, Side.N)
                if side in tile.open and side not in walled and side is not facing.opposite
            ]
            side = heading if walking else min(ways, key=lambda it: watched[figure.cell, it], default=facing)
            watched[figure.cell, side] += 1
            angle = self._angles.get(role, _ANGLES[side])
            turn = (_ANGLES[side] - angle + 180) % 360 - 180
            most = math.inf if self._clock.reduced_motion else _TURNING * seconds
            self._angles[role] = (angle + approach(0, turn, most)) % 360

    def shining(self, view: View) -> Iterator[tuple[Hashable, Lamp, float]]:
        """Whose each lamp is, the lamp, and the share of its light that it gives just now."""
        left = math.ceil(self._lighting.lamps * _LEVELS) / _LEVELS
        cavers = [(role, figure) for role, figure in self._cavers() if figure.cell not in view.cave.exits]
        crowds = Counter(figure.cell for _, figure in cavers)
        for role, figure in cavers:
            power = lerp(0.92, 1, left) / crowds[figure.cell] ** 0.4
            power *= 1 if view.active and view.active.role is role else 0.86
            if any(Side(it).of(figure.cell) in view.cave.exits for it in view.cave[figure.cell].open):
                power *= _BY_DAYLIGHT
            at, pool = _rounded(_on_the_way(figure)), lerp(0.84, 1.15, left)
            if figure.rest in (Pose.LIE, Pose.HIDE):
                lamp = Lamp(at, dimmed(_WARM, 0.6 * power), 0.7 * pool)
            else:
                angle = round(self._angles.get(role, 0) / 6) * 6
                throw = lerp(1.2, 2.7, left**0.8)
                x, y = figure.head
                helmet = _rounded((x + (-0.1 if figure.mirrored else 0.1) * figure.height, y))
                lamp = Lamp(at, dimmed(_WARM, power), pool, throw, angle, helmet)
            gone = self._clock.share(figure.leaving) if figure.leaving else 0
            yield role, lamp, self._lighting.gutter(role.rank) * (1 - gone)
        for cell in list(view.cave.exits)[:_MOST_EXITS]:
            yield cell, Lamp(cell, _DAY, 1.9), 1.0

    def _cavers(self) -> list[tuple[Role, Figure]]:
        return [(role, figure) for role, figure in self._figures.by_piece.items() if isinstance(role, Role)]


def _on_the_way(figure: Figure) -> Point:
    """The middle of its tile, or of the passage as far as it has come."""
    (x, y), east, south = figure.cell, figure.x - figure.place.x, figure.y - figure.place.y
    return (x + east, y) if abs(east) > abs(south) else (x, y + south)


def _rounded(point: Point) -> Point:
    return round(point[0] * 32) / 32, round(point[1] * 32) / 32
