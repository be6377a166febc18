"""What the stored models share: forgiving spelling, and messages that name the mistake."""

import re
from collections.abc import Collection, Iterable
from difflib import get_close_matches
from enum import StrEnum
from typing import Annotated, Any

from pydantic import BaseModel, BeforeValidator, ConfigDict, ValidationError, model_validator

from subterra_game.files.json_text import quoted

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
    members = {_squeezed(member): member for member in names}

    def read(given: object) -> StrEnum:
        if isinstance(given, str) and (member := members.get(_squeezed(given))):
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

_EXPECTED = {
    "tuple_type": "a list",
    "list_type": "a list",
    "model_type": "an object, from { to }",
    "dict_type": "an object, from { to }",
    "string_type": "text in quotes",
    "int_type": "a whole number",
    "int_parsing": "a whole number",
    "int_from_float": "a whole number",
    "bool_type": "true or false",
    "bool_parsing": "true or false",
}


def cause_of(error: ValueError) -> str:
    """What is wrong, on one line that starts with the path to the field."""
    if not isinstance(error, ValidationError):
        return str(error)
    problem = error.errors(include_url=False)[0]
    if problem["type"] == "value_error":
        cause = str(problem["ctx"]["error"])
    elif problem["type"] == "missing":
        cause = "this is required"
    elif problem["type"] in _EXPECTED:
        cause = f"expected {_EXPECTED[problem['type']]}, not {quoted(problem['input'])}"
    else:
        cause = f"{problem['msg'][0].lower()}{problem['msg'][1:]} (found {quoted(problem['input'])})"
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


class Model(BaseModel):
    """A frozen model that names a misspelt field."""

    # Built on first use, since the title needs few of them.
    model_config = ConfigDict(frozen=True, extra="forbid", defer_build=True)

    @model_validator(mode="before")
    @classmethod
    def _name_misspelt_fields(cls, given: Any) -> Any:
        return with_tidy_names(given, cls.model_fields) if isinstance(given, dict) else given
