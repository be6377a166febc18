from tests.ui.escape.play.conftest import game

__all__ = ["game"]
