"""A few words on what a bot intends, which are also a hint's reason."""

from subterra_game.bots.escape.aims import Aim, Goal
from subterra_game.ui.escape.names import role_name
from subterra_game.ui.words import later, tr

_WORDS = {
    Goal.CHANCE: later("Trusting to luck"),
    Goal.OPEN_CAVE: later("Opening up the cave"),
    Goal.FIND_OPEN_END: later("Heading for an open end"),
    Goal.LAY_TILE: later("Keeping the best ways open"),
    Goal.BETTER_TILE: later("Hoping for a better tile"),
    Goal.REGROUP: later("Staying near the team"),
    Goal.REACH_EXIT: later("Making for the Exit"),
    Goal.RESCUE: later("Rescuing the {caver}"),
    Goal.HEAL: later("Healing the {caver}"),
    Goal.RECOVER: later("Getting health back"),
    Goal.AVOID_NIGHTMARE: later("Keeping clear of a nightmare"),
    Goal.REPEL: later("Driving off a nightmare"),
    Goal.SHELTER: later("Moving to safer ground"),
    Goal.CLEAR_WAY: later("Clearing the way"),
    Goal.SHORT_CUT: later("Taking a short cut"),
    Goal.DIRECT: later("Giving the {caver} an action"),
    Goal.WAIT: later("Best to stay here"),
    Goal.DONE: later("Done for this turn"),
}


def word_aim(aim: Aim) -> str:
    return tr(_WORDS[aim.goal], caver=role_name(aim.caver)) if aim.caver else tr(_WORDS[aim.goal])
