"""The line-up: who plays, and which cavers each of them leads."""

from collections.abc import Sequence
from functools import partial

from subterra_game.engine import theme
from subterra_game.engine.audio import Cue
from subterra_game.engine.graphics.box import Box
from subterra_game.engine.graphics.icons import Icon
from subterra_game.engine.graphics.skin import Frame
from subterra_game.engine.graphics.ui import Align, Ui
from subterra_game.engine.input.focus import Control
from subterra_game.engine.input.intents import Command
from subterra_game.engine.text.styles import HEADING, SMALL, Style
from subterra_game.engine.text.words import tr, tr_count
from subterra_game.engine.widgets import (
    GAP,
    counter,
    draw_glow,
    noted_height,
)
from subterra_game.files.setup import RANDOM_CAVER, Seat
from subterra_game.rules.escape.pieces import Role
from subterra_game.rules.escape.setup import TEAM_SIZES, cavers_each
from subterra_game.screens.context import Context
from subterra_game.screens.escape.colours import CAVER_COLOURS
from subterra_game.screens.escape.figure_art import Pose
from subterra_game.screens.escape.names import ability_name, role_name
from subterra_game.screens.escape.setup.cavers import CaverPicker
from subterra_game.screens.escape.standing import draw_standing, draw_stranger
from subterra_game.screens.seats.seating import Seating

_CAVER_WIDTH = 300
_TALLEST_FIGURE = 340
_CHEER_SECONDS = 1.4
_NAME = Style(40, HEADING.face)


def _label_height(ui: Ui) -> float:
    return ui.line(_NAME) + 2 * ui.line(SMALL) + 20


