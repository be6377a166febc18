"""Single jobs that a frame should not wait for."""

from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from typing import TypeVar

T = TypeVar("T")


def in_background(job: Callable[[], T]) -> Future[T]:
    """On a thread of its own, which is waited for when the game closes."""
    pool = ThreadPoolExecutor(1, "background")
    future = pool.submit(job)
    pool.shutdown(wait=False)
    return future
