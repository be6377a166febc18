import pytest

from subterra_game.engine.input.intents import Command, Device, DeviceKind
from subterra_game.files.settings import load_settings
from subterra_game.games import GAMES
from subterra_game.rules.grades import Medal
from subterra_game.screens.navigation import Navigation
from subterra_game.table.party import CROWDS, walk_up_record
from subterra_game.table.table import Table
from tests.games import played_record
from tests.screens.tables import finished

PADS = [Device(DeviceKind.PAD, number) for number in range(2)]


def test_teams_take_turns_in_fresh_caves_for_a_place_on_the_board(title):
    title.click("party", "name-2")
    title.type("Çağrı")
    title.click("done")
    records = []
    for _ in range(2):
        title.click("start")
        records.append(title.scene.table.record)
        title.press(Command.MENU)
        assert not title.scene.focus.find("restart")
        title.click("concede", "concede")
        assert title.says("Next team")
        title.click("again")
    assert [record.team_name for record in records] == ["The Bats", "Çağrı"]
    assert records[0].setup.seed != records[1].setup.seed
    assert records[0].setup.team == records[1].setup.team
    assert (title.texts().count("Failure"), title.texts().count("The Bats")) == (2, 2)
    title.app.writer.flush()
    assert load_settings()[0].party == title.app.settings.party
    title.click("options", "clear", "clear", "back")
    assert title.texts().count("Yet to play") == 2


def test_a_team_that_leaves_its_cave_comes_back_to_it(title):
    title.click("party", "start")
    title.scene.table.play("end")
    left = title.scene.table.record
    title.go(Navigation.title)
    title.click("party", "start")
    assert (title.scene.table.record.slot, title.scene.table.moves) == (left.slot, left.moves)
    title.go(Navigation.title)
    title.click("party", "options", "clear", "clear", "back", "start")
    assert title.scene.table.moves == ()


def test_the_winner_is_named_once_every_team_has_played(title):
    title.click("party", "more-teams", "fewer-teams", "back")
    for team, medal, won in (
        ("The Bats", Medal.SILVER, []),
        ("The Moles", Medal.GOLD, ["Winners: The Moles"]),
    ):
        finished(medal, title.app.writer, team_name=team)
        title.click("party")
        assert [text for text in title.texts() if text.startswith("Winners")] == won
        title.click("back")


def test_two_teams_cannot_share_a_name(title):
    title.click("party", "name-2")
    title.type("The Bats")
    title.click("done")
    assert title.scene.party.teams == ("The Bats", "The Moles")


@pytest.mark.parametrize("game", GAMES)
def test_a_rematch_is_one_press(title, game):
    table = Table(played_record(game, 1), GAMES)
    title.go(Navigation.finish, table)
    title.wait(1)
    title.press(Command.CONFIRM)
    again = title.scene.table
    assert (again.seats, again.over) == (table.seats, False)
    assert again.record.setup.seed != table.record.setup.seed


@pytest.mark.parametrize("game", GAMES)
def test_any_crowd_has_a_table(game):
    for people in CROWDS:
        table = Table(walk_up_record(GAMES[game], people, "easy", True), GAMES)
        assert sum(not seat.bot for seat in table.seats) == people


@pytest.mark.parametrize("game", GAMES)
def test_a_bot_plays_for_one_who_drops_out_until_someone_drops_in(title, game):
    table = Table(walk_up_record(GAMES[game], 2, "easy", True), GAMES)
    title.go(Navigation.play, table)
    seat = table.decider
    title.press(Command.MENU)
    title.click("seats", f"swap-{seat}", "back", "resume")
    title.wait_until(lambda: table.decider != seat)
    title.press(Command.MENU)
    title.click("seats", f"swap-{seat}")
    assert [each.bot for each in table.seats] == [None, None]


def test_a_spare_pad_takes_a_bots_seat_but_the_players_own_pad_does_not(title):
    table, pads = Table(walk_up_record(GAMES["escape"], 1, "easy", True), GAMES), title.app.devices.pad_seats
    pads.plugged_in |= {0, 1}
    title.go(Navigation.play, table)
    title.press(Command.CONFIRM, device=PADS[0])
    assert table.seats[1].bot
    pads.pads[0] = 0
    title.press(Command.CONFIRM, device=PADS[1])
    assert (table.seats[1].bot, pads.pads) == (None, {0: 0, 1: 1})


def test_a_pad_from_a_larger_table_has_no_seat_at_a_smaller(title):
    title.app.devices.pad_seats.pads = {0: 0, 5: 1}
    title.go(Navigation.play, Table(walk_up_record(GAMES["tunnels"], 2, "easy", True), GAMES))
    assert title.app.devices.pad_seats.pads == {0: 0}
