"""Everything that is drawn in the cave, for the scripts to move. Each script calls `show_event` once."""

import math
from collections.abc import Callable, Iterable, Sequence

from pygame import FRect, Surface
from pygame.math import clamp

from subterra_game.engine import theme
from subterra_game.engine.audio import Cue
from subterra_game.engine.effects.clock import Clock, Script
from subterra_game.engine.effects.kept import KeptPicture, Sight
from subterra_game.engine.effects.particles import Particles, Spray
from subterra_game.engine.graphics.camera import Camera, Point
from subterra_game.engine.graphics.icons import Icon
from subterra_game.engine.mixer import Audio
from subterra_game.engine.text.words import tr
from subterra_game.engine.theme import Colour
from subterra_game.rules.contract import Event
from subterra_game.rules.escape.moves import Action
from subterra_game.rules.escape.pieces import OFFSET, Cell, Role
from subterra_game.rules.escape.state import View
from subterra_game.rules.grid import steps_between
from subterra_game.screens.escape import sounds
from subterra_game.screens.escape.animation.card import HazardCard
from subterra_game.screens.escape.animation.cave.air import Air
from subterra_game.screens.escape.animation.cave.figure_drawing import FigurePainter
from subterra_game.screens.escape.animation.cave.figures import Figures, Piece
from subterra_game.screens.escape.animation.cave.floor import Floor
from subterra_game.screens.escape.animation.cave.headlamps import Headlamps
from subterra_game.screens.escape.animation.cave.lamplight import Lamplight
from subterra_game.screens.escape.animation.cave.lighting import Lighting
from subterra_game.screens.escape.animation.dice import DiceTray
from subterra_game.screens.escape.animation.hovering import HoveringTile
from subterra_game.screens.escape.animation.signs import Signs
from subterra_game.screens.escape.animation.things import Things
from subterra_game.screens.escape.animation.view_steps import view_after
from subterra_game.screens.escape.moments.lines import Chatter
from subterra_game.screens.escape.moments.moment_player import MomentPlayer

_READING = 0.6  # Seconds for which the camera stays with a sign.
_GLIDE_WAITS = 4
_OPEN_END = 0.35  # The room that the whole view adds for an open end's arrow, in cells.


