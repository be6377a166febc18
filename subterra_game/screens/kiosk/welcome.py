"""The kiosk's menu. Its first button starts a game."""

from collections.abc import Iterator
from functools import partial

from subterra_game.engine import theme
from subterra_game.engine.audio import Mood
from subterra_game.engine.graphics.box import Box
from subterra_game.engine.graphics.icons import Icon
from subterra_game.engine.graphics.skin import Frame
from subterra_game.engine.graphics.ui import Align, Ui
from subterra_game.engine.input.focus import Control
from subterra_game.engine.text.styles import BODY, CAPTION, HEADING, LABEL, SMALL, TITLE
from subterra_game.engine.text.words import number, tr, tr_count
from subterra_game.engine.widgets import (
    GAP,
    MARGIN,
    Look,
    button,
    counter,
    draw_glow,
    lit_edge,
    row_height,
)
from subterra_game.files.records import Record
from subterra_game.screens.backdrops import Backdrop, draw_backdrop
from subterra_game.screens.context import Scene
from subterra_game.screens.host import MenuItem
from subterra_game.screens.kiosk.host import KioskHost
from subterra_game.screens.kiosk.languages import draw_languages
from subterra_game.screens.kiosk.operator import ask_for_pin
from subterra_game.screens.menus.levels.scene import LevelsScene
from subterra_game.screens.phones.scene import show_phones
from subterra_game.screens.pictures import logo_picture
from subterra_game.table.opening import CROWDS, walk_up_record
from subterra_game.table.party import party_game

_CARD_WIDTH = 680
_SMALLEST_FIGURE = 70


