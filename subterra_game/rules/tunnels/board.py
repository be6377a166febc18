"""The rock that is dug, and its picture in letters."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from enum import StrEnum
from math import atan2

from subterra_game.rules.contract import SetupError
from subterra_game.rules.grid import Cell

PLAYER_COUNTS = range(2, 5)
BOARD_SIZES = range(3, 16)


class Landmark(StrEnum):
    LAKE = "lake"
    GEODE = "geode"
    FOSSIL = "fossil"
    RUIN = "ruin"
    MUSHROOMS = "mushrooms"


ROCK, BOULDER, CRYSTAL = ".#*"
SHAFT_LETTERS = "1234"
LANDMARK_LETTERS = {landmark.name[0]: landmark for landmark in Landmark}


@dataclass(frozen=True, slots=True)
class Board:
    """A grid with 0,0 at the top left. Raises SetupError."""

    width: int
    height: int
    #: By seat. At a smaller table the last ones are boulders.
    shafts: tuple[Cell, ...]
    #: All five, in any order.
    landmarks: tuple[tuple[Landmark, Cell], ...]
    boulders: frozenset[Cell] = frozenset()
    crystals: frozenset[Cell] = frozenset()
    #: The cells that can take a tunnel, with the crystals.
    diggable: frozenset[Cell] = field(init=False, repr=False, compare=False)

    def __post_init__(self) -> None:
        for problem in _faults(self):
            raise SetupError("board", problem)
        solid = {*self.shafts, *self.boulders, *(cell for _, cell in self.landmarks)}
        cells = ((x, y) for y in range(self.height) for x in range(self.width))
        object.__setattr__(self, "diggable", frozenset(cells) - solid)
        object.__setattr__(self, "landmarks", tuple(sorted(self.landmarks)))

    def place_of(self, landmark: Landmark) -> Cell:
        return dict(self.landmarks)[landmark]

    def boulders_at(self, players: int) -> frozenset[Cell]:
        """The boulders at a table of that size, with the unused shafts."""
        return self.boulders.union(self.shafts[players:])

    def clockwise(self, players: int) -> "Board":
        """The same board with the shafts of that many players renumbered, so that turns go clockwise."""
        used = self.shafts[:players]
        middle_x, middle_y = (sum(axis) / len(used) for axis in zip(*used, strict=True))
        ring = sorted(used, key=lambda cell: (atan2(cell[1] - middle_y, cell[0] - middle_x), cell))
        start = ring.index(used[0])
        return replace(self, shafts=(*ring[start:], *ring[:start], *self.shafts[players:]))

    def rows(self) -> list[str]:
        """The picture that `parse_board` reads."""
        letters = dict(_features(self))
        return ["".join(letters.get((x, y), ROCK) for x in range(self.width)) for y in range(self.height)]


def parse_board(rows: Sequence[str]) -> Board:
    """Read a picture: `.` rock, `#` boulder, `*` crystal, `1` to `4` shafts, and the landmarks' initials."""
    rows = ["".join(row.upper().split()) for row in rows]
    if len({len(row) for row in rows}) > 1:
        raise SetupError("board", "the rows are not all the same length")
    places: dict[str, list[Cell]] = {
        letter: [] for letter in (ROCK, BOULDER, CRYSTAL, *SHAFT_LETTERS, *LANDMARK_LETTERS)
    }
    for y, row in enumerate(rows):
        for x, letter in enumerate(row):
            if letter not in places:
                raise SetupError("board", f"unknown letter {letter!r} at {x},{y}; use: {' '.join(places)}")
            places[letter].append((x, y))
    shafts = [letter for letter in SHAFT_LETTERS for _ in places[letter]]
    if shafts != list(SHAFT_LETTERS[: len(shafts)]):
        raise SetupError("board", "the shafts must be numbered from 1, each once")
    return Board(
        width=len(rows[0]) if rows else 0,
        height=len(rows),
        shafts=tuple(places[letter][0] for letter in shafts),
        landmarks=tuple((name, cell) for letter, name in LANDMARK_LETTERS.items() for cell in places[letter]),
        boulders=frozenset(places[BOULDER]),
        crystals=frozenset(places[CRYSTAL]),
    )


def _features(board: Board) -> Iterator[tuple[Cell, str]]:
    yield from zip(board.shafts, SHAFT_LETTERS, strict=False)
    yield from ((cell, landmark.name[0]) for landmark, cell in board.landmarks)
    yield from ((cell, BOULDER) for cell in sorted(board.boulders))
    yield from ((cell, CRYSTAL) for cell in sorted(board.crystals))


def _faults(board: Board) -> Iterator[str]:
    if board.width not in BOARD_SIZES or board.height not in BOARD_SIZES:
        yield f"a board is 3 to 15 cells each way, not {board.width} by {board.height}"
    if len(board.shafts) not in PLAYER_COUNTS:
        yield f"a board has 2 to 4 shafts, not {len(board.shafts)}"
    for landmark in Landmark:
        if (count := sum(name is landmark for name, _ in board.landmarks)) != 1:
            yield f"a board has one {landmark} landmark, not {count}"
    taken: set[Cell] = set()
    for (x, y), _ in _features(board):
        if not (0 <= x < board.width and 0 <= y < board.height):
            yield f"the cell {x},{y} is off the board"
        if (x, y) in taken:
            yield f"the cell {x},{y} holds two things"
        taken.add((x, y))
