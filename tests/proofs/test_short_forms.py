import sys

import pytest

from tests.proofs import _tables, copies, fuzz, kills, monkey, soak, tears
from tests.screens.walk import every_scene


def test_spoilt_files_give_a_result_or_a_clear_error(tmp_path):
    figures = fuzz.prove(200, 1, tmp_path)
    assert min(figures["records_read"], figures["records_refused"]) > 0


def test_random_input_breaks_nothing(tmp_path):
    assert monkey.prove(1000, 1, tmp_path, spree=250)["scenes"] > 4


@pytest.mark.slow
def test_random_input_breaks_nothing_from_any_scene(tmp_path):
    starts = len(every_scene() | _tables.starts())
    assert monkey.prove(100 * starts, 2, tmp_path, spree=100)["sprees"] >= starts


@pytest.mark.slow
@pytest.mark.skipif(sys.platform != "linux", reason="reads /proc")
def test_a_kiosk_plays_game_after_game(tmp_path):
    figures = soak.prove(10, 1, tmp_path)
    assert (figures["escape"], figures["tunnels"], figures["visits"]) == (6, 4, 5)
    assert not [it for it in figures["options_never_reached"] if it.startswith(("variant", "house"))]


def test_two_copies_lose_nothing(tmp_path):
    assert copies.prove(3, 1, tmp_path) == {"races": 3, "both_kept": 2, "killed": 1}


def test_a_torn_file_loses_nothing(tmp_path):
    assert tears.prove(30, 1, tmp_path)["save"] > 0


def test_a_killed_table_resumes(tmp_path):
    assert sum(kills.prove(4, 1, tmp_path)["moves_behind"].values()) == 4


@pytest.mark.slow
def test_a_killed_window_resumes(tmp_path):
    assert sum(kills.prove(10, 1, tmp_path, window_every=2)["moves_behind"].values()) == 10
