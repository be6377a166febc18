"""A pad takes a seat by pressing a button."""

from subterra_game.files.setup import Seat
from subterra_game.ui.audio import Cue
from subterra_game.ui.icons import Icon
from subterra_game.ui.intents import DeviceKind, Intent, Press
from subterra_game.ui.scenes.seating import Seating
from subterra_game.ui.seats import seat_name
from subterra_game.ui.words import tr


def join(seating: Seating, intent: Intent, *, replace_bots: bool = False) -> bool:
    """Seats a pad that has no seat here. Returns whether that used the press up."""
    app, pad_seats = seating.app, seating.app.devices.pad_seats
    if not isinstance(intent, Press) or intent.device.kind is not DeviceKind.PAD:
        return False
    seats = seating.seats
    pad_seats.pads = {at: pad for at, pad in pad_seats.pads.items() if at < len(seats) and not seats[at].bot}
    if pad_seats.seat_of(intent.device) is not None:
        return False
    is_first = not pad_seats.plugged_in.intersection(pad_seats.pads.values())
    free = [at for at, seat in enumerate(seats) if pad_seats.pads.get(at) not in pad_seats.plugged_in]
    seat = next((at for at in free if not seats[at].bot), None)
    if seat is None and is_first:
        return False
    if seat is None and len(seats) + 1 in seating.counts:
        seat = len(seats)
        seating.resize(seat + 1)
    if seat is None and free and replace_bots:
        seat = free[0]
    if seat is None:
        return False
    if seating.seats[seat].bot:
        seating.replace(seat, Seat(name=seating.seats[seat].name, cavers=seating.seats[seat].cavers))
    pad_seats.pads[seat] = intent.device.number
    app.audio.play(Cue.JOIN)
    app.toasts.show(tr("This pad plays for {player}.", player=seat_name(seating.seats, seat)), Icon.PAD)
    # The first pad is the one that has been steering the menus, so its press still counts.
    return not is_first
