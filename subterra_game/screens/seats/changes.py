"""Changing seats during a game: a bot takes over, a person comes back, or a caver is handed on."""

import math
from functools import partial

from subterra_game.engine import theme
from subterra_game.engine.graphics.box import Box
from subterra_game.engine.graphics.icons import Icon
from subterra_game.engine.graphics.ui import Align, Ui
from subterra_game.engine.input.focus import Control
from subterra_game.engine.text.styles import SMALL
from subterra_game.engine.text.words import listing, tr
from subterra_game.engine.widgets import (
    GAP,
    Look,
    button,
    closing_button,
    dialog,
    noted_button,
    noted_height,
    row_height,
    stud,
)
from subterra_game.files.setup import seat_leading
from subterra_game.screens.context import Context, Scene
from subterra_game.screens.game_screens import GameScreens
from subterra_game.screens.seats.drop_in import seating_of, swapped
from subterra_game.screens.seats.joining import JoiningScene
from subterra_game.screens.seats.names import seat_colour, seat_name
from subterra_game.screens.seats.seating import Seating
from subterra_game.table.table import AnyTable

_SWAP_WIDTH = 250


class SeatChangesScene(JoiningScene):
    overlay = True
    replaces_bots = True

    def __init__(self, context: Context, table: AnyTable) -> None:
        super().__init__(context, "seat-0")
        self.seating = seating_of(context, table)
        self._screens = context.screens(table.game)

    def draw(self, ui: Ui) -> None:
        seats, tall = self.seating.seats, noted_height(ui)
        cavers = sum(len(seat.cavers) for seat in seats) if len(seats) > 1 else 0
        width = ui.grown(520) + ui.grown(_SWAP_WIDTH) + cavers * (tall + GAP)
        advice = self.seating.invitation or (tr("Choose a caver to hand to another seat.") if cavers else "")
        extra = ui.line(SMALL) + GAP if advice else 0
        rows = len(seats) * (tall + GAP) + 4
        body = dialog(ui, tr("Seats"), width, extra + rows + GAP + row_height(ui) + 1)
        foot, body = body.cut_bottom(row_height(ui), GAP)
        if advice:
            line, body = body.cut_top(ui.line(SMALL), GAP)
            ui.text(advice, line, SMALL, theme.QUIET, Align.MIDDLE)
        with ui.scrolling("seats", body.inset(-8, 0), lambda _: rows) as content:
            for index, row in enumerate(content.inset(8).stack(len(seats), tall, GAP)):
                swap, row = row.cut_end(ui.grown(_SWAP_WIDTH), GAP)
                self._draw_swap(ui, index, swap)
                for name in reversed(seats[index].cavers if cavers else ()):
                    place, row = row.cut_end(tall, GAP)
                    self._draw_caver(ui, name, place)
                self.seating.draw_seat(ui, index, row)
        closing_button(ui, foot, self.back)

    def _draw_swap(self, ui: Ui, index: int, box: Box) -> None:
        seat = self.seating.seats[index]
        label, icon = (tr("Drop in"), Icon.PERSON) if seat.bot else (tr("Drop out"), Icon.BOT)
        button(
            ui, f"swap-{index}", box, label, partial(self.seating.replace, index, swapped(seat)), icon=icon
        )

    def _draw_caver(self, ui: Ui, role: str, box: Box) -> None:
        def hand_on() -> None:
            self.context.stack.push(HandOverScene(self.seating, self._screens, role))

        stud(ui, box, Control(role, ui.pixels(box), hand_on, tip=self._screens.member_name(role)))
        self._screens.draw_member(ui, role, box.inset(8))


class HandOverScene(Scene):
    overlay = True

    def __init__(self, seating: Seating, screens: GameScreens, role: str) -> None:
        super().__init__(seating.context, f"seat-{seat_leading(seating.seats, role)}")
        self._seating, self._screens, self._role = seating, screens, role

    def draw(self, ui: Ui) -> None:
        seats, tall = self._seating.seats, noted_height(ui)
        rows = math.ceil(len(seats) / 2)
        title = tr("Who leads the {caver}?", caver=self._screens.member_name(self._role))
        body = dialog(ui, title, ui.grown(980), rows * (tall + GAP) + 16 + row_height(ui))
        foot, body = body.cut_bottom(row_height(ui), 28)
        for index, (seat, place) in enumerate(zip(seats, body.grid(2, rows, GAP), strict=False)):
            noted_button(
                ui,
                f"seat-{index}",
                place,
                seat_name(seats, index),
                listing(self._screens.member_name(name) for name in seat.cavers) or tr("No caver"),
                partial(self._hand_to, index),
                icon=Icon.BOT if seat.bot else Icon.PERSON,
                tint=seat_colour(index),
                look=Look.CHOSEN if self._role in seat.cavers else Look.PLAIN,
                may_cut=True,
                may_cut_note=True,
            )
        closing_button(ui, foot, self.back)

    def _hand_to(self, taker: int) -> None:
        seats = []
        for index, seat in enumerate(self._seating.seats):
            kept = [name for name in seat.cavers if name != self._role]
            cavers = (*kept, self._role) if index == taker else tuple(kept)
            seats.append(seat.model_copy(update={"cavers": cavers}))
        self._seating.reseat(seats)
        self.context.stack.pop()
