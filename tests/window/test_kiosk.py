import pytest

from tests.window.harness import needs_a_display
from tests.window.kiosk_visit import visit_and_crash

pytestmark = [pytest.mark.slow, needs_a_display]


def test_the_kiosk_comes_back_from_a_crash_with_the_interrupted_game(tmp_path):
    visit_and_crash(tmp_path)
