"""CPU use after 30 s with no input on a player's turn, over that during animation and over a bare blit."""

import statistics
import time

from tests.benchmarks._fullest import (
    FRAME,
    HAZARDS,
    bare_blit,
    end_the_round,
    full_app,
    milliseconds,
    open_scene,
)

_QUIET_SECONDS = 30
_MEASURED_SECONDS = 10


class _EnoughError(Exception):
    """Leaves the game's loop."""


def _run(app, until):
    """Runs the real loop in real time. Returns the process's CPU seconds, the seconds and the frames."""
    cpu, began = time.process_time(), time.perf_counter()
    steps = []
    app.step = lambda *arguments: steps.append(type(app).step(app, *arguments))

    def clock():
        if until(time.perf_counter() - began):
            raise _EnoughError
        return time.perf_counter()

    try:
        app.run(clock)
    except _EnoughError:
        return time.process_time() - cpu, time.perf_counter() - began, len(steps)
    raise AssertionError("the game closed")


def _animate(app, hazard):
    scene = open_scene(app, hazard)
    _run(app, lambda seconds: seconds > 1)
    end_the_round(scene)
    return _run(app, lambda _: not scene.stage.busy)


def _blit_milliseconds(app):
    """As `frame` times it: after a frame each."""
    bare, blits = bare_blit(app), []
    for _ in range(200):
        app.step(FRAME)
        blits.append(milliseconds(bare))
    return statistics.median(blits)


def measure():
    app = full_app()
    cpu, seconds, frames = map(sum, zip(*(_animate(app, hazard) for hazard in HAZARDS), strict=True))
    assert app.scene.table.decider is not None
    _run(app, lambda seconds: seconds > _QUIET_SECONDS)
    idle_cpu, idle_seconds, idle_frames = _run(app, lambda seconds: seconds > _MEASURED_SECONDS)
    blit = _blit_milliseconds(app)
    app.close()
    animating, idle = cpu / seconds, idle_cpu / idle_seconds
    yield {
        "name": "idle",
        "ratio": round(idle / animating, 3),
        "idle_cpu": round(idle, 3),
        "animating_cpu": round(animating, 3),
        # Well under 60, the machine was too busy to animate, and the ratio is too high.
        "animating_fps": round(frames / seconds, 1),
        "idle_fps": round(idle_frames / idle_seconds, 1),
    }
    yield {
        "name": "idle-blits",
        "ratio": round(1000 * idle / blit, 1),
        "idle_ms": round(1000 * idle, 1),
        "blit_ms": round(blit, 3),
    }
