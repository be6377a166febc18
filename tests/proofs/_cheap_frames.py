"""Frames for the monkey. Every input is handled in full; it is the painting that is rationed."""

from contextlib import ExitStack, contextmanager
from functools import cache
from unittest.mock import patch

import pygame

from subterra_game.engine.graphics.ui import Ui
from subterra_game.engine.stack import Stack
from subterra_game.screens.escape.animation.board_sprites import BoardSprites
from tests.screens.scenery import bare_scenery

#: One frame in so many is painted. The rest only lay out their controls.
PAINTED = 30
#: After so many presses that nothing answered, there is a frame all the same.
_QUIET = 8
_decoded = cache(pygame.image.load)


def _nothing(*_, **__):
    return None


_PAINTERS = (
    *((Ui, name, _nothing) for name in ("text", "panel", "frame", "prop", "rope", "icon", "image", "blit")),
    (BoardSprites, "draw", _nothing),
    (Stack, "draw_fade", _nothing),
    (Stack, "_still", lambda *_: pygame.Surface((1, 1))),
)


@contextmanager
def cheap_pictures():
    """Each file is decoded once, and the menus' backdrops, which take no input, not at all."""
    with ExitStack() as stack:
        stack.enter_context(patch("pygame.image.load", _decoded))
        stack.enter_context(bare_scenery())
        stack.enter_context(patch("subterra_game.engine.stack.release_memory"))  # The soak watches memory.
        stack.enter_context(patch("subterra_game.engine.stack.clear_every_cache"))
        stack.enter_context(patch("os.fsync"))
        yield


class CheapFrames:
    def __init__(self, app, chance):
        self._app, self._chance = app, chance
        self._frames = self._quiet = 0

    def feed(self, events):
        """Runs the game until it has taken these events. A frame follows each press that it answers."""
        app = self._app
        while app.running and (events or app._intents):
            scene, settings = app.scene, app.settings
            app.audio.heard.clear()
            with patch.object(app, "draw", self._lay_out):
                app._take_input(0.0, events)
            events, self._quiet = [], self._quiet + 1
            if not app.running:
                return
            if (
                app.audio.heard
                or app.scene is not scene
                or app.settings is not settings
                or self._quiet > _QUIET
            ):
                self.frame()

    def _lay_out(self):
        """The game draws anew when the kind of device changes, and the monkey's changes all the time."""
        with _unpainted(self._app.window):
            type(self._app).draw(self._app)

    def frame(self):
        app, seconds = self._app, self._chance.choice((0.016, 0.1, 0.1, 0.3))
        self._frames, self._quiet = self._frames + 1, 0
        if self._frames % PAINTED:
            with _unpainted(app.window):
                self._show(seconds)
        else:
            app.ui.forget()
            self._show(seconds)

    def _show(self, seconds):
        """A step that takes no further press, since the real loop draws between any two."""
        app = self._app
        waiting = list(app._intents)
        app._intents.clear()
        with patch.object(app, "_deliver", waiting.append):
            app.step(seconds)
        app._intents.extendleft(reversed(waiting))


@contextmanager
def _unpainted(window):
    real = [(owner, name, getattr(owner, name)) for owner, name, _ in _PAINTERS]
    for painter in _PAINTERS:
        setattr(*painter)
    window.surface.set_clip(0, 0, 1, 1)
    try:
        yield
    finally:
        for painter in real:
            setattr(*painter)
        window.surface.set_clip(None)
