"""The tool that fits the weights."""

import importlib
from pathlib import Path

import pytest

from subterra_game.bots.escape import weights


@pytest.fixture
def fit(monkeypatch):
    monkeypatch.syspath_prepend(Path(__file__).parents[3] / "build")
    return importlib.import_module("fit_weights")


def printed_weights(capsys):
    found = {}
    exec(capsys.readouterr().out, {}, found)
    return found


def test_it_moves_the_weights_that_matter_the_right_way_and_puts_the_real_ones_back(fit, monkeypatch, capsys):
    usual = {name: getattr(weights, name) for name in ("LATE", "HEALTH", "DIVING")}
    monkeypatch.setattr(fit, "score", lambda short, seed: weights.LATE / 8 - weights.HEALTH[0] + seed % 3)
    fit.main([*usual, "--pairs=60"])
    found = printed_weights(capsys)
    assert found["LATE"] > usual["LATE"]
    assert found["HEALTH"] < usual["HEALTH"]
    assert found["DIVING"] == usual["DIVING"]
    assert {name: getattr(weights, name) for name in usual} == usual


def test_real_games_can_be_played_with_every_weight_changed(fit, capsys):
    fit.main(["--pairs=1", "--short"])
    assert printed_weights(capsys) == {name: getattr(weights, name) for name in fit.NAMES}
