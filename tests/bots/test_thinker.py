import multiprocessing
import os
import signal
import subprocess
import sys
import time
from pathlib import Path

import pytest

from subterra_game import new_game, play
from subterra_game.bots import thinker as thinking
from subterra_game.bots.escape import choose
from subterra_game.bots.thinker import InlineThinker, Thinker

OPENING = new_game(["medic", "leader", "scout", "diver"])
FIRST = (choose, "steady", OPENING.view, 1)
SECOND = (choose, "steady", play(OPENING, "reveal N")[0].view, 1)


def eventually(attempt):
    for _ in range(12_000):
        if result := attempt():
            return result
        time.sleep(0.01)
    raise AssertionError("it never happened")


def answer(chooser, *question):
    return chooser(*question)


@pytest.fixture
def thinker():
    thinker = Thinker()
    yield thinker
    thinker.close()


def answers_only_the_latest_question_once(thinker):
    assert thinker.answer() is None
    thinker.ask(*FIRST)
    thinker.ask(*SECOND)
    assert eventually(thinker.answer) == answer(*SECOND) != answer(*FIRST)
    assert thinker.answer() is None
    thinker.ask(*SECOND)
    thinker.drop()
    assert thinker.answer() is None
    thinker.ask(*FIRST)
    assert eventually(thinker.answer) == answer(*FIRST)


def test_the_inline_thinker_answers_only_the_latest_question_once():
    answers_only_the_latest_question_once(InlineThinker())


def test_the_thinker_starts_one_process_when_asked_and_ends_it_on_closing(thinker):
    assert thinker.pid is None
    answers_only_the_latest_question_once(thinker)
    pid = thinker.pid
    assert pid not in (None, os.getpid())
    thinker.close()
    assert pid not in [child.pid for child in multiprocessing.active_children()]


def test_it_survives_the_death_of_its_process(thinker):
    thinker.ask(*FIRST)
    killed = thinker.pid
    os.kill(killed, signal.SIGTERM)
    assert eventually(thinker.answer) == answer(*FIRST)
    assert thinker.pid not in (None, killed)


@pytest.mark.skipif(sys.platform == "win32", reason="has no SIGSTOP")
def test_a_frozen_process_is_replaced_and_holds_up_no_frame(thinker, monkeypatch):
    thinker.ask(*FIRST)
    eventually(thinker.answer)
    frozen = thinker.pid
    os.kill(frozen, signal.SIGSTOP)
    thinker.ask(max, "more than a pipe holds" * 100_000, "", "")
    thinker.ask(*SECOND)
    with monkeypatch.context() as impatient:
        impatient.setattr(thinking, "PATIENCE", 0.05)
        eventually(lambda: thinker.answer() or thinker.pid is None)
    assert eventually(thinker.answer) == answer(*SECOND)
    assert thinker.pid not in (None, frozen)


@pytest.mark.skipif(sys.platform == "win32", reason="imitates Windows")
def test_a_process_that_dies_and_leaves_its_pipe_open_is_replaced(thinker, monkeypatch):
    held, pipe = [], multiprocessing.get_context("spawn").Pipe

    def pipe_that_stays_open():
        ours, theirs = pipe()
        held.append(os.dup(theirs.fileno()))
        return ours, theirs

    monkeypatch.setattr(thinking, "PATIENCE", 10**6)
    monkeypatch.setattr(multiprocessing.get_context("spawn"), "Pipe", pipe_that_stays_open)
    thinker.ask(*FIRST)
    os.kill(thinker.pid, signal.SIGKILL)
    assert eventually(thinker.answer) == answer(*FIRST)
    assert len(held) == 2
    for descriptor in held:
        os.close(descriptor)


def test_where_no_process_can_start_it_thinks_in_its_own(thinker, monkeypatch):
    def refuse():
        raise OSError("too many processes")

    monkeypatch.setattr(thinking, "_Worker", refuse)
    thinker.ask(*FIRST)
    assert eventually(thinker.answer) == answer(*FIRST)


def running(pid):
    try:
        return Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()[0] != "Z"
    except OSError:
        return False


PARENT = """
import sys, time
from subterra_game import new_game
from subterra_game.bots.thinker import Thinker

thinker = Thinker()
from subterra_game.bots.escape import choose
thinker.ask(choose, "steady", new_game(["medic", "leader", "scout", "diver"]).view, 1)
while not thinker.answer():
    time.sleep(0.01)
print(thinker.pid, "pygame" in sys.modules, flush=True)
sys.stdin.read()
"""


@pytest.mark.skipif(sys.platform != "linux", reason="reads /proc")
def test_its_process_exits_when_the_parent_is_killed():
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    with subprocess.Popen([sys.executable, "-c", PARENT], **pipes) as parent:
        pid, loaded_pygame = parent.stdout.readline().split()
        assert (running(pid), loaded_pygame) == (True, "False")
        parent.kill()
    assert eventually(lambda: not running(pid))
