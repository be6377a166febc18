"""One picture, as large as the window allows."""

from collections.abc import Callable

from pygame import Surface

from subterra_game.engine.graphics.ui import Ui
from subterra_game.engine.widgets import page_frame, page_head
from subterra_game.screens.context import Context, Scene


class PictureScene(Scene):
    def __init__(self, context: Context, paint: Callable[[tuple[int, int]], Surface]) -> None:
        super().__init__(context)
        self._paint = paint
        self._picture: Surface | None = None

    def draw(self, ui: Ui) -> None:
        if self._picture is None or self._picture.size != ui.surface.size:
            self._picture = self._paint(ui.surface.size)
        ui.blit(self._picture, (0, 0))
        page_head(ui, page_frame(ui)[0], "", self.back)
