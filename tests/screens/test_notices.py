"""A file in a code page opens with a notice. No code page is guessed, and no letter is written over."""

import json

import pytest

from subterra_game.cli import main
from subterra_game.files.history import saves
from subterra_game.files.notices import NoticeKind
from subterra_game.files.settings import load_settings, settings_file
from subterra_game.files.text import decode
from subterra_game.games import GAMES
from subterra_game.screens.navigation import Navigation
from tests.files.levels.maps import EXIT, START, layer, write_map

NAME, AS_READ = "Işıl Çağrı", "I??l ?a?r?".replace("?", "\ufffd")
TEAM = ["scout", "climber", "medic", "bodyguard"]
RECORD = {
    "format": 1,
    "game": "escape",
    "team": [{"caver": caver} for caver in TEAM],
    "seats": [{"name": NAME, "cavers": TEAM}],
}


def in_cp1254(path, fields):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(json.dumps(fields, ensure_ascii=False).encode("cp1254"))
    return path


@pytest.fixture
def record(tmp_path):
    return in_cp1254(tmp_path / "game.json", RECORD)


@pytest.fixture
def level(tmp_path):
    sides = [{"name": "open", "value": "NESW"}]
    tiles = [
        {"id": gid - 1, "type": kind, "properties": sides} for gid, kind in ((START, "start"), (EXIT, "exit"))
    ]
    in_cp1254(tmp_path / "tiles.tsj", {"name": NAME, "tiles": tiles})
    return write_map(
        tmp_path, layer([[START, EXIT, 0]]), tileset='<tileset firstgid="1" source="tiles.tsj"/>'
    )


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"])
def test_unicode_loses_nothing_even_if_it_holds_replacement_marks(encoding):
    assert decode(f"# {NAME} {AS_READ}".encode(encoding)) == (f"# {NAME} {AS_READ}", False)


def test_a_save_opens_and_its_letters_are_kept():
    path = in_cp1254(saves.saves_folder() / "mine.json", RECORD)
    record, _, (notice,) = saves.open_game(path, GAMES)
    assert (record.seats[0].name, notice.kind) == (AS_READ, NoticeKind.NOT_UTF8)
    assert NAME in path.with_name("mine.json.original-1").read_text("cp1254")


def test_settings_open_and_their_letters_are_kept():
    path = in_cp1254(settings_file(), {"language": "tr", "tips_seen": [NAME]})
    settings, (notice,) = load_settings()
    assert (settings.language, settings.tips_seen, notice.kind) == ("tr", (AS_READ,), NoticeKind.NOT_UTF8)
    assert NAME in path.with_name("settings.json.original-1").read_text("cp1254")


def test_replay_warns_on_standard_error_and_blames_no_older_rules(record, capsys):
    assert main(["replay", "--json", str(record)]) == 0
    out, err = capsys.readouterr()
    assert "older_rules" not in json.loads(out)
    assert f"{record}: some letters were not UTF-8" in err


@pytest.mark.parametrize("words", ["check", "check --json", "rate --games 1 --bot random"])
def test_level_commands_warn_of_a_tileset(level, words, capsys):
    assert main(["level", *words.split(), str(level)]) == 0
    assert "tiles.tsj: some letters were not UTF-8" in capsys.readouterr().err


def test_a_kiosk_config_that_fails_for_its_lost_letters_says_so(tmp_path, capsys):
    (tmp_path / "kiosk.toml").write_bytes('languages = "Türkçe"'.encode("cp1254"))
    assert main(["--kiosk", str(tmp_path / "kiosk.toml")]) == 2
    assert "save the file as UTF-8" in capsys.readouterr().err


@pytest.mark.parametrize(("opened", "named"), [("record", "game.json"), ("level", "tiles.tsj")])
def test_the_game_shows_the_notice(title, request, opened, named):
    title.go(Navigation.open_file, request.getfixturevalue(opened))
    assert title.says(f"Some letters in {named} were not UTF-8")
