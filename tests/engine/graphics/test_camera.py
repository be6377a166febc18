import random

import pytest
from pygame import Rect

from subterra_game.engine.graphics.camera import Camera

VIEWPORT = Rect(380, 110, 1240, 820)
WIDE = 172
ELBOW = [(x, 0) for x in range(20)] + [(0, y) for y in range(1, 20)]


def around(x, y):
    return [(x, y), (x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)]


def settle(camera):
    for _ in range(120):
        camera.update(1 / 30)


def shows(camera, cells):
    return all(camera.viewport.inflate(6, 6).contains(camera.cell_rect(cell)) for cell in cells)


@pytest.fixture
def camera():
    camera = Camera(ELBOW)
    camera.keep_in_view(around(0, 0))
    camera.set_viewport(VIEWPORT, 1.0)
    return camera


@pytest.mark.parametrize(("rows", "size"), [(1, 230), (3, 230), (4, 193), (5, WIDE), (30, WIDE)])
def test_it_draws_back_as_the_board_grows_but_only_so_far(rows, size):
    camera = Camera([(0, y) for y in range(rows)])
    camera.keep_in_view(around(0, 0))
    camera.set_viewport(VIEWPORT, 1.0)
    assert camera.tile_size == size
    assert shows(camera, around(0, 0))


def test_at_the_edge_of_the_board_it_shows_the_board_and_not_the_void():
    board = [(x, y) for x in range(12) for y in range(12)]
    camera = Camera(board)
    camera.set_viewport(VIEWPORT, 1.0)
    camera.keep_in_view([(30, 30)])
    camera.keep_in_view(around(11, 11))
    settle(camera)
    assert shows(camera, [*around(11, 11), (7, 10)])


def test_a_board_that_fits_is_brought_near_the_middle():
    camera = Camera()
    camera.set_viewport(VIEWPORT, 1.0)
    camera.cover([(x, y) for x in range(4) for y in range(9)])
    camera.keep_in_view(around(2, 0))
    settle(camera)
    assert camera.position_at(VIEWPORT.center)[0] == pytest.approx(1.5, abs=1)


def test_it_leans_toward_what_is_favoured_and_then_keeps_still(camera):
    camera.keep_in_view(around(10, 0))
    for friend in [(6, 0), (14, 0)]:
        camera.favoured = [friend] * 4
        camera.keep_in_view(around(10, 0))
        settle(camera)
        assert shows(camera, [*around(10, 0), friend])
    camera.keep_in_view(around(10, 0))
    assert camera.distance_to_go < 0.001


@pytest.mark.parametrize("cell", [(0, 0), (-3, 2), (7, -9)])
def test_every_pixel_of_a_cell_belongs_to_it(camera, cell):
    rect = camera.cell_rect(cell)
    assert camera.cell_at(rect.topleft) == camera.cell_at((rect.right - 1, rect.bottom - 1)) == cell
    assert camera.cell_at(rect.bottomright) == (cell[0] + 1, cell[1] + 1)
    assert camera.pixel(*cell) == rect.center


def test_it_stays_still_for_what_is_already_in_view(camera):
    before = camera.cell_rect((0, 0))
    camera.keep_in_view([(1, 0)])
    settle(camera)
    assert camera.cell_rect((0, 0)) == before


def test_it_glides_and_never_jumps(camera):
    camera.keep_in_view(around(7, 0))
    for _ in range(120):
        before = camera.pixel(0, 0)[0]
        camera.update(1 / 60)
        assert 0 <= before - camera.pixel(0, 0)[0] < 90
    assert shows(camera, around(7, 0))


def test_a_zoom_keeps_the_spot_under_the_pointer(camera):
    pointer = (700, 400)
    spot = camera.position_at(pointer)
    camera.zoom(1.5, pointer)
    for _ in range(60):
        camera.update(1 / 60)
        assert camera.pixel(*spot) == pytest.approx(pointer, abs=4)
    assert camera.tile_size == 1.5 * WIDE


def test_it_draws_back_for_a_wide_scene_and_returns(camera):
    camera.keep_in_view([(0, 0), (8, 0)])
    settle(camera)
    assert shows(camera, [(0, 0), (8, 0)])
    camera.keep_in_view(around(0, 0))
    settle(camera)
    assert camera.tile_size == WIDE


