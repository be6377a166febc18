"""The board and the hand on screen. It plays events one by one, and is given only what its viewer may see."""

from collections.abc import Callable, Sequence

from pygame import BLEND_RGB_ADD, BLEND_RGB_MULT, Rect, Surface

from subterra_game.engine import theme
from subterra_game.engine.audio import Audio, Mood
from subterra_game.engine.easing import smooth
from subterra_game.engine.effects.clock import Script
from subterra_game.engine.effects.event_player import FOR_EVER, EventPlayer
from subterra_game.engine.effects.glows import Shape
from subterra_game.engine.effects.lettering import put
from subterra_game.engine.effects.light import Light, add_lights, flicker
from subterra_game.engine.graphics.box import Box
from subterra_game.engine.graphics.ui import Ui
from subterra_game.files.settings import Settings
from subterra_game.rules.contract import Event
from subterra_game.rules.tunnels.setup import LAST_TUNNEL
from subterra_game.rules.tunnels.state import View
from subterra_game.screens.tunnels.animation.board_sprites import HAND, MIDDLE, BoardSprites
from subterra_game.screens.tunnels.animation.fan import middle_card
from subterra_game.screens.tunnels.animation.scripts import animate
from subterra_game.screens.tunnels.art import emblem
from subterra_game.screens.tunnels.board import (
    darkness,
    draw_cells,
    draw_emblems,
    forget_cells,
    layout_of,
    stacked,
)
from subterra_game.screens.tunnels.cards import Shown

_LAMPLIGHT, _CRYSTAL_LIGHT = (58, 38, 10), (10, 52, 70)


def _brighten(surface: Surface, brightness: float) -> None:
    if brightness > 1:
        surface.fill([round(70 * (brightness - 1))] * 3, special_flags=BLEND_RGB_ADD)
    elif brightness < 1:
        surface.fill([round(255 * brightness)] * 3, special_flags=BLEND_RGB_MULT)


