"""A picture of a whole cave, to keep."""

from pygame import Surface

from subterra_game.rules.escape.state import View
from subterra_game.screens.escape.animation.board_sprites import BoardSprites

_BRIGHTNESS = 1.25


def cave_picture(view: View, size: tuple[int, int]) -> Surface:
    """Every tile and figure, lit as if there were still time."""
    picture = Surface(size, 0, 32)
    sprites = BoardSprites(view._replace(hazards=view.hazards._replace(out_of_time=False), turn=None), None)
    scale = min(size[0] / 1920, size[1] / 1080)
    sprites.camera.show_all()
    sprites.camera.set_viewport(picture.get_rect(), max(2 * scale, 1.0))
    sprites.draw(picture, scale, _BRIGHTNESS)
    sprites.floor.draw_marks(picture, sprites.camera, scale)
    return picture
