"""Drawing changes no state. It may fill caches, and note the controls and where things lie."""

from collections import deque
from enum import Enum

import pygame
import pytest

from subterra_game.bots.thinker import InlineThinker
from tests.screens.driver import Driver
from tests.screens.escape.animation.episodes import EPISODES, Playback
from tests.screens.walk import every_scene

SCENES = every_scene()
OURS = ("subterra_game.screens", "subterra_game.engine.effects", "subterra_game.engine.graphics.camera")
#: By class, the attributes that are caches or notes of the layout.
NOT_STATE = {
    "Particles": {"_frames", "_frames_size"},
    "Lamplight": {"_patches", "_paintings", "_colours"},
    "KeptPicture": {"_kept", "_last"},
    "Floor": {"in_sight"},
    "MomentPlayer": {"_still"},
    "Figure": {"body"},
    "HazardCard": {"_covers_a_figure", "_clearer_on_the_right", "place"},
    "DiceTray": {"_clearest_spot", "place"},
    "Signs": {"line_place"},
    "Stage": {"places", "_laid_out"},
    "_Held": {"rect"},
    "CampaignScene": {"_painted"},
    "LevelCard": {"picture"},
}


def state_of(value, path="", seen=None):
    """Every plain value that the screens' own objects hold, by the way to it."""
    seen = set() if seen is None else seen
    kind = type(value)
    if isinstance(value, str | int | float | Enum | None):
        return {path: value}
    if kind in (list, tuple, deque, pygame.Rect, pygame.Vector2):
        parts = enumerate(value)
    elif kind in (set, frozenset):
        return {path: frozenset(value)}
    elif kind is dict:
        parts = value.items()
    elif kind.__module__.startswith(OURS) and hasattr(value, "__dict__") and id(value) not in seen:
        seen.add(id(value))
        parts = [part for part in vars(value).items() if part[0] not in NOT_STATE.get(kind.__name__, ())]
    else:
        return {}
    return {key: leaf for name, part in parts for key, leaf in state_of(part, f"{path}.{name}", seen).items()}


def pixels(surface):
    return pygame.image.tobytes(surface, "RGB")


@pytest.mark.parametrize("name", SCENES)
def test_drawing_a_scene_changes_nothing(name, plain_backdrops):
    with Driver((1024, 600), thinker=InlineThinker()) as game:
        SCENES[name](game)
        game.wait(0.5)
        game.app.update(0.05)

        def picture():
            game.app.window.surface.fill("black")
            game.app.draw()
            return pixels(game.app.window.surface)

        before, first = state_of(game.scene), picture()
        # Tiles are sharpened a few at a time, so the picture may take some frames to settle.
        assert any(first == (first := picture()) for _ in range(60))
        assert state_of(game.scene) == before


@pytest.mark.parametrize("name", ["tremor", "cave-in", "nightmare"])
def test_drawing_changes_nothing_in_the_middle_of_an_animation(name):
    playback = Playback(*EPISODES[name], (512, 300))
    for _ in range(25):
        playback.wait(0.2)
        before = state_of(playback.stage)
        playback.draw()
        assert state_of(playback.stage) == before
