"""A card as it is shown: the baked picture, with the name and numbers of the game's own card set."""

from pygame import Surface

from subterra_game.engine import theme
from subterra_game.engine.effects.lettering import in_a_row, lettering, put
from subterra_game.engine.graphics.cache import Pool, SurfaceCache
from subterra_game.engine.graphics.icons import Icon, icon_surface
from subterra_game.engine.text import words
from subterra_game.rules.tunnels.cards import Card, CardSet, Effect, Face, Pile
from subterra_game.screens.tunnels.art import picture
from subterra_game.screens.tunnels.names import card_name, signed

#: A card's face, or the back of one from that pile.
Shown = Card | Pile

_cards = SurfaceCache(Pool.CARDS)


def card_picture(shown: Shown, cards: CardSet, height: int, text_size: float = 1.0) -> Surface:
    if isinstance(shown, Pile):
        return picture(f"back-{shown}", height)
    face = cards[shown]
    key = shown, face, height, text_size, words.language()
    return _cards.get(key, lambda: _lettered(shown, face, height, text_size))


def _lettered(card: Card, face: Face, height: int, text_size: float) -> Surface:
    surface = picture(f"card-{card}", height).copy()
    width = surface.width

    def part(share: float) -> int:
        # The card itself cannot grow, so its signs take half of the text's growth.
        return max(6, round(share * height * (1 + text_size) / 2))

    corner = part(0.115)
    near, far = (corner, width - corner)[:: -1 if words.right_to_left() else 1]
    put(surface, picture("seal", part(0.2)), (near, corner))
    put(surface, lettering(words.number(face.cost), part(0.135), theme.TEXT), (near, corner))
    if face.points:
        put(surface, picture("star", part(0.235)), (far, corner))
        put(surface, lettering(words.number(face.points), part(0.11), theme.TEXT), (far, corner * 1.08))
    name = lettering(card_name(card), part(0.1), theme.TEXT, widest=round(width * 0.86))
    put(surface, name, (width / 2, height * (0.76 if face.effect else 0.83)))
    if face.effect:
        put(surface, _effect(face, part(0.11)), (width / 2, height * 0.893))
    return surface


def _effect(face: Face, size: int) -> Surface:
    """In signs alone. The strip under the board says it in words."""
    amount = -face.amount if face.effect is Effect.SABOTAGE else face.amount
    figure = lettering(signed(amount), round(size * 0.85), theme.LAMP)
    if face.effect in (Effect.GAIN, Effect.TAKE):
        thing = picture("energy", size)
    else:
        thing = icon_surface(Icon.DIG if face.effect is Effect.DIG else Icon.TILES, size, theme.TEXT)
    aimed = face.effect in (Effect.TAKE, Effect.SABOTAGE)
    return in_a_row([icon_surface(Icon.PERSON, size, theme.HEALTH)] * aimed + [figure, thing], size // 6)
