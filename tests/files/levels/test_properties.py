import json

import pytest

from subterra_game.files.levels.reading import read_level
from subterra_game.games import GAMES
from tests.files.levels.maps import (
    CORRIDOR,
    EXIT,
    FIRST_CAVER,
    START,
    TILESET,
    design_of,
    layer,
    objects,
    piece,
    problems_in,
    write_map,
)

CLASS = 'type="class" propertytype="Deck"><properties><property name="size" value="3"/></properties>'


def listed(*values):
    return 'type="list">' + "".join(f'<item value="{value}"/>' for value in values)


def map_with(folder, *parts, **saved):
    """Each property as Tiled saves it, from after its name to before its closing tag."""
    path = write_map(folder, *parts)
    items = "".join(f'<property name="{name}" {rest}</property>' for name, rest in saved.items())
    path.write_text(path.read_text().replace("<properties>", f"<properties>{items}", 1))
    return path


@pytest.mark.parametrize(
    ("name", "values"),
    [
        ("hazards", ["3 tremor", "flood"]),
        ("tiles", ["2 water cross", "plain"]),
        ("tiles", ["short"]),
        ("team", ["scout", "medic"]),
        ("dice", [4, 1, 6]),
    ],
)
def test_a_list_means_what_its_items_do_with_commas(tmp_path, name, values):
    design = read_level(map_with(tmp_path, **{name: listed(*values)}), GAMES).design
    assert design == design_of(tmp_path, **{name: ", ".join(map(str, values))}) != design_of(tmp_path)


def test_lists_may_hold_lists_and_lines(tmp_path):
    hazards = (
        f'type="list"><item {listed("3 tremor")}</item><item>flood\ngas</item><item type="int" value="2"/>'
    )
    level = read_level(map_with(tmp_path, hazards=hazards, briefing=listed("Run.", "Hide.")), GAMES)
    assert (len(level.design.hazards.places), level.briefings) == (7, {"en": "Run.\nHide."})


def test_a_json_tileset_may_hold_a_list(tmp_path):
    sides = {"name": "open", "type": "list", "value": [{"type": "string", "value": side} for side in "EW"]}
    tileset = {"type": "tileset", "tiles": [{"id": 0, "type": "plain", "properties": [sides]}]}
    (tmp_path / "own.tsj").write_text(json.dumps(tileset))
    both = f'{TILESET}<tileset firstgid="500" source="own.tsj"/>'
    design = design_of(tmp_path, layer([[START, 500, CORRIDOR[0][2]]]), tileset=both)
    assert dict(design.cave)[1, 0].open == "EW"


@pytest.mark.parametrize("name", ["hazards", "title_tr", "game", "team"])
@pytest.mark.parametrize(
    ("saved", "said"),
    [
        (CLASS, "is a class"),
        (f'type="list"><item {CLASS}</item>', "is a class"),
        ('type="object" value="3">', "refers to an object"),
        ('type="int" propertytype="Choice" value="3">', "is an enum that is saved as a number"),
        ('type="table"><row/>', "is of a type that the game cannot read"),
    ],
)
def test_a_known_property_that_cannot_be_read_is_a_problem(tmp_path, name, saved, said):
    (problem,) = problems_in(map_with(tmp_path, **{name: saved}))
    assert f'the property "{name}" {said}' in problem


def test_so_is_one_of_a_piece(tmp_path):
    health = f'<properties><property name="health" {CLASS}</property>'
    caver = piece(FIRST_CAVER, 0, 0).replace("<properties>", health)
    (problem,) = problems_in(write_map(tmp_path, layer(CORRIDOR), objects(caver)))
    assert problem.startswith('layer "Pieces", cell 0,0: the property "health" is a class')


def test_the_authors_own_may_be_of_any_type(tmp_path):
    assert read_level(map_with(tmp_path, loot=CLASS, hazard=CLASS), GAMES).design == design_of(tmp_path)


def test_of_two_spellings_the_one_that_is_filled_in_counts(tmp_path):
    assert design_of(tmp_path, Hazards="3", hazards="") == design_of(tmp_path, hazards="3")
    assert "is given twice" in problems_in(write_map(tmp_path, Hazards="3", hazards="4"))[0]


def test_a_layer_tinted_to_nothing_is_left_out(tmp_path):
    unseen = layer([[0, EXIT, 0]], name="Notes", extra='tintcolor="#00ffffff"')
    assert design_of(tmp_path, layer(CORRIDOR), unseen) == design_of(tmp_path)


def test_a_list_of_nothing_has_a_limit_too(tmp_path):
    assert "a list has at most 5,000 items" in problems_in(write_map(tmp_path, hazards="0," * 5001))[0]
