"""The classes and properties that mean something on an Escape map."""

import re
from collections.abc import Mapping
from itertools import islice

from subterra_game.files.schema import word
from subterra_game.files.tiled.vocabulary import Vocabulary, count_in, nearly
from subterra_game.rules.escape.pieces import Kind
from subterra_game.rules.escape.setup import DIE_FACES

NIGHTMARE = "nightmare"
PIECES = "caver", NIGHTMARE
#: These and the properties of variants mean nothing without their variant, as older maps may use the words.
CACHE, LEAPER = VARIANT_PIECES = "cache", "leaper"
KINDS = tuple(kind.value for kind in Kind)
TILE_PROPERTIES = "open", "barred", "faces", "flooded", "rubble", "rope"
CAVER_PROPERTIES = "caver", "health"
MAP_PROPERTIES = "team", "difficulty", "tiles", "shuffle_tiles", "hazards", "shuffle_hazards", "dice", "goals"
#: In a deck, or among the fixed rolls.
MOST_CARDS = 500

_SIDES = re.compile("[nesw, ]{1,12}")
#: One letter from "caver", and just what an author would call a piece of scenery.
_SCENERY = "cave", "caves", "cavern", "cover"


def is_cave_tile(kind: str, properties: Mapping[str, str]) -> bool:
    """Someone else's tileset may call a tile "water" too. Ours say where they are open."""
    if kind in KINDS:
        return any(name == "open" or nearly(name, ("open",)) for name in properties)
    return bool(_SIDES.fullmatch(word(properties.get("open", ""))))


def is_piece(kind: str) -> bool:
    """Also if misspelt, so that the author is told."""
    return kind in (*PIECES, *VARIANT_PIECES) or (kind not in _SCENERY and nearly(kind, PIECES) is not None)


def dice_in(text: str) -> tuple[int, ...]:
    """Die faces with anything between them: `1/4`, `1, 4` or `1 4`."""
    faces = [face[0] for face in islice(re.finditer(r"[^\s,،;/.]+", text), MOST_CARDS + 1)]
    if len(faces) > MOST_CARDS:
        raise ValueError(f"at most {MOST_CARDS} rolls can be fixed")
    return tuple(count_in(face, DIE_FACES, "a die face") for face in faces)


VOCABULARY = Vocabulary(is_cave_tile, is_piece, MAP_PROPERTIES)
