import pytest

from subterra_game.engine.input.intents import TOUCH, Command, Device, DeviceKind
from subterra_game.files.setup import Seat, TableSetup
from subterra_game.rules.escape.pieces import Role
from subterra_game.screens.navigation import Navigation


def started(game):
    game.click("start")
    return game.scene.table.record


@pytest.mark.parametrize(
    ("players", "cavers"),
    [(1, [4]), (2, [2, 2]), (3, [2, 2, 2]), (4, [1] * 4), (5, [1] * 5), (6, [1] * 6)],
)
def test_each_player_leads_as_many_cavers_as_the_rules_say(title, players, cavers):
    title.click("new", *["more-players"] * (players - 1))
    assert [len(seat.cavers) for seat in started(title).seats] == cavers


def test_one_player_leads_up_to_six(title):
    title.click("new", *["more-cavers"] * 3)
    assert title.says("From 4 to 6.")
    assert len(started(title).setup.team) == 6


@pytest.mark.parametrize("way", ["arrows", "touch"])
def test_every_choice_reaches_the_game(title, way):
    def use(*keys):
        title.choose(*keys) if way == "arrows" else title.click(*keys, device=TOUCH)

    use("new", "more-players", "seat-0", "name", "key-2-0", "key-3-0", "done", "back", "seat-1", "veteran")
    use("caver-2", "diver", "hard", "short", "first")
    use("options", "roll_by_hand", "seed", "key-0-3", "key-0-1", "done", "back", "start")
    record = title.scene.table.record
    setup = record.setup
    assert [(seat.name, seat.bot) for seat in record.seats] == [("Az", None), ("", "veteran")]
    assert (setup.difficulty, setup.short, setup.seed) == ("hard", True, 42)
    assert setup.team[setup.first].caver is Role.DIVER
    assert title.app.settings.roll_by_hand


def test_quick_game_repeats_the_table_in_a_new_cave(title):
    title.context.seed = 5
    title.click("new", "more-players", "expert")
    first = started(title)
    title.go(Navigation.quick_game)
    second = title.scene.table.record
    assert (second.seats, second.setup.difficulty) == (first.seats, "expert")
    assert first.setup.seed == 5 != second.setup.seed


def test_choosing_a_caver_of_the_team_swaps_the_two(title):
    title.click("new")
    first, second, *rest = title.scene.team.roles
    title.click("caver-0", second)
    assert title.scene.team.roles == [second, first, *rest]


def test_a_random_team_is_dealt_round_a_chosen_caver(title):
    title.click("new", "options", "shuffle", "caver-1", "leader")
    assert title.scene.team.roles == [None, Role.LEADER, None, None]
    team = [member.caver for member in started(title).setup.team]
    assert (team[1], len(set(team))) == (Role.LEADER, 4)


def test_a_player_taken_away_by_mistake_comes_back_by_name(title):
    title.click("new", "more-players", "seat-1", "name")
    title.type("Ada")
    title.press(Command.CONFIRM, Command.BACK)
    title.click("first", "fewer-players")
    assert title.scene.first_seat == 0
    title.click("more-players")
    assert title.says("Ada goes first.")


@pytest.mark.parametrize(
    "seats", [(), (Seat(cavers=("medic", "medic", "wizard")),) * 9, (Seat(cavers=("random",) * 7),)]
)
def test_a_last_table_that_was_edited_into_nonsense_still_starts(title, seats):
    title.context.change_settings(last_table=TableSetup(seats=seats, difficulty="deadly", first_seat=-3))
    title.click("new")
    chosen = len(title.scene.team.seats)
    assert len(started(title).seats) == chosen


def test_a_second_pad_joins_with_a_press(title):
    title.click("new")
    title.app.devices.pad_seats.plugged_in.update({0, 1})
    title.frame()
    assert title.says("Press a button on a pad to join.")
    title.press(Command.UP, device=Device(DeviceKind.PAD, 0))
    title.press(Command.CONFIRM, device=Device(DeviceKind.PAD, 1))
    assert title.says("2 players")
    assert not title.says("to join")


def test_a_lone_player_is_not_asked_who_goes_first(title):
    title.click("new")
    assert not title.says("goes first")
    title.click("more-players")
    assert title.says("Player 1 goes first.")
