"""Bakes the icons, the illustrations and the backdrops."""

import json
from collections.abc import Callable
from functools import partial
from pathlib import Path

from folders import emptied

from pictures import cards, dice, emblems, landscape, outcomes, posters
from pictures.camp import camp
from pictures.icons import ICONS, icon
from pictures.layers import Layer
from pictures.title import title

BACKDROPS: dict[str, Callable[[float], list[Layer]]] = {
    "title": title,
    "camp": partial(camp, 0.22),
    "fireside": partial(camp, 1),
    "daylight": partial(outcomes.hill, landscape.MORNING),
    "sunset": partial(outcomes.hill, landscape.EVENING),
    "moonlight": partial(outcomes.hill, landscape.NIGHT),
    "dark": partial(outcomes.hill, landscape.STORM),
}
_BACKDROP_SCALE = 4 / 3


def bake(assets: Path) -> None:
    folder = emptied(assets / "icons")
    for name in ICONS:
        icon(name).save(folder / f"{name}.png", optimize=True)
    folder = emptied(assets / "pictures")
    _bake_illustrations(folder)
    for name, paint in BACKDROPS.items():
        entries = [json.dumps(layer.save(folder, name)) for layer in paint(_BACKDROP_SCALE)]
        (folder / f"{name}.json").write_text("[\n  " + ",\n  ".join(entries) + "\n]\n", encoding="utf-8")


def _bake_illustrations(folder: Path) -> None:
    emblems.window_icon().save(folder / "icon.png", optimize=True)
    pictures = {
        "logo": emblems.logo(),
        "poster-escape": posters.escape(),
        "poster-tunnels": posters.tunnels(),
        "die-faces": dice.faces(),
        "die-tumble": dice.tumble(),
        "card-back": cards.back(),
        **{f"card-{name}": cards.face(name) for name in cards.FACES},
        **{f"medal-{name}": emblems.medal(name) for name in emblems.MEDALS},
    }
    for name, picture in pictures.items():
        picture.save(folder / f"{name}.webp", quality=90)
