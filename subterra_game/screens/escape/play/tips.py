"""A short tip for each usual mistake or doubt, and for the first sight of each tile kind and hazard."""

from collections.abc import Iterator, Sequence

from subterra_game.engine.graphics.icons import Icon
from subterra_game.engine.input.focus import Focus
from subterra_game.engine.text.words import later, tr
from subterra_game.rules.escape.legality import refusal
from subterra_game.rules.escape.moves import END, PLACEMENTS, Action, Move
from subterra_game.rules.escape.pieces import Hazard, Kind, Side
from subterra_game.rules.escape.refusals import Flooded, TooNarrow
from subterra_game.rules.escape.state import View
from subterra_game.screens.context import Context
from subterra_game.screens.escape.animation.badges import badge_of
from subterra_game.screens.escape.names import hazard_look, hazard_name, hazard_text, kind_name, kind_text
from subterra_game.screens.play.panels.coach import Note
from subterra_game.screens.play.panels.strip import Aside
from subterra_game.screens.play.table_scene import BOARD

_ADVICE = {
    "explore": (
        Icon.EXPLORE,
        later("Explore costs only 1 AP"),
        later("It reveals a tile and walks onto it in one go. The catch is that you step in blind."),
    ),
    "nightmare phase": (
        Icon.NIGHTMARE,
        later("Nightmares move every round"),
        later("When all have played, each takes a step, before the hazard is drawn. Do not end beside one."),
    ),
    "no walking": (
        Icon.SWIM,
        later("No Walk or Run that way"),
        later("A flood takes Swim, and a narrow tile takes Squeeze. Each costs 2 AP."),
    ),
    "waiting": (
        Icon.EXIT,
        later("Safe on the Exit"),
        later("A caver here waits for the others. To go back and help, press the caver's card."),
    ),
    "odds": (
        Icon.WARNING,
        later("The figures on a caver's card"),
        later("If the round ended now: the chance of being hurt, and under it of being knocked out."),
    ),
}
_CHECKED = (Hazard.TREMOR, Hazard.OUT_OF_TIME, Kind.ROUGH)


class Tips:
    """One tip to a decision. It stays up until the next, and is never shown again."""

    def __init__(self, context: Context, focus: Focus) -> None:
        self._context, self._focus = context, focus
        self._shown: str | None = None

    def offer(self, view: View, moves: Sequence[Move]) -> None:
        """The one that matters most after these moves, of those not yet seen."""
        settings = self._context.settings
        last = next((move for move in reversed(moves) if move != END and move.action not in PLACEMENTS), None)
        names = _that_apply(view, last, settings.foresight) if settings.tips and not view.placing else ()
        self._shown = next((name for name in names if name not in settings.tips_seen), None)
        if self._shown:
            self._context.change_settings(tips_seen=(*settings.tips_seen, self._shown))

    def note(self) -> Note | None:
        close = Aside("close tip", Icon.CLOSE, "", self._close)
        return _word_tip(self._shown)._replace(buttons=(close,)) if self._shown else None

    def _close(self) -> None:
        self._shown, self._focus.key = None, BOARD


def _that_apply(view: View, last_move: Move | None, foresight: bool) -> Iterator[str]:
    if view.nightmares:
        yield "nightmare phase"
    if any(isinstance(refusal(view, Move(Action.WALK, (side,))), Flooded | TooNarrow) for side in Side):
        yield "no walking"
    if last_move and last_move.action is Action.REVEAL:
        yield "explore"
    if any(view.on_exit(caver) for caver in view.cavers):
        yield "waiting"
    if view.hazards.out_of_time:
        yield f"hazard {Hazard.OUT_OF_TIME}"
    yield from (f"hazard {card.hazard}" for card in view.hazards.seen[-1:])
    kinds = dict.fromkeys(view.cave[cell].kind for cell in reversed(view.cave))
    yield from (f"tile {kind}" for kind in kinds if kind not in (Kind.START, Kind.PLAIN))
    if foresight and view.round > 1:
        yield "odds"


def _word_tip(name: str) -> Note:
    if name in _ADVICE:
        icon, title, text = _ADVICE[name]
        return Note(icon, tr(title), tr(text))
    group, which = name.split()
    if group == "hazard":
        hazard = Hazard(which)
        title = tr("New hazard: {name}", name=hazard_name(hazard))
        return Note(hazard_look(hazard)[0], title, _explained(hazard, hazard_text(hazard)))
    kind = Kind(which)
    badge = badge_of(kind)
    title = tr("New tile: {name}", name=kind_name(kind))
    return Note(badge[0] if badge else Icon.TILES, title, _explained(kind, kind_text(kind)))


def _explained(what: Hazard | Kind, text: str) -> str:
    check = tr("A check is one die: 4 or more passes.")
    return f"{text} {check}" if what in _CHECKED else text
