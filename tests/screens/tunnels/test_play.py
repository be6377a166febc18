from itertools import pairwise

import pytest

from subterra_game.bots.tunnels.purposes import PurposeKind
from subterra_game.engine.audio import Cue
from subterra_game.engine.input.intents import KEYBOARD, TOUCH, Command, Device, DeviceKind
from subterra_game.engine.text.bidi import plain
from subterra_game.rules.contract import Refusal
from subterra_game.rules.tunnels import refusals
from subterra_game.rules.tunnels.cards import Card
from subterra_game.rules.tunnels.scoring import score
from subterra_game.rules.tunnels.state import Step
from subterra_game.screens.tunnels.names import signed
from subterra_game.screens.tunnels.play.wording import PURPOSES, REFUSALS, word_purpose
from tests.screens.tunnels.tables import ANN, BEN, BOT, played, staged, steady_move

PAD = Device(DeviceKind.PAD)


def pick(game, card):
    game.click(f"card {game.scene.stage.fan.cards.index(card)}")


def pixel(game, x, y):
    return game.scene.stage.camera.pixel(x, y)


def last_move(scene):
    return str(scene.table.moves[-1])


def test_every_refusal_and_purpose_has_words():
    kinds = {it for it in vars(refusals).values() if isinstance(it, type) and issubclass(it, Refusal)}
    assert set(REFUSALS) == kinds - {Refusal}
    assert set(PURPOSES) == set(PurposeKind)


def test_a_picked_card_shows_its_places_and_the_score_that_it_then_brings(game, sit):
    scene = sit(staged("bend straight garden", "draw rooms", "dig straight 2,2 EW"))
    pick(game, Card.BEND)
    assert set(scene.selection.targets) == {(1, 1), (0, 2), (1, 3), (3, 2)}
    game.point_at(pixel(game, 3, 1.7))
    assert game.says("Goal met")
    before, said = score(scene.table.view(0), 0).total, game.texts()
    game.click_at(pixel(game, 3, 1.7))
    assert last_move(scene) == "dig bend 3,2 NW"
    gained = score(scene.table.view(0), 0).total - before
    assert gained > 0
    assert any(text.endswith(signed(gained)) and "Bend" in text for text in said)
    assert Cue.GOAL in game.app.audio.heard


def test_the_pointer_turns_a_tunnel_and_touch_shows_it_first(game, sit):
    scene = sit(staged("bend straight garden", "draw rooms"))
    pick(game, Card.BEND)
    game.point_at(pixel(game, 2, 2.3))
    assert scene.selection.move.sides == "SW"
    game.click_at(pixel(game, 1.3, 1), TOUCH)
    assert (last_move(scene), scene.selection.move.sides) == ("draw rooms", "ES")
    game.click_at(pixel(game, 1, 1), TOUCH)
    assert last_move(scene) == "dig bend 1,1 ES"


def test_digging_building_and_using_take_one_click_each(game, sit):
    scene = sit(staged("bend straight garden", "draw rooms"))
    game.point_at(pixel(game, 2.3, 2))
    assert scene.stage.fan.cards[scene.stage.fan.pointed] is Card.STRAIGHT
    game.click_at(pixel(game, 2.3, 2))
    game.wait(1)
    game.click_at(pixel(game, 2, 2))
    assert list(map(str, scene.table.moves[1:])) == ["dig straight 2,2 EW", "build garden 2,2"]
    for move in ("end", "draw rooms", "end", "draw rooms"):
        scene.table.play(move)
    scene = sit(scene.table)
    game.click_at(pixel(game, 2, 2))
    assert last_move(scene) == "use 2,2"


def test_with_no_card_picked_touch_shows_the_move_and_offers_the_others(game, sit):
    scene = sit(staged("bedroom straight garden", "draw tunnels", "dig straight 2,2 EW"))
    game.click_at(pixel(game, 2, 2), TOUCH)
    assert (len(scene.table.moves), game.says("Build: Garden")) == (2, True)
    game.click_at(pixel(game, 1, 1), TOUCH)
    game.click("play", device=TOUCH)
    assert last_move(scene) == "dig straight 1,1 NS"


@pytest.mark.parametrize("device", [KEYBOARD, PAD])
def test_a_routine_move_takes_two_presses_and_starts_from_the_best_place(game, sit, device):
    scene = sit(staged("bend garden fork", "draw rooms", "dig fork 2,2 NEW"))
    game.press(Command.CONFIRM, Command.CONFIRM, device=device)
    assert last_move(scene) == "dig bend 2,1 ES"  # Onto the lake.
    game.press(Command.UNDO, Command.CONFIRM, device=device)
    game.press(game.control("discard").shortcut, device=device)
    assert last_move(scene) == "discard bend"
    assert game.app.devices.prompt(game.control("use").shortcut)


