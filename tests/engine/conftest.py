from tests.screens.conftest import plain_backdrops, title  # noqa: F401
