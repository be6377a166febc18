"""A short lesson: three turns on a small board, where a wall keeps the rival out of the way."""

from typing import NamedTuple

from subterra_game.engine.audio import Cue
from subterra_game.engine.graphics.icons import Icon
from subterra_game.engine.graphics.ui import Ui
from subterra_game.engine.text.words import later, tr
from subterra_game.files.records import Record
from subterra_game.files.setup import Seat
from subterra_game.files.tunnels.box import shipped_cards
from subterra_game.rules.tunnels.board import parse_board
from subterra_game.rules.tunnels.cards import Card, Pile
from subterra_game.rules.tunnels.moves import END, Move, parse_move
from subterra_game.rules.tunnels.setup import Setup
from subterra_game.screens.context import Context
from subterra_game.screens.dialogs.question import Question
from subterra_game.screens.menus.lesson_offer import ask_to_leave_the_lesson
from subterra_game.screens.play.panels.advice import Aside
from subterra_game.screens.tunnels.layout import Layout
from subterra_game.screens.tunnels.play.scene import TunnelsScene
from subterra_game.screens.tunnels.teaching.coach import Note, draw_coach
from subterra_game.table.table import Table
from subterra_game.table.tunnels.flow import TunnelsFlow


class Beat(NamedTuple):
    move: str
    task: str
    why: str


SCRIPT = (
    Beat(
        "draw rooms",
        later("Draw a room"),
        later("Dig tunnels, furnish them, and have the most points. Every turn begins with a card."),
    ),
    Beat(
        "dig straight 2,2 EW",
        later("Dig the Straight beside your shaft"),
        later("You have two actions a turn. Pick the card, then the marked place. It costs energy."),
    ),
    Beat(
        "build garden 2,2",
        later("Build a Garden in your tunnel"),
        later("Rooms bring points. A tunnel left empty costs a point."),
    ),
    Beat("end", later("End your turn"), later("That was both actions. Now your rival plays.")),
    Beat(
        "draw tunnels",
        later("Draw a tunnel"),
        later("You may keep five cards, but each costs a point at the end."),
    ),
    Beat(
        "use 2,2",
        later("Use your Garden"),
        later("You are short of energy. Each room has an ability that works once a game."),
    ),
    Beat("draw tunnels", later("Draw a tunnel"), later("Your Garden gave you a card as well.")),
    Beat(
        "dig bend 3,2 NW",
        later("Dig the Bend so that it opens onto the Lake"),
        later("The Lake is one of your secret goals. A tunnel can be turned before you dig it."),
    ),
    Beat("draw tunnels", later("Draw a tunnel"), later("The first to reach a landmark wins a prize.")),
    Beat(
        "end", later("End your turn"), later("That goal is met. Your rival will learn of it only at the end.")
    ),
    Beat(
        "draw specials", later("Draw a special"), later("Specials bring energy or cards, or hinder a rival.")
    ),
    Beat(
        "play supply-crate",
        later("Play the Supply crate"),
        later("Pick it, then play it. Any card that you do not need can be discarded for 1 energy instead."),
    ),
    Beat("draw tunnels", later("Draw a tunnel"), later("The crate holds a card as well.")),
    Beat(
        "build garden 3,2",
        later("Build your second Garden"),
        later("Two of a type meet your set goal, and a Garden is worth more beside a landmark."),
    ),
)
_COACH = 640
_BOARD = ("M.*.#.F", "...L#..", ".1..#2.", "....#..", "G.*.#.R")
_GOALS = ("route lake", "set 2 garden", "route geode"), ("route fossil", "route ruin", "set 2 bedroom")


def _record() -> Record:
    """Each pile is of one card, so that what the rival draws changes nothing."""
    cards = shipped_cards()
    goals = {str(goal): goal for goal in cards.goals}
    setup = Setup(
        2,
        parse_board(_BOARD),
        cards,
        first=0,
        hands=((Card.STRAIGHT, Card.BEND, Card.GARDEN), (Card.BEND, Card.STRAIGHT, Card.BEDROOM)),
        goals=tuple(tuple(goals[name] for name in names) for names in _GOALS),
        piles={
            Pile.TUNNELS: (Card.FORK,) * 12,
            Pile.ROOMS: (Card.GARDEN,) * 6,
            Pile.SPECIALS: (Card.SUPPLY_CRATE,) * 7,
        },
    )
    return Record("tunnels", setup, seats=(Seat(), Seat(bot="steady")), practice=True)


class _LessonFlow(TunnelsFlow):
    """The learner makes every move of the script, and takes none back."""

    @property
    def done(self) -> int:
        """How many beats of the script are done."""
        return sum(not self.table.seats[step.seat].bot for step in self.table.steps)

    def automatic_move(self) -> Move | None:
        return None

    def moves_to_undo(self) -> int:
        return 0


class TunnelsLessonScene(TunnelsScene):
    flow: _LessonFlow
    flow_type = _LessonFlow

    def __init__(self, context: Context, then: Record | None = None) -> None:
        """`then` is the game that follows. Without one, the setup does."""
        self._then = then
        # The words wait for the picture.
        self._beat = SCRIPT[0]
        super().__init__(context, Table(_record(), context.games))

    def suggestion(self) -> Move:
        return parse_move(self._beat.move)

    def draw(self, ui: Ui) -> None:
        super().draw(ui)
        draw_coach(
            ui, super().layout(ui).board.inset(12, 24).cut_start(ui.grown(_COACH, 0.4))[0], self._note()
        )

    def layout(self, ui: Ui) -> Layout:
        layout = super().layout(ui)
        if ui.upright:
            return layout._replace(board=layout.board.cut_top(ui.grown(200))[1])
        return layout._replace(board=layout.board.cut_start(ui.grown(_COACH, 0.4), 36)[1])

    def _note(self) -> Note:
        beat = self._beat
        title = tr(
            "{step} of {steps}: {title}", step=SCRIPT.index(beat) + 1, steps=len(SCRIPT), title=tr(beat.task)
        )
        return Note(Icon.HINT, title, tr(beat.why), (Aside("skip", Icon.STEP_ON, tr("Skip"), self._go_on),))

    def await_decision(self) -> None:
        if self.flow.done == len(SCRIPT):
            self._go_on()
            self.context.audio.play(Cue.GOLD)
            text = tr(
                "That is the whole game. It ends when someone digs a 12th tunnel, and the highest score wins."
            )
            self.context.stack.push(Question(self.context, tr("Well dug!"), text))
            return
        self._beat = SCRIPT[self.flow.done]
        super().await_decision()

    def attempt(self, move: Move) -> None:
        if self.deciding and move == self.suggestion():
            self.make(move)
        elif self.deciding:
            self.context.refuse(tr(self._beat.task))

    def end_turn(self) -> None:
        self.attempt(END)

    def ask_for_hint(self) -> None:
        self.context.toasts.show(tr(self._beat.task))

    def pause(self) -> None:
        ask_to_leave_the_lesson(self.context)

    def _go_on(self) -> None:
        if self._then:
            self.context.navigator.play(self.context.table_for(self._then))
        else:
            self.context.navigator.title()
            self.context.navigator.setup("tunnels")
