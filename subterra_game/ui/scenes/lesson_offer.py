"""The question that the first launch asks."""

from typing import TYPE_CHECKING

from subterra_game.ui import routes
from subterra_game.ui.scenes.question import Answer, Question
from subterra_game.ui.words import tr

if TYPE_CHECKING:
    from subterra_game.ui.app import App


class LessonOffer(Question):
    def __init__(self, app: "App") -> None:
        answers = [Answer("lesson", tr("Teach me"), lambda: routes.lesson(app)), Answer("skip", tr("Skip"))]
        super().__init__(app, tr("New to the cave?"), tr("Learn to play in two minutes."), answers)

    def close(self) -> None:
        self.app.change_settings(lesson_offered=True)

    def back(self) -> None:
        self.app.pop()
