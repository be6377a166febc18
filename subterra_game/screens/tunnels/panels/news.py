"""The news, which takes the place of the goals while nobody's are on show."""

from collections.abc import Sequence

from subterra_game.engine.graphics.box import Box
from subterra_game.engine.graphics.ui import Ui
from subterra_game.files.setup import Seat
from subterra_game.rules.contract import Event
from subterra_game.rules.tunnels.events import CardDrawn, CardSabotaged, EnergyGained, RoundStarted
from subterra_game.screens.play.panels.log import draw_latest
from subterra_game.screens.tunnels.log import newest_first


def draw_news(ui: Ui, box: Box, events: Sequence[Event], seats: Sequence[Seat]) -> None:
    """For those who looked away: any sabotage of the last round, and then each player's latest deeds."""
    deeds: dict[object, list[Event]] = {}
    blows: list[Event] = []
    rounds = 0
    for event in reversed(events):
        rounds += isinstance(event, RoundStarted)
        if rounds > 1:
            break
        if isinstance(event, CardSabotaged):
            blows.append(event)
        elif _is_news(event) and any(newest_first([event], seats)):
            deeds.setdefault(getattr(event, "player", None), []).append(event)
    chosen = [
        *blows,
        *(event for depth in (0, 1) for each in deeds.values() for event in each[depth : depth + 1]),
    ]
    draw_latest(ui, box, newest_first(chosen[::-1], seats))


def _is_news(event: Event) -> bool:
    """Cards drawn and energy from the supply show on the players' straps. The whole log has them."""
    from_supply = isinstance(event, EnergyGained) and event.rival is None
    return not (from_supply or isinstance(event, CardDrawn | RoundStarted))
