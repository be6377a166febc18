"""Several people at one screen, with their hands face down."""

import pygame
import pytest

from subterra_game.engine.text.bidi import plain
from subterra_game.files.tunnels.box import first_cards
from subterra_game.screens.tunnels.names import card_text
from tests.screens.tunnels.tables import ANN, BEN, BOT, played, staged


@pytest.fixture(autouse=True)
def no_curtain(game):
    game.app.preferences.settings = game.app.settings.changed(curtain=False)


def written(game, text):
    return next(it for it in game.app.ui.written if text in plain(it.text)).rect


def test_after_a_click_the_note_says_what_comes_next_and_not_what_lies_under_the_mouse(game, sit):
    opening = "draw specials", "play supply-crate", "dig straight 2,2 EW", "end", "draw rooms", "end"
    table = staged("straight workshop bend", *opening, "draw rooms", "build workshop 2,2", seats=(ANN, BEN))
    scene = sit(table)
    game.click_at(scene.stage.camera.pixel(2, 2))
    game.wait(1)
    game.point_at(scene.stage.camera.pixel(2.1, 2))
    assert game.says("A free tunnel")
    game.click("card 0")
    game.click_at(scene.stage.camera.pixel(1, 1))
    game.wait(1)
    assert game.says("Your turn is done")


def test_a_click_on_an_open_end_asks_for_a_card(game, sit):
    scene = sit(staged("bend garden", "draw rooms", seats=(ANN, BEN)))
    game.click_at(scene.stage.camera.pixel(2, 2))
    assert "Pick a card" in game.app.toasts.showing[0].text
    game.click("card 0")
    assert not game.app.toasts.showing


def test_the_mouse_stays_in_use_while_the_peeks_key_is_held(game, sit):
    scene = sit(staged("bend garden", "draw rooms", seats=(ANN, BEN)))
    game.point_at(scene.stage.camera.pixel(5, 0))
    game.frame(events=[pygame.Event(pygame.KEYDOWN, key=pygame.K_i, mod=0)])
    assert game.says("Lake")
    assert scene.stage.fan.pointed is None


def test_at_the_market_no_card_jumps_and_the_prompt_leaves_the_piles_clear(game, sit):
    scene = sit(played([ANN, BEN, BOT, BOT], rounds=0, market=True))

    def stalls():
        return {card.kind: game.control(f"take {card}").rect for card in scene.stage.view.market}

    before, pile = stalls(), game.control("draw rooms").rect
    game.click(f"take {scene.stage.view.market[0]}")
    game.wait(1)
    assert written(game, "Pick a card").bottom <= pile.top
    game.click("end", "end anyway")
    game.wait(1)
    assert stalls() == before


def test_the_market_takes_no_room_from_the_hand_and_no_note_covers_it_or_the_piles(game, sit):
    def sit_with(**house):
        return sit(staged("crystal-hall siphon survey bend", "draw rooms", **house)).layout(game.app.ui)

    usual, layout = sit_with(), sit_with(market=True)
    assert layout.hand == usual.hand
    kept_clear = [game.app.ui.pixels(box) for box in (layout.piles, layout.market)]
    for index, card in enumerate(game.scene.stage.fan.cards):
        game.point_at(game.control(f"card {index}").rect.center)
        game.wait(0.1)
        last_word = plain(card_text(card, first_cards())).split()[-1]
        assert written(game, last_word).collidelist(kept_clear) < 0
