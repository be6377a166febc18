"""All that the scene lets the screen show in one frame."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, NamedTuple

from subterra_game.bots.choice import Choice
from subterra_game.files.setup import Seat
from subterra_game.rules.contract import Event
from subterra_game.rules.escape.moves import Move
from subterra_game.rules.escape.pieces import Cell, Role
from subterra_game.screens.escape.animation.stage import Stage
from subterra_game.screens.escape.play.controls import Controls
from subterra_game.screens.escape.play.decision import Decision
from subterra_game.screens.escape.play.foresight import Foresight
from subterra_game.screens.escape.play.offers import Offer, offer_of
from subterra_game.screens.escape.play.targeting import Targeting
from subterra_game.screens.play.panels.bar import History
from subterra_game.screens.play.panels.coach import Note
from subterra_game.screens.play.panels.strip import Advice
from subterra_game.screens.play.panels.tools import Tool


class FrameState(NamedTuple):
    stage: Stage
    controls: Controls
    seats: Sequence[Seat]
    log: Sequence[Event]
    pointers: Mapping[int, Cell]
    tools: Sequence[Tool]
    history: Callable[[], History]
    #: Whether the picture has caught up with the position.
    settled: bool
    by_bot: bool
    #: What the bot means to do, or the hint that a person asked for.
    advised: Choice[Move, Any] | None
    called: frozenset[Role]
    #: What a waiting seat's pad can do for a caver.
    prompts: Mapping[Role, str]
    #: What a lesson or a tip writes above the cave, and in the strip.
    note: Note | None
    task: Advice | None

    @property
    def decision(self) -> Decision:
        return self.controls.decision

    @property
    def targeting(self) -> Targeting:
        return self.decision.targeting

    @property
    def ready(self) -> bool:
        return self.settled and not self.by_bot

    @property
    def only_watching(self) -> bool:
        """Whether a bot plays, or the cave itself."""
        return self.by_bot or self.stage.view.active is None

    @property
    def offer(self) -> Offer | None:
        """The move pointed at, or else the one that a bot or a hint proposes."""
        if not self.settled:
            return None
        if self.ready and self.targeting.offer:
            return self.targeting.offer
        move = self.advised and self.advised.move
        on_the_cave = move and (move.sides or move.cell) and not self.targeting.view.placing
        return offer_of(self.targeting.view, move) if move and on_the_cave else None

    @property
    def outlook(self) -> Foresight | None:
        """The forecasts for the position that the move shown would lead to."""
        offer = self.offer
        return self.decision.foresight and self.decision.foresight.after(offer.moves if offer else ())
