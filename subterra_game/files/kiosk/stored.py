"""The kiosk's small files. One that is damaged is set aside, and its last good copy used."""

from functools import partial
from pathlib import Path
from typing import TypeVar

from pydantic import ValidationError

from subterra_game.files.durable import read_or_recover, write_with_copy
from subterra_game.files.json_text import read_json
from subterra_game.files.notices import FileError, Notice, NoticeKind
from subterra_game.files.schema import Model, cause_of

_M = TypeVar("_M", bound=Model)


def load(shape: type[_M], path: Path) -> tuple[_M, list[Notice]]:
    """Without a file that can be read, the model's defaults."""
    stored, notices = read_or_recover(path, partial(_read, shape))
    return stored or shape(), notices


def store(model: Model, path: Path) -> None:
    """Raises OSError."""
    write_with_copy(path, model.model_dump_json(indent=1).encode())


def _read(shape: type[_M], path: Path) -> _M:
    try:
        return shape.model_validate(read_json(path)[0])
    except ValidationError as error:
        raise FileError(NoticeKind.MALFORMED, path, cause_of(error)) from error
