"""Bakes the cavers, the diggers and the nightmare."""

import math
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from folders import emptied
from pictures.svg import moved, render
from PIL import Image

from figures import scenes
from figures.characters import CAVERS, DIGGERS
from figures.nightmare import nightmare
from figures.sketch import with_paints
from subterra_game.engine.graphics import sprites
from subterra_game.screens.escape.figure_art import ANIMATIONS, NightmarePose, Pose
from subterra_game.screens.tunnels import diggers

_PORTRAIT_PIXELS = 320
#: The room round the point on the ground, in hundredths of a figure's height.
_ASIDE, _ABOVE, _BELOW = 100, 150, 30


NAMES = (*CAVERS, *DIGGERS, "nightmare")


def bake(assets: Path) -> None:
    emptied(assets / "sprites")
    for name in NAMES:
        bake_one(assets, name)


def bake_one(assets: Path, name: str) -> None:
    folder = assets / "sprites"
    emptied(folder / name)
    if character := CAVERS.get(name):
        for pose in Pose:
            if pose is not Pose.WALK_W:  # The game mirrors WALK_E.
                _animate(folder, f"{name}/{pose}", ANIMATIONS[pose], partial(scenes.caver, character, pose))
        face = with_paints(moved("translate(50 50)", scenes.portrait(character)))
        portrait = render(face, 100, 100, _PORTRAIT_PIXELS / 100)
        _save(portrait, folder / sprites.sheet_file(f"{name}/portrait"), 84)
    elif character := DIGGERS.get(name):
        for work, animation in diggers.ANIMATIONS.items():
            _animate(folder, f"{name}/{work}", animation, partial(scenes.caver, character, work))
    else:
        for act in NightmarePose:
            _animate(folder, f"{name}/{act}", ANIMATIONS[act], partial(nightmare, act))


def _picture(drawing: str, height: int) -> Image.Image:
    placed = with_paints(moved(f"translate({_ASIDE} {_ABOVE})", drawing))
    return render(placed, 2 * _ASIDE, _ABOVE + _BELOW, height / 100)


def _animate(folder: Path, name: str, animation: sprites.Animation, draw: Callable[[float], str]) -> None:
    steps = animation.frames if animation.loops else animation.frames - 1
    drawings = [draw(index / steps) for index in range(animation.frames)]
    frames = _cut_close([_picture(drawing, sprites.SHEET_HEIGHT) for drawing in drawings])
    width, height = frames[0].size
    sheet = Image.new("RGBA", (width * len(frames), height))
    for index, frame in enumerate(frames):
        sheet.paste(frame, (index * width, 0))
    _save(sheet, folder / sprites.sheet_file(name))
    if animation.close_up:
        close_ups = _cut_close([_picture(drawing, sprites.CLOSE_UP_HEIGHT) for drawing in drawings])
        for index, frame in enumerate(close_ups):
            _save(frame, folder / sprites.close_up_file(name, index), 52)


def _cut_close(frames: Sequence[Image.Image]) -> list[Image.Image]:
    """Cuts all to the smallest size that holds each and has the ground at FEET."""
    x, y = frames[0].width // 2, round(frames[0].height * _ABOVE / (_ABOVE + _BELOW))
    boxes = [box for frame in frames if (box := frame.getbbox())]
    half = 1 + max(max(x - left, right - x) for left, _, right, _ in boxes)
    share = sprites.FEET[1]
    height = 4 + math.ceil(max(max((y - top) / share, (low - y) / (1 - share)) for _, top, _, low in boxes))
    top = y - round(height * share)
    return [frame.crop((x - half, top, x + half, top + height)) for frame in frames]


def _save(image: Image.Image, path: Path, quality: int = 56) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    image.save(path, quality=quality, alpha_quality=40, method=5)
