"""Whole games played by bots, with no window and no saves."""

from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import FIRST_COMPLETED, ProcessPoolExecutor, wait
from itertools import islice
from multiprocessing import get_context
from typing import Any, TypeVar

from subterra_game.bots.kinds import BotKind
from subterra_game.bots.thinker import live_with_parent
from subterra_game.files.records import Record
from subterra_game.table.game import Games
from subterra_game.table.table import AnyTable, Table

T = TypeVar("T")
Result = TypeVar("Result")


def bot_move(table: AnyTable, games: Games, kind: BotKind) -> Any:
    """What such a bot would do now. It thinks on the caller's thread, where a Thinker does not."""
    return games[table.game].choose(kind, table.view(), table.bot_seed).move


def play_out(record: Record, games: Games, kind: BotKind | None = None) -> AnyTable:
    """The record played to its end, by bots of that kind or else by each seat's own."""
    table: AnyTable = Table(record, games)
    while (seat := table.decider) is not None:
        bot = kind or table.seats[seat].bot
        assert bot is not None
        table.play(bot_move(table, games, bot))
    return table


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
