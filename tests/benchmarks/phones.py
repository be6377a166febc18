"""`frame` with eight phones connected and pointing, over `frame` with none; and the time from tap to move."""

import statistics
import time
from types import SimpleNamespace

from subterra_game.screens.phones.hosting import sit_down
from tests.benchmarks._fullest import (
    FRAME,
    HAZARDS,
    end_the_round,
    full_app,
    milliseconds,
    open_scene,
    walk_about,
)
from tests.benchmarks.frame import _OPENING_FRAMES, VIEWS, _move_camera
from tests.phones.handset import LOOPBACK, Handset

_PHONES = 8
#: Each phone points at another tile twice a second.
_FRAMES_A_POINT = 30
_TAPS = 20


def _join(app, scene):
    """As many as there are seats sit down, and the others look on."""
    app.context.phones.open(LOOPBACK)
    sit_down(app.context, scene.flow)
    game, seats = SimpleNamespace(app=app, context=app.context, scene=scene), len(scene.table.seats)
    return [Handset(game).sit(f"Phone {n}", n if n < seats else None) for n in range(_PHONES)]


def _frames(app, hazard, view, with_phones):
    scene = open_scene(app, hazard)
    phones = _join(app, scene) if with_phones else []
    camera, cells = scene.stage.camera, list(scene.table.view().cave)[:24]
    if view == "whole":
        camera.show_all()
    for _ in range(_OPENING_FRAMES):
        app.step(FRAME)
    walk_about(scene)
    end_the_round(scene)
    times = []
    while scene.stage.busy:
        frame = len(times)
        for index, phone in enumerate(phones):
            if not frame or (frame + 4 * index) % _FRAMES_A_POINT == 0:
                phone.send("point", cell=cells[(3 * index + frame // _FRAMES_A_POINT) % len(cells)])
        _move_camera(camera, view, frame)
        times.append(milliseconds(app.step, FRAME))
    assert len(scene.all_pointers()) == len(phones)
    app.context.phones.close()
    return times


def _taps(app):
    """On the clock, at 60 frames a second: from a phone's sending a move until the table has made it."""
    scene = open_scene(app, HAZARDS[0])
    phone = _join(app, scene)[scene.table.decider]
    for tap in range(_TAPS):
        phone.offers()
        due = time.perf_counter() + FRAME
        time.sleep(FRAME * tap / _TAPS)  # Taps come at any point between two frames.
        start = time.perf_counter()
        phone.send("act", ticket=phone.sheet["ticket"], orders=["exert"])
        while not scene.table.moves:
            time.sleep(max(0, due - time.perf_counter()))
            due += FRAME
            app.step(FRAME)
        yield 1000 * (time.perf_counter() - start)
        scene.undo()


def measure():
    app = full_app((1920, 1080))
    times = {(with_phones, view): [] for with_phones in (False, True) for view in VIEWS[:2]}
    for index, hazard in enumerate(HAZARDS):
        # Each goes first in turn, since the first fills the caches.
        for with_phones, view in list(times)[:: -1 if index % 2 else 1]:
            times[with_phones, view] += _frames(app, hazard, view, with_phones)
    without, with_eight = (
        max(statistics.median(times[each, view]) for view in VIEWS[:2]) for each in (False, True)
    )
    tap = statistics.median(_taps(app))
    app.close()
    yield {
        "name": "phones",
        "ratio": round(with_eight / without, 2),
        "with_ms": round(with_eight, 2),
        "without_ms": round(without, 2),
        "tap_to_move_ms": round(tap, 1),
    }
