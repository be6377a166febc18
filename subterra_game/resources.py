"""Where the shipped assets and levels are."""

from functools import cache
from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent


@cache
def _root() -> Path:
    # The checkout comes first, because an editable install holds a stale copy in the package.
    checkout = _PACKAGE.parent
    is_checkout = (checkout / "pyproject.toml").is_file() and (checkout / "assets").is_dir()
    return checkout if is_checkout else _PACKAGE


def asset(*parts: str) -> Path:
    return _root().joinpath("assets", *parts)


def shipped_levels() -> Path:
    return _root() / "levels"
