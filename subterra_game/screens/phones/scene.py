"""The host's controls, and the piece that leads to them from a setup.

A setup draws `phones_corner`, and phones then take the seats of its `seating`.
"""

from contextlib import suppress
from functools import partial

from subterra_game.engine import theme
from subterra_game.engine.graphics.box import Box
from subterra_game.engine.graphics.icons import Icon
from subterra_game.engine.graphics.ui import Align, Ui
from subterra_game.engine.input.focus import Control
from subterra_game.engine.text.styles import BODY, SMALL, STRONG
from subterra_game.engine.text.words import later, tr
from subterra_game.engine.widgets import GAP, button, closing_button, dialog, noted_height, row_height
from subterra_game.phones.addresses import Endpoint, endpoints
from subterra_game.phones.guests import Guest
from subterra_game.phones.memory import PARTY
from subterra_game.screens.context import Context, Scene
from subterra_game.screens.phones.hosting import ask_to_open, guest_name, open_phones
from subterra_game.screens.phones.note import draw_note
from subterra_game.screens.seats.names import seat_colour

#: With nobody in after so many seconds, the screen says what to try.
PATIENCE = 20
_WHAT_TO_TRY = (
    later("Put the phones on the same Wi-Fi as this computer, and turn off any VPN."),
    later("Guest, café and school networks keep devices apart. Use a phone's hotspot."),
    later("Let Subterra through this computer's firewall."),
    later("If the browser insists on https, allow this page."),
)


def show_phones(context: Context) -> None:
    """Opens the host's controls, and starts the server if it is off."""
    if context.phones.server:
        context.stack.push(PhonesScene(context))
    else:
        ask_to_open(context, partial(show_phones, context))


def phones_corner(ui: Ui, context: Context, box: Box) -> None:
    """The button at the foot of the box, and once it is pressed the code in all of it. Give it 340 by 440."""
    room = context.phones
    if room.server:
        lit = ui.add(Control("phones", ui.pixels(box), partial(show_phones, context)))
        draw_note(
            ui, box, room.link, theme.LAMP if lit else None, tr("Press for help") if _no_luck(context) else ""
        )
    elif context.host.phones:
        place = box.cut_bottom(row_height(ui))[0]
        button(ui, "phones", place, tr("Play with phones"), partial(ask_to_open, context), icon=Icon.PHONE)


def _no_luck(context: Context) -> bool:
    return context.phones.age > PATIENCE and not any(guest.line for guest in context.phones.guests)


class PhonesScene(Scene):
    overlay = True
    upright_width = 1640

    def __init__(self, context: Context) -> None:
        super().__init__(context, "back")
        self._endpoints: list[Endpoint] = []
        if not context.host.locked:
            # `--phones ADDRESS` opens the phones however malformed the environment's address is.
            with suppress(ValueError):
                self._endpoints = endpoints()

    def draw(self, ui: Ui) -> None:
        room = self.context.phones
        body = dialog(ui, tr("Phones"), 1500, 740)
        foot, body = body.cut_bottom(row_height(ui), 24)
        note, body = body.cut_start(520, 40)
        draw_note(ui, note, room.link)
        stop, done, other = foot.columns(3, 2 * GAP)
        closing_button(ui, done, self.back)
        if not self.context.host.locked:
            button(ui, "stop", stop, tr("Stop phones"), self._stop, icon=Icon.CLOSE)
        if len(self._endpoints) > 1:
            button(ui, "address", other, tr("Try another address"), self._move, icon=Icon.ROTATE)
        guests = [guest for guest in room.guests if guest.joined or guest.line]
        tall = noted_height(ui)
        advice = "" if any(guest.line for guest in guests) else self._advice()

        def height(width: float) -> float:
            return len(guests) * (tall + GAP) + 16 + (ui.text_height(advice, width - 16) if advice else 0)

        with ui.scrolling("guests", body.inset(-8), height, reading=not guests) as content:
            rest = content.inset(8)
            for index, guest in enumerate(guests):
                row, rest = rest.cut_top(tall, GAP)
                self._draw_guest(ui, index, guest, row)
            if advice:
                ui.paragraph(advice, rest, BODY)

    def _advice(self) -> str:
        if _no_luck(self.context):
            return "\n\n".join([tr("Nobody getting through?"), *map(tr, _WHAT_TO_TRY)])
        return "\n\n".join(
            [tr("Point a phone's camera at the code. There is nothing to install."), tr(_WHAT_TO_TRY[0])]
        )

    def _draw_guest(self, ui: Ui, index: int, guest: Guest, box: Box) -> None:
        room = self.context.phones
        away, box = box.cut_end(ui.grown(220, 0.4), GAP)
        button(ui, f"away-{index}", away, tr("Send away"), partial(room.send_away, guest))
        seated = guest.seat is not None and bool(room.seats)
        if seated:
            free, box = box.cut_end(ui.grown(220, 0.4), GAP)
            button(ui, f"free-{index}", free, tr("Free the seat"), partial(room.free, guest))
        icon, box = box.cut_start(44, GAP)
        ui.icon(Icon.PHONE if guest.line else Icon.ASLEEP, icon, seat_colour(room.number_of(guest)))
        name, state = box.centred(box.width, ui.line(STRONG) + ui.line(SMALL)).cut_top(ui.line(STRONG))
        ui.text(guest_name(self.context, guest), name, STRONG, may_cut=True)
        words = tr("Asleep") if not guest.line else tr("Playing") if seated else tr("Watching")
        ui.text(words, state, SMALL, theme.QUIET, Align.START)

    def _stop(self) -> None:
        self.context.phones.close()
        self.context.phones.memory.keep(PARTY, None)
        self.back()

    def _move(self) -> None:
        server, addresses = self.context.phones.server, [each.address for each in self._endpoints]
        index = addresses.index(server.address) + 1 if server and server.address in addresses else 0
        open_phones(self.context, self._endpoints[index % len(addresses)])
