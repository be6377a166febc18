import gc
import os
from pathlib import Path
from threading import Lock
from unittest.mock import patch

import pytest
from cachetools import LRUCache, cached
from hypothesis import HealthCheck, settings

from subterra_game.resources import asset

os.environ["SDL_VIDEODRIVER"] = "dummy"
os.environ["SDL_AUDIODRIVER"] = "dummy"

# The same examples on every run, however busy the machine is.
settings.register_profile(
    "seeded", derandomize=True, deadline=None, database=None, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")


def pytest_addoption(parser):
    parser.addoption("--no-skips", action="store_true", help="fail if any test is skipped")


def pytest_collection_finish():
    # The game collects garbage at each change of screen, and would go through every test's module.
    gc.collect()
    gc.freeze()


def pytest_sessionfinish(session):
    reporter = session.config.pluginmanager.get_plugin("terminalreporter")
    if session.config.getoption("--no-skips") and reporter and reporter.stats.get("skipped"):
        reporter.write_line("\nTests were skipped, which --no-skips does not allow.", red=True)
        session.exitstatus = pytest.ExitCode.TESTS_FAILED


@pytest.fixture(autouse=True, scope="session")
def pictures_decoded_once():
    """Decoding them anew for each screen would be the largest part of the tests' time."""
    import pygame

    load = pygame.image.load
    decoded = cached(LRUCache(200_000_000, lambda it: it.width * it.height), lock=Lock())(load)

    def load_once(file, *hint):
        shipped = isinstance(file, Path) and file.is_relative_to(asset())
        return decoded(file).copy() if shipped else load(file, *hint)

    with patch("pygame.image.load", load_once):
        yield


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """Every test has a data folder of its own."""
    folder = tmp_path / "home"
    monkeypatch.setenv("SUBTERRA_HOME", str(folder))
    return folder
