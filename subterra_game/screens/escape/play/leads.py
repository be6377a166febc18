"""Where Next and Previous enter the bar: at what is likeliest wanted, and cannot be aimed at."""

from subterra_game.engine.input.intents import Command
from subterra_game.rules.escape.listing import legal_moves
from subterra_game.rules.escape.moves import Action
from subterra_game.screens.escape.play.decision import Decision

#: The keys of the flask on the rope, and of the face in the corner.
LATE_EXERT, PLINTH = "exert late", "plinth"
_ON_THE_SPOT = (
    Action.CHARGE,
    Action.TAKE,
    Action.USE,
    Action.HEAL,
    Action.DRAG,
    Action.DIG,
    Action.ROPE,
    Action.DIRECT,
    Action.DEMOLISH,
    Action.DIVE,
    Action.HIDE,
)
_FROM_THE_END = (Action.EXERT, *reversed(_ON_THE_SPOT))


def leads_for(decision: Decision, *, to_late_exert: bool) -> dict[Command, str]:
    legal = {move.action for move in legal_moves(decision.targeting.view)}
    usable = legal.intersection(_FROM_THE_END).difference(decision.closed)
    wishes = {Command.NEXT: (decision.suggested, *_ON_THE_SPOT), Command.PREVIOUS: _FROM_THE_END}
    leads: dict[Command, str] = {}
    for command, wanted in wishes.items():
        if action := next((it for it in wanted if it in usable), None):
            leads[command] = action
    if decision.late_exerter and to_late_exert:
        leads[Command.PREVIOUS] = LATE_EXERT
    return leads
