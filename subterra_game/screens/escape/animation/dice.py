"""The dice tray: each die tumbles in, and stays with its owner's face and verdict until it can be read."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

from pygame import Rect

from subterra_game.engine import theme
from subterra_game.engine.easing import approach, overshoot, part, slow_down
from subterra_game.engine.effects.clock import Clock, Span
from subterra_game.engine.effects.lettering import disc, lettering, put
from subterra_game.engine.graphics.icons import Icon
from subterra_game.engine.graphics.skin import Frame, Prop, frame_picture, prop_picture
from subterra_game.engine.graphics.ui import Ui
from subterra_game.engine.text.words import later, tr
from subterra_game.rules.escape import events as ev
from subterra_game.rules.escape.pieces import Hazard
from subterra_game.screens.escape.figure_art import portrait
from subterra_game.screens.escape.hazard_art import die_picture, tumbling_die
from subterra_game.screens.escape.names import hazard_name

Roll = ev.Checked | ev.CaveInRolled

TUMBLE = 0.55

_STAYS = 1.9  # Real seconds at rest.
_GLANCE = 0.7  # A die that has lain for less is not cleared for the next.
_MOST = 8
_SLOT = 112  # Design units.
#: Corners first: the middle of an edge is where the next move's markers will be.
_SPOTS = ("topright", "topleft", "bottomright", "bottomleft", "midtop")
_REASONS = {
    ev.Check.ROPE: later("Rope"),
    ev.Check.HIDE: later("Hide"),
    ev.Check.ROUGH: later("Rough ground"),
    ev.Check.EXERTION: later("Exertion"),
    ev.Check.STRIKE: later("Strike"),
}


@dataclass
class _Die:
    roll: Roll
    #: None while it waits to be thrown.
    tumble: Span | None = None
    lain: float = 0.0


class DiceTray:
    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self._dice: list[_Die] = []
        self._opacity = 0.0
        #: Where the tray stays, and where it would have covered the fewest figures when it was last drawn.
        self._spot = self._clearest_spot = ""
        #: As it was last drawn.
        self.place: Rect | None = None

    @property
    def showing(self) -> list[Roll]:
        """The dice that lie face up."""
        return [die.roll for die in self._dice if self._thrown(die) >= 1]

    def take_up(self, rolls: Sequence[Roll]) -> None:
        unread = [die for die in self._dice if die.lain < _GLANCE]
        self._dice = [*unread, *map(_Die, rolls)][-_MOST:]
        if not unread:
            self._spot = self._clearest_spot = ""

    def throw(self) -> float:
        """Throws the dice that were taken up, and returns the seconds until all lie still."""
        waiting = [die for die in self._dice if die.tumble is None]
        for index, die in enumerate(waiting):
            die.tumble = self._clock.span(TUMBLE + 0.04 * index)
        return TUMBLE + 0.04 * (len(waiting) - 1)

    def make_way(self) -> None:
        """Lets the dice fade now, if there has been time to read them."""
        for die in self._dice:
            if die.lain >= _GLANCE:
                die.lain = max(die.lain, _STAYS)

    def clear(self) -> None:
        self._dice, self._opacity = [], 0.0

    def update(self, seconds: float) -> None:
        self._spot = self._clearest_spot
        for die in self._dice:
            die.lain += seconds if self._thrown(die) >= 1 else 0
        wanted = any(die.lain < _STAYS for die in self._dice)
        self._opacity = approach(self._opacity, float(wanted), seconds / (0.1 if wanted else 0.3))
        if not wanted and not self._opacity:
            self._dice = []

    def draw(self, ui: Ui, room: Rect, figures: Sequence[Rect]) -> Rect | None:
        """At the edge of `room`, where it covers the fewest figures. Returns that place."""
        if not self._dice or not self._opacity:
            self.place = None
            return None
        slot = min(ui.px(_SLOT), (room.width - ui.px(48)) // len(self._dice))
        reasons = " · ".join(dict.fromkeys(_reason(die.roll) for die in self._dice))
        title = lettering(reasons, ui.px(ui.grown(28)), theme.TEXT, widest=room.width - ui.px(48))
        tray = Rect(0, 0, max(slot * len(self._dice), title.width) + ui.px(48), title.height + 1.6 * slot)
        spots = {spot: tray.move_to(**{spot: getattr(room, spot)}) for spot in _SPOTS}
        covered = {spot: len(place.collidelistall(figures)) for spot, place in spots.items()}
        # It is moved only if the view has slid someone under it.
        self._clearest_spot = min(spots, key=lambda spot: (covered[spot], spot != self._spot))
        tray = self.place = spots[self._spot or self._clearest_spot]
        plate = frame_picture(Frame.CASE, tray.size, ui.scale, flat=ui.settings.high_contrast)
        put(ui.surface, plate, tray.center, self._opacity)
        put(ui.surface, title, (tray.centerx, tray.top + ui.px(14) + title.height / 2), self._opacity)
        for index, die in enumerate(reversed(self._dice) if ui.mirrored else self._dice):
            x = tray.centerx + (index - (len(self._dice) - 1) / 2) * slot
            self._draw_die(ui, die, x, tray.top + title.height + 0.54 * slot, slot)
        return tray

    def _thrown(self, die: _Die) -> float:
        return self._clock.share(die.tumble) if die.tumble else 0.0

    def _draw_die(self, ui: Ui, die: _Die, x: float, y: float, slot: int) -> None:
        roll, thrown, size, opacity = die.roll, self._thrown(die), round(0.7 * slot), self._opacity
        in_the_air = round(0.8 * size)  # Corner to corner, it then fills its slot.
        if thrown >= 1:
            put(ui.surface, die_picture(roll.die, size), (x, y), opacity)
        elif die.tumble is None or self._clock.reduced_motion:
            put(ui.surface, tumbling_die(0.1, in_the_air), (x, y), opacity)
        else:
            left = 1 - slow_down(thrown)
            bounce = abs(math.sin(2.5 * math.pi * (1 - thrown))) * (1 - thrown)
            turning = tumbling_die(1.6 * thrown + x / 397, in_the_air)
            put(ui.surface, turning, (x - 0.7 * slot * left, y - 0.22 * slot * bounce), opacity)
        below = y + 0.62 * slot
        if not isinstance(roll, ev.Checked):
            put(ui.surface, disc(Icon.CAVE_IN, theme.CAVE_IN, round(0.42 * slot), False), (x, below), opacity)
            return
        put(ui.surface, portrait(roll.caver, round(0.46 * slot)), (x - 0.19 * slot, below), opacity)
        if thrown < 1:
            return
        icon, colour = (Icon.CHECK, theme.GOOD) if roll.passed else (Icon.CLOSE, theme.HEALTH)
        grown = 1 if self._clock.reduced_motion else 0.5 + 0.5 * overshoot(part(die.lain, 0, 0.15))
        verdict = disc(icon, colour, round(0.38 * slot * grown), True)
        put(ui.surface, verdict, (x + 0.22 * slot, below), opacity)
        if roll.bonus:
            bonus = lettering(tr("+{amount}", amount=roll.bonus), ui.px(28), theme.LAMP)
            for picture in (prop_picture(Prop.STUD, (bonus.height + ui.px(4),) * 2), bonus):
                put(ui.surface, picture, (x + 0.38 * slot, y - 0.3 * slot), opacity)


def _reason(roll: Roll) -> str:
    if isinstance(roll, ev.CaveInRolled):
        return hazard_name(Hazard.CAVE_IN)
    return tr(_REASONS[roll.why]) if roll.why in _REASONS else hazard_name(Hazard(roll.why.value))
