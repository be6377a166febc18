"""Bakes the icons, the illustrations and the backdrops."""

import json
from collections.abc import Callable
from functools import partial
from pathlib import Path

from folders import emptied

from pictures import cards, dice, emblems, outcomes
from pictures.camp import camp
from pictures.icons import ICONS, icon
from pictures.layers import Layer
from pictures.title import title

BACKDROPS: dict[str, Callable[[float], list[Layer]]] = {
    "title": title,
    "camp": camp,
    "daylight": partial(outcomes.outside, outcomes.MORNING),
    "sunset": partial(outcomes.outside, outcomes.EVENING),
    "moonlight": partial(outcomes.outside, outcomes.NIGHT),
    "dark": outcomes.dark,
}
_BACKDROP_SCALE = 4 / 3


def bake(assets: Path) -> None:
    bake_icons(emptied(assets / "icons"))
    folder = emptied(assets / "pictures")
    bake_illustrations(folder)
    for name in BACKDROPS:
        bake_backdrop(folder, name)


def bake_icons(folder: Path) -> None:
    for name in ICONS:
        icon(name).save(folder / f"{name}.png", optimize=True)


def bake_illustrations(folder: Path) -> None:
    emblems.window_icon().save(folder / "icon.png", optimize=True)
    pictures = {
        "logo": emblems.logo(),
        "die-faces": dice.faces(),
        "die-tumble": dice.tumble(),
        "card-back": cards.back(),
        **{f"card-{name}": cards.face(name) for name in cards.FACES},
        **{f"medal-{name}": emblems.medal(name) for name in emblems.MEDALS},
    }
    for name, picture in pictures.items():
        picture.save(folder / f"{name}.webp", quality=90)


def bake_backdrop(folder: Path, name: str, scale: float = _BACKDROP_SCALE) -> None:
    entries = [json.dumps(layer.save(folder, name)) for layer in BACKDROPS[name](scale)]
    (folder / f"{name}.json").write_text("[\n  " + ",\n  ".join(entries) + "\n]\n", encoding="utf-8")
