"""The line-up: who plays, and which cavers each of them leads."""

import math
from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from subterra_game.engine import theme
from subterra_game.engine.graphics.box import Box
from subterra_game.engine.graphics.skin import Prop
from subterra_game.engine.graphics.ui import Ui
from subterra_game.engine.text.styles import LABEL
from subterra_game.engine.text.words import labelled, tr, tr_count
from subterra_game.engine.widgets import (
    GAP,
    counter,
    pips,
)
from subterra_game.files.setup import RANDOM_CAVER, Seat
from subterra_game.phones.sheet import Entry, Gauge
from subterra_game.rules.escape.pieces import Role
from subterra_game.rules.escape.setup import TEAM_SIZES, cavers_each
from subterra_game.screens.camp.crew import Crew, Figure, Member
from subterra_game.screens.context import Context
from subterra_game.screens.escape.colours import CAVER_COLOURS
from subterra_game.screens.escape.figure_art import ANIMATIONS, Feeling, Pose
from subterra_game.screens.escape.names import ability_name, ability_text, role_name
from subterra_game.screens.escape.setup.cavers import CaverPicker, abilities_height, draw_abilities
from subterra_game.screens.seats.seating import Seating

_HEART, _HEARTS = 24, 28
_POSES = Pose.IDLE, Pose.WALK_E, Pose.CHEER, Pose.WARM


def _figure(role: Role | None) -> Figure:
    idle, walk, cheer, warm = ((f"{role or Role.LEADER}/{pose}", ANIMATIONS[pose]) for pose in _POSES)
    return Figure(idle, walk, cheer, warm, unknown=role is None)


def _crowded(ui: Ui, role: Role, width: float) -> bool:
    """Whether the hearts need a line of their own, above the first ability's name."""
    return ui.text_width(ability_name(role.abilities[0]), LABEL) + 36 + _HEART * role.max_health > width


class _Pick(NamedTuple):
    role: Role | None

    def entry(self) -> Entry:
        if (role := self.role) is None:
            return Entry(tr("At random"))
        abilities = [labelled(ability_name(it), ability_text(it)) for it in role.abilities]
        hearts = Gauge("heart", role.max_health, role.max_health, tr("{count} health", count=role.max_health))
        face = f"sprites/{role}/portrait_{Feeling.WARY}.webp"
        return Entry(role_name(role), abilities, face, CAVER_COLOURS[role], [hearts])


class Team(Crew):
    """Give it to the camp, and then read `seats`."""

    def __init__(
        self, context: Context, seats: Sequence[Seat], size: int | None = None, fixed: Sequence[Role] = ()
    ) -> None:
        """A level may set the team's `size`, or its `fixed` cavers. Else the number of players decides."""
        self.context = context
        self.choosable = not fixed
        self._set_size = len(fixed) or size
        known: Sequence[str] = fixed or [name for seat in seats for name in seat.cavers]
        #: In team order, and kept past the team's size. None is dealt at random.
        self._roles: list[Role | None] = [
            Role(name) if name in list(Role) and name not in known[:index] else None
            for index, name in enumerate(known)
        ]
        self._solo_size = len(known) if len(seats) == 1 and len(known) in TEAM_SIZES else TEAM_SIZES[0]
        self.seating = Seating(context, seats, range(1, (self._set_size or TEAM_SIZES[-1]) + 1), self._share)
        #: What `_slots` was when the seats last changed.
        self._shares: list[range] = []
        self._share()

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

    @property
    def members(self) -> list[Member]:
        seats = [seat for seat, slots in enumerate(self._slots()) for _ in slots]
        return [
            Member(seat, _figure(role), role_name(role), CAVER_COLOURS[role])
            if role
            else Member(seat, _figure(role), tr("At random"), theme.QUIET)
            for seat, role in zip(seats, self.roles, strict=True)
        ]

    def draw_counts(self, ui: Ui, row: Box) -> Box:
        row = super().draw_counts(ui, row)
        if len(self.seating.seats) == 1 and not self._set_size:
            place, row = row.cut_end(2 * row.height + ui.grown(170), GAP)
            label = tr_count("{count} caver", "{count} cavers", self.size)
            counter(ui, "cavers", place, label, self.size, TEAM_SIZES, self._resize)
        return row

    def note_height(self, ui: Ui, slot: int, width: float) -> float:
        role = self._roles[slot]
        return abilities_height(ui, role, width) + (_HEARTS if role and _crowded(ui, role, width) else 0)

    def draw_note(self, ui: Ui, slot: int, box: Box) -> None:
        if role := self._roles[slot]:
            hearts, rest = box.cut_top(_HEARTS)
            pips(ui, hearts.cut_end(_HEART * role.max_health)[0], Prop.HEART, role.max_health)
            box = rest if _crowded(ui, role, box.width) else box
        draw_abilities(ui, role, box)

    def turn(self, slot: int, by: int) -> None:
        if self.choosable:
            current = self._roles[slot]
            free = [role for role in Role if role is current or role not in self.roles]
            self._choose(slot, free[(free.index(current) + by) % len(free) if current else 0])

    def picks(self, seat: int) -> Sequence[_Pick]:
        return [_Pick(self._roles[slot]) for slots in self._slots()[seat : seat + 1] for slot in slots]

    def ask(self, slot: int) -> None:
        self.context.stack.push(
            CaverPicker(self.context, self._roles[slot], self.roles, partial(self._choose, slot))
        )

    def _slots(self) -> list[range]:
        """Each seat's places in the team, shared out as evenly as they go."""
        players = len(self.seating.seats)
        edges = [math.ceil(index * self.size / players) for index in range(players + 1)]
        return [range(edges[index], edges[index + 1]) for index in range(players)]

    def _share(self) -> None:
        """When someone comes or goes, the others keep as many of their cavers as they still lead."""
        self._fill()
        before, self._shares = self._shares, self._slots()
        if not self.choosable:
            return
        kept = {
            new: old
            for had, has in zip(before, self._shares, strict=False)
            for old, new in zip(had, has, strict=False)
        }
        spare = (role for slot, role in enumerate(self._roles) if slot not in kept.values())
        self._roles = [
            self._roles[kept[slot]] if slot in kept else next(spare) for slot in range(len(self._roles))
        ]

    def _fill(self) -> None:
        while len(self._roles) < self.size:
            unused = (role for role in reversed(Role) if role not in self._roles)
            self._roles.append(next(unused) if any(self._roles) or not self._roles else None)

    def _resize(self, size: int) -> None:
        self._solo_size = size
        self._share()

    def _choose(self, slot: int, role: Role | None) -> None:
        """A caver who is in the team already changes places."""
        if role and role in self._roles:
            self._roles[self._roles.index(role)] = self._roles[slot]
        self._roles[slot] = role
