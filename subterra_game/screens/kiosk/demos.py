"""Bots play a game for whoever is passing. Nothing of it is saved."""

import math
from abc import ABC, abstractmethod
from dataclasses import replace
from typing import TYPE_CHECKING, Any, NamedTuple

from subterra_game.bots.choice import Choice
from subterra_game.bots.choosing import choose
from subterra_game.engine.graphics import theme
from subterra_game.engine.graphics.box import Box
from subterra_game.engine.graphics.ui import Align, Ui
from subterra_game.engine.text.styles import TITLE
from subterra_game.engine.text.words import later, number, tr, tr_as
from subterra_game.engine.widgets import draw_glow
from subterra_game.rules.escape.pieces import Difficulty
from subterra_game.rules.tunnels.scoring import score
from subterra_game.screens.escape.animation.stage import Stage
from subterra_game.screens.escape.colours import CAVER_COLOURS
from subterra_game.screens.escape.names import role_name
from subterra_game.screens.escape.play.log import newest_first
from subterra_game.screens.escape.purposes import word_purpose
from subterra_game.screens.seats.names import seat_colour
from subterra_game.screens.tunnels import log as tunnels_log
from subterra_game.screens.tunnels.animation.board_sprites import ENERGY, SEAT
from subterra_game.screens.tunnels.animation.stage import Stage as TunnelsStage
from subterra_game.screens.tunnels.art import picture
from subterra_game.screens.tunnels.diggers import DiggerPose
from subterra_game.screens.tunnels.ending.podium import draw_digger
from subterra_game.table.party import walk_up_record
from subterra_game.table.table import AnyTable, Table

if TYPE_CHECKING:
    from subterra_game.engine.app import App

_BETWEEN_MOVES = 0.45
_SHOP_LIGHT = 1.5


class Bill(NamedTuple):
    """How a game is announced."""

    pitch: str
    #: Shown one after another under the demonstration.
    captions: tuple[str, ...]


BILLS = {
    "escape": Bill(
        later("Find the way out of the cave together, before your lamps die."),
        (
            later("You are lost underground. Find the Exit together."),
            later("The cave grows tile by tile as you explore."),
            later("Every round brings a hazard: flood, gas, a cave-in, or worse."),
            later("Nightmares hunt whoever is nearest."),
            later("Leave nobody behind, and the medal is Gold."),
        ),
    ),
    "tunnels": Bill(
        later("Outdig your rivals, and build the finest rooms under the mountain."),
        (
            later("Dig from your own shaft, one card at a time."),
            later("Build rooms in your tunnels for points and powers."),
            later("Reach your secret goals before a rival cuts you off."),
        ),
    ),
}


def game_name(game: str) -> str:
    return tr_as("game", "Escape") if game == "escape" else tr_as("game", "Tunnels")


class Demo(ABC):
    game: str
    #: So many moves are made unseen, so that there is something to look at from the start.
    head_start: int

    def __init__(self, app: "App") -> None:
        self._app = app
        record = walk_up_record(self.game, 4, Difficulty.NORMAL, short=False)
        bots = tuple(seat.model_copy(update={"bot": "steady"}) for seat in record.seats)
        table: AnyTable = Table(replace(record, seats=bots))
        while len(table.moves) < self.head_start and not table.over:
            table.play(table.bot_move("steady"))
        self.table = table
        #: What is going on, in a line, and the seat whose doing it is.
        self.commentary, self.colour = "", theme.TEXT
        self._rested = 0.0

    @property
    def over(self) -> bool:
        return self.table.over and not self.busy

    def update(self, seconds: float) -> None:
        self.animate(seconds)
        table = self.table
        self._rested = 0.0 if self.busy else self._rested + seconds
        if self._rested >= _BETWEEN_MOVES and not table.over:
            # The steady bot is quick enough to think between two frames.
            self.play(choose(table.game, "steady", table.view(), table.bot_seed))

    @property
    @abstractmethod
    def busy(self) -> bool: ...

    @abstractmethod
    def animate(self, seconds: float) -> None: ...

    @abstractmethod
    def play(self, choice: Choice[Any, Any]) -> None:
        """Makes the move, and begins to show it."""

    @abstractmethod
    def draw(self, ui: Ui, room: Box) -> None:
        """Fills the window, and keeps the action inside `room`."""


