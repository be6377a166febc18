"""Where cavers have been sent that one turn would not take them."""

from subterra_game.rules.escape.pieces import Cell, Role
from subterra_game.rules.escape.rounds import turn_ap
from subterra_game.rules.escape.state import View


class Goals(dict[Role, Cell]):
    def __init__(self) -> None:
        #: By the number of moves made, the goal that the caver to move had then, for Undo to bring back.
        self._past: dict[int, Cell | None] = {}

    def follow(self, view: View, moves_made: int) -> None:
        """At each decision. Whoever has arrived, or gets no more turns, has a goal no longer."""
        if view.active:
            self._recall(view.active.role, moves_made)
        for caver in view.cavers:
            if turn_ap(view, caver) is None or self.get(caver.role) == caver.at:
                self.pop(caver.role, None)

    def _recall(self, role: Role, moves_made: int) -> None:
        if moves_made < max(self._past, default=0):
            self.pop(role, None)
            if goal := self._past.get(moves_made):
                self[role] = goal
            self._past = {made: it for made, it in self._past.items() if made < moves_made}
        self._past[moves_made] = self.get(role)
