"""Who is looking at the screen, and so what the stage and the log may be given."""

from collections.abc import Iterable

from subterra_game.rules.contract import Event, visible
from subterra_game.rules.tunnels.events import GoalMet
from subterra_game.table.tunnels.flow import TunnelsFlow


class Audience:
    """A viewer is the seat whose hand is on show, or None for what the whole table may see."""

    def __init__(self, flow: TunnelsFlow) -> None:
        self._flow = flow

    def may_view(self, seat: int) -> bool:
        flow = self._flow
        plays_here = seat in flow.people and not flow.is_held(seat)
        return plays_here and (not flow.keeps_secrets or seat == flow.table.decider)

    def shows_openly(self, seat: int) -> bool:
        return self._flow.view(None).house.open_hands and seat in self._flow.people

    def visible(self, events: Iterable[Event], viewer: int | None) -> list[Event]:
        # Others hear the fanfare and see how long it takes, so where there are others a goal is met quietly.
        quietly = self._flow.keeps_secrets
        return [it for it in visible(events, viewer) if not (quietly and isinstance(it, GoalMet))]
