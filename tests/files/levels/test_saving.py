"""A level means what Tiled shows, however Tiled saved it."""

import json
import shutil

import pytest

from subterra_game.files.levels.reading import read_level
from subterra_game.games import GAMES
from subterra_game.resources import shipped_levels
from subterra_game.rules.escape.pieces import Kind, Role, Tile
from tests.files.levels.maps import (
    ANTICLOCKWISE,
    CLOCKWISE,
    CORNER,
    CORRIDOR,
    DIAGONAL,
    DIVER,
    EXIT,
    FLOODED,
    FORMATS,
    HORIZONTAL,
    LEDGE,
    MEDIC,
    NIGHTMARE,
    PACKERS,
    START,
    STRAIGHT,
    TILESET,
    VERTICAL,
    WATER,
    chunked,
    design_of,
    encoded,
    layer,
    objects,
    packed,
    piece,
    problems_in,
    problems_of,
    properties,
    write_map,
)

PLAIN_CAVE = (
    ((0, 0), Tile(Kind.START, "NESW")),
    ((1, 0), Tile(Kind.PLAIN, "EW")),
    ((2, 0), Tile(Kind.EXIT, "W")),
)
TSX = (shipped_levels() / "subterra.tsx").read_text("utf-8")
EMBEDDED = TSX[TSX.index("<tileset") :].replace("<tileset", '<tileset firstgid="1"')
SCENERY = (
    '<tileset firstgid="500" tilewidth="16" tileheight="16" tilecount="9"><tile id="0" type="water"/>'
    f'<tile id="1" type="door">{properties(open="true", name="x", source="y")}</tile></tileset>'
)


@pytest.mark.parametrize("form", FORMATS)
def test_every_layer_format_reads_alike_in_finite_and_infinite_maps(tmp_path, form):
    assert design_of(tmp_path, layer(CORRIDOR, form)).cave == PLAIN_CAVE
    cells = {(x - 1, -300): gid for x, gid in enumerate(CORRIDOR[0])}
    empty = chunked({}, form, "Empty")
    assert (
        design_of(tmp_path, empty, chunked(cells, form), head={"infinite": 1}, size=(900, 9)).cave
        == PLAIN_CAVE
    )


@pytest.mark.parametrize(
    ("flips", "corner", "barred"),
    [
        (0, "NE", "N"),
        (HORIZONTAL, "NW", "N"),
        (VERTICAL, "ES", "S"),
        (HORIZONTAL | VERTICAL, "SW", "S"),
        (DIAGONAL, "SW", "W"),
        (CLOCKWISE, "ES", "E"),
        (ANTICLOCKWISE, "NW", "W"),
        (DIAGONAL | HORIZONTAL | VERTICAL, "NE", "E"),
    ],
)
def test_flips_turn_open_and_barred_sides_of_tiles_and_tile_objects(tmp_path, flips, corner, barred):
    painted = layer([[START, CORNER | flips, LEDGE | flips]])
    placed = objects(piece(START, 0, 0), piece(CORNER | flips, 1, 0), piece(LEDGE | flips, 2, 0))
    for part in (painted, placed):
        cave = dict(design_of(tmp_path, part).cave)
        assert (cave[1, 0].open, cave[2, 0].barred) == (corner, barred)


def test_a_tile_object_turns_about_its_corner(tmp_path):
    turned = f'<object gid="{EXIT}" x="384" y="128" width="128" height="128" rotation="-90"/>'
    assert design_of(tmp_path, layer([[*CORRIDOR[0][:2], 0]]), objects(turned)).cave == PLAIN_CAVE


@pytest.mark.parametrize(("anchor", "x", "y"), [("center", 192, 64), ("topleft", 128, 0), ("right", 256, 64)])
def test_a_tile_object_is_placed_by_its_tilesets_anchor(tmp_path, anchor, x, y):
    tileset = EMBEDDED.replace("<tileset", f'<tileset objectalignment="{anchor}"')
    nightmare = objects(f'<object gid="{NIGHTMARE}" x="{x}" y="{y}"/>')
    assert design_of(tmp_path, layer(CORRIDOR), nightmare, tileset=tileset).nightmares == ((1, 0),)