class Team:
    """Draw `draw_counts` in a page's head and `draw` beneath it, then read `seats`."""

    def __init__(
        self, context: Context, seats: Sequence[Seat], size: int | None = None, fixed: Sequence[Role] = ()
    ) -> None:
        """A level may set the team's `size`, or its `fixed` cavers. Else the number of players decides."""
        self.context = context
        self._fixed = bool(fixed)
        self._set_size = len(fixed) or size
        known: Sequence[str] = fixed or [name for seat in seats for name in seat.cavers]
        #: In team order, and kept past the team's size. None is dealt at random.
        self._roles: list[Role | None] = [
            Role(name) if name in list(Role) and name not in known[:index] else None
            for index, name in enumerate(known)
        ]
        self._solo_size = len(known) if len(seats) == 1 and len(known) in TEAM_SIZES else TEAM_SIZES[0]
        self._cheering: tuple[Role | None, float] = None, 0.0
        self.seating = Seating(context, seats, range(1, (self._set_size or TEAM_SIZES[-1]) + 1), self._fill)
        self.seating.vary = None if fixed else self._next_caver
        self._fill()

    @property
    def size(self) -> int:
        players = len(self.seating.seats)
        return self._set_size or (self._solo_size if players == 1 else players * cavers_each(players)[0])

    @property
    def roles(self) -> list[Role | None]:
        return self._roles[: self.size]

    @property
    def seats(self) -> tuple[Seat, ...]:
        """With their cavers, some of which may be RANDOM_CAVER."""
        return tuple(
            seat.model_copy(
                update={"cavers": tuple(str(self._roles[slot] or RANDOM_CAVER) for slot in slots)}
            )
            for seat, slots in zip(self.seating.seats, self._slots(), strict=True)
        )

    def shuffle(self) -> None:
        self._roles = [None] * len(self._roles)

    def draw_counts(self, ui: Ui, box: Box) -> Box:
        """Draws at the end of the box, and returns the rest."""
        width = 2 * box.height + ui.grown(180)
        place, box = box.cut_end(width, GAP)
        self.seating.draw_count(ui, place)
        if len(self.seating.seats) == 1 and not self._set_size:
            place, box = box.cut_end(width, GAP)
            label = tr_count("{count} caver", "{count} cavers", self.size)
            counter(ui, "cavers", place, label, self.size, TEAM_SIZES, self._resize)
        return box

    def draw(self, ui: Ui, box: Box) -> None:
        """The cavers stand at the foot of the box, on the plates of the seats that lead them."""
        box = box.centred(min(box.width, self.size * ui.grown(_CAVER_WIDTH, 0.5)), box.height)
        plates, room = box.cut_bottom(noted_height(ui), 6)
        tallest = _label_height(ui) + _TALLEST_FIGURE + 50
        invitation = self.seating.invitation or self._how_to_vary()
        line, room = room.cut_top(ui.line(SMALL) if invitation else 0)
        room = room.cut_bottom(min(room.height, tallest))[0]
        ui.text(invitation, line._replace(y=room.y - line.height - 6), SMALL, theme.LAMP, Align.MIDDLE)
        places = room.columns(self.size, GAP)
        for index, slots in enumerate(self._slots()):
            left, right = places[slots[0]].x, places[slots[-1]].right
            self.seating.draw_seat(ui, index, plates._replace(x=left, width=right - left))
        for slot, place in enumerate(places):
            self._draw_caver(ui, slot, place)

    def _draw_caver(self, ui: Ui, slot: int, box: Box) -> None:
        role = self._roles[slot]
        colour = CAVER_COLOURS[role] if role else theme.QUIET
        lit = not self._fixed and ui.add(Control(f"caver-{slot}", ui.pixels(box), partial(self._ask, slot)))
        label, room = box.cut_top(_label_height(ui), 30)
        figure = room.moved(0, -20).cut_bottom(min(room.height - 20, box.width * 1.15))[0]
        draw_glow(ui, room.inset(-50, -30), colour, 150 if lit else 70)
        if role is None:
            draw_stranger(ui, figure)
        else:
            cheers = self._cheering[0] is role and ui.time < self._cheering[1]
            draw_standing(ui, role, figure, Pose.CHEER if cheers else Pose.IDLE)
        ui.frame(Frame.CASE, label, theme.TEXT if lit else None)
        name, lines = label.inset(8, 8).cut_top(ui.line(_NAME))
        words = role_name(role) if role else tr("At random")
        if not self._fixed and (needed := ui.text_width(words, _NAME) + 32) <= name.width:
            arrow, name = name.centred(needed, name.height).cut_end(24, 8)
            ui.icon(Icon.DOWN, arrow, theme.QUIET)
        ui.text(words, name, _NAME, colour, Align.MIDDLE)
        if role is None:
            ui.icon(Icon.SHUFFLE, lines.centred(48, 48), theme.QUIET)
        for ability, line in zip(role.abilities if role else (), lines.rows(2), strict=False):
            ui.text(ability_name(ability), line, SMALL, theme.TEXT, Align.MIDDLE)

    def _slots(self) -> list[range]:
        """Each seat's places in the team, shared out as evenly as they go."""
        players = len(self.seating.seats)
        edges = [-(-index * self.size // players) for index in range(players + 1)]
        return [range(edges[index], edges[index + 1]) for index in range(players)]

    def _fill(self) -> None:
        while len(self._roles) < self.size:
            unused = (role for role in reversed(Role) if role not in self._roles)
            self._roles.append(next(unused) if any(self._roles) or not self._roles else None)

    def _resize(self, size: int) -> None:
        self._solo_size = size
        self._fill()

    def _ask(self, slot: int) -> None:
        self.context.stack.push(
            CaverPicker(self.context, self._roles[slot], self.roles, partial(self._choose, slot))
        )

    def _how_to_vary(self) -> str:
        devices = self.context.devices
        seated = self.seating.vary and devices.pad_seats.seat_of(devices.in_use) is not None
        key = devices.prompt(Command.SECOND_CHOICE)
        return tr("{key} on your pad changes your caver.", key=key) if seated and key else ""

    def _next_caver(self, seat: int) -> None:
        """Of a seat's several cavers it changes the one with the focus, or else the first."""
        slots = self._slots()[seat]
        slot = next((it for it in slots if self.context.stack.scene.focus.key == f"caver-{it}"), slots[0])
        current = self._roles[slot]
        free = [role for role in Role if role is current or role not in self.roles]
        self._choose(slot, free[(free.index(current) + 1) % len(free) if current else 0])
        self.context.audio.play(Cue.PRESS)

    def _choose(self, slot: int, role: Role | None) -> None:
        """A caver who is in the team already changes places."""
        if role and role in self._roles:
            self._roles[self._roles.index(role)] = self._roles[slot]
        self._roles[slot] = role
        self._cheering = role, self.context.time + _CHEER_SECONDS
