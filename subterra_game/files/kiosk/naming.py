"""Where the names in public come from."""

from enum import StrEnum, auto


class Naming(StrEnum):
    #: From made-up ones.
    PICKED = auto()
    #: Typed, and shown once the operator has passed them.
    APPROVED = auto()
    TYPED = auto()
    NONE = auto()
