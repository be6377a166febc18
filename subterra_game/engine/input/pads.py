"""Gamepads, through SDL's controller mappings."""

import logging
from collections.abc import Mapping
from dataclasses import dataclass, field

import pygame
from pygame._sdl2 import controller
from pygame.joystick import JoystickType

from subterra_game.engine.input.bindings import Bindings, Repeater
from subterra_game.engine.input.intents import Command, Device, DeviceKind, Intent, Pan, Press
from subterra_game.engine.input.keyboard import key_label
from subterra_game.engine.input.pad_mappings import add_mappings, community_mappings
from subterra_game.engine.input.pad_setup import PRESSED, RELEASED, PadSetup
from subterra_game.engine.text.words import later, tr
from subterra_game.files.notices import FileError, Notice

#: Buttons by their names on an Xbox pad, after which SDL maps every other.
DEFAULT_BUTTONS = {
    Command.UP: "up",
    Command.DOWN: "down",
    Command.LEFT: "left",
    Command.RIGHT: "right",
    Command.CONFIRM: "a",
    Command.BACK: "b",
    Command.SECOND_CHOICE: "x",
    Command.END_TURN: "y",
    Command.PREVIOUS: "lb",
    Command.NEXT: "rb",
    Command.ZOOM_OUT: "lt",
    Command.ZOOM_IN: "rt",
    Command.MENU: "start",
    Command.WHOLE_CAVE: "select",
    Command.UNDO: "ls",
    Command.HINT: "rs",
}
_BUTTONS = {
    pygame.CONTROLLER_BUTTON_DPAD_UP: "up",
    pygame.CONTROLLER_BUTTON_DPAD_DOWN: "down",
    pygame.CONTROLLER_BUTTON_DPAD_LEFT: "left",
    pygame.CONTROLLER_BUTTON_DPAD_RIGHT: "right",
    pygame.CONTROLLER_BUTTON_A: "a",
    pygame.CONTROLLER_BUTTON_B: "b",
    pygame.CONTROLLER_BUTTON_X: "x",
    pygame.CONTROLLER_BUTTON_Y: "y",
    pygame.CONTROLLER_BUTTON_LEFTSHOULDER: "lb",
    pygame.CONTROLLER_BUTTON_RIGHTSHOULDER: "rb",
    pygame.CONTROLLER_BUTTON_START: "start",
    pygame.CONTROLLER_BUTTON_BACK: "select",
    pygame.CONTROLLER_BUTTON_LEFTSTICK: "ls",
    pygame.CONTROLLER_BUTTON_RIGHTSTICK: "rs",
}
_TRIGGERS = {pygame.CONTROLLER_AXIS_TRIGGERLEFT: "lt", pygame.CONTROLLER_AXIS_TRIGGERRIGHT: "rt"}
_LEFT_STICK = pygame.CONTROLLER_AXIS_LEFTX, pygame.CONTROLLER_AXIS_LEFTY
_RIGHT_STICK = pygame.CONTROLLER_AXIS_RIGHTX, pygame.CONTROLLER_AXIS_RIGHTY

_SONY = ("ps3", "ps4", "ps5", "playstation", "dualshock", "dualsense")
_SONY_SHAPES = {"a": later("Cross"), "b": later("Circle"), "x": later("Square"), "y": later("Triangle")}
_SONY_LABELS = {"lb": "L1", "rb": "R1", "lt": "L2", "rt": "R2", "ls": "L3", "rs": "R3"}

_FULL_TILT = 32767
_PAN_PIXELS_A_SECOND = 1100

_log = logging.getLogger(__name__)


@dataclass
class _Pad:
    device: Device
    #: Tells the model, not the pad: two of one make share it.
    guid: str
    sony: bool
    #: None while unplugged. Events come only for as long as it is open.
    handle: controller.Controller | None = None
    axes: dict[int, float] = field(default_factory=dict)
    #: The button that each tilted stick or pulled trigger stands for.
    tilted: dict[int, str] = field(default_factory=dict)
    held: set[int] = field(default_factory=set)
    repeater: Repeater = field(default_factory=Repeater)


