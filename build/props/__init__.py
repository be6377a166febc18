"""Bakes Escape's own props with the skin's shader."""

from pathlib import Path

from folders import emptied

from props.chalk import MARKS
from props.finds import FINDS
from props.items import ITEMS
from props.lamp import LIGHTS
from props.tools import TOOLS


def bake(assets: Path) -> None:
    folder = emptied(assets / "props")
    pictures = {name: make().picture() for name, make in (TOOLS | FINDS | ITEMS).items()}
    pictures |= {name: make() for name, make in (*LIGHTS.items(), *MARKS.items())}
    for name, picture in pictures.items():
        picture.save(folder / f"{name}.webp", quality=92)
