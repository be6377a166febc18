"""A card as it is shown: the baked picture, with the name and numbers of the game's own card set."""

import pygame
from pygame import Surface

from subterra_game.engine import theme
from subterra_game.engine.effects.lettering import in_a_row, lettering, put
from subterra_game.engine.graphics.cache import Pool, SurfaceCache
from subterra_game.engine.graphics.icons import Icon, icon_surface
from subterra_game.engine.graphics.shapes import rounded
from subterra_game.engine.text import fonts, words
from subterra_game.engine.theme import Colour
from subterra_game.rules.grid import OFFSET, Side
from subterra_game.rules.tunnels.cards import SHAPES, Card, CardSet, Effect, Face, Neighbour, Pile
from subterra_game.screens.tunnels.art import picture
from subterra_game.screens.tunnels.names import card_name, signed

#: A card's face, or the back of one from that pile.
Shown = Card | Pile

INK = theme.inked(theme.TEXT)
#: How each tunnel lies on its card.
SHOWN_SIDES = {Card.STRAIGHT: "EW", Card.BEND: "NE", Card.FORK: "NEW", Card.CROSSING: "NESW"}

_ART_SHARE = 0.67
_cards = SurfaceCache(Pool.CARDS)


def card_picture(shown: Shown, cards: CardSet, height: int, text_size: float = 1.0) -> Surface:
    if isinstance(shown, Pile):
        return picture(f"back-{shown}", height)
    face = cards[shown]
    key = shown, face, height, text_size, words.language()
    return _cards.get(key, lambda: _lettered(shown, face, height, text_size))


def card_art(card: Card, size: int) -> Surface:
    """The top of a card, about square, without the blank slip that is too small to write on."""
    whole = picture(f"card-{card}", round(size / _ART_SHARE))
    return whole.subsurface(0, 0, whole.width, size)


def in_ink(text: str, size: int, colour: Colour = INK, widest: int = 10**5) -> Surface:
    """One line for paper, cut close, and set smaller if it would be wider than `widest`."""
    style = fonts.Face.DISPLAY, words.right_to_left()
    size = min(size, max(6, size * widest // max(1, fonts.line_width(text, size, *style))))
    line = fonts.render_line(text, size, *style, colour)
    return line.subsurface(
        0, fonts.surface_baseline(size) - round(0.95 * size), line.width, round(1.35 * size)
    )


def _lettered(card: Card, face: Face, height: int, text_size: float) -> Surface:
    surface = picture(f"card-{card}", height).copy()
    width = surface.width

    def part(share: float) -> int:
        # The card itself cannot grow, so its signs take half of the text's growth.
        return max(6, round(share * height * (1 + text_size) / 2))

    corner = part(0.11)
    near, far = (corner, width - corner)[:: -1 if words.right_to_left() else 1]
    if face.cost:
        put(surface, picture("seal", part(0.22)), (near, corner))
        put(surface, lettering(words.number(face.cost), part(0.14), theme.TEXT), (near, corner))
    if face.points:
        put(surface, picture("star", part(0.25)), (far, corner))
        put(surface, in_ink(words.number(face.points), part(0.135)), (far, corner * 1.1))
    name = in_ink(card_name(card), part(0.135), widest=round(width * 0.86))
    put(surface, name, (width / 2, height * 0.735))
    size = round(height * 0.115)
    if signs := _effect(face, size):
        row = in_a_row(signs, size // 8)
        fitted = pygame.transform.smoothscale_by(row, min(1, 0.86 * width / row.width))
        put(surface, fitted, (width / 2, height * 0.885))
    if card in SHAPES:
        # It gives way to a large name, and to Persian letters, which hang low.
        plan = _plan(card, round(size * (2 if words.right_to_left() else 2.5) / (1 + text_size)))
        put(surface, plan, (width / 2, height * 0.95 - plan.height / 2))
    if signs := _towards_others(face, size):
        put(surface, _badge(in_a_row(signs, size // 12), size), (width / 2, height * 0.585))
    return surface


def card_summary(card: Card, cards: CardSet, size: int) -> Surface:
    """One row of signs: what it costs, and a tunnel's shape, a room's points or what a special does."""
    face, signs = cards[card], []
    if face.cost:
        signs += _counted(-face.cost, picture("energy", size), size)
    if card in SHAPES:
        signs += [Surface((size // 2, 1), pygame.SRCALPHA), _plan(card, size)]
    elif face.points:
        signs += _counted(face.points, picture("star", size), size)
    elif face.effect is Effect.SABOTAGE:
        signs += _towards_others(face, size, INK)
    else:
        signs += _effect(face, size)
    return in_a_row(signs, size // 8)


def _plan(card: Card, size: int) -> Surface:
    """A tunnel's shape, which the picture of a ladder leaves in doubt."""
    plan, half = Surface((size, size), pygame.SRCALPHA), max(1, size // 8)
    middle = pygame.Rect(size // 2 - half, size // 2 - half, 2 * half, 2 * half)
    for side in SHOWN_SIDES[card]:
        across, down = OFFSET[Side(side)]
        plan.fill(INK, middle.union(middle.move(across * size, down * size)).clip(plan.get_rect()))
    return plan


def _counted(amount: int, thing: Surface, size: int, colour: Colour = INK) -> list[Surface]:
    return [in_ink(signed(amount), size, colour), thing] if amount else []


def _rivals(face: Face, size: int, colour: Colour) -> Surface:
    return in_a_row([icon_surface(Icon.PERSON, size * 3 // 4, colour)] * (1 + face.everyone), -size // 3)


def _effect(face: Face, size: int) -> list[Surface]:
    """What the player gets, in signs alone. The note says it in words."""
    energy = _counted(face.amount, picture("energy", size * 9 // 10), size)
    signs = {
        Effect.GAIN: energy,
        Effect.DIG: _counted(1, icon_surface(Icon.DIG, size, INK), size),
        Effect.TAKE: [_rivals(face, size, theme.inked(theme.HEALTH)), *energy],
    }
    drawn = _counted(face.cards_drawn, picture("token", size), size)
    return [*signs.get(face.effect or Effect.DRAW, ()), *drawn]


def _towards_others(face: Face, size: int, ink: Colour = theme.TEXT) -> list[Surface]:
    """What a rival loses, or what the room scores more beside."""
    if face.effect is Effect.SABOTAGE:
        fine = _counted(-face.fine, picture("energy", size * 4 // 5), size, ink)
        cards = _counted(-face.amount, picture("token", size * 9 // 10), size, ink)
        return [_rivals(face, size, theme.HEALTH), *fine, *cards]
    if face.likes is None:
        return []
    if face.likes is Neighbour.RIVAL:
        liked = _rivals(face, size, theme.HEALTH)
    else:
        liked = picture("geode" if face.likes is Neighbour.LANDMARK else face.likes.value, size * 3 // 2)
    return [liked, *_counted(face.bonus, picture("star", size * 4 // 5), size, ink)]


def _badge(signs: Surface, size: int) -> Surface:
    room = signs.width + size // 2, size * 7 // 5
    badge = rounded(room, room[1] // 2, theme.PANEL, theme.EDGE, max(1, size // 14)).copy()
    put(badge, signs, badge.get_rect().center)
    return badge
