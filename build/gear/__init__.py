"""Bakes Escape's own props with the skin's shader."""

from pathlib import Path

from folders import emptied

from gear.chalk import MARKS
from gear.finds import FINDS
from gear.items import ITEMS
from gear.lamp import LIGHTS
from gear.tools import TOOLS


def bake(assets: Path) -> None:
    folder = emptied(assets / "gear")
    pictures = {name: make().picture() for name, make in (TOOLS | FINDS | ITEMS).items()}
    pictures |= {name: make() for name, make in (*LIGHTS.items(), *MARKS.items())}
    for name, picture in pictures.items():
        picture.save(folder / f"{name}.webp", quality=92)
