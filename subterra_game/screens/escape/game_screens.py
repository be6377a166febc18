"""Escape as the menus, the party and the kiosk know it."""

from collections.abc import Mapping, Sequence
from datetime import date
from typing import TYPE_CHECKING

from pygame import Surface

from subterra_game.engine.graphics.box import Box
from subterra_game.engine.graphics.icons import Icon
from subterra_game.engine.graphics.ui import Ui
from subterra_game.engine.scene import BaseScene
from subterra_game.engine.text.words import later, listing, tr, tr_as
from subterra_game.files.codec import Summary
from subterra_game.files.records import Record, final_state
from subterra_game.rules.escape.pieces import Role
from subterra_game.rules.grades import Difficulty, Variant
from subterra_game.screens.context import Context
from subterra_game.screens.feats import FeatWords
from subterra_game.screens.game_screens import Demonstration, GameScreens, Poses
from subterra_game.screens.host import MenuItem
from subterra_game.screens.medals import difficulty_name
from subterra_game.screens.pictures import poster_picture
from subterra_game.screens.rulebook_page import Page
from subterra_game.table.table import AnyTable

if TYPE_CHECKING:
    from subterra_game.files.levels.level import Level
    from subterra_game.files.levels.map_file import MapFile
    from subterra_game.phones.game import PhoneGame


class EscapeScreens(GameScreens):
    icon = Icon.LAMP
    tagline = later("Find the Exit together")
    pitch = later("Find the way out of the cave together, before your lamps die.")
    captions = (
        later("You are lost underground. Find the Exit together."),
        later("The cave grows tile by tile as you explore."),
        later("Every round brings a hazard: flood, gas, a cave-in, or worse."),
        later("Nightmares hunt whoever is nearest."),
        later("Leave nobody behind, and the medal is Gold."),
    )

    def __init__(self, context: Context) -> None:
        self._context = context

    def setup(self) -> BaseScene:
        from subterra_game.screens.escape.setup.scene import SetupScene

        return SetupScene(self._context)

    def level_setup(self, file: "MapFile", level: "Level") -> BaseScene:
        from subterra_game.screens.escape.setup.briefing import BriefingScene

        return BriefingScene(self._context, file, level, level.design)

    def lesson(self, then: Record | None) -> BaseScene:
        from subterra_game.screens.escape.teaching.lesson import LessonScene
        from subterra_game.table.escape.dealer import beginners_table, escape_record

        first_cave = beginners_table().model_copy(update={"difficulty": "easy", "short": True})
        if not (then or self._context.settings.last_table):
            # So that a beginner's next game is not the long cave.
            self._context.change_settings(last_table=first_cave)
        return LessonScene(self._context, then or escape_record(first_cave))

    def play(self, table: AnyTable) -> BaseScene:
        from subterra_game.screens.escape.descent.goals import GoalNews
        from subterra_game.screens.escape.orders.scene import OrdersScene

        scene = OrdersScene(self._context, table)
        if table.record.level and table.record.level.goals:
            scene.flow.clients.append(GoalNews(self._context, table))
        if not table.moves:
            scene.stage.fall_in(table.record.setup)
        return scene

    def ending(self, table: AnyTable) -> BaseScene:
        from subterra_game.screens.escape.ending.medals import MedalsScene

        return MedalsScene(self._context, table)

    def replay(self, table: AnyTable) -> BaseScene:
        from subterra_game.screens.escape.ending.watch import EscapeWatchScene

        return EscapeWatchScene(self._context, table)

    def demonstration(self) -> Demonstration:
        from subterra_game.screens.escape.demo import EscapeDemo

        return EscapeDemo(self._context)

    def rulebook(self) -> Sequence[Page]:
        from subterra_game.screens.escape.teaching.rulebook import pages

        return pages()

    def phone(self) -> "PhoneGame":
        from subterra_game.screens.escape.phone.game import EscapePhone

        return EscapePhone(self._context)

    def campaign(self) -> BaseScene:
        from subterra_game.screens.escape.descent.scene import DescentScene

        return DescentScene(self._context)

    def quick_record(self, seed: int) -> Record:
        from subterra_game.table.escape.dealer import quick_record

        return quick_record(self._context.settings.last_table, seed)

    def menu_items(self) -> Sequence[MenuItem]:
        return [MenuItem("daily", tr("Daily cave"), Icon.CALENDAR, self._open_daily)]

    def _open_daily(self) -> None:
        from subterra_game.screens.escape.setup.daily import DailyScene

        self._context.stack.push(DailyScene(self._context, date.today()))

    @property
    def title(self) -> str:
        return tr_as("game", "Escape")

    def summary_title(self, summary: Summary) -> str:
        from subterra_game.screens.escape.variants.registry import variant_name

        difficulty = difficulty_name(Difficulty(summary.difficulty))
        if summary.short:
            cave = tr("Short cave, {difficulty}", difficulty=difficulty)
        else:
            cave = tr("Escape, {difficulty}", difficulty=difficulty)
        variants = [variant_name(it) for it in Variant if it in summary.variants]
        return listing([cave, *variants]) if variants else cave

    def feats(self) -> Mapping[str, FeatWords]:
        from subterra_game.screens.escape.feats import FEATS

        return FEATS

    def walk_up_terms(
        self, people: int, difficulty: Difficulty, short: bool, variants: Sequence[Variant]
    ) -> str:
        from subterra_game.screens.escape.variants.registry import variant_name

        name = difficulty_name(difficulty)
        return listing(
            [tr("Short cave, {difficulty}", difficulty=name) if short else name, *map(variant_name, variants)]
        )

    def member_name(self, member: str) -> str:
        from subterra_game.screens.escape.names import role_name

        return role_name(Role(member))

    def draw_member(self, ui: Ui, member: str, box: Box) -> None:
        from subterra_game.screens.escape.standing import draw_portrait

        draw_portrait(ui, Role(member), box)

    def cast(self) -> Sequence[Poses]:
        from subterra_game.screens.escape.line_up import cast

        return cast()

    def draw_pause_note(self, ui: Ui, table: AnyTable, box: Box) -> None:
        from subterra_game.screens.escape.descent.goals import goals_at, progress_line
        from subterra_game.screens.escape.descent.lines import draw_note

        if lines := [progress_line(goal) for goal in goals_at(table)]:
            draw_note(ui, "goals", tr("Side goals"), lines, box)

    def draw_poster(self, ui: Ui, box: Box) -> None:
        ui.image(poster_picture("escape", ui.pixels(box).size), box)

    def draw_line_up(self, ui: Ui, box: Box) -> None:
        from subterra_game.screens.escape.line_up import draw_beginners

        draw_beginners(ui, box)

    def level_picture(self, level: "Level", size: tuple[int, int]) -> Surface:
        from subterra_game.screens.escape.animation.still import cave_picture

        return cave_picture(final_state(level.record(), self._context.games).view, size)

    def level_thumbnail(self, level: "Level", size: tuple[int, int]) -> Surface:
        from subterra_game.screens.escape.sketch import sketch_of

        return sketch_of(level.design, size)

    def level_team(self, level: "Level") -> Sequence[str]:
        return level.design.team or ()
