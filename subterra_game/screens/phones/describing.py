"""Words and pictures that every game's phone page needs."""

from collections.abc import Iterable, Sequence
from itertools import islice

from subterra_game.engine.text.words import later, listing, tr
from subterra_game.engine.theme import Colour
from subterra_game.phones.sheet import Entry, LogLine, Section
from subterra_game.rules.grid import Cell, Side
from subterra_game.screens.rulebook_page import Page

_LOG_LINES = 60
_SIDES = {Side.N: later("north"), Side.E: later("east"), Side.S: later("south"), Side.W: later("west")}


def sides_name(sides: Iterable[str]) -> str:
    return listing(tr(_SIDES[Side(side)]) for side in sides)


def openings(sides: str) -> str:
    return tr("Open: {sides}.", sides=sides_name(sides))


def bearing(start: Cell, cell: Cell) -> str:
    """Such as "2 north, 1 east"."""
    east, south = cell[0] - start[0], cell[1] - start[1]
    legs = ((-south, Side.N), (south, Side.S), (east, Side.E), (-east, Side.W))
    parts = [tr("{count} {side}", count=count, side=sides_name(side)) for count, side in legs if count > 0]
    return listing(parts) or tr("here")


def log_lines(newest_first: Iterable[tuple[str, Colour]]) -> list[LogLine]:
    return [LogLine(text, colour) for text, colour in islice(newest_first, _LOG_LINES)][::-1]


def rules_of(pages: Sequence[Page]) -> list[Section]:
    return [
        Section(page.title, [Entry(topic.title, [topic.text]) for topic in page.entries]) for page in pages
    ]
