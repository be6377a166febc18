"""Waves and key frames."""

import math
from dataclasses import fields, replace
from enum import Enum
from itertools import pairwise
from typing import TYPE_CHECKING, Any, TypeVar

if TYPE_CHECKING:
    from _typeshed import DataclassInstance

Key = TypeVar("Key", bound="DataclassInstance")


def wave(share: float, lag: float = 0) -> float:
    return math.sin((share - lag) * math.tau)


def keyed(share: float, *keys: tuple[float, Key]) -> Key:
    """Eases every field from each key to the next."""
    (start, first), (end, second) = next(pair for pair in pairwise(keys) if share <= pair[1][0])
    part = (share - start) / (end - start)
    part = part * part * (3 - 2 * part)
    names = [field.name for field in fields(first)]
    return replace(
        first, **{name: _blend(getattr(first, name), getattr(second, name), part) for name in names}
    )


def _blend(first: Any, second: Any, share: float) -> Any:
    if isinstance(first, tuple):
        return tuple(_blend(a, b, share) for a, b in zip(first, second, strict=True))
    if isinstance(first, Enum | bool):
        return first if share < 0.4 else second
    return first + (second - first) * share
