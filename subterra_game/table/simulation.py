"""Whole games played by bots, with no window and no saves."""

from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import FIRST_COMPLETED, ProcessPoolExecutor, wait
from dataclasses import replace
from itertools import islice
from multiprocessing import get_context
from typing import Any, TypeVar

from subterra_game.bots.thinker import live_with_parent
from subterra_game.files.records import Record
from subterra_game.table.table import Table

T = TypeVar("T")
Result = TypeVar("Result")


def play_out(record: Record) -> tuple[Record, Any]:
    """The record played to its end, and the outcome. Every seat needs a bot."""
    table: Table[Any, Any, Any, Any] = Table(record)
    while (seat := table.decider) is not None:
        kind = table.seats[seat].bot
        assert kind is not None
        table.play(table.bot_move(kind))
    # Without its dates, a game's record is the same on every run.
    return replace(table.record, started=None, played=None), table.outcome


def in_processes(work: Callable[[T], Result], items: Iterable[T], jobs: int) -> Iterator[Result]:
    """The results as they come, in any order. Few items are queued, so that Ctrl+C stops it soon."""
    if jobs == 1:
        yield from map(work, items)
        return
    waiting = iter(items)
    with ProcessPoolExecutor(jobs, get_context("spawn"), initializer=live_with_parent) as pool:
        running = {pool.submit(work, item) for item in islice(waiting, jobs)}
        while running:
            done, running = wait(running, return_when=FIRST_COMPLETED)
            running |= {pool.submit(work, item) for item in islice(waiting, len(done))}
            yield from (future.result() for future in done)
