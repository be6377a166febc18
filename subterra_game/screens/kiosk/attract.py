"""What an idle kiosk shows: each game's demonstration in turn, and between them the day's best results."""

import math

from subterra_game.engine import theme
from subterra_game.engine.audio import Cue, Mood
from subterra_game.engine.graphics.box import Box
from subterra_game.engine.graphics.icons import Icon
from subterra_game.engine.graphics.skin import Frame
from subterra_game.engine.graphics.ui import Align, Ui
from subterra_game.engine.input.intents import Intent, Press, Tap
from subterra_game.engine.text.styles import HEADING, STRONG, TITLE, Style
from subterra_game.engine.text.words import tr
from subterra_game.engine.widgets import (
    GAP,
    MARGIN,
    draw_glow,
    pinned_note,
    signboard,
)
from subterra_game.files.history import results
from subterra_game.files.history.entries import Entry
from subterra_game.rules.grades import Medal
from subterra_game.screens.backdrops import Backdrop, draw_backdrop, forget_backdrops
from subterra_game.screens.context import Scene
from subterra_game.screens.game_screens import Demonstration
from subterra_game.screens.kiosk.board import draw_open_place, draw_result, result_height
from subterra_game.screens.kiosk.host import KioskHost
from subterra_game.screens.kiosk.languages import SHORTCUT, draw_languages
from subterra_game.screens.kiosk.waking import wakes
from subterra_game.screens.medals import draw_medal
from subterra_game.screens.pictures import logo_picture
from subterra_game.screens.play.board_marks import draw_shades

_LOGO_HEIGHT = 124
_CAPTION = Style(52, HEADING.face)
_CAPTION_SECONDS = 7
_PLACES = 5
_BETWEEN_PLACES = 8


