"""The two-minute lesson on a staged cave, and the guided first round that follows it."""

from collections.abc import Callable
from dataclasses import replace
from typing import NamedTuple

from subterra_game.engine import theme
from subterra_game.engine.audio import Cue
from subterra_game.engine.graphics.icons import Icon
from subterra_game.engine.graphics.ui import Align, Ui
from subterra_game.engine.text.words import later, tr
from subterra_game.engine.widgets import Look, button, dialog, draw_glow, row_height
from subterra_game.files.levels.reading import read_level
from subterra_game.files.records import Record
from subterra_game.resources import shipped_levels
from subterra_game.rules.escape.moves import END, Action, Move, parse_move
from subterra_game.rules.escape.pieces import Cell
from subterra_game.rules.grades import Medal
from subterra_game.screens.context import Context, Scene
from subterra_game.screens.escape.names import role_name
from subterra_game.screens.escape.orders.scene import OrdersScene
from subterra_game.screens.escape.play.notes.prompts import how_to_aim
from subterra_game.screens.escape.play.offers import offer_of
from subterra_game.screens.escape.play.panels.lamp import DECK
from subterra_game.screens.escape.play.panels.note import Note, Row
from subterra_game.screens.escape.play.scene import EscapeScene
from subterra_game.screens.escape.teaching.rulebook import FIVE_STEPS
from subterra_game.screens.menus.lesson_offer import ask_to_leave_the_lesson
from subterra_game.screens.pictures import medal_picture
from subterra_game.screens.play.panels.advice import Aside
from subterra_game.table.escape.flow import EscapeFlow
from subterra_game.table.table import Table


class Beat(NamedTuple):
    #: Which of the five steps it belongs to, from 1.
    step: int
    #: What to do, in words.
    task: str
    #: And in the notation. Any rotation will do for a tile. With none, Next goes on.
    move: str = ""


SCRIPT = (
    Beat(1, later("In a real cave the Exit is among the last six tiles. Explore fast, and keep on pace.")),
    Beat(2, later("Explore the marked open end."), "explore W"),
    Beat(2, later("Turn the tile as you like, then place it."), "place"),
    Beat(2, later("1 AP is left. Walk back to the Climber."), "walk E"),
    Beat(2, later("Now the Climber. Reveal a tile without stepping onto it."), "reveal N"),
    Beat(2, later("Turn the tile as you like, then place it."), "place"),
    Beat(2, later("Reveal the marked open end."), "reveal S"),
    Beat(3, later("The Exit! But the AP are spent. End the round, and watch the nightmare."), "end"),
    Beat(4, later("It ignores the stealthy Scout, and has left. Heal the Climber."), "heal climber"),
    Beat(5, later("Only one card is left. End the round."), "end"),
    Beat(5, later("Both were lucky. Walk onto the Exit!"), "walk S"),
    Beat(5, later("And the Climber. With nobody left behind, it is Gold."), "walk S"),
)
_MEDAL = 300


class _LessonFlow(EscapeFlow):
    """It has no Undo, and leaves an End that the script asks for to the learner."""

    #: How many beats of the script are done.
    done = 0

    def automatic_move(self) -> Move | None:
        asked_for = self.done < len(SCRIPT) and SCRIPT[self.done].move == str(END)
        move = super().automatic_move()
        return None if move == END and asked_for else move

    def moves_to_undo(self) -> int:
        return 0


