"""Every scene, in every language, window and text size, has no fault of layout."""

from itertools import product

import pytest

from subterra_game.bots.thinker import InlineThinker
from subterra_game.ui import words
from tests.ui.driver import Driver
from tests.ui.walk import every_scene

SCENES = every_scene()
SIZES = [(1024, 600), (1280, 720), (1920, 1080)]
LANGUAGES = [*words.LANGUAGES, words.PSEUDO]
TEXT_SIZES = [1.0, 1.5]


@pytest.mark.parametrize("name", SCENES)
def test_layout(name, plain_backdrops):
    with Driver(SIZES[0], thinker=InlineThinker()) as game:
        SCENES[name](game)
        faults = []
        for size, language, text_size in product(SIZES, LANGUAGES, TEXT_SIZES):
            game.lay_out(size, language, text_size)
            faults += [f"{size}, {language}, text {text_size}: {fault}" for fault in game.layout_faults()]
        assert not faults, "\n".join(faults)