class WelcomeScene(Scene):
    upright_width = 1240

    def __init__(self, kiosk: KioskHost, focus: str | None = None) -> None:
        super().__init__(kiosk.context, focus or f"play-{kiosk.games[0]}")
        self._kiosk = kiosk

    def resume(self) -> None:
        self.context.audio.set_mood(Mood.TITLE)

    def back(self) -> None:
        """There is nothing behind the menu."""

    def draw(self, ui: Ui) -> None:
        draw_backdrop(ui, Backdrop.TITLE)
        screen = ui.screen.inset(MARGIN)
        taken = draw_languages(ui, self.context, screen)
        if self._kiosk.lock:
            corner = (screen.cut_end if ui.mirrored else screen.cut_start)(72)[0].cut_top(72)[0]
            ask = partial(ask_for_pin, self._kiosk)
            button(ui, "operator", corner, "", ask, icon=Icon.SETTINGS, look=Look.QUIET, tip=tr("Operator"))
            if waiting := len(self._kiosk.names.approvals.waiting):
                badge = corner.centred(56, 40).moved(0, 58)
                ui.frame(Frame.NOTE, badge)
                ui.text(number(waiting), badge, LABEL, align=Align.MIDDLE)
        room = self._draw_tall_head(ui, screen) if ui.upright else self._draw_head(ui, screen, taken)
        self._draw_games(ui, self._draw_shelf(ui, room))

    def _draw_head(self, ui: Ui, screen: Box, taken: float) -> Box:
        """The venue, the game's name and the languages share a row. Returns the room beneath."""
        logo, room = screen.centred(screen.width, min(screen.height, 1100)).cut_top(ui.grown(190, -0.4), 8)
        height = ui.grown(140, -0.6)
        aside = max(0, 2 * height + taken + GAP - screen.width / 2)
        ui.image(logo_picture(ui.px(height)), logo.moved(aside if ui.mirrored else -aside, 0))
        cog = 72 + GAP if self._kiosk.lock else 0
        beside = (screen.cut_end if ui.mirrored else screen.cut_start)(cog)[1]
        width = screen.width / 2 - 2 * height - aside - 2 * GAP - cog
        sign = (beside.cut_end if ui.mirrored else beside.cut_start)(width)[0].cut_top(140)[0]
        self._kiosk.venue.draw(ui, sign, Align.END if ui.mirrored else Align.START)
        return room

    def _draw_tall_head(self, ui: Ui, screen: Box) -> Box:
        room = screen.cut_top(row_height(ui), 2 * GAP)[1]
        room = room.centred(ui.grown(960, 0.5), min(room.height, 700 + 680 * len(self._kiosk.games)))
        sign, room = room.cut_top(140, GAP)
        self._kiosk.venue.draw(ui, sign, Align.MIDDLE)
        logo, room = room.cut_top(170, GAP)
        ui.image(logo_picture(ui.px(160)), logo)
        return room

    def _draw_games(self, ui: Ui, room: Box) -> None:
        kiosk, games, tall = self._kiosk, self._kiosk.games, ui.upright
        if not tall:
            room = room.centred(min(room.width, len(games) * ui.grown(_CARD_WIDTH, 0.5)), room.height)
        if table := kiosk.tables.unfinished:
            row, room = room.cut_top(row_height(ui) + 12, 20)
            label = tr("Continue the interrupted game") if kiosk.tables.interrupted else tr("Continue")
            go_on = partial(self.context.navigator.play, table)
            button(ui, "continue", row, label, go_on, icon=Icon.PLAY, look=Look.MAIN, style=CAPTION)
        for game, card in zip(games, (room.rows if tall else room.columns)(len(games), 28), strict=True):
            lesson, card = card.cut_bottom(row_height(ui), GAP)
            self._draw_card(ui, game, card)
            learn = partial(self._learn, game)
            label = tr("Learn it in two minutes")
            button(ui, f"lesson-{game}", lesson, label, learn, icon=Icon.HINT, look=Look.WOOD, style=CAPTION)

    def _draw_card(self, ui: Ui, game: str, box: Box) -> None:
        screens, config = self.context.screens(game), self._kiosk.config
        play = partial(self._play, game)
        board = box.cut_top(ui.line(TITLE) / 2)[1]
        ui.frame(Frame.BOARD, board, lit_edge(ui, Control(f"play-{game}", ui.pixels(box), play), box))
        name, rest = box.inset(36, 0).cut_top(ui.line(TITLE) + 14, 8)
        name = name.centred(min(name.width, ui.text_width(screens.title, TITLE) + 140), name.height)
        ui.frame(Frame.PLATE, name)
        ui.text(screens.title, name, TITLE, theme.LAMP, Align.MIDDLE)
        go, rest = rest.cut_bottom(30)[1].cut_bottom(ui.grown(96, -0.2), 12)
        pitch, rest = rest.cut_top(2 * ui.line(BODY) + 20)
        ui.frame(Frame.NOTE, pitch)
        ui.text(tr(screens.pitch), pitch.inset(16, 6), BODY, align=Align.MIDDLE)
        text = screens.walk_up_terms(
            self._kiosk.people, config.difficulty, config.short_cave, config.variants
        )
        terms, stage = rest.cut_bottom(ui.text_height(text, rest.width, SMALL), 16)
        figures = stage.cut_bottom(min(stage.height - 8, 205))[0]
        if figures.height >= _SMALLEST_FIGURE:
            draw_glow(ui, figures.inset(0, -30), theme.LAMP, 90)
            screens.draw_line_up(ui, figures)
        ui.text(text, terms, SMALL, theme.QUIET, Align.MIDDLE)
        games = self._kiosk.games
        foremost = next((each for each in games if ui.lit == f"play-{each}"), games[0])
        urged = game == foremost and not self._kiosk.tables.unfinished
        ui.frame(Frame.AMBER if urged else Frame.PLATE, go.inset(40, 0))
        ui.text(tr("Play"), go, HEADING, align=Align.MIDDLE)

    def _draw_shelf(self, ui: Ui, room: Box) -> Box:
        """Along the bottom. Returns the room above."""
        kiosk, entries = self._kiosk, list(self._entries())
        if minutes := kiosk.config.max_minutes:
            line, room = room.cut_bottom(ui.line(LABEL), 4)
            text = tr_count(
                "A visit lasts up to {count} minute.", "A visit lasts up to {count} minutes.", minutes
            )
            ui.text(text, line, LABEL, align=Align.MIDDLE)
        count = len(entries) + 1
        rows = 2 if ui.upright and count > 2 else 1
        box, room = room.cut_bottom(rows * (row_height(ui) + 12 + GAP) - GAP, 20)
        if rows == 1:
            people, *places = box.centred(min(box.width, count * ui.grown(364)), box.height).columns(
                count, GAP
            )
        else:
            people, rest = box.rows(2, GAP)
            people, places = people.centred(ui.grown(420), people.height), rest.columns(len(entries), GAP)
        label = tr_count("{count} player", "{count} players", kiosk.people)
        counter(ui, "players", people, label, kiosk.people, CROWDS, partial(setattr, kiosk, "people"))
        for (key, label, icon, press), place in zip(entries, places, strict=True):
            button(ui, key, place, label, press, icon=icon, style=CAPTION)
        return room

    def _entries(self) -> Iterator[MenuItem]:
        context, config = self.context, self._kiosk.config
        if paths := config.level_paths(context.games):
            push = context.stack.push
            yield MenuItem("levels", tr("Expeditions"), Icon.FLAG, lambda: push(LevelsScene(context, paths)))
        if config.party and party_game(context.games).name in self._kiosk.games:
            yield MenuItem("party", tr("Party"), Icon.PEOPLE, context.navigator.party)
        if config.phones:
            yield MenuItem("phones", tr("Phones"), Icon.PHONE, partial(show_phones, context))

    def _record(self, game: str) -> Record:
        config, people = self._kiosk.config, self._kiosk.people
        terms = config.difficulty, config.short_cave, config.variants
        return walk_up_record(self.context.games[game], people, *terms)

    def _play(self, game: str) -> None:
        self.context.navigator.play(self.context.table_for(self._record(game)))

    def _learn(self, game: str) -> None:
        self.context.navigator.lesson(game, self._record(game))