@pytest.mark.parametrize("attribute", ["type", "class"])
def test_an_embedded_tileset_may_say_class_or_type(tmp_path, attribute):
    tileset = EMBEDDED.replace('" type="start"', f'" {attribute}="start"')
    marker = objects(f'<object name="Medic" {attribute}="Caver" x="200" y="9"><point/></object>')
    design = design_of(tmp_path, layer(CORRIDOR), marker, tileset=tileset)
    assert design.cave == PLAIN_CAVE
    assert design.beginnings == ((Role.MEDIC, (1, 0), None),)


def test_a_json_tileset_and_a_second_first_number(tmp_path):
    tiles = [
        {"id": gid - 1, "type": kind, "properties": [{"name": "open", "type": "string", "value": sides}]}
        for gid, kind, sides in ((START, "start", "NESW"), (STRAIGHT, "plain", "NS"), (EXIT, "exit", "N"))
    ]
    (tmp_path / "my tiles.tsj").write_text(json.dumps({"type": "tileset", "tilecount": 40, "tiles": tiles}))
    tilesets = '<tileset firstgid="1" source="unused.tsx"/><tileset firstgid="101" source="my tiles.tsj"/>'
    assert (
        design_of(tmp_path, layer([[gid + 100 for gid in CORRIDOR[0]]]), tileset=tilesets).cave == PLAIN_CAVE
    )


def test_templates_give_what_their_objects_leave_out(tmp_path):
    (tmp_path / "models").mkdir()
    shutil.copy(shipped_levels() / "subterra.tsx", tmp_path / "models" / "tiles.tsx")
    (tmp_path / "models" / "hurt.tx").write_text(
        '<template><tileset firstgid="11" source="tiles.tsx"/>'
        f'<object gid="{MEDIC + 10}" width="128" height="128">{properties(health=1)}</object></template>'
    )
    (tmp_path / "lurker.tj").write_text(
        '{"type": "template", "object": {"type": "nightmare", "point": true}}'
    )
    placed = objects(
        '<object template="models/hurt.tx" x="128" y="128"/>',
        f'<object template="models/hurt.tx" gid="{DIVER}" x="0" y="128">{properties(health=2)}</object>',
        '<object template="lurker.tj" x="300" y="10"/>',
    )
    design = design_of(tmp_path, layer(CORRIDOR), placed)
    assert design.beginnings == ((Role.DIVER, (0, 0), 2), (Role.MEDIC, (1, 0), 1))
    assert design.nightmares == ((2, 0),)


def test_what_is_hidden_does_not_count(tmp_path):
    draft = [[WATER, WATER, 9999]]
    parts = [
        f'<group name="Shown"><group>{layer(CORRIDOR)}</group></group>',
        layer(draft, extra='visible="0"'),
        layer(draft, extra='opacity="0"'),
        f'<group visible="0"><group>{layer(draft)}{objects(piece(NIGHTMARE, 9, 9))}</group></group>',
        objects(piece(NIGHTMARE, 9, 9, 'visible="0"')),
    ]
    design = design_of(tmp_path, *parts)
    assert (design.cave, design.nightmares) == (PLAIN_CAVE, ())


def test_the_top_tile_counts_and_offsets_move_it(tmp_path):
    moved = layer([[WATER, 0, 0]], extra='offsetx="60.5"')
    flooded = objects(piece(FLOODED, 1, 0))
    assert dict(design_of(tmp_path, flooded, layer(CORRIDOR)).cave)[1, 0].kind is Kind.PLAIN
    cave = design_of(tmp_path, layer(CORRIDOR), flooded, f'<group offsetx="64">{moved}</group>').cave
    assert dict(cave)[1, 0] == Tile(Kind.WATER, "NESW")


def test_decoration_notes_and_own_properties_change_nothing(tmp_path):
    notes = objects(
        '<object name="nightmare" x="900" y="9" width="90" height="9"><text>Exit here?</text></object>',
        '<object type="exit" x="9" y="9"><polygon points="0,0 9,9 0,9"/></object>',
        piece(500, 7, 7, width="wide"),
        '<object><properties><property name="p" type="class" propertytype="Mine"/></properties></object>',
    )
    parts = layer(CORRIDOR), layer([[500, 501, 508]], extra='offsetx="3.5"'), notes, "<imagelayer/>"
    own = {"author": "Ayşe", "name": "x", "width": "y", "time": 5, "theme": "ice", "title_font": "big"}
    assert design_of(tmp_path, *parts, tileset=TILESET + SCENERY, **own) == design_of(tmp_path)


