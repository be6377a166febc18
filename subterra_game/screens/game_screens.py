"""What the menus, the party and the kiosk may ask of a game's screens."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, ClassVar, Protocol

from pygame import Surface

from subterra_game.engine.graphics.box import Box
from subterra_game.engine.graphics.icons import Icon
from subterra_game.engine.graphics.ui import Ui
from subterra_game.engine.scene import BaseScene
from subterra_game.engine.theme import Colour
from subterra_game.files.codec import Summary
from subterra_game.files.records import Record
from subterra_game.rules.grades import Difficulty, Variant
from subterra_game.screens.feats import FeatWords
from subterra_game.screens.host import MenuItem
from subterra_game.screens.rulebook_page import Page
from subterra_game.table.table import AnyTable

if TYPE_CHECKING:
    from subterra_game.engine.graphics.sprites import Animation
    from subterra_game.files.levels.level import Level
    from subterra_game.files.levels.map_file import MapFile
    from subterra_game.phones.game import PhoneGame


#: A figure's "idle", "walk", "climb" and "cheer": the name of each among the sprites, and its timing.
Poses = Mapping[str, tuple[str, "Animation"]]


class Demonstration(Protocol):
    """Bots play a game for whoever is passing."""

    #: What is going on, in a line, and the colour of whoever is doing it.
    commentary: str
    colour: Colour

    @property
    def over(self) -> bool: ...

    def update(self, seconds: float) -> None: ...

    def draw(self, ui: Ui, room: Box) -> None: ...


class GameScreens(ABC):
    """The title makes one for every game, so each imports its scenes only when they open."""

    icon: ClassVar[Icon]
    #: In English, for `tr`: a few words for the title, a sentence for the kiosk, and captions for its demo.
    tagline: ClassVar[str]
    pitch: ClassVar[str]
    captions: ClassVar[tuple[str, ...]]

    # Scenes

    @abstractmethod
    def setup(self) -> BaseScene: ...

    @abstractmethod
    def level_setup(self, file: "MapFile", level: "Level") -> BaseScene: ...

    @abstractmethod
    def lesson(self, then: Record | None) -> BaseScene:
        """`then` is the game that follows, if one has been chosen."""

    @abstractmethod
    def play(self, table: AnyTable) -> BaseScene: ...

    @abstractmethod
    def ending(self, table: AnyTable) -> BaseScene: ...

    @abstractmethod
    def replay(self, table: AnyTable) -> BaseScene: ...

    @abstractmethod
    def demonstration(self) -> Demonstration: ...

    @abstractmethod
    def rulebook(self) -> Sequence[Page]: ...

    @abstractmethod
    def phone(self) -> "PhoneGame": ...

    def campaign(self) -> BaseScene | None:
        """Its levels as one journey, if it has one."""
        return None

    def quick_record(self, seed: int) -> Record | None:
        """A game that starts with one press, or None if it has to be set up."""
        return None

    def menu_items(self) -> Sequence[MenuItem]:
        """Further ways to play it, for the title."""
        return ()

    # Words

    @property
    @abstractmethod
    def title(self) -> str: ...

    @abstractmethod
    def feats(self) -> Mapping[str, FeatWords]:
        """By the names that its `Judge` gives them."""

    def summary_title(self, summary: Summary) -> str:
        """What a list calls a game that is neither a level nor the day's."""
        return self.title

    @abstractmethod
    def walk_up_terms(
        self, people: int, difficulty: Difficulty, short: bool, variants: Sequence[Variant]
    ) -> str:
        """What the kiosk's one press starts."""

    def member_name(self, member: str) -> str:
        """Of one of a team. A game without teams is never asked."""
        return member

    # Pictures

    def draw_member(self, ui: Ui, member: str, box: Box) -> None:  # noqa: B027
        """The portrait of one of a team."""

    def cast(self) -> Sequence[Poses]:
        """For a party: the figures that its teams play, and then the game's others."""
        return ()

    def draw_pause_note(self, ui: Ui, table: AnyTable, box: Box) -> None:  # noqa: B027
        """What is worth knowing about this game, beside the pause menu."""

    def draw_poster(self, ui: Ui, box: Box) -> None:
        """The game in one picture, for the title."""
        ui.icon(self.icon, box)

    @abstractmethod
    def draw_line_up(self, ui: Ui, box: Box) -> None:
        """The figures that a crowd will play, standing in a row."""

    @abstractmethod
    def level_picture(self, level: "Level", size: tuple[int, int]) -> Surface:
        """The whole opening position. It is slow to paint, so keep it."""

    def level_thumbnail(self, level: "Level", size: tuple[int, int]) -> Surface:
        """For a list, which paints one in each frame."""
        return self.level_picture(level, size)

    def level_team(self, level: "Level") -> Sequence[str] | None:
        """Empty if the players choose it, and None in a game without teams."""
        return None


def line_up(box: Box, count: int) -> list[Box]:
    """The places for `draw_line_up`."""
    return box.centred(min(box.width, count * box.height * 0.72), box.height).columns(count)
