"""A position: the `View` that everyone may see, and the `State` that adds the secrets."""

from collections import Counter
from typing import Any, NamedTuple

from subterra_game.rules.escape.cave import Cave
from subterra_game.rules.escape.pieces import (
    Cache,
    Card,
    Caver,
    Cell,
    Item,
    Kind,
    Medal,
    Nightmare,
    Role,
    Side,
    Tile,
    Variant,
)
from subterra_game.rules.widening import widened


class TilePile(NamedTuple):
    """What is known of the tile deck."""

    #: Tiles in the deck, without a drawn tile or the spare.
    left: int
    #: What the deck was made from, Exits included, sorted. A short cave uses only part of it.
    box: tuple[Tile, ...]
    #: Exits were shuffled in among this many tiles at the bottom.
    exit_depth: int
    #: Every tile that has left the deck, in order.
    seen: tuple[Tile, ...] = ()

    def unseen(self) -> Counter[Tile]:
        """The tiles that may still come."""
        return Counter(self.box) - Counter(self.seen)

    def exits_left(self) -> int:
        return sum(count for tile, count in self.unseen().items() if tile.kind is Kind.EXIT)


class HazardPile(NamedTuple):
    """What is known of the hazard deck."""

    #: Cards above Out of Time.
    left: int
    #: What the deck was dealt from, sorted. There may be more of these than were dealt.
    box: tuple[Card, ...]
    #: Every card drawn, in order, without Out of Time.
    seen: tuple[Card, ...] = ()
    #: Whether Out of Time has been drawn.
    out_of_time: bool = False

    def unseen(self) -> Counter[Card]:
        """The cards that may still come."""
        return Counter(self.box) - Counter(self.seen)


class Turn(NamedTuple):
    """The turn in progress. Cavers are given by their index in team order."""

    #: Whose turn it is.
    owner: int
    #: Who must move: the owner, or the caver whom the Leader directs.
    actor: int
    #: The actor's AP.
    ap: int
    exerted: bool = False
    has_directed: bool = False
    #: The Leader's own AP, kept aside during Direct.
    owner_ap: int = 0

    @property
    def directed(self) -> bool:
        return self.actor != self.owner

    def with_ap(self, ap: int) -> "Turn":
        return Turn(self.owner, self.actor, ap, self.exerted, self.has_directed, self.owner_ap)


class Placing(NamedTuple):
    """A drawn tile that waits to be placed."""

    tile: Tile
    #: The empty cell, and the side of the revealer's tile that it lies on.
    cell: Cell
    side: Side
    #: Whether the revealer then Walks onto it.
    explore: bool
    #: The open sides that the drawn tile may be given, and those that the spare may.
    fits: tuple[str, ...]
    spare_fits: tuple[str, ...] = ()
    redrawn: bool = False


class Charges(NamedTuple):
    """How the team stands with the nests."""

    needed: int
    #: The hazard cards that the first charge leaves in the deck.
    fuse: int
    #: The nests that have a charge, in order.
    laid: tuple[Cell, ...] = ()
    #: The hazard cards that the first charge took out, unseen.
    burnt: int = 0

    @property
    def missing(self) -> int:
        return self.needed - len(self.laid)

    @property
    def lit(self) -> bool:
        return bool(self.laid)


class View(NamedTuple):
    """All that a player may see: no deck order, no seed and no dice to come."""

    cave: Cave
    #: In team order.
    cavers: tuple[Caver, ...]
    #: Oldest first.
    nightmares: tuple[Nightmare, ...]
    #: None once the game is over.
    turn: Turn | None
    placing: Placing | None
    #: From 1.
    round: int
    #: The index of the caver with the first-caver token.
    first: int
    #: Whether a leak is on.
    gas: bool
    #: The Geologist's face-up tile.
    spare: Tile | None
    tiles: TilePile
    hazards: HazardPile
    #: How many nightmares there have been, which is the id of the next.
    spawned: int
    medal: Medal | None

    # A `VariantView` has fields in place of these four.

    @property
    def variants(self) -> tuple[Variant, ...]:
        return ()

    @property
    def caches(self) -> tuple[Cache, ...]:
        return ()

    @property
    def supply(self) -> tuple[Item, ...]:
        """The items still to be found. Their order says nothing."""
        return ()

    @property
    def charges(self) -> Charges | None:
        return None

    @property
    def active(self) -> Caver | None:
        """The caver who must move, or None once the game is over."""
        return self.cavers[self.turn.actor] if self.turn else None

    @property
    def ap(self) -> int:
        """The active caver's AP."""
        return self.turn.ap if self.turn else 0

    def caver(self, role: Role) -> Caver:
        """The team's caver of that role. Raises KeyError if there is none."""
        for caver in self.cavers:
            if caver.role == role:
                return caver
        raise KeyError(role)

    def on_exit(self, caver: Caver) -> bool:
        return caver.at in self.cave.exits


VariantView = widened("VariantView", View, variants=(), caches=(), supply=(), charges=None)


def with_variants(view: View, **changes: Any) -> View:
    """`_replace`, for the fields that only a `VariantView` has."""
    wide = VariantView(*view)._replace(**changes)
    return wide if wide.variants or wide.caches or wide.supply or wide.charges else view


def with_caver(view: View, caver: Caver) -> View:
    """The view with `caver` in place of the one of that role."""
    return view._replace(cavers=tuple(caver if old.role is caver.role else old for old in view.cavers))


class Secrets(NamedTuple):
    """The decks as they were dealt, top first, and the source of the dice. Fixed for a whole game."""

    tiles: tuple[Tile, ...]
    hazards: tuple[Card, ...]
    seed: int
    #: The first rolls, where a setup fixes them.
    dice: tuple[int, ...]


class State(NamedTuple):
    """A whole position. Show players and bots only its `view`."""

    view: View
    secrets: Secrets
    #: How many dice have been rolled.
    rolls: int
