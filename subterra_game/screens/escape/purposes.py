"""A few words on what a bot intends, which are also a hint's reason."""

from subterra_game.bots.escape.orders import Hindrance
from subterra_game.bots.escape.purposes import CaverPurpose, PurposeKind
from subterra_game.engine.text.words import later, tr
from subterra_game.screens.escape.names import role_name

_WORDS = {
    PurposeKind.CHANCE: later("Trusting to luck"),
    PurposeKind.OPEN_CAVE: later("Opening up the cave"),
    PurposeKind.FIND_OPEN_END: later("Heading for an open end"),
    PurposeKind.LAY_TILE: later("Keeping the best ways open"),
    PurposeKind.BETTER_TILE: later("Hoping for a better tile"),
    PurposeKind.REGROUP: later("Staying near the team"),
    PurposeKind.REACH_EXIT: later("Making for the Exit"),
    PurposeKind.RESCUE: later("Rescuing the {caver}"),
    PurposeKind.HEAL: later("Healing the {caver}"),
    PurposeKind.RECOVER: later("Getting health back"),
    PurposeKind.AVOID_NIGHTMARE: later("Keeping clear of a nightmare"),
    PurposeKind.REPEL: later("Driving off a nightmare"),
    PurposeKind.SHELTER: later("Moving to safer ground"),
    PurposeKind.CLEAR_WAY: later("Clearing the way"),
    PurposeKind.SHORT_CUT: later("Taking a short cut"),
    PurposeKind.DIRECT: later("Giving the {caver} an action"),
    PurposeKind.GO_THERE: later("Going where you pointed"),
    PurposeKind.FOLLOW: later("Staying with the {caver}"),
    PurposeKind.WAIT: later("Best to stay here"),
    PurposeKind.DONE: later("Done for this turn"),
    PurposeKind.FETCH_GEAR: later("Picking up gear"),
    PurposeKind.USE_GEAR: later("Putting gear to use"),
    PurposeKind.GIVE_GEAR: later("Handing gear to the {caver}"),
    PurposeKind.SET_CHARGE: later("Going to set a charge"),
}
_HINDRANCES = {
    Hindrance.NO_WAY: later("I can find no way there."),
    Hindrance.DANGER: later("It is too dangerous just now."),
    Hindrance.NOBODY_DOWN: later("Nobody needs waking yet."),
    Hindrance.NO_EXIT_YET: later("We must find the Exit first."),
    Hindrance.NOTHING_TO_EXPLORE: later("There is nothing left to look for."),
    Hindrance.FRIEND_GONE: later("I cannot see where they are."),
}


def word_hindrance(hindrance: Hindrance) -> str:
    return tr(_HINDRANCES[hindrance])


def word_purpose(purpose: CaverPurpose) -> str:
    kind, caver, _, hindrance = purpose
    words = tr(_WORDS[kind], caver=role_name(caver)) if caver else tr(_WORDS[kind])
    return f"{word_hindrance(hindrance)} {words}" if hindrance else words