class EscapeDemo(Demo):
    game, head_start = "escape", 48

    def __init__(self, app: "App") -> None:
        super().__init__(app)
        self._stage = Stage(self.table.view(), app.audio)

    @property
    def busy(self) -> bool:
        return self._stage.busy

    def animate(self, seconds: float) -> None:
        shown = self._stage.update(seconds, self._app.settings)
        if not self._stage.view.active and (line := next(newest_first(shown), None)):
            self.commentary, self.colour = line.text, line.colour

    def play(self, choice: Choice[Any, Any]) -> None:
        view = self.table.view()
        role, at = view.active.role, view.active.at
        if at:
            around = [cell for cell in view.cave if math.dist(cell, at) <= 1]
            self._stage.camera.keep_in_view([at, *around])
        if len(self.table.legal_moves()) > 1 and str(choice.move) != "end":
            self.commentary = tr(
                "{caver}: {purpose}", caver=role_name(role), purpose=word_purpose(choice.purpose)
            )
            self.colour = CAVER_COLOURS[role]
        self._stage.play(self.table.play(choice.move), self.table.view())

    def draw(self, ui: Ui, room: Box) -> None:
        # The dark that suits a player would be lost on someone across a lit hall.
        usual, ui.settings = ui.settings, ui.settings.model_copy(update={"brightness": _SHOP_LIGHT})
        self._stage.draw(ui, ui.pixels(room))
        ui.settings = usual


class TunnelsDemo(Demo):
    game, head_start = "tunnels", 120

    def __init__(self, app: "App") -> None:
        super().__init__(app)
        self._stage = TunnelsStage(self.table.public_view(), app.audio)

    @property
    def busy(self) -> bool:
        return self._stage.busy

    def animate(self, seconds: float) -> None:
        shown = self._stage.update(seconds, self._app.settings)
        if line := next(tunnels_log.newest_first(shown, self.table.seats), None):
            self.commentary, self.colour = line.text, line.colour

    def play(self, choice: Choice[Any, Any]) -> None:
        events = [event for event in self.table.play(choice.move) if event.visible_to(None)]
        self._stage.play(events, self.table.public_view())

    def draw(self, ui: Ui, room: Box) -> None:
        stage, view = self._stage, self._stage.view
        stage.draw_board(ui, ui.pixels(room))
        sides = room.centred(min(room.width, room.height + 900), room.height)
        left, right = (sides.cut_start(380)[0], sides.cut_end(380)[0])[:: -1 if ui.mirrored else 1]
        # Each digger stands beside the corner of the board that is theirs.
        by_side = sorted(range(len(view.players)), key=lambda seat: view.players[seat].shaft[0])
        for index, seat in enumerate(by_side):
            low = view.players[seat].shaft[1] > view.board.height / 2
            place = (left, right)[index // 2].rows(2)[low].centred(380, 300)
            figure, points = place.inset(0, 55).columns(2)
            playing = view.turn is not None and view.turn.player == seat
            draw_glow(ui, place.inset(-30, 0), seat_colour(seat), 130 if playing else 40)
            draw_digger(ui, seat, DiggerPose.DIG if playing else DiggerPose.IDLE, figure, 180)
            star, total = points.centred(points.width, 60 + ui.line(TITLE)).cut_top(56, 4)
            ui.image(picture("star", ui.px(star.height)), star)
            ui.text(number(score(view, seat).total), total, TITLE, seat_colour(seat), Align.MIDDLE)
            stage.places[SEAT, seat] = stage.places[ENERGY, seat] = ui.pixels(points.centred(44, 60))
        stage.draw_flights(ui)


DEMOS: dict[str, type[Demo]] = {"escape": EscapeDemo, "tunnels": TunnelsDemo}
