"""The one focus system for keys, pads, mouse and touch. It works on the controls last drawn."""

from collections.abc import Callable
from dataclasses import dataclass, field

from pygame import Rect
from pygame.math import clamp

from subterra_game.engine.input.intents import (
    ARROWS,
    Command,
    Device,
    DeviceKind,
    Drag,
    Intent,
    Pan,
    Pixel,
    Point,
    Press,
    Tap,
    Wheel,
)

Action = Callable[[], object]

#: The key of the panel that a dialog's controls lie on.
DIALOG = "dialog"

_NOTCH = 0.2  # How much of an area one notch of the wheel, or one arrow, scrolls.


@dataclass(frozen=True, slots=True)
class Control:
    #: Names it from frame to frame, and in tests.
    key: str
    rect: Rect
    press: Action | None = None
    #: Takes -1 or 1 from the left and right arrows.
    adjust: Callable[[int], object] | None = None
    #: Takes the pixel of a tap, in place of `press`.
    tap: Callable[[Pixel], object] | None = None
    #: Takes the pixel of a drag that began in `handle`. Any other drag scrolls.
    drag: Callable[[Pixel], object] | None = None
    handle: Rect | None = None
    shortcut: Command | None = None
    tip: str = ""
    #: Why it cannot be used now. Such a control keeps its focus, so that it can say so.
    why_not: str = ""
    focusable: bool = True
    #: Whether the pointer goes through it to the scene.
    see_through: bool = False
    #: The key of the scrolling area that it lies in.
    area: str | None = None


@dataclass(slots=True)
class Area:
    """A part of the screen that scrolls. All in pixels."""

    rect: Rect
    overflow: int = 0
    offset: float = 0

    def scroll(self, pixels: float) -> bool:
        before, self.offset = self.offset, clamp(self.offset + pixels, 0, self.overflow)
        return self.offset != before


