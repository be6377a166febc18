"""Everything that the scripts move: diggers, cards and tokens. Its view lags the position."""

from collections.abc import Hashable
from typing import NamedTuple

from pygame import Rect

from subterra_game.engine.effects.clock import Clock, Span
from subterra_game.engine.effects.particles import Particles
from subterra_game.engine.graphics.camera import Camera
from subterra_game.engine.mixer import Audio
from subterra_game.rules.contract import Event
from subterra_game.rules.grid import Cell
from subterra_game.rules.tunnels.cards import Card, Pile
from subterra_game.rules.tunnels.resolution import backs_of
from subterra_game.rules.tunnels.state import View
from subterra_game.screens.tunnels.animation.crew import Digger, standing_place
from subterra_game.screens.tunnels.animation.fan import Fan
from subterra_game.screens.tunnels.animation.flights import Announcement, Flight
from subterra_game.screens.tunnels.animation.view_steps import at_end_of
from subterra_game.screens.tunnels.board import Layers, cells_of
from subterra_game.screens.tunnels.cards import Shown

# Places on the screen, beside the piles and the pairs (SEAT, seat), (ENERGY, seat) and (MARKET, stall).
SUPPLY, DISCARDS, HAND, MIDDLE, SEAT, ENERGY = "supply", "discards", "hand", "middle", "seat", "energy"
MARKET = "market"


def stall_of(view: View, card: Card, index: int) -> int:
    """Where the market's card of that index lies. Each pile keeps its stall, so that no card jumps."""
    return index if view.house.one_pile else view.house.piles.index(card.kind)


class Change(NamedTuple):
    """A cell whose old picture fades from over its new one."""

    cell: Cell
    before: Layers
    span: Span


class BoardSprites:
    def __init__(self, view: View, audio: Audio) -> None:
        self.audio = audio
        self.clock, self.fan, self.particles = Clock(), Fan(), Particles()
        self.camera = Camera(cells_of(view.board))
        self.camera.show_all()
        #: Where things were last drawn.
        self.places: dict[Hashable, Rect] = {}
        #: The seat whose hand is held up. Without one the fan shows the backs of the active player's cards.
        self.viewer: int | None = None
        #: Whether the viewer's hand lies face down, because the whole table is watching.
        self.face_down = False
        #: The seat that a rival is hitting just now.
        self.struck: int | None = None
        self.view = view
        #: The position at the end of the move that is being shown.
        self.then_view = view
        self.diggers: list[Digger] = []
        self.flights: list[Flight] = []
        self.announcements: list[Announcement] = []
        self.changes: list[Change] = []

    @property
    def holder(self) -> int | None:
        """Whose cards the fan holds."""
        return self.view.turn.player if self.viewer is None and self.view.turn else self.viewer

    def follow(self, view: View) -> None:
        self.view, seat = view, self.viewer
        hand, holder = None if seat is None else view.hands[seat], self.holder
        self.fan.hold(hand.cards if hand else () if holder is None else view.players[holder].backs)

    def reset(self, view: View) -> None:
        self.follow(view)
        self.diggers = [Digger(seat, [standing_place(player)]) for seat, player in enumerate(view.players)]
        self.flights, self.announcements, self.changes, self.struck = [], [], [], None

    def place(self, key: Hashable) -> Rect:
        return self.places.get(key) or self.places.get(MIDDLE) or Rect(0, 0, 1, 1)

    def hand_place(self, seat: int) -> Rect:
        return self.place(HAND if seat == self.holder else (SEAT, seat))

    def fly(
        self, shown: Shown, start: Rect, end: Rect, seconds: float, at_first: Shown | None = None
    ) -> float:
        self.flights.append(Flight(shown, start, end, self.clock.span(seconds), at_first))
        return seconds

    def back_of(self, card: Card) -> Pile:
        return backs_of([card], self.view.house)[0]

    def arrive(self, event: Event) -> None:
        """The event's card or token has reached its place."""
        self.view = at_end_of(self.view, event)

    def take_from_hand(self, seat: int, card: Card) -> Rect:
        """Returns where the card was."""
        shown = card if seat == self.viewer else self.back_of(card)
        return (self.fan.take(shown) if seat == self.holder else None) or self.hand_place(seat)
