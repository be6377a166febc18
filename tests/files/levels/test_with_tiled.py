"""Checks against the real Tiled, where it is installed."""

import os
import shutil
import subprocess
from xml.etree import ElementTree

import pygame
import pytest

from subterra_game.files.levels.reading import read_level
from subterra_game.games import GAMES
from subterra_game.resources import shipped_levels
from subterra_game.rules.escape.pieces import OFFSET, Kind
from tests.files.levels.maps import (
    CORNER,
    CORRIDOR,
    FLIPS,
    FORMATS,
    LEDGE,
    START,
    design_of,
    layer,
    objects,
    piece,
    write_map,
)

pytestmark = [
    pytest.mark.slow,
    pytest.mark.skipif(not shutil.which("tiled"), reason="Tiled is not installed"),
]

SHIPPED = sorted(shipped_levels().rglob("*.tmx"))
CAVE_TILES = range(1, 79)


@pytest.fixture
def run(tmp_path):
    folders = dict.fromkeys(("HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_RUNTIME_DIR"), str(tmp_path))
    environment = os.environ | folders | {"QT_QPA_PLATFORM": "offscreen"}
    return lambda *words: subprocess.run(words, env=environment, check=True, capture_output=True, timeout=120)


def meaning(path):
    level = read_level(path, GAMES, lenient=False)
    return level.design, level.titles, level.briefings


@pytest.mark.parametrize("path", SHIPPED, ids=lambda path: path.stem)
def test_a_level_means_the_same_once_tiled_has_saved_it(run, tmp_path, path):
    for options in ([], ["--embed-tilesets", "--resolve-types-and-properties"]):
        run("tiled", *options, "--export-map", "tmx", path, tmp_path / path.name)
        assert meaning(tmp_path / path.name) == meaning(path)


@pytest.mark.parametrize("infinite", [0, 1])
@pytest.mark.parametrize("form", FORMATS)
def test_tiled_writes_each_format_as_it_is_read(run, tmp_path, form, infinite):
    path = write_map(tmp_path, layer(CORRIDOR, form), head={"infinite": infinite})
    saved = tmp_path / "saved.tmx"
    run("tiled", "--export-map", "tmx", path, saved)
    data = ElementTree.parse(saved).find("layer/data")
    assert data.get("compression", data.get("encoding", "xml")) == form
    assert (data.find("chunk") is not None) == infinite
    assert read_level(saved, GAMES).design == design_of(tmp_path)


def test_the_tileset_as_tiled_writes_it_in_json(run, tmp_path):
    run("tiled", "--export-tileset", "json", shipped_levels() / "subterra.tsx", tmp_path / "tiles.tsj")
    every_tile = layer([list(CAVE_TILES)])
    given = {"size": (len(CAVE_TILES), 1)}
    from_json = design_of(tmp_path, every_tile, tileset='<tileset firstgid="1" source="tiles.tsj"/>', **given)
    assert from_json == design_of(tmp_path, every_tile, **given)


def sides_drawn(picture, cell):
    """The open sides and the barred one, read from the pixels of a drawn cell."""
    opened = barred = ""
    for side, (east, south) in OFFSET.items():
        x, y = 128 * cell[0] + 64, 128 * cell[1] + 64
        band = [
            picture.get_at((x + out * east + step * south, y + out * south + step * east))
            for out in range(46, 62, 2)
            for step in range(-20, 21)
        ]
        if sum(red > 170 and max(green, blue) < 80 for red, green, blue, _ in band) > 30:
            barred += side
        if side in barred or looks_open(picture, cell, east, south):
            opened += side
    return opened, barred


def looks_open(picture, cell, east, south):
    """Rock is dark blue. A passage is sand, also where it is wet."""
    x, y = 128 * cell[0] + 64 + 61 * east, 128 * cell[1] + 64 + 61 * south
    red, *_ = pygame.transform.average_color(picture, (x - 3, y - 3, 6, 6))
    return red > 90


def assert_drawn_as_read(run, path, cave, origin):
    run("tmxrasterizer", path, path.with_suffix(".png"))
    picture = pygame.image.load(path.with_suffix(".png"))
    for (x, y), tile in cave:
        seen = sides_drawn(picture, (x + origin[0], y + origin[1]))
        assert seen == (tile.open, "" if tile.rope else tile.barred), (x, y, tile)


def test_the_rules_see_the_sides_that_tiled_draws_for_every_tile_and_flip(run, tmp_path):
    rows = [[START] + [0] * (len(CAVE_TILES) - 1), *([gid | flips for gid in CAVE_TILES] for flips in FLIPS)]
    path = write_map(tmp_path, layer(rows), size=(len(CAVE_TILES), len(rows)), tiles="exit")
    cave = read_level(path, GAMES).design.cave
    assert len(cave) == 1 + 8 * len(CAVE_TILES)
    assert {tile.kind for _, tile in cave} == set(Kind)
    assert_drawn_as_read(run, path, cave, (0, 0))


def test_the_rules_see_the_sides_that_tiled_draws_for_turned_objects(run, tmp_path):
    turned = [
        piece(gid | flips, 2 + 3 * column, 2 + 3 * row, f'rotation="{angle}"')
        for row, (gid, angle) in enumerate(
            (gid, angle) for gid in (CORNER, LEDGE) for angle in (0, 90, 180, -90)
        )
        for column, flips in enumerate(FLIPS[::2])
    ]
    path = write_map(tmp_path, objects(piece(START, 0, 0), *turned), size=(14, 26))
    cave = read_level(path, GAMES).design.cave
    assert len(cave) == 33
    assert_drawn_as_read(run, path, cave, (0, 0))
