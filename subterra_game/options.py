"""Kinds of option that more than one command or game takes."""

from argparse import ArgumentTypeError
from collections.abc import Callable, Iterable
from contextlib import suppress


def whole_number(least: int, most: int) -> Callable[[str], int]:
    def read(text: str) -> int:
        with suppress(ValueError):
            if least <= (number := int(text)) <= most:
                return number
        raise ArgumentTypeError(f"expected a whole number from {least} to {most}, not {text!r}")

    return read


def names_among(text: str, what: str, known: Iterable[str]) -> list[str]:
    names, choices = [name.strip().lower() for name in text.split(",")], list(known)
    for name in names:
        if name not in choices:
            raise ArgumentTypeError(f"unknown {what} {name!r}; use one of: {', '.join(choices)}")
    return names
