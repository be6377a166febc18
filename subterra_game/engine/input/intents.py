"""What a person wants, whichever device said it. Scenes see these and never a pygame event."""

from dataclasses import dataclass
from enum import Enum, StrEnum, auto
from pathlib import Path
from typing import NamedTuple

Pixel = tuple[int, int]


class DeviceKind(Enum):
    KEYBOARD = auto()
    MOUSE = auto()
    TOUCH = auto()
    PAD = auto()


class Device(NamedTuple):
    kind: DeviceKind
    #: A pad's number, which it keeps when it is unplugged and plugged in again.
    number: int = 0

    @property
    def points(self) -> bool:
        """Whether it aims at the screen, and so needs no focus ring."""
        return self.kind in (DeviceKind.MOUSE, DeviceKind.TOUCH)


KEYBOARD = Device(DeviceKind.KEYBOARD)
MOUSE = Device(DeviceKind.MOUSE)
TOUCH = Device(DeviceKind.TOUCH)


class Command(StrEnum):
    """What a key or a button means. The values are stored in the settings."""

    UP = auto()
    DOWN = auto()
    LEFT = auto()
    RIGHT = auto()
    CONFIRM = auto()
    BACK = auto()
    NEXT = auto()
    PREVIOUS = auto()
    MENU = auto()
    RULEBOOK = auto()
    FULLSCREEN = auto()

    SECOND_CHOICE = auto()
    END_TURN = auto()
    EXERT = auto()
    RUN = auto()
    HEAL = auto()
    DIG = auto()
    ROPE = auto()
    HIDE = auto()
    ABILITY = auto()
    UNDO = auto()
    REDO = auto()
    HINT = auto()
    SHEETS = auto()
    LOG = auto()

    WHOLE_CAVE = auto()
    ZOOM_IN = auto()
    ZOOM_OUT = auto()


ARROWS = {Command.UP: (0, -1), Command.DOWN: (0, 1), Command.LEFT: (-1, 0), Command.RIGHT: (1, 0)}


@dataclass(frozen=True, slots=True)
class Intent:
    device: Device


@dataclass(frozen=True, slots=True)
class Press(Intent):
    command: Command


@dataclass(frozen=True, slots=True)
class Point(Intent):
    """The pointer is over a pixel."""

    at: Pixel


@dataclass(frozen=True, slots=True)
class Tap(Intent):
    """A click or a touch. `second` is a right click or a long touch."""

    at: Pixel
    second: bool = False


@dataclass(frozen=True, slots=True)
class Drag(Intent):
    """What was grabbed at `start` has moved `by` this much, and is now `at`."""

    start: Pixel
    at: Pixel
    by: Pixel


@dataclass(frozen=True, slots=True)
class Wheel(Intent):
    """A wheel's notches, upwards being positive. It scrolls a list and zooms a board."""

    at: Pixel
    notches: float


@dataclass(frozen=True, slots=True)
class Pan(Intent):
    """A stick, a trackpad or keys slide the content by this many pixels."""

    by: tuple[float, float]


@dataclass(frozen=True, slots=True)
class Zoom(Intent):
    factor: float
    at: Pixel | None = None


@dataclass(frozen=True, slots=True)
class Typed(Intent):
    """Text for a scene that is `typing`."""

    text: str


@dataclass(frozen=True, slots=True)
class Erased(Intent):
    """Backspace, in a scene that is `typing`."""


@dataclass(frozen=True, slots=True)
class Dropped(Intent):
    file: Path


@dataclass(frozen=True, slots=True)
class UnknownPad(Intent):
    """A button was pressed on a pad that has no mapping. `device` is the one that was in use."""

    instance: int


#: These come in streams. After any other intent the screen is drawn again before the next is handled.
CONTINUOUS = (Point, Drag, Wheel, Pan, Zoom)
