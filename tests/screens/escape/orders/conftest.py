from tests.screens.escape.play.conftest import game

__all__ = ["game"]
