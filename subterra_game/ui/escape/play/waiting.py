"""What a seat's own pad can still do for its cavers while it is another seat's turn."""

from typing import TYPE_CHECKING

from subterra_game.files.setup import seat_leading
from subterra_game.rules.escape.moves import END
from subterra_game.rules.escape.pieces import Role
from subterra_game.table.escape_pace import waits_on_exit
from subterra_game.ui.intents import Command
from subterra_game.ui.words import tr

if TYPE_CHECKING:
    from subterra_game.ui.escape.play.scene import EscapeScene

_STEP_IN = Command.SECOND_CHOICE


def act(scene: "EscapeScene", seat: int, command: Command) -> bool:
    """Returns whether the press did anything."""
    view = scene.decision.aim.view
    if command is _STEP_IN and (role := _who_may_step_in(scene).get(seat)):
        if role is scene.decision.late_exerter:
            scene.exert_late(role)
        else:
            scene.call_on_or_show(role)
        return True
    # A player who is safely out may have put the pad down.
    idle = scene.decision.held and view.active is not None and view.on_exit(view.active)
    if idle and command is Command.END_TURN:
        scene.attempt((END,))
        return True
    return False


def prompts(scene: "EscapeScene") -> dict[Role, str]:
    """Words for the cards of those cavers."""
    devices, words = scene.app.devices, {}
    for seat, role in _who_may_step_in(scene).items():
        key = devices.pads.prompt(_STEP_IN, devices.pad_seats.pads[seat])
        late = role is scene.decision.late_exerter
        words[role] = tr("{key}: Exert", key=key) if late else tr("Safe. {key}: play", key=key)
    return words


def _who_may_step_in(scene: "EscapeScene") -> dict[int, Role]:
    """By seat: the caver who can still Exert, or else one who waits on the Exit."""
    view, seats, pads = scene.decision.aim.view, scene.table.seats, scene.app.devices.pad_seats
    with_pads = {seat for seat, pad in pads.pads.items() if pad in pads.plugged_in and not seats[seat].bot}
    if not scene.ready or scene.table.decider not in with_pads:
        return {}  # Every pad is then playing the turn.
    roles = [it.role for it in view.cavers if waits_on_exit(view, it.role, scene.called)]
    by_seat = {
        seat_leading(seats, role): role for role in filter(None, [*roles, scene.decision.late_exerter])
    }
    return {seat: role for seat, role in by_seat.items() if seat in with_pads - {scene.table.decider}}
