"""How a feat is shown. Each game words its own, and its `Judge` awards them."""

from typing import NamedTuple

from subterra_game.engine.graphics.icons import Icon


class FeatWords(NamedTuple):
    icon: Icon
    #: In English, for `tr`.
    name: str
    how: str
