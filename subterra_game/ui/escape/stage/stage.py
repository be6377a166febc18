"""The cave on screen. It plays events one by one, and knows no rule and no input."""

from collections.abc import Callable, Sequence

from pygame import Rect

from subterra_game.files.settings import Settings
from subterra_game.rules.contract import Event
from subterra_game.rules.escape import events as ev
from subterra_game.rules.escape.pieces import Tile
from subterra_game.rules.escape.state import View
from subterra_game.ui.audio import Audio, Cue
from subterra_game.ui.camera import Point
from subterra_game.ui.effects.shapes import prepare_a_shape
from subterra_game.ui.escape import sounds
from subterra_game.ui.escape.stage.cast import Piece
from subterra_game.ui.escape.stage.director import Director
from subterra_game.ui.escape.stage.theatre import Theatre
from subterra_game.ui.escape.stage.tile_scripts import first_fit
from subterra_game.ui.ui import Ui

_RATES = {"slow": 0.6, "normal": 1.0, "fast": 2.0}
_HURRY = 7.0
_INSTANT = 600.0  # Seconds of the story in each frame.


class Stage:
    def __init__(self, view: View, audio: Audio | None) -> None:
        self.theatre = Theatre(view, audio)
        self.camera = self.theatre.camera
        self.phase = ev.Phase.ACTION
        #: The figure to draw with an outline.
        self.highlight: Piece | None = None
        self._director = Director(self.theatre)
        self._hurried = False
        self._preview: Tile | None = None
        self._heard: tuple[View, float] | None = None
        self.show(view)

    @property
    def view(self) -> View:
        """The position as far as it has been shown."""
        return self.theatre.view

    @property
    def busy(self) -> bool:
        return self._director.busy

    @property
    def by_hand(self) -> bool:
        """Whether it holds before each die or card until `release`."""
        return self._director.by_hand

    @by_hand.setter
    def by_hand(self, wanted: bool) -> None:
        self._director.by_hand = wanted

    @property
    def awaiting(self) -> Event | None:
        """The roll or card before which it holds. Its outcome is not yet for the player's eyes."""
        return self._director.awaiting

    def release(self) -> None:
        self._director.awaiting, self._hurried = None, False

    def play(self, events: Sequence[Event], then_view: View) -> None:
        """Queues a move's events. After them the picture is `then_view`."""
        self._preview = None
        self._director.queue(events, then_view)

    def show(self, view: View) -> None:
        """Drops whatever is playing and shows this position."""
        theatre = self.theatre
        self._director.drop()
        self.phase, self._preview, theatre.hovering.tile = ev.Phase.ACTION, None, None
        for passing in (theatre.card, theatre.dice, theatre.signs, theatre.happened):
            passing.clear()
        theatre.follow(view, at_once=True)
        if view.placing:
            theatre.hovering.turn_up(first_fit(view.placing), view.placing.cell, at_once=True)
        first = [view.active] if view.active else []
        self.camera.keep_in_view([caver.at for caver in first or view.cavers if caver.at])

    def hurry(self) -> None:
        """Runs through all that is queued now."""
        self._hurried = self.busy

    def preview(self, tile: Tile | None) -> None:
        """Turns the drawn tile to lie like this, or shows the spare in its place."""
        self._preview = tile

    def piece_at(self, pixel: Point) -> Piece | None:
        return self.theatre.cast.piece_at(pixel)

    def head_of(self, piece: Piece) -> Point | None:
        """The pixel above a figure, as it was last drawn."""
        actor = self.theatre.cast.actors.get(piece)
        return actor.body.midtop if actor and actor.body else None

    def update(self, seconds: float, settings: Settings) -> list[Event]:
        """Lets time pass, and returns the events that became visible."""
        theatre = self.theatre
        theatre.clock.real += seconds
        theatre.clock.calm = settings.reduced_motion
        instant = settings.animation_speed == "instant"
        rate = _RATES.get(settings.animation_speed, 1.0) * (_HURRY if self._hurried else 1)
        story = _INSTANT if instant else seconds * rate
        self._turn_drawn_tile()
        self._director.advance(story)
        self._hurried &= self.busy
        theatre.cast.update(story)
        if settings.reduced_motion:
            self.camera.arrive()
        self.camera.update(seconds * (3 if instant else max(1, min(rate, 3))), theatre.lighting.displacement)
        self._update_effects(seconds, min(rate, 2))
        self._set_music()
        happened, theatre.happened = theatre.happened, []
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
        theatre = self.theatre
        self.camera.frame(viewport, ui.scale)
        theatre.draw(ui.surface, ui.scale, ui.settings.brightness, self.highlight, underlay)
        if overlay:
            overlay()
        room = self.camera.viewport.inflate(-ui.px(16), -ui.px(16))
        # With room over each head for a number.
        figures = [actor.body.union(actor.body.move(0, -ui.px(80))) for actor in theatre.cast.actors.values()]
        tray = theatre.dice.draw(ui, theatre.card.room_beside(ui, room), figures)
        theatre.signs.draw(ui, self.camera, tray)
        theatre.card.draw(ui, room, figures)
        theatre.signs.draw_captions(ui, room)

    def _turn_drawn_tile(self) -> None:
        placing = self.view.placing
        if (
            placing
            and self._preview
            and not self.busy
            and self.theatre.hovering.turn_to(self._preview, placing.cell)
        ):
            self.theatre.sound(Cue.TILE_TURN, placing.cell)

    def _update_effects(self, seconds: float, rate: float) -> None:
        theatre = self.theatre
        if not theatre.clock.calm:
            theatre.air.update(seconds, self.view, theatre.floor.in_sight, theatre.window)
        for particles in (theatre.low, theatre.high):
            particles.update(seconds * rate)
        prepare_a_shape()
        theatre.lighting.follow(self.view, seconds)
        theatre.card.update(seconds)
        theatre.dice.update(seconds)
        theatre.signs.update()

    def _set_music(self) -> None:
        if audio := self.theatre.audio:
            if self._heard is None or self._heard[0] is not self.view:
                self._heard = self.view, sounds.tension(self.view)
            audio.set_mood(sounds.mood(self.view), self._heard[1])
