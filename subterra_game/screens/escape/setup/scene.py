"""Planning an expedition: the team, the cave and the table's options."""

from functools import partial

from subterra_game.engine.graphics.box import Box
from subterra_game.engine.graphics.icons import Icon
from subterra_game.engine.graphics.ui import Ui
from subterra_game.engine.text.words import tr, tr_count
from subterra_game.engine.widgets import (
    GAP,
    Look,
    button,
    closing_button,
    dialog,
    noted_button,
    noted_height,
    page_frame,
    page_head,
    row_height,
    start_button,
    toggle,
)
from subterra_game.files.setup import TableSetup
from subterra_game.rules.escape.box import cards_dealt
from subterra_game.rules.grades import Difficulty
from subterra_game.screens.backdrops import Backdrop, draw_backdrop
from subterra_game.screens.context import Context, Scene
from subterra_game.screens.dialogs.text_entry import TextEntry
from subterra_game.screens.escape.setup.team import Team
from subterra_game.screens.medals import difficulty_name
from subterra_game.screens.menus.settings import FORESIGHT, ROLL_BY_HAND
from subterra_game.screens.phones.scene import phones_button
from subterra_game.screens.seats.joining import JoiningScene
from subterra_game.screens.seats.names import seat_colour, seat_name
from subterra_game.table.escape.dealer import beginners_table


class SetupScene(JoiningScene):
    def __init__(self, context: Context) -> None:
        super().__init__(context, "start")
        last = context.settings.last_table or beginners_table()
        self.team = Team(context, last.seats)
        self.seating = self.team.seating
        self.difficulty = next((each for each in Difficulty if each == last.difficulty), Difficulty.NORMAL)
        self.short = last.short
        self.seed = context.seed
        self._first_seat = last.first_seat

    @property
    def first_seat(self) -> int:
        return self._first_seat if 0 <= self._first_seat < len(self.team.seats) else 0

    def draw(self, ui: Ui) -> None:
        draw_backdrop(ui, Backdrop.CAMP)
        head, body = page_frame(ui)
        head = phones_button(ui, self.context, self.team.draw_counts(ui, head), ui.grown(760))
        page_head(ui, head, tr("Plan the expedition"), self.back)
        plan, body = body.cut_top(2 * noted_height(ui) + GAP, 24)
        go, plan = plan.cut_end(ui.grown(400, 0.3), 2 * GAP)
        cave, table = plan.rows(2, GAP)
        self._draw_cave(ui, cave)
        self._draw_table(ui, table)
        self.team.draw(ui, body)
        start_button(ui, go, tr("Go underground"), Icon.START, self._start)

    def _draw_cave(self, ui: Ui, box: Box) -> None:
        for difficulty, place in zip(Difficulty, box.columns(len(Difficulty), GAP), strict=True):
            rounds = cards_dealt(difficulty, self.team.size, self.short)
            noted_button(
                ui,
                difficulty,
                place,
                difficulty_name(difficulty),
                tr_count("{count} round of light", "{count} rounds of light", rounds),
                partial(setattr, self, "difficulty", difficulty),
                look=Look.CHOSEN if difficulty is self.difficulty else Look.PLAIN,
            )

    def _draw_table(self, ui: Ui, box: Box) -> None:
        options, box = box.cut_end(box.width * 0.19, GAP)
        short, token = box.cut_start(box.width * 0.43, GAP)
        change = partial(setattr, self, "short")
        toggle(ui, "short", short, tr("Short cave"), self.short, change, note=tr("About ten minutes."))
        noted_button(
            ui,
            "first",
            token,
            tr("Who was last underground?"),
            tr("{name} goes first.", name=seat_name(self.team.seats, self.first_seat)),
            self._pass_token,
            icon=Icon.TOKEN,
            tint=seat_colour(self.first_seat),
            may_cut_note=True,
        )
        button(
            ui,
            "options",
            options,
            tr("Options"),
            lambda: self.context.stack.push(OptionsScene(self)),
            icon=Icon.SETTINGS,
        )

    def _pass_token(self) -> None:
        self._first_seat = (self.first_seat + 1) % len(self.team.seats)

    def _start(self) -> None:
        chosen = TableSetup(
            seats=self.team.seats, difficulty=self.difficulty, short=self.short, first_seat=self.first_seat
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
