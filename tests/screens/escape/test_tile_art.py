from itertools import combinations, product

from subterra_game.resources import asset
from subterra_game.rules.escape.pieces import Kind, Tile
from subterra_game.screens.escape import tile_art
from subterra_game.screens.escape.animation.cave.badges import badge_of, marks_of

SHAPES = ["".join(sides) for count in range(5) for sides in combinations("NESW", count)]
CELLS = list(product((0, 1), repeat=2))


def every_tile():
    for kind, sides in product(Kind, SHAPES):
        yield Tile(kind, sides, flooded=kind is Kind.WATER, rubble=kind is Kind.CAVE_IN, blasted=sides)
        yield Tile(kind, sides)
        if kind in (Kind.LEDGE, Kind.SLIDE):
            yield from (Tile(kind, sides, barred=side, rope=True) for side in "NESW")


def test_every_tile_has_its_layers_and_no_layer_is_unused():
    layers, masks = set(), set()
    for tile, cell, leaking in product(every_tile(), CELLS, (False, True)):
        layers.update(tile_art.tile_layers(tile, cell, leaking=leaking, walled=tile.open))
    for cell, east, south in product(CELLS, range(-2, 3), range(-2, 3)):
        if key := tile_art.fringe_key({(cell[0] + east, cell[1] + south): Tile(Kind.PLAIN, "NESW")}, cell):
            layers.update(tile_art.rock_layers(key))
            masks.update(f"fringe/{name}.{key.variant}" for name in key.beside)
    needed = {"back", "backdrop", *layers, *tile_art.at_night(layers), *masks}
    needed |= {f"marks/{name}" for name in ("arrow", "hurdle", "tablet")}
    needed |= {f"light/{name}" for name in ("pool", "cone", "beam", "shaft")}
    folder = asset("tiles")
    baked = {path.relative_to(folder).as_posix() for path in folder.rglob("*") if path.is_file()}
    assert baked == {f"{name}.webp" for name in needed}


def test_neighbours_of_one_kind_differ():
    assert len({tile_art.tile_layers(Tile(Kind.PLAIN, "NESW"), cell) for cell in CELLS}) == len(CELLS)


def test_every_kind_but_the_plain_one_has_an_icon_of_its_own():
    icons = [badge_of(kind)[0] for kind in Kind if kind is not Kind.PLAIN]
    assert len(set(icons)) == len(Kind) - 1
    assert badge_of(Kind.PLAIN) is None


def test_a_tiles_marks_lie_on_it_and_never_on_each_other():
    for size, count in product((26, 48, 75, 150, 414), range(7)):
        marks = marks_of(Tile(Kind.CAVE_IN, "NE", faces=tuple(range(1, count + 1))), size, 1.0)
        places = [picture.get_rect(topleft=(x, y)) for picture, x, y in marks]
        assert len(places) == count
        assert all(place.left >= 0 and place.right <= size and place.bottom <= size for place in places)
        assert not any(first.colliderect(second) for first, second in combinations(places, 2))


def test_the_barred_side_is_marked_until_there_is_a_rope():
    ledge = Tile(Kind.LEDGE, "EW", barred="E")
    ((bar, x, _),) = marks_of(ledge, 100, 1.0)
    assert x + bar.width >= 99
    assert not marks_of(ledge._replace(rope=True), 100, 1.0)
