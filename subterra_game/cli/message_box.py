"""For a program with no console, which would otherwise fail in silence."""

import io
from collections.abc import Callable
from contextlib import redirect_stderr, redirect_stdout, suppress

_MOST_LINES = 40


def telling_in_a_box(run: Callable[[], int]) -> int:
    """Shows what `run` printed if it fails, or if argparse ends it, as after --help."""
    printed = io.StringIO()
    try:
        with redirect_stdout(printed), redirect_stderr(printed):
            status = run()
    except SystemExit as stop:
        _show(printed.getvalue(), failed=bool(stop.code))
        raise
    if status:
        _show(printed.getvalue(), failed=True)
    return status


def _show(text: str, *, failed: bool) -> None:
    import pygame

    if lines := text.strip().splitlines()[-_MOST_LINES:]:
        with suppress(pygame.error):  # With no desktop either, the status is all that is left.
            pygame.display.message_box("Subterra", "\n".join(lines), "error" if failed else "info")
