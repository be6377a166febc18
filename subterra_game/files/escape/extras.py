"""What a level asks of the variants: which are played, and their pieces and numbers."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from itertools import islice
from typing import NamedTuple

from subterra_game.files.escape import vocabulary
from subterra_game.files.escape.cave import DrawnCave, off_the_cave
from subterra_game.files.escape.decks import TileDeck
from subterra_game.files.escape.items import item_named, usual_supply
from subterra_game.files.schema import word
from subterra_game.files.tiled.drawing import Drawing, Stamp
from subterra_game.files.tiled.problems import Problems
from subterra_game.files.tiled.vocabulary import Unreadable, count_in, entries, faults_in, member_of, nearly
from subterra_game.rules.escape.pieces import Cache, Cell, Kind, Role, Variant
from subterra_game.rules.escape.setup import BOXED_DENS, MOST_LEAPERS, Setup, variants_named

#: In the supply, and in the caches of one map.
MOST_ITEMS = 100

_PROPERTIES = {"items": Variant.GEAR, "charges": Variant.CHARGES, "fuse": Variant.CHARGES}
_PIECES = {vocabulary.CACHE: Variant.GEAR, vocabulary.LEAPER: Variant.LEAPERS}


class Extras(NamedTuple):
    """Items go by their ids, so that a level keeps its own id when their numbers change."""

    variants: tuple[Variant, ...] = ()
    #: None is one of each.
    items: tuple[str, ...] | None = None
    caches: tuple[tuple[Cell, str], ...] = ()
    #: What a caver, or a place in the team from 1, begins with.
    held: tuple[tuple[Role | int, str], ...] = ()
    charges: int | None = None
    fuse: int | None = None
    leapers: tuple[Cell, ...] = ()

    @property
    def all_items(self) -> list[str]:
        supply = [item.id for item in usual_supply(self.variants)] if self.items is None else self.items
        return [*supply, *(name for _, name in (*self.caches, *self.held))]

    def added_to(self, setup: Setup) -> Setup:
        if not self.variants:
            return setup
        held = {who: item_named(name) for who, name in self.held}
        team = enumerate(setup.team, start=1)
        return replace(
            setup,
            team=tuple(it._replace(item=held.get(it.caver) or held.get(place)) for place, it in team),
            variants=self.variants,
            items=usual_supply(self.variants) if self.items is None else tuple(map(item_named, self.items)),
            caches=tuple(Cache(cell, item_named(name)) for cell, name in self.caches),
            charges=self.charges,
            fuse=self.fuse,
            leapers=self.leapers,
        )


def read_extras(
    drawing: Drawing, cave: DrawnCave, deck: TileDeck | None, start: Cell, problems: Problems
) -> Extras:
    """Its cells count from `start`."""
    given = drawing.properties
    named = _variants(given, problems)
    variants = variants_named([*named, *_shown(drawing, cave)])
    _check_words(given, variants, problems)
    extras = Extras(variants)
    if Variant.GEAR in variants:
        with problems.in_property("items"):
            by_default = "standard" if Variant.GEAR in named else "none"
            extras = extras._replace(items=_supply(given.get("items", "").strip() or by_default))
    if Variant.CHARGES in variants:
        extras = _with_charges(extras, given, cave, deck, problems)
    for stamp in sorted(drawing.stamps, key=lambda stamp: stamp.cell[::-1]):
        if stamp.kind in _PIECES and _is_played(_PIECES[stamp.kind], variants, stamp, problems):
            with problems.at(stamp.layer, stamp.cell):
                if stamp.cell not in cave.layers:
                    raise off_the_cave(
                        "this leaper" if stamp.kind == vocabulary.LEAPER else "this item", stamp, cave
                    )
                extras = _with_piece(extras, stamp, (stamp.cell[0] - start[0], stamp.cell[1] - start[1]))
    for who, stamp, _ in cave.markers.values():
        name = stamp.properties.get("item", "").strip()
        if name and _is_played(Variant.GEAR, variants, stamp, problems):
            with problems.at(stamp.layer, stamp.cell):
                extras = extras._replace(held=(*extras.held, (who, item_named(name).id)))
    return extras


def _variants(given: Mapping[str, str], problems: Problems) -> tuple[Variant, ...]:
    text = given.get("variants", "")
    with problems.in_property("variants"):
        if isinstance(text, Unreadable):
            raise ValueError(f"it {text.why}")
        names = [] if word(text) == "none" else entries(text[:200].replace(" ", ","))
        return variants_named(member_of(Variant, "variant", name) for name in names)
    return ()


def _shown(drawing: Drawing, cave: DrawnCave) -> Iterator[Variant]:
    """A piece brings its variant, but not to a map from before "variants": its words may be its author's."""
    if word(drawing.properties.get("variants", "none")) != "none":
        yield from {_PIECES[stamp.kind] for stamp in drawing.stamps if stamp.kind in _PIECES}
        if any(marker.stamp.properties.get("item", "").strip() for marker in cave.markers.values()):
            yield Variant.GEAR


