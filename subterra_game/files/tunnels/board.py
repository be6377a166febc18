"""A Tunnels board, from what a map shows."""

from subterra_game.files.tiled.drawing import Drawing, Stamp
from subterra_game.files.tiled.problems import Problems
from subterra_game.files.tiled.vocabulary import count_in, faults_in, member_of
from subterra_game.files.tunnels.vocabulary import BOULDER, CRYSTAL, LANDMARK, SHAFT, SOIL
from subterra_game.rules.contract import SetupError
from subterra_game.rules.tunnels.board import PLAYER_COUNTS, Board, Landmark
from subterra_game.rules.tunnels.fairness import warnings

_SEATS = range(1, max(PLAYER_COUNTS) + 1)


def read_tunnels_board(drawing: Drawing, problems: Problems) -> Board | None:
    """The board is the whole map, or on an infinite map the rectangle round what is drawn."""
    on_top = {stamp.cell: stamp for stamp in drawing.stamps}
    left, top, (width, height) = 0, 0, drawing.size
    if on_top and not width:
        columns, rows = [x for x, _ in on_top], [y for _, y in on_top]
        left, top = min(columns), min(rows)
        width, height = max(columns) - left + 1, max(rows) - top + 1
    cells = {(x - left, y - top): stamp for (x, y), stamp in on_top.items() if stamp.kind != SOIL}
    single = {}
    for cell, stamp in cells.items():
        with problems.at(stamp.layer, stamp.cell):
            if not (0 <= cell[0] < width and 0 <= cell[1] < height):
                raise ValueError(f"this {stamp.kind} is off the board")
            if stamp.kind in (SHAFT, LANDMARK):
                if (name := _name(stamp)) in single:
                    raise ValueError(f"{stamp.kind} {name} is on the map twice")
                single[name] = cell
    seats = sorted(name for name in single if isinstance(name, int))
    if missing := [seat for seat in _SEATS[: len(seats)] if seat not in seats]:
        problems.add(f"shaft {missing[0]} is missing: the shafts are numbered from 1")
    if problems.found:
        return None
    try:
        board = Board(
            width,
            height,
            shafts=tuple(single[seat] for seat in seats),
            landmarks=tuple((name, cell) for name, cell in single.items() if isinstance(name, Landmark)),
            boulders=frozenset(cell for cell, stamp in cells.items() if stamp.kind == BOULDER),
            crystals=frozenset(cell for cell, stamp in cells.items() if stamp.kind == CRYSTAL),
        )
    except SetupError as error:
        problems.add(error.problem)
        return None
    for shaft, warning in warnings(board):
        problems.add(warning, cells[shaft].layer, cells[shaft].cell)
    return board


def _name(stamp: Stamp) -> int | Landmark:
    key = "seat" if stamp.kind == SHAFT else LANDMARK
    for message in faults_in(stamp.properties, (key,)):
        raise ValueError(message)
    text = stamp.properties.get(key, "")
    return count_in(text, _SEATS, '"seat"') if stamp.kind == SHAFT else member_of(Landmark, key, text)
