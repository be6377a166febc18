import shutil
from datetime import datetime, timedelta
from pathlib import Path

import pygame
import pytest

from subterra_game.engine.input.intents import Command, Device, DeviceKind
from subterra_game.files.party import Party
from subterra_game.files.settings import load_settings
from subterra_game.games import GAMES
from subterra_game.rules.grades import Medal
from subterra_game.screens.navigation import Navigation
from subterra_game.table.opening import CROWDS, walk_up_record
from subterra_game.table.party import party_record, ranked
from subterra_game.table.table import Table
from tests.games import played_record
from tests.screens.party.evening import hold, party_of
from tests.screens.tables import finished, nearly_out

SAMPLES = Path(__file__).parents[2] / "files" / "samples"
PADS = [Device(DeviceKind.PAD, number) for number in range(2)]


def test_teams_take_turns_in_fresh_caves_for_a_place_on_the_board(title):
    title.click("party", "guests", "name-2")
    title.type("Çağrı")
    title.click("done", "back")
    records = []
    for _ in range(2):
        title.click("start")
        records.append(title.scene.table.record)
        title.press(Command.MENU)
        assert not title.scene.focus.find("restart")
        title.click("concede", "concede")
        assert title.says("Back to the party")
        title.click("again")
    assert [record.team_name for record in records] == ["The Bats", "Çağrı"]
    assert records[0].setup.seed != records[1].setup.seed
    assert records[0].setup.team == records[1].setup.team
    assert (title.texts().count("Conceded, 1 round"), title.texts().count("The Bats")) == (2, 2)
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


def test_the_ceremony_is_the_next_step_once_every_team_has_played(title):
    title.click("party", "guests", "more-teams", "fewer-teams", "back", "back")
    for team, medal, step in (("The Bats", Medal.SILVER, "start"), ("The Moles", Medal.GOLD, "ceremony")):
        finished(medal, title.app.writer, team_name=team)
        title.go(Navigation.title)
        title.click("party")
        assert title.scene.focus.key == step
    title.press(Command.CONFIRM)
    title.wait_until(lambda: title.scene.saving)
    path = title.scene.saving.result()
    title.frame()
    assert {"Winners", "The Moles", "Place 2: The Bats"} <= set(title.texts())
    assert title.says(path.name)
    assert title.says(str(path.parent))
    assert pygame.image.load(path).size == (1920, 1080)


def test_guests_are_entered_once_and_their_seats_bear_their_names(title):
    title.click("party", "invite")
    for name in ("Ada", "Bram", "ada", "Cleo", "Dara"):
        title.click("add")
        title.type(name)
        title.click("done")
    title.click("guest-1-1", "team-0", "done", "start")
    assert [seat.name for seat in title.scene.table.seats] == ["Ada", "Cleo", "Dara"]
    assert {"The Bats", "Ada", "Cleo", "Dara"} <= set(title.texts())


def test_a_team_whose_people_have_gone_home_is_passed_over(title):
    hold(title, party_of("ABC", ("X", "Y", "Z")), Medal.SILVER)
    title.click("party", "guests", "guest-1-0", "leave", "done", "start")
    assert title.scene.table.record.team_name == "Z"
    assert {"To beat", "Silver, 2 rounds"} <= set(title.texts())


def test_teams_of_any_size_can_share_a_deal_which_changes_with_each_game():
    party = party_of("ABC", same_deal=True)
    first, other, second = (
        party_record(GAMES, party, team, played).setup
        for team, played in (("The Bats", 0), ("The Moles", 0), ("The Bats", 1))
    )
    assert first == other != second


def test_a_game_left_to_bots_is_a_result_below_an_unaided_one_of_its_medal(title):
    party = party_of(teams=("Bots", "Gold", "Silver"))
    table = nearly_out(Medal.GOLD, title.app.writer, team_name="Bots", party=party.started)
    table.change_seats(seat.model_copy(update={"bot": "steady"}) for seat in table.seats)
    for move in finished(Medal.GOLD).moves:
        table.play(move)
    for team in ("Gold", "Silver"):
        seats = [seat.model_copy(update={"bot": None}) for seat in table.seats]
        table = nearly_out(Medal(team.lower()), title.app.writer, team_name=team, party=party.started)
        table.change_seats(seats)
        for move in finished(Medal(team.lower())).moves:
            table.play(move)
    title.context.change_settings(party=party)
    title.click("party")
    assert [team.team for team in ranked(title.scene.ledger.teams)] == ["Gold", "Bots", "Silver"]
    assert title.texts().count("With bots") == 1


def test_the_turn_timer_belongs_to_the_party(title):
    title.click("party", "options", "turn_seconds", "back", "start")
    assert title.scene.flow.timer.limit
    title.go(Navigation.quick_game)
    assert not title.scene.flow.timer.limit


@pytest.mark.parametrize(("answer", "guests", "begun"), [("go-on", 8, True), ("new", 0, False)])
def test_a_party_of_an_earlier_day_is_not_cleared_unasked(title, answer, guests, begun):
    hold(title, party_of(started=datetime.now().astimezone() - timedelta(2)), Medal.GOLD)
    title.click("party", answer, "back", "party")
    assert (len(title.scene.ledger.party.people), title.scene.ledger.begun) == (guests, begun)


def test_a_party_of_the_first_release_gets_its_cave_back(title, home):
    shutil.copytree(SAMPLES / "first-release-party", home, dirs_exist_ok=True)
    settings, notices = load_settings()
    assert (notices, settings.party.players, settings.party.difficulty) == ([], 2, "normal")
    title.context.change_settings(party=settings.party)
    title.click("party")
    title.click(*{"go-on"} & set(title.keys()), "start")
    assert (title.scene.table.record.team_name, len(title.scene.table.moves)) == ("Işıl", 1)


def test_a_party_of_this_release_opens_whole():
    party = Party.model_validate_json((SAMPLES / "party-format-2.json").read_bytes())
    assert ([it.name for it in party.present], party.calls[0].medal, party.same_deal) == (
        ["Ada"],
        "gold",
        True,
    )


def test_two_teams_cannot_share_a_name(title):
    title.click("party", "guests", "name-2")
    title.type("The Bats")
    title.click("done")
    assert title.app.settings.party.teams == ("The Bats", "The Moles")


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


def test_the_next_team_takes_up_the_pads_afresh(title):
    hold(title, party_of(), Medal.GOLD)
    title.app.devices.pad_seats.pads = {0: 1, 1: 0}
    title.click("party", "start")
    assert (title.scene.table.record.team_name, title.app.devices.pad_seats.pads) == ("The Moles", {})


def test_a_pad_from_a_larger_table_has_no_seat_at_a_smaller(title):
    title.app.devices.pad_seats.pads = {0: 0, 5: 1}
    title.go(Navigation.play, Table(walk_up_record(GAMES["tunnels"], 2, "easy", True), GAMES))
    assert title.app.devices.pad_seats.pads == {0: 0}
