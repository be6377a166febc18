"""The fullest scene's frames, over a bare blit of the whole window."""

import math
import statistics

from tests.benchmarks._fullest import (
    FRAME,
    HAZARDS,
    bare_blit,
    end_the_round,
    full_app,
    milliseconds,
    open_scene,
    peak_megabytes,
    walk_about,
)

VIEWS = ("whole", "close", "zooming", "walking")
_OPENING_FRAMES = 60


def _move_camera(camera, view, frame):
    camera.pan(5 * math.cos(frame / 12), 3 * math.sin(frame / 12))
    if view == "zooming":
        camera.zoom(0.965 if frame // 45 % 2 else 1 / 0.965)


def _hazard_frames(app, hazard, view, bare):
    """(frame, blit) times, while a caver walks, or from the last `end` until the next round begins."""
    scene = open_scene(app, hazard)
    camera = scene.stage.camera
    if view == "whole":
        camera.show_all()
    for _ in range(_OPENING_FRAMES):
        app.step(FRAME)
    (walk_about if view == "walking" else end_the_round)(scene)
    frame = 0
    while scene.stage.busy:
        _move_camera(camera, view, frame)
        yield milliseconds(app.step, FRAME), milliseconds(bare)
        frame += 1


def _times(size, views):
    app = full_app(size)
    bare = bare_blit(app)
    times = {
        view: [pair for hazard in HAZARDS for pair in _hazard_frames(app, hazard, view, bare)]
        for view in views
    }
    app.close()
    return times


def _medians(times):
    return {view: statistics.median(frame for frame, _ in pairs) for view, pairs in times.items()}


def measure():
    times = _times((1920, 1080), VIEWS)
    frames, blits = zip(*(pair for pairs in times.values() for pair in pairs), strict=True)
    blit = statistics.median(blits)
    medians = _medians(times)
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
    medians = _medians(_times((3840, 2160), VIEWS[:2]))
    yield {
        "name": "frame-4k",
        "ratio": round(max(medians.values()) / blit, 2),
        **{f"{view}_ms": round(median, 2) for view, median in medians.items()},
        "blit_ms": round(blit, 3),
    }
