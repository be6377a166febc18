"""How a seat is named and coloured, in either game."""

from collections.abc import Sequence

from subterra_game.bots.kinds import BotKind
from subterra_game.engine.text.typed import tidy_name
from subterra_game.engine.text.words import later, tr
from subterra_game.engine.theme import Colour
from subterra_game.files.setup import Seat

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
