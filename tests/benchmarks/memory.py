"""Peak memory over a sitting at 1920x1080: the title, setup, a whole game, the medal and the campaign."""

import time

from subterra_game.files.setup import Seat, TableSetup
from subterra_game.table.opening import escape_record
from subterra_game.table.table import Table
from subterra_game.ui import routes
from tests.benchmarks._fullest import TEAM, full_app, peak_megabytes

LIMIT = 350
_STEP = 0.1


def _linger(app):
    """In real time, since backdrops load on other threads."""
    for _ in range(40):
        app.step(_STEP)
        time.sleep(0.02)


def measure():
    app = full_app()
    for route in (routes.title, routes.new_game):
        route(app)
        _linger(app)
    seats = tuple(Seat(cavers=(role,), bot="steady") for role in TEAM)
    table = Table(escape_record(TableSetup(seats=seats, seed=8)))
    routes.play(app, table)
    playing = app.scene
    while app.scene is playing:
        for _ in range(3):
            app.update(_STEP)
        app.step(_STEP)
    _linger(app)
    for route in (routes.title, routes.campaign):
        route(app)
        _linger(app)
    app.close()
    peak = peak_megabytes()
    yield {
        "name": "memory",
        "ratio": round(peak / LIMIT, 2),
        "peak_mb": peak,
        "tiles": len(table.view().cave),
    }
