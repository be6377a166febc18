"""The board and the hand on screen. It plays events one by one, and is given only what its viewer may see."""

from collections.abc import Callable, Sequence

from pygame import Rect, Surface

from subterra_game.engine.audio import Mood
from subterra_game.engine.easing import smooth
from subterra_game.engine.effects.clock import Script
from subterra_game.engine.effects.event_player import FOR_EVER, EventPlayer
from subterra_game.engine.effects.kept import KeptPicture, Sight
from subterra_game.engine.effects.lettering import put
from subterra_game.engine.effects.light import expose
from subterra_game.engine.graphics.box import Box
from subterra_game.engine.graphics.ui import Ui
from subterra_game.engine.mixer import Audio
from subterra_game.files.settings import Settings
from subterra_game.rules.contract import Event
from subterra_game.rules.tunnels.state import View
from subterra_game.screens.tunnels.animation.board_sprites import HAND, MIDDLE, BoardSprites
from subterra_game.screens.tunnels.animation.fan import middle_card
from subterra_game.screens.tunnels.animation.scripts import animate
from subterra_game.screens.tunnels.animation.view_steps import fines_first
from subterra_game.screens.tunnels.art import picture
from subterra_game.screens.tunnels.board import cell_layers, forget_cells, stacked
from subterra_game.screens.tunnels.cards import Shown
from subterra_game.screens.tunnels.scenery import draw_life, paint_board


class Stage(BoardSprites):
    def __init__(self, view: View, audio: Audio) -> None:
        super().__init__(view, audio)
        forget_cells()
        self._event_player = EventPlayer(self.clock, self._animate, self._finish)
        self._happened: list[Event] = []
        self._layers = view.players, cell_layers(view.board, view.players)
        self._kept = KeptPicture()
        self.reset(view)

    @property
    def busy(self) -> bool:
        return self._event_player.busy

    def play(self, events: Sequence[Event], then_view: View) -> None:
        self._event_player.play(fines_first(events), then_view)

    def show(self, view: View, viewer: int | None) -> None:
        """At once, dropping whatever was under way."""
        self._event_player.clear()
        self.viewer = viewer
        self.reset(view)

    def wait(self, seconds: float) -> None:
        """Keeps busy with nothing, so that a press hurries the animation and makes no move."""
        self._event_player.wait(seconds)

    def hurry(self) -> None:
        self._event_player.hurry()

    def update(self, seconds: float, settings: Settings) -> list[Event]:
        """Returns the events that have just been shown."""
        clock, instant = self.clock, settings.animation_speed == "instant"
        clock.reduced_motion = settings.reduced_motion
        step = self._event_player.update(seconds, settings.animation_speed)
        for digger, player in zip(self.diggers, self.view.players, strict=True):
            digger.update(clock)
            at_work = clock.reduced_motion or not self.view.turn or self.view.turn.player == digger.seat
            digger.stroll(player, FOR_EVER if at_work and instant else seconds, called=at_work)
        self.flights = [each for each in self.flights if clock.share(each.span) < 1]
        self.announcements = [each for each in self.announcements if clock.share(each.span) < 1]
        self.changes = [each for each in self.changes if clock.share(each.span) < 1]
        self.particles.update(FOR_EVER if clock.reduced_motion else step)
        self.fan.update(FOR_EVER if instant or clock.reduced_motion else seconds)
        self.camera.update(FOR_EVER if clock.reduced_motion else seconds)
        dug = max(len(player.tunnels) for player in self.view.players)
        self.audio.set_mood(Mood.TUNNELS, 1.0 if self.view.last_round else dug / self.view.house.last_tunnel)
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
        camera.set_viewport(viewport.inflate(ui.px(36), ui.px(36)), ui.scale)
        self.places[MIDDLE] = Rect(0, 0, ui.px(286), ui.px(400)).move_to(center=viewport.center)
        if self._layers[0] is not view.players:
            self._layers = view.players, cell_layers(view.board, view.players)
        cells, brightness = self._layers[1], ui.settings.brightness

        def paint(canvas: Surface, rim: int) -> bool:
            with camera.inset(rim):
                paint_board(canvas, camera, view.board, view.players, cells, rim)
            expose(canvas.subsurface(canvas.get_clip()), brightness)
            return True

        sight = Sight(camera.pixel(0, 0), camera.tile_size, camera.zooming)
        # The sky does not slide sideways with the board.
        shows = cells, brightness, ui.mirrored, camera.zooming or sight.origin[0]
        self._kept.draw(surface, shows, sight, paint)
        for cell, before, span in self.changes:
            fading = 1 - smooth(self.clock.share(span))
            put(surface, stacked(before, camera.tile_size), camera.cell_rect(cell).center, fading)
        if not self.clock.reduced_motion:
            draw_life(surface, camera, view.board, view.players, self.clock.real)
        self._draw_landmarks(ui)
        if underlay:
            underlay()
        for digger in self.diggers:
            digger.draw(surface, camera, self.clock, bool(view.turn and view.turn.player == digger.seat))
        self.particles.draw(surface, camera)

    def _draw_landmarks(self, ui: Ui) -> None:
        """The prize that waits at each, or the pennants of those who have reached it."""
        view, size = self.view, round(self.camera.tile_size * 0.2)
        prize = [picture("token", size)] * view.cards.prize_cards
        prize += [picture("energy", size)] * view.cards.prize_energy
        for landmark, (x, y) in view.board.landmarks:
            visitors = [seat for seat, each in enumerate(view.players) if landmark in each.reached]
            for index, seat in enumerate(visitors):
                pennant = picture(f"pennant-{seat}", size * 7 // 4)
                put(ui.surface, pennant, self.camera.pixel(x + 0.33 - 0.21 * index, y + 0.22))
            for index, thing in enumerate(() if visitors else prize):
                put(ui.surface, thing, self.camera.pixel(x + 0.13 * (index - (len(prize) - 1) / 2), y + 0.33))

    def draw_hand(
        self, ui: Ui, box: Box, unplayable: Sequence[Shown] = (), advised: Shown | None = None
    ) -> None:
        self.places[HAND] = ui.pixels(middle_card(box))
        self.fan.draw(ui, box, self.view.cards, unplayable, advised, self.face_down)

    def draw_flights(self, ui: Ui) -> None:
        """Over everything else."""
        for announcement in self.announcements:
            announcement.draw(ui, self.camera, self.clock.share(announcement.span))
        for flight in self.flights:
            if self.clock.now >= flight.span.start:
                flight.draw(ui, self.view.cards, self.clock.share(flight.span))
