"""The ways between screens. Most are imported only when they open, so that the title comes sooner."""

from collections.abc import Sequence
from pathlib import Path

from subterra_game.engine.audio import Cue
from subterra_game.engine.text.words import tr
from subterra_game.files.levels.other_kinds import naming_other_kinds
from subterra_game.files.levels.shelf import is_map
from subterra_game.files.notices import FileError, Notice
from subterra_game.files.records import Record
from subterra_game.screens.context import Context
from subterra_game.screens.dialogs.question import Question
from subterra_game.screens.game_screens import GameScreens
from subterra_game.screens.menus.title import TitleScene
from subterra_game.screens.notices import word_notice
from subterra_game.table.opening import open_table
from subterra_game.table.table import AnyTable, Table


class Navigation:
    def __init__(self, context: Context) -> None:
        self._context, self._stack = context, context.stack

    def _screens(self, game: str | None = None) -> GameScreens:
        return self._context.screens(game or self._context.main_game)

    def title(self) -> None:
        self._stack.start(self._context.host.main_menu() or TitleScene(self._context))

    def leave(self) -> None:
        """To the scene beneath, or with none to the title."""
        if len(self._stack.scenes) > 1:
            self._stack.pop()
        else:
            self.title()

    def tell(self, notices: Sequence[Notice]) -> None:
        if notices:
            self._context.audio.play(Cue.NOTICE)
            text = "\n\n".join(map(word_notice, notices))
            self._stack.push(Question(self._context, tr("About your files"), text))

    def settings(self) -> None:
        from subterra_game.screens.menus.settings import SettingsScene

        self._stack.push(SettingsScene(self._context))

    def logbook(self) -> None:
        from subterra_game.screens.menus.logbook import LogbookScene

        self._stack.push(LogbookScene(self._context))

    # Learning

    def rulebook(self) -> None:
        """Opens it at the game being played, or closes it. Away from a table it also offers the lesson."""
        from subterra_game.screens.menus.rulebook import RulebookScene
        from subterra_game.screens.play.table_scene import TableScene
        from subterra_game.screens.play.watch import WatchScene

        context = self._context
        table = next((it.table for it in self._stack.scenes if isinstance(it, TableScene | WatchScene)), None)
        if isinstance(self._stack.scene, RulebookScene):
            self._stack.pop()
        else:
            game = table.game if table else context.main_game
            self._stack.push(RulebookScene(context, game, offer_lesson=not (table or context.host.locked)))

    def lesson(self, game: str | None = None, then: Record | None = None) -> None:
        """`then` is the game that follows."""
        self._stack.start(self._screens(game).lesson(then))

    def offer_lesson(self) -> None:
        from subterra_game.screens.menus.lesson_offer import LessonOffer

        if not self._context.settings.lesson_offered:
            self._stack.push(LessonOffer(self._context))

    # Starting a game

    def quick_game(self) -> None:
        context = self._context
        if record := self._screens().quick_record(context.take_seed()):
            self.play(context.table_for(record))
        else:
            self.setup()

    def setup(self, game: str | None = None) -> None:
        self._stack.push(self._screens(game).setup())

    def campaign(self) -> None:
        from subterra_game.screens.menus.levels.scene import LevelsScene

        self._stack.push(self._screens().campaign() or LevelsScene(self._context))

    def party(self) -> None:
        from subterra_game.screens.party.scene import PartyScene

        self._stack.push(PartyScene(self._context))

    def open_file(self, path: Path) -> None:
        """A game goes on where it left off. A finished one shows its ending, over whatever is open."""
        if is_map(path):
            from subterra_game.screens.menus.levels.level_opening import open_map

            open_map(self._context, path)
            return
        try:
            with naming_other_kinds(path, "record"):
                table, notices = open_table(path, self._context.games, self._context.writer)
        except FileError as error:
            self.tell([error.notice])
            return
        if table.over:
            self._stack.push(self._screens(table.game).ending(table))
        else:
            self.play(table)
        self.tell(notices)

    def redrawn_map(self, record: Record) -> bool:
        """Opens this game's map if its author has changed it since. Returns whether it did."""
        from subterra_game.screens.menus.levels.level_opening import open_if_redrawn

        return open_if_redrawn(self._context, record)

    # At the table

    def play(self, table: AnyTable) -> None:
        from subterra_game.screens.phones.hosting import sit_down
        from subterra_game.screens.play.table_scene import TableScene

        self._stack.start(scene := self._screens(table.game).play(table))
        if isinstance(scene, TableScene):
            sit_down(self._context, scene.flow)

    def pause(self, table: AnyTable) -> None:
        from subterra_game.screens.play.pause import PauseScene

        self._stack.push(PauseScene(self._context, table))

    def finish(self, table: AnyTable) -> None:
        self._stack.start(self._screens(table.game).ending(table))

    def watch(self, record: Record) -> None:
        self._stack.push(self._screens(record.game).replay(Table(record, self._context.games)))
