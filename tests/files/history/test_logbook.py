import sqlite3
from dataclasses import replace
from datetime import UTC, date, datetime, timedelta

import pytest

from subterra_game.files.history import logbook
from subterra_game.files.records import Hold, LevelInfo, final_state
from subterra_game.games import GAMES
from subterra_game.rules.grades import Medal
from subterra_game.table.escape.dealer import beginners_table, escape_record
from tests.games import LOGBOOK

FIRST_DAY = datetime(2026, 1, 1, tzinfo=UTC)


def keep(day, medal="failure", difficulty="normal", **about):
    table = beginners_table().model_copy(update={"difficulty": difficulty})
    played = FIRST_DAY + timedelta(day)
    record = replace(escape_record(table), conceded=True, played=played, hold=Hold(f"day-{day}"), **about)
    state = final_state(record, GAMES)
    state = state._replace(view=state.view._replace(medal=Medal(medal)))
    LOGBOOK.keep(record, state)


def days(**which):
    return [(entry.finished - FIRST_DAY).days for entry in LOGBOOK.entries(**which)]


def test_reading_an_empty_logbook_writes_nothing(home):
    assert (LOGBOOK.entries(), LOGBOOK.count(), LOGBOOK.best_medals(), home.exists()) == ([], 0, {}, False)


def test_games_come_newest_first_a_page_at_a_time():
    for day in (2, 0, 3, 1, 3):
        keep(day)
    assert (days(), LOGBOOK.count(), LOGBOOK.count("tunnels")) == ([3, 2, 1, 0], 4, 0)
    assert days(limit=2, offset=1, game="escape") == [2, 1]
    assert (days(limit=2), days(game="tunnels")) == ([3, 2], [])


def test_medals_are_counted_by_difficulty_team_level_and_day_but_not_for_practice():
    keep(0, "gold", "easy")
    keep(1, "bronze", daily=date(2026, 1, 2))
    keep(2, "gold", practice=True, daily=date(2026, 1, 2))
    for day, medal in enumerate(("bronze", "silver", "failure"), start=3):
        keep(day, medal, level=LevelInfo(id="nest"))
    assert LOGBOOK.medals_by_difficulty() == {"easy": {"gold": 1}, "normal": {"bronze": 1}}
    assert LOGBOOK.medals_by_team() == {("scout", "climber", "medic", "bodyguard"): {"gold": 1, "bronze": 1}}
    assert LOGBOOK.best_medals() == {"nest": "silver"}
    assert LOGBOOK.daily_results() == {date(2026, 1, 2): "bronze"}


def test_forgotten_games_take_their_medals_and_files_with_them():
    for day, medal in enumerate(("gold", "silver", "bronze")):
        keep(day, medal)
    LOGBOOK.trim(2)
    LOGBOOK.forget(LOGBOOK.entries()[0].path)
    assert (days(), LOGBOOK.medals_by_difficulty()) == ([1], {"normal": {"silver": 1}})
    assert [path.name for path in logbook.logbook_folder().glob("*.json")] == ["day-1.json"]


@pytest.mark.parametrize(
    "damage",
    [
        lambda data: b"",
        lambda data: b"not a database" * 500,
        lambda data: data[:5000],
        lambda data: data.replace(b'"seats"', b'"se\0ts"'),
    ],
    ids=["empty", "overwritten", "cut", "garbled"],
)
def test_a_damaged_index_is_made_again_from_the_records(damage):
    keep(0)
    keep(1)
    [index] = logbook.logbook_folder().glob("*.sqlite")
    index.write_bytes(damage(index.read_bytes()))
    days()
    list(LOGBOOK.follow_folder())
    assert (days(), LOGBOOK.medals_by_difficulty()) == ([1, 0], {"normal": {"failure": 2}})


def test_opening_takes_no_more_steps_after_many_games(monkeypatch):
    steps, connect = [], sqlite3.connect

    def counting(*arguments, **named):
        index = connect(*arguments, **named)
        index.set_progress_handler(lambda: steps.append(1), 1)
        return index

    def steps_to_open():
        steps.clear()
        assert LOGBOOK.entries(5)
        assert LOGBOOK.entries(5, game="escape")
        LOGBOOK.count(), LOGBOOK.medals_by_team(), LOGBOOK.medals_by_difficulty(), LOGBOOK.best_medals()
        return len(steps)

    monkeypatch.setattr(sqlite3, "connect", counting)
    for day in range(8):
        keep(day)
    few = steps_to_open()
    for day in range(8, 30):
        keep(day)
    assert steps_to_open() == few
