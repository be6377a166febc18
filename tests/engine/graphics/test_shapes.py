import pygame
import pytest

from subterra_game.engine.graphics.shapes import gradient, round_crop

RED, BLUE = (200, 0, 0), (0, 0, 200)


@pytest.mark.parametrize("flags", [0, pygame.SRCALPHA])
def test_what_lies_under_a_cropped_picture_shows_at_its_corners(flags):
    picture, ground = pygame.Surface((40, 40), flags), pygame.Surface((40, 40))
    picture.fill(RED)
    ground.fill(BLUE)
    ground.blit(round_crop(picture, 12))
    assert (ground.get_at((0, 0))[:3], ground.get_at((20, 20))[:3]) == (BLUE, RED)


def test_a_gradient_runs_from_top_to_bottom():
    picture = gradient((3, 100), [(*RED, 0), (*BLUE, 255)])
    top, bottom = picture.get_at((2, 0)), picture.get_at((2, 99))
    assert top == (*RED, 0)
    assert bottom == pytest.approx((*BLUE, 255), abs=5)
