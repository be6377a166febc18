from io import BytesIO

import pygame
import pytest

from subterra_game.engine.graphics.images import encode_png, load_image, read_ahead
from subterra_game.resources import asset


def test_an_image_read_ahead_is_the_same_image():
    path = asset("tiles", "over", "exit.webp")
    plain = load_image(path)
    read_ahead(path)
    early = load_image(path)
    assert early.get_masks() == plain.get_masks() == pygame.Surface((1, 1), pygame.SRCALPHA).get_masks()
    assert pygame.image.tobytes(early, "RGBA") == pygame.image.tobytes(plain, "RGBA")


def test_a_missing_file_fails_where_it_is_loaded(tmp_path):
    read_ahead(tmp_path / "none.webp")
    with pytest.raises(FileNotFoundError):
        load_image(tmp_path / "none.webp")


def test_an_encoded_picture_reads_back_pixel_for_pixel():
    pixels = bytes(range(7 * 5 * 3))
    png = encode_png(pygame.image.frombytes(pixels, (7, 5), "RGB"))
    picture = pygame.image.load(BytesIO(png))
    assert (picture.size, pygame.image.tobytes(picture, "RGB")) == ((7, 5), pixels)
