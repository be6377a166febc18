"""The catalogue tool in build/, which is no package."""

import runpy
from pathlib import Path
from types import SimpleNamespace

locales = SimpleNamespace(**runpy.run_path(Path(__file__).parents[2] / "build" / "locales.py"))