def test_the_arrows_never_slip_from_the_marked_places_onto_a_button(game, sit):
    scene = sit(staged("bend garden", "draw rooms"))
    game.press(Command.CONFIRM, *[Command.RIGHT] * 4, Command.SECOND_CHOICE, Command.CONFIRM)
    assert last_move(scene).startswith("dig bend 2,2")


def test_the_arrows_go_round_the_hand(game, sit):
    scene = sit(staged("bend garden", "draw rooms"))
    game.press(Command.LEFT)
    assert scene.focus.key == "card 2"
    game.press(Command.RIGHT)
    assert scene.focus.key == "card 0"


def test_back_leads_from_the_board_to_the_buttons_before_it_pauses(game, sit):
    scene = sit(staged())
    game.press(Command.UP, Command.BACK)
    assert (game.scene, scene.focus.key) == (scene, "draw tunnels")
    game.press(Command.BACK)
    assert game.scene is not scene


def test_four_players_catch_up_on_the_log_behind_the_curtain(game, sit):
    sit(played([ANN, BEN, BOT, BOT], rounds=3))
    assert all(game.says(name) for name in ("Ben ", "Bot 3 ", "Bot 4 "))


def test_refusals_say_why(game, sit):
    sit(staged("bend crystal-hall garden"))
    pick(game, Card.BEND)
    assert game.says("Draw a card first.")
    game.click("draw rooms")
    pick(game, Card.CRYSTAL_HALL)
    assert game.says("and you have 2.")
    pick(game, Card.BEND)
    for cell, why in (((2, 3), "cannot be dug"), ((5, 0), "must join")):
        game.click_at(pixel(game, *cell))
        assert game.says(why)


def test_a_spent_turn_waits_while_it_can_be_undone(game, sit):
    scene = sit(staged("bend straight garden", "draw rooms", "dig straight 2,2 EW", "build garden 2,2"))
    assert scene.focus.key == "end"
    game.press(Command.UNDO)
    assert Card.GARDEN in scene.stage.fan.cards
    game.press(Command.REDO)
    assert last_move(scene) == "build garden 2,2"
    game.press(Command.CONFIRM)
    assert scene.table.decider == 1


def test_a_tunnel_can_be_dug_in_the_close_view(game, sit):
    scene = sit(staged("bend straight garden", "draw rooms"))
    whole = scene.stage.camera.tile_size
    game.press(Command.WHOLE_CAVE)
    game.wait(2)
    assert scene.stage.camera.tile_size > whole
    pick(game, Card.STRAIGHT)
    game.click_at(pixel(game, 2, 2))
    assert last_move(scene) == "dig straight 2,2 EW"


def test_several_cards_from_one_pile_take_one_press_each(game, sit):
    scene = sit(staged("survey bend", "draw rooms", "play survey"))
    game.press(Command.RIGHT, *[Command.CONFIRM] * 3)
    assert list(map(str, scene.table.moves[2:])) == ["draw rooms"] * 3


def test_a_lone_pile_is_drawn_from_unasked(sit):
    assert sit(staged(one_pile=True)).selection.step is Step.ACT


def test_ending_with_actions_left_takes_two_presses_and_no_menu(game, sit):
    scene = sit(staged("bend straight garden", "draw rooms"))
    game.press(Command.END_TURN)
    assert (game.scene, game.says("End your turn?"), game.says("2 actions left")) == (scene, True, True)
    game.press(Command.BACK)
    assert (game.scene, scene.table.decider, game.says("End your turn?")) == (scene, 0, False)
    game.press(Command.END_TURN, Command.END_TURN)
    assert scene.table.decider == 1


def test_a_hand_that_cannot_be_played_is_pointed_to_the_discard(game, sit):
    sit(staged("crystal-hall garden", "draw rooms"))
    assert game.says("Discard a card for 1 energy")
    sit(staged("bend garden", "draw rooms"))
    assert game.says("Pick a card, or a marked place.")


def test_a_special_asks_which_rival_only_if_there_are_several(game, sit):
    scene = sit(staged("siphon bend garden", "draw rooms"))
    pick(game, Card.SIPHON)
    pick(game, Card.SIPHON)
    assert last_move(scene) == "play siphon 1"
    scene = sit(staged("siphon bend garden", "draw rooms", seats=(ANN, BOT, BOT)))
    pick(game, Card.SIPHON)
    assert game.says("Choose a rival")
    game.click("seat 2")
    assert last_move(scene) == "play siphon 2"


