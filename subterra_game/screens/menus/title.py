"""The first screen."""

import math
from collections.abc import Iterator
from functools import partial

from subterra_game.engine import theme
from subterra_game.engine.audio import Mood
from subterra_game.engine.graphics.box import Box
from subterra_game.engine.graphics.icons import Icon
from subterra_game.engine.graphics.ui import Align, Ui
from subterra_game.engine.input.focus import Control
from subterra_game.engine.text.styles import HEADING, LABEL, Style
from subterra_game.engine.text.words import tr
from subterra_game.engine.widgets import GAP, MARGIN, Look, button, draw_glow, plate
from subterra_game.files import saves
from subterra_game.files.saved_list import SavedList
from subterra_game.screens.backdrops import Backdrop, draw_backdrop
from subterra_game.screens.context import Context, Scene
from subterra_game.screens.host import MenuItem
from subterra_game.screens.menus.saved_games import SavedGamesScene
from subterra_game.screens.pictures import logo_picture

_LOGO_HEIGHT = 250
_MENU_WIDTH = 500
_SECOND = Style(36, HEADING.face)


class TitleScene(Scene):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._can_continue = saves.any_unfinished()
        self._saved = SavedList(context.games)

    def resume(self) -> None:
        self.context.audio.set_mood(Mood.TITLE)
        if self._saved.complete:
            self._can_continue = bool(self._saved.games)

    def update(self, seconds: float) -> None:
        if self._can_continue:
            self._saved.start()
            if self._saved.complete:
                self._can_continue = bool(self._saved.games)
                self.context.navigator.tell(self._saved.take_notices())

    def close(self) -> None:
        # Reading may have set a damaged file aside, and the player must hear of it.
        self._saved.close()
        self.context.warn(self._saved.take_notices())

    def draw(self, ui: Ui) -> None:
        draw_backdrop(ui, Backdrop.TITLE)
        shelf, room = ui.screen.inset(MARGIN).cut_bottom(74 + ui.line(LABEL), 30)
        stage = room.centred(room.width, min(room.height, 900))
        logo, menu = stage.moved(0, 60).cut_top(_LOGO_HEIGHT, 60 if self._can_continue else 110)
        ui.image(logo_picture(ui.px(_LOGO_HEIGHT)), logo)
        menu = menu.centred(ui.grown(_MENU_WIDTH, 0.4), menu.height)
        for index, (key, label, icon, press) in enumerate(self._ways_to_play()):
            place, menu = menu.cut_top(88 if index else 116, 18)
            if not index:
                _draw_halo(ui, place)
            look, style = (Look.QUIET, _SECOND) if index else (Look.MAIN, HEADING)
            button(
                ui, key, place.inset(24 if index else 0, 0), label, press, icon=icon, look=look, style=style
            )
        for game in list(self.context.games)[1:]:
            place, menu = menu.cut_top(ui.grown(116, 0.3), 18)
            _draw_other_game(ui, place.moved(0, 20).inset(-40, 0), self.context, game)
        entries = list(self._other_entries())
        shelf = shelf.centred(min(shelf.width, ui.grown(200) * len(entries)), shelf.height)
        for entry, place in zip(entries, shelf.columns(len(entries), GAP), strict=True):
            _draw_tile(ui, entry, place)

    def _ways_to_play(self) -> Iterator[MenuItem]:
        if self._can_continue:
            yield MenuItem("continue", tr("Continue"), Icon.PLAY, self._continue)
        icon = Icon.LAMP if self._can_continue else Icon.PLAY
        yield MenuItem("quick", tr("Quick game"), icon, self.context.navigator.quick_game)
        yield MenuItem("new", tr("New game"), Icon.PEOPLE, self.context.navigator.setup)

    def _other_entries(self) -> Iterator[MenuItem]:
        context = self.context
        yield MenuItem("campaign", tr("Campaign"), Icon.FLAG, context.navigator.campaign)
        for screens in context.all_screens().values():
            yield from screens.menu_items()
        yield MenuItem("party", tr("Party"), Icon.PEOPLE, context.navigator.party)
        yield MenuItem("logbook", tr("Logbook"), Icon.MEDAL, context.navigator.logbook)
        yield MenuItem("rulebook", tr("Learn"), Icon.BOOK, context.navigator.rulebook)
        yield MenuItem("settings", tr("Settings"), Icon.SETTINGS, context.navigator.settings)
        yield MenuItem("quit", tr("Quit"), Icon.CLOSE, context.stack.quit)

    def _continue(self) -> None:
        games = self._saved.first_few()
        notices, self._can_continue = self._saved.take_notices(), bool(games)
        if len(games) == 1:
            self.context.navigator.open_file(games[0].path)
        elif games:
            self.context.stack.push(SavedGamesScene(self.context, self._saved))
        self.context.navigator.tell(notices)


def _draw_halo(ui: Ui, box: Box) -> None:
    """Lamplight that breathes round the one thing to press."""
    breath = 0 if ui.settings.reduced_motion else round(4 * math.sin(1.6 * ui.time))
    draw_glow(ui, box.inset(-170, -90), theme.LAMP, 110 + 6 * breath)


def _draw_other_game(ui: Ui, box: Box, context: Context, game: str) -> None:
    screens = context.screens(game)
    ink = plate(ui, box, Control(game, ui.pixels(box), partial(context.navigator.setup, game)), Look.QUIET)
    art, words = box.inset(14, 8).cut_start(170, GAP)
    screens.draw_emblem(ui, art.moved(0, -8))
    name, note = words.cut_top(words.height * 0.56)
    ui.text(screens.title, name, HEADING, theme.LAMP, Align.MIDDLE)
    ui.text(tr(screens.tagline), note, LABEL, ink, Align.MIDDLE)


def _draw_tile(ui: Ui, entry: MenuItem, box: Box) -> None:
    ink = plate(ui, box, Control(entry.key, ui.pixels(box), entry.press), Look.QUIET)
    icon, label = box.inset(8, 12).cut_top(44, 6)
    ui.icon(entry.icon, icon, theme.LAMP)
    ui.text(entry.label, label, LABEL, ink, Align.MIDDLE)
