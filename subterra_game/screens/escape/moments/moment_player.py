"""Shows one moment at a time, through a gap in the rock, while the cave behind it darkens."""

from collections import Counter
from collections.abc import Callable, Hashable
from typing import NamedTuple

from pygame import Rect, Surface

from subterra_game.engine import theme
from subterra_game.engine.easing import approach, part, smooth
from subterra_game.engine.effects.clock import Clock
from subterra_game.engine.effects.lettering import lettering, put
from subterra_game.engine.graphics.ui import Ui
from subterra_game.engine.memory import trim_the_heap
from subterra_game.engine.text.fonts import Face
from subterra_game.engine.theme import Colour
from subterra_game.screens.escape.moments.scenery import MOUTH, OPENING, Cutout
from subterra_game.screens.escape.moments.shot import Shot, multiply

#: Real seconds, so that no hurry can make a flash of it.
FADE = 0.22

#: Animation time that runs more than this many times too fast is a hurry, or the instant speed.
_RUSH = 3
#: It stays open this long for a moment that follows at once.
_GRACE = 0.05
_VEIL: Colour = (78, 78, 92)
#: What must fit the viewport: the opening and the words under it.
_NEEDS = Rect(-660, -290, 1320, 740)


class Words(NamedTuple):
    #: The second from which they show.
    start: float
    title: str
    colour: Colour
    line: str = ""


class Moment(NamedTuple):
    seconds: float
    paint: Callable[[Shot], None]
    words: tuple[Words, ...]
    flipped: bool = False


class _Still(NamedTuple):
    """The window without the moment."""

    taken_for: Hashable
    cave: Surface


class MomentPlayer:
    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self._cued: Moment | None = None
        self._cued_at = 0.0
        #: The moment on show and the time into it. A hurry stops it there, to fade.
        self._shown: tuple[Moment, float] | None = None
        self._opacity = self._then = 0.0
        self._props: dict[Hashable, Surface] = {}
        self._still: _Still | None = None
        self._closing = False
        self._takes: Counter[str] = Counter()

    @property
    def showing(self) -> Moment | None:
        return self._shown[0] if self._shown else None

    def take(self, kind: str) -> int:
        """How many moments of this kind there have been before, by which to vary the next."""
        self._takes[kind] += 1
        return self._takes[kind] - 1

    def show(self, moment: Moment) -> None:
        trim_the_heap()  # A moment's large pictures are the peak of the game's memory.
        self._cued, self._cued_at = moment, self._clock.now

    def clear(self) -> None:
        self._cued = self._shown = self._still = None
        self._opacity, self._props = 0.0, {}

    def update(self, seconds: float) -> None:
        now = self._clock.now
        rushed, self._then = now - self._then > _RUSH * seconds + 1e-6, now
        if self._cued and now - self._cued_at > self._cued.seconds + _GRACE:
            self._cued = None
        cued = None if rushed else self._cued
        self._closing = not cued
        if cued:
            self._shown = cued, now - self._cued_at
        self._opacity = approach(self._opacity, float(bool(cued)), seconds / FADE)
        if not cued and not self._opacity:
            self._shown, self._still, self._props = None, None, {}

    def draw(self, ui: Ui, viewport: Rect, draw_cave: Callable[[], None]) -> None:
        """`draw_cave` fills the window. It is called once as a moment opens, and once as it closes."""
        if not self._shown or not self._opacity:
            draw_cave()
            return
        (moment, time), surface = self._shown, ui.surface
        scale = min(ui.scale, viewport.width / _NEEDS.width, viewport.height / _NEEDS.height)
        middle = viewport.centerx, round(viewport.centery - _NEEDS.centery * scale)
        shot = Shot(surface, middle, scale, time, self._clock.reduced_motion, moment.flipped, self._props)
        clip = surface.get_clip()
        opening = Rect(0, 0, OPENING.width * scale - 2, OPENING.height * scale - 2).move_to(center=middle)
        taken_for = surface.size, tuple(clip), tuple(opening), self._closing
        if self._still is None or self._still.taken_for != taken_for:
            self._still = None  # Or there would be two in memory.
            draw_cave()
            self._still = _Still(taken_for, surface.copy())
        surface.blit(self._still.cave)
        multiply(surface, clip, _VEIL)
        if seen := opening.clip(clip):
            surface.set_clip(seen)
            moment.paint(shot)
            surface.set_clip(clip)
        put(surface, shot.picture(Cutout.MOUTH), (middle[0], middle[1] + MOUTH.centery * scale))
        if words := next((it for it in reversed(moment.words) if it.start <= time), None):
            at = middle[0], middle[1] + OPENING.bottom * scale
            _write(ui, words, at, opening.width, part(time - words.start, -0.05, 0.15))
        put(surface, self._still.cave, (surface.width / 2, surface.height / 2), 1 - smooth(self._opacity))


def _write(ui: Ui, words: Words, at: tuple[float, float], widest: int, opacity: float) -> None:
    title = lettering(words.title, ui.px(ui.grown(68, 0.3)), ui.colour(words.colour), Face.DISPLAY, widest)
    put(ui.surface, title, (at[0], at[1] + 0.3 * title.height), opacity)
    if words.line:
        line = lettering(words.line, ui.px(ui.grown(32)), ui.colour(theme.TEXT), widest=widest)
        put(ui.surface, line, (at[0], at[1] + 0.72 * title.height + line.height / 2), opacity)
