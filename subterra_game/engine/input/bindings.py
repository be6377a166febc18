"""Which key or button gives which command, and the repeating of one that is held."""

from collections.abc import Callable, Hashable, Mapping

from subterra_game.engine.input.intents import ARROWS, Command, Intent, Press

_REPEATING = {*ARROWS, Command.NEXT, Command.PREVIOUS, Command.ZOOM_IN, Command.ZOOM_OUT}
_FIRST_REPEAT, _NEXT_REPEAT = 0.4, 0.1


class Bindings:
    """Keys or buttons are known by name. The settings hold only the changes to the defaults."""

    def __init__(self, defaults: Mapping[Command, str], exists: Callable[[str], bool]) -> None:
        self._defaults, self._exists = defaults, exists
        self.names = dict(defaults)

    def apply(self, changes: Mapping[str, str]) -> None:
        self.names = dict(self._defaults)
        for command in Command:
            if (name := changes.get(command)) and self._exists(name):
                self.names = self._swapped(command, name)

    def command_of(self, name: str) -> Command | None:
        return next((command for command, bound in self.names.items() if bound == name), None)

    def changes_with(self, command: Command, name: str) -> dict[str, str] | None:
        """The changes to store for a new binding, or None if it would leave the menus unusable."""
        names = self._swapped(command, name)
        if any(needed not in names for needed in (*ARROWS, Command.CONFIRM, Command.BACK)):
            return None
        return {str(each): bound for each, bound in names.items() if bound != self._defaults.get(each)}

    def _swapped(self, command: Command, name: str) -> dict[Command, str]:
        """Whichever command had that name gets the one that is set free, if there is one."""
        freed = self.names.get(command, "")
        names = {each: freed if bound == name else bound for each, bound in self.names.items()}
        return {each: bound for each, bound in (names | {command: name}).items() if bound}


class Repeater:
    """Repeats the last thing pressed for as long as it is held, if it is of a kind that repeats."""

    def __init__(self) -> None:
        self._held: tuple[Hashable, Intent] | None = None
        self._until = 0.0

    def press(self, source: Hashable, intent: Intent) -> list[Intent]:
        repeats = not isinstance(intent, Press) or intent.command in _REPEATING
        self._held, self._until = (source, intent) if repeats else None, _FIRST_REPEAT
        return [intent]

    def release(self, source: Hashable | None = None) -> None:
        """That source, or with None whatever is held."""
        if self._held and source in (None, self._held[0]):
            self._held = None

    def update(self, seconds: float) -> list[Intent]:
        self._until -= seconds
        if self._held is None or self._until > 0:
            return []
        self._until = _NEXT_REPEAT
        return [self._held[1]]
