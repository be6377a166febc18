"""What a person has picked and is pointing at, on the way to a move. It lasts for one decision."""

from collections.abc import Sequence

from subterra_game.rules.grid import OFFSET, Cell, steps_between
from subterra_game.rules.tunnels.cards import Card
from subterra_game.rules.tunnels.foresight import Forecast, forecast, stand_in
from subterra_game.rules.tunnels.game import play
from subterra_game.rules.tunnels.moves import Action, Move
from subterra_game.rules.tunnels.network import ways_on
from subterra_game.rules.tunnels.scoring import progress
from subterra_game.rules.tunnels.setup import LAST_TUNNEL
from subterra_game.rules.tunnels.state import Progress, Step, View

_PLAYS = (Action.DIG, Action.BUILD, Action.PLAY)
#: How far from the middle of a cell, in cells, the pointer is at an edge.
_EDGE = 0.24


class Selection:
    def __init__(self, view: View, moves: Sequence[Move] = (), suggested: Move | None = None) -> None:
        """`view` shows the mover's hand, and `moves` are the legal ones."""
        self.view, self.moves = view, moves
        #: The picked card, and its index in the fan.
        self.card: Card | None = None
        self.index: int | None = None
        #: Whether a room is being chosen, to use it.
        self.using = False
        #: Whether End turn was pressed with actions left, and waits for a second press.
        self.ending = False
        self.cell: Cell | None = None
        #: Whether the cell is settled, and only the tunnel's turn or the rival is left to choose.
        self.pinned = False
        #: The move of a hint or a lesson. It comes first among its cell's options.
        self.suggested = suggested
        #: Whether the whole table is watching, so that nothing may tell of the goals or an unpicked card.
        self.concealed = False
        self._whole_view = view
        self._turn = 0
        self._forecasts: dict[Move, Forecast] = {}
        self._progress: dict[Move | None, tuple[Progress, ...]] = {}

    def conceal(self, concealed: bool) -> None:
        if concealed != self.concealed:
            view = self._whole_view
            hands = tuple(hand and hand._replace(goals=()) for hand in view.hands)
            self.concealed, self.view = concealed, view._replace(hands=hands) if concealed else view
            self._forecasts, self._progress = {}, {}

    @property
    def step(self) -> Step | None:
        return self.view.turn.step if self.view.turn else None

    @property
    def picking(self) -> bool:
        """Whether the options are narrowed to one card, or to the rooms."""
        return bool(self.card or self.using)

    @property
    def begun(self) -> bool:
        """Whether there is something to cancel."""
        return self.picking or self.pinned or self.ending

    @property
    def options(self) -> list[Move]:
        """The ways to play the picked card or to use a room. With nothing picked, every move on a cell."""
        if self.card:
            return [move for move in self.moves if move.card is self.card and move.action in _PLAYS]
        return self.uses if self.using or self.concealed else [move for move in self.moves if move.cell]

    @property
    def uses(self) -> list[Move]:
        return [move for move in self.moves if move.action is Action.USE]

    @property
    def needs_a_room(self) -> bool:
        """Whether a room can be used and no card played. Of a hidden hand only the energy may tell that."""
        if not (self.uses and self.view.turn):
            return False
        if self.concealed:
            return not self.view.players[self.view.turn.player].energy
        return not any(move.action in _PLAYS for move in self.moves)

    @property
    def targets(self) -> list[Cell]:
        return list(dict.fromkeys(move.cell for move in self.options if move.cell))

    def at(self, cell: Cell | None) -> list[Move]:
        """The options for a cell, in the order of what they do for score and goals."""
        moves = [move for move in self.options if move.cell == cell]
        return sorted(moves, key=self._worth, reverse=True) if cell and len(moves) > 1 else moves

    @property
    def best_target(self) -> Cell | None:
        return max(self.options, key=self._worth).cell

    @property
    def move(self) -> Move | None:
        """The one that confirming would make. There is none while a rival is still to be chosen."""
        moves = self._in_question
        return moves[self._turn % len(moves)] if moves and not self.rivals else None

    @property
    def rivals(self) -> dict[int, Move]:
        """The move against each rival, if there are several to choose from."""
        moves = self._in_question
        return {move.rival: move for move in moves if move.rival is not None} if len(moves) > 1 else {}

    @property
    def can_turn(self) -> bool:
        return len(self._in_question) > 1 and not self.rivals

    @property
    def _in_question(self) -> list[Move]:
        return self.at(self.cell if self.targets else None)

    def next_target(self, at: Cell | None, step: Cell) -> Cell | None:
        """The marked cell to which an arrow leads."""
        targets = self.targets
        if at is None:
            return targets[0]

        def ahead(cell: Cell) -> int:
            return (cell[0] - at[0]) * step[0] + (cell[1] - at[1]) * step[1]

        # Left and right go through every column and up and down through a whole one, so that none is missed.
        def cost(cell: Cell) -> tuple[int, int]:
            aside = steps_between(at, cell) - ahead(cell)
            return (ahead(cell), aside) if step[0] else (aside, ahead(cell))

        return min((cell for cell in targets if ahead(cell) > 0), key=cost, default=None)

    def pick(self, card: Card | None, index: int | None = None) -> None:
        self.card, self.index, self.using, self.ending = card, index, False, False
        self.cell, self.pinned, self._turn = None, False, 0

    def point(self, cell: Cell | None) -> None:
        if cell != self.cell:
            self.cell, self.pinned, self._turn = cell, False, 0

    def turn(self) -> None:
        """To the cell's next option: another way round, or with nothing picked another card."""
        self._turn += 1
        self.pinned = True

    def lean(self, across: float, down: float) -> None:
        """Turns the tunnel the best way that opens onto the edge, or both edges, at that offset in a cell."""
        moves = self._in_question
        edges = {side for side, (x, y) in OFFSET.items() if x * across + y * down > _EDGE}
        if self.can_turn and (self.card or moves[0] != self.suggested):
            self._turn = max(range(len(moves)), key=lambda index: len(edges.intersection(moves[index].sides)))

    def forecast(self, move: Move) -> Forecast:
        """Its score counts the cards that the move makes the player draw."""
        if move not in self._forecasts:
            self._forecasts[move] = forecast(self.view, move).once_drawn()
        return self._forecasts[move]

    def progress_after(self, move: Move | None) -> tuple[Progress, ...]:
        """With no move, as the goals stand now."""
        assert self.view.turn
        if move not in self._progress:
            view = play(stand_in(self.view), move)[0].view if move else self.view
            self._progress[move] = progress(view, self.view.turn.player)
        return self._progress[move]

    def nears_a_goal(self, move: Move) -> bool:
        return any(
            _missing(then) < _missing(now)
            for now, then in zip(self.progress_after(None), self.progress_after(move), strict=True)
        )

    def _worth(self, move: Move) -> tuple[bool, int, int, int]:
        missing = sum(map(_missing, self.progress_after(move)))
        onward = len(ways_on(self.view, move.cell, move.sides)) if move.cell and move.sides else 0
        return move == self.suggested, self.forecast(move).change.total, -missing, onward


def _missing(goal: Progress) -> int:
    return LAST_TUNNEL if goal.missing is None else goal.missing
