"""Escape's `LevelReader`."""

from collections.abc import Sequence
from typing import Literal

from subterra_game.files.escape.expedition import Expedition, read_expedition
from subterra_game.files.escape.vocabulary import VOCABULARY
from subterra_game.files.records import LevelInfo, Record
from subterra_game.files.setup import Seat
from subterra_game.rules.escape.game import start
from subterra_game.rules.escape.pieces import Role, Variant
from subterra_game.rules.escape.state import View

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
    return repr(design) + (repr(design.extras) if design.extras.variants else "")


def describe(title: str, design: Expedition) -> str:
    view = start(design.setup())[0].view
    return (
        f"{title}; tiles placed: {len(design.cave)}, in the deck: {len(design.tiles.places)}; "
        f"hazard cards: {view.hazards.left}; team: {_team_of(design)}{_of_variants(view)}."
    )


def _team_of(design: Expedition) -> str:
    if design.team:
        return ", ".join(design.team)
    return f"any {design.team_sizes[0]}" if len(design.team_sizes) == 1 else "free"


def _of_variants(view: View) -> str:
    parts = [f"variants: {', '.join(view.variants)}"] if view.variants else []
    if Variant.GEAR in view.variants:
        parts.append(f"caches placed: {len(view.caches)}, items to come: {len(view.supply)}")
    if view.charges:
        parts.append(f"charges: {view.charges.needed}, fuse: {view.charges.fuse}")
    return "".join(f"; {part}" for part in parts)
