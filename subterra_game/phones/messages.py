"""All that a phone may say, and the limits on it."""

from enum import StrEnum, auto
from typing import Annotated, Literal

from pydantic import BaseModel, ConfigDict, Field

MOST_PHONES = 16
MOST_BYTES = 4096
#: A phone may send so many messages a second, and twice as many at once.
RATE = 20

_Word = Annotated[str, Field(max_length=60)]
_Coordinate = Annotated[int, Field(ge=-1000, le=1000)]


class _Message(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid", strict=True, defer_build=True)


class Hello(_Message):
    """The first message. A phone that is known by its secret needs no code."""

    type: Literal["hello"]
    code: _Word = ""
    secret: str = Field(pattern="^[0-9a-f]{32}$")
    languages: tuple[_Word, ...] = Field(default=(), max_length=20)


class Sit(_Message):
    type: Literal["sit"]
    name: str = Field(max_length=200)
    #: One past the last asks for a new seat, and None to look on.
    seat: int | None


class Swap(_Message):
    """At a setup, changes one of the seat's figures for the next that is free."""

    type: Literal["swap"]
    nth: int = Field(ge=0)


class Act(_Message):
    type: Literal["act"]
    #: Of the sheet that made the offer. It is good for one act.
    ticket: int
    orders: tuple[_Word, ...] = Field(min_length=1, max_length=8)


class Point(_Message):
    type: Literal["point"]
    cell: tuple[_Coordinate, _Coordinate] | None
    #: The move that the phone is showing there, such as a tile as it is turned.
    aim: _Word = ""


class Enter(_Message):
    """Joins a party, as one of the people on its list or under a new name."""

    type: Literal["enter"]
    name: str = Field(max_length=200)
    person: int | None


class CallMedal(_Message):
    type: Literal["call"]
    medal: Literal["gold", "silver", "bronze", "failure"]


class Leave(_Message):
    type: Literal["leave"]


class Signal(_Message):
    type: Literal["ping", "hurry", "cheer", "gasp"]


Message = Annotated[
    Hello | Sit | Swap | Act | Point | Enter | CallMedal | Leave | Signal, Field(discriminator="type")
]


class Refusal(StrEnum):
    """Each is also the key of its words on the page."""

    UNKNOWN_CODE = auto()
    FULL = auto()
    SENT_AWAY = auto()
    OPEN_ELSEWHERE = auto()
    SEAT_TAKEN = auto()
    PAUSED = auto()
    TOO_LATE = auto()
    NOT_ALLOWED = auto()
    NAME_NEEDED = auto()
    NAME_TAKEN = auto()
    PARTY_FULL = auto()
    CALLS_CLOSED = auto()
