"""The board and its tunnels in plain letters."""

from subterra_game.rules.grid import OFFSET, Side
from subterra_game.rules.tunnels.board import BOULDER
from subterra_game.rules.tunnels.state import View

_OWNERS = "abcd"


def picture(view: View) -> str:
    """A shaft is its seat's number, and its tunnels are `a` for seat 0, `b` for seat 1 and so on.

    `+` after a tunnel is a room, and `-` and `|` are open sides. The rest is as in `parse_board`.
    """
    board = view.board
    canvas = [[" "] * (4 * board.width + 1) for _ in range(2 * board.height + 1)]

    def put(x: int, y: int, letter: str, east: int = 0, south: int = 0) -> None:
        canvas[2 * y + 1 + south][4 * x + 2 + east] = letter

    for y, row in enumerate(board.rows()):
        for x, letter in enumerate(row):
            put(x, y, BOULDER if (x, y) in board.shafts else letter)
    for seat, player in enumerate(view.players):
        put(*player.shaft, str(seat))
        for tunnel in player.tunnels:
            put(*tunnel.at, _OWNERS[seat])
            for side in tunnel.open:
                east, south = OFFSET[Side(side)]
                put(*tunnel.at, "-" if east else "|", east, south)
                if east:
                    put(*tunnel.at, "-", 2 * east)
            if tunnel.room:
                put(*tunnel.at, "+", east=1)
    header = "  " + "".join(f"{x:>3} " for x in range(board.width))
    labelled = (f"{index // 2 if index % 2 else '':>2}{''.join(row)}" for index, row in enumerate(canvas))
    return "\n".join(line.rstrip() for line in (header, *labelled)).rstrip()
