"""`subterra --kiosk`: a small process that keeps the game's own process running."""

import multiprocessing
import signal
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from multiprocessing.connection import Connection
from pathlib import Path
from threading import Event
from typing import Any, NamedTuple

from subterra_game.bots.thinker import live_with_parent
from subterra_game.cli.notices import warn_of_lost_letters
from subterra_game.cli.streams import prepare_streams
from subterra_game.files.crashes import log_error
from subterra_game.files.kiosk.config import KioskConfig, read_config
from subterra_game.files.kiosk.folder import move_in
from subterra_game.files.kiosk.naming import Naming
from subterra_game.files.levels.other_kinds import naming_other_kinds
from subterra_game.table.game import Games

#: A game that draws no frame for this long has hung.
HUNG_SECONDS = 60.0
#: What the game's process sends. Its status cannot say so: on Windows an abort alone ends with 3.
_FRAME, _NO_DISPLAY = b".", b"no display"
_STEADY_SECONDS = 60.0
_LONGEST_PAUSE = 30.0
_POLL_SECONDS = 0.25


class _Life(NamedTuple):
    """How one process of the game went."""

    #: Empty if it ended well.
    fault: str
    said: frozenset[bytes] = frozenset()


def run_kiosk(games: Games, file: Path | None, size: tuple[int, int] | None, language: str | None) -> int:
    config = KioskConfig(board_names=Naming.PICKED)
    if file:
        with naming_other_kinds(file, "config"):
            config, notices = read_config(file, games)
        warn_of_lost_letters(notices)
    if config.logo:
        from subterra_game.screens.kiosk.venue import decode_logo

        decode_logo(config.logo)  # A damaged one stops the start, and not each of the game's processes.
    if language:
        config = config.model_copy(update={"languages": tuple(dict.fromkeys((language, *config.languages)))})
    if not config.pin:
        ways = "Ctrl+C here, or Ctrl+Shift+F12 in its window"
        print(f"subterra: with no pin in a config, stop the kiosk with {ways}.", file=sys.stderr)
    move_in()
    return keep_running(_play, games, config, size)


def keep_running(work: Callable[..., None], *arguments: Any, patience: float = HUNG_SECONDS) -> int:
    """Runs `work(pulse, *arguments)` in a process, and again whenever it fails or its pulse stops."""
    stop, pause = Event(), 0.0
    for number in (signal.SIGTERM, signal.SIGINT):
        signal.signal(number, lambda *_: stop.set())
    had_a_display = False
    while not stop.wait(pause):
        began = time.monotonic()
        try:
            fault, said = _live(work, arguments, stop, patience)
        except OSError as error:  # Out of memory, processes or files, which may pass.
            fault, said = _Life(f"could not be started ({error})")
        if stop.is_set() or not fault:
            break
        # A display that was there once may come back.
        had_a_display |= _FRAME in said
        if _NO_DISPLAY in said and not had_a_display:
            return 1
        log_error(RuntimeError(f"the game {fault}, and was started again"))
        print(f"subterra: the game {fault}. Starting it again.", file=sys.stderr)
        # A fault that comes straight back must not keep a core busy all weekend.
        pause = 0.0 if time.monotonic() - began > _STEADY_SECONDS else min(_LONGEST_PAUSE, 2 * pause + 0.25)
    return 0


def _live(work: Callable[..., None], arguments: tuple[Any, ...], stop: Event, patience: float) -> _Life:
    context = multiprocessing.get_context("spawn")
    pulse, far_end = context.Pipe(duplex=False)
    game = context.Process(target=work, args=(far_end, *arguments), name="subterra-kiosk")
    with pulse:
        with far_end, _deaf_to_ctrl_c():
            game.start()
        # Counted in polls and not by the clock, which runs on while the machine sleeps.
        silent, said = 0.0, frozenset[bytes]()
        while game.is_alive() and not stop.is_set() and silent < patience:
            game.join(_POLL_SECONDS)
            said |= (heard := _drained(pulse))
            silent = 0.0 if heard else silent + _POLL_SECONDS
        if game.is_alive() and stop.is_set():
            game.terminate()
            game.join(patience)
        game.kill()
        game.join()
        said |= _drained(pulse)
    status = game.exitcode
    game.close()
    if silent >= patience:
        return _Life("stopped answering", said)
    return _Life(f"ended with status {status}" if status else "", said)


@contextmanager
def _deaf_to_ctrl_c() -> Iterator[None]:
    """A process that is started within it stays so. It would print a traceback if stopped while it loads."""
    usual = signal.signal(signal.SIGINT, signal.SIG_IGN)
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, usual)


def _drained(pulse: Connection) -> set[bytes]:
    heard = set()
    with suppress(EOFError, OSError):  # The process has gone.
        while pulse.poll():
            heard.add(pulse.recv_bytes())
    return heard


def _play(pulse: Connection, games: Games, config: KioskConfig, size: tuple[int, int] | None) -> None:
    from subterra_game.engine.window import NoDisplayError
    from subterra_game.screens.kiosk import launch

    live_with_parent()
    prepare_streams()
    try:
        if not launch.run_kiosk(games, config, size, lambda: pulse.send_bytes(_FRAME)):
            # Only the first process knows whether the whole kiosk was told to stop.
            sys.exit(128 + signal.SIGTERM)
    except NoDisplayError as error:
        print(f"subterra: there is no display to open a window on ({error}).", file=sys.stderr)
        pulse.send_bytes(_NO_DISPLAY)
        sys.exit(1)
    except Exception as error:
        log_error(error)
        sys.exit(1)
