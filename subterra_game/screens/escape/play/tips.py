"""A short tip for each usual mistake or doubt, and for the first sight of each tile kind and hazard."""

from collections.abc import Iterable, Iterator, Sequence

from subterra_game.engine.graphics.camera import Camera
from subterra_game.engine.graphics.icons import Icon
from subterra_game.engine.input.focus import Focus
from subterra_game.engine.input.intents import TOUCH, Command
from subterra_game.engine.text.words import later, tr
from subterra_game.rules.escape.legality import refusal
from subterra_game.rules.escape.moves import END, PLACEMENTS, Action, Move
from subterra_game.rules.escape.pieces import Cell, Hazard, Kind, Role, Side, Variant
from subterra_game.rules.escape.refusals import Flooded, TooNarrow
from subterra_game.rules.escape.state import View
from subterra_game.rules.escape.variants.charges import nests_to_find
from subterra_game.rules.grid import steps_between
from subterra_game.screens.context import Context
from subterra_game.screens.escape.names import (
    action_name,
    action_text,
    hazard_name,
    hazard_text,
    kind_name,
    kind_text,
)
from subterra_game.screens.escape.play.panels.lamp import DECK
from subterra_game.screens.escape.play.panels.note import Note, Row
from subterra_game.screens.escape.play.panels.rope import tag_key
from subterra_game.screens.escape.variants import registry as variants
from subterra_game.screens.play.panels.advice import Aside
from subterra_game.screens.play.table_scene import BOARD

#: A cell, or the key of a control.
Subject = Cell | str | None

CLOSE_TIP = "close tip"

_ADVICE = {
    "orders": (
        later("Bots take orders"),
        later("Press a bot on the rope to give it an order, or to point it at a tile or a friend."),
    ),
    "explore": (
        later("Explore costs only 1 AP"),
        later("It reveals a tile and walks onto it in one go. The catch is that you step in blind."),
    ),
    "nightmare phase": (
        later("Nightmares move every round"),
        later("When all have played, each takes a step, before the hazard is drawn. Do not end beside one."),
    ),
    "no walking": (
        later("No Walk or Run that way"),
        later("A flood takes Swim, and a narrow tile takes Squeeze. Each costs 2 AP."),
    ),
    "waiting": (
        later("Safe on the Exit"),
        later("A caver here waits for the others. To go back and help, press the caver on the rope."),
    ),
    "odds": (
        later("Know the odds"),
        later(
            "Point at a caver on the rope for their risk in this round, and at the lamp for the next card."
        ),
    ),
    "at risk": (
        later("In danger"),
        later("The red number beside a caver is their chance of being knocked out in this round."),
    ),
    "way out": (
        later("Turns to the Exit"),
        later("The number by the sun is how many a caver needs. Point at the caver to see the way."),
    ),
    "plans": (
        later("Plan ahead"),
        later("Point at any tile to see the way there. Press a caver on the rope to plan for them."),
    ),
    "pace": (
        later("Behind"),
        later("The Exit is among the last tiles of the deck. Spread out, and Explore more in each round."),
    ),
}
_ENOUGH_TO_PLAN = 12
_NEAR = 1  # A tile that is further from the caver can wait for its tip.
#: A squeeze is explained when it bars the way.
_WITHOUT_A_TIP = (Kind.START, Kind.PLAIN, Kind.EXIT, Kind.SQUEEZE)
_READING_SECONDS = 5
_CHECKED = (Hazard.TREMOR, Hazard.OUT_OF_TIME, Kind.ROUGH, Action.EXERT)


