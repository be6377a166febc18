"""Every scene, in every language, window and text size, has no fault of layout."""

from itertools import product

import pytest

from subterra_game.bots.thinker import InlineThinker
from subterra_game.engine.text import words
from tests.screens.catalogues import locales
from tests.screens.driver import Driver
from tests.screens.walk import every_scene

SCENES = every_scene()
SIZES = [(1024, 600), (1280, 720), (1920, 1080)]
LANGUAGES = [*words.LANGUAGES, words.PSEUDO]
TEXT_SIZES = [1.0, 1.5]


@pytest.fixture(scope="module")
def extracted():
    return {text for message in locales.extract() for text in locales.forms(message.id)}


@pytest.fixture
def asked_for(monkeypatch):
    """The messages that were looked up. One that is built at run time can never be translated."""
    messages, look_up = set(), words._Pseudo.gettext

    def noting(catalogue, message):
        messages.add(message)
        return look_up(catalogue, message)

    monkeypatch.setattr(words._Pseudo, "gettext", noting)
    return messages


@pytest.mark.parametrize("name", SCENES)
def test_layout(name, plain_backdrops, asked_for, extracted):
    with Driver(SIZES[0], thinker=InlineThinker()) as game:
        SCENES[name](game)
        faults = []
        for size, language, text_size in product(SIZES, LANGUAGES, TEXT_SIZES):
            game.lay_out(size, language, text_size)
            faults += [f"{size}, {language}, text {text_size}: {fault}" for fault in game.layout_faults()]
        faults += [f"not in the catalogue: {message!r}" for message in asked_for - extracted]
        assert not faults, "\n".join(faults)
