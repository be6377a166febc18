"""The day's typed names, and the made-up ones that stand in for them. Only this file holds one unapproved."""

from datetime import date
from functools import partial
from pathlib import Path

from pydantic import Field

from subterra_game.files.folders import data_folder
from subterra_game.files.history.results import dawn
from subterra_game.files.kiosk.stored import load, store
from subterra_game.files.schema import Model
from subterra_game.files.writer import Writer

#: In a day. It is fewer than there are made-up names, so that none stands in for two.
MOST_NAMES = 200


class Request(Model):
    stand_in: str
    #: Empty once it is refused.
    name: str
    day: date
    approved: bool = False


class _Requests(Model):
    requests: tuple[Request, ...] = Field(default=(), max_length=MOST_NAMES)


def approvals_file() -> Path:
    return data_folder() / "names.json"


class Approvals:
    def __init__(self, writer: Writer) -> None:
        self._writer = writer
        stored, self.notices = load(_Requests, approvals_file())
        self._requests = list(stored.requests)

    @property
    def waiting(self) -> list[Request]:
        return [it for it in self._requests if it.name and not it.approved]

    @property
    def stand_ins(self) -> set[str]:
        return {it.stand_in for it in self._requests}

    def ask(self, name: str, stand_in: str) -> str:
        """Returns what to call its bearer for now. A name that is asked for again keeps its stand-in."""
        if known := next((it for it in self._requests if it.name == name), None):
            return name if known.approved else known.stand_in
        if len(self._requests) < MOST_NAMES:
            self._keep([*self._requests, Request(stand_in=stand_in, name=name, day=dawn().date())])
        return stand_in

    def approved_for(self, stored: str) -> str:
        """The approved name that a record's name is, or stands in for. Empty if there is none."""
        return next(
            (it.name for it in self._requests if it.approved and stored in (it.name, it.stand_in)), ""
        )

    def decide(self, name: str, *, approved: bool) -> None:
        verdict = {"approved": approved, "name": name if approved else ""}
        self._keep([it.model_copy(update=verdict) if it.name == name else it for it in self._requests])

    def forget_earlier_days(self) -> None:
        self._keep([it for it in self._requests if it.day >= dawn().date()])

    def _keep(self, requests: list[Request]) -> None:
        if requests != self._requests:
            self._requests, path = requests, approvals_file()
            self._writer.submit(path, partial(store, _Requests(requests=tuple(requests)), path))
