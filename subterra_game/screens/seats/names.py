"""How a seat is named and coloured, in either game."""

import unicodedata
from collections.abc import Sequence

from subterra_game.bots.kinds import BotKind
from subterra_game.engine.graphics.theme import Colour
from subterra_game.engine.text.words import later, tr
from subterra_game.files.setup import Seat

LONGEST_NAME = 20

_COLOURS: tuple[Colour, ...] = (
    (255, 194, 75),
    (96, 200, 255),
    (255, 134, 176),
    (126, 226, 140),
    (200, 160, 255),
    (255, 150, 96),
    (120, 232, 220),
    (226, 230, 240),
)
_BOT_NAMES: dict[BotKind, str] = {
    "random": later("Random bot"),
    "steady": later("Steady bot"),
    "veteran": later("Veteran bot"),
}
# Letters and symbols by their category, which nonetheless draw nothing.
_BLANKS = "\u115f\u1160\u2800\u3164\uffa0"
_JOINERS = "\u200c\u200d"


def seat_name(seats: Sequence[Seat], index: int) -> str:
    """What the player typed, or else a name that tells the seat from the others."""
    seat = seats[index]
    if name := tidy_name(seat.name):
        return name
    return tr("Bot {number}", number=index + 1) if seat.bot else tr("Player {number}", number=index + 1)


def seat_colour(index: int) -> Colour:
    return _COLOURS[index % len(_COLOURS)]


def bot_name(kind: BotKind) -> str:
    return tr(_BOT_NAMES[kind])


def one_line(text: str) -> str:
    """One line, without the characters that would steer or break the text around it."""
    spaced = (" " if character.isspace() or character in _BLANKS else character for character in text)
    return "".join(
        character
        for character in spaced
        if character in _JOINERS or unicodedata.category(character) not in ("Cc", "Cf", "Cs")
    )


def tidy_name(typed: str) -> str:
    """A name as it is shown. One with nothing to see is empty."""
    name = " ".join(one_line(typed[: 50 * LONGEST_NAME]).split())
    if not any(unicodedata.category(character)[0] not in "CMZ" for character in name):
        return ""
    return name if len(name) <= LONGEST_NAME else name[: LONGEST_NAME - 1].rstrip() + "…"
