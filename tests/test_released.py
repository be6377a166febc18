"""Programs and scripts that were written against the released game keep working.

`released.json` was taken from that release. Things may be added to the game; nothing listed may change.
"""

import dataclasses
import json
import re
from inspect import Parameter, signature
from pathlib import Path
from pkgutil import resolve_name

import pytest

import subterra_game
from subterra_game.cli import main
from subterra_game.rules.tunnels.state import Hand, Outcome

RELEASED = json.loads(Path(__file__).with_name("released.json").read_bytes())
TEAM = ["scout", "climber", "medic", "bodyguard"]
CALLS = {
    "new_game": lambda cavers, *, seed=0, difficulty="normal", short=False, first=0: None,
    "legal_moves": lambda state: None,
    "play": lambda state, move: None,
    "parse_move": lambda text: None,
}
OTHER_NAMES = "IllegalMoveError", "MalformedMoveError", "SetupError", "Move", "State", "__version__"


def assert_takes_the_same_arguments(function, names):
    parameters = list(signature(function).parameters.values())
    assert [parameter.name for parameter in parameters[: len(names)]] == list(names)
    assert all(added.default is not Parameter.empty for added in parameters[len(names) :])


def help_of(command, capsys):
    with pytest.raises(SystemExit) as stop:
        main([*command.split(), "--help"])
    assert stop.value.code == 0
    return " ".join(capsys.readouterr().out.split())


def test_the_package_exports_its_names():
    for name in (*CALLS, *OTHER_NAMES):
        assert name in subterra_game.__all__
        assert getattr(subterra_game, name)


@pytest.mark.parametrize("name", CALLS)
def test_a_function_keeps_its_signature(name):
    function, released = getattr(subterra_game, name), signature(CALLS[name]).parameters
    assert_takes_the_same_arguments(function, released)
    for old, new in zip(released.values(), signature(function).parameters.values(), strict=False):
        assert (new.kind, new.default) == (old.kind, old.default)


def test_a_view_keeps_its_names():
    state = subterra_game.new_game(TEAM, seed=7)
    view = state.view
    assert isinstance(state, subterra_game.State)
    assert (view.round, view.active.role, view.ap) == (1, "scout", 2)
    assert (view.placing, view.gas, view.medal, list(view.nightmares)) == (None, False, None, [])
    assert (view.tiles.left, view.hazards.left) == (65, 22)
    caver, tile = view.cavers[0], view.cave[0, 0]
    assert (caver.role, caver.at, caver.health, caver.hidden, caver.lost) == (
        "scout",
        (0, 0),
        3,
        False,
        False,
    )
    assert (tile.kind, tile.open, tile.barred, tile.faces) == ("start", "NESW", "", ())
    assert (tile.flooded, tile.rubble, tile.rope) == (False, False, False)


def test_a_seed_plays_the_same_game():
    state, happened, nightmares_at = subterra_game.new_game(TEAM, seed=7), [], set()
    while moves := subterra_game.legal_moves(state):
        assert subterra_game.parse_move(str(moves[0])) == moves[0]
        state, events = subterra_game.play(state, moves[0])
        happened += events
        nightmares_at |= {nightmare.at for nightmare in state.view.nightmares}
    assert (state.view.medal, state.view.round, len(happened)) == ("failure", 27, 462)
    assert nightmares_at <= set(state.view.cave)


def test_the_errors_keep_their_attributes():
    state = subterra_game.new_game(TEAM)
    with pytest.raises(subterra_game.SetupError) as setup:
        subterra_game.new_game(TEAM, difficulty="dire")
    with pytest.raises(subterra_game.MalformedMoveError) as malformed:
        subterra_game.play(state, "dance")
    with pytest.raises(subterra_game.IllegalMoveError) as illegal:
        subterra_game.play(state, "walk N")
    assert all(isinstance(caught.value, ValueError) for caught in (setup, malformed, illegal))
    assert setup.value.field == "difficulty"
    assert setup.value.problem
    assert (str(illegal.value.move), type(illegal.value.reason).__name__) == ("walk N", "NoTileThere")


@pytest.mark.parametrize("path", RELEASED["events_and_refusals"])
def test_an_event_or_a_refusal_keeps_its_place_and_its_fields(path):
    released = RELEASED["events_and_refusals"][path]
    kind = resolve_name(f"subterra_game.rules.{path}")
    assert released["base"] in [base.__name__ for base in kind.__mro__[1:]]
    assert getattr(kind, "reveals", None) == released.get("reveals")
    assert [field.name for field in dataclasses.fields(kind)][: len(released["fields"])] == released["fields"]
    assert_takes_the_same_arguments(kind, released["fields"])


def test_the_tuples_in_the_events_of_tunnels_keep_their_fields():
    assert Hand._fields == ("cards", "goals")
    assert Outcome._fields == ("ending", "rounds", "scores", "goals", "places")


@pytest.mark.parametrize("path", RELEASED["enums"])
def test_what_their_fields_hold_keeps_its_values(path):
    members = resolve_name(f"subterra_game.rules.{path}")
    assert {name: members[name].value for name in RELEASED["enums"][path]} == RELEASED["enums"][path]


@pytest.mark.parametrize("command", RELEASED["commands"])
def test_a_command_keeps_its_flags_and_their_choices(command, capsys):
    text = help_of(command, capsys)
    assert text.startswith(f"usage: subterra {command}")
    flags = dict(re.findall(r"\[(--[\w-]+)(?: \{(.*?)\})?", text))
    for flag, choices in RELEASED["commands"][command].items():
        assert set(choices) <= set(flags[flag].split(","))
