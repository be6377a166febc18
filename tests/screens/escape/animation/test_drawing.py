import pytest

from tests.screens.escape.animation.episodes import EPISODES, Playback
from tests.screens.state import state_of


@pytest.mark.parametrize("name", ["tremor", "cave-in", "nightmare"])
def test_drawing_changes_nothing_in_the_middle_of_an_animation(name):
    playback = Playback(*EPISODES[name], (512, 300))
    for _ in range(25):
        playback.wait(0.2)
        before = state_of(playback.stage)
        playback.draw()
        assert state_of(playback.stage) == before
