"""A message or a question over another scene."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from subterra_game.engine.graphics.ui import Align, Ui
from subterra_game.engine.input.focus import Action
from subterra_game.engine.text.words import tr
from subterra_game.engine.widgets import (
    GAP,
    Look,
    button,
    letter,
    row_height,
)
from subterra_game.screens.context import Context, Scene


class Answer(NamedTuple):
    key: str
    label: str
    #: Runs once the question has closed.
    action: Action | None = None


class Question(Scene):
    """The first answer is the safe one: it has the focus, and Back gives it."""

    overlay = True

    def __init__(self, context: Context, title: str, text: str, answers: Sequence[Answer] = ()) -> None:
        self.title, self.text = title, text
        self._answers = answers or [Answer("ok", tr("OK"))]
        super().__init__(context, self._answers[0].key)

    def draw(self, ui: Ui) -> None:
        width = ui.grown(860)
        body = letter(ui, self.title, width, ui.text_height(self.text, width) + 32 + row_height(ui))
        row, words = body.cut_bottom(row_height(ui), 30)
        with ui.scrolling("text", words, partial(ui.text_height, self.text), reading=True) as content:
            ui.paragraph(self.text, content, align=Align.MIDDLE)
        places = row.centred(min(row.width, ui.grown(420) * len(self._answers)), row.height)
        for answer, place in zip(self._answers, places.columns(len(self._answers), 2 * GAP), strict=True):
            look = Look.MAIN if answer is self._answers[0] else Look.PLAIN
            button(ui, answer.key, place, answer.label, partial(self._give, answer), look=look)

    def back(self) -> None:
        self._give(self._answers[0])

    def _give(self, answer: Answer) -> None:
        self.context.stack.pop()
        if answer.action:
            answer.action()
