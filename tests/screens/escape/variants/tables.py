"""Staged games with a variant: each is a team and the rest of a setup, for `staged`."""

from subterra_game.files.escape.items import shipped_items
from subterra_game.rules.escape.pieces import Cache, Variant
from tests.screens.escape.play.tables import corridor

ITEMS = shipped_items()
_DENS = corridor("den", "plain", "den")


def holding(item, *others, **setup):
    team = ("climber", None, None, ITEMS[item]), *(others or ["medic"])
    return team, {"variants": (Variant.GEAR,), "cave": corridor("plain", "plain")} | setup


FALLEN = (
    (("climber", (1, 0), 0), ("medic", (2, 0))),
    {"variants": (Variant.CRAWL,), "cave": corridor("plain", "plain")},
)
BY_THE_FALLEN = (("medic", (1, 0)), ("climber", (1, 0), 0)), FALLEN[1]
ON_A_CACHE = holding("boots", caches=(Cache((0, 0), ITEMS["flare"]),))
ON_A_NEST = (
    (("climber", (1, 0)), "medic"),
    {"variants": (Variant.CHARGES,), "cave": _DENS, "charges": 2, "fuse": 1},
)
BY_A_LEAPER = ("climber", "medic"), {"variants": (Variant.LEAPERS,), "cave": _DENS, "leapers": ((1, 0),)}
EVERYTHING = (
    (
        ("engineer", (1, 0), 1, ITEMS["lifeline"]),
        ("medic", (1, 0), 0),
        "leader",
        ("scout", None, None, ITEMS["air-tank"]),
    ),
    {
        "variants": tuple(Variant),
        "cave": _DENS,
        "charges": 2,
        "leapers": ((2, 0),),
        "caches": (Cache((1, 0), ITEMS["first-aid"]),),
    },
)
