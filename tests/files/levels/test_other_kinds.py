import pytest

from subterra_game.cli import main
from subterra_game.files.settings import Settings
from subterra_game.resources import shipped_levels
from subterra_game.screens.navigation import Navigation
from tests.screens.driver import Driver

MAP = (shipped_levels() / "starter.tmx").read_bytes()
RECORD = b'{"format": 1, "game": "escape", "team": [{"caver": "medic"}], "meta": {"layers": 1}}'
JSON_MAP = '{"layers": [], "tilesets": [{"tilecount": 1}], "type": "map"}'
OTHERS = {
    "cave.tmj": (JSON_MAP.encode(), "a Tiled map saved as JSON: in Tiled, use File > Save As"),
    "cave.json": (JSON_MAP.encode("utf-16"), "a Tiled map saved as JSON"),
    "subterra.tsx": ((shipped_levels() / "subterra.tsx").read_bytes(), "a Tiled tileset: open the .tmx map"),
    "own.tsj": (b'{"tilecount": 4, "type": "tileset"}', "a Tiled tileset"),
    "door.tx": (b'<template><tileset firstgid="1"/><object/></template>', "a Tiled template"),
    "my.tiled-project": (b'{"automappingRulesFile": "", "folders": ["."]}', "a Tiled project"),
    "settings.json": (Settings().model_dump_json().encode(), "the game's settings"),
    "subterra.png": ((shipped_levels() / "subterra.png").read_bytes(), "a picture"),
    "photo.tmx": (b"\xff\xd8\xff" + bytes(6_000_000), "a picture"),
    "levels.zip": (b"PK\x03\x04....", "an archive: unpack it"),
    "download.tmx": (b"<!DOCTYPE html><html lang=en>", "a web page"),
}


@pytest.mark.parametrize("command", [["replay"], ["level", "check"], ["--kiosk"]], ids=" ".join)
@pytest.mark.parametrize("name", OTHERS)
def test_every_command_names_a_file_of_another_kind(tmp_path, capsys, command, name):
    data, said = OTHERS[name]
    (tmp_path / name).write_bytes(data)
    assert main([*command, str(tmp_path / name)]) == 2
    assert said in capsys.readouterr().err


@pytest.mark.parametrize(
    ("name", "data", "said"),
    [
        ("cave.tmj", *OTHERS["cave.tmj"]),
        ("cave.xml", MAP, "this is a level: end its name in .tmx"),
        ("game.tmx", RECORD, "This is the record of a game: end its name in .json"),
        ("kiosk.toml", b'# Ours\npin = "1234"', "subterra --kiosk FILE"),
        ("game.json", RECORD.replace(b"medic", b"dentist"), "dentist"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_the_window_does_too_and_a_bad_file_of_the_right_kind_keeps_its_cause(tmp_path, name, data, said):
    (tmp_path / name).write_bytes(data)
    with Driver() as game:
        game.go(Navigation.title)
        game.go(Navigation.open_file, tmp_path / name)
        assert game.says(said)
