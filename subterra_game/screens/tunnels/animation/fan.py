"""The hand of cards at the foot of the screen. Each card glides to its place in the fan."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass

import pygame
from pygame import Rect, Surface, Vector2

from subterra_game.engine import theme
from subterra_game.engine.easing import approach, smooth
from subterra_game.engine.graphics.box import Box
from subterra_game.engine.graphics.cache import Pool, SurfaceCache
from subterra_game.engine.graphics.shapes import rounded
from subterra_game.engine.graphics.ui import TARGET, Ui
from subterra_game.engine.text import words
from subterra_game.engine.theme import Colour
from subterra_game.rules.tunnels.cards import CARDS_OF, Card, CardSet, Pile
from subterra_game.screens.pictures import CARD_SHAPE
from subterra_game.screens.tunnels.cards import Shown, card_picture

_ORDER: list[Shown] = [*(card for cards in CARDS_OF.values() for card in cards), *Pile]
_GLIDE = 14
_LIFT_SECONDS = 0.12
_TILT = 4  # Degrees, at either end of a full fan.
_DIMMED = (196, 190, 198)
_SMALLEST = 0.66
_turned = SurfaceCache(Pool.CARDS)


@dataclass(eq=False)
class _Held:
    shown: Shown
    #: From -1 at one end of the fan to 1 at the other.
    place: float = 0.0
    lift: float = 0.0
    rect: Rect | None = None


class Fan:
    def __init__(self) -> None:
        _turned.clear()  # Those were the last game's cards.
        self._held: list[_Held] = []
        #: The indexes of the card that is pointed at, and of the one that is picked.
        self.pointed: int | None = None
        self.picked: int | None = None
        #: Set while the whole table watches: the cards then lie in an order that only their backs decide.
        self.back_of: Callable[[Card], Pile] | None = None
        self._step = 0.0

    @property
    def cards(self) -> list[Shown]:
        return [held.shown for held in self._held]

    def hold(self, cards: Sequence[Shown]) -> None:
        """A card that stays keeps its place for now, and a new one starts in the middle."""
        old, self._held = self._held, []
        for shown in sorted(cards, key=lambda each: _ORDER.index(self._back(each))):
            kept = next((held for held in old if held.shown is shown), None)
            if kept:
                old.remove(kept)
            self._held.append(kept or _Held(shown))

    def _back(self, shown: Shown) -> Shown:
        return self.back_of(shown) if self.back_of and isinstance(shown, Card) else shown

    def take(self, shown: Shown) -> Rect | None:
        """Removes the most lifted such card, and returns where it was."""
        held = max((each for each in self._held if each.shown is shown), key=lambda it: it.lift, default=None)
        if held:
            self._held.remove(held)
        self.pointed = self.picked = None
        return held.rect if held else None

    def update(self, seconds: float) -> None:
        for index, held in enumerate(self._held):
            wanted = (index - (len(self._held) - 1) / 2) * self._step
            held.place = wanted + (held.place - wanted) * math.exp(-_GLIDE * seconds)
            lift = 1.0 if index == self.picked else 0.6 if index == self.pointed else 0.0
            held.lift = approach(held.lift, lift, seconds / _LIFT_SECONDS)

    def targets(self, box: Box) -> list[Box]:
        """Where each card can be pressed: side by side, or in two rows if the hand is too large for that."""
        count, width = len(self._held), middle_card(box).width
        row = box.centred(min(box.width, count * (width + 6)), box.height)
        if row.width >= count * TARGET:
            return row.columns(count)
        slots = box.inset(box.width / count / 2, 0).columns(count)
        return [slot.inset(-slot.width / 2, 0).rows(2)[index % 2] for index, slot in enumerate(slots)]

    def draw(
        self,
        ui: Ui,
        box: Box,
        cards: CardSet,
        unplayable: Sequence[Shown] = (),
        advised: Shown | None = None,
        face_down: bool = False,
    ) -> None:
        """Of a hand that is `face_down`, only the picked card shows."""
        (_, _, width, height), count = middle_card(box), len(self._held)
        # A crowded hand shrinks before one card covers more than another's rim.
        shrunk = max(_SMALLEST, min(1, (box.width - 16) / (0.99 * count + 0.01) / width))
        width, height = width * shrunk, height * shrunk
        reach = (box.width - width) / 2 - 8
        self._step = min((width + 6) / reach, 2 / max(count - 1, 1))
        for held in sorted(self._held, key=lambda each: each.lift):
            index, lift = self._held.index(held), smooth(held.lift)
            sag = 6 * held.place**2 * (1 - lift)
            size = height * (1 + (1.07 / shrunk - 1) * lift)
            place = box.centred(size * CARD_SHAPE, size).moved(held.place * reach, sag - 10 * lift)
            held.rect = ui.pixels(place)
            angle = round(_TILT * held.place * (1 - lift) * (1 if ui.mirrored else -1))
            edge = theme.LAMP if index == self.picked else theme.TEXT if index == self.pointed else None
            edge = theme.GOOD if held.shown is advised and index != self.picked else edge
            dim = held.shown in unplayable and not edge
            shown = self._back(held.shown) if face_down and index != self.picked else held.shown
            turned = _posed(shown, cards, ui.px(size), ui.settings.text_size, angle, edge, dim)
            ui.surface.blit(turned, Vector2(held.rect.center) - Vector2(turned.size) // 2)


def middle_card(box: Box) -> Box:
    """Where a lone card would lie."""
    return box.centred((box.height - 12) * CARD_SHAPE, box.height - 12)


def _posed(
    shown: Shown, cards: CardSet, height: int, text_size: float, angle: int, edge: Colour | None, dim: bool
) -> Surface:
    def paint() -> Surface:
        card, rim = card_picture(shown, cards, height, text_size), max(2, height // 50)
        size = card.width + 2 * rim, card.height + 2 * rim
        surface = Surface((size[0] + 4, size[1] + 4), pygame.SRCALPHA)
        surface.blit(rounded(size, height // 16, edge or theme.VOID, None, 0), (2, 2))
        surface.blit(card, (rim + 2, rim + 2))
        if dim:
            surface.fill(_DIMMED, special_flags=pygame.BLEND_RGB_MULT)
        return pygame.transform.rotozoom(surface, angle, 1) if angle else surface

    face = cards[shown] if isinstance(shown, Card) else None
    return _turned.get((shown, face, height, text_size, angle, edge, dim, words.language()), paint)