def test_a_hint_gives_a_reason_and_can_be_followed(game, sit):
    scene = sit(staged("bend straight garden", "draw rooms"))
    game.point_at(pixel(game, 2, 2))  # A mouse left on the board must not hide it.
    game.press(Command.HINT)
    game.wait_until(lambda: scene.advised)
    move = scene.advised.move
    assert game.says(plain(word_purpose(scene.advised.purpose)))
    game.press(Command.CONFIRM)
    assert scene.table.moves[-1] == move


def test_the_last_tunnel_is_asked_about(game, sit):
    table = played([ANN, BOT], rounds=0)
    while not (
        table.decider == 0
        and (move := steady_move(table)).sides
        and len(table.view(0).players[0].tunnels) == 11
    ):
        table.play(steady_move(table) if table.decider == 0 else table.legal_moves()[-1])
    sit(table).attempt(move)
    game.frame()
    assert game.says("ends the game")
    assert not table.over


def test_a_card_rises_under_the_mouse_and_is_picked_by_a_click(game, sit):
    scene = sit(staged("bend straight garden", "draw rooms"))
    fan, place = scene.stage.fan, scene.focus.find("card 1").rect.center
    game.point_at(place)
    assert (fan.pointed, fan.picked) == (1, None)
    game.click_at(place)
    assert fan.picked == 1


def test_a_workshops_tunnel_is_called_free(game, sit):
    table = staged(
        "straight workshop bend fork", "draw specials", "play supply-crate", "dig straight 2,2 EW", "end"
    )
    for move in ("draw rooms", "end", "draw specials", "build workshop 2,2", "use 2,2"):
        table.play(move)
    assert sit(table).selection.step is Step.FREE_DIG
    pick(game, Card.BEND)
    assert (game.says("Bend: free"), game.says("costs")) == (True, False)


def test_nought_is_a_word_in_persian(game, sit):
    sit(staged("straight garden", "draw rooms", "dig straight 2,2 EW", "build garden 2,2"))
    game.show_as((1024, 600), "fa", 1.0)
    assert "صفر" in game.texts()
    assert "\u06f0" not in game.texts()


def test_a_sabotage_is_held_up_to_the_table_and_told_behind_the_curtain(game, sit):
    scene = sit(staged("sabotage bend", "draw rooms", seats=(ANN, BEN)))
    game.wait(1)
    game.click("reveal")
    game.wait_until(lambda: scene.deciding)
    game.app.preferences.settings = game.app.settings.changed(animation_speed="normal")
    pick(game, Card.SABOTAGE)
    game.click("play")
    game.wait_until(lambda: scene.stage.struck == 1 and scene.stage.flights)
    assert scene.stage.flights[0].shown in (Card.FORK, Card.BEDROOM)
    assert game.says("Ben lost")
    game.wait_until(lambda: scene.deciding)
    game.press(Command.END_TURN, Command.END_TURN)
    game.wait_until(lambda: scene.curtained)
    assert game.says("Ben lost")


def test_goals_are_drafted_and_the_market_is_taken_from_with_one_click_each(game, sit):
    scene = sit(played([ANN, BOT], rounds=0, draft=True, market=True))
    while scene.selection.step is Step.DRAFT:
        game.click(str(scene.selection.moves[-1]))
        game.wait_until(lambda: scene.deciding)
    assert len(scene.stage.view.hand_of(0).goals) == 3
    card = scene.stage.view.market[1]
    game.click(f"take {card}")
    game.wait(1)
    assert last_move(scene) == f"take {card}"
    assert card in scene.stage.fan.cards


def test_an_attack_leaves_a_notice_when_nothing_is_animated(game, sit):
    sit(staged("siphon bend garden", "draw rooms"))
    pick(game, Card.SIPHON)
    game.click("play")
    game.wait(1)
    notice = next(it.rect for it in game.app.ui.written if plain(it.text) == "Ann's Siphon hit Bot 2.")
    assert notice.top > game.scene.focus.find("board").rect.bottom


def test_the_last_rooms_are_warned_of_before_the_draw(game, sit):
    sit(staged())
    assert game.says("Only 4 rooms are left.")
    sit(played([ANN, BOT], rounds=0))
    assert (game.says("left."), game.says("Supply: 16")) == (False, True)


def test_six_cards_cover_no_more_than_each_others_rims(game, sit):
    scene = sit(staged("bend siphon supply-crate crystal-hall storeroom", "draw rooms"))
    game.wait(1)
    rects = [scene.stage.fan.take(card) for card in scene.stage.fan.cards]
    assert len(rects) == 6
    assert all(left.right - right.left < 0.07 * left.width for left, right in pairwise(rects))
