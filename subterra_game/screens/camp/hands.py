"""With several pads in the camp, each chooses for its own seat, and none waits for another."""

from collections.abc import Callable
from dataclasses import dataclass

from subterra_game.engine.audio import Cue
from subterra_game.engine.input.intents import ARROWS, Command
from subterra_game.engine.text import words
from subterra_game.engine.text.typed import tidy_name
from subterra_game.files.kiosk.naming import Naming
from subterra_game.screens.camp.crew import Crew
from subterra_game.screens.camp.spelling import Spelling


@dataclass
class Hand:
    """What one pad is in the middle of."""

    #: Which of its seat's figures it is at.
    nth: int = 0
    spelling: Spelling | None = None


class Hands:
    def __init__(self, crew: Crew, chosen: Callable[[int], object]) -> None:
        """`chosen` is told of each slot that a player settles on."""
        self._crew, self._chosen, self._context = crew, chosen, crew.seating.context
        #: By seat. A pad that has none steers the focus that everyone shares.
        self.busy: dict[int, Hand] = {}

    def begin(self, seat: int, slot: int | None = None) -> None:
        slots = self._crew.slots_of(seat)
        self.busy[seat] = Hand(slots.index(slot) if slot in slots else 0)

    def spell(self, seat: int) -> None:
        if self._context.host.naming is Naming.TYPED:
            self.busy[seat] = Hand(0, Spelling(tidy_name(self._crew.seating.seats[seat].name)))

    def slot_of(self, seat: int) -> int:
        slots = self._crew.slots_of(seat)
        return slots[min(self.busy[seat].nth, len(slots) - 1)]

    def drop_the_absent(self) -> None:
        seats, pads = self._crew.seating.seats, self._context.devices.pad_seats
        self.busy = {
            seat: hand
            for seat, hand in self.busy.items()
            if seat < len(seats) and not seats[seat].bot and seat in pads.with_pads
        }

    def take(self, seat: int, command: Command) -> bool:
        """Returns whether the press is used up."""
        hand = self.busy.get(seat)
        if hand and hand.spelling:
            self._write(seat, hand.spelling, command)
        elif command is Command.END_TURN:
            self.spell(seat)
        elif hand and command is not Command.MENU:
            self._choose(seat, hand, command)
        elif command is Command.SECOND_CHOICE or (command is Command.BACK and self.busy):
            # Back must not close the camp on those who are still choosing.
            self.begin(seat)
        else:
            return False
        self._context.audio.play(Cue.FOCUS if command in ARROWS else Cue.PRESS)
        return True

    def _choose(self, seat: int, hand: Hand, command: Command) -> None:
        slot, count = self.slot_of(seat), len(self._crew.slots_of(seat))
        across, down = _way(command)
        if across or command is Command.SECOND_CHOICE:
            self._crew.turn(slot, across or 1)
        elif down:
            hand.nth = (hand.nth + down) % count
        elif command is Command.CONFIRM:
            self._chosen(slot)
            hand.nth += 1
        if command is Command.BACK or (command is Command.CONFIRM and hand.nth >= count):
            del self.busy[seat]

    def _write(self, seat: int, spelling: Spelling, command: Command) -> None:
        seating = self._crew.seating
        spelling.move(*_way(command))
        if command is Command.SECOND_CHOICE:
            spelling.erase()
        finished = command is Command.CONFIRM and spelling.press()
        seating.replace(seat, seating.seats[seat].model_copy(update={"name": tidy_name(spelling.text)}))
        if finished or command in (Command.BACK, Command.MENU, Command.END_TURN):
            self.begin(seat)


def _way(command: Command) -> tuple[int, int]:
    """Along the layout, which is mirrored for some languages."""
    across, down = ARROWS.get(command, (0, 0))
    return -across if words.right_to_left() else across, down
