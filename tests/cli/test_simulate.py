import json
from collections import Counter

import pytest

from subterra_game.cli import main
from subterra_game.cli.simulate import interval
from subterra_game.files.records import load_record
from subterra_game.games import GAMES


@pytest.fixture
def simulate(capsys):
    def run(words, *more):
        try:
            status = main(["simulate", *words.split(), *map(str, more)])
        except SystemExit as stopped:
            status = stopped.code
        return status, *capsys.readouterr()

    return run


def test_it_counts_the_medals_of_the_games_that_it_saves(simulate, tmp_path):
    status, out, progress = simulate(
        "--bots steady --games 2 --seed 4 --short --jobs 1 --json --save", tmp_path
    )
    games = [load_record(tmp_path / f"escape-{seed}.json", GAMES) for seed in (4, 5)]
    medals = Counter(game.state.view.medal for game in games)
    assert (status, json.loads(out)) == (
        0,
        {"games": 2, "medals": {medal: medals[medal] for medal in ("gold", "silver", "bronze", "failure")}},
    )
    assert medals["failure"] < 2
    assert len({game.record.setup.team for game in games}) == 2
    assert "2/2" in progress


def test_neither_the_result_nor_the_records_depend_on_the_jobs(simulate, tmp_path):
    runs = []
    for jobs in "12":
        _, out, _ = simulate("--bots random --games 5 --json --jobs", jobs, "--save", tmp_path / jobs)
        runs.append((out, {path.name: path.read_bytes() for path in (tmp_path / jobs).iterdir()}))
    assert runs[0] == runs[1]
    assert len(runs[0][1]) == 5


@pytest.mark.parametrize(("cavers", "size"), [("6", 6), ("Medic,scout,random,leader,diver", 5)])
def test_the_team_and_difficulty_are_as_asked(simulate, tmp_path, cavers, size):
    simulate(f"--bots random --games 1 --cavers {cavers} --difficulty expert --save", tmp_path)
    setup = load_record(tmp_path / "escape-0.json", GAMES).record.setup
    assert (len(setup.team), setup.difficulty) == (size, "expert")
    assert cavers == "6" or setup.team[0].caver == "medic"


def test_tunnels_gives_wins_by_seat_and_the_median_length(simulate):
    status, out, _ = simulate("--game tunnels --bots random,steady,random --games 2 --jobs 1 --json")
    result = json.loads(out)
    assert (status, list(result), result["wins"]) == (0, ["games", "wins", "rounds"], [0, 2, 0])
    assert result["rounds"] > 5


def test_a_person_gets_shares_with_intervals(simulate):
    _, out, _ = simulate("--bots random --games 2 --jobs 1")
    assert out.splitlines()[4].split() == ["failure", "2", "100.0%", "34.2%", "to", "100.0%"]
    assert interval(100, 200) == pytest.approx((0.4314, 0.5686), abs=1e-4)


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("--games 0", "from 1 to"),
        ("--jobs -1", "from 1 to"),
        ("--seed x", "whole number"),
        ("--bots clever", "unknown bot 'clever'"),
        ("--bots steady,random", "each of the 4 cavers"),
        ("--cavers 3", "from 4 to 6"),
        ("--cavers medic,medic,scout,diver", "given twice"),
        ("--difficulty brutal", "invalid choice"),
        ("--board old-quarry", "--board is for --game tunnels"),
        ("--game tunnels --cavers 4", "--cavers is for --game escape"),
        ("--game tunnels --board nowhere", "unknown board"),
        ("--game tunnels --bots random,random,random,random,random", "not 5"),
    ],
)
def test_bad_options_are_refused_with_the_cause(simulate, words, cause):
    status, out, error = simulate(words)
    assert (status, out) == (2, "")
    assert cause in error


def test_a_folder_that_cannot_be_made_is_named(simulate, tmp_path):
    (tmp_path / "taken").touch()
    status, _, error = simulate("--bots random --games 1 --save", tmp_path / "taken")
    assert (status, "taken" in error) == (2, True)


def test_variants_are_played_and_saved_and_a_misspelt_one_is_refused(tmp_path, capsys):
    assert (
        main(["simulate", "--bots=random", "--games=1", "--with", "Leapers, gear", f"--save={tmp_path}"]) == 0
    )
    assert main(["replay", str(tmp_path / "escape-0.json")]) == 0
    assert "Escape with gear, leapers, round" in capsys.readouterr().out
    with pytest.raises(SystemExit):
        main(["simulate", "--with", "bats"])
    assert "unknown variant 'bats'; use one of: crawl, gear" in capsys.readouterr().err
