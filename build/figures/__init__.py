"""Bakes the cavers, the diggers and the nightmares."""

import math
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from folders import emptied
from painting.svg import moved, render
from PIL import Image

from figures import scenes
from figures.characters import CAVERS, DIGGERS
from figures.grading import COLD, DREAD, burning, lit
from figures.model import Mood
from figures.nightmare import nightmare
from figures.nightmare.leaper import GLARE, leaper
from figures.sketch import ABOVE, BELOW, rendered, with_paints
from subterra_game.engine.graphics import sprites
from subterra_game.screens.escape.figure_art import ANIMATIONS, Breed, Feeling, NightmarePose, Pose
from subterra_game.screens.tunnels import diggers

_Light = Callable[[Image.Image, float], Image.Image]

_PORTRAIT_PIXELS, _BUST_PIXELS = 256, 540
_MOODS = {
    Feeling.WARY: Mood.USUAL,
    Feeling.AFRAID: Mood.FEAR,
    Feeling.HURT: Mood.WORN,
    Feeling.OUT_COLD: Mood.ASLEEP,
    Feeling.GLAD: Mood.JOY,
}
_BREEDS: dict[Breed, tuple[Callable[[str, float], str], _Light]] = {
    Breed.NIGHTMARE: (nightmare, burning),
    Breed.LEAPER: (leaper, partial(burning, flood=GLARE)),
}


NAMES = (*CAVERS, *DIGGERS, *map(str, Breed))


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
                light = partial(lit, rim=DREAD if pose is Pose.AFRAID else COLD)
                draw = partial(scenes.caver, character, pose)
                _animate(folder, f"{name}/{pose}", ANIMATIONS[pose], draw, light)
        for feeling in Feeling:
            _portray(folder, name, feeling)
    elif character := DIGGERS.get(name):
        for work, animation in diggers.ANIMATIONS.items():
            draw = partial(scenes.caver, character, work)
            _animate(folder, f"{name}/{work}", animation, draw, partial(lit, darkness=0.3))
    else:
        creature, glare = _BREEDS[Breed(name)]
        for act in NightmarePose:
            _animate(folder, f"{name}/{act}", ANIMATIONS[act], partial(creature, act), glare)


def _portray(folder: Path, name: str, feeling: Feeling) -> None:
    """The bust, and the round portrait that is cut from it."""
    character, unit = CAVERS[name], _BUST_PIXELS / 90
    drawing = with_paints(moved("translate(48 46)", scenes.bust(character, _MOODS[feeling])))
    bust = lit(render(drawing, 90, 90, unit), unit, DREAD if feeling is Feeling.AFRAID else COLD, 0)
    _save(bust, folder / sprites.sheet_file(f"{name}/bust_{feeling}"), 76)
    face, ring = (
        render(moved("translate(50 50)", part), 100, 100, _PORTRAIT_PIXELS / 100)
        for part in scenes.roundel(character.colour)
    )
    round_part = face.getchannel("A")
    face.alpha_composite(bust.resize(face.size, box=(15 * unit, 11 * unit, 81 * unit, 77 * unit)))
    face.putalpha(round_part)
    face.alpha_composite(ring)
    _save(face, folder / sprites.sheet_file(f"{name}/portrait_{feeling}"), 80)


def _animate(
    folder: Path, name: str, animation: sprites.Animation, draw: Callable[[float], str], light: _Light
) -> None:
    steps = animation.frames if animation.loops else animation.frames - 1
    tall = sprites.CLOSE_UP_HEIGHT if animation.close_up else sprites.SHEET_HEIGHT
    drawings = (draw(index / steps) for index in range(animation.frames))
    frames = _cut_close([light(rendered(drawing, tall / 100), tall / 100) for drawing in drawings])
    width, height = (round(side * sprites.SHEET_HEIGHT / tall) for side in frames[0].size)
    sheet = Image.new("RGBA", (width * len(frames), height))
    for index, frame in enumerate(frames):
        sheet.paste(frame.resize((width, height)), (index * width, 0))
        if animation.close_up or animation.loose:
            _save(frame, folder / sprites.frame_file(name, index))
    if not animation.loose:
        _save(sheet, folder / sprites.sheet_file(name))


def _cut_close(frames: Sequence[Image.Image]) -> list[Image.Image]:
    """Cuts all to the smallest size that holds each and has the ground at FEET."""
    x, y = frames[0].width // 2, round(frames[0].height * ABOVE / (ABOVE + BELOW))
    boxes = [box for frame in frames if (box := frame.getbbox())]
    half = 1 + max(max(x - left, right - x) for left, _, right, _ in boxes)
    share = sprites.FEET[1]
    height = 4 + math.ceil(max(max((y - top) / share, (low - y) / (1 - share)) for _, top, _, low in boxes))
    top = y - round(height * share)
    return [frame.crop((x - half, top, x + half, top + height)) for frame in frames]


def _save(image: Image.Image, path: Path, quality: int = 60) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    image.save(path, quality=quality, alpha_quality=60, method=3)