def _check_words(given: Mapping[str, str], variants: tuple[Variant, ...], problems: Problems) -> None:
    for message in faults_in(given, tuple(name for name, its in _PROPERTIES.items() if its in variants)):
        problems.add(message)
    for name in given:
        if nearly(name, ("variants",)):
            problems.remark(f'the map property "{name}" is not read; did you mean "variants"?')
        elif name in _PROPERTIES and _PROPERTIES[name] not in variants:
            problems.remark(f'the map property "{name}" is not read; add {_PROPERTIES[name]} to "variants"')


def _is_played(variant: Variant, variants: tuple[Variant, ...], stamp: Stamp, problems: Problems) -> bool:
    if variant not in variants:
        what = "leaper" if variant is Variant.LEAPERS else "item"
        cause = f'this {what} is left out; add {variant} to the map property "variants"'
        problems.remark(cause, stamp.layer, stamp.cell)
    return variant in variants


def _supply(text: str) -> tuple[str, ...] | None:
    if word(text) == "standard":
        return None
    names = [] if word(text) == "none" else list(islice(entries(text), MOST_ITEMS + 1))
    if len(names) > MOST_ITEMS:
        raise ValueError(f"the list has at most {MOST_ITEMS} items")
    return tuple(item_named(name).id for name in names)


def _with_charges(
    extras: Extras, given: Mapping[str, str], cave: DrawnCave, deck: TileDeck | None, problems: Problems
) -> Extras:
    if text := given.get("charges", "").strip():
        with problems.in_property("charges"):
            extras = extras._replace(charges=count_in(text, range(1, 100), "the number of charges"))
    if text := given.get("fuse", "").strip():
        with problems.in_property("fuse"):
            extras = extras._replace(fuse=count_in(text, range(vocabulary.MOST_CARDS + 1), "the fuse"))
    if deck is None or len(cave.tiles) < len(cave.layers):
        return extras
    kinds = [tile.kind for tile in cave.tiles.values()]
    if Kind.EXIT not in kinds:
        problems.add(
            "with charges the Exit is in the cave from the outset; paint one, beside the Start if you like"
        )
    nests = kinds.count(Kind.DEN) + nests_in(deck)
    if nests < (needed := extras.charges or 1):
        problems.add(
            f"each charge needs a nest, and there are {nests} for {needed}; "
            'paint den tiles, or list "den" in the map property "tiles"'
        )
    return extras


def nests_in(deck: TileDeck) -> int:
    """Those that every deal has."""
    certain = sum(all(tile.kind is Kind.DEN for tile in choices) for choices in deck.places)
    return BOXED_DENS if deck.usual else certain


def _with_piece(extras: Extras, stamp: Stamp, cell: Cell) -> Extras:
    if stamp.kind == vocabulary.LEAPER:
        if len(extras.leapers) == MOST_LEAPERS:
            raise ValueError(f"there are at most {MOST_LEAPERS} leapers; remove this one")
        return extras._replace(leapers=(*extras.leapers, cell))
    if not (name := (stamp.properties.get("item") or stamp.name).strip()):
        raise ValueError('this cache is empty; give it the property "item", such as "flare"')
    if other := dict(extras.caches).get(cell):
        raise ValueError(f"a tile holds one cache; move the {item_named(name).id} or the {other}")
    if len(extras.caches) == MOST_ITEMS:
        raise ValueError(f"there are at most {MOST_ITEMS} caches; remove this one")
    return extras._replace(caches=(*extras.caches, (cell, item_named(name).id)))
