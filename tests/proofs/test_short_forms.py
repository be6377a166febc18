import pytest

from tests.proofs import fuzz, kills


def test_spoilt_files_give_a_result_or_a_clear_error(tmp_path):
    figures = fuzz.prove(200, 1, tmp_path)
    assert min(figures["records_read"], figures["records_refused"]) > 0


def test_a_killed_table_resumes(tmp_path):
    assert sum(kills.prove(4, 1, tmp_path, ways=["table"])["moves_behind"].values()) == 4


@pytest.mark.slow
def test_a_killed_window_resumes(tmp_path):
    assert sum(kills.prove(10, 1, tmp_path)["moves_behind"].values()) == 10
