"""The kiosk as its own scenes know it: the config, the lock, and the present visit's game."""

from subterra_game.engine.window import Window
from subterra_game.files.kiosk.config import KioskConfig
from subterra_game.files.kiosk.figures import Figures
from subterra_game.files.settings import Settings
from subterra_game.screens.context import Context
from subterra_game.screens.host import Host
from subterra_game.screens.kiosk.games import VisitGames
from subterra_game.screens.kiosk.lock import Lock
from subterra_game.screens.kiosk.names import PublicNames
from subterra_game.screens.kiosk.venue import Venue


class KioskHost(Host):
    def __init__(self, context: Context, window: Window, config: KioskConfig) -> None:
        """The settings in force are the operator's."""
        super().__init__()
        self.context, self.window, self.config = context, window, config
        self.games = config.offered(context.games)
        self.locked = True
        self.naming = config.naming
        self.names = PublicNames(config.naming, context.writer)
        self.phones = config.phones
        self.languages = config.languages
        self.lock = Lock(config.pin) if config.pin else None
        self.hints = config.hints
        self.venue = Venue(config)
        self.figures = Figures(context.writer)
        self.tables = VisitGames(context, self.figures, config.history)
        #: How many people said that they are playing.
        self.people = 1
        self._operators_settings = context.settings
        context.preferences.loudness = config.volume / 100

    def admit_name(self, typed: str) -> str:
        return self.names.admit(typed)

    def unlock(self) -> None:
        self._restore_settings()
        self.locked = False
        self.window.grab_keyboard(False)

    def lock_up(self) -> None:
        self.locked = True
        self._restore_settings()
        self.window.fullscreen = True
        # Without a PIN, switching windows is the owner's way to the desktop.
        self.window.grab_keyboard(self.lock is not None)

    def hush(self, wanted: bool) -> None:
        """The demonstration has a volume of its own."""
        self.context.preferences.loudness = (
            self.config.volume / 100 * (self.config.demo_volume / 100 if wanted else 1)
        )
        self.context.preferences.use(self.context.settings)

    def _restore_settings(self) -> None:
        """The language and the party are the visit's, and outlast a call from the operator."""
        visit = {"language": self.context.settings.language, "party": self.context.settings.party}
        self.context.preferences.use(self._operators_settings.changed(**visit, fullscreen=True, tips_seen=()))

    def settings_changed(self, settings: Settings) -> Settings | None:
        if self.locked:
            return None
        self._operators_settings = settings.changed(language=self.languages[0], party=None)
        return self._operators_settings
