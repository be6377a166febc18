import pytest
from hypothesis import given
from hypothesis import strategies as st

from subterra_game.engine.text.bidi import isolate, plain, reads_right_to_left, visual_runs


def drawn(line, right_to_left):
    return [(run.text.strip(), run.right_to_left) for run in visual_runs(line, right_to_left)]


@pytest.mark.parametrize(
    "figure", ["45", "۴۵", "45%", "3/5", "12:30", "2026-12-25", "٪۴۵", "+۳", "−۱", "۴+۱"]
)
def test_a_number_in_persian_keeps_the_order_of_its_digits(figure):
    assert drawn(f"دور {figure} است", True) == [("است", True), (figure, False), ("دور", True)]


def test_latin_words_in_persian_stay_together_and_in_order():
    assert drawn("نوبت Ada King است", True) == [("است", True), ("Ada King", False), ("نوبت", True)]


def test_a_full_stop_ends_a_persian_sentence_on_the_left():
    assert drawn(f"نوبت {isolate('Ada')}.", True) == [(".", True), ("Ada", False), ("نوبت", True)]


def test_a_persian_name_does_not_pull_the_number_after_it_across():
    assert drawn(f"{isolate('سارا')} 3 tiles", False) == [("سارا", True), ("3 tiles", False)]


def test_a_name_keeps_its_own_punctuation():
    assert drawn(f"نوبت {isolate('Ada!')}", True) == [("Ada!", False), ("نوبت", True)]


@pytest.mark.parametrize(
    ("text", "usually", "expected"),
    [("Ada", True, False), ("سارا", False, True), ("42", True, True), ("Ada سارا", False, False)],
)
def test_a_text_follows_the_language_unless_all_its_letters_differ(text, usually, expected):
    assert reads_right_to_left(text, usually) is expected


@given(st.text("ab سل۴5%.!\u2068\u2069", max_size=14), st.booleans())
def test_reordering_loses_and_adds_nothing(line, right_to_left):
    assert sorted("".join(run.text for run in visual_runs(line, right_to_left))) == sorted(plain(line))
