"""The one JSON reader and the one JSON writer."""

import errno
import json
import math
import re
from pathlib import Path
from typing import Any

from subterra_game.files.notices import NOT_UTF8_ADVICE, FileError, Notice, NoticeKind
from subterra_game.files.text import MAX_BYTES, decode, printable, quoted, read_bytes

MAX_NESTING = 100
MAX_DIGITS = 100

_LINE_WIDTH = 110
_SURROGATE_ESCAPE = re.compile(r"(?i)\\ud[89a-f]")
_LONG_NUMBER = re.compile(rf"(?<![0-9])[0-9]{{{MAX_DIGITS + 1}}}")
_TOO_DEEP = f"the file is nested more than {MAX_NESTING} levels deep"

_HOLDERS = frozenset((dict, list))

JsonObject = dict[str, Any]


def read_json(path: Path) -> tuple[JsonObject, list[Notice]]:
    """The JSON object in a file, with a notice if it lost letters, or a `FileError` that names the cause."""
    return parse_json(read_bytes(path), path)


def parse_json(data: bytes, path: Path, *, lenient: bool = False) -> tuple[JsonObject, list[Notice]]:
    """With `lenient`, NaN and the infinities are read as text, which spoils only the field that holds one."""
    fraction = _fraction_or_text if lenient else _fraction
    text, letters_lost = decode(data)
    try:
        if not text.strip():
            raise ValueError("the file is empty")
        value = json.loads(
            text,
            object_pairs_hook=_without_repeats,
            parse_int=_whole_number if _LONG_NUMBER.search(text) else int,
            parse_float=fraction,
            parse_constant=fraction,
        )
        if not isinstance(value, dict):
            raise ValueError("the file must hold one JSON object, from { to }")
        check_nesting(value)
        if _SURROGATE_ESCAPE.search(text):
            # A lone surrogate can be neither drawn nor printed.
            value = json.loads(printable(json.dumps(value, ensure_ascii=False)))
    except json.JSONDecodeError as error:
        cause = (
            f"not valid JSON at line {error.lineno}, column {error.colno}: {error.msg.removesuffix(' at')}"
        )
        raise FileError(NoticeKind.MALFORMED, path, cause) from error
    except RecursionError as error:
        raise FileError(NoticeKind.MALFORMED, path, _TOO_DEEP) from error
    except ValueError as error:
        raise FileError(NoticeKind.MALFORMED, path, str(error)) from error
    return value, [Notice(NoticeKind.NOT_UTF8, path, NOT_UTF8_ADVICE)] if letters_lost else []


def _without_repeats(pairs: list[tuple[str, Any]]) -> JsonObject:
    fields: JsonObject = {}
    for key, value in pairs:
        if key in fields:
            raise ValueError(f"the field {quoted(key)} is given twice")
        fields[key] = value
    return fields


def _whole_number(digits: str) -> int:
    if len(digits.lstrip("-")) > MAX_DIGITS:
        raise ValueError(f"a number has more than {MAX_DIGITS} digits")
    return int(digits)


def _fraction_or_text(digits: str) -> float | str:
    number = float(digits)
    return number if math.isfinite(number) else digits


def _fraction(digits: str) -> float:
    if isinstance(number := _fraction_or_text(digits), str):
        raise ValueError(f"{quoted(digits)} is not a number that JSON can hold")
    return number


def check_nesting(fields: JsonObject) -> None:
    level: list[Any] = [fields]
    for _ in range(MAX_NESTING):
        level = [
            item
            for holder in level
            if holder
            for item in (holder.values() if type(holder) is dict else holder)
            if type(item) in _HOLDERS
        ]
    if level:
        raise ValueError(_TOO_DEEP)


def to_json(fields: JsonObject) -> bytes:
    """Readable JSON: a field to a line, and an item to a line where a field is long.

    Nothing is written that could not be read back: near the limit of size the layout goes, and past it this
    raises OSError.
    """
    data = printable(_laid_out(fields, indent="", levels=3) + "\n").encode()
    if len(data) > MAX_BYTES:
        data = printable(json.dumps(fields, ensure_ascii=False, separators=(",", ":"))).encode()
    if len(data) > MAX_BYTES:
        raise OSError(errno.EOVERFLOW, "it would be over the limit of 5 MB")
    return data


def _laid_out(value: Any, indent: str, levels: int) -> str:
    if indent:
        line = json.dumps(value, ensure_ascii=False)
        if len(line) <= _LINE_WIDTH or levels == 0 or not isinstance(value, dict | list | tuple):
            return line
    inner = indent + "  "
    if isinstance(value, dict):
        items = [
            f"{json.dumps(key, ensure_ascii=False)}: {_laid_out(item, inner, levels - 1)}"
            for key, item in value.items()
        ]
    else:
        items = [json.dumps(item, ensure_ascii=False) for item in value]
    opening, closing = "{}" if isinstance(value, dict) else "[]"
    return f"{opening}\n{inner}" + f",\n{inner}".join(items) + f"\n{indent}{closing}"
