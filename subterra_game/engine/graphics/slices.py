"""Nine-slice pictures. The middle is repeated and not stretched, so grain and stitches keep their size."""

import pygame
from pygame import Surface


def grown(picture: Surface, size: tuple[int, int], corner: int) -> Surface:
    """At any size, larger or smaller, with the outer `corner` pixels kept at the corners if there is room."""
    tall = pygame.transform.rotate(_widened(pygame.transform.rotate(picture, 90), size[1], corner), -90)
    return _widened(tall, size[0], corner)


def _widened(picture: Surface, width: int, corner: int) -> Surface:
    if width == picture.width:
        return picture
    corner = min(corner, width * 2 // 5, picture.width * 2 // 5)
    overlap = max(1, min(corner // 2, width - 2 * corner, (picture.width - 2 * corner) // 2))
    middle = picture.subsurface(corner, 0, picture.width - 2 * corner, picture.height)
    result = Surface((width, picture.height), pygame.SRCALPHA)
    result.blit(picture, (0, 0), (0, 0, picture.width - corner, picture.height))
    last = width - corner - overlap
    step = middle.width - overlap
    for left in range(corner + step, last, step):
        _join(result, middle, left, overlap)
    end = picture.subsurface(picture.width - corner - overlap, 0, corner + overlap, picture.height)
    _join(result, end, last, overlap)
    return result


def _join(result: Surface, piece: Surface, left: int, overlap: int) -> None:
    """Puts a piece in place of what is there, and fades into it over its first columns to hide the joint."""
    joint = pygame.Rect(left, 0, overlap, piece.height).clip(result.get_rect())
    before = result.subsurface(joint).copy()
    result.fill((0, 0, 0, 0), piece.get_rect(left=left))
    result.blit(piece, (left, 0), special_flags=pygame.BLEND_RGBA_MAX)
    rising = Surface((joint.width, 1), pygame.SRCALPHA)
    for column in range(joint.width):
        rising.set_at((column, 0), [round(255 * (column + 0.5) / overlap)] * 4)
    rising = pygame.transform.scale(rising, joint.size)
    result.blit(rising, joint, special_flags=pygame.BLEND_RGBA_MULT)
    fading = before.copy()
    fading.blit(rising, special_flags=pygame.BLEND_RGBA_MULT)
    before.blit(fading, special_flags=pygame.BLEND_RGBA_SUB)
    result.blit(before, joint, special_flags=pygame.BLEND_RGBA_ADD)
