"""What the stored models share: forgiving spelling, and messages that name the mistake."""

import re
from collections.abc import Iterable
from difflib import get_close_matches
from typing import Any

from pydantic import BaseModel, BeforeValidator, ConfigDict, model_validator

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


class Model(BaseModel):
    """A frozen model that names a misspelt field."""

    model_config = ConfigDict(frozen=True, extra="forbid")

    @model_validator(mode="before")
    @classmethod
    def _name_misspelt_fields(cls, given: Any) -> Any:
        if not isinstance(given, dict):
            return given
        known = cls.model_fields
        fields = {}
        for key, value in given.items():
            name = key if key in known else field_name(key)
            if name not in known:
                raise unknown("field", key, known)
            if name in fields:
                raise ValueError(f'the field "{name}" is given twice')
            fields[name] = value
        return fields
