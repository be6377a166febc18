"""The ways into a lesson and out of it."""

from subterra_game.engine import theme
from subterra_game.engine.graphics.icons import Icon
from subterra_game.engine.graphics.ui import Align, Ui
from subterra_game.engine.input.focus import Action
from subterra_game.engine.text.styles import BODY, HEADING
from subterra_game.engine.text.words import tr
from subterra_game.engine.widgets import GAP, MARGIN, Look, button, row_height
from subterra_game.screens.backdrops import Backdrop, draw_backdrop
from subterra_game.screens.context import Context, Scene
from subterra_game.screens.dialogs.question import Answer, Question
from subterra_game.screens.pictures import logo_picture

_LOGO_HEIGHT = 250


class LessonOffer(Scene):
    """It is the first thing that anyone sees, so it stands in the title's living scene."""

    def __init__(self, context: Context) -> None:
        super().__init__(context, "lesson")

    def close(self) -> None:
        self.context.change_settings(lesson_offered=True)

    def draw(self, ui: Ui) -> None:
        draw_backdrop(ui, Backdrop.TITLE)
        room = ui.screen.inset(MARGIN)
        logo, rest = room.centred(room.width, min(room.height, 880)).cut_top(_LOGO_HEIGHT, 90)
        ui.image(logo_picture(ui.px(_LOGO_HEIGHT)), logo)
        height = ui.line(HEADING) + ui.line(BODY) + 110 + row_height(ui) + 96
        panel = rest.centred(ui.grown(680, 0.6), rest.height).cut_top(height)[0]
        ui.panel(panel, edge=theme.EDGE, radius=26)
        title, rest = panel.inset(44, 26).cut_top(ui.line(HEADING))
        words, rest = rest.cut_top(ui.line(BODY), 24)
        ui.text(tr("New to the cave?"), title, HEADING, theme.LAMP, Align.MIDDLE)
        ui.text(tr("Learn to play in two minutes."), words, align=Align.MIDDLE)
        yes, no = rest.cut_top(110, GAP)
        lesson = self.context.navigator.lesson
        button(ui, "lesson", yes, tr("Teach me"), lesson, icon=Icon.PLAY, look=Look.MAIN, style=HEADING)
        button(ui, "skip", no.cut_top(row_height(ui))[0], tr("Skip"), self.back)


def ask_to_leave_the_lesson(context: Context, leave: Action) -> None:
    answers = [Answer("cancel", tr("Play on")), Answer("leave", tr("Leave"), leave)]
    context.stack.push(Question(context, tr("Leave the lesson?"), "", answers))
