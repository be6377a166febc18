import pygame
import pytest

from subterra_game.engine.graphics import sprites
from subterra_game.engine.graphics.sprites import Animation
from subterra_game.resources import asset
from subterra_game.rules.escape.pieces import Role
from subterra_game.screens.escape import figure_art
from subterra_game.screens.escape.figure_art import Feeling, NightmarePose, Pose
from subterra_game.screens.tunnels import diggers
from subterra_game.screens.tunnels.diggers import DiggerPose

FOLDER = asset("sprites")


def test_every_animation_has_its_files_and_every_file_is_used(monkeypatch):
    asked = set()

    def note(file_name):
        asked.add(file_name)
        return pygame.Surface((36, 2), pygame.SRCALPHA)

    monkeypatch.setattr(sprites, "_original", note)
    for cache in ("_scaled", "_stills"):
        monkeypatch.setattr(sprites, cache, sprites.SurfaceCache(sprites.Pool.FIGURES))
    for role in Role:
        for feeling in Feeling:
            figure_art.portrait(role, 8, feeling)
            figure_art.bust(role, 8, feeling)
    for height in (100, 330):
        for share in (step / 20 for step in range(20)):
            for role in Role:
                for pose in Pose:
                    figure_art.caver_frame(role, pose, share, height)
            for pose in NightmarePose:
                for breed in figure_art.Breed:
                    figure_art.nightmare_frame(pose, share, height, breed=breed)
            for seat in range(4):
                for pose in DiggerPose:
                    diggers.digger_frame(seat, pose, share, height)

    assert asked == {path.relative_to(FOLDER).as_posix() for path in FOLDER.rglob("*") if path.is_file()}


def test_no_figure_takes_two_megabytes():
    sizes = [sum(path.stat().st_size for path in figure.rglob("*.webp")) for figure in FOLDER.iterdir()]
    assert 0 < max(sizes) < 2_000_000


@pytest.mark.parametrize(
    ("share", "looping", "once"),
    [(-0.1, 3, 0), (-1e-20, 0, 0), (0, 0, 0), (0.5, 2, 2), (1, 0, 3), (7.3, 1, 3)],
)
def test_an_animation_repeats_or_holds(share, looping, once):
    assert Animation(4, 1, loops=True).frame_at(share) == looping
    assert Animation(4, 1).frame_at(share) == once
