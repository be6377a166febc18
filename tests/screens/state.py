"""What drawing must not change. It may fill caches, and note the controls and where things lie."""

from collections import deque
from enum import Enum

import pygame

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
    "LevelsScene": {"_painted"},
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
