import pygame

from subterra_game.engine.graphics.box import Box
from subterra_game.engine.graphics.ui import TARGET
from subterra_game.files.tunnels.box import shipped_cards
from subterra_game.resources import asset
from subterra_game.rules.tunnels.cards import SHAPES, Card, Pile
from subterra_game.screens.seats.names import seat_colour
from subterra_game.screens.tunnels.animation.fan import Fan
from subterra_game.screens.tunnels.art import emblem, picture
from subterra_game.screens.tunnels.board import tunnel_layers
from subterra_game.screens.tunnels.cards import INK, card_picture
from subterra_game.screens.tunnels.diggers import DIGGERS
from tests.screens.tunnels.tables import staged

MOUTHS = {"N": (20, 0), "E": (39, 27), "S": (20, 39), "W": (0, 27)}


def as_bytes(surface):
    return pygame.image.tobytes(surface, "RGBA")


def test_the_art_is_under_5_megabytes():
    assert sum(path.stat().st_size for path in asset("tunnels", "art").iterdir()) < 5_000_000


def test_every_card_has_a_picture_of_its_own(game):
    shown = [*Card, *Pile]
    assert len({as_bytes(card_picture(each, shipped_cards(), 70)) for each in shown}) == len(shown)


def test_a_cards_lettering_grows_with_the_text_size(game):
    def inked(text_size):
        card = card_picture(Card.BEND, shipped_cards(), 268, text_size)
        return pygame.mask.from_threshold(card, INK, (3, 3, 3)).count()

    assert inked(1.5) > 1.3 * inked(1.0)


def test_a_tunnel_is_cut_through_on_its_open_sides_alone():
    for sides in (sides for turns in SHAPES.values() for sides in turns):
        cut = picture(f"passage-{sides}", 40)
        assert "".join(side for side, at in MOUTHS.items() if cut.get_at(at).a > 200) == sides


def test_an_open_side_that_joins_nothing_ends_in_rock():
    view = staged("bend straight garden", "draw rooms", "dig straight 2,2 EW").public_view()
    layers = tunnel_layers(view.board, view.players, 0, view.players[0].tunnels[0])
    assert [name for name, _ in layers if name.startswith("face")] == ["face-E"]


def test_each_seat_has_its_own_emblem_and_a_digger_of_its_colour():
    assert len({as_bytes(picture(f"emblem-{seat}", 24)) for seat in range(4)}) == 4
    for seat, dress in enumerate(DIGGERS.values()):
        assert min(range(4), key=lambda other: pygame.Vector3(seat_colour(other)).distance_to(dress)) == seat
        assert pygame.Vector3(emblem(seat, 48).get_at((24, 5))[:3]).distance_to(seat_colour(seat)) < 8


def test_every_card_of_a_large_hand_can_be_pressed():
    fan = Fan()
    for count in range(1, 25):
        fan.hold([Card.BEND] * count)
        targets = fan.targets(Box(0, 0, 830, 226))
        assert len(targets) == count
        assert min(min(box.width, box.height) for box in targets) >= TARGET
