"""The flag, and the kiosk's key."""

import re
import socket

import pytest

from subterra_game.cli import main
from subterra_game.files.kiosk.config import KioskConfig
from subterra_game.screens.kiosk.kiosk import Kiosk
from tests.phones.conftest import new_game
from tests.phones.handset import Handset, run_until


def test_the_flag_prints_the_link(monkeypatch, capsys):
    monkeypatch.setattr("subterra_game.screens.app.App.run", lambda app: None)
    assert main(["--phones", "127.0.0.1:0", "--size", "1024x600"]) == 0
    assert re.fullmatch(r"http://127\.0\.0\.1:\d+/[A-Z2-9]{8}\n", capsys.readouterr().out)


def test_a_port_in_use_is_named(capsys):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        assert main(["--phones", f"127.0.0.1:{port}", "--size", "1024x600"]) == 2
    assert re.match(f"subterra: --phones cannot listen: .*{port}", capsys.readouterr().err)


def test_a_kiosk_refuses_the_flag(capsys):
    assert main(["--kiosk", "--phones"]) == 2
    assert "phones = true" in capsys.readouterr().err


@pytest.mark.parametrize("allowed", [False, True])
def test_a_kiosk_offers_phones_only_if_its_config_says_so(allowed):
    with new_game() as game:
        Kiosk(game.app, KioskConfig(phones=allowed)).open()
        game.app.navigator.title()
        game.frame()
        assert bool(game.scene.focus.find("phones")) == allowed
        game.click("play-escape")
        game.scene.pause()
        game.frame()
        assert (bool(game.scene.focus.find("phones")), game.context.phones.server) == (allowed, None)


def test_a_phone_keeps_a_visit_alive_and_the_next_visit_has_a_new_code():
    with new_game() as game:
        kiosk, room = Kiosk(game.app, KioskConfig(phones=True, typed_names=False)), game.context.phones
        kiosk.open()
        game.app.navigator.title()
        game.frame()
        game.click("phones", "back", "play-escape")
        code, scene, phone = room.code, game.scene, Handset(game).sit("Rude", 0)
        assert scene.table.seats[0].name == ""
        game.wait_until(lambda: game.scene is not scene, 100)
        phone.send("cheer")
        run_until(game, lambda: game.scene is scene)
        kiosk.end_visit()
        assert (room.server, list(room.guests), room.code == code) == (None, [], False)
