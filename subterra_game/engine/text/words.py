"""The catalogue: every string on screen passes through here."""

import gettext
import re
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass
from datetime import date
from fractions import Fraction

from subterra_game.engine.text.bidi import isolate
from subterra_game.resources import asset

LANGUAGES = {"en": "English", "tr": "Türkçe", "fa": "فارسی"}
PSEUDO = "pseudo"
"""A made-up language for layout tests: right to left, and wider than any real one."""

_PERSIAN_DIGITS = str.maketrans("0123456789", "۰۱۲۳۴۵۶۷۸۹")
_DATES = {"tr": "%d.%m.%Y", "fa": "%Y/%m/%d"}
_PSEUDO_LETTERS = str.maketrans("abcdefghijklmnopqrstuvwxyz", "ابچدهفگحیجکلمنوپقرستعغشخظز")
_FIELD = re.compile(r"(\{\w+\})")


class _Pseudo(gettext.NullTranslations):
    def gettext(self, message: str) -> str:
        parts = _FIELD.split(message)
        parts[::2] = (re.sub("[a-z]+", _lengthen, part.lower()) for part in parts[::2])
        return "".join(parts)

    def ngettext(self, singular: str, plural: str, count: int) -> str:
        return self.gettext(plural)

    def pgettext(self, context: str, message: str) -> str:
        return self.gettext(message)


def _lengthen(word: re.Match[str]) -> str:
    return (word[0] + word[0][: (len(word[0]) + 1) // 3]).translate(_PSEUDO_LETTERS)


@dataclass
class _Catalogue:
    language: str
    translations: gettext.NullTranslations


_screen = _Catalogue("en", gettext.NullTranslations())
_spoken: ContextVar[_Catalogue] = ContextVar("spoken")


def _current() -> _Catalogue:
    return _spoken.get(_screen)


def _translations(code: str) -> gettext.NullTranslations:
    if code == PSEUDO:
        return _Pseudo()
    return gettext.translation("subterra", asset("locales"), [code], fallback=True)


def use_language(code: str) -> None:
    _screen.language, _screen.translations = code, _translations(code)


@contextmanager
def speaking(code: str) -> Iterator[None]:
    """Another language for this thread alone, as for a phone. The screen keeps its own."""
    token = _spoken.set(_Catalogue(code, _translations(code)))
    try:
        yield
    finally:
        _spoken.reset(token)


def language() -> str:
    return _current().language


def right_to_left() -> bool:
    return _current().language in ("fa", PSEUDO)


def tr(message: str, /, **fields: object) -> str:
    """The message in the player's language. Field values are text, never templates."""
    # gettext answers an empty message with the catalogue's header.
    return message and _fill(_current().translations.gettext(message), fields)


def tr_as(context: str, message: str, /, **fields: object) -> str:
    """For an English word with two meanings, such as the tile and the action called Squeeze."""
    return _fill(_current().translations.pgettext(context, message), fields)


def tr_count(singular: str, plural: str, count: int, /, **fields: object) -> str:
    """The form that suits `count`, which is also the field {count}."""
    return _fill(_current().translations.ngettext(singular, plural, count), {"count": count, **fields})


def later(message: str) -> str:
    """Marks a message in a table for extraction; `tr` translates it when it is shown."""
    return message


def in_language(texts: Mapping[str, str]) -> str:
    """Of a level's own words: the player's language, or else English, or else any."""
    return texts.get(language()) or texts.get("en") or next(iter(texts.values()), "")


def number(value: int) -> str:
    return digits(str(value))


def digits(text: str) -> str:
    return text.translate(_PERSIAN_DIGITS) if _current().language == "fa" else text


def day(value: date) -> str:
    return digits(value.strftime(_DATES.get(language(), "%Y-%m-%d")))


def percent(share: float | Fraction) -> str:
    """A chance as a whole percentage. Only what is certain reads 0 or 100."""
    rounded = round(share * 100)
    return tr("{percent}%", percent=min(max(rounded, 1), 99) if 0 < share < 1 else rounded)


def labelled(label: str, text: str) -> str:
    return tr("{label}: {text}", label=label, text=text)


def times(name: str, count: int) -> str:
    return tr("{name} ×{count}", name=name, count=count)


def listing(items: Iterable[str]) -> str:
    return ("، " if right_to_left() else ", ").join(isolate(item) for item in items)


def _fill(template: str, fields: Mapping[str, object]) -> str:
    if not fields:
        return template
    shown = {name: number(it) if isinstance(it, int) else isolate(str(it)) for name, it in fields.items()}
    return template.format_map(shown)