class Stage(BoardSprites):
    def __init__(self, view: View, audio: Audio) -> None:
        super().__init__(view, audio)
        forget_cells()
        self._event_player = EventPlayer(self.clock, self._animate, self._finish)
        self._happened: list[Event] = []
        self._laid_out = view.players, layout_of(view.board, view.players)
        self.reset(view)

    @property
    def busy(self) -> bool:
        return self._event_player.busy

    def play(self, events: Sequence[Event], then_view: View) -> None:
        self._event_player.play(events, then_view)

    def show(self, view: View, viewer: int | None) -> None:
        """At once, dropping whatever was under way."""
        self._event_player.clear()
        self.viewer = viewer
        self.reset(view)

    def hold(self, seconds: float) -> None:
        """Keeps busy with nothing, so that a press hurries the animation and makes no move."""
        self._event_player.wait(seconds)

    def hurry(self) -> None:
        self._event_player.hurry()

    def update(self, seconds: float, settings: Settings) -> list[Event]:
        """Returns the events that have just been shown."""
        clock, instant = self.clock, settings.animation_speed == "instant"
        clock.reduced_motion = settings.reduced_motion
        step = self._event_player.update(seconds, settings.animation_speed)
        for digger in self.diggers:
            digger.update(clock)
        self.flights = [each for each in self.flights if clock.share(each.span) < 1]
        self.notes = [each for each in self.notes if clock.share(each.span) < 1]
        self.changes = [each for each in self.changes if clock.share(each.span) < 1]
        self.particles.update(FOR_EVER if clock.reduced_motion else step)
        self.fan.update(FOR_EVER if instant or clock.reduced_motion else seconds)
        self.camera.update(FOR_EVER if clock.reduced_motion else seconds)
        dug = max(len(player.tunnels) for player in self.view.players)
        self.audio.set_mood(Mood.TUNNELS, 1.0 if self.view.last_round else dug / LAST_TUNNEL)
        happened, self._happened = self._happened, []
        return happened

    def _animate(self, event: Event, coming: Sequence[Event], then_view: View) -> Script:
        self.then_view = then_view
        self._happened.append(event)
        return animate(self, event, coming)

    def _finish(self, then_view: View) -> Script:
        self.follow(then_view)
        yield 0

    # Drawing

    def draw_board(self, ui: Ui, viewport: Rect, underlay: Callable[[], None] | None = None) -> None:
        """Fills the window. `underlay` is drawn on the board, beneath the diggers."""
        surface, camera, view = ui.surface, self.camera, self.view
        surface.blit(darkness(surface.size))
        camera.set_viewport(viewport.inflate(ui.px(24), ui.px(24)), ui.scale)
        self.places[MIDDLE] = Rect(0, 0, ui.px(286), ui.px(400)).move_to(center=viewport.center)
        if self._laid_out[0] is not view.players:
            self._laid_out = view.players, layout_of(view.board, view.players)
        whole = surface.get_clip()
        surface.set_clip(viewport.inflate(ui.px(20), ui.px(20)).clip(whole))
        draw_cells(surface, camera, view.board, self._laid_out[1])
        for cell, before, span in self.changes:
            fading = 1 - smooth(self.clock.share(span))
            put(surface, stacked(before, camera.tile_size), camera.cell_rect(cell).center, fading)
        add_lights(surface, self._lights(), Shape.POOL)
        _brighten(surface, ui.settings.brightness)
        draw_emblems(surface, camera, view.board, view.players)
        self._draw_visitors(ui)
        if underlay:
            underlay()
        for digger in sorted(self.diggers, key=lambda each: each.way[-1].y):
            digger.draw(surface, camera, self.clock, bool(view.turn and view.turn.player == digger.seat))
        self.particles.draw(surface, camera)
        surface.set_clip(whole)
        if not camera.showing_all:
            ui.panel(ui.box_of(viewport).inset(-12), None, theme.EDGE, radius=8, border=4)

    def draw_hand(
        self, ui: Ui, box: Box, unplayable: Sequence[Shown] = (), advised: Shown | None = None
    ) -> None:
        self.places[HAND] = ui.pixels(middle_card(box))
        self.fan.draw(ui, box, self.view.cards, unplayable, advised)

    def draw_flights(self, ui: Ui) -> None:
        """Over everything else."""
        for note in self.notes:
            note.draw(ui, self.camera, self.clock.share(note.span))
        for flight in self.flights:
            if self.clock.now >= flight.span.start:
                flight.draw(ui, self.view.cards, self.clock.share(flight.span))

    def _lights(self) -> list[Light]:
        view, camera = self.view, self.camera
        dug = {tunnel.at: tunnel for player in view.players for tunnel in player.tunnels}
        lit = [(cell, _LAMPLIGHT) for cell, tunnel in dug.items() if tunnel.room and not tunnel.used]
        lit += [(player.shaft, _LAMPLIGHT) for player in view.players]
        lit += [(cell, _CRYSTAL_LIGHT) for cell in view.board.crystals - dug.keys()]
        time = 0 if self.clock.reduced_motion else self.clock.real
        return [
            Light(
                camera.pixel(x, y),
                1.15 * camera.tile_size,
                colour,
                0.6 + 0.15 * flicker(time, x + 3 * y),
            )
            for (x, y), colour in lit
        ]

    def _draw_visitors(self, ui: Ui) -> None:
        """The emblems of those who have reached each landmark."""
        size = round(self.camera.tile_size * 0.24)
        for landmark, (x, y) in self.view.board.landmarks:
            seats = [seat for seat, player in enumerate(self.view.players) if landmark in player.reached]
            for index, seat in enumerate(seats):
                at = self.camera.pixel(x + 0.24 * (index - (len(seats) - 1) / 2), y + 0.37)
                put(ui.surface, emblem(seat, size), at)
