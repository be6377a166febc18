"""subterra.exe has no console."""

import sys
from contextlib import suppress

import pygame
import pytest

from subterra_game import __version__, cli


@pytest.fixture
def boxes_after(monkeypatch):
    def run(*words):
        shown = []
        with monkeypatch.context() as patch, suppress(SystemExit):
            patch.setattr(pygame.display, "message_box", lambda _, text, kind: shown.append((kind, text)))
            patch.setattr(cli, "_ON_WINDOWS", True)
            patch.setattr(sys, "stderr", None)
            try:
                cli.main([str(word) for word in words])
            finally:
                sys.stderr.close()
        return shown

    return run


def test_a_bad_flag_file_or_config_is_shown(boxes_after, tmp_path):
    (config := tmp_path / "müze.toml").write_text("idle_secnods = 3")
    for words, named in {
        ("--sise", "1x1"): "--sise",
        (tmp_path / "gone.json",): "gone.json",
        ("--kiosk", config): "müze.toml",
    }.items():
        [(kind, text)] = boxes_after(*words)
        assert (kind, named in text) == ("error", True)


def test_the_version_is_shown_and_a_good_run_says_nothing(boxes_after, tmp_path):
    assert boxes_after("--version") == [("info", f"subterra {__version__}")]
    assert boxes_after("level", "new", tmp_path / "cave") == []
