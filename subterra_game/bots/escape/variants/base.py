"""Where a variant may step into a search. Each hook here changes nothing."""

from collections.abc import Callable

from subterra_game.bots.escape.plans import Plan
from subterra_game.bots.escape.purposes import CaverPurpose
from subterra_game.rules.escape.moves import Move
from subterra_game.rules.escape.pieces import Caver
from subterra_game.rules.escape.state import View, with_caver

#: The cost of a plan as the standard game sees it.
Judge = Callable[[Plan], float]


class Tactics:
    """One variant's part in one decision."""

    def __init__(self, view: View) -> None:
        #: The position to search from. It may differ from the real one, if the same moves are legal in it.
        self.view = view

    def allows(self, plan: Plan, move: Move) -> bool:
        return True

    def cost(self, plan: Plan, judge: Judge) -> float:
        return judge(plan)

    def purpose(self, plan: Plan) -> CaverPurpose | None:
        return None


def imagining(plan: Plan, caver: Caver) -> Plan:
    """The plan with a caver as the outlook is to see them."""
    return plan._replace(view=with_caver(plan.view, caver))