@pytest.mark.parametrize(
    ("encoding", "declared"),
    [
        ("utf-8-sig", "UTF-8"),
        ("utf-16", "UTF-8"),
        ("utf-16", "UTF-16"),
        ("utf-16-be", "UTF-16"),
        ("cp1254", "windows-1254"),
    ],
)
def test_a_map_saved_by_a_text_editor(tmp_path, encoding, declared):
    path = write_map(tmp_path, title="Işık mağarası")
    text = path.read_text("utf-8").replace("UTF-8", declared)
    path.write_bytes(text.replace("\n", '\r\n<!DOCTYPE map SYSTEM "map.dtd">\r\n').encode(encoding))
    assert read_level(path, GAMES).titles == {"en": "Işık mağarası"}


@pytest.mark.parametrize(
    ("encoding", "declared"),
    [("cp1254", "UTF-8"), ("cp1254", "runic"), ("cp1254", "shift_jis")],
)
def test_a_map_that_is_not_what_it_declares_is_refused_with_its_cure(tmp_path, encoding, declared):
    path = write_map(tmp_path, title="Işık mağarası")
    path.write_bytes(path.read_text("utf-8").replace("UTF-8", declared).encode(encoding))
    assert "save it again from Tiled, or as UTF-8" in problems_in(path)[0]


def test_a_map_without_the_games_tileset_plays_but_does_not_pass_a_check(tmp_path):
    path = write_map(tmp_path, tileset='<tileset firstgid="1" source="..\\elsewhere\\subterra.tsx"/>')
    assert read_level(path, GAMES).design.cave == PLAIN_CAVE
    assert "the file is missing" in problems_in(path, lenient=False)[0]


@pytest.mark.parametrize(
    ("given", "said"),
    [
        ({"head": {"orientation": "isometric"}}, "set Orientation to Orthogonal"),
        ({"head": {"orientation": "hexagonal"}}, "set Orientation to Orthogonal"),
        ({"head": {"tilewidth": 32, "tileheight": 32}}, "set Tile Width and Tile Height"),
        ({"head": {"tilewidth": 0}}, "the map has no tile size"),
        ({"head": {"width": "nan"}}, '"width" of <map> must be a number'),
        (
            {"tileset": '<tileset firstgid="1" source="gone.tsx"/>'},
            'the tileset "gone.tsx": the file is missing',
        ),
        ({"tileset": '<tileset firstgid="1" source="cave.tmx"/>'}, "this is not a Tiled tileset"),
        ({"tileset": '<tileset firstgid="1" source="."/>'}, "the file is missing"),
    ],
)
def test_what_makes_no_sense_is_refused_with_its_cure(tmp_path, given, said):
    (problem,) = problems_of(tmp_path, **given)
    assert said in problem


@pytest.mark.parametrize(
    ("data", "said"),
    [
        (encoded([START, 0], "csv"), "it has 2 cells, and should have 3"),
        (encoded([START, 0], "zlib"), "it has 2 cells, and should have 3"),
        (encoded([START, 0, 0, 0], "xml"), "it has 4 cells, and should have 3"),
        (encoded([START, "x", 0], "csv"), "no number"),
        (encoded([START, -1, 0], "csv"), "out of range"),
        (encoded([START, 9999, 0], "csv"), "cell 1,0: the tile number 9999 is in no tileset"),
        *((packed(b"rubbish!!", form), "damaged") for form in PACKERS),
        (packed(b"data", "lzma"), "set Tile Layer Format to CSV"),
    ],
)
def test_damaged_layers_are_named(tmp_path, data, said):
    (problem,) = problems_of(tmp_path, layer(CORRIDOR, data=data))
    assert problem.startswith('layer "Cave"')
    assert said in problem


@pytest.mark.parametrize(
    ("data", "said"),
    [
        (b"", "empty"),
        (b"<map><layer>", "not valid XML at line 1"),
        (b'{"type": "map"}', "choose the .tmx format"),
        (TSX.encode(), "this is a Tiled tileset"),
        (b"<svg/>", "not a Tiled map"),
        (b"\x89PNG\r\n\x1a\n\xff", "this is a picture"),
        (b"\x89\xff\xfd\x80", "not UTF-8"),
    ],
    ids=["empty", "cut", "json", "tileset", "other XML", "picture", "not text"],
)
def test_other_files_are_refused(tmp_path, data, said):
    (tmp_path / "other.tmx").write_bytes(data)
    assert said in problems_in(tmp_path / "other.tmx")[0]
