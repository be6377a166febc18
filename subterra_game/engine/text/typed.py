"""What people type, made safe to show."""

import unicodedata

from subterra_game.engine.text.letters import JOINERS, letters, shortened

LONGEST_NAME = 20
# Letters and symbols by their category, which nonetheless draw nothing.
_BLANKS = "\u115f\u1160\u2800\u3164\uffa0"


def one_line(text: str) -> str:
    """One line, without the characters that would steer or break the text around it."""
    spaced = (" " if character.isspace() or character in _BLANKS else character for character in text)
    return "".join(
        character
        for character in spaced
        if character in JOINERS or unicodedata.category(character) not in ("Cc", "Cf", "Cs")
    )


def without_the_last(text: str) -> str:
    """Backspace takes a mark or a half space off its letter, and an emoji whole."""
    last = "".join(letters(text)[-1:])
    return text.removesuffix(last) if last and unicodedata.category(last[0]) == "So" else text[:-1]


def tidy_name(typed: str) -> str:
    """A name as it is shown. One with nothing to see is empty."""
    name = " ".join(one_line(typed[: 50 * LONGEST_NAME]).split())
    if not any(unicodedata.category(character)[0] not in "CMZ" for character in name):
        return ""
    return name if len(name) <= LONGEST_NAME else shortened(name, LONGEST_NAME - 1).rstrip() + "…"
