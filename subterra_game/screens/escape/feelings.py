"""What a caver's face and bearing tell of the position."""

import math

from subterra_game.rules.escape.pieces import Caver, Cell
from subterra_game.rules.escape.state import View
from subterra_game.screens.escape.figure_art import Feeling


def feeling_of(view: View, caver: Caver) -> Feeling:
    if not caver.conscious or caver.lost:
        # One who has a turn to Crawl opens their eyes for it.
        return Feeling.HURT if caver == view.active else Feeling.OUT_COLD
    if view.on_exit(caver):
        return Feeling.GLAD
    if nightmare_beside(view, caver):
        return Feeling.AFRAID
    if 2 * caver.health < caver.role.max_health:
        return Feeling.HURT
    return Feeling.AFRAID if view.hazards.out_of_time else Feeling.WARY


def nightmare_beside(view: View, caver: Caver) -> Cell | None:
    """A wall between them is no comfort: it is heard through the rock."""
    if caver.at is None:
        return None
    return next((each.at for each in view.nightmares if math.dist(each.at, caver.at) <= 1), None)
