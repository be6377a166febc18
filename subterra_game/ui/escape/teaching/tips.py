"""A short tip for each usual mistake, and for the first sight of each tile kind and hazard."""

from collections.abc import Collection, Iterator

from subterra_game.rules.escape.legality import refusal
from subterra_game.rules.escape.moves import Action, Move
from subterra_game.rules.escape.pieces import Hazard, Kind, Side
from subterra_game.rules.escape.refusals import Flooded, TooNarrow
from subterra_game.rules.escape.state import View
from subterra_game.ui.escape.names import hazard_look, hazard_name, hazard_text, kind_name, kind_text
from subterra_game.ui.escape.stage.badges import badge_of
from subterra_game.ui.icons import Icon
from subterra_game.ui.panels.coach import Note
from subterra_game.ui.words import later, tr

_MISTAKES = {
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
}


def next_tip(view: View, last_move: Move | None, seen: Collection[str]) -> str | None:
    """The name of the tip that matters most now, of those not yet seen."""
    return (
        None
        if view.placing
        else next((name for name in _that_apply(view, last_move) if name not in seen), None)
    )


def _that_apply(view: View, last_move: Move | None) -> Iterator[str]:
    if view.nightmares:
        yield "nightmare phase"
    if any(isinstance(refusal(view, Move(Action.WALK, (side,))), Flooded | TooNarrow) for side in Side):
        yield "no walking"
    if last_move and last_move.action is Action.REVEAL:
        yield "explore"
    if view.hazards.out_of_time:
        yield f"hazard {Hazard.OUT_OF_TIME}"
    yield from (f"hazard {card.hazard}" for card in view.hazards.seen[-1:])
    kinds = dict.fromkeys(view.cave[cell].kind for cell in reversed(view.cave))
    yield from (f"tile {kind}" for kind in kinds if kind is not Kind.START)


def word_tip(name: str) -> Note:
    if name in _MISTAKES:
        icon, title, text = _MISTAKES[name]
        return Note(icon, tr(title), tr(text))
    group, which = name.split()
    if group == "hazard":
        hazard = Hazard(which)
        return Note(
            hazard_look(hazard)[0], tr("New hazard: {name}", name=hazard_name(hazard)), hazard_text(hazard)
        )
    kind = Kind(which)
    badge = badge_of(kind)
    return Note(
        badge[0] if badge else Icon.TILES, tr("New tile: {name}", name=kind_name(kind)), kind_text(kind)
    )
