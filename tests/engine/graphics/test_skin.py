import pygame
import pytest

from subterra_game.engine import theme
from subterra_game.engine.graphics.box import Box
from subterra_game.engine.graphics.skin import MARGIN, Frame, Prop, frame_picture
from subterra_game.engine.graphics.slices import grown
from subterra_game.resources import asset


def test_every_thing_is_baked_and_nothing_else():
    assert {path.stem for path in asset("skin").iterdir()} == {*Frame, *Prop}


@pytest.mark.parametrize("size", [(3, 3), (25, 200), (60, 60), (61, 59), (333, 40), (500, 500)])
def test_a_grown_picture_keeps_its_corners_and_has_no_gap_or_seam(size):
    picture = pygame.Surface((60, 60), pygame.SRCALPHA)
    picture.fill((90, 60, 30))
    picture.set_at((0, 0), "red")
    picture.set_at((59, 59), "blue")
    result = grown(picture, size, 12)
    assert result.size == size
    assert result.get_at((0, 0)) == pygame.Color("red")
    assert result.get_at((size[0] - 1, size[1] - 1)) == pygame.Color("blue")
    plain = pygame.mask.from_threshold(result, (90, 60, 30), (3, 3, 3))
    assert plain.count() == size[0] * size[1] - 2
    assert pygame.mask.from_surface(result, 252).count() == size[0] * size[1]


@pytest.mark.parametrize("frame", Frame)
@pytest.mark.parametrize("size", [(0, 0), (40, 300), (700, 70)])
def test_a_frame_takes_any_size(frame, size):
    picture = frame_picture(frame, size, 1.0, edge=theme.LAMP)
    assert 0 < picture.width - size[0] <= 3 * MARGIN
    assert 0 < picture.height - size[1] <= 3 * MARGIN


def test_a_strap_points_the_way_that_the_language_reads(title):
    def points_right(language):
        title.show_as((1280, 720), language, 1.0)
        ui, box = title.app.ui, Box(100, 100, 400, 80)
        ui.surface.fill("black")
        ui.frame(Frame.TAG, box)
        corners = ui.pixels(box.inset(6))
        return ui.surface.get_at(corners.topleft).r > ui.surface.get_at(corners.topright).r

    assert points_right("en")
    assert not points_right("fa")


def test_words_are_ink_only_where_paper_is_uppermost(title):
    ui, sheet, patch = title.app.ui, Box(100, 100, 600, 400), Box(120, 120, 200, 80)
    ui.frame(Frame.NOTE, sheet)
    ui.frame(Frame.PATCH, patch)
    assert ui.ink(theme.TEXT, sheet) == theme.inked(theme.TEXT) != theme.TEXT
    assert ui.ink(theme.TEXT, patch) == theme.TEXT
