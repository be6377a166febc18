from collections import Counter
from dataclasses import replace
from datetime import date

import pytest

from subterra_game.files.records import Hold, LevelInfo
from subterra_game.files.setup import RANDOM_CAVER, Seat, TableSetup
from subterra_game.games import GAMES
from subterra_game.rules.escape import box
from subterra_game.table import opening
from subterra_game.table.escape import dealer
from tests.games import new_record, played_record


def team(record):
    return [member.caver for member in record.setup.team]


def test_random_cavers_are_dealt_from_the_seed_around_the_chosen():
    seats = Seat(cavers=("medic", RANDOM_CAVER)), Seat(cavers=(RANDOM_CAVER, "diver"))
    record, again = (dealer.escape_record(TableSetup(seats=seats, seed=5, first_seat=1)) for _ in range(2))
    assert record == again
    assert (team(record)[::3], len(set(team(record))), record.setup.first) == (["medic", "diver"], 4, 2)
    assert [caver for seat in record.seats for caver in seat.cavers] == team(record)


@pytest.mark.parametrize(
    "fields",
    [
        {"seats": ()},
        {"seats": (Seat(cavers=("wizard",) * 4),)},
        {"seats": (Seat(cavers=(RANDOM_CAVER,) * 9),)},
        {"difficulty": "brutal"},
        {"first_seat": 3},
    ],
)
def test_a_quick_game_starts_whatever_the_last_table_was(fields):
    record = dealer.quick_record(dealer.beginners_table().model_copy(update=fields), 7)
    assert record == dealer.quick_record(None, 7)


def test_a_quick_game_does_not_repeat_the_last_seed():
    last = dealer.beginners_table().model_copy(update={"seed": -1, "difficulty": "hard"})
    setup = dealer.quick_record(last).setup
    assert (setup.difficulty, setup.seed >= 0) == ("hard", True)


@pytest.mark.parametrize("players", range(7))
def test_the_daily_cave_is_the_same_for_every_table(players):
    record = dealer.daily_record(date(2026, 3, 1), [Seat(cavers=("medic",))] * players)
    assert (record.setup.seed, team(record)) == (259213940, ["climber", "medic", "engineer", "diver"])
    assert record.setup == dealer.daily_record(date(2026, 3, 1)).setup
    assert record.setup != dealer.daily_record(date(2026, 3, 2)).setup


def test_a_restart_takes_the_place_of_an_unfinished_game_only():
    assert opening.restarted(replace(played_record(most=5), hold=Hold("a")), GAMES).slot == "a"
    again = opening.restarted(replace(played_record(), hold=Hold("a")), GAMES)
    assert (again, again.slot) == (replace(new_record(), practice=True), "")


def test_a_rematch_shuffles_a_levels_mix_and_keeps_its_exact_order():
    record = new_record()
    setup = replace(record.setup, tiles=box.deal_tiles(record.setup), hazards=box.deal_hazards(record.setup))
    again = opening.rematch(
        replace(record, setup=setup, level=LevelInfo(id="a", shuffled=("tiles",))), GAMES
    ).setup
    assert (again.hazards, Counter(again.tiles)) == (setup.hazards, Counter(setup.tiles))
    assert again.tiles != setup.tiles
    assert box.EXIT_TILE in again.tiles[-box.EXIT_DEPTH :]


def test_practice_is_a_game_of_its_own():
    practice = opening.practice_from(replace(played_record(), hold=Hold("a")), 9)
    assert (practice.moves, practice.slot) == (played_record(most=9).moves, "")
    assert practice.practice
