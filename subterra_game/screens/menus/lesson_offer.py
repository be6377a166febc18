"""The ways into a lesson and out of it."""

from subterra_game.engine.graphics.icons import Icon
from subterra_game.engine.graphics.ui import Align, Ui
from subterra_game.engine.text.styles import BODY, HEADING
from subterra_game.engine.text.words import tr
from subterra_game.engine.widgets import GAP, MARGIN, Look, button, pinned_note, row_height
from subterra_game.screens.backdrops import Backdrop, draw_backdrop
from subterra_game.screens.context import Context, Scene
from subterra_game.screens.dialogs.question import Answer, Question
from subterra_game.screens.pictures import logo_picture

_LOGO_HEIGHT = 220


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
        note, rest = rest.centred(ui.grown(640, 0.6), rest.height).cut_top(
            ui.line(HEADING) + ui.line(BODY) + 76, 44
        )
        title, words = pinned_note(ui, note).inset(0, 18).cut_top(ui.line(HEADING))
        ui.text(tr("New to the cave?"), title, HEADING, align=Align.MIDDLE)
        ui.text(tr("Learn to play in two minutes."), words, align=Align.MIDDLE)
        yes, no = rest.inset(60, 0).cut_top(116, GAP + 8)
        lesson = self.context.navigator.lesson
        button(ui, "lesson", yes, tr("Teach me"), lesson, icon=Icon.PLAY, look=Look.MAIN, style=HEADING)
        button(ui, "skip", no.inset(90, 0).cut_top(row_height(ui))[0], tr("Skip"), self.back, look=Look.BRASS)


def ask_to_leave_the_lesson(context: Context) -> None:
    answers = [Answer("cancel", tr("Play on")), Answer("leave", tr("Leave"), context.navigator.title)]
    context.stack.push(Question(context, tr("Leave the lesson?"), "", answers))
