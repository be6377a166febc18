"""Orders and skipping on the screen and from a phone."""

import pytest

from subterra_game.bots.escape.orders import parse_order
from subterra_game.engine.input.intents import KEYBOARD, MOUSE, TOUCH, Command, Device, DeviceKind
from subterra_game.rules.escape.pieces import Role
from subterra_game.screens.escape.phone.game import EscapePhone
from tests.screens.escape.play.tables import corridor

PAD = Device(DeviceKind.PAD)


@pytest.fixture
def solo(game):
    team = "medic", "scout", ("climber", (2, 0))
    game.begin(*team, bots=("scout", "climber"), cave=corridor("plain", "plain"))
    game.play = game.scene
    return game


def orders(game):
    assert game.scene is game.play
    return {role.value: str(order) for role, order in game.play.flow.bot_orders.in_force.items()}


@pytest.mark.parametrize("device", [MOUSE, TOUCH])
def test_two_presses_give_an_order_and_two_take_it_back(solo, device):
    solo.click("caver scout", "follow", device=device)
    assert orders(solo) == {"scout": "follow medic"}
    solo.click("caver scout", "no orders", device=device)
    assert orders(solo) == {}


def test_a_click_in_the_cave_sends_a_bot_to_a_tile_or_a_friend(solo):
    solo.click("caver scout")
    solo.click_at(solo.play.stage.camera.pixel(1, 0))
    assert orders(solo) == {"scout": "go 1,0"}
    solo.click("caver scout")
    x, y = solo.play.stage.head_of(Role.CLIMBER)
    solo.click_at((x, y + 15))
    assert orders(solo) == {"scout": "follow climber"}


@pytest.mark.parametrize("device", [KEYBOARD, PAD])
def test_buttons_alone_choose_a_bot_and_point_the_way(solo, device):
    solo.press(Command.SECOND_CHOICE, Command.NEXT, device=device)
    solo.choose("point", device=device)
    solo.press(Command.LEFT, Command.CONFIRM, device=device)
    assert orders(solo) == {"climber": "go 1,0"}


def test_a_bot_says_at_once_that_it_cannot_obey(solo):
    solo.click("caver scout", "exit")
    assert "We must find the Exit first." in solo.warned()[0]


def test_the_board_closes_if_a_person_takes_the_bots_seat(solo):
    solo.click("caver scout")
    solo.table.change_seats(seat.model_copy(update={"bot": None}) for seat in solo.table.seats)
    solo.frame()
    assert solo.scene is solo.play


def test_skipping_reaches_the_next_turn_and_sums_up_until_a_move_is_made(solo):
    solo.play.flow.give_order(Role.CLIMBER, parse_order("go 1,0"))
    solo.play.make(solo.table.rules.parse_move("end"))
    solo.frame()
    solo.press(Command.END_TURN)
    assert solo.play.flow.skipping
    solo.wait_until(lambda: solo.play.ready)
    assert solo.play.stage.view == solo.table.view()
    assert solo.says("Meanwhile")
    assert any("Climber" in row.text and "step" in row.text for row in solo.play.note(None).rows)
    assert solo.says("Gas")
    solo.press(Command.EXERT)
    solo.wait(0.1)
    assert not solo.says("Meanwhile")


def test_a_phone_gives_standing_orders_in_its_own_turn(solo):
    phone, flow = EscapePhone(solo.context), solo.play.flow
    page = phone.describe(phone.look(flow, 0, ready=True))
    offers = {it.verb: it for it in page.offers if it.choice == "tell scout"}
    assert "tell scout" in [choice.key for choice in page.choices]
    phone.obey(flow, 0, offers["Stay with me"].orders)
    assert orders(solo) == {"scout": "follow medic"}
    phone.obey(flow, 0, offers["No orders"].orders)
    assert orders(solo) == {}


def test_whoever_has_opened_the_orders_gets_no_tip_about_them(solo):
    assert "orders" not in solo.context.settings.tips_seen
    solo.click("caver scout", "follow")
    assert "orders" in solo.context.settings.tips_seen


def test_one_key_is_never_offered_for_both_reveal_and_the_orders(solo):
    assert solo.scene.bot_signs().prompted
    assert solo.control("reveal").shortcut is None
    solo.press(Command.LEFT)
    assert not solo.scene.bot_signs().prompted
    assert solo.control("reveal").shortcut is Command.SECOND_CHOICE


def test_back_takes_down_the_summary_as_it_does_a_tip(solo):
    solo.play.make(solo.table.rules.parse_move("end"))
    solo.frame()
    solo.press(Command.END_TURN)
    solo.wait_until(lambda: solo.play.ready)
    assert solo.says("Meanwhile")
    solo.press(Command.BACK)
    assert solo.scene is solo.play
    assert not solo.says("Meanwhile")
