"""The network, on threads of its own. The frame's thread only reads `inbox` and calls `Line.send`."""

import asyncio
import json
import logging
import socket
import threading
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from http import HTTPStatus
from queue import SimpleQueue

from pydantic import TypeAdapter, ValidationError
from pydantic_core import to_json
from websockets.asyncio.server import ServerConnection, serve
from websockets.datastructures import Headers
from websockets.exceptions import ConnectionClosed
from websockets.frames import CloseCode
from websockets.http11 import Request, Response
from websockets.typing import Origin

from subterra_game.files.crashes import log_error
from subterra_game.phones import site
from subterra_game.phones.addresses import USUAL_PORT
from subterra_game.phones.messages import MOST_BYTES, MOST_PHONES, RATE, Hello, Message, Refusal

#: Makes the body of a message. It runs beside the frame's thread, so it must read nothing that changes.
Draft = Callable[[], object]

#: A phone that comes back may find its dead line still open.
_MOST_LINES = 2 * MOST_PHONES
#: A browser fetches six files at a time.
_MOST_SOCKETS = 10 * MOST_PHONES
_PATIENCE = 5.0
_SPARE_PORTS = 10
_MESSAGES: TypeAdapter[Message] = TypeAdapter(Message)
# What strangers send is no fault of ours, and does not belong on the console.
_QUIET = logging.Logger(__name__, logging.CRITICAL)


class Line:
    """One phone's connection. Only the newest message of each type waits, so nothing piles up."""

    def __init__(self, loop: asyncio.AbstractEventLoop) -> None:
        self._loop = loop
        self._waiting: dict[str, Draft] = {}
        self._woken = asyncio.Event()

    def send(self, kind: str, draft: Draft) -> None:
        with suppress(RuntimeError):  # The server has stopped.
            self._loop.call_soon_threadsafe(self._add, kind, draft)

    def refuse(self, why: Refusal) -> None:
        self.send("refused", lambda: why)

    def hang_up(self, why: Refusal) -> None:
        self.send("goodbye", lambda: why)

    def _add(self, kind: str, draft: Draft) -> None:
        self._waiting.pop(kind, None)  # So that messages keep their order.
        self._waiting[kind] = draft
        self._woken.set()

    async def next(self) -> tuple[str, Draft]:
        while not self._waiting:
            self._woken.clear()
            await self._woken.wait()
        kind = next(iter(self._waiting))
        return kind, self._waiting.pop(kind)


