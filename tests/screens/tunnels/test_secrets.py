"""Two games that differ only in what is hidden must look and sound the same, pixel for pixel."""

from dataclasses import replace

import pygame
import pytest

from subterra_game.bots.thinker import InlineThinker
from subterra_game.engine.input.intents import KEYBOARD, Command
from subterra_game.files.setup import Seat
from subterra_game.games import GAMES
from subterra_game.rules.tunnels.cards import Card, Pile
from subterra_game.screens.navigation import Navigation
from subterra_game.table.table import Table
from tests.engine.input.virtual_pad import VirtualPad
from tests.screens.driver import Driver
from tests.screens.tunnels.tables import ANN, BEN, BOT, GOALS, played, staged

OTHER_GOALS = ("route mushrooms", "set 3 bedroom", "set 2 storeroom")
REACH_THE_LAKE = "draw rooms", "dig straight 2,2 EW", "dig bend 3,2 NW"


def seen_and_heard(table, *steps, curtain=True):
    """After each step: the screen, its words and the sounds so far."""
    with Driver((1024, 600), thinker=InlineThinker(), curtain=curtain) as game:
        game.go(Navigation.play, table)
        record = []
        for step in steps:
            step(game)
            record.append(
                (
                    pygame.image.tobytes(game.app.window.surface, "RGB"),
                    game.texts(),
                    list(game.app.audio.heard),
                )
            )
        return record


def wait(seconds):
    return lambda game: game.wait(seconds)


def press(*commands):
    return lambda game: (game.press(*commands), game.wait(0.5))


def click(*keys):
    return lambda game: (game.click(*keys), game.wait(0.5))


def differing(first, second):
    return [index for index, pair in enumerate(zip(first, second, strict=True)) if pair[0] != pair[1]]


def test_the_curtain_hides_hand_and_goals_from_the_log_hints_undo_and_the_menu():
    steps = (
        wait(1),
        press(Command.HINT),
        press(Command.UNDO),
        click("seat 0"),
        press(Command.BACK, Command.LOG),
        press(Command.BACK, Command.MENU),
        press(Command.BACK),
        wait(1),
        click("reveal"),
    )
    one = staged("bend straight garden", *REACH_THE_LAKE, seats=(ANN, BEN))
    other = staged("bend straight workshop", *REACH_THE_LAKE, seats=(ANN, BEN), goals=(OTHER_GOALS, GOALS[1]))
    assert differing(seen_and_heard(one, *steps), seen_and_heard(other, *steps)) == [len(steps) - 1]


def test_the_menu_and_the_end_of_a_turn_put_the_hand_away_at_once():
    steps = (
        lambda game: (game.wait(1), game.click("reveal"), game.wait(1)),
        press(Command.MENU),
        press(Command.BACK),
        lambda game: game.press(Command.END_TURN),
        wait(1.5),
        click("reveal"),
    )
    one = staged("bend straight garden", *REACH_THE_LAKE, seats=(ANN, BEN))
    other = staged("bend straight workshop", *REACH_THE_LAKE, seats=(ANN, BEN), goals=(OTHER_GOALS, GOALS[1]))
    assert differing(seen_and_heard(one, *steps), seen_and_heard(other, *steps)) == [0, 2]


@pytest.mark.parametrize("open_hands", [False, True])
def test_a_bots_hand_is_never_shown(open_hands):
    steps = wait(1), click("seat 1"), press(Command.BACK, Command.LOG)
    one = staged(open_hands=open_hands)
    other = staged(rival="bend crossing workshop", goals=(GOALS[0], OTHER_GOALS), open_hands=open_hands)
    assert not differing(seen_and_heard(one, *steps), seen_and_heard(other, *steps))


def test_the_replay_of_an_unfinished_game_shows_no_hand():
    def replay(table):
        return seen_and_heard(table, lambda game: game.go(Navigation.watch, table.record), *[wait(0.9)] * 5)[
            1:
        ]

    one = staged("bend straight garden", *REACH_THE_LAKE)
    other = staged("bend straight workshop", *REACH_THE_LAKE, goals=(OTHER_GOALS, GOALS[1]))
    assert not differing(replay(one), replay(other))


def test_the_replay_of_a_finished_game_shows_peoples_hands_and_no_bots(game):
    table = played([ANN, BOT], rounds=3)
    table.concede()
    scene, shown = game.go(Navigation.watch, table.record), set()
    for _ in table.steps:
        game.click("later")
        shown |= {seat for seat, hand in enumerate(scene.stage.view.hands) if hand}
    assert shown == {0}


def test_a_second_press_does_not_lift_the_next_players_curtain(game, sit):
    scene = sit(staged("bend straight garden", *REACH_THE_LAKE, seats=(ANN, BEN)))
    game.wait(1)
    game.press(Command.CONFIRM)
    game.press(Command.CONFIRM, Command.CONFIRM, Command.CONFIRM)
    assert scene.table.decider == 1
    assert scene.curtained
    assert game.scene is scene