class LessonScene(EscapeScene):
    flow: _LessonFlow
    flow_type = _LessonFlow

    def __init__(self, context: Context, then: Record) -> None:
        """`then` is the game whose first round follows."""
        level = read_level(shipped_levels() / "lesson.tmx", context.games)
        super().__init__(context, Table(replace(level.record(), practice=True), context.games))
        self._then = then
        # The words wait for the picture.
        self._beat = SCRIPT[0]

    @property
    def _wanted(self) -> Move | None:
        if self._beat.move == "place":
            return self.decision.targeting.placement
        return parse_move(self._beat.move) if self._beat.move else None

    def await_decision(self) -> None:
        self._beat = SCRIPT[self.flow.done]
        super().await_decision()
        move = None if self.decision.targeting.view.placing else self._wanted
        offer = offer_of(self.decision.targeting.view, move) if move and move.sides else None
        self.decision.targeting.offers = {offer.cells[-1]: offer} if offer else {}
        self.decision.suggested = move.action if move and not offer else None
        self.decision.late_exerter = None
        others = set(Action) - {move and move.action}
        self.decision.closed = dict.fromkeys(others, tr(self._beat.task))
        if not self._beat.move:
            self.focus.key = "next"

    def note(self, ui: Ui) -> Note | None:
        if self.decision.targeting.view.placing:
            return None  # The drawn tile's own note says what to do.
        step = self._beat.step
        title, text = FIVE_STEPS[step - 1]
        buttons = [Aside("skip", Icon.STEP_ON, tr("Skip"), self._play_for_real)]
        if not self._beat.move:
            # Skip keeps its place, so that a double click on Next does not land on it.
            buttons.insert(0, Aside("next", Icon.RIGHT, tr("Next"), self._advance))
        heading = tr("{step} of {steps}: {title}", step=step, steps=len(FIVE_STEPS), title=tr(title))
        rows = [Row(tr(text)), Row(tr(self._beat.task), theme.LAMP, Icon.PIN)]
        if how := self._how(ui):
            rows.append(Row(how, theme.QUIET))
        return Note(heading, tuple(rows), subject=self._subject, buttons=tuple(buttons))

    @property
    def _subject(self) -> Cell | str | None:
        """What the task is about."""
        if not self._beat.move:
            return DECK
        return next(iter(self.decision.targeting.offers), self.decision.suggested)

    def _how(self, ui: Ui) -> str:
        if not self._beat.move or self.decision.held:
            return ""
        if not ui.devices.in_use.points:
            return how_to_aim(ui)
        if not self.decision.targeting.offers:
            return tr("Press the lit button below.")
        if self._wanted and self._wanted.action is Action.REVEAL:
            # A plain press Reveals only here. Anywhere else it Explores.
            return tr("Press in the ring. In a real cave, press the torch first.")
        return tr("Press in the ring.")

    def attempt(self, moves: tuple[Move, ...]) -> None:
        if moves != (self._wanted,):
            self.context.refuse(tr(self._beat.task))
            return
        self.flow.done += 1
        self.make(moves[0])

    def ask_for_hint(self) -> None:
        self.context.toasts.show(tr(self._beat.task))

    def offer_tip(self) -> None:
        """The lesson is tip enough."""

    def pause(self) -> None:
        ask_to_leave_the_lesson(self.context)

    def finish(self) -> None:
        self.context.stack.push(_Graduation(self.context, self._play_for_real))

    def _advance(self) -> None:
        self.flow.done += 1
        self.flow.refresh()

    def _play_for_real(self) -> None:
        self.context.stack.start(GuidedScene(self.context, self.context.table_for(self._then)))


class _Graduation(Scene):
    overlay = True

    def __init__(self, context: Context, go_on: Callable[[], object]) -> None:
        super().__init__(context)
        self._go_on = go_on
        context.audio.play(Cue.GOLD)

    def draw(self, ui: Ui) -> None:
        text = tr("That is the whole game. Now for a real cave: we will play its first round together.")
        width = ui.grown(760)
        body = dialog(ui, tr("Gold!"), width, _MEDAL + ui.text_height(text, width) + row_height(ui) + 48)
        medal, body = body.cut_top(_MEDAL, 16)
        draw_glow(ui, medal.centred(1.6 * _MEDAL, 1.3 * _MEDAL), theme.LAMP, 80)
        ui.image(medal_picture(Medal.GOLD, ui.px(_MEDAL)), medal)
        foot, words = body.cut_bottom(row_height(ui), 24)
        ui.text(text, words, align=Align.MIDDLE)
        button(ui, "ok", foot.centred(ui.grown(340), foot.height), tr("Next"), self._go_on, look=Look.MAIN)

    def back(self) -> None:
        self._go_on()


class GuidedScene(OrdersScene):
    """An ordinary game, whose first round comes with a hint for every move."""

    _guiding = True

    def await_decision(self) -> None:
        super().await_decision()
        self._guiding &= self.decision.targeting.view.round == 1
        if self._guiding and not self.decision.held:
            self.flow.ask_for_hint(self.table.decider, free=True)

    def offer_tip(self) -> None:
        if not self._guiding or self.table.view().round > 1:
            super().offer_tip()

    def note(self, ui: Ui) -> Note | None:
        caver = self.decision.targeting.view.active
        if not self._guiding or caver is None:
            return super().note(ui)
        if self.decision.held:
            text = tr("Everyone has played. Next the nightmares step, and a hazard card is drawn.")
        else:
            text = tr(
                "The {caver} is to move. Follow the hint, or do as you like.", caver=role_name(caver.role)
            )
        close = Aside("skip", Icon.CLOSE, "", self._stop)
        return Note(tr("The first round, together"), (Row(text),), buttons=(close,))

    def _stop(self) -> None:
        self._guiding = False
        self.flow.refresh()
