import pytest

from subterra_game.engine.graphics.skin import Frame
from subterra_game.engine.graphics.ui import Ui
from tests.screens.driver import Driver
from tests.screens.walk.kiosk import SCENES


@pytest.mark.parametrize("name", ["welcome", "interrupted"])
def test_one_plate_is_amber_wherever_the_focus_is(name, plain_backdrops, monkeypatch):
    drawn = []
    monkeypatch.setattr(Ui, "frame", lambda ui, frame, *rest, **named: drawn.append(frame))
    with Driver() as game:
        SCENES[name](game)
        for key in ("play-tunnels", "play-escape", "lesson-escape"):
            game.steer_to(key)
            drawn.clear()
            game.frame()
            assert drawn.count(Frame.AMBER) == 1


@pytest.mark.parametrize("name", ["venue", "interrupted", "board", "demonstration of Escape"])
def test_a_portrait_screen_has_no_fault_of_layout(name, game):
    SCENES[name](game)
    for size, language, text_size in (
        ((1080, 1920), "fa", 1.0),
        ((1080, 1920), "tr", 1.5),
        ((1024, 1280), "en", 1.5),
    ):
        game.lay_out(size, language, text_size)
        assert game.layout_faults() == []
