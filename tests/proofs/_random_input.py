"""Random input, as the events that SDL would send."""

import pygame
from pygame import Event

from subterra_game.engine.input.keyboard import DEFAULT_KEYS
from subterra_game.screens.play.table_scene import TableScene
from tests.engine.input.virtual_pad import VirtualPad
from tests.proofs._random_phones import RandomPhones

_KEYS = [*DEFAULT_KEYS.values(), *["return", "up", "down", "left", "right"] * 5, "space", "backspace", "+"]
_KEYS.remove("f11")  # It comes with the resizes, which cost as much as it does.
_TEXTS = ("a", "7", " ", "İ", "س", "۴", "{0}", "%s", "🦇", "\u202e", "\u200d", "W" * 30)
_BUTTONS = (
    *("A", "DPAD_UP", "DPAD_DOWN", "DPAD_LEFT", "DPAD_RIGHT") * 3,
    *("B", "X", "Y", "START", "BACK", "GUIDE", "LEFTSHOULDER", "RIGHTSHOULDER", "LEFTSTICK", "RIGHTSTICK"),
)
_AXES = ("LEFTX", "LEFTY", "RIGHTX", "RIGHTY", "TRIGGERLEFT", "TRIGGERRIGHT")
_SIZES = ((1024, 600), (1024, 600), (1025, 601), (1280, 720), (1024, 1100), (1700, 600))


class RandomInput:
    """Each gesture returns its events. Those of pads and resizes come through SDL: see `take_events`."""

    def __init__(self, app, chance):
        self.app, self._chance = app, chance
        self._pads, self._events = [], []
        self.phones, self._news = RandomPhones(app.context, chance), False
        self.gestures = {
            self.key: 260,
            self.text: 20,
            self.click: 200,
            self.mouse_motion: 110,
            self.touch: 130,
            self.pinch: 40,
            self.pad_button: 150,
            self.pad_axis: 80,
            self.phone: 60,
            self.legal_move: 20,
            self.hot_plug: 9,
            self.resize: 1,
        }

    def frame(self, seconds, events):
        """For `VirtualPad`, which would run a frame after each change."""
        self._events += events

    def take_events(self):
        events, self._events = [*self._events, *self.app.window.events()], []
        return events

    def take_news(self):
        """Whether something has happened that no event stands for, and that needs a frame."""
        news, self._news = self._news, False
        return news

    def phone(self):
        if not self.phones.listening:
            return self.key()
        self.phones.use()
        self._news = True
        return []

    def legal_move(self):
        """Random presses alone would seldom take a game far. Every verb is as likely as another."""
        scene = self.app.scene
        if not (isinstance(scene, TableScene) and scene.table.record.slot and scene.ready):
            return self.click()
        legal = scene.table.legal_moves()
        verb = self._chance.choice(sorted({str(move).split()[0] for move in legal}))
        scene.make(self._chance.choice([move for move in legal if str(move).split()[0] == verb]))
        self._news = True
        return []

    def release_all(self):
        while self._pads:
            self._pads.pop().unplug()

    def _pixel(self):
        """Half of the time, on a control."""
        chance, (width, height) = self._chance, self.app.window.surface.size
        controls = self.app.scene.focus.controls
        if controls and chance.random() < 0.5:
            rect = chance.choice(controls).rect
            return rect.x + chance.randrange(rect.w + 1), rect.y + chance.randrange(rect.h + 1)
        return chance.randrange(-5, width + 5), chance.randrange(-5, height + 5)

    def key(self, name=None):
        chance = self._chance
        odd = not name and chance.random() < 0.15
        code = chance.choice((0, 0x633, 0x131, chance.randrange(128))) if odd else 0
        key = {
            "key": code if odd else pygame.key.key_code(name or chance.choice(_KEYS)),
            "mod": pygame.KMOD_SHIFT * (chance.random() < 0.1),
            "scancode": chance.randrange(60),
        }
        held = chance.random() < 0.01
        return [Event(pygame.KEYDOWN, key), *([] if held else [Event(pygame.KEYUP, key)])]

    def text(self):
        return [Event(pygame.TEXTINPUT, text=self._chance.choice(_TEXTS))]

    def click(self):
        click = {"pos": self._pixel(), "button": self._chance.choice((1, 1, 1, 1, 1, 2, 3))}
        return [Event(pygame.MOUSEBUTTONDOWN, click), Event(pygame.MOUSEBUTTONUP, click)]

    def mouse_motion(self):
        chance, motion = self._chance, Event(pygame.MOUSEMOTION, pos=self._pixel())
        down, up = self.click()
        wheel = Event(
            pygame.MOUSEWHEEL,
            x=chance.choice((0, 0, 0, 1)),
            y=chance.randint(-4, 4),
            precise_x=chance.choice((0, 0, 0, 0.3)),
            precise_y=chance.uniform(-4, 4),
        )
        return chance.choice(([motion], [motion], [down, motion, up], [motion, wheel]))

    def _finger(self, kind, finger, pixel):
        width, height = self.app.window.surface.size
        return Event(kind, touch_id=1, finger_id=finger, x=pixel[0] / width, y=pixel[1] / height)

    def touch(self):
        at, lifted = self._pixel(), self._chance.random() < 0.9
        return [self._finger(kind, 0, at) for kind in (pygame.FINGERDOWN, pygame.FINGERUP)[: 1 + lifted]]

    def pinch(self):
        fingers = range(self._chance.choice((1, 2, 2, 3)))
        kinds = pygame.FINGERDOWN, pygame.FINGERMOTION, pygame.FINGERUP
        return [self._finger(kind, finger, self._pixel()) for kind in kinds for finger in fingers]

    def _pad(self):
        if not self._pads:
            self._pads.append(VirtualPad(self))
        return self._chance.choice(self._pads)

    def pad_button(self):
        self._pad().press(self._chance.choice(_BUTTONS))
        return []

    def pad_axis(self):
        pad, axis = self._pad(), self._chance.choice(_AXES)
        pad.tilt(axis, self._chance.uniform(-1, 1))
        if self._chance.random() < 0.95:
            pad.tilt(axis, -1 if "TRIGGER" in axis else 0)
        return []

    def hot_plug(self):
        if self._chance.randrange(5) < len(self._pads):
            self._pads.pop(self._chance.randrange(len(self._pads))).unplug()
        else:
            self._pads.append(VirtualPad(self))
        return []

    def resize(self):
        if self._chance.random() < 0.2:
            return self.key("f11")
        self.app.window.resize(self._chance.choice(_SIZES))
        return []