def test_a_double_press_on_the_curtain_draws_no_card(game, sit):
    scene = sit(staged(seats=(ANN, BEN)))
    game.app.preferences.settings = game.app.settings.changed(animation_speed="normal")
    game.wait(1)
    reveal = game.control("reveal").rect
    game.press(Command.CONFIRM, Command.CONFIRM)
    game.wait(1)
    assert (scene.deciding, len(scene.table.moves)) == (True, 0)
    assert not reveal.colliderect(game.control("draw rooms").rect)


def test_a_refusal_does_not_outlast_its_turn(game, sit):
    sit(staged("bend straight garden", *REACH_THE_LAKE, seats=(ANN, BEN)))
    game.wait(1)
    game.click("reveal", "card 0")
    game.click_at(game.scene.stage.camera.pixel(2, 2))
    assert game.app.toasts.showing
    game.click("cancel", "end")
    assert not game.app.toasts.showing


def test_open_hands_need_no_curtain_and_show_another_persons_goals(game, sit):
    scene = sit(staged(seats=(ANN, BEN), open_hands=True))
    assert scene.deciding
    game.click("seat 1")
    assert game.says("Fossil")


def test_a_seat_handed_to_a_bot_is_hidden_from_then_on(game, sit):
    scene = sit(staged())
    assert Card.GARDEN in scene.stage.fan.cards
    game.press(Command.MENU)
    scene.table.change_seats([Seat(bot="steady"), BOT])
    game.press(Command.BACK)
    assert all(isinstance(card, Pile) for card in scene.stage.fan.cards)
    assert not game.says("Lake")


def happen(kind, **details):
    return lambda game: (game.frame(events=[pygame.Event(kind, **details)]), game.wait(0.5))


def test_without_the_curtain_the_table_sees_no_more_than_the_picked_card():
    def point_at_the_lake(game):
        game.point_at(game.scene.stage.camera.pixel(3, 1.7))
        game.wait(0.5)

    steps = (
        wait(1),
        point_at_the_lake,
        lambda game: (game.press(Command.RIGHT, Command.LEFT), game.wait(0.5)),
        click("card 1"),
        point_at_the_lake,
        click("seat 0"),
        press(Command.BACK, Command.LOG),
        press(Command.BACK, Command.MENU),
        press(Command.BACK),
        happen(pygame.KEYDOWN, key=pygame.K_i, mod=0),
        happen(pygame.KEYUP, key=pygame.K_i, mod=0),
    )
    opening = "draw rooms", "dig straight 2,2 EW"
    one = staged("straight fork bend garden", *opening, seats=(ANN, BEN))
    other = staged(
        "straight crossing bend workshop", *opening, seats=(ANN, BEN), goals=(OTHER_GOALS, GOALS[1])
    )
    seen = (seen_and_heard(table, *steps, curtain=False) for table in (one, other))
    assert differing(*seen) == [len(steps) - 2]


def test_a_card_drawn_before_the_table_stays_face_down():
    def drawing(card):
        table = staged(seats=(ANN, BEN))
        setup = replace(table.record.setup, piles={**table.record.setup.piles, Pile.ROOMS: (card,) * 4})
        steps = wait(1), lambda game: game.click("draw rooms"), *[wait(0.2)] * 4
        return seen_and_heard(Table(replace(table.record, setup=setup), GAMES), *steps, curtain=False)

    assert not differing(drawing(Card.GARDEN), drawing(Card.WORKSHOP))


@pytest.mark.parametrize("device", ["mouse", "finger", "confirm"])
def test_a_peek_lasts_while_it_is_held(game, sit, device):
    game.app.preferences.settings = game.app.settings.changed(curtain=False)
    sit(staged(seats=(ANN, BEN)))
    (x, y), (width, height) = game.control("peek").rect.center, game.app.window.surface.size
    game.steer_to("card 0", KEYBOARD)
    game.press(Command.DOWN)
    down, up, details = {
        "mouse": (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP, {"pos": (x, y), "button": 1}),
        "finger": (
            pygame.FINGERDOWN,
            pygame.FINGERUP,
            {"x": x / width, "y": y / height, "touch_id": 1, "finger_id": 1},
        ),
        "confirm": (pygame.KEYDOWN, pygame.KEYUP, {"key": pygame.K_RETURN, "mod": 0}),
    }[device]
    assert not game.says("Lake")
    happen(down, **details)(game)
    assert game.says("Lake")
    happen(up, **details)(game)
    assert not game.says("Lake")


def test_the_flap_names_whose_hand_it_hides(game, sit):
    game.app.preferences.settings = game.app.settings.changed(curtain=False)
    sit(staged("bend straight garden", *REACH_THE_LAKE, seats=(ANN, BEN)))
    assert game.says("Hold to peek")
    assert game.says(f"Your turn, {ANN.name}")
    game.press(Command.END_TURN)
    game.wait(0.5)
    assert game.says(f"Your turn, {BEN.name}")


def test_a_pad_peeks_while_its_shoulder_button_is_held(game, sit):
    game.app.preferences.settings = game.app.settings.changed(curtain=False)
    sit(staged(seats=(ANN, BEN)))
    pad = VirtualPad(game)
    try:
        for down in (True, False, True, False):
            pad.hold("LEFTSHOULDER", down)
            game.wait(0.3)
            assert game.says("Lake") == down
    finally:
        pad.unplug()
