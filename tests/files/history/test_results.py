from datetime import UTC, datetime

from subterra_game.files.history import results
from subterra_game.files.writer import Writer
from subterra_game.rules.grades import Medal
from tests.games import LOGBOOK
from tests.screens.kiosk.booth import log_tunnels
from tests.screens.tables import finished, nearly_out


def test_an_evening_runs_past_midnight():
    assert results.dawn(datetime(2026, 3, 2, 1, 30, tzinfo=UTC)) == datetime(2026, 3, 1, 5, tzinfo=UTC)
    assert results.dawn(datetime(2026, 3, 2, 5, 0, tzinfo=UTC)) == datetime(2026, 3, 2, 5, tzinfo=UTC)


def test_the_best_medal_leads_and_only_real_wins_are_shown():
    writer = Writer()
    for medal in (Medal.BRONZE, Medal.FAILURE, Medal.GOLD):
        finished(medal, writer, team_name=medal.value)
    finished(Medal.GOLD, writer, team_name="practice", practice=True)
    nearly_out(writer=writer, team_name="gave up").concede()
    writer.flush()
    assert [results.name_of(it) for it in results.best_results(LOGBOOK, "escape")] == [
        "gold",
        "bronze",
    ]


def test_tunnels_goes_by_the_best_persons_score():
    writer = Writer()
    scores = [max(log_tunnels(writer, seed).summary.scores) for seed in (0, 1)]
    writer.flush()
    best = results.best_results(LOGBOOK, "tunnels")
    assert [it.summary.scores[results.best_seat(it)] for it in best] == sorted(scores, reverse=True)


def test_a_removed_name_is_in_no_record_and_the_result_stays():
    writer = Writer()
    finished(Medal.GOLD, writer, team_name="Rude")
    writer.flush()
    results.remove_names(LOGBOOK, LOGBOOK.entries())
    [entry] = LOGBOOK.entries()
    assert (results.name_of(entry), entry.summary.medal) == ("", "gold")
    assert b"Rude" not in entry.path.read_bytes()
