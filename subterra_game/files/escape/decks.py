"""The two decks as a level writes them, and as they are dealt."""

import re
from collections.abc import Iterator
from typing import NamedTuple, TypeVar

from subterra_game.files.escape.vocabulary import KINDS, MOST_CARDS, dice_in
from subterra_game.files.schema import unknown, word
from subterra_game.files.text import quoted
from subterra_game.files.tiled.vocabulary import entries
from subterra_game.rules.chance import Stream
from subterra_game.rules.escape import box
from subterra_game.rules.escape.pieces import Card, Difficulty, Kind, Tile
from subterra_game.rules.escape.setup import TEAM_SIZES

Piece = TypeVar("Piece", Tile, Card)

SHAPES = {
    "dead-end": box.DEAD_END,
    "straight": box.STRAIGHT,
    "corner": box.CORNER,
    "t": box.TEE,
    "cross": box.CROSS,
}
_ANY = "any"
#: An item may have a count of 0, so the cards alone set no limit.
_MOST_ENTRIES = 10 * MOST_CARDS
_CARDS = {str(card): card for hazard in box.HAZARDS for card in (Card(hazard), Card(hazard, 2))}
_COUNTED = re.compile(r"(\d{1,9}) ?(?:[x×] )?(.*)")
_TILE = re.compile(r"(\S+)(?: ([^\d\s]+))?(?: (\d(?:/\d){0,5}))?")


class TileDeck(NamedTuple):
    #: For each tile of the deck, the tiles that it may be.
    places: tuple[tuple[Tile, ...], ...]
    shuffled: bool = True
    #: Whether it is the rules' own deal: the whole box, or the short cave.
    usual: bool = False

    @property
    def short(self) -> bool:
        return self.usual and len(self.places) < len(box.CAVE_TILES)

    @property
    def has_exit(self) -> bool:
        return any(choices[0].kind is Kind.EXIT for choices in self.places)

    def deal(self, seed: int) -> tuple[Tile, ...]:
        stream = Stream(seed, "tiles")
        tiles = _drawn(self.places, stream)
        return box.shuffled_deck(tiles, stream) if self.shuffled else tuple(tiles)


class HazardDeck(NamedTuple):
    #: For each card of the deck, the cards that it may be. None is the usual deal.
    places: tuple[tuple[Card, ...], ...] | None
    shuffled: bool = True
    short: bool = False

    def size(self, difficulty: Difficulty, cavers: int) -> int:
        if self.places is not None:
            return len(self.places)
        return box.cards_dealt(difficulty, max(cavers, min(TEAM_SIZES)), self.short)

    def deal(self, seed: int, difficulty: Difficulty, cavers: int) -> tuple[Card, ...]:
        stream = Stream(seed, "hazards")
        if self.places is None:
            return tuple(stream.shuffled(box.hazard_cards(difficulty))[: self.size(difficulty, cavers)])
        cards = _drawn(self.places, stream)
        return tuple(stream.shuffled(cards) if self.shuffled else cards)


def _drawn(places: tuple[tuple[Piece, ...], ...], stream: Stream) -> list[Piece]:
    """One of the choices for each place. None comes twice until all have come, as from a real box."""
    piles: dict[tuple[Piece, ...], list[Piece]] = {}
    drawn = []
    for choices in places:
        if not piles.get(choices):
            piles[choices] = stream.shuffled(choices)
        drawn.append(piles[choices].pop())
    return drawn


def read_tile_deck(text: str, shuffled: bool, exit_on_map: bool) -> TileDeck:
    """A shuffled deck gets an Exit if neither it nor the map has one."""
    whole = {"": len(box.CAVE_TILES), "standard": len(box.CAVE_TILES), "short": box.SHORT_CAVE_TILES}
    if word(text) == "none":
        return TileDeck(())
    if word(text) in whole:
        deck = TileDeck((box.CAVE_TILES,) * whole[word(text)], usual=True)
    else:
        deck = TileDeck(tuple(_tile_choices(name) for name in _listed(text)), shuffled)
    if deck.shuffled and not (exit_on_map or deck.has_exit):
        return deck._replace(places=(*deck.places, (box.EXIT_TILE,)))
    return deck


def read_hazard_deck(text: str, shuffled: bool, difficulty: Difficulty) -> HazardDeck:
    if word(text) in ("", "standard", "short"):
        return HazardDeck(None, short=word(text) == "short")
    names = [] if word(text) == "none" else _listed(text)
    return HazardDeck(tuple(_card_choices(name, difficulty) for name in names), shuffled)


def _listed(text: str) -> Iterator[str]:
    """Each item as often as its count says. A bare `3` is three of any."""
    size = 0
    for index, entry in enumerate(entries(text)):
        if index == _MOST_ENTRIES:
            raise ValueError(f"a list has at most {_MOST_ENTRIES:,} items")
        counted = _COUNTED.fullmatch(entry)
        count, name = (int(counted[1]), counted[2] or _ANY) if counted else (1, entry)
        size += count
        if size > MOST_CARDS:
            raise ValueError(f"a deck has at most {MOST_CARDS} cards")
        yield from [name] * count


def _card_choices(name: str, difficulty: Difficulty) -> tuple[Card, ...]:
    if name == _ANY:
        return tuple(box.hazard_cards(difficulty))
    spelt = re.sub(" ?[x×] ?2$", " x2", _hyphenated(name))
    if spelt not in _CARDS:
        raise unknown("hazard", name, [*_CARDS, _ANY, "standard", "short", "none"])
    return (_CARDS[spelt],)


def _hyphenated(name: str) -> str:
    return re.sub("(cave|dead)[ _]?(in|end)", r"\1-\2", name)


def _tile_choices(name: str) -> tuple[Tile, ...]:
    """`water`, `water cross` or `cave-in corner 1/4`. The box decides whatever is left out."""
    if name == _ANY:
        return box.CAVE_TILES
    parts = _TILE.fullmatch(_hyphenated(name))
    if not parts:
        raise ValueError(f'{quoted(name)} is not a tile; write it like "2 water" or "cave-in corner 1/4"')
    if parts[1] not in KINDS or parts[1] == Kind.START:
        kinds = [kind for kind in KINDS if kind != Kind.START]
        raise unknown("tile", parts[1], [*kinds, _ANY, "standard", "short", "none"])
    if parts[2] and parts[2] not in SHAPES:
        raise unknown("shape", parts[2], SHAPES)
    kind, shape = Kind(parts[1]), SHAPES.get(parts[2])
    faces = tuple(sorted(dice_in(parts[3] or "")))
    if faces and kind is not Kind.CAVE_IN:
        raise ValueError(f"die faces are for cave-in tiles, not for {kind}")
    of_kind = [tile for tile in (*box.CAVE_TILES, box.EXIT_TILE) if tile.kind is kind]
    alike = [tile for tile in of_kind if shape in (None, tile.open)] or of_kind
    return tuple(tile._replace(open=shape or tile.open, faces=faces or tile.faces) for tile in alike)
