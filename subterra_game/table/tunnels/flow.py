"""The flow of Tunnels: which moves nobody needs to be asked for."""

from subterra_game.bots.tunnels import choose
from subterra_game.rules.tunnels.legality import legal_moves
from subterra_game.rules.tunnels.moves import END, Action, Move
from subterra_game.rules.tunnels.setup import HAND_LIMIT
from subterra_game.rules.tunnels.state import View
from subterra_game.table.flow import Flow


class TunnelsFlow(Flow[Move, View]):
    choose = staticmethod(choose)

    @property
    def people(self) -> list[int]:
        """The seats that no bot plays."""
        return [index for index, seat in enumerate(self.table.seats) if not seat.bot]

    @property
    def keeps_secrets(self) -> bool:
        """Whether hands are hidden from the room: several people play, or one plays on a phone."""
        several = len(self.people) > 1 or any(map(self.is_held, self.people))
        return several and not self.table.record.setup.house.open_hands

    def automatic_move(self) -> Move | None:
        seat, moves = self.table.decider, self.table.legal_moves()
        if seat is None or len(moves) != 1:
            return None
        if moves[0].action in (Action.DRAW, Action.TAKE, Action.KEEP):
            return moves[0]
        # Ending puts Undo out of reach, and the curtain would hide a card that was only just drawn.
        waits = self.moves_to_undo() or self.keeps_secrets
        too_many = len(self.view(seat).players[seat].backs) > HAND_LIMIT
        return END if moves[0] == END and (too_many or not waits or self.auto_end) else None

    def is_routine(self, move: Move, before: View) -> bool:
        assert before.turn
        # The animation gives a rival's cards time to be seen, so a bot needs no pause of its own.
        by_bot = bool(self.table.seats[before.turn.player].bot)
        return by_bot or (move == END and len(legal_moves(before)) == 1)
