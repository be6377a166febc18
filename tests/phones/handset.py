"""Phones without a browser, on loopback, beside a headless game that runs while they wait."""

import json
import secrets
import time
from contextlib import suppress

from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

from subterra_game.phones.addresses import Endpoint

LOOPBACK = Endpoint("127.0.0.1", 0)


def run_until(game, condition, seconds=60):
    """The network keeps real time, so this does too."""
    deadline = time.monotonic() + seconds
    while not (result := condition()):
        assert time.monotonic() < deadline, f"still waiting in {game.scene}"
        game.app.update(1 / 20)
        time.sleep(0.002)
    return result


class Handset:
    def __init__(self, game, *, code=None, secret=None, language="en", hello=True):
        room = game.context.phones
        self.game, self.secret = game, secret or secrets.token_hex(16)
        host = f"127.0.0.1:{room.server.port}"
        self.socket = connect(
            f"ws://{host}/line", origin=f"http://{host}", proxy=None, max_queue=None
        ).__enter__()
        #: Every message that it was sent.
        self.heard = []
        self.closed = False
        if hello:
            self.send(
                "hello", code=room.code if code is None else code, secret=self.secret, languages=[language]
            )
            self.until(lambda: self.last("sheet") or self.closed)

    def send(self, kind, **fields):
        self.socket.send(json.dumps({"type": kind, **fields}))

    def listen(self):
        try:
            with suppress(TimeoutError):
                while True:
                    self.heard.append(json.loads(self.socket.recv(0)))
        except ConnectionClosed:
            self.closed = True

    def until(self, condition):
        return run_until(self.game, lambda: self.listen() or condition())

    def last(self, kind):
        return next(
            (message.get("body") for message in reversed(self.heard) if message["type"] == kind), None
        )

    @property
    def sheet(self):
        return self.last("sheet")

    def sit(self, name, seat):
        self.send("sit", name=name, seat=seat)
        self.until(lambda: self.sheet["joined"] and self.sheet["seated"] == (seat is not None))
        return self

    def offers(self):
        """Waits until there are some for the present position."""
        client = self.game.context.phones.client
        return self.until(lambda: self.sheet["ticket"] == client.ticket and self.sheet["play"]["offers"])

    def act(self, *orders):
        ticket = self.sheet["ticket"]
        self.send("act", ticket=ticket, orders=orders)
        self.until(lambda: self.sheet["ticket"] != ticket)

    def refusal(self, kind, **fields):
        """Sends something that is to be refused, and returns why it was."""
        count = len(self.heard)
        self.send(kind, **fields)
        return self.until(
            lambda: next((it["body"] for it in self.heard[count:] if it["type"] == "refused"), None)
        )

    def sleep(self):
        room = self.game.context.phones
        awake = sum(bool(guest.line) for guest in room.guests)
        self.socket.close()
        run_until(self.game, lambda: sum(bool(guest.line) for guest in room.guests) < awake)
