"""Which phone had which seat in a saved game. It is a file of its own, since records are passed around."""

from pathlib import Path

from pydantic import Field, TypeAdapter, ValidationError

from subterra_game.files.durable import write_atomically
from subterra_game.files.folders import data_folder
from subterra_game.files.notices import FileError
from subterra_game.files.schema import Model
from subterra_game.files.text import read_bytes
from subterra_game.files.writer import Writer

#: Stands in for a slot. Its "seats" are the keys of the party's people.
PARTY = "party"
_MOST_GAMES = 20


class Remembered(Model):
    address: str
    port: int = Field(ge=1, le=65535)
    #: By the digest of a phone's secret.
    seats: dict[str, int]


def memory_file() -> Path:
    return data_folder() / "phones.json"


class Memory:
    """By a save's slot. If the file is lost or damaged, people only have to pick their seats again."""

    def __init__(self, writer: Writer) -> None:
        self._writer = writer
        self._games: dict[str, Remembered] | None = None

    def of(self, slot: str) -> Remembered | None:
        return self._read().get(slot)

    def keep(self, slot: str, phones: Remembered | None) -> None:
        if self.of(slot) == phones:
            return
        others = [(key, kept) for key, kept in self._read().items() if key != slot]
        games = self._games = dict([*others, *([(slot, phones)] if phones else [])][-_MOST_GAMES:])
        path = memory_file()
        self._writer.submit(path, lambda: write_atomically(path, _shape().dump_json(games)))

    def _read(self) -> dict[str, Remembered]:
        if self._games is None:
            try:
                data = read_bytes(memory_file())
                self._games = _shape().validate_json(data)
            except (FileError, ValidationError):
                self._games = {}
        return self._games


def _shape() -> TypeAdapter[dict[str, Remembered]]:
    return TypeAdapter(dict[str, Remembered])
