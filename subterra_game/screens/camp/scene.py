"""The scene that every setup builds on. A game brings its `Crew`, and draws its terms in the foreground."""

from abc import abstractmethod
from collections.abc import Collection
from functools import partial
from itertools import zip_longest

from subterra_game.bots.kinds import BotKind
from subterra_game.engine import theme
from subterra_game.engine.audio import Cue
from subterra_game.engine.graphics.box import Box
from subterra_game.engine.graphics.icons import Icon
from subterra_game.engine.graphics.skin import Frame
from subterra_game.engine.graphics.ui import Align, Ui
from subterra_game.engine.input.focus import Control
from subterra_game.engine.input.intents import Command, DeviceKind, Intent, Pixel, Press
from subterra_game.engine.text.styles import CAPTION, HEADING, STRONG, TITLE, Style
from subterra_game.engine.text.words import tr
from subterra_game.engine.widgets import (
    GAP,
    MARGIN,
    Look,
    button,
    page_frame,
    page_head,
    prompt,
    prompt_width,
)
from subterra_game.files.kiosk.naming import Naming
from subterra_game.screens.backdrops import Backdrop, draw_backdrop
from subterra_game.screens.camp import spelling, tags
from subterra_game.screens.camp.crew import Crew, Member
from subterra_game.screens.camp.hands import Hands
from subterra_game.screens.camp.ring import COLUMN, PLACES, Ring, body_at, column_over, places_for
from subterra_game.screens.context import Context
from subterra_game.screens.phones.scene import phones_corner
from subterra_game.screens.seats.joining import JoiningScene
from subterra_game.screens.seats.names import seat_colour, seat_name

_START_HEIGHT = 120
_START = Style(52, HEADING.face)


