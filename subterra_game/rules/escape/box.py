"""What is in the box, and how the two decks are dealt from it."""

from collections import Counter
from collections.abc import Iterable, Sequence

from subterra_game.rules.chance import Stream
from subterra_game.rules.escape.pieces import Card, Difficulty, Hazard, Kind, Tile, Variant
from subterra_game.rules.escape.setup import TEAM_SIZES, Setup
from subterra_game.rules.escape.state import HazardPile, TilePile
from subterra_game.rules.escape.variants.registry import REGISTRY, prepared

DEAD_END, STRAIGHT, CORNER, TEE, CROSS = "N", "NS", "NE", "NES", "NESW"

_SHAPES = {
    Kind.PLAIN: {DEAD_END: 2, STRAIGHT: 4, CORNER: 4, TEE: 3, CROSS: 3},
    Kind.WATER: {STRAIGHT: 4, TEE: 2, CROSS: 2},
    Kind.GAS: {STRAIGHT: 1, CORNER: 5, TEE: 2},
    Kind.DEN: {DEAD_END: 6, CORNER: 2},
    Kind.SQUEEZE: {STRAIGHT: 3},
    Kind.LEDGE: {STRAIGHT: 3},
    Kind.SLIDE: {STRAIGHT: 3},
    Kind.ROUGH: {CROSS: 3},
}
_CAVE_IN_FACES = {
    CORNER: [(1, 4), (1, 5), (2, 6), (3, 6)],
    TEE: [(1, 3), (1, 6), (2, 3), (2, 4), (2, 5), (3, 5), (4, 5), (4, 6)],
}

CAVE_TILES = (
    *(Tile(kind, shape) for kind, shapes in _SHAPES.items() for shape in Counter(shapes).elements()),
    *(Tile(Kind.CAVE_IN, shape, faces=faces) for shape, pairs in _CAVE_IN_FACES.items() for faces in pairs),
)
EXIT_TILE = Tile(Kind.EXIT, DEAD_END)
#: The Exit is one of this many tiles at the bottom of the deck.
EXIT_DEPTH = 6
SHORT_CAVE_TILES = 24
SHORT_CAVE_PERCENT = 45

HAZARDS = tuple(hazard for hazard in Hazard if hazard is not Hazard.OUT_OF_TIME)
_CARDS_DEALT = {
    Difficulty.EASY: {4: 25, 5: 22, 6: 20},
    Difficulty.NORMAL: {4: 22, 5: 19, 6: 17},
    Difficulty.HARD: {4: 20, 5: 17, 6: 15},
    Difficulty.EXPERT: {4: 18, 5: 15, 6: 13},
}


def hazard_cards(difficulty: Difficulty) -> list[Card]:
    """The cards that a difficulty deals from."""
    singles = [Card(hazard) for hazard in HAZARDS for _ in range(5)]
    doubles = [Card(hazard, 2) for hazard in HAZARDS]
    return singles + doubles if difficulty in (Difficulty.HARD, Difficulty.EXPERT) else singles


def cards_dealt(
    difficulty: Difficulty, cavers: int, short: bool = False, variants: Iterable[Variant] = ()
) -> int:
    cards = _CARDS_DEALT[difficulty][cavers] - sum(REGISTRY[variant].fewer_cards for variant in variants)
    return -(-cards * SHORT_CAVE_PERCENT // 100) if short else cards


def _cards_for(setup: Setup) -> int:
    variants = {variant for variant in setup.variants if REGISTRY[variant].costs_time(setup)}
    return cards_dealt(setup.difficulty, len(setup.team), setup.short, variants)


def hide_exits(tiles: Sequence[Tile], exits: Sequence[Tile], depth: int, stream: Stream) -> tuple[Tile, ...]:
    """A deck of `tiles`, with the Exits shuffled in among the bottom `depth` of the whole."""
    above = max(0, len(tiles) + len(exits) - depth)
    return (*tiles[:above], *stream.shuffled([*tiles[above:], *exits]))


def shuffled_deck(tiles: Sequence[Tile], stream: Stream) -> tuple[Tile, ...]:
    """With its Exits at the usual depth."""
    others = stream.shuffled(tile for tile in tiles if tile.kind is not Kind.EXIT)
    return hide_exits(others, [tile for tile in tiles if tile.kind is Kind.EXIT], EXIT_DEPTH, stream)


def deal_tiles(setup: Setup) -> tuple[Tile, ...]:
    if setup.tiles is not None:
        return tuple(tile.unturned() for tile in setup.tiles)
    setup = prepared(setup)
    stream = Stream(setup.seed, "tiles")
    tiles = stream.shuffled(CAVE_TILES)[: SHORT_CAVE_TILES if setup.short else None]
    has_exit = any(tile.kind is Kind.EXIT for _, tile in setup.cave)
    return hide_exits(tiles, [] if has_exit else [EXIT_TILE], EXIT_DEPTH, stream)


def deal_hazards(setup: Setup) -> tuple[Card, ...]:
    if setup.hazards is not None:
        return setup.hazards
    cards = Stream(setup.seed, "hazards").shuffled(hazard_cards(setup.difficulty))
    return tuple(cards[: _cards_for(setup)])


def tile_pile(setup: Setup, deck: Sequence[Tile]) -> TilePile:
    """What players know of a deck. One that could be a short cave keeps the secret of which tiles it has."""
    exits = [tile for tile in deck if tile.kind is Kind.EXIT]
    others = [tile for tile in deck if tile.kind is not Kind.EXIT]
    if setup.short and len(others) == SHORT_CAVE_TILES and Counter(others) <= Counter(CAVE_TILES):
        others = list(CAVE_TILES)
    at_the_bottom = all(tile.kind is not Kind.EXIT for tile in deck[:-EXIT_DEPTH])
    return TilePile(len(deck), tuple(sorted(others + exits)), EXIT_DEPTH if at_the_bottom else len(deck))


def hazard_pile(setup: Setup, deck: Sequence[Card]) -> HazardPile:
    """What players know of a deck. One that could be a usual deal keeps the secret of which cards it has."""
    box = hazard_cards(setup.difficulty)
    usual = len(setup.team) in TEAM_SIZES and len(deck) == _cards_for(setup)
    return HazardPile(len(deck), tuple(sorted(box if usual and Counter(deck) <= Counter(box) else deck)))
