"""What a scene is given in place of the whole application."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, ClassVar, Protocol

from subterra_game.engine.audio import Cue
from subterra_game.engine.context import BaseContext
from subterra_game.engine.graphics.icons import Icon
from subterra_game.engine.scene import BaseScene
from subterra_game.engine.stack import Stack
from subterra_game.files.history.logbook import Logbook
from subterra_game.files.notices import Notice
from subterra_game.files.records import Record
from subterra_game.files.writer import Writer
from subterra_game.screens.game_screens import GameScreens
from subterra_game.screens.host import Host
from subterra_game.screens.notices import word_notice
from subterra_game.table.game import Game
from subterra_game.table.opening import fresh_seed
from subterra_game.table.table import AnyTable, Table

if TYPE_CHECKING:
    from subterra_game.bots.thinker import InlineThinker
    from subterra_game.phones.room import Room


class Navigator(Protocol):
    """The ways between screens, so that no scene imports one that leads back to it. See `navigation`."""

    def title(self) -> None: ...
    def leave(self) -> None: ...
    def settings(self) -> None: ...
    def logbook(self) -> None: ...
    def rulebook(self) -> None: ...
    def lesson(self, game: str | None = None, then: Record | None = None) -> None: ...
    def quick_game(self) -> None: ...
    def setup(self, game: str | None = None) -> None: ...
    def campaign(self) -> None: ...
    def party(self) -> None: ...
    def open_file(self, path: Path) -> None: ...
    def redrawn_map(self, record: Record) -> bool: ...
    def play(self, table: AnyTable) -> None: ...
    def pause(self, table: AnyTable) -> None: ...
    def finish(self, table: AnyTable) -> None: ...
    def watch(self, record: Record) -> None: ...
    def tell(self, notices: Sequence[Notice]) -> None: ...


@dataclass(eq=False)
class Context(BaseContext):
    stack: Stack
    games: Mapping[str, Game["ScreensFactory"]]
    writer: Writer
    #: Gives the place where bots and hints think. The title opens without loading it.
    get_thinker: Callable[[], "InlineThinker"]
    #: Likewise for the phones.
    make_phones: Callable[[], "Room"]
    host: Host = field(default_factory=Host)
    navigator: Navigator = field(init=False)
    #: From the command line or the setup: the seed of the next new game.
    seed: int | None = None

    @property
    def thinker(self) -> "InlineThinker":
        return self.get_thinker()

    @cached_property
    def phones(self) -> "Room":
        return self.make_phones()

    @property
    def phones_loaded(self) -> bool:
        return "phones" in vars(self)

    @property
    def logbook(self) -> Logbook:
        return Logbook(self.games)

    @property
    def main_game(self) -> str:
        return next(iter(self.games))

    def screens(self, game: str) -> GameScreens:
        return self.games[game].screens(self)

    def all_screens(self) -> dict[str, GameScreens]:
        return {game: self.screens(game) for game in self.games}

    def take_seed(self) -> int:
        """For a new game. The one that was asked for serves once."""
        seed, self.seed = self.seed, None
        return fresh_seed() if seed is None else seed

    def table_for(self, record: Record) -> AnyTable:
        """One that saves every move."""
        return Table(record, self.games, self.writer)

    def warn(self, notices: Sequence[Notice]) -> None:
        """In toasts, so that play goes on."""
        for notice in notices:
            self.audio.play(Cue.REFUSE)
            self.toasts.show(word_notice(notice), Icon.WARNING)


ScreensFactory = Callable[[Context], GameScreens]


class Scene(BaseScene):
    context: Context
    #: Whether it stands for a map that was opened, so that the next map takes its place.
    shows_a_map: ClassVar[bool] = False

    def __init__(self, context: Context, focus: str | None = None) -> None:
        super().__init__(context, focus)
