"""What drifts through the cave while nothing happens: dust, drips, ripples, gas and ash."""

import random
from collections.abc import Sequence

from pygame import FRect

from subterra_game.engine.effects.particles import MOST_PARTICLES, Particles, Spray
from subterra_game.engine.graphics.camera import Point
from subterra_game.rules.escape.pieces import Cell, Kind, Tile
from subterra_game.rules.escape.state import View
from subterra_game.screens.escape import sprays

_INTERVAL = 0.1
_MOST_TILES = 40  # With more in sight, they share this many tiles' particles.
_DRIP_FALLS = 0.38
#: A kind's particles, and how many of them a second.
_EMISSIONS: dict[Kind, tuple[Spray, float]] = {
    Kind.WATER: (sprays.DRIP, 0.6),
    Kind.GAS: (sprays.SEEP, 0.9),
    Kind.DEN: (sprays.GLOOM, 0.9),
    Kind.CAVE_IN: (sprays.GRIT, 1.0),
    Kind.EXIT: (sprays.POLLEN, 6.0),
}


class Air:
    def __init__(self, low: Particles, high: Particles) -> None:
        self._low, self._high = low, high
        self._chance = random.Random(0)
        self._since_emitting = 0.0

    def update(self, seconds: float, view: View, in_sight: Sequence[Cell], window: FRect) -> None:
        self._since_emitting += seconds
        # Half of the particles are kept for what happens.
        if self._since_emitting < _INTERVAL or len(self._high) > MOST_PARTICLES // 2:
            return
        interval, self._since_emitting = min(self._since_emitting, 3 * _INTERVAL), 0.0
        chance = self._chance
        for cell in chance.sample(in_sight, min(len(in_sight), _MOST_TILES)):
            spray, rate = _emission_of(view.cave[cell], view.gas)
            if chance.random() < rate * interval:
                self._emit(spray, cell, interval)
        for caver in view.cavers:
            if caver.at and chance.random() < 1.2 * interval:
                self._high.emit(sprays.MOTE, caver.at, over=interval)
        if view.hazards.out_of_time:
            for _ in range(2):
                self._high.emit(sprays.ASH, self.somewhere_in(window), over=interval)

    def somewhere_in(self, area: FRect) -> Point:
        return self._chance.uniform(area.left, area.right), self._chance.uniform(area.top, area.bottom)

    def _emit(self, spray: Spray, cell: Cell, interval: float) -> None:
        if spray not in (sprays.DRIP, sprays.RIPPLE):
            self._high.emit(spray, cell, over=interval)
            return
        spot = self.somewhere_in(FRect(cell[0] - 0.12, cell[1] - 0.1, 0.24, 0.2))
        self._high.emit(sprays.DRIP, spot)
        self._low.emit(sprays.RIPPLE, spot, delay=_DRIP_FALLS)


def _emission_of(tile: Tile, leaking: bool) -> tuple[Spray, float]:
    if tile.flooded:
        return sprays.RIPPLE, 1.6
    if tile.kind is Kind.GAS and leaking:
        return sprays.FUME, 2.6
    return _EMISSIONS.get(tile.kind, (sprays.MOTE, 0.1))
