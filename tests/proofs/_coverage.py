"""What a proof has come to, against all that the game has. A new scene or variant is expected unasked."""

import inspect
from importlib import import_module
from pkgutil import walk_packages

from subterra_game import screens
from subterra_game.rules.grades import Variant
from subterra_game.rules.tunnels.setup import HouseRules
from subterra_game.screens.context import Scene
from subterra_game.screens.play.table_scene import TableScene

_OPTIONS = {
    "orders",
    "skip",
    *(f"variant {it}" for it in Variant),
    *(f"house rule {it}" for it in HouseRules._fields),
}


class Coverage:
    def __init__(self):
        self.scenes, self._options, self._table = set(), set(), None

    def note(self, scene):
        self.scenes.add(type(scene))
        if not isinstance(scene, TableScene):
            return
        if scene.table.record.bot_orders:
            self._options.add("orders")
        if scene.flow.skipping:
            self._options.add("skip")
        if scene.table is not self._table:
            self._table, setup = scene.table, scene.table.record.setup
            house = setup.house._asdict() if hasattr(setup, "house") else {}
            self._options |= {f"variant {it}" for it in getattr(setup, "variants", ())}
            self._options |= {f"house rule {name}" for name, on in house.items() if on}

    def missed_options(self):
        return sorted(_OPTIONS - self._options)

    def missed_scenes(self):
        for module in walk_packages(screens.__path__, f"{screens.__name__}."):
            import_module(module.name)  # Most are imported only when they open.
        return sorted(_name(kind) for kind in _leaves(Scene) - self.scenes if not inspect.isabstract(kind))


def _leaves(kind):
    """The scenes that nothing else is built on."""
    kinds = [each for each in kind.__subclasses__() if each.__module__.startswith("subterra_game")]
    return {leaf for each in kinds for leaf in _leaves(each)} or {kind}


def _name(kind):
    return f"{kind.__module__.removeprefix(f'{screens.__name__}.')}.{kind.__name__}"
