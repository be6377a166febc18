"""A pad takes a seat by pressing a button."""

from collections.abc import Sequence, Set
from typing import ClassVar

from subterra_game.engine.audio import Cue
from subterra_game.engine.graphics.icons import Icon
from subterra_game.engine.input.intents import Command, DeviceKind, Intent, Press
from subterra_game.engine.text.words import later, tr
from subterra_game.files.setup import Seat
from subterra_game.phones.picking import Picker
from subterra_game.screens.context import Context, Scene
from subterra_game.screens.seats.names import seat_name
from subterra_game.screens.seats.seating import Seating

_SEATED = later("This pad plays for {player}.")
_GONE = later("{player} has no pad. Any device can play that seat.")


class JoiningScene(Scene):
    """A screen on which pads take seats."""

    seating: Seating
    #: Where phones choose their figures, if they can.
    picker: Picker | None = None
    #: Whether a person who joins takes a bot's seat, before a new one is added.
    replaces_bots: ClassVar[bool] = False

    def receive(self, intent: Intent) -> None:
        if not join(self.seating, intent, replace_bots=self.replaces_bots):
            super().receive(intent)

    def handle(self, intent: Intent) -> None:
        command = intent.command if isinstance(intent, Press) else None
        start = self.focus.find("start")
        if command is not Command.MENU or start is None:
            super().handle(intent)
        elif self.seating.invitation and self.focus.key != start.key:
            self.focus.key = start.key  # Someone may be about to join.
        else:
            self.use(start, intent)


def join(seating: Seating, intent: Intent, *, replace_bots: bool = False) -> bool:
    """Seats a pad that has no seat here. Returns whether that used the press up."""
    context, pad_seats = seating.context, seating.context.devices.pad_seats
    if not isinstance(intent, Press) or intent.device.kind is not DeviceKind.PAD:
        return False
    seats = seating.seats
    pad_seats.pads = {at: pad for at, pad in pad_seats.pads.items() if at < len(seats) and not seats[at].bot}
    if pad_seats.seat_of(intent.device) is not None:
        return False
    is_first = not pad_seats.with_pads
    free = [at for at, seat in enumerate(seats) if not pad_seats.has_device(at)]
    seat = next((at for at in free if not seats[at].bot), None)
    if seat is None and is_first and not pad_seats.on_phones:
        return False
    if seat is None and free and replace_bots:
        seat = free[0]
    if seat is None and len(seats) + 1 in seating.counts:
        seat = len(seats)
        seating.resize(seat + 1)
    if seat is None:
        return False
    if seating.seats[seat].bot:
        seating.replace(seat, Seat(name=seating.seats[seat].name, cavers=seating.seats[seat].cavers))
    pad_seats.pads[seat] = intent.device.number
    context.audio.play(Cue.JOIN)
    scene = context.stack.scene
    # Each of several pads gets a note over its own figure, which a toast would cover.
    if not (isinstance(scene, JoiningScene) and scene.picker and len(pad_seats.plugged_in) > 1):
        context.toasts.show(tr(_SEATED, player=seat_name(seating.seats, seat)), Icon.PAD)
    if len(pad_seats.plugged_in) == 1:
        return not is_first  # A lone pad has been steering the menus, so its press still counts.
    starts = intent.command in (Command.CONFIRM, Command.MENU)
    if context.stack.scene.focus.key == "start" and starts:
        context.stack.scene.focus.key = f"seat-{seat}"  # One press too many must not leave the others behind.
    return not is_first or starts


def sit_in_turn(context: Context, seats: Sequence[Seat], seat: int | None, intent: Intent) -> None:
    """A restart unseats the pads. Among several devices, one takes the seat in whose turn it confirms."""
    pads = context.devices.pad_seats
    people = [index for index, it in enumerate(seats) if not it.bot]
    several = len(pads.plugged_in) + len(pads.on_phones) > 1 and len(people) > 1
    if not several or seat not in people or pads.has_device(seat):
        return
    confirms = isinstance(intent, Press) and intent.command is Command.CONFIRM
    if confirms and intent.device.kind is DeviceKind.PAD and pads.seat_of(intent.device) is None:
        pads.pads[seat] = intent.device.number
        context.toasts.show(tr(_SEATED, player=seat_name(seats, seat)), Icon.PAD)


def tell_of_plugs(context: Context, seats: Sequence[Seat], before: Set[int]) -> None:
    """Says whose pad has gone or come back. `before` holds the pads that were plugged in."""
    pad_seats = context.devices.pad_seats
    for seat, pad in pad_seats.pads.items():
        if pad in before ^ pad_seats.plugged_in and not seats[seat].bot:
            words = _GONE if pad in before else _SEATED
            context.toasts.show(tr(words, player=seat_name(seats, seat)), Icon.PAD)
