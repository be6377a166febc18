import hashlib
from xml.etree import ElementTree

import pytest

from subterra_game.files.levels.reading import read_level
from subterra_game.games import GAMES
from subterra_game.resources import shipped_levels
from tests.files.levels.maps import (
    ANTICLOCKWISE,
    CLOCKWISE,
    CORRIDOR,
    DEAD_END,
    EXIT,
    MEDIC,
    START,
    TILESET,
    layer,
    objects,
    piece,
    problems_of,
    properties,
    write_map,
)

STRAIGHT_DEN, FIRST_AID, BOOTS, LEAPER = 27, 121, 132, 133
NEST = layer([[START, STRAIGHT_DEN | CLOCKWISE, EXIT | ANTICLOCKWISE]])


def point(kind, x, **given):
    return f'<object type="{kind}" x="{128 * x + 64}" y="64"><point/>{properties(**given)}</object>'


def level_of(folder, *parts, **given):
    return read_level(write_map(folder, *parts, **given), GAMES)


def test_a_level_with_all_the_variants(tmp_path):
    pieces = objects(
        point("cache", 1, item="First aid"), point("leaper", 1), piece(MEDIC, 0, 0, item="boots")
    )
    level = level_of(
        tmp_path,
        NEST,
        pieces,
        variants="Leapers, gear charges; crawl",
        items="flare, flare",
        charges=1,
        fuse=2,
    )
    setup = level.record().setup
    assert setup.variants == ("crawl", "gear", "charges", "leapers")
    assert [(cache.at, cache.item.id) for cache in setup.caches] == [((1, 0), "first-aid")]
    assert (setup.team[0].item.id, setup.leapers, [item.id for item in setup.items]) == (
        "boots",
        ((1, 0),),
        ["flare"] * 2,
    )
    assert level.reader.describe("", level.design).endswith(
        "variants: crawl, gear, charges, leapers; caches placed: 1, items to come: 2; charges: 1, fuse: 2."
    )


def test_without_its_variant_a_word_gets_a_note_and_the_level_keeps_its_id(tmp_path):
    plain = level_of(tmp_path)
    worded = level_of(tmp_path, layer(CORRIDOR), objects(point("cache", 1)), fuse="long", variant="gear")
    assert worded.reader.fingerprint(worded.design) == plain.reader.fingerprint(plain.design)
    assert [remark.split("; ")[-1] for remark in worded.remarks] == [
        'add charges to "variants"',
        'did you mean "variants"?',
        'add gear to the map property "variants"',
    ]
    crawling = level_of(tmp_path, variants="crawl")
    assert crawling.reader.fingerprint(crawling.design) != plain.reader.fingerprint(plain.design)


@pytest.mark.parametrize(
    ("pieces", "given", "cause"),
    [
        ([], {"variants": "geer"}, 'unknown variant "geer"; did you mean "gear"?'),
        ([], {"variants": "gear", "items": "flair"}, '"items": unknown item "flair"; did you mean "flare"?'),
        (
            [point("cache", 1)],
            {"variants": "gear"},
            'cell 1,0: this cache is empty; give it the property "item"',
        ),
        ([point("cache", 1, item="flare")] * 2, {"variants": "gear"}, "a tile holds one cache"),
        ([point("leaper", 5)], {"variants": "leapers"}, "this leaper is off the cave"),
        ([point("leaper", 1)] * 3, {"variants": "leapers"}, "there are at most 2 leapers"),
        (
            [],
            {"variants": "charges", "tiles": "den, 9 any", "charges": 2},
            "there are 1 for 2; paint den tiles",
        ),
        ([], {"variants": "charges", "fuse": "soon"}, 'the fuse must be 0 to 500, not "soon"'),
        ([], {"variants": "charges", "fues": 3}, 'did you mean "fuse"?'),
    ],
)
def test_a_mistake_is_named(tmp_path, pieces, given, cause):
    (problem,) = problems_of(tmp_path, layer(CORRIDOR), objects(*pieces), **given)
    assert cause in problem


def test_charges_need_a_painted_exit(tmp_path):
    (problem,) = problems_of(tmp_path, layer([[START]]), size=(1, 1), variants="charges")
    assert "the Exit is in the cave from the outset" in problem


