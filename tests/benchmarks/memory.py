"""Peak memory over a sitting at 1920x1080: the menus, and a whole game of each kind with its ending."""

import time

from subterra_game.files.setup import Seat, TableSetup
from subterra_game.files.tunnels.record import tunnels_record
from subterra_game.games import GAMES
from subterra_game.screens.navigation import Navigation
from subterra_game.screens.play.table_scene import TableScene
from subterra_game.table.escape.dealer import escape_record
from subterra_game.table.table import Table
from tests.benchmarks._fullest import TEAM, full_app, peak_megabytes

LIMIT = 350
_STEP = 0.1


def _linger(app):
    """In real time, since backdrops load on other threads."""
    for _ in range(40):
        app.step(_STEP)
        time.sleep(0.02)


def _watch(app, record):
    app.navigator.play(Table(record, GAMES))
    while isinstance(app.scene, TableScene):
        for _ in range(3):
            app.update(_STEP)
        app.step(_STEP)
    _linger(app)


def _visit(app, *screens):
    for route in screens:
        route(app.navigator)
        _linger(app)


def _sitting():
    app = full_app()
    _visit(app, Navigation.title, Navigation.setup)
    _watch(app, escape_record(TableSetup(seats=[Seat(cavers=(it,), bot="steady") for it in TEAM], seed=8)))
    escape = peak_megabytes()
    _visit(app, Navigation.title, Navigation.campaign)
    _watch(app, tunnels_record([Seat(bot="steady")] * 4, seed=8))
    app.close()
    return escape, peak_megabytes()


def measure():
    escape, peak = _sitting()
    yield {"name": "memory", "ratio": round(peak / LIMIT, 2), "peak_mb": peak, "after_escape_mb": escape}
