"""What the stored models share: forgiving spelling, and messages that name the mistake."""

import re
from collections.abc import Collection, Iterable
from difflib import get_close_matches
from enum import StrEnum
from typing import Annotated, Any, TypeVar

from pydantic import (
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    GetCoreSchemaHandler,
    ValidationError,
    model_validator,
)

from subterra_game.files.text import quoted

# A Turkish keyboard writes the capital of "i" as "İ", and the small "I" as "ı".
_DOTTED_AND_DOTLESS = str.maketrans({"İ": "i", "ı": "i"})


def word(text: str) -> str:
    """A name of ours as we spell it, from any letter case and spacing."""
    return " ".join(text.translate(_DOTTED_AND_DOTLESS).lower().split())


def field_name(text: str) -> str:
    return re.sub("[ -]", "_", word(text))


Forgiving = BeforeValidator(lambda value: word(value) if isinstance(value, str) else value)


def unknown(what: str, given: object, known: Iterable[str]) -> ValueError:
    choices = list(known)
    if close := get_close_matches(word(str(given)[:60]), choices, n=1):
        return ValueError(f'unknown {what} {quoted(given)}; did you mean "{close[0]}"?')
    return ValueError(f"unknown {what} {quoted(given)}; use one of: {', '.join(choices)}")


def one_of(what: str, names: type[StrEnum]) -> BeforeValidator:
    """Reads a member of `names` in any letter case and spacing."""
    members = {spelt: member for member in names for spelt in (member.value, _squeezed(member))}

    def read(given: object) -> StrEnum:
        if isinstance(given, str) and (member := members.get(given) or members.get(_squeezed(given))):
            return member
        raise unknown(what, given, names)

    return BeforeValidator(read)


def _squeezed(name: str) -> str:
    return re.sub("[ _-]", "", word(name))


def _not_a_flag(given: object) -> object:
    if isinstance(given, bool):
        raise ValueError(f"expected a whole number, not {quoted(given)}")
    return given


#: Python would take `true` for 1.
Whole = Annotated[int, BeforeValidator(_not_a_flag)]

_T = TypeVar("_T")
#: A list that is short in any game, such as a team. The rules have the last word on its length.
Few = Annotated[tuple[_T, ...], Field(max_length=100)]

_DATE = 'a date, as in "2026-01-31"'
_TIME = 'a time with its offset, as in "2026-01-31T20:15:00+03:00"'
_EXPECTED = {
    "tuple_type": "a list",
    "list_type": "a list",
    "model_type": "an object, from {{ to }}",
    "dict_type": "an object, from {{ to }}",
    "string_type": "text in quotes",
    "int_type": "a whole number",
    "int_parsing": "a whole number",
    "int_from_float": "a whole number",
    "bool_type": "true or false",
    "bool_parsing": "true or false",
    "float_type": "a number",
    "float_parsing": "a number",
    "greater_than_equal": "{ge:,} or more",
    "less_than_equal": "at most {le:,}",
    "literal_error": "{expected}",
    "enum": "{expected}",
    "date_type": _DATE,
    "date_parsing": _DATE,
    "date_from_datetime_parsing": _DATE,
    "date_from_datetime_inexact": _DATE,
    "datetime_type": _TIME,
    "datetime_parsing": _TIME,
    "datetime_from_date_parsing": _TIME,
    "timezone_aware": _TIME,
}
_LIMITS = {
    "missing": "this is required",
    "too_long": "the list is over the limit of {max_length:,} entries",
    "too_short": "the list needs {min_length:,} or more entries",
    "string_too_long": "the text is over the limit of {max_length:,} letters",
    "string_too_short": "the text needs {min_length:,} or more letters",
}


def cause_of(error: ValueError) -> str:
    """What is wrong, on one line that starts with the path to the field."""
    if not isinstance(error, ValidationError):
        return str(error)
    problem = error.errors(include_url=False)[0]
    kind, limits = problem["type"], problem.get("ctx", {})
    if kind == "value_error":
        cause = str(limits["error"])
    elif kind in _LIMITS:
        cause = _LIMITS[kind].format_map(limits)
    elif kind in _EXPECTED:
        cause = f"expected {_EXPECTED[kind].format_map(limits)}, not {quoted(problem['input'])}"
    else:
        cause = f"{quoted(problem['input'])} does not fit here"
    field = ".".join(str(part)[:40] for part in problem["loc"])
    return f"{field}: {cause}" if field else cause


def with_tidy_names(given: dict[str, Any], known: Collection[str]) -> dict[str, Any]:
    """The fields under their proper names. One that is unknown or repeated is a ValueError."""
    fields = {}
    for key, value in given.items():
        name = key if key in known else field_name(key)
        if name not in known:
            raise unknown("field", key, known)
        if name in fields:
            raise ValueError(f'the field "{name}" is given twice')
        fields[name] = value
    return fields


class QuickToRefuse(BaseModel):
    """Each of its lists stops at the first bad entry. A million complaints would take gigabytes."""

    # Built on first use, since the title needs few of them.
    model_config = ConfigDict(defer_build=True)

    @classmethod
    def __get_pydantic_core_schema__(cls, source: type[BaseModel], handler: GetCoreSchemaHandler, /) -> Any:
        schema = handler(source)
        _fail_fast(handler.resolve_ref_schema(schema))
        return schema


def _fail_fast(schema: Any) -> None:
    if isinstance(schema, dict):
        if schema.get("type") in ("tuple", "list", "dict"):
            schema["fail_fast"] = True
        schema = [part for name, part in schema.items() if name != "default"]
    if isinstance(schema, list):
        for part in schema:
            _fail_fast(part)


class Model(QuickToRefuse):
    """A frozen model that names a misspelt field."""

    model_config = ConfigDict(frozen=True, extra="forbid")

    @model_validator(mode="before")
    @classmethod
    def _name_misspelt_fields(cls, given: Any) -> Any:
        return with_tidy_names(given, cls.model_fields) if isinstance(given, dict) else given
