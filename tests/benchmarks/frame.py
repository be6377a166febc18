"""The fullest scene's frames, over a bare blit of the whole window."""

import math
import statistics
import time

from tests.benchmarks._fullest import FRAME, HAZARDS, end_the_round, full_app, open_scene, peak_megabytes

VIEWS = ("whole", "close", "zooming")
_OPENING_FRAMES = 60


def _milliseconds(work, *arguments):
    # The thread's own time leaves out whatever else the machine is doing.
    start = time.thread_time()
    work(*arguments)
    return 1000 * (time.thread_time() - start)


def _move_camera(camera, view, frame):
    camera.pan(5 * math.cos(frame / 12), 3 * math.sin(frame / 12))
    if view == "zooming":
        camera.zoom(0.965 if frame // 45 % 2 else 1 / 0.965)


def _hazard_frames(app, hazard, view, bare):
    """(frame, blit) times, from the last caver's `end` until the next round begins."""
    scene = open_scene(app, hazard)
    camera = scene.stage.camera
    if view == "whole":
        camera.show_all()
    for _ in range(_OPENING_FRAMES):
        app.step(FRAME)
    end_the_round(scene)
    frame = 0
    while scene.stage.busy:
        _move_camera(camera, view, frame)
        yield _milliseconds(app.step, FRAME), _milliseconds(app.window.surface.blit, bare)
        frame += 1


def measure():
    app = full_app()
    bare = app.window.surface.copy()
    bare.fill((40, 50, 60))
    times = {
        view: [pair for hazard in HAZARDS for pair in _hazard_frames(app, hazard, view, bare)]
        for view in VIEWS
    }
    app.close()
    frames, blits = zip(*(pair for pairs in times.values() for pair in pairs), strict=True)
    blit = statistics.median(blits)
    medians = {view: statistics.median(frame for frame, _ in pairs) for view, pairs in times.items()}
    p99 = statistics.quantiles(frames, n=100)[-1]
    yield {
        "name": "frame",
        "ratio": round(max(medians["whole"], medians["close"]) / blit, 2),
        **{f"{view}_ms": round(median, 2) for view, median in medians.items()},
        "blit_ms": round(blit, 3),
        "peak_mb": peak_megabytes(),
    }
    yield {
        "name": "frame-p99",
        "ratio": round(p99 / blit, 2),
        "p99_ms": round(p99, 2),
        "longest_ms": round(max(frames), 2),
        "blit_ms": round(blit, 3),
        "frames": len(frames),
    }