@pytest.mark.parametrize("factor", [0.7, 1.6])
def test_it_keeps_the_zoom_that_the_player_chose(camera, factor):
    camera.zoom(factor)
    camera.keep_in_view([(15, 0), (0, 15)])
    settle(camera)
    assert camera.tile_size == pytest.approx(WIDE * factor, abs=1)
    assert shows(camera, [(15, 0)])


def test_show_all_toggles(camera):
    camera.show_all()
    settle(camera)
    assert shows(camera, ELBOW)
    camera.keep_in_view(around(9, 0))
    camera.show_all()
    settle(camera)
    assert camera.tile_size == WIDE
    assert shows(camera, around(9, 0))


def test_no_panning_or_zooming_loses_the_board(camera):
    chance = random.Random(1)
    for _ in range(60):
        camera.pan(chance.uniform(-4000, 3000), chance.uniform(-4000, 3000))
        camera.zoom(chance.choice([0.01, 0.7, 1.4, 50]), (chance.randrange(1920), chance.randrange(1080)))
        settle(camera)
        assert any(VIEWPORT.colliderect(camera.cell_rect(cell)) for cell in ELBOW)


@pytest.mark.parametrize(
    ("viewport", "scale"), [(Rect(200, 60, 640, 380), 0.53), (Rect(0, 0, 2500, 1600), 2)]
)
def test_it_survives_a_resize(camera, viewport, scale):
    camera.set_viewport(Rect(0, 0, 0, -5), 0.01)
    camera.set_viewport(viewport, scale)
    settle(camera)
    assert shows(camera, around(0, 0))


def test_a_panel_that_takes_room_from_the_board_makes_it_glide_and_not_jump():
    camera = Camera()
    camera.set_viewport(Rect(0, 0, 1200, 700), 1.0)
    before = camera.cell_rect((0, 0))
    camera.set_viewport(Rect(0, 0, 1200, 560), 1.0)
    assert camera.cell_rect((0, 0)) == before
    camera.update(5)
    assert camera.viewport.contains(camera.cell_rect((0, -1)).union(camera.cell_rect((0, 1))))


def test_it_knows_where_a_cell_will_come_to_rest(camera):
    camera.keep_in_view([(9, 0), (17, 0)])
    foretold = camera.resting_rect((12, 0))
    assert camera.cell_rect((12, 0)) != foretold
    settle(camera)
    assert camera.cell_rect((12, 0)) == foretold


def test_the_whole_board_includes_what_is_wanted_beyond_its_edge(camera):
    camera.show_all()
    camera.keep_in_view(around(0, 19))
    settle(camera)
    assert shows(camera, [*ELBOW, (0, 20)])


def test_a_steady_view_stays_still_for_what_it_holds_however_the_board_grows():
    camera = Camera()
    camera.set_viewport(VIEWPORT, 1.0)
    camera.cover(ELBOW)
    camera.keep_in_view(around(0, 0), steady=True)
    assert (camera.distance_to_go, camera.zooming) == (0, False)


def test_it_draws_back_a_little_to_hold_all_that_is_favoured(camera):
    camera.favoured = [(0, 4), (5, 0)]
    camera.keep_in_view(around(0, 0))
    settle(camera)
    assert shows(camera, [*around(0, 0), *camera.favoured])


def test_a_steady_view_does_not_move_for_what_is_only_favoured(camera):
    camera.favoured = [(0, 4), (5, 0)]
    camera.keep_in_view(around(0, 0), steady=True)
    assert (camera.distance_to_go, camera.zooming) == (0, False)


def test_the_whole_board_includes_its_fringe():
    camera = Camera(ELBOW)
    camera.fringe = [(0, -1), (0, 20)]
    camera.set_viewport(VIEWPORT, 1.0)
    camera.show_all()
    assert camera.is_sliding
    settle(camera)
    assert shows(camera, [(0, -1), (0, 20)])
    assert not camera.is_sliding


def test_the_whole_board_does_not_slide_to_and_fro(camera):
    camera.show_all()
    places = []
    for cell in [(0, 19), (19, 0), (0, 0)] * 2:
        camera.keep_in_view(around(*cell))
        places.append(camera.resting_rect((0, 0)))
    assert places[2:] == [places[2]] * 4


def test_a_thin_tail_of_board_does_not_push_what_is_wanted_to_the_edge(camera):
    camera.keep_in_view([(19, 0)])
    assert abs(camera.resting_rect((19, 0)).centerx - VIEWPORT.centerx) < 2.6 * camera.resting_tile_size
    camera.keep_in_view([(0, 0), (0, 7)])
    assert camera.is_far_back