class CampScene(JoiningScene):
    def __init__(self, context: Context, crew: Crew) -> None:
        super().__init__(context, "start")
        self.crew, self.seating = crew, crew.seating
        self.picker = crew if crew.choosable else None
        self._ring = Ring([member.figure for member in crew.members])
        self.hands = Hands(crew, self._ring.cheer)

    @property
    @abstractmethod
    def start_label(self) -> str: ...

    @abstractmethod
    def start(self) -> None: ...

    @abstractmethod
    def draw_terms(self, ui: Ui, box: Box) -> None:
        """The game's own choices, in the foreground beside the start plate."""

    def draw_head(self, ui: Ui, row: Box) -> Box:
        """The game's own buttons, at the end of the top row. Returns the rest."""
        return row

    def draw_extras(self, ui: Ui, row: Box) -> None:
        """What the game has to offer just above the start plate."""

    @property
    def lively(self) -> bool:
        return self._ring.lively

    def update(self, seconds: float) -> None:
        self.hands.drop_the_absent()
        still = self.context.settings.still
        self._ring.update([member.figure for member in self.crew.members], seconds, still=still)

    # Input

    def receive(self, intent: Intent) -> None:
        self.hands.drop_the_absent()
        seat = self._seat_among_several(intent)
        if seat is not None and isinstance(intent, Press) and self.hands.take(seat, intent.command):
            return
        super().receive(intent)
        if seat is None and (joined := self._seat_among_several(intent)) is not None:
            self.hands.begin(joined)

    def handle(self, intent: Intent) -> None:
        if isinstance(intent, Press) and intent.command is Command.SECOND_CHOICE and self.crew.choosable:
            seat = self.context.devices.pad_seats.seat_of(intent.device) or 0
            slot = self._slot_called(self.focus.key)
            self.crew.turn((self.crew.slots_of(seat) or [0])[0] if slot is None else slot, 1)
            self.context.audio.play(Cue.PRESS)
        else:
            super().handle(intent)

    def use(self, control: Control, intent: Intent) -> None:
        """One pad opens no page over the others for what it can do in its own place."""
        seat, slot = self._seat_among_several(intent), self._slot_called(control.key)
        owners = {f"seat-{index}": index for index in range(len(self.seating.seats))}
        owner = owners.get(control.key) if slot is None else self.crew.members[slot].seat
        if seat is not None and owner is not None and self.context.devices.pad_seats.has_device(owner):
            self.hands.begin(seat, slot)
        else:
            super().use(control, intent)

    def _seat_among_several(self, intent: Intent) -> int | None:
        """The seat of the pad that sent this, unless that is the only pad."""
        pads, seats = self.context.devices.pad_seats, self.seating.seats
        seat = pads.seat_of(intent.device) if len(pads.plugged_in) > 1 else None
        return seat if seat is not None and seat < len(seats) and not seats[seat].bot else None

    def _slot_called(self, key: str | None) -> int | None:
        return next((slot for slot in range(len(self.crew.members)) if key == f"caver-{slot}"), None)

    # Drawing

    def draw(self, ui: Ui) -> None:
        draw_backdrop(ui, Backdrop.FIRESIDE)
        members = self.crew.members
        places = places_for(len(members))
        reading = {
            self.hands.slot_of(seat): seat for seat in self.hands.busy if seat < len(self.seating.seats)
        }
        pointed = self._slot_called(ui.lit) if self._shows_focus(ui) else None
        circles = {
            places[slot]: seat_colour(it.seat)
            for slot, it in enumerate(members)
            if slot in (*reading, pointed)
        }
        stumps = [place for place in places_for(self.crew.places) if place not in places]
        self._ring.draw(ui, stumps, circles)
        self._draw_top(ui)
        boxes = [self._draw_member(ui, slot, members, slot in reading) for slot in range(len(members))]
        self._draw_stumps(ui, stumps)
        self._draw_foreground(ui)
        for slot, tag in enumerate(boxes):
            if slot in reading or slot == pointed:
                self._draw_note(ui, slot, places[slot], tag, reading.get(slot), circles)

    def _shows_focus(self, ui: Ui) -> bool:
        return ui.devices.pad_seats.seat_of(ui.devices.in_use) not in self.hands.busy

    def _draw_top(self, ui: Ui) -> None:
        row = page_frame(ui)[0]
        if ui.upright:
            height = 440 if self.context.phones.server else row.height
            phones_corner(ui, self.context, Box(row.x, row.bottom + 130, ui.grown(COLUMN + 32, 0.5), height))
        elif self.context.phones.server or self.context.host.phones:
            corner, row = row.cut_end(
                COLUMN - 12 if self.context.phones.server else ui.grown(COLUMN - 12), 2 * GAP
            )
            if self.context.phones.server:
                corner = Box(corner.x, 14, COLUMN, tags.tag_box(ui, PLACES - 1, " ", " ").y - 24)
            phones_corner(ui, self.context, corner)
        row = self.crew.draw_counts(ui, self.draw_head(ui, row))
        page_head(ui, row, "", self.back)
        if invitation := self.seating.invitation or self._how_to_choose():
            slip = Box(0, row.bottom + 20, ui.screen.width, ui.line(STRONG) + 24)
            slip = slip.centred(ui.text_width(invitation, STRONG) + 64, slip.height)
            ui.frame(Frame.NOTE, slip)
            ui.text(invitation, slip, STRONG, align=Align.MIDDLE)

    def _how_to_choose(self) -> str:
        """For pads that have kept their seats since the last game, or have finished."""
        devices = self.context.devices
        idle = not self.hands.busy and self._seat_among_several(Intent(devices.in_use)) is not None
        key = devices.prompt(Command.SECOND_CHOICE)
        if idle and key and self.crew.choosable:
            return tr("{key} on your pad changes your caver.", key=key)
        return ""

    def _draw_member(self, ui: Ui, slot: int, members: list[Member], busy: bool) -> Box:
        """Returns its tag's box. Only the first of a seat's figures bears the player's name."""
        member, place = members[slot], places_for(len(members))[slot]
        seat, body = member.seat, body_at(ui, place)
        leads = slot == 0 or members[slot - 1].seat != seat
        name = seat_name(self.seating.seats, seat) if leads else ""
        tag, lit = tags.tag_box(ui, place, name, member.title), False
        if leads:
            lit = ui.add(Control(f"seat-{seat}", ui.pixels(tag), partial(self.seating.ask, seat)))
        if member.figure.unknown:
            ui.text(tr("?"), body.centred(body.width, 130), TITLE, theme.LAMP, Align.MIDDLE)
        if member.title:
            top = body.y if leads else tag.y
            pointed = self._add_figure(ui, slot, place, body._replace(y=top, height=body.bottom + 24 - top))
            lit = lit or (pointed and not leads)
            if self.crew.choosable and (busy or (pointed and ui.devices.in_use.points)):
                tags.draw_arrows(ui, body)
        colours = seat_colour(seat), member.colour
        lit = busy or (lit and self._shows_focus(ui))
        tags.draw_tag(ui, tag, name, member.title, self.seating.icon_of(seat), colours, lit=lit)
        return tag

    def _add_figure(self, ui: Ui, slot: int, place: int, box: Box) -> bool:
        earlier, later = (ui.pixels(arrow) for arrow in tags.arrow_boxes(body_at(ui, place)))
        key, ask = f"caver-{slot}", partial(self.crew.ask, slot)
        # The foreground may stand before the feet.
        column = column_over(ui, place)
        box = Box(column.x, box.y, column.width, min(box.height, self._foreground(ui).y - box.y))

        def tap(at: Pixel) -> None:
            by = later.collidepoint(at) - earlier.collidepoint(at)
            if by and ui.devices.in_use.kind is DeviceKind.MOUSE:
                self.crew.turn(slot, by)
            else:
                ask()

        if self.crew.choosable:
            return ui.add(Control(key, ui.pixels(box), ask, tap=tap))
        return ui.add(Control(key, ui.pixels(box), partial(self._ring.cheer, slot)))

    def _draw_stumps(self, ui: Ui, stumps: list[int]) -> None:
        if len(self.seating.seats) + 1 not in self.seating.counts:
            return
        offers: tuple[tuple[str, str, Icon, BotKind | None], ...] = (
            ("join", tr("Join"), Icon.PLUS, None),
            ("add-bot", tr("Add a bot"), Icon.BOT, "steady"),
        )
        nearest = sorted(stumps, key=lambda place: abs(place - 2.4))
        for place, (key, label, icon, bot) in zip_longest(nearest[: len(offers)], offers):
            if place is not None:
                tag = tags.tag_box(ui, place, "", label).moved(0, body_at(ui, place).height - 165)
                whole = tag._replace(height=min(tag.height + 160, self._foreground(ui).y - tag.y))
            elif bot:
                # With no stump left it hangs under the counter, whose plus adds only people.
                whole = tag = tags.tag_box(ui, PLACES - 2, "", label)._replace(
                    y=page_frame(ui)[0].bottom + 20
                )
            else:
                continue
            lit = ui.add(Control(key, ui.pixels(whole), partial(self._seat_newcomer, bot)))
            tags.draw_tag(ui, tag, "", label, icon, (theme.LAMP, theme.LAMP), lit=lit)

    def _seat_newcomer(self, bot: BotKind | None) -> None:
        seats = self.seating.seats
        bots = [index for index, seat in enumerate(seats) if seat.bot]
        if bots and self.replaces_bots and not bot:
            self.seating.replace(bots[0], seats[bots[0]].model_copy(update={"bot": None}))
        else:
            self.seating.add(bot)

    def _foreground(self, ui: Ui) -> Box:
        room = ui.screen.inset(MARGIN, 14)
        height = ui.grown(204, 0.22) * (2 if ui.upright else 1)
        return room.centred(min(room.width, 1864), room.height).cut_bottom(height)[0]

    def _draw_foreground(self, ui: Ui) -> None:
        width = ui.grown(480, 0.15)
        if ui.upright:
            terms, go = self._foreground(ui).rows(2, 4)
            go = go.centred(1.5 * width, go.height)
        else:
            go, terms = self._foreground(ui).cut_end(width, 2 * GAP)
        self.draw_terms(ui, terms)
        go, above = go.cut_bottom(_START_HEIGHT, 8)
        self.draw_extras(ui, above)
        style = _START if ui.text_width(self.start_label, _START) < go.width - 80 else CAPTION
        button(ui, "start", go, self.start_label, self.start, look=Look.MAIN, style=style)
        if ui.devices.in_use.kind is DeviceKind.PAD:
            prompt(
                ui, Command.MENU, go.inset(44, -8).cut_top(38)[0].cut_end(prompt_width(ui, Command.MENU))[0]
            )

    def _draw_note(
        self, ui: Ui, slot: int, place: int, tag: Box, seat: int | None, readers: Collection[int]
    ) -> None:
        """`seat` is given if its pad is choosing there."""
        letters = None if seat is None else self.hands.busy[seat].spelling
        hints = [] if seat is None else self._hints(seat)
        colour = seat_colour(self.crew.members[slot].seat)
        title = letters.text if letters else self.crew.members[slot].title

        def height(width: float) -> float:
            words = spelling.HEIGHT if letters else self.crew.note_height(ui, slot, width)
            return words + tags.hints_height(ui, hints, width)

        def write(inside: Box) -> None:
            keys, inside = inside.cut_bottom(tags.hints_height(ui, hints, inside.width))
            if letters:
                letters.draw(ui, inside, colour)
            else:
                self.crew.draw_note(ui, slot, inside)
            tags.draw_hints(ui, keys, hints)

        # The phones' code hangs over the last place, and no note may cover it.
        code = [PLACES - 1] if self.context.phones.server and not ui.upright else []
        edge, readers = None if seat is None else colour, [*readers, *code]
        if place in code:
            write(tags.note_beside(ui, place, height, edge, title))
        else:
            with tags.in_print_that_fits(ui, place, height, readers):
                write(tags.note_over(ui, place, tag, height, edge, title, readers))

    def _hints(self, seat: int) -> list[tuple[str, str]]:
        if self.hands.busy[seat].spelling:
            deeds = {Command.SECOND_CHOICE: tr("Erase")}
        else:
            naming = {Command.END_TURN: tr("Name")} if self.context.host.naming is Naming.TYPED else {}
            deeds = {Command.CONFIRM: tr("Done"), **naming}
        devices = self.context.devices
        return [(devices.pads.prompt(it, devices.pad_seats.pads[seat]), deed) for it, deed in deeds.items()]
