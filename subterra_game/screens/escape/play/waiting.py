"""What a seat's own pad can still do for its cavers while it is another seat's turn."""

from collections.abc import Mapping

from subterra_game.engine.input.devices import Devices
from subterra_game.engine.input.intents import Command
from subterra_game.engine.input.pad_seats import PadSeats
from subterra_game.engine.text.words import tr
from subterra_game.files.setup import seat_leading
from subterra_game.rules.escape.pieces import Role
from subterra_game.screens.escape.play.decision import Decision
from subterra_game.table.escape.flow import EscapeFlow, waits_on_exit

STEP_IN = Command.SECOND_CHOICE


def who_may_step_in(flow: EscapeFlow, decision: Decision, pads: PadSeats) -> dict[int, Role]:
    """By seat: the caver who can still Exert, or else one who waits on the Exit."""
    table, view, seats = flow.table, decision.targeting.view, flow.table.seats
    with_pads = {seat for seat in pads.with_pads if not seats[seat].bot}
    if table.decider not in with_pads | pads.on_phones:
        return {}  # Every pad is then playing the turn.
    roles = [it.role for it in view.cavers if waits_on_exit(view, it.role, flow.called)]
    by_seat = {seat_leading(seats, role): role for role in filter(None, [*roles, decision.late_exerter])}
    return {seat: role for seat, role in by_seat.items() if seat in with_pads - {table.decider}}


def prompts(stepping_in: Mapping[int, Role], decision: Decision, devices: Devices) -> dict[Role, str]:
    """Words for the cards of those cavers."""
    words = {}
    for seat, role in stepping_in.items():
        key = devices.pads.prompt(STEP_IN, devices.pad_seats.pads[seat])
        late = role is decision.late_exerter
        words[role] = tr("{key}: Exert", key=key) if late else tr("Safe. {key}: play", key=key)
    return words