class Tips:
    """One tip to a decision. It stays up until the next or until the player aims, and never comes again."""

    def __init__(self, context: Context, focus: Focus) -> None:
        self._context, self._focus = context, focus
        self._shown: tuple[str, Subject] | None = None
        self._age = 0.0
        self._round = 0

    def update(self, seconds: float, *, aiming: bool) -> None:
        """Once there has been time to read it, it gives way to the note about what is aimed at."""
        self._age += seconds
        if aiming and self._age > _READING_SECONDS:
            self._shown = None

    def offer(
        self,
        view: View,
        moves: Sequence[Move],
        at_risk: Sequence[Role],
        bots: Sequence[Role],
        camera: Camera,
        *,
        behind: bool,
    ) -> None:
        """The one that matters most after these moves, of those not yet seen whose subject is in view."""
        settings = self._context.settings
        if view.placing and settings.tips and (kind := view.placing.tile.kind) not in _CHECKED:
            self.note_as_seen(f"tile {kind}")  # The note on a drawn tile says the same.
        last = next((move for move in reversed(moves) if move != END and move.action not in PLACEMENTS), None)
        if last and last.action is Action.EXPLORE and settings.tips:
            self.note_as_seen("explore")
        new_round, self._round = view.round != self._round, view.round
        wanted = settings.tips and not view.placing
        tips: Iterable[tuple[str, Subject]]
        tips = _that_apply(view, last, new_round, settings.foresight, behind, at_risk, bots) if wanted else ()
        if wanted and moves and moves[-1].action is Action.EXERT and self._context.devices.in_use == TOUCH:
            tips = [("exert", None), *tips]  # A finger has no hover to learn its price from.
        fresh = ((name, at) for name, at in tips if name not in settings.tips_seen)
        in_view = ((name, at) for name, at in fresh if not isinstance(at, tuple) or camera.has_in_view([at]))
        self._shown = next(in_view, None)
        self._age = 0.0
        if self._shown:
            self.note_as_seen(self._shown[0])

    def note_as_seen(self, name: str) -> None:
        if name not in (seen := self._context.settings.tips_seen):
            self._context.change_settings(tips_seen=(*seen, name))

    def note(self) -> Note | None:
        if self._shown is None:
            return None
        title, text = _word_tip(self._shown[0])
        close = Aside(CLOSE_TIP, Icon.CLOSE, "", self.close, Command.BACK)
        return Note(title, (Row(text),), subject=self._shown[1], buttons=(close,))

    def close(self) -> None:
        self._shown, self._focus.key = None, BOARD


def _that_apply(
    view: View,
    last: Move | None,
    new_round: bool,
    foresight: bool,
    behind: bool,
    at_risk: Sequence[Role],
    bots: Sequence[Role],
) -> Iterator[tuple[str, Subject]]:
    here = view.active and view.active.at
    if bots and view.round > 1:
        yield "orders", tag_key(bots[0])
    yield from ((f"variant {variant}", cell) for variant, cell in variants.tips(view))
    yield from (("nightmare phase", it.at) for it in view.nightmares if not it.leaper)
    for side in Side:
        if here and isinstance(refusal(view, Move(Action.WALK, (side,))), Flooded | TooNarrow):
            yield "no walking", side.of(here)
    if last and last.action is Action.REVEAL and not view.cave.exits:
        yield "explore", None
    if view.cave.exits and not nests_to_find(view) and view.active and not view.on_exit(view.active):
        yield "way out", tag_key(view.active.role)
    yield from (("waiting", tag_key(caver.role)) for caver in view.cavers if view.on_exit(caver))
    if view.hazards.out_of_time:
        yield f"hazard {Hazard.OUT_OF_TIME}", None
    if new_round and view.hazards.seen:
        yield f"hazard {view.hazards.seen[-1].hazard}", None
    yield from (("at risk", tag_key(role)) for role in at_risk)
    for cell in reversed(view.cave):
        near = here is None or steps_between(here, cell) <= _NEAR
        if near and view.cave[cell].kind not in _WITHOUT_A_TIP:
            yield f"tile {view.cave[cell].kind}", cell
    if not new_round:
        return  # The rest can wait, and would else come one after another.
    if foresight and view.round > 1 and view.active:
        yield "odds", tag_key(view.active.role)
    if behind and not view.cave.exits:
        yield "pace", DECK
    if len(view.cave) >= _ENOUGH_TO_PLAN:
        yield "plans", None


def _word_tip(name: str) -> tuple[str, str]:
    if name in _ADVICE:
        title, text = _ADVICE[name]
        return tr(title), tr(text)
    if name == "exert":
        return action_name(Action.EXERT), _explained(Action.EXERT, action_text(Action.EXERT))
    group, which = name.split()
    if group == "variant":
        return variants.LOOKS[Variant(which)].tip()
    if group == "hazard":
        hazard = Hazard(which)
        return tr("New hazard: {name}", name=hazard_name(hazard)), _explained(hazard, hazard_text(hazard))
    kind = Kind(which)
    return tr("New tile: {name}", name=kind_name(kind)), _explained(kind, kind_text(kind))


def _explained(what: Hazard | Kind | Action, text: str) -> str:
    check = tr("A check is one die: 4 or more passes.")
    return f"{text} {check}" if what in _CHECKED else text
