"""The cave on screen. It plays events one by one, and knows no rule and no input."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, nullcontext
from functools import partial

import pygame
from pygame import Rect, Surface

from subterra_game.engine.audio import Cue
from subterra_game.engine.effects.event_player import EventPlayer
from subterra_game.engine.effects.glows import prepare_a_shape
from subterra_game.engine.graphics.cache import keep_latest
from subterra_game.engine.graphics.camera import HALVED_FROM, Point
from subterra_game.engine.graphics.images import forget_unused
from subterra_game.engine.graphics.ui import Ui
from subterra_game.engine.mixer import Audio
from subterra_game.files.settings import Settings
from subterra_game.rules.contract import Event
from subterra_game.rules.escape import events as ev
from subterra_game.rules.escape.pieces import Tile
from subterra_game.rules.escape.setup import Setup
from subterra_game.rules.escape.state import View
from subterra_game.screens.escape import sounds
from subterra_game.screens.escape.animation.board_sprites import BoardSprites
from subterra_game.screens.escape.animation.cave.figures import Piece
from subterra_game.screens.escape.animation.caver_scripts import Fell
from subterra_game.screens.escape.animation.preload import read_ahead_for
from subterra_game.screens.escape.animation.scripts import Scripts
from subterra_game.screens.escape.animation.tile_scripts import first_fit
from subterra_game.screens.escape.variants.registry import LOOKS

_HIGH_CONTRAST = 1.3  # How much brighter the unlit cave is.


class Stage:
    def __init__(self, view: View, audio: Audio | None) -> None:
        self.sprites = BoardSprites(view, audio)
        self.camera = self.sprites.camera
        self.phase = ev.Phase.ACTION
        #: The figure to draw with an outline.
        self.highlight: Piece | None = None
        self._scripts = Scripts(self.sprites)
        self._event_player = EventPlayer(self.sprites.clock, self._scripts.animate, self._scripts.finish)
        self._preview: Tile | None = None
        self._tension: tuple[View, float] | None = None
        if audio:
            audio.prepare(cue for it in view.variants for cue in LOOKS[it].cues.values())
        self.show(view)

    @property
    def view(self) -> View:
        """The position as far as it has been shown."""
        return self.sprites.view

    @property
    def busy(self) -> bool:
        return self._event_player.busy

    @property
    def by_hand(self) -> bool:
        """Whether it holds before each die or card until `release`."""
        return self._scripts.by_hand

    @by_hand.setter
    def by_hand(self, wanted: bool) -> None:
        self._scripts.by_hand = wanted

    @property
    def awaiting(self) -> Event | None:
        """The roll or card before which it holds. Its outcome is not yet for the player's eyes."""
        return self._scripts.awaiting

    def release(self) -> None:
        self._scripts.awaiting = None
        self._event_player.hurry(False)

    def play(self, events: Sequence[Event], then_view: View) -> None:
        """Queues a move's events. After them the picture is `then_view`."""
        self._preview = None
        if not self.busy:
            forget_unused()
        read_ahead_for(events, self.view, then_view)
        self._event_player.play(events, then_view)

    def fall_in(self, setup: Setup) -> None:
        """Opens a game that was dealt in the usual way. A level has a briefing, and a story of its own."""
        if setup.tiles is None and len(setup.cave) == 1:
            self.play([Fell(setup.team[setup.seed % len(setup.team)].caver)], self.view)

    def show(self, view: View) -> None:
        """Drops whatever is playing and shows this position."""
        sprites = self.sprites
        self._event_player.clear()
        self._scripts.clear()
        self.phase, self._preview, sprites.hovering.tile = ev.Phase.ACTION, None, None
        for passing in (sprites.card, sprites.dice, sprites.signs, sprites.moments, sprites.happened):
            passing.clear()
        sprites.follow(view, at_once=True)
        if view.placing:
            sprites.hovering.turn_up(first_fit(view), view.placing.cell, at_once=True)
        first = [view.active] if view.active else []
        self.camera.keep_in_view([caver.at for caver in first or view.cavers if caver.at], steady=True)

    def hurry(self) -> None:
        """Runs through all that is queued now."""
        self._event_player.hurry()

    def preview(self, tile: Tile | None) -> None:
        """Turns the drawn tile to lie like this, or shows the spare in its place."""
        self._preview = tile

    def piece_at(self, pixel: Point) -> Piece | None:
        return self.sprites.figures.piece_at(pixel)

    def head_of(self, piece: Piece) -> Point | None:
        """The pixel above a figure, as it was last drawn."""
        figure = self.sprites.figures.by_piece.get(piece)
        return figure.body.midtop if figure and figure.body else None

    def update(self, seconds: float, settings: Settings) -> list[Event]:
        """Lets time pass, and returns the events that became visible."""
        sprites = self.sprites
        sprites.clock.reduced_motion = settings.reduced_motion
        instant = settings.animation_speed == "instant"
        rate = self._event_player.rate(settings.animation_speed)
        self._turn_drawn_tile()
        sprites.figures.update(
            self._event_player.update(seconds, settings.animation_speed, self._scripts.paused)
        )
        sprites.floor.update()
        if settings.reduced_motion:
            self.camera.arrive()
        self.camera.update(seconds * (3 if instant else max(1, min(rate, 3))), sprites.lighting.displacement)
        self._update_effects(seconds, min(rate, 2))
        self._set_music()
        happened, sprites.happened = sprites.happened, []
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
        self.camera.set_viewport(viewport, ui.scale)
        self.sprites.moments.draw(ui, self.camera.viewport, partial(self._draw_cave, ui, underlay, overlay))
        if self.sprites.moments.showing:
            self.sprites.signs.draw_latest_caption(ui, self.camera.viewport)

    def _draw_cave(
        self, ui: Ui, underlay: Callable[[], None] | None, overlay: Callable[[], None] | None
    ) -> None:
        sprites = self.sprites
        brightness = ui.settings.brightness * (_HIGH_CONTRAST if ui.settings.high_contrast else 1)
        with self._halved(ui) if ui.scale >= HALVED_FROM else nullcontext():
            sprites.draw(ui.surface, ui.scale, brightness, self.highlight, underlay)
        if overlay:
            overlay()
        # Last, since a decision may rest on them.
        sprites.floor.draw_marks(ui.surface, self.camera, ui.scale)
        room = self.camera.viewport.inflate(-ui.px(16), -ui.px(16))
        # With room over each head for a number.
        figures = [
            figure.body.union(figure.body.move(0, -ui.px(80))) for figure in sprites.figures.by_piece.values()
        ]
        tray = sprites.dice.draw(ui, sprites.card.room_beside(ui, room), figures)
        sprites.signs.draw(ui, self.camera, tray)
        sprites.card.draw(ui, room, figures)
        if not sprites.moments.showing:
            sprites.signs.draw_captions(ui, room, tray, [*figures, *filter(None, [sprites.card.place])])

    @contextmanager
    def _halved(self, ui: Ui) -> Iterator[None]:
        """On a very large screen the cave is drawn at half size and enlarged. Words stay sharp."""
        window = ui.surface
        small = _canvas((window.width // 2, window.height // 2), window.get_masks())
        with self.camera.halved(), ui.drawing_on(small):
            yield
        pygame.transform.scale(small, window.size, window)
        for figure in self.sprites.figures.by_piece.values():
            figure.body = Rect([2 * length for length in figure.body])

    def _turn_drawn_tile(self) -> None:
        placing = self.view.placing
        if not placing or not self._preview or self.busy:
            return
        if self.sprites.hovering.turn_to(self._preview, placing.cell):
            self.sprites.sound(Cue.TILE_TURN, placing.cell)

    def _update_effects(self, seconds: float, rate: float) -> None:
        sprites = self.sprites
        if not sprites.clock.reduced_motion:
            sprites.air.update(seconds, self.view, sprites.floor.in_sight, sprites.window)
        for particles in (sprites.low, sprites.high):
            particles.update(seconds * rate)
        prepare_a_shape()
        sprites.lighting.follow(self.view, seconds)
        sprites.headlamps.aim(self.view, seconds * rate)
        sprites.card.update(seconds)
        sprites.moments.update(seconds)
        sprites.dice.update(0 if sprites.moments.showing else seconds)
        sprites.signs.update()

    def _set_music(self) -> None:
        if audio := self.sprites.audio:
            if self._tension is None or self._tension[0] is not self.view:
                self._tension = self.view, sounds.tension(self.view)
            audio.set_mood(sounds.mood(self.view), self._tension[1])


@keep_latest(1)
def _canvas(size: tuple[int, int], masks: tuple[int, int, int, int]) -> Surface:
    return Surface(size, 0, 32, masks)
