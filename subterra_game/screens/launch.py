"""Opens the window, runs the game, and sees that an unexpected error loses nothing."""

import sys
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from subterra_game.engine.text.words import tr
from subterra_game.engine.window import Window
from subterra_game.files.crashes import log_error
from subterra_game.files.settings import load_settings
from subterra_game.phones.addresses import Endpoint
from subterra_game.screens.app import App
from subterra_game.screens.backdrops import fade_in_next_backdrop
from subterra_game.screens.dialogs.question import Answer, Question
from subterra_game.table.game import Games


@dataclass(frozen=True, slots=True)
class Launch:
    """What the command line asked for."""

    file: Path | None = None
    quick: bool = False
    seed: int | None = None
    size: tuple[int, int] | None = None
    fullscreen: bool = False
    language: str | None = None
    phones: Endpoint | None = None


def launch(games: Games, wanted: Launch) -> int:
    """Play until the window closes, and give the exit status. Raises NoDisplayError or OSError."""
    settings, notices = load_settings()
    window = Window(wanted.size)
    window.fullscreen = wanted.fullscreen or (settings.fullscreen and not wanted.size)
    app = App(games, window, settings, wanted.language)
    app.context.seed = wanted.seed

    def begin() -> None:
        app.navigator.title()
        if wanted.file:
            app.navigator.open_file(wanted.file)
        elif wanted.quick:
            app.navigator.quick_game()
        else:
            fade_in_next_backdrop()
            app.navigator.offer_lesson()
        app.navigator.tell(notices)

    try:
        if wanted.phones is not None:
            _open_phones(app, wanted.phones)
        return run_guarded(app, begin)
    finally:
        app.close()


def _open_phones(app: App, where: Endpoint) -> None:
    try:
        app.context.phones.open(where)
    except (OSError, ValueError) as error:
        raise OSError(f"--phones cannot listen: {getattr(error, 'strerror', None) or error}") from error
    print(app.context.phones.link, flush=True)


def run_guarded(app: App, begin: Callable[[], None]) -> int:
    """After an error the player is told, and is back at the title. One that comes straight back is raised."""
    apology = None
    while True:
        try:
            begin()
            app.run()
        except Exception as error:
            saved = app.writer.flush()
            if apology and not apology.answered:
                raise
            apology = _Apology(app, log_error(error), saved)
            begin = apology.show
        else:
            return 1 if apology else 0


class _Apology:
    def __init__(self, app: App, log: Path | None, saved: bool) -> None:
        self._app, self._log, self._saved = app, log, saved
        self.answered = False
        details = f". The details are in {log}" if log else ""
        print(f"subterra: an unexpected error{details}", file=sys.stderr)

    def show(self) -> None:
        lines = [tr("Your game is saved.") if self._saved else tr("Your last moves could not be saved.")]
        if self._log:
            lines.append(tr("The details are in {file}", file=str(self._log)))
        answers = [Answer("ok", tr("OK"), self._answer), Answer("quit", tr("Quit"), self._app.stack.quit)]
        self._app.navigator.title()
        self._app.stack.push(
            Question(self._app.context, tr("Something went wrong"), "\n".join(lines), answers)
        )

    def _answer(self) -> None:
        self.answered = True
