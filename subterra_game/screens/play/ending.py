"""What the endings of both games share: a ceremony that a press skips, and what can be done next."""

from abc import abstractmethod
from collections.abc import Callable
from concurrent.futures import Future, wait
from functools import partial
from pathlib import Path

from pygame import Surface

from subterra_game.engine.audio import Cue, Mood
from subterra_game.engine.background import in_background
from subterra_game.engine.graphics.box import Box
from subterra_game.engine.graphics.icons import Icon
from subterra_game.engine.graphics.images import encode_png
from subterra_game.engine.graphics.ui import Ui
from subterra_game.engine.input.intents import Command, Intent, Press, Tap
from subterra_game.engine.text.words import listing, tr, tr_count
from subterra_game.engine.widgets import GAP, Look, button
from subterra_game.files.exports import export_picture, export_record
from subterra_game.screens.context import Context, Scene
from subterra_game.screens.dialogs.question import Question
from subterra_game.screens.host import MenuItem
from subterra_game.screens.notices import word_failure_to_save
from subterra_game.table.opening import rematch
from subterra_game.table.party import is_game_of
from subterra_game.table.table import AnyTable

_LONGEST_WAIT = 3.0
_BEFORE_PAINTING = 0.15


class EndingScene(Scene):
    def __init__(self, context: Context, table: AnyTable, length: float) -> None:
        """The ceremony takes `length` seconds."""
        super().__init__(context)
        self._table, self._length = table, length
        self.age = length if context.settings.still else 0.0
        #: The picture or the record that is being written.
        self.saving: Future[Path] | None = None
        self._paint_at: float | None = None
        #: Those of a game that has only now ended. A kiosk's visitors have no logbook to keep them in.
        self._feats_to_tell = (
            table.record.honours.feats if table.record.slot and not context.host.locked else ()
        )

    @abstractmethod
    def picture_to_keep(self) -> Surface: ...

    def ways_on(self) -> list[MenuItem]:
        """The buttons that start another game. The last is the one to press."""
        context, record = self.context, self._table.record
        if is_game_of(context.settings.party, record):
            return [MenuItem("again", tr("Back to the party"), Icon.PEOPLE, self._to_the_party)]
        return [MenuItem("again", tr("Play again"), Icon.PLAY, self._play_again)]

    def _offered(self) -> list[MenuItem]:
        return self.context.host.ways_on(self._table, self.ways_on())

    @property
    def lively(self) -> bool:
        return self.age < self._length

    def resume(self) -> None:
        self.context.audio.set_mood(Mood.QUIET)
        self.focus.key = self.focus.key or self._offered()[-1].key

    def update(self, seconds: float) -> None:
        if self.lively:
            self.focus.key = self._offered()[-1].key
        elif self._feats_to_tell:
            self._tell_of_new_feats()
        if self._paint_at is not None and self.age >= self._paint_at:
            self._paint()
        self.age += seconds
        if self.saving and self.saving.done() and (path := self._saved(self.saving)):
            self.context.stack.push(Question(self.context, tr("Saved"), f"{path.name}\n{path.parent}"))

    def close(self) -> None:
        if self._paint_at is not None:
            self._paint()
        # Whoever leaves at once must still hear of a failure.
        if self.saving and wait([self.saving], _LONGEST_WAIT).done:
            self._saved(self.saving)

    def receive(self, intent: Intent) -> None:
        if self.lively and isinstance(intent, Press | Tap):
            self.age, self.focus.key = self._length, self._offered()[-1].key
        else:
            super().receive(intent)

    def back(self) -> None:
        self.context.navigator.leave()

    def draw_buttons(self, ui: Ui, box: Box) -> None:
        context, record, ways_on = self.context, self._table.record, self._offered()
        leave = tr("Main menu") if context.stack.scenes[0] is self else tr("Back")
        entries = [
            MenuItem("back", leave, Icon.LEFT, self.back),
            MenuItem("watch", tr("Watch again"), Icon.EYE, partial(context.navigator.watch, record)),
            *ways_on,
        ]
        if not context.host.locked:
            export = partial(self._keep, partial(export_record, record, context.games))
            entries.append(MenuItem("picture", tr("Save a picture"), Icon.CAMERA, self._save_picture))
            entries.append(MenuItem("export", tr("Export the record"), Icon.EXPORT, export))
        for (key, label, icon, press), place in zip(entries, box.columns(len(entries), GAP), strict=True):
            look = Look.MAIN if key == ways_on[-1].key else Look.PLAIN
            shortcut = Command.BACK if key == "back" else None
            button(ui, key, place, label, press, icon=icon, look=look, shortcut=shortcut)

    def _tell_of_new_feats(self) -> None:
        context, feats, self._feats_to_tell = self.context, self._feats_to_tell, ()
        context.writer.flush(timeout=1)
        words, won = context.screens(self._table.game).feats(), context.logbook.feats()
        if new := [tr(words[feat].name) for feat in feats if feat in words and won[feat] <= 1]:
            context.audio.play(Cue.NOTICE)
            news = tr_count("A new feat: {feats}", "New feats: {feats}", len(new), feats=listing(new))
            context.toasts.show(news, Icon.MEDAL)

    def _to_the_party(self) -> None:
        self.context.navigator.title()
        self.context.navigator.party()

    def _play_again(self) -> None:
        if not self.context.navigator.redrawn_map(self._table.record):
            self.context.navigator.play(
                self.context.table_for(rematch(self._table.record, self.context.games))
            )

    def _save_picture(self) -> None:
        """Painting uses the frames' caches, so it holds them up. The player is told first."""
        self.context.toasts.show(tr("Painting the picture…"), Icon.CAMERA)
        self._paint_at = self.age + _BEFORE_PAINTING

    def _paint(self) -> None:
        self._paint_at = None
        record, picture = self._table.record, self.picture_to_keep()
        self._keep(lambda: export_picture(record, encode_png(picture)))

    def _keep(self, write: Callable[[], Path]) -> None:
        if self.saving is None:
            self.saving = in_background(write)

    def _saved(self, saving: Future[Path]) -> Path | None:
        self.saving = None
        try:
            return saving.result()
        except OSError as error:
            self.context.refuse(word_failure_to_save(error))
            return None
