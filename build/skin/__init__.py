"""Bakes the things that the interface is made of. No words are baked."""

from pathlib import Path

from folders import emptied

from skin.frames import FRAMES
from skin.props import PROPS


def bake(assets: Path) -> None:
    folder = emptied(assets / "skin")
    for name, make in (*FRAMES.items(), *PROPS.items()):
        make().picture().save(folder / f"{name}.webp", quality=92)
