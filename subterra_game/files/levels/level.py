"""A level, and the ordinary record that it becomes."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Literal

from subterra_game.files.escape.expedition import Expedition
from subterra_game.files.records import LevelInfo, Record
from subterra_game.files.setup import Seat
from subterra_game.rules.escape.pieces import Role
from subterra_game.rules.tunnels.board import Board


@dataclass(frozen=True, slots=True)
class Level:
    #: A shipped level's name. Any other level's id changes with its design, and its best medal with it.
    id: str
    #: By language. There is always an English title.
    titles: Mapping[str, str]
    briefings: Mapping[str, str]
    design: Expedition | Board
    #: For its author: what looks like a slip, and may be meant.
    remarks: tuple[str, ...] = ()

    def record(self, seats: Sequence[Seat] = (), seed: int = 0, first_seat: int = 0) -> Record:
        """A new game. Without seats, one person leads the usual team, or every shaft has a person.

        Raises SetupError for a table that the level does not allow.
        """
        info = LevelInfo(id=self.id, titles=dict(self.titles), briefings=dict(self.briefings))
        design = self.design
        if isinstance(design, Board):
            from subterra_game.files.tunnels.record import tunnels_record  # Escape needs none of it.

            return tunnels_record(seats or [Seat()] * len(design.shafts), design, seed=seed, level=info)
        team = [Role(caver) for seat in seats for caver in seat.cavers]
        setup = design.setup(seed, team, first=sum(len(seat.cavers) for seat in seats[:first_seat]))
        mixes: dict[Literal["tiles", "hazards"], object] = {
            "tiles": design.tiles.shuffled and setup.tiles,
            "hazards": design.hazards.shuffled and setup.hazards,
        }
        shuffled = tuple(deck for deck, mixed in mixes.items() if mixed)
        return Record(
            "escape", setup, seats=tuple(seats), level=info.model_copy(update={"shuffled": shuffled})
        )
