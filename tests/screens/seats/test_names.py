import pytest
from hypothesis import given
from hypothesis import strategies as st

from subterra_game.engine.text.bidi import plain
from subterra_game.engine.text.typed import LONGEST_NAME, tidy_name
from subterra_game.files.setup import Seat
from subterra_game.screens.seats.names import seat_name


@pytest.mark.parametrize("name", ["", "   ", "\u200b\u200d", "\u3164", "\u202e", "\n\t", "\ufe0f\u0301"])
def test_a_name_with_nothing_to_see_gives_way_to_the_seats_number(name):
    seats = [Seat(name=name), Seat(name=name, bot="steady")]
    assert [plain(seat_name(seats, index)) for index in range(2)] == ["Player 1", "Bot 2"]


@pytest.mark.parametrize("name", ["{0} 100% a/b\\c", "🦇", "Çağrı", "علی\u200cرضا", "<b>"])
def test_a_name_is_shown_as_it_was_typed(name):
    assert seat_name([Seat(name=name)], 0) == name


def test_a_name_cannot_turn_the_sentence_round_it():
    assert tidy_name("\u2069A\u202eda\nKing") == "Ada King"


@given(st.text(st.characters(), max_size=40))
def test_a_tidy_name_is_short_can_be_saved_and_stays_as_it_is(typed):
    name = tidy_name(typed)
    assert len(name) <= LONGEST_NAME
    assert name.encode().decode() == tidy_name(name) == name
