"""Fields that only a variant, a house rule or a conceded game needs.

Released programs unpack and compare a standard game's named tuples, so those can gain no field. Each answers
for such a field with a property, and a subclass holds the real one.
"""

from collections import namedtuple
from collections.abc import Callable
from typing import Any, TypeVar

T = TypeVar("T", bound=tuple[Any, ...])


def widened(name: str, narrow: type[T], **added: object) -> Callable[..., T]:
    """A subclass with more fields, given with their defaults. Pickle looks for `name` beside `narrow`."""
    fields = namedtuple(name, [*vars(narrow)["_fields"], *added], defaults=added.values())  # type: ignore[misc]
    return type(name, (fields, narrow), {"__slots__": (), "__module__": narrow.__module__})
