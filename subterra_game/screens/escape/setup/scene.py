"""Planning an expedition: the team, the cave and the table's options."""

from functools import partial

from subterra_game.engine import theme
from subterra_game.engine.graphics.box import Box
from subterra_game.engine.graphics.icons import Icon
from subterra_game.engine.graphics.ui import Ui
from subterra_game.engine.text.words import tr
from subterra_game.engine.widgets import (
    GAP,
    button,
    closing_button,
    dialog,
    noted_button,
    noted_height,
    row_height,
)
from subterra_game.files.setup import TableSetup
from subterra_game.rules.escape.box import cards_dealt
from subterra_game.rules.escape.pieces import Variant
from subterra_game.rules.grades import Difficulty
from subterra_game.screens.camp.scene import CampScene
from subterra_game.screens.camp.shelf import Thing, draw_medallion, draw_oil_lamp, draw_shelf
from subterra_game.screens.context import Context, Scene
from subterra_game.screens.dialogs.text_entry import TextEntry
from subterra_game.screens.escape.names import rounds_of_light
from subterra_game.screens.escape.setup.team import Team
from subterra_game.screens.escape.setup.variants import VariantsScene, draw_way_in
from subterra_game.screens.medals import difficulty_name
from subterra_game.screens.menus.settings import FORESIGHT, ROLL_BY_HAND
from subterra_game.screens.seats.names import seat_colour, seat_name
from subterra_game.table.escape.dealer import beginners_table


class SetupScene(CampScene):
    def __init__(self, context: Context) -> None:
        last = context.settings.last_table or beginners_table()
        self.team = Team(context, last.seats)
        super().__init__(context, self.team)
        self.difficulty = next((each for each in Difficulty if each == last.difficulty), Difficulty.NORMAL)
        self.short = last.short
        self.variants = set(last.variants)
        self.seed = context.seed
        self._first_seat = last.first_seat

    @property
    def first_seat(self) -> int:
        return self._first_seat if 0 <= self._first_seat < len(self.team.seats) else 0

    @property
    def start_label(self) -> str:
        return tr("Go underground")

    def draw_head(self, ui: Ui, row: Box) -> Box:
        place, row = row.cut_end(row.height, 2 * GAP)
        button(ui, "options", place, "", self._ask_options, icon=Icon.SETTINGS, tip=tr("Options"))
        return row

    def draw_terms(self, ui: Ui, box: Box) -> None:
        first = tr("{name} goes first.", name=seat_name(self.team.seats, self.first_seat))
        token = Thing(
            "first", first, tr("Who was last underground?"), self._pass_token, self._draw_token, may_cut=True
        )
        shorten = partial(setattr, self, "short", not self.short)
        short = Thing(
            "short", tr("Short cave"), tr("About ten minutes."), shorten, self._draw_clock, self.short
        )
        tokens = [token] if len(self.team.seats) > 1 else []
        draw_shelf(ui, box, [*tokens, short, *(self._lamp(*each) for each in enumerate(Difficulty))])

    def draw_extras(self, ui: Ui, row: Box) -> None:
        draw_way_in(ui, row, self.variants, self._ask_variants)

    def _ask_variants(self) -> None:
        self.context.stack.push(VariantsScene(self.context, self.variants))

    def _lamp(self, level: int, difficulty: Difficulty) -> Thing:
        rounds = cards_dealt(difficulty, self.team.size, self.short, self.variants)
        return Thing(
            difficulty,
            difficulty_name(difficulty),
            rounds_of_light(rounds),
            partial(setattr, self, "difficulty", difficulty),
            partial(draw_oil_lamp, level),
            difficulty is self.difficulty,
        )

    def _draw_token(self, ui: Ui, box: Box, _: bool) -> None:
        draw_medallion(ui, box, Icon.TOKEN, seat_colour(self.first_seat))

    def _draw_clock(self, ui: Ui, box: Box, on: bool) -> None:
        draw_medallion(ui, box, Icon.CLOCK, theme.LAMP if on else theme.DISABLED)

    def _ask_options(self) -> None:
        self.context.stack.push(OptionsScene(self))

    def _pass_token(self) -> None:
        self._first_seat = (self.first_seat + 1) % len(self.team.seats)

    def start(self) -> None:
        chosen = TableSetup(
            seats=self.team.seats,
            difficulty=self.difficulty,
            short=self.short,
            first_seat=self.first_seat,
            variants=tuple(it for it in Variant if it in self.variants),
        )
        self.context.change_settings(last_table=chosen)
        self.context.seed = self.seed
        self.context.navigator.quick_game()


class OptionsScene(Scene):
    """What few tables change."""

    overlay = True

    def __init__(self, setup: SetupScene) -> None:
        super().__init__(setup.context)
        self._setup = setup

    def draw(self, ui: Ui) -> None:
        tall = noted_height(ui)
        body = dialog(ui, tr("Options"), ui.grown(940, 0.7), 4 * (tall + GAP) + 16 + row_height(ui))
        foot, body = body.cut_bottom(row_height(ui))
        foresight, by_hand, seed, shuffle = body.stack(4, tall, GAP)
        FORESIGHT.draw(ui, foresight, self.context)
        ROLL_BY_HAND.draw(ui, by_hand, self.context)
        chosen = self._setup.seed
        label = tr("Seed: a new cave") if chosen is None else tr("Seed: {seed}", seed=chosen)
        noted_button(
            ui, "seed", seed, label, tr("The same seed deals the same game."), self._ask_seed, icon=Icon.DIE
        )
        note = tr("Every caver is dealt as the game starts.")
        noted_button(ui, "shuffle", shuffle, tr("Random team"), note, self._shuffle, icon=Icon.SHUFFLE)
        closing_button(ui, foot, self.back)

    def _ask_seed(self) -> None:
        typed = "" if self._setup.seed is None else str(self._setup.seed)
        self.context.stack.push(TextEntry(self.context, tr("Seed"), typed, self._take_seed, digits=True))

    def _take_seed(self, digits: str) -> None:
        self._setup.seed = int(digits) if digits else None

    def _shuffle(self) -> None:
        self._setup.team.shuffle()
        self.context.stack.pop()
