"""The manual's examples run, and say what the game says."""

import hashlib
import re
from pathlib import Path

import pytest

import subterra_game
from subterra_game.cli import main

ROOT = Path(__file__).parent.parent


def page(name):
    return (ROOT / name).read_text(encoding="utf-8")


def blocks(name, language):
    return re.findall(f"^```{language}\n(.*?)^```", page(name), re.DOTALL | re.MULTILINE)


@pytest.mark.parametrize("name", ["README.md", "docs/developers/api.md"])
def test_the_python_examples_print_what_their_comments_say(name, capsys):
    code = "".join(blocks(name, "python"))
    exec(code, {})
    said = re.findall(r"print\(.*\)  # (.*)", code)
    assert said
    assert capsys.readouterr().out.splitlines() == said


def test_every_public_name_is_documented():
    assert [name for name in subterra_game.__all__ if f"`{name}" not in page("docs/developers/api.md")] == []


def test_the_example_record_replays_as_shown(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    Path("example.json").write_text(blocks("docs/developers/records.md", "json")[0])
    assert main(["replay", "example.json"]) == 0
    assert capsys.readouterr().out.strip() == blocks("docs/developers/records.md", "text")[0].strip()


def test_the_api_tells_the_same_games_as_its_first_release():
    """Programs match on these events, so neither a kind nor a field may appear. A `Remark` can."""
    told = hashlib.sha256()
    for seed in range(40):
        state = subterra_game.new_game(
            ["diver", "scout", "engineer", "medic"], seed=seed, difficulty="expert"
        )
        pick = seed
        while moves := subterra_game.legal_moves(state):
            pick = (pick * 31 + 7) % 1009
            state, events = subterra_game.play(state, moves[pick % len(moves)])
            told.update(repr(events).encode())
    assert told.hexdigest()[:16] == "4299f69aba653e08"
