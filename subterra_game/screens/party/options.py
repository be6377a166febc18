"""What every team of the party plays."""

from subterra_game.engine.graphics.icons import Icon
from subterra_game.engine.graphics.ui import Ui
from subterra_game.engine.text.words import tr, tr_count
from subterra_game.engine.widgets import (
    GAP,
    button,
    closing_button,
    dialog,
    noted_height,
    row_height,
    stepper,
    toggle,
)
from subterra_game.rules.grades import Difficulty
from subterra_game.screens.context import Scene
from subterra_game.screens.dialogs.question import Answer, Question
from subterra_game.screens.medals import difficulty_name
from subterra_game.screens.menus.settings import turn_limits
from subterra_game.screens.party.ledger import Ledger
from subterra_game.table.opening import CROWDS
from subterra_game.table.party import cleared, without_guests


class PartyOptions(Scene):
    overlay = True

    def __init__(self, ledger: Ledger) -> None:
        super().__init__(ledger.context)
        self._ledger = ledger

    def draw(self, ui: Ui) -> None:
        party, change, tall = self._ledger.party, self._ledger.change, row_height(ui)
        count = 5 if party.present else 6
        body = dialog(ui, tr("Options"), ui.grown(1040, 0.9), count * (tall + GAP) + noted_height(ui) + 16)
        deal, body = body.cut_top(noted_height(ui), GAP)
        note = tr("The same luck for all, but those who watch learn the cave.")
        label = tr("The same deal for every team")
        toggle(ui, "same-deal", deal, label, party.same_deal, lambda on: change(same_deal=on), note=note)
        difficulty, short, timer, *players, clear, foot = body.stack(count, tall, GAP)
        levels = [(each, difficulty_name(each)) for each in Difficulty]
        label = tr("Difficulty")
        stepper(
            ui, "difficulty", difficulty, label, levels, party.difficulty, lambda it: change(difficulty=it)
        )
        toggle(ui, "short", short, tr("Short cave"), party.short, lambda on: change(short=on))
        limit = self.context.settings.turn_seconds if party.turn_seconds is None else party.turn_seconds
        limits = turn_limits(limit)
        stepper(
            ui, "turn_seconds", timer, tr("Turn timer"), limits, limit, lambda it: change(turn_seconds=it)
        )
        for row in players:
            sizes = [(size, tr_count("{count} player", "{count} players", size)) for size in CROWDS]
            stepper(ui, "players", row, tr("Each team"), sizes, party.players, lambda it: change(players=it))
        button(ui, "clear", clear, tr("Clear the board"), self._ask_clear, icon=Icon.ROTATE)
        closing_button(ui, foot.moved(0, 16), self.back)

    def _ask_clear(self) -> None:
        ledger = self._ledger
        answers = [
            Answer("cancel", tr("Cancel")),
            Answer("clear", tr("Clear the board"), lambda: ledger.store(cleared(ledger.party))),
        ]
        if ledger.party.people:
            answers.append(
                Answer("new", tr("Clear the guests too"), lambda: ledger.store(without_guests(ledger.party)))
            )
        self.context.stack.push(
            Question(self.context, tr("Are you sure?"), tr("Every team starts again."), answers)
        )