class BoardSprites:
    def __init__(self, view: View, audio: Audio | None) -> None:
        self.view, self.audio = view, audio
        self.clock = clock = Clock()
        self.camera = Camera(view.cave)
        self.floor, self.figures, self.lighting = Floor(clock), Figures(clock), Lighting(clock)
        self.hovering, self.card, self.dice = HoveringTile(clock), HazardCard(clock), DiceTray(clock)
        self.headlamps, self._lamplight = Headlamps(self.figures, self.lighting, clock), Lamplight()
        self.signs, self.moments, self.chatter = Signs(clock), MomentPlayer(clock), Chatter()
        self.things, self._painter = Things(clock), FigurePainter(self.figures, clock)
        #: The action whose events are being shown.
        self.action: Action | None = None
        #: The cavers whom the present blow has knocked out so far.
        self.fallen: list[Role] = []
        self._lit_cave = KeptPicture()
        #: Particles on the floor, and those in the air, over the figures.
        self.low, self.high = Particles(1), Particles(2)
        self.air = Air(self.low, self.high)
        #: The events of this move that are still to come, and the position after them.
        self.coming: Sequence[Event] = []
        self.then_view = view
        #: The events that have become visible, until `Stage.update` returns them.
        self.happened: list[Event] = []
        #: The animation time until which something is still playing out.
        self.held_until = 0.0
        #: The same for a sign, which only the camera waits for.
        self.watched_until = 0.0
        self.follow(view, at_once=True)

    def follow(self, view: View, *, at_once: bool = False) -> None:
        if at_once or view.cave is not self.view.cave:
            ends = ((cell, OFFSET[side]) for cell in view.cave for side, _ in view.cave.open_ends_of(cell))
            self.camera.fringe = [(x + _OPEN_END * dx, y + _OPEN_END * dy) for (x, y), (dx, dy) in ends]
            self.camera.cover(view.cave)
        self.view = view
        self.floor.follow(view.cave, view.gas, at_once=at_once)
        self.figures.follow(view, at_once=at_once)
        self.things.follow(view)
        if at_once:
            self.lighting.follow(view)
            self.headlamps.aim(view)

    def show_event(self, event: Event, at: Point | None = None, *, heard: bool = True) -> None:
        """Makes an event part of the picture, with its sound coming from `at`."""
        self.follow(view_after(self.view, event))
        self.happened.append(event)
        if heard and (cue := sounds.cue_for(event, self.view)):
            self.sound(cue, at)

    def draw(
        self,
        surface: Surface,
        scale: float,
        brightness: float,
        highlight: Piece | None = None,
        underlay: Callable[[], None] | None = None,
    ) -> None:
        """The cave and all that is in it, from the floor up, but for the tiles' own marks."""
        camera, view = self.camera, self.view
        lamps, open_ends = list(self.headlamps.shining(view)), view.tiles.left > 0

        def paint(picture: Surface, rim: int) -> bool:
            with camera.inset(rim):
                sharp = self.floor.draw(picture, camera, scale, brightness)
                self._lamplight.draw(picture, camera, lamps)
                self.lighting.draw_daylight(picture, camera, view)
                if open_ends:
                    self.floor.draw_open_ends(picture, camera, scale)
            return sharp

        sight = Sight(camera.pixel(0, 0), camera.tile_size, camera.zooming)
        if not self._lit_cave.is_due(sight):
            self._lamplight.refresh(surface.get_rect(), camera, view.cave, self.floor.lamplit, lamps)
        shows = self.floor.lamplit, open_ends, scale, brightness
        self._lit_cave.draw(
            surface, shows, sight, paint, self.floor.details() | self._lamplight.details(lamps)
        )
        self.floor.note_sight(surface, camera)
        self.lighting.shade(surface, camera)
        self.low.draw(surface, camera)
        self.hovering.draw(surface, camera, scale, view.gas)
        if underlay:
            underlay()
        self.things.draw_behind(surface, camera)
        active = view.active.role if view.active else None
        self._painter.draw(surface, camera, active, highlight, self.lighting.flashing)
        self.things.draw_in_front(surface, camera)
        self.high.draw(surface, camera)
        self.lighting.draw_shine(surface, camera, view, self.figures)

    def still_to_come(self, kind: type[Event]) -> bool:
        """Whether this move has such an event after the present one."""
        return any(isinstance(event, kind) for event in self.coming)

    def comes_next(self, kind: type[Event]) -> bool:
        return bool(self.coming) and isinstance(self.coming[0], kind)

    def hold(self, seconds: float) -> None:
        """Only what follows from this event may start in the next so many seconds."""
        self.held_until = max(self.held_until, self.clock.now + seconds)

    def look(self, cells: Iterable[Cell | None]) -> Script:
        """Sends the camera to these cells, the first above all, and waits if that is far."""
        wanted = [cell for cell in cells if cell]
        if not wanted:
            return
        yield from self.linger_before(wanted[0])
        self.camera.keep_in_view(wanted, steady=True)
        for wait in range(_GLIDE_WAITS):
            if self.shows(wanted[0]):
                return
            yield 0.1 if wait else 0.3

    def linger_before(self, cell: Cell) -> Script:
        """If the camera must leave for that cell, lets what is happening here be seen first."""
        left = max(self.held_until, self.watched_until) - self.clock.now
        if left > 0 and not self.shows(cell):
            yield left

    def shows(self, cell: Cell) -> bool:
        return self.camera.viewport.collidepoint(self.camera.pixel(*cell))

    def sound(self, cue: Cue, at: Point | None = None) -> None:
        if caption := sounds.caption_for(cue):
            self.signs.caption(caption)
        if self.audio:
            viewport = self.camera.viewport
            pan = (self.camera.pixel(*at)[0] - viewport.centerx) / viewport.width if at else 0.0
            self.audio.play(cue, clamp(1.4 * pan, -1, 1))

    def burst(
        self, spray: Spray, at: Point, count: int = 1, over: float = 0, towards: Point = (0, 0)
    ) -> None:
        self.high.emit(spray, at, math.ceil(count / 4) if self.clock.reduced_motion else count, over, towards)

    def shower(self, spray: Spray, count: int, over: float) -> None:
        """Particles all over the window."""
        for _ in range(0 if self.clock.reduced_motion else count):
            self.high.emit(spray, self.air.somewhere_in(self.window), over=over)

    def sweep(self, spray: Spray, count: int, over: float) -> None:
        """A wave of particles that crosses the window."""
        window = self.window
        for index in range(0 if self.clock.reduced_motion else count):
            y = window.top + window.height * index / count
            crest = window.left - 0.5 + 0.25 * math.sin(2.2 * y) + 0.1 * math.sin(5.3 * y)
            self.high.emit(spray, (crest, y), over=over, towards=(window.width + 1, 0))

    def post(self, piece: Piece, text: str, icon: Icon, colour: Colour, *, loud: bool = False) -> None:
        """A sign over a figure's head."""
        if figure := self.figures.by_piece.get(piece):
            x, y, height = figure.place
            # A number starts at the chest, or it would rise onto whoever stands on the tile behind.
            self.signs.post(text, icon, colour, (x, y - (0.4 if loud else 0.9) * height), loud=loud)
            self.watched_until = self.clock.now + _READING

    def post_gain(self, role: Role, amount: int, icon: Icon = Icon.AP, colour: Colour = theme.LAMP) -> None:
        self.post(role, tr("+{amount}", amount=amount), icon, colour, loud=True)

    def where(self, role: Role) -> Cell | None:
        return self.view.caver(role).at

    def nearest_to(self, cell: Cell) -> Role:
        """Of the conscious cavers in the cave. There must be one."""
        awake = (caver for caver in self.view.cavers if caver.at and caver.conscious)
        return min(awake, key=lambda caver: steps_between(caver.at or cell, cell)).role

    def chest(self, role: Role) -> Point:
        x, y, height = self.figures[role].place
        return x, y - 0.45 * height

    @property
    def window(self) -> FRect:
        """The part of the board that is framed, with a margin."""
        camera = self.camera
        size = camera.viewport.width / camera.tile_size, camera.viewport.height / camera.tile_size
        return FRect(camera.position_at(camera.viewport.topleft), size).inflate(1, 1)
