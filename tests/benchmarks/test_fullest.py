from tests.benchmarks._fullest import open_scene
from tests.screens.driver import Driver


def test_the_scene_that_is_measured_still_opens():
    with Driver((1024, 600)) as game:
        assert len(open_scene(game.app, "tremor").table.view().cave) == 66
