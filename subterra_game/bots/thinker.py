"""Thinking in another process, since a thinking thread would take the frame's time."""

import multiprocessing
import os
import signal
import threading
import time
from contextlib import suppress
from multiprocessing.connection import Connection
from typing import Any, NamedTuple

from subterra_game.bots.choice import Choice, Chooser
from subterra_game.bots.kinds import BotKind

#: After this many processes have died on one question, it is answered in the caller's own.
_MOST_DEATHS = 2
#: A process that has not answered in this many seconds is frozen, and counts as dead.
PATIENCE = 15.0
#: A longer gap between two looks is a pause or a sleeping machine, and no fault of the process.
_LONGEST_GAP = 0.5
_DYING_SECONDS = 0.5


class _Question(NamedTuple):
    choose: Chooser
    kind: BotKind
    view: object
    seed: int

    def answer(self) -> Choice[Any, Any]:
        return self.choose(self.kind, self.view, self.seed)


class InlineThinker:
    """Thinks in the caller's process, when the answer is asked for."""

    def __init__(self) -> None:
        self._question: _Question | None = None

    def ask(self, choose: Chooser, kind: BotKind, view: object, seed: int) -> None:
        """Put a question, in place of any earlier one."""
        self._question = _Question(choose, kind, view, seed)

    def answer(self) -> Choice[Any, Any] | None:
        """The answer to the latest question, once."""
        question, self._question = self._question, None
        return question.answer() if question else None

    def drop(self) -> None:
        """Forget the question: the position has changed."""
        self._question = None

    def close(self) -> None:
        self.drop()


class Thinker(InlineThinker):
    """Thinks in a process that starts with the first question. Call `answer` every frame: it never waits."""

    def __init__(self) -> None:
        super().__init__()
        self._worker: _Worker | None = None
        self._deaths = 0

    @property
    def pid(self) -> int | None:
        return self._worker.process.pid if self._worker else None

    def ask(self, choose: Chooser, kind: BotKind, view: object, seed: int) -> None:
        super().ask(choose, kind, view, seed)
        self._deaths = 0
        self._exchange()

    def answer(self) -> Choice[Any, Any] | None:
        return super().answer() if self._deaths >= _MOST_DEATHS else self._exchange()

    def close(self) -> None:
        super().close()
        self._dismiss()

    def _exchange(self) -> Choice[Any, Any] | None:
        if self._question is None:
            return None
        try:
            self._worker = self._worker or _Worker()
            choice = self._worker.answer_to(self._question)
        except (EOFError, OSError):
            self._deaths += 1
            self._dismiss()
            return None
        if choice:
            self._question = None
        return choice

    def _dismiss(self) -> None:
        if self._worker:
            self._worker.stop()
            self._worker = None


class _Worker:
    """A process that has one question at a time."""

    def __init__(self) -> None:
        context = multiprocessing.get_context("spawn")
        self._pipe, far_end = context.Pipe()
        self.process = context.Process(target=_serve, args=(far_end,), name="subterra-thinker", daemon=True)
        with far_end:
            self.process.start()
        self._call: _Call | None = None

    def answer_to(self, question: _Question) -> Choice[Any, Any] | None:
        """Raises EOFError if the process is dead or frozen."""
        if self._call and not self._call.is_alive():
            call, self._call = self._call, None
            if call.choice is None:
                raise EOFError
            if call.question is question:
                return call.choice
        self._call = self._call or _Call(self._pipe, question)
        # On Windows, a process that dies while it starts leaves the pipe open.
        if not self.process.is_alive() or self._call.waited() > PATIENCE:
            raise EOFError
        return None

    def stop(self) -> None:
        self.process.kill()
        self.process.join(_DYING_SECONDS)
        if self._call:
            self._call.join(_DYING_SECONDS)
        self._pipe.close()


class _Call(threading.Thread):
    """One question and its answer. Either end of a pipe can block, so no frame touches it."""

    def __init__(self, pipe: Connection, question: _Question) -> None:
        super().__init__(name="thinker", daemon=True)
        self._pipe, self.question = pipe, question
        self.choice: Choice[Any, Any] | None = None
        self._waited, self._looked = 0.0, time.monotonic()
        self.start()

    def run(self) -> None:
        with suppress(EOFError, OSError):
            self._pipe.send(self.question)
            self.choice = self._pipe.recv()

    def waited(self) -> float:
        before, self._looked = self._looked, time.monotonic()
        self._waited += min(self._looked - before, _LONGEST_GAP)
        return self._waited


def _serve(pipe: Connection) -> None:
    live_with_parent()
    try:
        while True:
            pipe.send(pipe.recv().answer())
    except (EOFError, ConnectionError):
        return


def live_with_parent() -> None:
    """Leave Ctrl+C to this process's parent, and exit when the parent does, however it ends."""
    parent = multiprocessing.parent_process()
    assert parent is not None

    def follow() -> None:
        parent.join()
        os._exit(0)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=follow, daemon=True).start()
