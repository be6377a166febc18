import pygame
import pytest

from subterra_game.engine.text import fonts, system_fonts
from subterra_game.engine.text.fonts import Face, can_draw, line_width
from subterra_game.engine.text.letters import shortened
from subterra_game.engine.text.typed import without_the_last
from subterra_game.resources import asset

ASTRONAUT = "👩🏽\u200d🚀"


@pytest.fixture
def fresh_fonts():
    caches = fonts._drawable, fonts._written, fonts._stretches, fonts.line_width, system_fonts._files_of
    for cache in caches:
        cache.cache_clear()
    yield
    for cache in caches:
        cache.cache_clear()


@pytest.mark.parametrize("right_to_left", [False, True])
@pytest.mark.parametrize("emoji", [ASTRONAUT, "🇹🇷", "👨\u200d👩\u200d👧"])
def test_an_emoji_of_several_parts_is_drawn_as_one(emoji, right_to_left):
    one = line_width("👩", 40, Face.REGULAR, False)
    assert line_width(emoji, 40, Face.REGULAR, right_to_left) == pytest.approx(one, abs=2)


def test_an_emoji_is_neither_cut_nor_erased_in_part():
    assert shortened(f"Ada{ASTRONAUT}", 5) == without_the_last(f"Ada{ASTRONAUT}") == "Ada"
    assert without_the_last("می\u200c") == "می"


@pytest.mark.parametrize("face", Face)
def test_devanagari_is_shaped(face):
    (pen, text), *others = fonts._stretches("प्रिया", face, False)
    assert (pen.script, text, others) == ("Deva", "प्रिया", [])
    unshaped = pygame.Font(asset("fonts", pen.file), 40).size("प्रिया")[0]
    assert line_width("प्रिया", 40, face, False) < unshaped


def test_a_letter_that_our_fonts_lack_comes_from_the_system(fresh_fonts, monkeypatch, tmp_path):
    damaged, sound = tmp_path / "damaged.ttf", asset("fonts", "NotoSans-Medium.ttf")
    damaged.write_bytes(b"no font")
    installed = {"cyrillic": str(damaged), "dejavusans": str(sound)}
    monkeypatch.setattr(fonts, "_FALLBACKS", ())
    monkeypatch.setattr(pygame.font, "get_fonts", lambda: list(installed))
    monkeypatch.setattr(pygame.font, "match_font", installed.get)
    assert fonts._drawable(Face.REGULAR, "Ж") == (str(sound), "Ж")
    monkeypatch.setattr(fonts, "_FALLBACKS", ("NotoSans-Medium.ttf",))
    assert not can_draw("李")
