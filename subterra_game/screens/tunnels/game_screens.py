"""Tunnels as the menus and the kiosk know it."""

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING

from pygame import Surface

from subterra_game.engine.graphics.box import Box
from subterra_game.engine.graphics.icons import Icon
from subterra_game.engine.graphics.ui import Ui
from subterra_game.engine.scene import BaseScene
from subterra_game.engine.text.words import later, tr, tr_as
from subterra_game.files.records import Record
from subterra_game.rules.grades import Difficulty, Variant
from subterra_game.screens.context import Context
from subterra_game.screens.feats import FeatWords
from subterra_game.screens.game_screens import Demonstration, GameScreens
from subterra_game.screens.pictures import poster_picture
from subterra_game.screens.rulebook_page import Page
from subterra_game.table.table import AnyTable

if TYPE_CHECKING:
    from subterra_game.files.levels.level import Level
    from subterra_game.files.levels.map_file import MapFile
    from subterra_game.phones.game import PhoneGame


class TunnelsScreens(GameScreens):
    icon = Icon.DIG
    tagline = later("A card game for rivals")
    pitch = later("Outdig your rivals, and build the finest rooms under the mountain.")
    captions = (
        later("Dig from your own shaft, one card at a time."),
        later("Build rooms in your tunnels for points and powers."),
        later("Reach your secret goals before a rival cuts you off."),
    )

    def __init__(self, context: Context) -> None:
        self._context = context

    def setup(self) -> BaseScene:
        from subterra_game.screens.tunnels.setup import TunnelsSetupScene

        return TunnelsSetupScene(self._context)

    def level_setup(self, file: "MapFile", level: "Level") -> BaseScene:
        from subterra_game.screens.tunnels.setup import TunnelsSetupScene

        return TunnelsSetupScene(self._context, level)

    def lesson(self, then: Record | None) -> BaseScene:
        from subterra_game.screens.tunnels.teaching.lesson import TunnelsLessonScene

        return TunnelsLessonScene(self._context, then)

    def play(self, table: AnyTable) -> BaseScene:
        from subterra_game.screens.tunnels.play.scene import TunnelsScene

        return TunnelsScene(self._context, table)

    def ending(self, table: AnyTable) -> BaseScene:
        from subterra_game.screens.tunnels.ending.scoring import ScoringScene

        return ScoringScene(self._context, table)

    def replay(self, table: AnyTable) -> BaseScene:
        from subterra_game.screens.tunnels.ending.watch import TunnelsWatchScene

        return TunnelsWatchScene(self._context, table)

    def demonstration(self) -> Demonstration:
        from subterra_game.screens.tunnels.demo import TunnelsDemo

        return TunnelsDemo(self._context)

    def rulebook(self) -> Sequence[Page]:
        from subterra_game.screens.tunnels.teaching.rulebook import pages

        return pages()

    def phone(self) -> "PhoneGame":
        from subterra_game.screens.tunnels.phone.game import TunnelsPhone

        return TunnelsPhone()

    @property
    def title(self) -> str:
        return tr_as("game", "Tunnels")

    def feats(self) -> Mapping[str, FeatWords]:
        from subterra_game.screens.tunnels.feats import FEATS

        return FEATS

    def walk_up_terms(
        self, people: int, difficulty: Difficulty, short: bool, variants: Sequence[Variant]
    ) -> str:
        return tr("A short game, with open hands") if people == 2 else tr("Against each other, or a bot")

    def draw_poster(self, ui: Ui, box: Box) -> None:
        ui.image(poster_picture("tunnels", ui.pixels(box).size), box)

    def draw_line_up(self, ui: Ui, box: Box) -> None:
        from subterra_game.screens.tunnels.diggers import draw_diggers

        draw_diggers(ui, box)

    def level_picture(self, level: "Level", size: tuple[int, int]) -> Surface:
        from subterra_game.screens.tunnels.scenery import board_picture

        return board_picture(level.design, size)
