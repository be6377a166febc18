"""Every scene, in every language, window and text size, has no fault of layout. Drawing changes none."""

from itertools import product

import pytest

from subterra_game.bots.thinker import InlineThinker
from subterra_game.engine.text import words
from tests.screens.catalogues import locales
from tests.screens.driver import Driver
from tests.screens.state import state_of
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


def check_that_drawing_changes_nothing(game):
    game.wait(0.5)
    game.app.update(0.05)

    def picture():
        game.app.window.surface.fill("black")
        game.app.draw()
        return game.app.window.surface.get_buffer().raw

    before, first = state_of(game.scene), picture()
    # Tiles are sharpened a few at a time, so the picture may take some frames to settle.
    assert any(first == (first := picture()) for _ in range(60))
    assert state_of(game.scene) == before


@pytest.mark.parametrize("name", SCENES)
def test_layout(name, plain_backdrops, young_demos, asked_for, extracted):
    with Driver(SIZES[0], thinker=InlineThinker()) as game:
        SCENES[name](game)
        faults, usual = [], (SIZES[0], words.language(), game.app.settings.text_size)
        for size, language, text_size in product(SIZES, LANGUAGES, TEXT_SIZES):
            game.lay_out(size, language, text_size)
            faults += [f"{size}, {language}, text {text_size}: {fault}" for fault in game.layout_faults()]
        faults += [f"not in the catalogue: {message!r}" for message in asked_for - extracted]
        assert not faults, "\n".join(faults)
        game.lay_out(*usual)
        check_that_drawing_changes_nothing(game)  # Here, since opening the scene is most of its cost.
