"""Tunnels' `Judge`. A feat needs a person to win alone, in a game that was played out."""

from enum import StrEnum

from subterra_game.files.honours import Finished, Honours
from subterra_game.rules.tunnels.events import SpecialPlayed
from subterra_game.rules.tunnels.state import Outcome


class Feat(StrEnum):
    OUTDUG = "outdug"
    PLAIN_DIGGING = "plain-digging"


def honours(game: Finished) -> Honours:
    outcome: Outcome = game.outcome
    winner, *tied = outcome.winners
    if tied or game.seats[winner].bot or outcome.conceded_by is not None:
        return Honours()
    feats = {
        Feat.OUTDUG: game.aid.unaided and any(seat.bot == "veteran" for seat in game.seats),
        Feat.PLAIN_DIGGING: not any(
            isinstance(it, SpecialPlayed) and it.player == winner for it in game.events
        ),
    }
    return Honours(feats=tuple(feat for feat, won in feats.items() if won))
