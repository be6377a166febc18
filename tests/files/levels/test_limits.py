"""Levels come from strangers."""

import tracemalloc

import pytest

from subterra_game.files.levels.reading import read_level
from subterra_game.files.notices import FileError, NoticeKind
from subterra_game.files.tiled.problems import MOST_PROBLEMS
from subterra_game.games import GAMES
from tests.files.levels.maps import (
    CORRIDOR,
    CROSS,
    EXIT,
    NIGHTMARE,
    PACKERS,
    START,
    chunked,
    design_of,
    layer,
    objects,
    packed,
    piece,
    problems_of,
    write_map,
)

MEGABYTE = 2**20
WIDE = [[0] * 200] * 200


def refusal(path) -> str:
    """Why a level is too large. Finding that out must take little memory."""
    tracemalloc.start()
    try:
        with pytest.raises(FileError) as caught:
            read_level(path, GAMES)
        peak = tracemalloc.get_traced_memory()[1]
    finally:
        tracemalloc.stop()
    assert caught.value.notice.kind is NoticeKind.TOO_LARGE
    assert peak < 25 * MEGABYTE
    return str(caught.value)


def cave_of(tiles):
    gids = [START, *[CROSS] * (tiles - 2), EXIT + 4] + [0] * (40_000 - tiles)
    return layer([gids[row : row + 200] for row in range(0, 40_000, 200)], "zlib")


def test_a_level_at_the_limits_is_read(tmp_path):
    design = design_of(tmp_path, cave_of(2000), objects(piece(NIGHTMARE, 5, 5)), size=(200, 200))
    assert len(design.cave) == 2000


@pytest.mark.parametrize("tiles", [2001, 40_000])
def test_too_many_tiles(tmp_path, tiles):
    assert "2,000 placed tiles" in refusal(write_map(tmp_path, cave_of(tiles), size=(200, 200)))


def test_too_many_cells(tmp_path):
    assert "201 by 1 cells" in refusal(write_map(tmp_path, size=(201, 1)))
    far_apart = chunked({(0, 0): START, (10**6, 10**6): EXIT})
    assert "200 by 200" in refusal(write_map(tmp_path, far_apart, head={"infinite": 1}))
    assert "200 by 200" in refusal(write_map(tmp_path, layer(CORRIDOR), objects(piece(EXIT, 200, 0))))
    vast = chunked({(0, 0): START}, "zlib").replace('"16"', '"100000"')
    assert "would expand past" in refusal(write_map(tmp_path, vast, head={"infinite": 1}))
    wide = chunked({(0, 0): START}, "zlib").replace('"16"', '"513"')
    assert "512 by 512" in refusal(write_map(tmp_path, wide, head={"infinite": 1}))


def test_too_many_bytes(tmp_path):
    assert "5 MB" in refusal(write_map(tmp_path, " " * 5 * MEGABYTE))
    (tmp_path / "large.tsx").write_text(f"<tileset/>{' ' * 3 * MEGABYTE}")
    path = write_map(tmp_path, layer(CORRIDOR), " " * 3 * MEGABYTE, tileset='<tileset source="large.tsx"/>')
    assert "5 MB together" in refusal(path)


@pytest.mark.parametrize("form", ["zlib", "gzip", "zstd"])
def test_data_that_would_expand_too_far(tmp_path, form):
    data = packed(PACKERS[form](bytes(30 * MEGABYTE)), form)
    assert "would expand past" in refusal(write_map(tmp_path, layer(CORRIDOR, data=data)))


def test_layers_that_together_would_expand_too_far(tmp_path):
    assert "would expand past" in refusal(write_map(tmp_path, layer(WIDE, "zlib") * 40, size=(200, 200)))


def test_entities_are_never_expanded_or_fetched(tmp_path):
    growing = "".join(f'<!ENTITY e{n + 1} "{f"&e{n};" * 10}">' for n in range(9))
    for entities in (f'<!ENTITY e0 "ha">{growing}', '<!ENTITY e9 SYSTEM "private.txt">'):
        (tmp_path / "cave.tmx").write_text(f"<!DOCTYPE map [{entities}]><map>&e9;</map>")
        assert "entities" in refusal(tmp_path / "cave.tmx")


@pytest.mark.parametrize(
    ("body", "said"),
    [
        ("<group>" * 200 + "</group>" * 200, "levels deep"),
        ("<a/>" * 200_000, "100,000"),
        ("<a " + "".join(f'a{number}="" ' for number in range(100_000)) + "/>", "attributes"),
        (f"<properties>{'<property/>' * 201}</properties>", "200 properties"),
        (layer(CORRIDOR) * 65, "64 layers"),
    ],
    ids=["depth", "elements", "attributes", "properties", "layers"],
)
def test_too_many_parts(tmp_path, body, said):
    assert said in refusal(write_map(tmp_path, body))


def test_the_list_of_problems_ends(tmp_path):
    assert len(problems_of(tmp_path, layer([[9999] * 200]), size=(200, 1))) == MOST_PROBLEMS


def test_decoration_in_which_no_tile_repeats_has_a_limit(tmp_path, monkeypatch):
    monkeypatch.setattr("subterra_game.files.tiled.limits.MOST_DIFFERENT_TILES", 8)
    scenery = '<tileset firstgid="1" tilewidth="128" tileheight="128"/>'
    (problem,) = problems_of(tmp_path, *[layer([[1, 2, 3]])] * 3, tileset=scenery)
    assert "more than the limit of 120,000 different tiles" in problem
