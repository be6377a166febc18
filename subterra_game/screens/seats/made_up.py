"""Names for those who may not type one: a quality and a creature, in the language on show."""

import random
from collections.abc import Collection
from functools import cache

from subterra_game.engine.text import words
from subterra_game.engine.text.typed import tidy_name
from subterra_game.engine.text.words import later, tr

_QUALITIES = (
    later("Brave"), later("Clever"), later("Swift"), later("Merry"), later("Curious"), later("Gentle"),
    later("Lucky"), later("Patient"), later("Mighty"), later("Wise"), later("Sleepy"), later("Shiny"),
    later("Loyal"), later("Tiny"), later("Proud"), later("Tireless"),
)  # fmt: skip
_CREATURES = (
    later("Bat"), later("Badger"), later("Fox"), later("Rabbit"), later("Falcon"), later("Wolf"),
    later("Squirrel"), later("Otter"), later("Tiger"), later("Eagle"), later("Dolphin"), later("Leopard"),
    later("Penguin"), later("Lion"), later("Cricket"), later("Sparrow"),
)  # fmt: skip


def made_up_names(count: int, taken: Collection[str] = ()) -> list[str]:
    """At random, and all different. There are 256 in each language, and no more are given."""
    free = [name for name in _names_in(words.language()) if name not in taken]
    return random.sample(free, min(count, len(free)))


def is_made_up(name: str) -> bool:
    """In any language."""
    return any(name in _names_in(language) for language in (*words.LANGUAGES, words.language()))


@cache
def _names_in(language: str) -> tuple[str, ...]:
    with words.speaking(language):
        return tuple(
            tidy_name(tr("{quality} {creature}", quality=tr(quality), creature=tr(creature)))
            for quality in _QUALITIES
            for creature in _CREATURES
        )
