"""The first screen."""

import math
from collections.abc import Iterator
from functools import partial

from subterra_game.engine import theme
from subterra_game.engine.audio import Mood
from subterra_game.engine.graphics.box import Box
from subterra_game.engine.graphics.icons import Icon
from subterra_game.engine.graphics.skin import Frame, Prop
from subterra_game.engine.graphics.ui import Align, Ui
from subterra_game.engine.input.focus import Control
from subterra_game.engine.text.styles import HEADING, LABEL, Style
from subterra_game.engine.text.words import tr
from subterra_game.engine.widgets import GAP, MARGIN, Look, button, draw_glow, lit_edge, row_height
from subterra_game.files.history import saves
from subterra_game.files.history.saved_list import SavedList
from subterra_game.screens.backdrops import Backdrop, draw_backdrop, is_first_frame
from subterra_game.screens.context import Context, Scene
from subterra_game.screens.host import MenuItem
from subterra_game.screens.menus.saved_games import SavedGamesScene
from subterra_game.screens.pictures import logo_picture

_LOGO_HEIGHT = 200
_POSTER_WIDTH, _POSTERS_APART = 420, 28
_SECOND, _NAME = Style(32, HEADING.face), Style(54, HEADING.face)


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
        belt, room = ui.screen.cut_bottom(ui.line(LABEL) + 92, 20)
        room = room.inset(MARGIN, 0).centred(room.width, min(room.height, 980))
        logo, room = room.cut_top(ui.grown(_LOGO_HEIGHT + 40, -0.5))
        if not is_first_frame():
            ui.image(logo_picture(ui.px(logo.height - 40)), logo.moved(0, 14))
        # What to press comes first, so that it has the focus.
        ways, room = room.cut_bottom(116 + row_height(ui) + 16 if self._can_continue else 170, 30)
        self._draw_ways_to_play(ui, ways)
        games = list(self.context.games)
        width = len(games) * (ui.grown(_POSTER_WIDTH, 0.4) + _POSTERS_APART) - _POSTERS_APART
        room = room.centred(min(width, room.width), min(room.height, ui.grown(436, 0.3)))
        for game, place in zip(games, room.columns(len(games), _POSTERS_APART), strict=True):
            _draw_game(ui, "new" if game == games[0] else game, place, self.context, game)
        self._draw_belt(ui, belt)

    def _draw_ways_to_play(self, ui: Ui, box: Box) -> None:
        quick = MenuItem("quick", tr("Quick game"), Icon.PLAY, self.context.navigator.quick_game)
        first = (
            MenuItem("continue", tr("Continue"), Icon.PLAY, self._continue) if self._can_continue else quick
        )
        place, rest = box.centred(ui.grown(520, 0.4), box.height).cut_top(116, 16)
        _draw_halo(ui, place)
        button(ui, first.key, place, first.label, first.press, icon=first.icon, look=Look.MAIN, style=HEADING)
        if self._can_continue:
            button(ui, quick.key, rest.inset(70, 0), quick.label, quick.press, look=Look.BRASS, style=_SECOND)

    def _draw_belt(self, ui: Ui, box: Box) -> None:
        entries = list(self._other_entries())
        row = box.centred(min(box.width - 2 * MARGIN, ui.grown(226) * len(entries)), box.height)
        ui.rope((-20, row.y + 52), (ui.screen.width + 20, row.y + 52))
        for entry, place in zip(entries, row.inset(0, 12).columns(len(entries), GAP), strict=True):
            edge = lit_edge(ui, Control(entry.key, ui.pixels(place), entry.press), place)
            pouch = place.cut_top(0, 28)[1]
            ui.frame(Frame.POUCH, pouch, edge)
            ui.prop(Prop.STUD, stud := place.cut_top(62)[0].centred(62, 62).moved(0, -6))
            ui.icon(entry.icon, stud.inset(15), theme.LAMP)
            ui.text(entry.label, pouch.inset(8, 10).cut_bottom(ui.line(LABEL))[0], LABEL, align=Align.MIDDLE)

    def _other_entries(self) -> Iterator[MenuItem]:
        context = self.context
        yield MenuItem("campaign", tr("The Descent"), Icon.FLAG, context.navigator.campaign)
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
    breath = round(4 * math.sin(1.6 * ui.motion_time))
    draw_glow(ui, box.inset(-170, -90), theme.LAMP, 110 + 6 * breath)


def _draw_game(ui: Ui, key: str, box: Box, context: Context, game: str) -> None:
    """A poster that opens the game's setup."""
    screens = context.screens(game)
    edge = lit_edge(ui, Control(key, ui.pixels(box), partial(context.navigator.setup, game)), box)
    ui.frame(Frame.CASE, box, edge)
    note, rest = box.inset(14).cut_bottom(ui.line(LABEL) + 8)
    name, art = rest.cut_bottom(ui.line(_NAME) - 8, 4)
    if not is_first_frame():
        screens.draw_poster(ui, art)
    ui.text(screens.title, name.inset(0, -4), _NAME, theme.LAMP, Align.MIDDLE)
    ui.text(tr(screens.tagline), note, LABEL, align=Align.MIDDLE)
    label = tr("New game")
    tag = box.cut_top(ui.line(LABEL) + 14)[0].cut_start(ui.text_width(label, LABEL) + 58)[0].moved(-10, -10)
    ui.frame(Frame.TAG, tag)
    ui.text(label, tag.inset(14, 2), LABEL)
