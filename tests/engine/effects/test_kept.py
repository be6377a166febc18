import random

import pygame
import pytest

from subterra_game.engine.effects.kept import Detail, KeptPicture, Sight

SIZE = (400, 240)


class Board:
    def __init__(self):
        self.surface, self.kept, self.painted = pygame.Surface(SIZE), KeptPicture(), []
        self.noise = pygame.image.frombytes(random.Random(1).randbytes(3 * 800 * 600), (800, 600), "RGB")

    def frame(self, origin, shows="a", finished=True, details=frozenset()):
        def paint(picture, rim):
            self.painted.append(picture.get_clip())
            picture.blit(self.noise, (origin[0] - 200 + rim, origin[1] - 200 + rim))
            return finished

        self.painted.clear()
        self.surface.fill("red")
        self.kept.draw(self.surface, shows, Sight(origin, 10), paint, details)
        wanted = self.noise.subsurface((200 - origin[0], 200 - origin[1]), SIZE)
        assert pygame.image.tobytes(self.surface, "RGB") == pygame.image.tobytes(wanted, "RGB")
        return sum(area.width * area.height for area in self.painted) / (SIZE[0] * SIZE[1])


def test_it_is_painted_until_it_is_finished_and_again_when_it_changes():
    board = Board()
    assert [board.frame((0, 0), finished=False) for _ in range(3)] == [1, 1, 1]
    assert [board.frame((0, 0)) for _ in range(3)] == [1, 0, 0]
    assert [board.frame((0, 0), "b") for _ in range(3)] == [1, 1, 0]


def test_however_it_is_dragged_it_is_whole_and_mostly_not_painted():
    board, chance, x, y, shares = Board(), random.Random(2), 0, 0, []
    for _ in range(200):
        x, y = x + chance.randint(-5, 5), y + chance.randint(-5, 5)
        shares.append(board.frame((x, y)))
    assert sum(shares) / len(shares) < 0.25


def test_a_jump_leaves_no_gap_and_what_came_in_rough_is_painted_again():
    board = Board()
    for origin in ((-150, 0), (-150, 0), (180, 150), (-190, -150)):
        board.frame(origin)
    assert board.frame((0, 0), finished=False)
    assert board.frame((0, 0))
    assert not board.frame((0, 0))


@pytest.mark.parametrize("drift", [0, 1])
def test_a_detail_that_moves_is_painted_alone_and_leaves_no_trace(drift):
    board, shares = Board(), []
    bare = board.noise.copy()
    for step in (0, 0, 0, *range(1, 12), 12, 12, 12):
        board.noise = bare.copy()
        board.noise.fill("white", (220 + 10 * step, 240, 20, 20))
        shares.append(board.frame((step * drift, 0), details={Detail("lamp", (2 + step, 4, 4 + step, 6))}))
    assert sorted(shares[2:])[-2] < 0.05  # But for the one frame that paints the rim.
    assert shares[-1] == 0


def test_a_zoom_leaves_no_gap_and_ends_with_a_new_painting():
    surface, kept, whole = pygame.Surface(SIZE), KeptPicture(), []

    def paint(picture, rim):
        whole[-1] |= surface.get_clip() == surface.get_rect()
        return bool(surface.fill("white"))

    for size in (*range(100, 50, -1), *range(50, 131)):
        whole.append(False)
        surface.fill("black")
        kept.draw(surface, "a", Sight((90, 50), size, zooming=size < 130), paint)
        assert set(pygame.image.tobytes(surface, "RGB")) == {255}
    assert whole[-1]
    assert not any(whole[2:-1])
