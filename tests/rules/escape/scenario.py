"""Positions drawn as maps.

Tiles stand in every second column and row, and the first one drawn is at 0,0. A `-` or `|` beside a tile
opens that side. A capital is a caver on a plain tile, by initial, `!` a nightmare on one, and `^` a leaper.
"""

from textwrap import dedent

import pytest

from subterra_game.files.escape.items import item_named
from subterra_game.rules.contract import IllegalMoveError
from subterra_game.rules.escape import game
from subterra_game.rules.escape.pieces import OFFSET, SIDES, Kind, Role, Tile
from subterra_game.rules.escape.setup import Member, Setup, parse_card

ROLES = {role[0].upper(): role for role in Role}
TILES = {
    ".": Tile(Kind.PLAIN, ""),
    "X": Tile(Kind.EXIT, ""),
    "w": Tile(Kind.WATER, ""),
    "~": Tile(Kind.WATER, "", flooded=True),
    "g": Tile(Kind.GAS, ""),
    "c": Tile(Kind.CAVE_IN, "", faces=(1, 4)),
    "#": Tile(Kind.CAVE_IN, "", faces=(1, 4), rubble=True),
    "d": Tile(Kind.DEN, ""),
    "q": Tile(Kind.SQUEEZE, ""),
    "r": Tile(Kind.ROUGH, ""),
    ">": Tile(Kind.LEDGE, "", barred="E"),
    "<": Tile(Kind.SLIDE, "", barred="W"),
}
PASS, FAIL = 4, 3
#: With no water in the cave, nothing happens and no die is rolled.
QUIET = ["flood"] * 12


def scenario(
    drawing, *, team="", at=None, health=None, tiles=(), hazards=QUIET, dice=(), holds=None, **setup
):
    """`team` gives the order. `at`, `health` and `holds` go by initial. `tiles` read like "gas NE"."""
    rows = dedent(drawing).strip("\n").split("\n")
    marks = {(x, y): mark for y, row in enumerate(rows) for x, mark in enumerate(row) if mark != " "}
    drawn = [place for place, mark in marks.items() if mark not in "-|"]
    cave, places, nightmares, leapers = [], {}, [], []
    for x, y in drawn:
        cell, mark = ((x - drawn[0][0]) // 2, (y - drawn[0][1]) // 2), marks[x, y]
        sides = "".join(side for side in SIDES if (x + OFFSET[side][0], y + OFFSET[side][1]) in marks)
        cave.append((cell, TILES.get(mark, TILES["."])._replace(open=sides)))
        if mark == "!":
            nightmares.append(cell)
        elif mark == "^":
            leapers.append(cell)
        elif mark not in TILES:
            places[mark] = cell
    places |= at or {}
    held = {initial: item_named(name) for initial, name in (holds or {}).items()}
    return Scenario(
        Setup(
            tuple(
                Member(ROLES[it], places[it], (health or {}).get(it), held.get(it)) for it in team or places
            ),
            cave=tuple(cave),
            tiles=tuple(Tile(Kind(text.split()[0]), text.split()[1]) for text in tiles),
            hazards=tuple(parse_card(card) for card in hazards),
            dice=tuple(dice),
            **{"nightmares": tuple(nightmares), "leapers": tuple(leapers), **setup},
        )
    )


class Scenario:
    def __init__(self, setup):
        self.setup = setup
        self.state, self.events = game.start(setup)

    @property
    def view(self):
        return self.state.view

    def __getitem__(self, initial):
        return self.view.caver(ROLES[initial])

    def play(self, *moves):
        for move in moves:
            self.state, events = game.play(self.state, move)
            self.events += events
        return self

    def rest(self, rounds=1):
        """End every turn until that many rounds have closed."""
        until = self.view.round + rounds
        while self.view.turn and self.view.round < until:
            self.play("end")
        return self

    def refusal(self, move):
        """The type of the reason why a move is illegal."""
        with pytest.raises(IllegalMoveError) as refused:
            game.play(self.state, move)
        assert move not in self.legal()
        return type(refused.value.reason)

    def legal(self, starting=""):
        return sorted(
            text for move in game.legal_moves(self.state) if (text := str(move)).startswith(starting)
        )

    def told(self, kind):
        return [event for event in self.events if isinstance(event, kind)]

    @property
    def turn(self):
        """The active caver's initial and AP, such as "M2"."""
        return f"{self.view.active.role[0].upper()}{self.view.ap}"

    @property
    def health(self):
        return [caver.health for caver in self.view.cavers]

    @property
    def nightmares(self):
        return [nightmare.at for nightmare in self.view.nightmares]

    def picture(self):
        """The top row, in which nightmares cover cavers, and cavers cover tiles."""
        marks = {(tile.kind, tile.flooded, tile.rubble): mark for mark, tile in TILES.items()}
        row = {at: marks[it.kind, it.flooded, it.rubble] for at, it in self.view.cave.items() if at[1] == 0}
        row |= {caver.at: caver.role[0].upper() for caver in self.view.cavers if caver.at in row}
        row |= {at: "!" for at in self.nightmares if at in row}
        return "-".join(row[at] for at in sorted(row))