@dataclass(eq=False)
class Focus:
    """One scene's controls, and which of them has the focus."""

    key: str | None = None
    hovered: str | None = None
    #: The control last clicked, for as long as the mouse stays on it. It needs no more explaining.
    clicked: str | None = None
    controls: list[Control] = field(default_factory=list)
    areas: dict[str, Area] = field(default_factory=dict)
    _place: Pixel | None = None
    _shown: str | None = None

    def find(self, key: str | None) -> Control | None:
        return next((control for control in self.controls if control.key == key), None)

    def at(self, pixel: Pixel) -> Control | None:
        """The topmost control under a pixel."""
        for control in reversed(self.controls):
            in_view = control.area is None or self.areas[control.area].rect.collidepoint(pixel)
            if in_view and not control.see_through and control.rect.collidepoint(pixel):
                return control
        return None

    def lit(self, device: Device) -> str | None:
        """The key of the control under the mouse, or with the focus. A finger lights none."""
        if device.kind is DeviceKind.TOUCH:
            return None
        return self.hovered if device.points else self.key

    def explained(self, device: Device) -> Control | None:
        """The control that has its tooltip up."""
        control = self.find(self.lit(device))
        if control is None or (device.points and control.key == self.clicked):
            return None
        return control if control.tip or control.why_not else None

    def settle(self) -> None:
        """After drawing: if the focused control has gone, its nearest neighbour takes over."""
        current = self.find(self.key)
        if current is None and (stops := self._stops()):
            x, y = self._place or stops[0].rect.center
            current = min(stops, key=lambda stop: abs(stop.rect.centerx - x) + abs(stop.rect.centery - y))
        if current:
            self.key, self._place = current.key, current.rect.center
            if self._shown != current.key:
                self._scroll_to(current)

    def chosen_by(self, intent: Intent) -> Control | None:
        """The control that this intent presses, if any."""
        match intent:
            case Tap(at=at):
                return self.at(at)
            case Press(command=Command.CONFIRM):
                control = self.find(self.key)
                return control if control and not control.see_through else None
            case Press(command=command):
                return next((each for each in reversed(self.controls) if each.shortcut is command), None)
        return None

    def steer(self, intent: Intent) -> bool:
        """Moves the focus, scrolls or adjusts. Returns whether the intent is used up."""
        match intent:
            case Point(at=at):
                control = self.at(at)
                self.hovered = control.key if control else None
                self.clicked = self.clicked if self.clicked == self.hovered else None
                return False
            case Press(command=Command.NEXT | Command.PREVIOUS as command):
                return self._cycle(1 if command is Command.NEXT else -1)
            case Press(command=command) if command in ARROWS:
                return self._arrow(*ARROWS[command])
            case Wheel(at=at, notches=notches) if area := self._area_at(at):
                area.scroll(-notches * _NOTCH * area.rect.height)
                return True
            case Pan(by=by) if area := self._area_in_use():
                area.scroll(-by[1])
                return True
            case Drag():
                return self._drag(intent)
        return False

    def neighbour(self, control: Control, across: int, down: int) -> Control | None:
        """The control that an arrow leads to. A list is finished before it is left."""
        ahead = [
            (bool(down and control.area) and other.area != control.area, cost, index, other)
            for index, other in enumerate(self._stops())
            if (cost := _distance(*self._rects(control, other), across, down)) is not None
        ]
        return min(ahead)[-1] if ahead else None

    def _rects(self, control: Control, other: Control) -> tuple[Rect, Rect]:
        """Between areas, a control that is scrolled out of view counts as lying at its area's edge."""
        if control.area == other.area:
            return control.rect, other.rect
        first, second = (
            each.rect.clamp(self.areas[each.area].rect) if each.area else each.rect
            for each in (control, other)
        )
        return first, second

    def _stops(self) -> list[Control]:
        return [control for control in self.controls if control.focusable]

    def _cycle(self, step: int) -> bool:
        """Passes over what cannot be used. The arrows still reach that, to hear why."""
        keys = [stop.key for stop in self._stops() if not stop.why_not or stop.key == self.key]
        if self.key in keys:
            self.key = keys[(keys.index(self.key) + step) % len(keys)]
        return bool(keys)

    def _arrow(self, across: int, down: int) -> bool:
        control = self.find(self.key)
        if control is None:
            return False
        if across and control.adjust and not control.why_not:
            control.adjust(across)
            return True
        neighbour = self.neighbour(control, across, down)
        area = self.areas.get(control.area or control.key)
        # Text beyond a list's last control is scrolled into view before the focus leaves.
        leaving = neighbour is None or neighbour.area != (control.area or control.key)
        if down and area and leaving and area.scroll(down * 2 * _NOTCH * area.rect.height):
            return True
        if neighbour:
            self.key = neighbour.key
        return True

    def _drag(self, drag: Drag) -> bool:
        control, area = self.at(drag.start), self._area_at(drag.start)
        if control and control.drag and (control.handle or control.rect).collidepoint(drag.start):
            control.drag(drag.at)
        elif area:
            area.scroll(-drag.by[1])
        return bool(control or area)

    def _area_at(self, pixel: Pixel) -> Area | None:
        return next((area for area in self._drawn_areas() if area.rect.collidepoint(pixel)), None)

    def _area_in_use(self) -> Area | None:
        control = self.find(self.hovered) or self.find(self.key)
        return self.areas.get(control.area or control.key) if control else None

    def _drawn_areas(self) -> list[Area]:
        return [self.areas[control.key] for control in self.controls if control.key in self.areas]

    def _scroll_to(self, control: Control) -> None:
        self._shown = control.key
        if control.area:
            area = self.areas[control.area]
            wanted = control.rect.inflate(0, min(control.rect.height, area.rect.height - control.rect.height))
            area.scroll(min(0, wanted.top - area.rect.top) or max(0, wanted.bottom - area.rect.bottom))


def _distance(start: Rect, other: Rect, across: int, down: int) -> float | None:
    """How far another rectangle lies in a direction, straying sideways costing more."""
    if down:
        start, other = (Rect(rect.y, rect.x, rect.height, rect.width) for rect in (start, other))
    gap = other.left - start.right if across + down > 0 else start.left - other.right
    if gap < -min(start.width, other.width) / 4:
        return None
    aside = max(0, other.top - start.bottom + 1, start.top - other.bottom + 1)
    return max(gap, 0) + 4 * aside + (200 if aside else 0) + abs(other.centery - start.centery) / 8
