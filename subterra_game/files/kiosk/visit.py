"""The present visit, kept on disk so that it outlasts a crash."""

from functools import partial
from pathlib import Path

from pydantic import Field

from subterra_game.files.folders import data_folder
from subterra_game.files.history import saves
from subterra_game.files.kiosk.stored import load, store
from subterra_game.files.notices import Notice
from subterra_game.files.party import Party
from subterra_game.files.schema import Few, Model, Whole
from subterra_game.files.sharing import is_first_copy
from subterra_game.files.writer import Writer


class Visit(Model):
    #: Empty where there is no visit.
    language: str = ""
    party: Party | None = None
    #: How many people said that they are playing.
    people: Whole = Field(default=1, ge=1, le=4)
    #: Whether anyone has sat down to a game or a lesson.
    played: bool = False
    #: From its first press to its latest.
    seconds: float = Field(default=0, ge=0, le=10**9)
    #: Of the time that `max_minutes` allows.
    used: float = Field(default=0, ge=0, le=10**9)
    #: The party's teams that have had their time.
    teams_done: Few[str] = ()


def visit_file() -> Path:
    return data_folder() / "visit.json"


def interrupted_visit() -> tuple[Visit, list[Notice]]:
    """While another kiosk runs on this folder the visit is its own."""
    return load(Visit, visit_file()) if is_first_copy(data_folder()) else (Visit(), [])


def keep_visit(visit: Visit, writer: Writer) -> None:
    if is_first_copy(data_folder()):
        path = visit_file()
        writer.submit(path, partial(store, visit, path) if visit.language else partial(saves.discard, path))
