"""Keeps the phones in step with the big screen: which game is on, and whether a menu covers it."""

import sys
from collections.abc import Callable
from contextlib import suppress
from functools import partial

from subterra_game.engine.audio import Cue
from subterra_game.engine.graphics.icons import Icon
from subterra_game.engine.text.words import later, tr
from subterra_game.phones.addresses import Endpoint, endpoints
from subterra_game.phones.guests import Guest
from subterra_game.phones.memory import PARTY, Remembered
from subterra_game.phones.room import Happening
from subterra_game.screens.context import Context
from subterra_game.screens.dialogs.question import Answer, Question
from subterra_game.screens.seats.joining import JoiningScene
from subterra_game.screens.seats.names import seat_name
from subterra_game.table.client import Client
from subterra_game.table.flow import AnyFlow
from subterra_game.table.party import is_game_of


def guest_name(context: Context, guest: Guest) -> str:
    room = context.phones
    number = room.number_of(guest)
    if number < len(room.seats):
        return seat_name(room.seats, number)
    return guest.name or tr("Guest {number}", number=number - len(room.seats) + 1)


def ask_to_open(context: Context, then: Callable[[], object] | None = None) -> None:
    """What "Play with phones" does."""

    def begin() -> None:
        if open_phones(context) and then:
            then()

    if sys.platform == "win32":
        text = tr(
            "Windows may now ask about its firewall. Allow private networks, or no phone will get through."
        )
        answers = [Answer("cancel", tr("Cancel")), Answer("ok", tr("OK"), begin)]
        context.stack.push(Question(context, tr("Play with phones"), text, answers))
    else:
        begin()


def open_phones(context: Context, where: Endpoint | None = None) -> bool:
    """Says why, if it cannot."""
    try:
        context.phones.open(where or Endpoint())
    except (OSError, ValueError) as error:
        text = tr("Connect this computer to the same Wi-Fi as the phones, and try again.")
        context.stack.push(Question(context, tr("Phones cannot join"), f"{text}\n({error})"))
        return False
    return True


def sit_down(context: Context, flow: AnyFlow) -> None:
    """Play has begun at this flow. If phones had seats in the game, they get them back."""
    room, record = context.phones, flow.table.record
    kept = room.memory.of(record.slot)
    room.follow(flow, context.screens(flow.table.game).phone)
    if is_game_of(context.settings.party, record):
        offer_to_reopen(context, PARTY)
    elif kept and room.server:
        _give_back(context, kept)
    elif kept:
        offer_to_reopen(context, record.slot, partial(_give_back, context, kept))


def offer_to_reopen(context: Context, slot: str, then: Callable[[], object] | None = None) -> None:
    """If that game, or the party, had phones and they are off."""
    room = context.phones
    if room.server or not context.host.phones or not (kept := room.memory.of(slot)):
        return

    def reopen() -> None:
        if _reopen(context, kept) and then:
            then()

    answers = [
        Answer("phones", tr("Play with phones"), reopen),
        Answer("no", tr("Play here"), partial(room.memory.keep, slot, None)),
    ]
    context.stack.push(
        _Offer(context, tr("Open the phones again?"), tr("Each phone gets its seat back."), answers)
    )


class _Offer(Question):
    def back(self) -> None:
        """Back neither opens a port nor forgets a phone."""
        self.context.stack.pop()


def _where_they_were(kept: Remembered | None) -> Endpoint:
    """A sleeping phone looks for the game there. The machine may have been given another address since."""
    with suppress(ValueError):
        if kept and kept.address in ("127.0.0.1", *(each.address for each in endpoints())):
            return Endpoint(kept.address, kept.port)
    return Endpoint()


def _reopen(context: Context, kept: Remembered) -> bool:
    try:
        context.phones.open(_where_they_were(kept))
    except (OSError, ValueError):
        return open_phones(context)
    return True


def _give_back(context: Context, kept: Remembered) -> None:
    for digest, seat in context.phones.seats_in(kept).items():
        context.phones.give_back(digest, seat)


def update_phones(context: Context, seconds: float) -> bool:
    """Every frame. Returns whether anyone used a phone."""
    room, scenes, pads = context.phones, context.stack.scenes, context.devices.pad_seats
    flow = room.client and room.client.flow
    table_scene = next((it for it in scenes if flow and isinstance(it, Client) and it in flow.clients), None)
    # A finished game stays on the phones until the next is set up.
    if flow and not table_scene and not (flow.table.over and room.server):
        room.leave_table()
    if not room.server:
        pads.follow_phones({})
        return False
    room.paused = table_scene is not context.stack.scene
    if not table_scene:
        setup = next((scene for scene in scenes if isinstance(scene, JoiningScene)), None)
        room.gather(setup.seating if setup else None, setup.picker if setup else None)
    room.reserved = pads.with_pads
    news = room.update(seconds)
    pads.follow_phones(
        {it.seat: bool(it.line) for it in room.guests if it.seat is not None and not it.lent and room.seats}
    )
    for guest, happening in news:
        _tell(context, guest, happening)
    return bool(news)


def _tell(context: Context, guest: Guest, happening: Happening) -> None:
    if happening is Happening.JOINED:
        news = later("{name} is watching.") if guest.seat is None else later("{name} plays on a phone.")
        context.toasts.show(tr(news, name=guest_name(context, guest)), Icon.PHONE)
        context.audio.play(Cue.JOIN)
    elif happening is Happening.CHEERED:
        context.toasts.show(tr("{name} cheers!", name=guest_name(context, guest)), Icon.HEART)
        context.audio.play(Cue.PASS)
    elif happening is Happening.GASPED:
        context.toasts.show(tr("{name} gasps!", name=guest_name(context, guest)), Icon.EYE)
        context.audio.play(Cue.FAIL)