class AttractScene(Scene):
    """One turn of the show. The next takes its place, so that one fades into the other."""

    upright_width = 1240

    def __init__(self, kiosk: KioskHost, turn: int = 0) -> None:
        super().__init__(kiosk.context, f"language-{kiosk.context.settings.language}")
        self._kiosk, self._turn, self._age = kiosk, turn, 0.0
        config = kiosk.config
        self.demo: Demonstration | None = None
        #: The game that a demonstration in this turn is of.
        self.game = kiosk.games[turn // 2 % len(kiosk.games)]
        self._best: dict[str, list[Entry]] = {}
        if turn % 2:
            for game in kiosk.games:
                best = results.best_results(self.context.logbook, game)[:_PLACES]
                self._best[game] = list(map(kiosk.names.as_shown, best))
            self._length = config.board_seconds
        else:
            forget_backdrops()
            self.demo = self.context.screens(self.game).demonstration()
            self._length = config.demo_seconds

    @property
    def lively(self) -> bool:
        return True

    def resume(self) -> None:
        self._kiosk.hush(True)
        self.context.audio.set_mood(Mood.TITLE)

    def close(self) -> None:
        self._kiosk.hush(False)

    def update(self, seconds: float) -> None:
        self._age += seconds
        if self.demo:
            self.demo.update(seconds)
        if self._age >= self._length or (self.demo and self.demo.over):
            self.context.stack.replace(AttractScene(self._kiosk, self._turn + 1))

    def receive(self, intent: Intent) -> None:
        if not wakes(intent):
            return
        if isinstance(intent, Tap) or (isinstance(intent, Press) and intent.command is SHORTCUT):
            control = self.focus.chosen_by(intent)
            if control and control.press:
                control.press()
        self.context.audio.play(Cue.PRESS)
        self.context.navigator.title()

    def draw(self, ui: Ui) -> None:
        screen, tall = ui.screen.inset(MARGIN), ui.upright
        head, room = screen.cut_top(_LOGO_HEIGHT, -24)
        sign, room = room.cut_top(24)[1].cut_top(_LOGO_HEIGHT, GAP) if tall else (head, room)
        call, room = room.cut_bottom(ui.line(HEADING) + 24, GAP)
        if self.demo:
            self._draw_demo(ui, self.demo, room)
        else:
            self._draw_board(ui, room)
        taken = draw_languages(ui, self.context, screen)
        head = (head.cut_start if ui.mirrored else head.cut_end)(taken, GAP)[1]
        width = min(head.width, 4 * _LOGO_HEIGHT)
        logo, between = (head.cut_end if ui.mirrored else head.cut_start)(width, GAP)
        ui.image(logo_picture(ui.px(width / 4)), logo)
        self._kiosk.venue.draw(ui, sign if tall else between.cut_top(_LOGO_HEIGHT - 24)[0], Align.MIDDLE)
        _draw_call(ui, call)

    def _draw_demo(self, ui: Ui, demo: Demonstration, room: Box) -> None:
        screens = self.context.screens(self.game)
        lines = ui.line(_CAPTION) * (2 if ui.upright else 1)
        band, room = room.cut_bottom(lines + ui.line(STRONG) + 24, GAP)
        demo.draw(ui, room)
        ui.raise_layer()
        draw_shades(ui, room.y, band.y)
        band = band.centred(min(band.width, ui.grown(1700)), band.height)
        name, note = band.cut_start(ui.grown(380, 0.3))
        ui.frame(Frame.NOTE, note.cut_start(-40)[1].inset(0, 4))
        ui.frame(Frame.PLATE, name)
        ui.text(screens.title, name.inset(28, 8), TITLE, theme.LAMP, Align.MIDDLE)
        words = note.inset(24, 8)
        caption, line = words.cut_top(lines - 2)
        ui.text(
            tr(screens.captions[int(self._age / _CAPTION_SECONDS) % len(screens.captions)]), caption, _CAPTION
        )
        sign, line = line.cut_start(44, GAP)
        ui.icon(Icon.BOT, sign.centred(34, 34), demo.colour)
        ui.text(demo.commentary or tr("Bots are playing."), line, STRONG, demo.colour, may_cut=True)

    def _draw_board(self, ui: Ui, room: Box) -> None:
        draw_backdrop(ui, Backdrop.CAMP)
        title, room = room.cut_top(ui.line(TITLE), 4)
        ui.text(tr("Today's best"), title, TITLE, theme.LAMP, Align.MIDDLE)
        boards = {game: best for game, best in self._best.items() if best}
        if not boards:
            _draw_empty_board(ui, room)
            return
        if ui.upright:
            height = len(boards) * (_PLACES * (result_height(ui) + _BETWEEN_PLACES) + ui.line(HEADING) + 100)
            columns = room.centred(room.width, min(room.height, height)).rows(len(boards), 28)
        else:
            room = room.centred(min(room.width, len(boards) * ui.grown(900, 0.6)), room.height)
            columns = room.columns(len(boards), 28)
        for (game, best), column in zip(boards.items(), columns, strict=True):
            column = signboard(ui, column, self.context.screens(game).title)
            fitting = int((column.height + 2 * GAP) // (result_height(ui) + _BETWEEN_PLACES))
            rows = column.stack(min(fitting, _PLACES), result_height(ui), _BETWEEN_PLACES)
            for index, row in enumerate(rows):
                if index < len(best):
                    draw_result(ui, self.context, row, index + 1, best[index], lit=index == 0)
                else:
                    draw_open_place(ui, row, index + 1)


def _draw_empty_board(ui: Ui, room: Box) -> None:
    words, medal = room.centred(room.width, min(room.height, 600)).cut_bottom(ui.line(HEADING) + 40, GAP)
    draw_medal(ui, Medal.GOLD, medal, age=10)
    text = tr("Nobody yet. The first place is yours to take.")
    plate = words.centred(min(words.width, ui.text_width(text, HEADING) + 80), words.height)
    pinned_note(ui, plate)
    ui.text(text, plate.inset(24, 4), HEADING, align=Align.MIDDLE)


def _draw_call(ui: Ui, box: Box) -> None:
    """Lamplight that breathes round the invitation."""
    text = tr("Touch or press anything to play")
    plate = box.centred(min(box.width, ui.text_width(text, HEADING) + 150), box.height)
    breath = round(4 * math.sin(2 * ui.motion_time))
    draw_glow(ui, plate.inset(-170, -70), theme.LAMP, 110 + 10 * breath)
    ui.frame(Frame.AMBER, plate)
    icon, words = plate.inset(40, 0).cut_start(46, 16)
    ui.icon(Icon.TOUCH, icon, theme.INK)
    ui.text(text, words, HEADING, theme.INK, Align.MIDDLE)
