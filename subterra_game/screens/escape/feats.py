"""The feats of Escape, in words."""

from subterra_game.engine.graphics.icons import Icon
from subterra_game.engine.text.words import later
from subterra_game.files.escape.judge import Feat
from subterra_game.screens.feats import FeatWords

FEATS: dict[str, FeatWords] = {
    Feat.OWN_WITS: FeatWords(
        Icon.HINT, later("By our own wits"), later("Win Gold in a random cave, with no hint and no bot.")
    ),
    Feat.ON_OUR_FEET: FeatWords(
        Icon.HEART, later("On our feet"), later("Win a medal in a random cave with nobody knocked out.")
    ),
    Feat.NO_MEDIC: FeatWords(
        Icon.HEAL, later("No doctor in the house"), later("Win a medal in a random cave without the Medic.")
    ),
    Feat.STEADY_PACE: FeatWords(
        Icon.EXERT, later("Slow and steady"), later("Win a medal in a random cave without ever using Exert.")
    ),
    Feat.AFTER_DARK: FeatWords(
        Icon.OUT_OF_TIME, later("After dark"), later("Win Gold in a random cave after the light has run out.")
    ),
    Feat.EXPERTS: FeatWords(
        Icon.NIGHTMARE, later("Old hands"), later("Win a medal in a random cave on Expert.")
    ),
    Feat.ALL_AT_ONCE: FeatWords(
        Icon.CHARGE, later("Everything at once"), later("Win a medal in a random cave with every variant.")
    ),
    Feat.FULL_SOFA: FeatWords(
        Icon.PEOPLE, later("A full sofa"), later("Win a medal with four or more people at the table.")
    ),
    Feat.THE_BOTTOM: FeatWords(
        Icon.FLAG, later("Rock bottom"), later("Win a medal in the last cave of the Descent.")
    ),
}
