import pygame
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from subterra_game.engine.text import words
from subterra_game.engine.text.bidi import isolate, plain, visual_runs
from subterra_game.engine.text.fonts import Face, line_width, render_line
from subterra_game.engine.text.styles import SMALLEST, fit, wrap

SENTENCE = "Meeting a nightmare takes all your health"
FACE = Face.REGULAR
WHITE = (255, 255, 255)


@pytest.mark.parametrize("face", [Face.REGULAR, Face.BOLD])
@pytest.mark.parametrize(("window_height", "least"), [(1080, 22), (720, 12)])
def test_the_smallest_text_can_be_read_from_the_sofa(face, window_height, least):
    size = round(SMALLEST * window_height / 1080)
    assert render_line("Hg", size, face, False, WHITE).get_bounding_rect().height >= least


def test_wrapping_keeps_every_word_and_fits_the_width():
    block = wrap(SENTENCE, 200, 24, FACE, False)
    assert " ".join(block.lines) == SENTENCE
    assert max(line_width(line, 24, FACE, False) for line in block.lines) <= 200
    assert not block.cut


@pytest.mark.parametrize("width", range(60, 330, 15))
def test_a_number_is_not_parted_from_its_unit(width):
    block = wrap("Walk up to two tiles for 1 AP.", width, 24, FACE, False)
    assert block.lines[-1].endswith("1 AP.")


def test_a_count_is_not_parted_from_its_name():
    block = wrap("Den ×3, Gas ×8", line_width("Den ×3, Gas", 24, FACE, False), 24, FACE, False)
    assert block.lines == ("Den ×3,", "Gas ×8")


def test_a_number_leaves_a_word_that_needs_the_whole_line():
    block = wrap("2 nightmares", line_width("nightmares", 24, FACE, False), 24, FACE, False)
    assert (block.lines, block.cut) == (("2", "nightmares"), False)


def test_a_field_that_is_broken_over_lines_keeps_its_direction():
    lines = wrap(f"خطا: {isolate('the file (a.tmx) is empty.')}", 120, 20, Face.REGULAR, True).lines
    assert len(lines) > 1
    assert visual_runs(lines[-1], True) == [(plain(lines[-1]), False)]


def test_a_text_shrinks_before_it_is_cut():
    width = line_width(SENTENCE, 26, FACE, False)
    block = fit(SENTENCE, (width, 40), range(30, 23, -1), FACE, False)
    assert (block.lines, block.size, block.cut) == ((SENTENCE,), 26, False)


def test_a_text_that_cannot_fit_ends_in_an_ellipsis():
    block = fit(SENTENCE, (200, 32), range(24, 23, -1), FACE, False)
    assert block.cut
    assert len(block.lines) == 1
    assert block.lines[0].endswith("…")
    assert line_width(block.lines[0], 24, FACE, False) <= 200


@pytest.mark.parametrize("face", Face)
def test_an_ellipsis_is_wider_than_a_full_stop(face):
    assert line_width("…", 40, face, False) > 2 * line_width(".", 40, face, False)


def test_persian_letters_are_joined():
    apart = sum(line_width(letter, 40, FACE, True) for letter in "ببببب")
    assert line_width("ببببب", 40, FACE, True) < 0.7 * apart


def test_an_emoji_is_drawn_and_not_replaced():
    def pixels(text):
        return pygame.image.tobytes(render_line(text, 24, FACE, False, WHITE), "RGBA")

    assert pixels("🦇") != pixels("\ufffd") == pixels("\U000f0000")


@settings(max_examples=60)
@given(st.text(st.characters(), max_size=12), st.booleans())
def test_any_text_can_be_fitted_and_drawn(text, mirrored):
    block = fit(text, (90, 32), range(24, 23, -1), FACE, mirrored)
    assert len(block.lines) == 1
    assert render_line(block.lines[0], 24, FACE, block.right_to_left, WHITE).height == 48


@pytest.mark.parametrize("name", ["{name}", "{0}", "%s", "{", "a/b\\c"])
def test_a_field_is_text_and_never_a_template(name):
    assert plain(words.tr("{name} goes first.", name=name)) == f"{name} goes first."


@pytest.mark.parametrize(
    ("share", "shown"), [(0, "0%"), (0.001, "1%"), (0.5, "50%"), (0.999, "99%"), (1, "100%")]
)
def test_only_what_is_certain_reads_0_or_100(share, shown):
    assert words.percent(share) == shown
