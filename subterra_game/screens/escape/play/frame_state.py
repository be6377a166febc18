"""All that the scene lets the screen show in one frame."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, NamedTuple

from subterra_game.bots.choice import Choice
from subterra_game.engine.graphics.icons import Icon
from subterra_game.engine.theme import Colour
from subterra_game.files.setup import Seat
from subterra_game.rules.contract import Event
from subterra_game.rules.escape.consequences import Hunt
from subterra_game.rules.escape.forecast import Risk
from subterra_game.rules.escape.moves import Move
from subterra_game.rules.escape.pieces import Cell, Role
from subterra_game.rules.escape.ways import Way
from subterra_game.screens.escape.animation.stage import Stage
from subterra_game.screens.escape.play.controls import Controls
from subterra_game.screens.escape.play.decision import Decision
from subterra_game.screens.escape.play.offers import Offer, offer_of
from subterra_game.screens.escape.play.panels.note import Note, Row
from subterra_game.screens.escape.play.panels.rope import tag_key
from subterra_game.screens.escape.play.survey import Course, Prospects
from subterra_game.screens.escape.play.targeting import Targeting
from subterra_game.screens.play.board_marks import Pointer
from subterra_game.screens.play.panels.bar import Button, History
from subterra_game.screens.play.panels.tools import Tool


class BotSigns(NamedTuple):
    """What shows of the bots' orders. It is empty where there are no bots to give them to."""

    badges: Mapping[Role, tuple[Icon, Colour]] = {}
    #: For the note on a bot that is pointed at.
    readings: Mapping[Role, Sequence[Row]] = {}
    #: Where bots have been sent, in their colours.
    goals: Mapping[Cell, Colour] = {}
    #: Beside whom to show the button that opens the orders.
    prompted: Role | None = None
    skip: Button | None = None


class FrameState(NamedTuple):
    stage: Stage
    controls: Controls
    seats: Sequence[Seat]
    log: Sequence[Event]
    pointers: Sequence[Pointer]
    tools: Sequence[Tool]
    history: Callable[[], History]
    #: Whether the picture has caught up with the position.
    settled: bool
    by_bot: bool
    #: Whose phone has the turn, while the prompts are for a pad that cannot take it.
    by_phone: str
    phone_asleep: bool
    timed: bool
    #: What the bot means to do, or the hint that a person asked for.
    advised: Choice[Move, Any] | None
    called: frozenset[Role]
    #: What a waiting seat's pad can do for a caver.
    prompts: Mapping[Role, str]
    prospects: Prospects
    #: What a lesson or a tip has pinned up.
    pinned: Note | None
    #: The key of the control that is pointed at, on any device.
    asked_about: str | None
    bots: BotSigns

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
        """Whether a bot plays, or a phone, or the cave itself, or a close-up covers it."""
        close_up = self.stage.sprites.moments.showing and not self.settled
        return self.by_bot or bool(self.by_phone or close_up) or self.stage.view.active is None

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
    def caver_asked_about(self) -> Role | None:
        return next((it.role for it in self.stage.view.cavers if tag_key(it.role) == self.asked_about), None)

    @property
    def course(self) -> Course | None:
        """The way to what is pointed at; or of a caver who is, to their goal or the Exit; or one begun."""
        if not self.ready or self.offer:
            return None
        if role := self.caver_asked_about:
            out = self.prospects.ways_out.get(role)
            any_exit = min(self.targeting.view.cave.exits, default=None)
            exit_cell = next(reversed(out.cells), None) if isinstance(out, Way) else any_exit
            goal = self.controls.goals.get(role, exit_cell)
            return self.decision.survey.course(role, goal) if goal else None
        if self.nightmare is not None:
            return None
        return self.decision.course_to(self.targeting.pointed) or self.controls.rest_of_the_way

    @property
    def nightmare(self) -> int | None:
        """The one that is pointed at."""
        if isinstance(self.controls.piece, int):
            return self.controls.piece
        return next((it.id for it in self.targeting.view.nightmares if it.at == self.targeting.pointed), None)

    @property
    def hunts(self) -> Sequence[Hunt]:
        """After the move shown."""
        foresight = self.decision.foresight
        # To point at a nightmare is to ask about it, more often than to walk into it.
        asked = self.nightmare is not None and not (self.offer and self.offer.stays_put)
        return foresight.hunts(() if asked else self._supposed) if foresight else ()

    @property
    def risks(self) -> Mapping[Role, Risk]:
        """If the round ended after the move shown. They stay up through a caver's steps, and do not blink."""
        foresight, view = self.decision.foresight, self.stage.view
        current = foresight and view.turn and view.round == foresight.view.round
        return foresight.round_risks(self._supposed) if foresight and current else {}

    @property
    def _supposed(self) -> tuple[Move, ...]:
        return offer.moves if (offer := self.offer) else ()
