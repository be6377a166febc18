"""The end of the evening. A press brings the next award sooner, and the picture is saved unasked."""

from concurrent.futures import Future, wait
from functools import partial
from pathlib import Path

from subterra_game.engine import theme
from subterra_game.engine.audio import Cue, Mood
from subterra_game.engine.background import in_background
from subterra_game.engine.graphics.box import Box
from subterra_game.engine.graphics.icons import Icon
from subterra_game.engine.graphics.skin import Frame
from subterra_game.engine.graphics.ui import DESIGN_SIZE, Align, Ui
from subterra_game.engine.input.intents import Command, Intent, Press, Tap
from subterra_game.engine.text.styles import LABEL, SMALL
from subterra_game.engine.text.words import tr
from subterra_game.engine.widgets import GAP, MARGIN, Look, button
from subterra_game.files.file_manager import show_folder
from subterra_game.screens.backdrops import Backdrop, scenery_for
from subterra_game.screens.context import Scene
from subterra_game.screens.notices import word_failure_to_save
from subterra_game.screens.party.awards import CLIMB, awards_of
from subterra_game.screens.party.daybreak import draw_daybreak
from subterra_game.screens.party.keepsake import paint_keepsake, save_keepsake
from subterra_game.screens.party.ledger import Ledger
from subterra_game.table.party import party_game

_LONGEST_WAIT = 3.0


class CeremonyScene(Scene):
    def __init__(self, ledger: Ledger) -> None:
        super().__init__(context := ledger.context, "done")
        self._started = ledger.party.started
        self._awards = awards = awards_of(ledger.party, ledger.teams)
        self._cast = context.screens(party_game(context.games).name).cast()
        self.age = awards.length if context.settings.still else 0.0
        self._cues = sorted(
            [
                *((award.at, Cue.SCORE) for award in awards.others),
                *((awards.dawn - CLIMB + beat, Cue.HEARTBEAT) for beat in range(round(CLIMB))),
                (awards.dawn, Cue.GOLD),
            ]
        )
        #: The picture's file. A kiosk's visitors get none.
        self.saving: Future[Path] | None = None

    @property
    def lively(self) -> bool:
        return self.age < self._awards.length

    def resume(self) -> None:
        self.context.audio.set_mood(Mood.QUIET if self.lively else Mood.TITLE)

    def update(self, seconds: float) -> None:
        was_lively, self.age = self.lively, self.age + seconds
        if due := [cue for at, cue in self._cues if at <= self.age]:
            del self._cues[: len(due)]
            self.context.audio.play(due[-1])
        if was_lively and not self.lively:
            self.resume()
        if self._unsaved and self.age > self._awards.dawn + 1:
            # The picture waits for its backdrop, which loads in the background.
            scenery = scenery_for(Backdrop.DAYLIGHT, DESIGN_SIZE)
            if scenery.loaded and not self.lively:
                self._save()

    @property
    def _unsaved(self) -> bool:
        return self.saving is None and not self.context.host.locked

    def _save(self) -> None:
        picture = paint_keepsake(self.context, self._awards, self._cast, self._started)
        self.saving = in_background(partial(save_keepsake, picture, self._started))

    def close(self) -> None:
        if self._unsaved and not self.lively:
            self._save()
        # Whoever leaves at once must still hear of a failure.
        if self.saving and wait([self.saving], _LONGEST_WAIT).done and (error := self.saving.exception()):
            self.context.refuse(word_failure_to_save(error))

    def receive(self, intent: Intent) -> None:
        awards = self._awards
        if isinstance(intent, Press) and intent.command is Command.BACK:
            self.back()
        elif self.lively and isinstance(intent, Press | Tap):
            beats = *(it.at for it in awards.others), awards.dawn - CLIMB, awards.dawn, awards.length
            self.age = min(beat for beat in beats if beat > self.age)
        else:
            super().receive(intent)

    def draw(self, ui: Ui) -> None:
        tall = ui.line(LABEL) + ui.line(SMALL) + 16
        if self.age < self._awards.dawn:
            scenery_for(Backdrop.DAYLIGHT, ui.surface.size)  # So that dawn finds it loaded.
        draw_daybreak(ui, self._awards, self._cast, self.age, tall + 28)
        if self.lively:
            return
        row = ui.screen.inset(MARGIN, 14).cut_bottom(tall)[0]
        done, row = row.cut_end(ui.grown(280, 0.4), GAP)
        back, row = row.cut_start(ui.grown(220, 0.4), GAP)
        button(ui, "back", back, tr("Back"), self.back, icon=Icon.LEFT, shortcut=Command.BACK)
        button(ui, "done", done, tr("Main menu"), self.context.navigator.title, look=Look.MAIN)
        if self.saving and self.saving.done():
            self._draw_whereabouts(ui, row, self.saving)
        elif not self.context.host.locked:
            ui.text(tr("Painting the picture…"), row, LABEL, align=Align.MIDDLE)

    def _draw_whereabouts(self, ui: Ui, row: Box, saving: Future[Path]) -> None:
        place, row = row.cut_end(row.height, GAP)
        try:
            path = saving.result()
            lines = tr("The picture is saved as {name}", name=path.name), f"\u200e{path.parent}"
            show = partial(self._show, path.parent)
            button(ui, "folder", place, "", show, icon=Icon.EXPORT, tip=tr("Open the folder"))
        except OSError as error:
            lines = (word_failure_to_save(error), f"\u200e{error.filename or ''}")
            button(ui, "retry", place, "", self._save, icon=Icon.ROTATE, tip=tr("Save a picture"))
        ui.frame(Frame.NOTE, row)
        icon, words = row.inset(20, 7).cut_start(44, GAP)
        ui.icon(Icon.CAMERA, icon, theme.LAMP)
        for text, line, style in zip(lines, words.rows(2), (LABEL, SMALL), strict=True):
            ui.text(text, line, style, may_cut=True)

    def _show(self, folder: Path) -> None:
        try:
            show_folder(folder)
        except OSError:
            self.context.toasts.show(str(folder), Icon.CAMERA)
