"""Who sits at the table: the part that every game's setup shares, and that the pause menu reuses."""

from collections.abc import Callable, Sequence
from functools import partial

from subterra_game.bots.kinds import BotKind
from subterra_game.engine.graphics.box import Box
from subterra_game.engine.graphics.icons import Icon
from subterra_game.engine.graphics.ui import Ui
from subterra_game.engine.text.typed import tidy_name
from subterra_game.engine.text.words import later, tr, tr_count
from subterra_game.engine.widgets import (
    GAP,
    Look,
    closing_button,
    counter,
    dialog,
    noted_button,
    noted_height,
    row_height,
)
from subterra_game.files.kiosk.naming import Naming
from subterra_game.files.setup import Seat
from subterra_game.screens.context import Context, Scene
from subterra_game.screens.seats.names import bot_name, seat_colour, seat_name
from subterra_game.screens.seats.naming import ask_name

_PLAYED_BY: dict[BotKind | None, str] = {
    None: later("Someone at the table."),
    "steady": later("Quick rules of thumb."),
    "veteran": later("Plans ahead."),
    "random": later("Does anything at all."),
}


class Seating:
    """The seats being chosen. Draw the count once, and each seat wherever it belongs."""

    def __init__(
        self,
        context: Context,
        seats: Sequence[Seat],
        counts: range,
        changed: Callable[[], object] | None = None,
    ) -> None:
        """`counts` are the numbers of players that the game allows. `changed` follows every change."""
        self.context, self.counts, self._changed = context, counts, changed
        # Seats past the count are kept, so that a slip of the finger loses no name.
        self._seats = [*seats, *[Seat()] * counts[-1]][: counts[-1]]
        self._count = max(counts[0], min(len(seats), counts[-1]))

    @property
    def seats(self) -> tuple[Seat, ...]:
        return tuple(self._seats[: self._count])

    @property
    def invitation(self) -> str:
        """Words for a pad that is plugged in and has no seat, if there is one."""
        pads = self.context.devices.pad_seats
        seated = {pad for seat, pad in pads.pads.items() if seat < self._count}
        return tr("Press a button on a pad to join.") if pads.plugged_in - seated else ""

    def resize(self, count: int) -> None:
        self._count = count
        self._tell()

    def add(self, bot: BotKind | None) -> None:
        """One more seat, for that bot or for a person."""
        self._seats[self._count] = self._seats[self._count].model_copy(update={"bot": bot})
        self.resize(self._count + 1)

    def replace(self, index: int, seat: Seat) -> None:
        self._seats[index] = seat
        self._tell()

    def reseat(self, seats: Sequence[Seat]) -> None:
        """Changes several seats in one step."""
        self._seats[: len(seats)] = seats
        self._tell()

    def draw_count(self, ui: Ui, box: Box) -> None:
        label = tr_count("{count} player", "{count} players", self._count)
        counter(ui, "players", box, label, self._count, self.counts, self.resize)

    def icon_of(self, index: int) -> Icon:
        pads = self.context.devices.pad_seats
        if self._seats[index].bot:
            return Icon.BOT
        return Icon.PHONE if index in pads.on_phones else Icon.PAD if pads.has_device(index) else Icon.PERSON

    def ask(self, index: int) -> None:
        self.context.stack.push(SeatScene(self, index))

    def draw_seat(self, ui: Ui, index: int, box: Box) -> None:
        """Give it `noted_height`."""
        noted_button(
            ui,
            f"seat-{index}",
            box,
            seat_name(self.seats, index),
            _player_name(self._seats[index].bot),
            partial(self.ask, index),
            icon=self.icon_of(index),
            tint=seat_colour(index),
            may_cut=True,
            opens=True,
            look=Look.PAPER,
        )

    def _tell(self) -> None:
        if self._changed:
            self._changed()


def _player_name(bot: BotKind | None) -> str:
    return bot_name(bot) if bot else tr("Person")


class SeatScene(Scene):
    """One seat's name, and who plays it."""

    overlay = True

    def __init__(self, seating: Seating, index: int) -> None:
        self._named = seating.context.host.naming is not Naming.NONE
        super().__init__(seating.context, "name" if self._named else "person")
        self._seating, self._index = seating, index

    @property
    def _seat(self) -> Seat:
        return self._seating.seats[self._index]

    def draw(self, ui: Ui) -> None:
        tall = noted_height(ui) + 12
        title = tr("Seat {number}", number=self._index + 1)
        body = dialog(ui, title, ui.grown(940), 3 * tall + GAP + 56 + row_height(ui))
        name, body = body.cut_top(tall, 28)
        foot, body = body.cut_bottom(row_height(ui), 28)
        noted_button(
            ui,
            "name",
            name,
            seat_name(self._seating.seats, self._index),
            tr("Change the name"),
            self._ask_name,
            icon=Icon.KEYBOARD,
            tint=seat_colour(self._index),
            why_not="" if self._named else tr("Names are switched off here."),
            may_cut=True,
        )
        for (bot, note), place in zip(_PLAYED_BY.items(), body.grid(2, 2, GAP), strict=True):
            noted_button(
                ui,
                bot or "person",
                place,
                _player_name(bot),
                tr(note),
                partial(self._give_to, bot),
                icon=Icon.BOT if bot else Icon.PERSON,
                look=Look.CHOSEN if bot == self._seat.bot else Look.PLAIN,
            )
        closing_button(ui, foot, self.back)

    def _ask_name(self) -> None:
        ask_name(self.context, tidy_name(self._seat.name), self._rename)

    def _rename(self, name: str) -> None:
        self._seating.replace(self._index, self._seat.model_copy(update={"name": name}))
        self.focus.key = "back"

    def _give_to(self, bot: BotKind | None) -> None:
        self._seating.replace(self._index, self._seat.model_copy(update={"bot": bot}))
        self.context.stack.pop()
