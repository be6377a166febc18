"""The scenes that the layout test walks. Each module has `SCENES`: names, and how a driver opens each."""

from importlib import import_module
from pkgutil import iter_modules


def every_scene():
    modules = {module.name: import_module(f"{__name__}.{module.name}") for module in iter_modules(__path__)}
    return {
        f"{area}-{name}": opener for area, module in modules.items() for name, opener in module.SCENES.items()
    }