class Server:
    def __init__(self, address: str, port: int | None, is_code: Callable[[str], bool]) -> None:
        """Listens at once. Raises OSError."""
        self._socket = _listen(address, port)
        self.address, self.port = address, int(self._socket.getsockname()[1])
        #: What the phones have said, in order. None says that the line has closed.
        self.inbox: SimpleQueue[tuple[Line, Message | None]] = SimpleQueue()
        self._is_code = is_code
        names = [address, "localhost"] if address == "127.0.0.1" else [address]
        self._hosts = [name if self.port == 80 else f"{name}:{self.port}" for name in names]
        self._transports: set[asyncio.Transport] = set()
        self._lines = 0
        self._drafting = ThreadPoolExecutor(1, "phones-drafts")
        self._loop = asyncio.new_event_loop()
        self._stopping = asyncio.Event()
        self._thread = threading.Thread(target=self._run, name="phones", daemon=True)
        self._thread.start()

    def close(self) -> None:
        """The port is free when it returns."""
        self._loop.call_soon_threadsafe(self._stopping.set)
        self._thread.join(_PATIENCE)

    def _run(self) -> None:
        with self._socket, asyncio.Runner(loop_factory=lambda: self._loop) as runner:
            runner.run(self._serve())
        self._drafting.shutdown(wait=False, cancel_futures=True)

    async def _serve(self) -> None:
        server = await serve(
            self._converse,
            sock=self._socket,
            origins=[Origin(f"http://{host}") for host in self._hosts],
            process_request=self._answer,
            create_connection=_counted_in(self._transports),
            max_size=MOST_BYTES,
            open_timeout=4 * _PATIENCE,
            ping_interval=_PATIENCE,
            ping_timeout=2 * _PATIENCE,
            close_timeout=1,
            server_header=None,
            logger=_QUIET,
        )
        await self._stopping.wait()
        server.close()
        for transport in tuple(self._transports):
            transport.abort()
        await server.wait_closed()

    def _answer(self, connection: ServerConnection, request: Request) -> Response | None:
        """A file or a refusal. None lets the request become a line."""
        hosts, path = request.headers.get_all("Host"), request.path.partition("?")[0]
        if len(hosts) != 1 or hosts[0] not in self._hosts:
            return connection.respond(HTTPStatus.FORBIDDEN, "")
        if path == "/line":
            full = self._lines >= _MOST_LINES
            return connection.respond(HTTPStatus.SERVICE_UNAVAILABLE, "") if full else None
        code, status = path.strip("/"), HTTPStatus.OK
        if path not in site.listed():
            if code and not code.isalnum():
                return connection.respond(HTTPStatus.NOT_FOUND, "")
            # With an old code the page still opens, to let a known phone in or to say what to do.
            path = "/page/index.html"
            if code and not self._is_code(code):
                status = HTTPStatus.NOT_FOUND
        body, headers = site.read(path, "gzip" in "".join(request.headers.get_all("Accept-Encoding")))
        policy = f"default-src 'self'; connect-src ws://{hosts[0]}; frame-ancestors 'none'; base-uri 'none'"
        headers |= {
            "Content-Length": str(len(body)),
            "Content-Security-Policy": policy,
            "X-Content-Type-Options": "nosniff",
            "Referrer-Policy": "no-referrer",
            "Connection": "close",
        }
        return Response(status, status.phrase, Headers(headers), body)

    async def _converse(self, connection: ServerConnection) -> None:
        line = Line(self._loop)
        writing = asyncio.create_task(self._write(connection, line))
        self._lines += 1
        try:
            with suppress(ValidationError, TimeoutError):
                await self._read(connection, line)
            await connection.close(CloseCode.POLICY_VIOLATION)
        except ConnectionClosed:
            pass
        finally:
            self._lines -= 1
            writing.cancel()
            self.inbox.put((line, None))

    async def _read(self, connection: ServerConnection, line: Line) -> None:
        """Returns when the phone breaks the order of things, or the rate."""
        hello = _MESSAGES.validate_json(await asyncio.wait_for(connection.recv(), _PATIENCE))
        if not isinstance(hello, Hello):
            return
        self.inbox.put((line, hello))
        allowance, last = 2.0 * RATE, time.monotonic()
        async for text in connection:
            now = time.monotonic()
            allowance, last = min(2.0 * RATE, allowance + (now - last) * RATE) - 1, now
            if allowance < 0 or isinstance(message := _MESSAGES.validate_json(text), Hello):
                return
            if message.type == "ping":
                await connection.send(json.dumps({"type": "pong"}))
            else:
                self.inbox.put((line, message))

    async def _write(self, connection: ServerConnection, line: Line) -> None:
        kind = ""
        try:
            while kind != "goodbye":
                kind, draft = await line.next()
                await connection.send(await self._loop.run_in_executor(self._drafting, _text, kind, draft))
            await connection.close()
        except ConnectionClosed:
            pass
        except Exception as error:
            log_error(error)
            await connection.close(CloseCode.INTERNAL_ERROR)


def _text(kind: str, draft: Draft) -> str:
    return to_json({"type": kind, "body": draft()}).decode()


def _listen(address: str, port: int | None) -> socket.socket:
    """With no port named, the first that is free from the usual one on."""
    if port is None:
        for spare in range(USUAL_PORT, USUAL_PORT + _SPARE_PORTS):
            with suppress(OSError):
                return socket.create_server((address, spare))
    return socket.create_server((address, USUAL_PORT if port is None else port))


def _counted_in(transports: set[asyncio.Transport]) -> type[ServerConnection]:
    class Counted(ServerConnection):
        def connection_made(self, transport: asyncio.BaseTransport) -> None:
            super().connection_made(transport)
            transports.add(self.transport)
            if len(transports) > _MOST_SOCKETS:
                self.transport.abort()

        def connection_lost(self, exc: Exception | None) -> None:
            transports.discard(self.transport)
            super().connection_lost(exc)

    return Counted
