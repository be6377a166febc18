"""A card as it is shown: the baked picture, with the name and numbers of the game's own card set."""

from pygame import Surface

from subterra_game.engine import theme
from subterra_game.engine.effects.lettering import in_a_row, lettering, put
from subterra_game.engine.graphics.cache import Pool, SurfaceCache
from subterra_game.engine.graphics.icons import Icon, icon_surface
from subterra_game.engine.graphics.shapes import rounded
from subterra_game.engine.text import fonts, words
from subterra_game.engine.theme import Colour
from subterra_game.rules.tunnels.cards import Card, CardSet, Effect, Face, Neighbour, Pile
from subterra_game.screens.tunnels.art import picture
from subterra_game.screens.tunnels.names import card_name, signed

#: A card's face, or the back of one from that pile.
Shown = Card | Pile

INK = theme.inked(theme.TEXT)

_cards = SurfaceCache(Pool.CARDS)


def card_picture(shown: Shown, cards: CardSet, height: int, text_size: float = 1.0) -> Surface:
    if isinstance(shown, Pile):
        return picture(f"back-{shown}", height)
    face = cards[shown]
    key = shown, face, height, text_size, words.language()
    return _cards.get(key, lambda: _lettered(shown, face, height, text_size))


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
    name = in_ink(card_name(card), part(0.135), widest=round(width * 0.84))
    put(surface, name, (width / 2, height * (0.735 if face.effect else 0.81)))
    if face.effect:
        put(surface, _effect(face, round(height * 0.115)), (width / 2, height * 0.885))
    if face.likes:
        badge = _likes(face.likes, face.bonus, round(height * 0.15))
        put(surface, badge, (width / 2, height * 0.6))
    return surface


def _effect(face: Face, size: int) -> Surface:
    """In signs alone. The note under the board says it in words."""

    def counted(amount: int, thing: Surface) -> list[Surface]:
        return [in_ink(signed(amount), size), thing] if amount else []

    energy, card = picture("energy", round(size * 0.9)), picture("token", size)
    rival = icon_surface(Icon.PERSON, round(size * 0.75), theme.inked(theme.HEALTH))
    rivals = in_a_row([rival] * (1 + face.everyone), -size // 3)
    signs = {
        Effect.GAIN: counted(face.amount, energy),
        Effect.DIG: counted(face.amount or 1, icon_surface(Icon.DIG, size, INK)),
        Effect.TAKE: [rivals, *counted(face.amount, energy)],
        Effect.SABOTAGE: [rivals, *counted(-face.fine, energy), *counted(-face.amount, card)],
    }
    return in_a_row(
        [*signs.get(face.effect or Effect.DRAW, ()), *counted(face.cards_drawn, card)], size // 12
    )


def _likes(neighbour: Neighbour, bonus: int, size: int) -> Surface:
    """What the room scores more beside."""
    if neighbour is Neighbour.RIVAL:
        thing = icon_surface(Icon.PERSON, round(size * 0.7), theme.HEALTH)
    else:
        thing = picture("geode" if neighbour is Neighbour.LANDMARK else neighbour.value, size)
    row = in_a_row(
        [thing, in_ink(signed(bonus), round(size * 0.7), theme.TEXT), picture("star", size * 3 // 5)],
        size // 12,
    )
    badge = rounded(
        (row.width + size // 2, size), size // 2, theme.PANEL, theme.EDGE, max(1, size // 16)
    ).copy()
    put(badge, row, badge.get_rect().center)
    return badge
