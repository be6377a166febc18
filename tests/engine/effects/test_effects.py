import pygame
import pytest

from subterra_game.engine import easing
from subterra_game.engine.effects.glows import Shape, stepped
from subterra_game.engine.effects.light import expose
from subterra_game.engine.effects.particles import MOST_PARTICLES, Particles, Spray
from subterra_game.engine.graphics.camera import Camera


@pytest.mark.parametrize("curve", [easing.smooth, easing.slow_down, easing.overshoot])
def test_curves_start_and_end_where_they_should(curve):
    assert (curve(0), curve(1)) == pytest.approx((0, 1))


def test_a_spring_does_not_depend_on_the_frame_rate():
    state = (0.0, 0.0)
    for _ in range(30):
        state = easing.spring(*state, 5, 9, 0.01)
    assert state == pytest.approx(easing.spring(0, 0, 5, 9, 0.3))


def test_stepped_sizes_are_few_and_close():
    assert len({stepped(size) for size in range(2000)}) < 130
    assert all(0.93 * size <= stepped(size) <= size for size in range(1, 2000))


@pytest.mark.parametrize("exposure", [0.5, 1, 1.5, 2])
def test_exposure_multiplies_the_colours_and_leaves_the_opacity(exposure):
    picture = pygame.Surface((4, 4), pygame.SRCALPHA)
    picture.fill((100, 60, 20, 128))
    expose(picture, exposure)
    wanted = (100 * exposure, 60 * exposure, 20 * exposure, 128)
    assert tuple(picture.get_at((1, 1))) == pytest.approx(wanted, abs=2)


@pytest.mark.parametrize("shines", [False, True])
@pytest.mark.parametrize("shape", Shape)
def test_a_particle_shows_where_it_was_let_out_and_then_dies(shape, shines):
    camera, particles, surface = Camera(), Particles(), pygame.Surface((1280, 720))
    particles.emit(Spray(shape, (255, 255, 255), (0.3, 0.3), life=1, shines=shines), (1, 0))
    particles.update(0.3)
    particles.draw(surface, camera)
    surface.set_colorkey((0, 0, 0))
    drawn = surface.get_bounding_rect()
    assert drawn.width > 5
    assert camera.cell_rect((1, 0)).contains(drawn)
    particles.update(1)
    assert len(particles) == 0


def test_particles_are_limited():
    particles = Particles()
    for _ in range(3):
        particles.emit(Spray(Shape.GLOW, (9, 9, 9), (1, 1), life=1), (0, 0), count=300)
    assert len(particles) == MOST_PARTICLES