def test_the_tilesets_caches_and_leaper_can_be_painted(tmp_path):
    level = level_of(
        tmp_path,
        layer(CORRIDOR),
        layer([[FIRST_AID, LEAPER, BOOTS]], name="Pieces"),
        variants="gear, leapers",
    )
    extras = level.design.extras
    assert (extras.caches, extras.leapers) == ((((0, 0), "first-aid"), ((2, 0), "boots")), ((1, 0),))


def test_the_released_tiles_keep_their_ids():
    tiles = ElementTree.parse(shipped_levels() / "subterra.tsx").iterfind("tile")
    meanings = [
        (
            tile.get("id"),
            tile.get("type"),
            [it.get("value") for it in tile.iter("property") if it.get("name") != "item"],
        )
        for tile in tiles
        if int(tile.get("id")) < FIRST_AID - 1
    ]
    assert hashlib.sha256(repr(meanings).encode()).hexdigest()[:12] == "63c921af1ab3"


def test_an_older_maps_second_tileset_keeps_the_numbers_that_ours_has_grown_into(tmp_path):
    own = f'<tileset firstgid="{FIRST_AID}" name="moss" tilewidth="128" tileheight="128" tilecount="9"/>'
    level = level_of(
        tmp_path,
        layer(CORRIDOR),
        layer([[FIRST_AID, 0, 0]], name="Moss"),
        tileset=TILESET + own,
        variants="gear",
    )
    assert level.design.extras.caches == ()


def test_a_piece_brings_its_variant_and_no_other_items(tmp_path):
    def extras(*pieces, **given):
        return level_of(tmp_path, layer(CORRIDOR), objects(*pieces), **given).design.extras

    boots = extras(piece(BOOTS, 1, 0), variants="")
    assert (boots.variants, boots.caches, boots.items) == (("gear",), (((1, 0), "boots"),), ())
    assert extras(piece(BOOTS, 1, 0), variants="gear").items is None
    assert extras(piece(MEDIC, 0, 0, item="flare"), piece(LEAPER, 1, 0), variants="crawl").variants == (
        "crawl",
        "gear",
        "leapers",
    )
    assert extras(piece(BOOTS, 1, 0), variants="none").variants == ()


def test_an_item_painted_over_the_cave_is_told_to_use_another_layer(tmp_path):
    painted = layer([[START, BOOTS, EXIT | ANTICLOCKWISE]])
    (problem,) = problems_of(tmp_path, painted, variants="")
    assert problem.endswith("this item is off the cave; paint a tile here, and put pieces on another layer")


#: The den is open to the north and south only.
WALLED_NEST = layer([[STRAIGHT_DEN, START, EXIT | ANTICLOCKWISE]])


def test_the_nests_that_the_charges_need_must_be_within_reach(tmp_path):
    (problem,) = problems_of(tmp_path, WALLED_NEST, variants="charges", tiles="none")
    assert problem.startswith('layer "Cave", cell 0,0: this nest cannot be reached')
    level_of(tmp_path, WALLED_NEST, variants="charges", tiles="none", team="engineer")
    level_of(tmp_path, WALLED_NEST, variants="charges", tiles="den", charges=1)
    closed = layer([[START - 4 | CLOCKWISE, EXIT | ANTICLOCKWISE]])
    (problem,) = problems_of(tmp_path, closed, size=(2, 1), variants="charges")
    assert "no open end leads to the nests in the deck, which leaves 0 for 4 charges" in problem


def test_dynamite_opens_a_way_if_it_can_be_reached(tmp_path):
    walled, given = layer([[START, DEAD_END | ANTICLOCKWISE, EXIT]]), {"variants": "", "tiles": "none"}
    level_of(tmp_path, walled, objects(point("cache", 1, item="dynamite")), **given)
    level_of(tmp_path, walled, objects(piece(MEDIC, 0, 0, item="dynamite")), **given)
    (problem,) = problems_of(tmp_path, walled, objects(point("cache", 2, item="dynamite")), **given)
    assert "the Exit cannot be reached" in problem


def test_a_cache_out_of_reach_gets_a_note(tmp_path):
    level = level_of(tmp_path, WALLED_NEST, objects(piece(BOOTS, 0, 0)), variants="", tiles="none")
    assert level.remarks[-1].endswith("cell 0,0: the boots cannot be reached; join the passages to it")
