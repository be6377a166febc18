"""Escape's `LevelReader`."""

from collections.abc import Sequence
from typing import Literal

from subterra_game.files.escape.expedition import Expedition, read_expedition
from subterra_game.files.escape.vocabulary import VOCABULARY
from subterra_game.files.records import LevelInfo, Record
from subterra_game.files.setup import Seat
from subterra_game.rules.escape.pieces import Role

vocabulary = VOCABULARY
read_design = read_expedition


def deal(design: Expedition, info: LevelInfo, seats: Sequence[Seat], seed: int, first_seat: int) -> Record:
    """Without seats, one person leads the usual team."""
    team = [Role(caver) for seat in seats for caver in seat.cavers]
    setup = design.setup(seed, team, first=sum(len(seat.cavers) for seat in seats[:first_seat]))
    mixes: dict[Literal["tiles", "hazards"], object] = {
        "tiles": design.tiles.shuffled and setup.tiles,
        "hazards": design.hazards.shuffled and setup.hazards,
    }
    shuffled = tuple(deck for deck, mixed in mixes.items() if mixed)
    info = info.model_copy(update={"shuffled": shuffled, "goals": tuple(map(str, design.goals))})
    return Record("escape", setup, seats=tuple(seats), level=info)


def fingerprint(design: Expedition) -> str:
    return repr(design)


def describe(title: str, design: Expedition) -> str:
    hazards = design.hazards.size(design.difficulty, len(design.usual_team))
    return (
        f"{title}; tiles placed: {len(design.cave)}, in the deck: {len(design.tiles.places)}; "
        f"hazard cards: {hazards}; team: {', '.join(design.team or ['free'])}."
    )
