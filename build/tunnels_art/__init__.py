"""Bakes the board, the cards and the pieces of Tunnels, for subterra_game.screens.tunnels.art."""

from collections.abc import Iterator, Mapping
from pathlib import Path

from folders import emptied
from PIL import Image, ImageChops

from subterra_game.rules.tunnels.cards import SHAPES
from subterra_game.screens.seats.names import seat_colour
from subterra_game.screens.tunnels.board import LOOKS
from subterra_game.screens.tunnels.cards import SHOWN_SIDES
from tunnels_art import burrows, cards, finds, furniture, ground, rooms, specials, wilds
from tunnels_art.pen import dyed, piled

_Pictures = Iterator[tuple[str, Image.Image]]


def _cells() -> _Pictures:
    yield from ((f"earth.{index}", piece) for index, piece in enumerate(ground.earth()))
    for sides in (sides for turns in SHAPES.values() for sides in turns):
        for name, chamber in (("passage", False), ("chamber", True)):
            yield f"{name}-{sides}", burrows.cutting(sides, chamber)
            yield f"{name}-{sides}-edge", burrows.kerb(sides, chamber)
    yield from ((f"face-{side}", burrows.rubble(side)) for side in "NESW")
    for seat, emblem in enumerate(cards.EMBLEMS):
        yield f"wallpaper-{seat}", burrows.wallpaper(seat, seat_colour(seat))
        yield f"door-{seat}", furniture.door(dyed(seat_colour(seat)), emblem)
        yield f"pennant-{seat}", furniture.pennant(dyed(seat_colour(seat)), emblem)
    for look in range(LOOKS):
        yield f"boulder.{look}", finds.boulder(look)
        yield f"crystal.{look}", finds.crystal(look)
        yield f"clutter.{look}", furniture.clutter(look)
        yield from ((f"{name}.{look}" if look else name, rooms.room(name, look)) for name in rooms.ROOMS)
    yield from ((name, finds.find(name)) for name in finds.NAMES)
    yield from ((f"trinket.{index}", each) for index, each in enumerate(wilds.trinkets()))
    yield from ((f"den.{index}", each) for index, each in enumerate(wilds.dens()))
    yield from (("arch", burrows.arch(False)), ("arch-dashed", burrows.arch(True)), ("site", burrows.site()))
    yield from (("ladder", burrows.ladder("N")), ("shaft", furniture.doorway()), ("ready", furniture.ready()))


def _cards(cells: Mapping[str, Image.Image]) -> _Pictures:
    for index, (card, sides) in enumerate(SHOWN_SIDES.items()):
        kerb = cells[f"passage-{sides}-edge"]
        kerb = ImageChops.multiply(kerb, Image.new("RGBA", kerb.size, "#ffc860"))
        cell = piled(
            cells["earth.5"].resize(kerb.size),
            cells[f"passage-{sides}"],
            kerb,
            cells[f"clutter.{index % LOOKS}"],
        )
        yield f"card-{card}", cards.face("tunnels", cards.lamplit(cell))
    for name, wall in rooms.WALLS.items():
        yield f"card-{name}", cards.face("rooms", piled(cards.backcloth(wall, False), cells[name]))
    for name in specials.NAMES:
        scene = piled(cards.backcloth((104, 62, 168), True), specials.special(name))
        yield f"card-{name}", cards.face("specials", scene)
    yield from ((f"back-{pile}", cards.back(pile)) for pile in cards.PILES)
    yield from ((f"emblem-{seat}", cards.emblem(seat)) for seat in range(len(cards.EMBLEMS)))
    yield "token", cards.token()
    yield from (("energy", cards.energy()), ("star", cards.star()), ("seal", cards.seal()))


def bake(assets: Path) -> None:
    cells = dict(_cells())
    pictures = {**cells, **dict(_cards(cells)), "sky": ground.sky()}
    folder = emptied(assets / "tunnels" / "art")
    for name, picture in pictures.items():
        picture.save(folder / f"{name}.webp", quality=88, method=3)
