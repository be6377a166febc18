"""What the server lets through, and its limits."""

import re
import socket
import subprocess
import sys
from contextlib import suppress
from http.client import HTTPConnection

import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus
from websockets.sync.client import connect

from subterra_game.phones import site
from subterra_game.phones.messages import MOST_BYTES, MOST_PHONES, RATE, Refusal
from subterra_game.screens.phones.narrator import WORDS
from tests.phones.conftest import new_game
from tests.phones.handset import Handset
from tests.phones.tables import escape


def fetch(game, path, **headers):
    connection = HTTPConnection("127.0.0.1", game.context.phones.server.port, timeout=30)
    connection.request("GET", path, headers=headers)
    response = connection.getresponse()
    return response.status, response.read(), response.headers


def test_nothing_listens_until_the_host_asks_or_after_the_host_stops(game):
    port, phone = game.context.phones.server.port, Handset(game)
    game.context.phones.close()
    phone.until(lambda: phone.closed)
    with pytest.raises(ConnectionRefusedError):
        socket.create_connection(("127.0.0.1", port))
    assert new_game().context.phones.server is None


def test_only_the_page_and_the_art_can_be_fetched(game):
    status, page, headers = fetch(game, f"/{game.context.phones.code.lower()}")
    assert (status, b"<main" in page) == (200, True)
    assert "default-src 'self'" in headers["Content-Security-Policy"]
    assert fetch(game, "/art/icons/phone.png")[0] == 200
    assert fetch(game, "/WRONG234")[0] == 404
    for path in ("/page/../server.py", "/art/../pyproject.toml", "/art/tunnels/cards.json", "/settings.json"):
        assert fetch(game, path)[:2] == (404, b"")


def test_another_host_or_origin_is_refused(game):
    host = f"127.0.0.1:{game.context.phones.server.port}"
    assert fetch(game, "/", Host="elsewhere.invalid")[0] == 403
    for origin in ("http://elsewhere.invalid", None):
        with (
            pytest.raises(InvalidStatus, match="403"),
            connect(f"ws://{host}/line", origin=origin, proxy=None),
        ):
            pass


def test_a_phone_without_the_code_is_told_nothing_of_the_game(game):
    escape(game)
    phone = Handset(game, code="WRONG234")
    assert [message["type"] for message in phone.heard] == ["greeting", "goodbye"]
    assert (phone.last("goodbye"), list(game.context.phones.guests)) == (Refusal.UNKNOWN_CODE, [])


def test_the_seventeenth_phone_is_refused_until_an_onlooker_leaves(game):
    phones = [Handset(game) for _ in range(MOST_PHONES)]
    assert Handset(game).last("goodbye") == Refusal.FULL
    phones[3].sleep()
    assert Handset(game).sheet


@pytest.mark.parametrize(
    "texts",
    [
        ["not json"],
        [b"\xff\xfe"],
        ['{"type": "settings"}'],
        ['{"type": "point", "cell": [1e99, 0]}'],
        ['{"type": "sit", "name": "\\ud800", "seat": 0}'],
        [" " * MOST_BYTES + '{"type": "ping"}'],
        ['{"type": "ping"}'] * 20 * RATE,
    ],
    ids=["words", "bytes", "type", "number", "surrogate", "size", "rate"],
)
def test_a_garbled_phone_is_cut_off_and_the_others_play_on(game, texts):
    table = escape(game)
    good, bad = Handset(game).sit("Ada", 0), Handset(game)
    with suppress(ConnectionClosed):
        for text in texts:
            bad.socket.send(text)
    bad.until(lambda: bad.closed)
    good.act(*good.offers()[0]["orders"])
    assert table.moves


def test_silent_connections_hold_nobody_up(game):
    table = escape(game)
    with socket.create_connection(("127.0.0.1", game.context.phones.server.port)) as half:
        half.sendall(b"GET / HT")
        Handset(game, hello=False)
        phone = Handset(game).sit("Ada", 0)
        phone.act(*phone.offers()[0]["orders"])
    assert table.moves


def test_the_page_names_only_files_and_words_that_exist():
    page = "".join(
        path.read_text("utf-8") for name, path in site.listed().items() if name.startswith("/page/")
    )
    assert set(re.findall(r'"(/(?:art|page)/[\w./-]+)"', page)) <= site.listed().keys()
    assert set(re.findall(r'word\("(\w+)"\)', page)) <= WORDS.keys()
    assert set(Refusal) <= WORDS.keys()
    assert not re.search("https?://|innerHTML", page)


def test_the_server_needs_neither_pygame_nor_what_the_executable_leaves_out():
    script = (
        "import sys; sys.modules.update(dict.fromkeys(['pygame', 'ssl', '_ssl', '_hashlib']))\n"
        "import segno, ifaddr, websockets.utils, subterra_game.phones.server, subterra_game.phones.room\n"
        "websockets.utils.accept_key('key'), subterra_game.phones.room.digest_of('secret')"
    )
    subprocess.run([sys.executable, "-c", script], check=True)
