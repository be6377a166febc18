"""A headless game with fake time, used as a person would use it."""

from collections import deque
from itertools import combinations
from unittest.mock import patch

import pygame

from subterra_game.engine.graphics import ui as drawing
from subterra_game.engine.graphics.ui import TARGET
from subterra_game.engine.input.intents import (
    ARROWS,
    KEYBOARD,
    MOUSE,
    Command,
    Point,
    Press,
    Tap,
    Typed,
    Wheel,
)
from subterra_game.engine.mixer import Audio
from subterra_game.engine.text import words
from subterra_game.engine.text.bidi import plain
from subterra_game.engine.text.styles import SMALLEST
from subterra_game.engine.window import Window
from subterra_game.files.settings import Settings
from subterra_game.games import GAMES
from subterra_game.screens.app import App

_TICK = 1 / 20
_BLANK = pygame.Surface((1, 1), pygame.SRCALPHA)


class HeardAudio(Audio):
    """Has no device, so it decodes nothing. It keeps the cues that were asked for."""

    def __init__(self):
        self.heard = []
        super().__init__()

    def _open_mixer(self):
        raise pygame.error("no audio device")

    def play(self, cue, pan=0.0):
        self.heard.append(cue)


class Driver:
    """`with Driver() as game:` and then open a scene: `game.open(scene)` or `game.go(Navigation.title)`."""

    def __init__(self, size=(1280, 720), language="en", thinker=None, **settings):
        self.app = App(
            GAMES, Window(size), Settings(**settings), language, audio=HeardAudio(), thinker=thinker
        )
        self.context = self.app.context
        pygame.event.clear()  # What the last test's window left in SDL's queue.

    def __enter__(self):
        return self

    def __exit__(self, *error):
        self.close()

    def close(self):
        self.app.close()
        words.use_language("en")

    @property
    def scene(self):
        return self.app.scene

    def open(self, scene):
        self.app.stack.push(scene)
        self.frame()
        return scene

    def go(self, route, *arguments, **named):
        route(self.app.navigator, *arguments, **named)
        self.frame()
        return self.scene

    def show_as(self, size, language, text_size):
        """The same scenes in another window, language and text size."""
        self._change_to(size, language, text_size)
        self.frame()

    def lay_out(self, size, language, text_size):
        """As `show_as`, but for `layout_faults` alone: one pixel is painted, which is far quicker."""
        self._change_to(size, language, text_size)
        ui, surface = self.app.ui, self.app.window.surface

        def skipped(paint):
            # What is drawn on another surface may be kept, and must be real.
            return lambda *args, **named: _BLANK if ui.surface is surface else paint(*args, **named)

        painters = {name: skipped(getattr(drawing, name)) for name in ("_rendered", "frame_picture")}
        surface.set_clip(0, 0, 1, 1)
        with patch.multiple(drawing, **painters):
            ui.begin(surface, self.app.settings, self.scene.focus, self.scene.upright_width)
            self.scene.draw(ui)
        self.scene.focus.settle()
        surface.set_clip(None)
        ui.forget()

    def _change_to(self, size, language, text_size):
        if self.app.window.surface.size != size:
            self.app.window.resize(size)
        assert self.app.window.surface.size == size
        self.app.preferences.settings = self.app.settings.changed(text_size=text_size)
        words.use_language(language)

    # Time

    def frame(self, seconds=0.0, events=()):
        self.app.step(seconds, events)

    def wait(self, seconds):
        """Lets time pass, and draws only at the end."""
        for _ in range(round(seconds / _TICK)):
            self.app.update(_TICK)
        self.frame()

    def wait_until(self, condition, most=60.0):
        for _ in range(round(most / _TICK)):
            if condition():
                return self.frame()
            self.app.update(_TICK)
        raise AssertionError(f"still waiting after {most} seconds of game time, in {self.scene}")

    # Input

    def give(self, intent):
        self.app.give(intent)
        self.frame()

    def press(self, *commands, device=KEYBOARD):
        for command in commands:
            self.give(Press(device, command))

    def type(self, text):
        self.give(Typed(KEYBOARD, text))

    def point_at(self, pixel, device=MOUSE):
        self.give(Point(device, tuple(pixel)))

    def click_at(self, pixel, device=MOUSE, second=False):
        if device == MOUSE:
            self.app.give(Point(device, tuple(pixel)))
        self.give(Tap(device, tuple(pixel), second))

    def click(self, *keys, device=MOUSE):
        """Clicks each control, after scrolling to it with the wheel."""
        for key in keys:
            self._scroll_to(key)
            pixel = self.control(key).rect.center
            assert self.scene.focus.at(pixel).key == key, f"{key} is covered"
            self.click_at(pixel, device)

    def choose(self, *keys, device=KEYBOARD):
        """Goes to each control with the arrows alone, and confirms."""
        for key in keys:
            self.steer_to(key, device)
            self.press(Command.CONFIRM, device=device)

    def steer_to(self, key, device=KEYBOARD):
        self.control(key)
        # Scrolling changes the way, so it is looked for again.
        for _ in range(20):
            if self.scene.focus.key == key:
                return
            self.press(*self._ways_from(self.scene.focus.key).get(key, ()), device=device)
        raise AssertionError(f"the arrows do not reach {key}")

    # Looking

    def control(self, key):
        control = self.scene.focus.find(key)
        assert control, f"no control {key!r} among {self.keys()}"
        return control

    def keys(self):
        return [control.key for control in self.scene.focus.controls]

    def texts(self):
        return [plain(written.text) for written in self.app.ui.written]

    def says(self, text):
        return any(text in each for each in self.texts())

    def shot(self, path):
        self.app.stack.update(1.0)  # Past the fade.
        self.app.draw()
        pygame.image.save(self.app.window.surface, path)

    def layout_faults(self):
        """What is wrong with the screen as last drawn, in words. A good screen has nothing."""
        return [*self._text_faults(), *self._control_faults()]

    def _text_faults(self):
        ui = self.app.ui
        window = ui.surface.get_rect().inflate(2, 2)
        shown = [written for written in ui.written if written.rect]
        for written in shown:
            if written.cut:
                yield f"cut: {written.text!r}"
            if not window.contains(written.rect):
                yield f"off the screen: {written.text!r}"
            if written.size < ui.px(SMALLEST):
                yield f"text too small: {written.text!r}"
        for first, second in combinations(shown, 2):
            # A line has a little air above and below its letters.
            letters = first.rect.inflate(-2, -round(0.3 * min(first.size, second.size)))
            if first.layer == second.layer and letters.colliderect(second.rect):
                yield f"overlap: {first.text!r} and {second.text!r}"

    def _control_faults(self):
        ui, focus = self.app.ui, self.scene.focus
        window = ui.surface.get_rect().inflate(2, 2)
        usable = [each for each in focus.controls if each.press or each.tap or each.adjust]
        reached = self._ways_from(focus.key)
        for control in usable:
            if min(control.rect.size) < ui.px(TARGET) - 1:
                yield f"target too small: {control.key}"
            if not control.area and not window.contains(control.rect):
                yield f"off the screen: {control.key}"
            if control.key not in reached and (control.focusable or not control.shortcut):
                yield f"out of the focus's reach: {control.key}"
        for first, second in combinations(usable, 2):
            if first.key == second.key:
                yield f"two controls called {first.key}"
            solid = not (first.see_through or second.see_through)
            if solid and first.area == second.area and first.rect.inflate(-3, -3).colliderect(second.rect):
                yield f"overlap: {first.key} and {second.key}"

    def _ways_from(self, key):
        """The arrows that lead to each control that they reach."""
        focus = self.scene.focus
        ways, waiting = {key: []}, deque([focus.find(key)] if focus.find(key) else [])
        while waiting:
            control = waiting.popleft()
            for command, (across, down) in ARROWS.items():
                adjusts = across and control.adjust and not control.why_not
                neighbour = None if adjusts else focus.neighbour(control, across, down)
                if neighbour and neighbour.key not in ways:
                    ways[neighbour.key] = [*ways[control.key], command]
                    waiting.append(neighbour)
        return ways

    def _scroll_to(self, key):
        for _ in range(100):
            control = self.control(key)
            view = self.scene.focus.areas[control.area].rect if control.area else None
            if view is None or view.collidepoint(control.rect.center):
                return
            self.give(Wheel(MOUSE, view.center, 2 if control.rect.centery < view.top else -2))
