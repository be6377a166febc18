"""The cave as a phone's map."""

from collections.abc import Collection, Iterable, Iterator
from itertools import chain, repeat

from subterra_game.engine import theme
from subterra_game.engine.graphics.icons import Icon
from subterra_game.engine.graphics.sprites import frame_file
from subterra_game.engine.text.bidi import plain
from subterra_game.engine.text.words import listing, number, tr
from subterra_game.phones.sheet import Colour, Figure, Layer, Spot
from subterra_game.rules.escape.pieces import Caver, Cell, Nightmare, Side, Tile
from subterra_game.rules.escape.state import View
from subterra_game.rules.escape.variants.charges import nests
from subterra_game.screens.escape.animation.cave.badges import badge_of
from subterra_game.screens.escape.colours import CAVER_COLOURS
from subterra_game.screens.escape.figure_art import ANIMATIONS, Breed, NightmarePose, Pose, breed_of
from subterra_game.screens.escape.names import kind_name, role_name, tile_text
from subterra_game.screens.escape.props import EscapeProp
from subterra_game.screens.escape.tile_art import at_night, fringe_key, rock_layers, tile_layers, walled_sides
from subterra_game.screens.escape.variants import registry as variants
from subterra_game.screens.escape.variants.charges import FIRE
from subterra_game.screens.phones.describing import bearing, openings, sides_name

#: What lamplight makes of the floor and of the rock, which the big screen shades in other ways.
_LIT_FLOOR, _LIT_ROCK, _NIGHT_ROCK = (255, 222, 170), (168, 124, 82), (168, 172, 180)
GROUND = "tiles/night/solid/shut.0.webp"
_HEIGHTS = {Breed.NIGHTMARE: 1.25, Breed.LEAPER: 0.7}


def _names(view: View, cell: Cell, tile: Tile) -> tuple[str, ...]:
    return tile_layers(tile, cell, leaking=view.gas, walled=walled_sides(view.cave, cell, tile))


def _layers(names: Iterable[str], *tints: Colour | None) -> list[Layer]:
    """The tints are for the lowest layers."""
    return [
        Layer(f"tiles/{name}.webp", tint)
        for name, tint in zip(names, chain(tints, repeat(None)), strict=False)
    ]


def lit_layers(view: View, cell: Cell, tile: Tile) -> list[Layer]:
    return _layers(_names(view, cell, tile), _LIT_FLOOR, _LIT_ROCK)


def lamps(view: View) -> list[Cell]:
    cells = [caver.at for caver in view.cavers if caver.at and caver.conscious]
    return list(dict.fromkeys([*cells, *view.cave.exits]))


def _around(cells: Iterable[Cell]) -> set[Cell]:
    return {(x + east, y + south) for x, y in cells for east in (-1, 0, 1) for south in (-1, 0, 1)}


def spots(view: View, home: Cell, targets: Collection[Cell | None]) -> Iterator[Spot]:
    """Bearings are from `home`. Bare rock is scenery, unless it is among the `targets`."""
    lit, things = _around(lamps(view)), _things(view)
    for cell, tile in view.cave.items():
        cavers = [caver for caver in view.cavers if caver.at == cell]
        nightmares = [it for it in view.nightmares if it.at == cell]
        present = [role_name(caver.role) for caver in cavers]
        present += [tr("Leaper") if it.leaper else tr("Nightmare") for it in nightmares]
        barred = [side for side in map(Side, tile.barred) if tile.bars(side)]
        faces = [] if tile.rubble else [number(face) for face in tile.faces]
        texts = [
            tile_text(tile),
            *(sentence(fact.text) for fact in variants.about_cell(view, cell)),
            tr("Collapses on: {faces}.", faces=listing(faces)) if faces else "",
            tr("Needs a rope: {sides}.", sides=sides_name(barred)) if barred else "",
            tr("Here: {names}.", names=listing(present)) if present else "",
        ]
        icon, colour = _badge(view, cell) or ("", None)
        names = _names(view, cell, tile)
        yield Spot(
            cell,
            kind_name(tile.kind),
            " ".join(filter(None, texts)),
            f"{bearing(home, cell)}. {openings(tile.open)}",
            _layers(at_night(names), None, _NIGHT_ROCK),
            lit_layers(view, cell, tile) if cell in lit else (),
            [
                *things.get(cell, ()),
                *map(_nightmare, nightmares),
                *(_figure(view, caver) for caver in cavers),
            ],
            icon,
            colour,
            faces,
        )
    ends = {beyond for cell in view.cave for _, beyond in view.cave.open_ends_of(cell)}
    ends |= {view.placing.cell} if view.placing else set()
    for cell in sorted(_around(view.cave)):
        if fringe := fringe_key(view.cave, cell):
            rock = _layers(at_night(rock_layers(fringe)))
            glow = _layers(rock_layers(fringe), _LIT_ROCK, *[_LIT_FLOOR] * 4) if cell in lit else ()
            title = tr("Open end") if cell in ends else tr("Rock") if cell in targets else ""
            words = (tr("Nobody has been there yet."), bearing(home, cell)) if title else ("", "")
            yield Spot(cell, title, *words, rock, glow)


def sentence(text: str) -> str:
    return text if plain(text).endswith((".", "!")) else f"{text}."


def _badge(view: View, cell: Cell) -> tuple[Icon, Colour] | None:
    """Figures may hide a nest and its charge, but not the badge."""
    if view.charges and cell in view.charges.laid:
        return Icon.CHARGE, FIRE
    return (Icon.NEST, theme.NIGHTMARE) if cell in nests(view) else badge_of(view.cave[cell].kind)


def _things(view: View) -> dict[Cell, list[Figure]]:
    """A small map has room for an item, but not for its crate."""
    things: dict[Cell, list[Figure]] = {}
    for thing in variants.things(view):
        if thing.picture is not EscapeProp.CRATE:
            things.setdefault(thing.cell, []).append(Figure(f"props/{thing.picture}.webp", 0.7))
    return things


def _nightmare(nightmare: Nightmare) -> Figure:
    breed = breed_of(nightmare)
    return Figure(frame_file(f"sprites/{breed}/{NightmarePose.LURK}", 0), _HEIGHTS[breed])


def _figure(view: View, caver: Caver) -> Figure:
    pose, height = (Pose.IDLE, 0.82) if caver.conscious else (Pose.LIE, 0.6)
    ring = CAVER_COLOURS[caver.role] if caver is view.active else None
    return Figure(f"sprites/{caver.role}/{pose}.webp", height, ANIMATIONS[pose].frames, ring)