def button_label(name: str, sony: bool = False) -> str:
    if sony and name in _SONY_SHAPES:
        return tr(_SONY_SHAPES[name])
    if name in _SONY_LABELS:
        return _SONY_LABELS[name] if sony else name.upper()
    return key_label(name)


class Pads:
    def __init__(self, plugged_in: set[int]) -> None:
        """Keeps the numbers of the pads that are present in `plugged_in`."""
        self.bindings = Bindings(DEFAULT_BUTTONS, {*_BUTTONS.values(), *_TRIGGERS.values()}.__contains__)
        self._plugged_in = plugged_in
        self._known: list[_Pad] = []
        self._by_instance: dict[int, _Pad] = {}
        #: Every pad, by its instance id, whether or not it has a mapping.
        self._joysticks: dict[int, JoystickType] = {}
        self._own_mappings: Mapping[str, str] = {}
        self._setting_up = False
        #: While a pad is being set up, its presses give no commands.
        self.setup: PadSetup | None = None
        self.notices: list[Notice] = []
        try:
            pygame.joystick.init()
            controller.init()
            add_mappings(community_mappings())
        except FileError as error:
            self.notices.append(error.notice)
        except pygame.error as error:
            _log.info("Playing without pads: %s", error)
        self._plug_in_all()

    def use_mappings(self, mappings: Mapping[str, str]) -> None:
        """Those that the player has set up, by the pads' GUIDs."""
        if mappings != self._own_mappings:
            self._own_mappings = mappings
            add_mappings(f"{guid},*,{mapping}," for guid, mapping in mappings.items())
            for pad in self._known:
                pad.held.clear()  # They will be let go under other names.
            self._plug_in_all()

    def begin_setup(self, instance: int | None) -> None:
        """Of that pad, or else of the first on which a button is pressed."""
        self._setting_up = True
        if self.setup is None and instance in self._joysticks:
            self.setup = PadSetup(self._joysticks[instance])

    def end_setup(self) -> None:
        self._setting_up, self.setup = False, None

    def is_held_already(self, event: pygame.Event) -> bool:
        """SDL presses a button that is really an axis again with each movement of it."""
        if (pad := self._by_instance.get(getattr(event, "instance_id", -1))) is None:
            return False
        if event.type == pygame.CONTROLLERBUTTONUP:
            pad.held.discard(event.button)
        elif event.type == pygame.CONTROLLERBUTTONDOWN:
            if event.button in pad.held:
                return True
            pad.held.add(event.button)
        return False

    def taken_by_setup(self, event: pygame.Event) -> bool:
        if self.setup:
            return self.setup.hear(event)
        # SDL reports a known pad's press twice, and the mapped one may come first.
        pressed = self._setting_up and event.type in (pygame.JOYBUTTONDOWN, pygame.CONTROLLERBUTTONDOWN)
        if pressed and event.type == pygame.JOYBUTTONDOWN:
            self.begin_setup(event.instance_id)
        return pressed

    def is_unknown_press(self, event: pygame.Event) -> bool:
        # Keyboards and lamps pose as pads too, so one that is merely plugged in is not asked about.
        return event.type == pygame.JOYBUTTONDOWN and event.instance_id not in self._by_instance

    def prompt(self, command: Command, number: int) -> str:
        sony = number < len(self._known) and self._known[number].sony
        return button_label(self.bindings.names.get(command, ""), sony)

    def take_press(self, event: pygame.Event) -> str | None:
        """The name of the button or trigger that this event presses. That press then gives no command."""
        if event.type == pygame.CONTROLLERBUTTONDOWN:
            return _BUTTONS.get(event.button)
        if event.type != pygame.CONTROLLERAXISMOTION or event.axis not in _TRIGGERS:
            return None
        # One pull is many events.
        pad = self._by_instance.get(event.instance_id)
        if pad is None or event.axis in pad.tilted or event.value <= PRESSED * _FULL_TILT:
            return None
        pad.tilted[event.axis] = _TRIGGERS[event.axis]
        return pad.tilted[event.axis]

    def translate(self, event: pygame.Event) -> list[Intent]:
        if event.type in (pygame.JOYDEVICEADDED, pygame.CONTROLLERDEVICEADDED):
            self._plug_in(event.device_index)
        elif event.type == pygame.JOYDEVICEREMOVED:
            self._joysticks.pop(event.instance_id, None)
        pad = self._by_instance.get(getattr(event, "instance_id", -1))
        if pad is None:
            return []
        if event.type == pygame.CONTROLLERDEVICEREMOVED:
            self._unplug(event.instance_id)
        elif event.type == pygame.CONTROLLERBUTTONUP:
            pad.repeater.release(_BUTTONS.get(event.button, ""))
        elif event.type == pygame.CONTROLLERBUTTONDOWN:
            return self._press(pad, _BUTTONS.get(event.button, ""))
        elif event.type == pygame.CONTROLLERAXISMOTION:
            pad.axes[event.axis] = event.value / _FULL_TILT
            return self._tilt(pad, event.axis)
        return []

    def update(self, seconds: float) -> list[Intent]:
        intents = []
        for pad in self._by_instance.values():
            intents += pad.repeater.update(seconds)
            stick = pygame.Vector2(*(pad.axes.get(axis, 0.0) for axis in _RIGHT_STICK))
            if stick.length() > RELEASED:
                across, down = stick * stick.length() * -_PAN_PIXELS_A_SECOND * seconds
                intents.append(Pan(pad.device, (across, down)))
        return intents

    def _press(self, pad: _Pad, name: str) -> list[Intent]:
        command = self.bindings.command_of(name)
        return pad.repeater.press(name, Press(pad.device, command)) if command else []

    def _tilt(self, pad: _Pad, axis: int) -> list[Intent]:
        if axis in _TRIGGERS:
            name, amount = _TRIGGERS[axis], pad.axes[axis]
        elif axis in _LEFT_STICK:
            axis = _LEFT_STICK[0]
            across, down = (pad.axes.get(each, 0.0) for each in _LEFT_STICK)
            leans = {"right": across, "left": -across, "down": down, "up": -down}
            name = pad.tilted.get(axis, "")
            # Held on a diagonal, it keeps the direction that it had.
            if leans.get(name, 0.0) <= PRESSED:
                name = max(leans, key=leans.__getitem__)
            amount = leans[name]
        else:
            return []
        if axis in pad.tilted and amount < RELEASED:
            pad.repeater.release(pad.tilted.pop(axis))
        elif amount > PRESSED and pad.tilted.get(axis) != name:
            pad.tilted[axis] = name
            if axis in _TRIGGERS:
                return self._press(pad, name)
            # The stick steers, whatever the direction pad has been bound to.
            return pad.repeater.press(name, Press(pad.device, Command(name)))
        return []

    def _plug_in_all(self) -> None:
        for index in range(pygame.joystick.get_count() if controller.get_init() else 0):
            self._plug_in(index)

    def _plug_in(self, index: int) -> None:
        try:
            joystick = pygame.Joystick(index)
            instance, guid = joystick.get_instance_id(), joystick.get_guid()
            self._joysticks[instance] = joystick
            if instance in self._by_instance or not controller.is_controller(index):
                return  # Announced twice, or to be set up.
            handle = controller.Controller(index)
        except pygame.error as error:  # It has gone again already.
            _log.info("A pad could not be opened: %s", error)
            return
        pad = next((pad for pad in self._known if pad.handle is None and pad.guid == guid), None)
        if pad is None:
            sony = any(word in (handle.name or "").lower() for word in _SONY)
            pad = _Pad(Device(DeviceKind.PAD, len(self._known)), guid, sony)
            self._known.append(pad)
        pad.handle, self._by_instance[instance] = handle, pad
        self._plugged_in.add(pad.device.number)

    def _unplug(self, instance: int) -> None:
        pad = self._by_instance.pop(instance)
        if pad.handle:
            pad.handle.quit()
        pad.handle, pad.axes, pad.tilted, pad.held = None, {}, {}, set()
        pad.repeater.release()
        self._plugged_in.discard(pad.device.number)
