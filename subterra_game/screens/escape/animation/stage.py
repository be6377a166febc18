"""The cave on screen. It plays events one by one, and knows no rule and no input."""

from collections.abc import Callable, Sequence

from pygame import Rect

from subterra_game.engine.audio import Audio, Cue
from subterra_game.engine.effects.glows import prepare_a_shape
from subterra_game.engine.graphics.camera import Point
from subterra_game.engine.graphics.ui import Ui
from subterra_game.files.settings import Settings
from subterra_game.rules.contract import Event
from subterra_game.rules.escape import events as ev
from subterra_game.rules.escape.pieces import Tile
from subterra_game.rules.escape.state import View
from subterra_game.screens.escape import sounds
from subterra_game.screens.escape.animation.board_sprites import BoardSprites
from subterra_game.screens.escape.animation.event_player import EventPlayer
from subterra_game.screens.escape.animation.figures import Piece
from subterra_game.screens.escape.animation.tile_scripts import first_fit

_RATES = {"slow": 0.6, "normal": 1.0, "fast": 2.0}
_HURRY = 7.0
_INSTANT = 600.0  # Seconds of the story in each frame.


class Stage:
    def __init__(self, view: View, audio: Audio | None) -> None:
        self.board = BoardSprites(view, audio)
        self.camera = self.board.camera
        self.phase = ev.Phase.ACTION
        #: The figure to draw with an outline.
        self.highlight: Piece | None = None
        self._event_player = EventPlayer(self.board)
        self._hurried = False
        self._preview: Tile | None = None
        self._heard: tuple[View, float] | None = None
        self.show(view)

    @property
    def view(self) -> View:
        """The position as far as it has been shown."""
        return self.board.view

    @property
    def busy(self) -> bool:
        return self._event_player.busy

    @property
    def by_hand(self) -> bool:
        """Whether it holds before each die or card until `release`."""
        return self._event_player.by_hand

    @by_hand.setter
    def by_hand(self, wanted: bool) -> None:
        self._event_player.by_hand = wanted

    @property
    def awaiting(self) -> Event | None:
        """The roll or card before which it holds. Its outcome is not yet for the player's eyes."""
        return self._event_player.awaiting

    def release(self) -> None:
        self._event_player.awaiting, self._hurried = None, False

    def play(self, events: Sequence[Event], then_view: View) -> None:
        """Queues a move's events. After them the picture is `then_view`."""
        self._preview = None
        self._event_player.queue(events, then_view)

    def show(self, view: View) -> None:
        """Drops whatever is playing and shows this position."""
        board = self.board
        self._event_player.drop()
        self.phase, self._preview, board.hovering.tile = ev.Phase.ACTION, None, None
        for passing in (board.card, board.dice, board.signs, board.happened):
            passing.clear()
        board.follow(view, at_once=True)
        if view.placing:
            board.hovering.turn_up(first_fit(view.placing), view.placing.cell, at_once=True)
        first = [view.active] if view.active else []
        self.camera.keep_in_view([caver.at for caver in first or view.cavers if caver.at])

    def hurry(self) -> None:
        """Runs through all that is queued now."""
        self._hurried = self.busy

    def preview(self, tile: Tile | None) -> None:
        """Turns the drawn tile to lie like this, or shows the spare in its place."""
        self._preview = tile

    def piece_at(self, pixel: Point) -> Piece | None:
        return self.board.figures.piece_at(pixel)

    def head_of(self, piece: Piece) -> Point | None:
        """The pixel above a figure, as it was last drawn."""
        actor = self.board.figures.actors.get(piece)
        return actor.body.midtop if actor and actor.body else None

    def update(self, seconds: float, settings: Settings) -> list[Event]:
        """Lets time pass, and returns the events that became visible."""
        board = self.board
        board.clock.real += seconds
        board.clock.calm = settings.reduced_motion
        instant = settings.animation_speed == "instant"
        rate = _RATES.get(settings.animation_speed, 1.0) * (_HURRY if self._hurried else 1)
        story = _INSTANT if instant else seconds * rate
        self._turn_drawn_tile()
        self._event_player.advance(story)
        self._hurried &= self.busy
        board.figures.update(story)
        if settings.reduced_motion:
            self.camera.arrive()
        self.camera.update(seconds * (3 if instant else max(1, min(rate, 3))), board.lighting.displacement)
        self._update_effects(seconds, min(rate, 2))
        self._set_music()
        happened, board.happened = board.happened, []
        for event in happened:
            if isinstance(event, ev.PhaseStarted):
                self.phase = event.phase
        return happened

    def draw(
        self,
        ui: Ui,
        viewport: Rect,
        underlay: Callable[[], None] | None = None,
        overlay: Callable[[], None] | None = None,
    ) -> None:
        """Fills the window, and frames the action in `viewport`.

        `underlay` draws under the figures, and `overlay` over them but under the dice, signs and card.
        """
        board = self.board
        self.camera.frame(viewport, ui.scale)
        board.draw(ui.surface, ui.scale, ui.settings.brightness, self.highlight, underlay)
        if overlay:
            overlay()
        room = self.camera.viewport.inflate(-ui.px(16), -ui.px(16))
        # With room over each head for a number.
        figures = [
            actor.body.union(actor.body.move(0, -ui.px(80))) for actor in board.figures.actors.values()
        ]
        tray = board.dice.draw(ui, board.card.room_beside(ui, room), figures)
        board.signs.draw(ui, self.camera, tray)
        board.card.draw(ui, room, figures)
        board.signs.draw_captions(ui, room)

    def _turn_drawn_tile(self) -> None:
        placing = self.view.placing
        if (
            placing
            and self._preview
            and not self.busy
            and self.board.hovering.turn_to(self._preview, placing.cell)
        ):
            self.board.sound(Cue.TILE_TURN, placing.cell)

    def _update_effects(self, seconds: float, rate: float) -> None:
        board = self.board
        if not board.clock.calm:
            board.air.update(seconds, self.view, board.floor.in_sight, board.window)
        for particles in (board.low, board.high):
            particles.update(seconds * rate)
        prepare_a_shape()
        board.lighting.follow(self.view, seconds)
        board.card.update(seconds)
        board.dice.update(seconds)
        board.signs.update()

    def _set_music(self) -> None:
        if audio := self.board.audio:
            if self._heard is None or self._heard[0] is not self.view:
                self._heard = self.view, sounds.tension(self.view)
            audio.set_mood(sounds.mood(self.view), self._heard[1])
