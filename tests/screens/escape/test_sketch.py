import pygame

from subterra_game.files.levels.reading import read_level
from subterra_game.files.levels.shelf import campaign_paths
from subterra_game.games import GAMES
from subterra_game.screens.escape.sketch import sketch_of


def test_each_cave_has_a_sketch_of_its_own_that_fits_the_paper(title):
    sketches = [sketch_of(read_level(path, GAMES).design, (300, 200)) for path in campaign_paths()]
    assert len({pygame.image.tobytes(sketch, "RGB") for sketch in sketches}) == len(sketches)
    for sketch in sketches:
        sketch.set_colorkey(sketch.get_at((0, 0)))
        assert sketch.get_rect().inflate(-8, -8).contains(sketch.get_bounding_rect())
