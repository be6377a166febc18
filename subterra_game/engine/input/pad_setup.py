"""Learns a pad's mapping from what is pressed on it, one part after another."""

import pygame
from pygame.joystick import JoystickType

#: By SDL's names. The menus need these, so they cannot be passed over.
NEEDED = "a", "b", "dpup", "dpdown", "dpleft", "dpright"
STICKS = "leftx", "lefty", "rightx", "righty"
_OTHERS = "x", "y", "start", "back", "leftshoulder", "rightshoulder", "lefttrigger", "righttrigger"
PARTS = *NEEDED, *_OTHERS, *STICKS, "leftstick", "rightstick"

#: A stick presses past the first and lets go under the second, so that it does not chatter.
PRESSED, RELEASED = 0.6, 0.35
_STRAIGHT = pygame.HAT_UP, pygame.HAT_RIGHT, pygame.HAT_DOWN, pygame.HAT_LEFT
_HAT_BITS = dict(zip(((0, 1), (1, 0), (0, -1), (-1, 0)), _STRAIGHT, strict=True))


class PadSetup:
    def __init__(self, joystick: JoystickType) -> None:
        self.guid, self._instance = joystick.get_guid(), joystick.get_instance_id()
        #: A stick rests at 0, and a trigger at one end.
        self._rests = [round(joystick.get_axis(axis)) for axis in range(joystick.get_numaxes())]
        self._held: set[str] = set()
        self._learnt: dict[str, str] = {}
        self.step = 0
        self.unplugged = False

    @property
    def part(self) -> str | None:
        """What to press next. None once all is known."""
        return PARTS[self.step] if self.step < len(PARTS) else None

    @property
    def mapping(self) -> str:
        return ",".join(f"{part}:{source}" for part, source in self._learnt.items())

    def skip(self) -> None:
        self.step += 1

    def finish(self) -> None:
        self.step = len(PARTS)

    def hear(self, event: pygame.Event) -> bool:
        """Whether the event is a press or a movement on this pad, which then means nothing else."""
        if getattr(event, "instance_id", None) != self._instance:
            return False
        if event.type in (pygame.JOYDEVICEREMOVED, pygame.CONTROLLERDEVICEREMOVED):
            self.unplugged = True
            return False
        if event.type in (pygame.JOYBUTTONDOWN, pygame.JOYBUTTONUP):
            self._change(f"b{event.button}", f"b{event.button}" if event.type == pygame.JOYBUTTONDOWN else "")
        elif event.type == pygame.JOYHATMOTION and event.value in (*_HAT_BITS, (0, 0)):
            bit = _HAT_BITS.get(event.value)
            self._change(f"h{event.hat}", f"h{event.hat}.{bit}" if bit else "")
        elif event.type == pygame.JOYAXISMOTION:
            self._tilt(event.axis, event.value)
        return True

    def _tilt(self, axis: int, value: float) -> None:
        name, rest = f"a{axis}", self._rests[axis]
        if abs(value - rest) < RELEASED:
            self._change(name, "")
        elif abs(value - rest) > PRESSED:
            # SDL writes a whole axis that runs backwards as "a1~", and half of one as "+a1" or "-a1".
            if rest or self.part in STICKS:
                self._change(name, name if value > rest else f"{name}~")
            else:
                self._change(name, f"+{name}" if value > rest else f"-{name}")

    def _change(self, name: str, source: str) -> None:
        """With no source it is let go. Some triggers are a button and an axis: only the first counts."""
        if not source:
            self._held.discard(name)
            return
        if not self._held:
            self._take(name, source)
        self._held.add(name)

    def _take(self, name: str, source: str) -> None:
        if self.part is None:
            return
        optional, used = self.part not in NEEDED, self._learnt.values()
        if optional and source == self._learnt["a"]:
            self.skip()
        elif optional and source == self._learnt["b"]:
            self.finish()
        elif not {source, name, f"{name}~"} & {*used} and (self.part not in STICKS or name[0] == "a"):
            self._learnt[self.part] = source
            self.skip()
