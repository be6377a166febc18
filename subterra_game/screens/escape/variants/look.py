"""Where a variant may step into the screens and the phones. Each hook here adds nothing."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping, Sequence
from functools import partial
from typing import ClassVar, NamedTuple

from subterra_game.engine import theme
from subterra_game.engine.audio import Cue
from subterra_game.engine.graphics.box import Box
from subterra_game.engine.graphics.icons import Icon
from subterra_game.engine.graphics.ui import Ui
from subterra_game.engine.text.words import tr
from subterra_game.engine.theme import Colour
from subterra_game.rules.contract import Event, Refusal
from subterra_game.rules.escape.costs import COSTS
from subterra_game.rules.escape.moves import Action, Move
from subterra_game.rules.escape.pieces import Caver, Cell
from subterra_game.rules.escape.state import View
from subterra_game.screens.escape.names import action_name, action_text
from subterra_game.screens.escape.props import EscapeProp, escape_prop
from subterra_game.screens.play.panels.log import Line
from subterra_game.screens.rulebook_page import Picture, Topic


class Fact(NamedTuple):
    """A line of a note."""

    text: str
    colour: Colour = theme.TEXT
    icon: Icon | None = None


class Pouch(NamedTuple):
    """An action on the belt. What is left empty is the action's own."""

    action: Action
    picture: EscapeProp
    label: str = ""
    tip: str = ""
    #: Whether it glows, as the likeliest thing to want.
    urged: bool = False
    #: Whether it works by itself. It is then never in shadow, although a press does nothing.
    worn: bool = False


class Thing(NamedTuple):
    """Something that lies in the cave. `offset`, from the middle of its tile, and `size` are in cells."""

    cell: Cell
    picture: EscapeProp
    offset: tuple[float, float]
    size: float
    glow: Colour | None = None
    #: Whether it bobs, to be noticed.
    afloat: bool = False


class VariantLook(ABC):
    #: The name, the pitch, the tip and the refusals are translated when they are shown.
    name: ClassVar[str]
    pitch: ClassVar[str]
    icon: ClassVar[Icon]
    colour: ClassVar[Colour]
    cues: ClassVar[Mapping[type[Event], Cue]] = {}
    refusals: ClassVar[Mapping[type[Refusal], str]] = {}

    @abstractmethod
    def draw_emblem(self, ui: Ui, box: Box) -> None:
        """What stands for it at the camp and in the rulebook, in a square box."""

    @abstractmethod
    def topics(self) -> list[Topic]:
        """Its page of the rulebook."""

    @abstractmethod
    def tip(self) -> tuple[str, str]:
        """The title and the text."""

    @abstractmethod
    def tip_is_about(self, view: View) -> Cell | None:
        """The cell to pin the tip to, once its moment has come."""

    def word_event(self, event: Event) -> Line | None:
        return None

    def pouches(self, view: View, caver: Caver) -> Iterable[Pouch]:
        """Only those that matter where the caver stands, since the belt is nearly full."""
        return ()

    def things(self, view: View) -> Iterable[Thing]:
        """From the back to the front."""
        return ()

    def about_cell(self, view: View, cell: Cell) -> Iterable[Fact]:
        return ()

    def about_caver(self, view: View, caver: Caver) -> Iterable[Fact]:
        return ()

    def about_deck(self, view: View) -> Iterable[Fact]:
        return ()

    def about_lamp(self, view: View) -> Iterable[Fact]:
        return ()

    def goal(self, view: View) -> str | None:
        """What the caver to move should be about, if it is not the Exit."""
        return None

    def doubt(self, view: View, moves: Sequence[Move]) -> str | None:
        """Why a player should be asked before making these legal moves."""
        return None

    def verdict(self, view: View) -> str | None:
        """What is said of a finished game, in place of the medal's usual words."""
        return None


def prop_topic(prop: EscapeProp, title: str, text: str) -> Topic:
    return Topic(partial(draw_prop, prop), title, text)


def draw_prop(prop: EscapeProp, ui: Ui, box: Box) -> None:
    ui.image(escape_prop(prop, ui.px(0.85 * box.height)), box)


def action_topic(action: Action, picture: Picture) -> Topic:
    price = max(costs[action] for costs in COSTS.values())
    return Topic(
        picture, tr("{action}: {cost} AP", action=action_name(action), cost=price), action_text(action)
    )
