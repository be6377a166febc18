"""What the page shows. It is all worded and worked out here, so that the page holds no rule and no words.

A picture is named by its path in `assets/`, an icon by its name, and a colour is (red, green, blue).
`page/sheet.js` has the same types for the script.
"""

from collections.abc import Sequence
from dataclasses import dataclass

from subterra_game.rules.grid import Cell

Colour = tuple[int, int, int]


@dataclass(frozen=True)
class Layer:
    """A picture that fills a cell."""

    picture: str
    tint: Colour | None = None


@dataclass(frozen=True)
class Figure:
    """Someone who stands on a cell."""

    picture: str
    #: Of the picture, in cells.
    height: float
    #: How many frames lie side by side in the picture.
    frames: int = 1
    ring: Colour | None = None


@dataclass(frozen=True)
class Spot:
    """A cell of the map. One with no title is scenery."""

    cell: Cell
    title: str = ""
    text: str = ""
    #: Where it is and how it opens, for those who cannot see the map.
    where: str = ""
    layers: Sequence[Layer] = ()
    #: The same where a lamp shines.
    lit: Sequence[Layer] = ()
    figures: Sequence[Figure] = ()
    icon: str = ""
    colour: Colour | None = None
    #: The faces of a die that matter here.
    faces: Sequence[str] = ()


@dataclass(frozen=True)
class Offer:
    """A thing that the seat can do now."""

    #: Moves in the game's notation, or a word that its `PhoneGame` takes.
    orders: Sequence[str]
    title: str
    #: On the button that does it.
    verb: str
    icon: str
    text: str = ""
    warning: str = ""
    where: str = ""
    cost: int = 0
    #: The key of the choice that leads to it. With "" it needs none, and with None it is only in the list.
    choice: str | None = ""
    cell: Cell | None = None
    path: Sequence[Cell] = ()
    #: What it would lay on its cell. A cell's offers that have one are gone through with Turn.
    preview: Sequence[Layer] = ()
    #: The cells into which the preview opens.
    opens: Sequence[Cell] = ()
    #: Whether it is a step on a longer way, which the map leaves unmarked.
    far: bool = False


@dataclass(frozen=True)
class Choice:
    """A pouch on the belt, or a card in the hand."""

    key: str
    label: str
    text: str = ""
    icon: str = ""
    picture: str = ""
    cost: int = 0
    #: Makes it a card, with these figures in its top corners.
    corners: tuple[str, str] | None = None
    why_not: str = ""


@dataclass(frozen=True)
class Gauge:
    """Hearts or gems, with the same in words."""

    kind: str
    value: int
    most: int
    label: str


@dataclass(frozen=True)
class Entry:
    """A player, a goal, or a topic of the rules."""

    title: str
    lines: Sequence[str] = ()
    picture: str = ""
    colour: Colour | None = None
    gauges: Sequence[Gauge] = ()


@dataclass(frozen=True)
class Section:
    title: str
    entries: Sequence[Entry]


@dataclass(frozen=True)
class LogLine:
    text: str
    colour: Colour


@dataclass(frozen=True)
class Play:
    """A game as one seat sees it."""

    #: Whose turn it is, or how the game ended.
    banner: Entry
    #: What the note says while nothing is picked.
    prompt: Entry
    spots: Sequence[Spot]
    #: The cell to keep in view.
    centre: Cell
    #: The name and icon of the tab that holds `sections`.
    tab: tuple[str, str]
    sections: Sequence[Section]
    #: The latest lines, oldest first.
    log: Sequence[LogLine]
    #: The cells round which a spot's `lit` shows.
    lamps: Sequence[Cell] = ()
    #: Short facts over the map, each with its icon.
    facts: Sequence[tuple[str, str]] = ()
    choices: Sequence[Choice] = ()
    offers: Sequence[Offer] = ()
    #: The choice that ends the turn, which has a place of its own.
    last_choice: Choice | None = None
    #: The cell whose offers are open from the start.
    picked: Cell | None = None
    #: The picture that repeats beyond the spots.
    ground: str = ""


@dataclass(frozen=True)
class Vacancy:
    #: As `Sit` names it.
    seat: int
    entry: Entry


@dataclass(frozen=True)
class PartyPage:
    #: For a phone that is yet to join: the people without one, by their keys.
    listed: Sequence[tuple[int, str]] = ()
    #: The phone's team and what comes next, or how its call stands.
    news: Entry | None = None
    #: The medals that can be called now, and the key of the one that is.
    medals: Sequence[Choice] = ()
    called: str = ""
    board: Sequence[Section] = ()


@dataclass(frozen=True)
class Sheet:
    ticket: int
    name: str
    colour: Colour
    #: Whether the phone has chosen a seat or to look on; has a seat; may type a name.
    joined: bool
    seated: bool
    named: bool
    vacancies: Sequence[Vacancy]
    #: Whether the game waits for this seat; for a menu to close; for the big screen to catch up.
    my_turn: bool
    paused: bool
    busy: bool
    can_undo: bool
    #: Whether a game is being set up.
    gathering: bool
    #: The figures that this seat may swap.
    picks: Sequence[Entry]
    play: Play | None
    party: PartyPage | None


@dataclass(frozen=True)
class Greeting:
    language: str
    right_to_left: bool
    words: dict[str, str]
    rules: Sequence[Section]
