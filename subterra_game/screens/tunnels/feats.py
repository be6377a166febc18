"""The feats of Tunnels, in words."""

from subterra_game.engine.graphics.icons import Icon
from subterra_game.engine.text.words import later
from subterra_game.files.tunnels.judge import Feat
from subterra_game.screens.feats import FeatWords

FEATS: dict[str, FeatWords] = {
    Feat.OUTDUG: FeatWords(Icon.BOT, later("Outdug"), later("Beat a veteran bot at Tunnels, with no hint.")),
    Feat.PLAIN_DIGGING: FeatWords(
        Icon.SPECIAL, later("An honest spade"), later("Win at Tunnels without playing a special.")
    ),
}
