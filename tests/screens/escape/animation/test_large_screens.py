import pygame

from subterra_game.screens.navigation import Navigation
from tests.screens.driver import Driver


def test_a_cave_drawn_at_half_size_lies_where_the_pointer_finds_it():
    with Driver((3840, 2160), animation_speed="instant", tips=False) as game:
        game.context.seed = 1
        stage = game.go(Navigation.quick_game).stage
        game.wait_until(lambda: game.scene.ready)
        window, start = game.app.window.surface, stage.camera.cell_rect((0, 0))
        for piece, figure in stage.sprites.figures.by_piece.items():
            assert start.collidepoint(figure.body.midbottom)
            assert stage.piece_at(figure.body.center) is piece
        lit, rock = (
            sum(pygame.transform.average_color(window, stage.camera.cell_rect(cell))[:3])
            for cell in ((0, 0), (1, 1))
        )
        assert lit > 2 * rock
