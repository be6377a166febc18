"""The evening's board, from which each team in turn goes underground."""

from datetime import datetime
from functools import partial
from typing import Any

from subterra_game.engine import theme
from subterra_game.engine.audio import Mood
from subterra_game.engine.graphics.box import Box
from subterra_game.engine.graphics.icons import Icon
from subterra_game.engine.graphics.skin import Frame
from subterra_game.engine.graphics.ui import Align, Ui
from subterra_game.engine.text.styles import BODY, HEADING, TITLE
from subterra_game.engine.text.typed import tidy_name
from subterra_game.engine.text.words import tr, tr_count
from subterra_game.engine.widgets import (
    GAP,
    Look,
    button,
    closing_button,
    counter,
    dialog,
    page_frame,
    page_head,
    pinned_note,
    row_height,
    stepper,
    toggle,
)
from subterra_game.files.setup import MOST_TEAMS, Party
from subterra_game.rules.grades import Difficulty, Medal
from subterra_game.screens.backdrops import Backdrop, draw_backdrop
from subterra_game.screens.context import Context, Scene
from subterra_game.screens.dialogs.question import Answer, Question
from subterra_game.screens.dialogs.text_entry import TextEntry
from subterra_game.screens.medals import difficulty_name, draw_medal
from subterra_game.screens.menus.settings import TURN_TIMER
from subterra_game.screens.party.board import TEAM_NAMES, draw_result, result_height, team_label
from subterra_game.screens.phones.scene import phones_button
from subterra_game.table.party import (
    CROWDS,
    cave_left_by,
    next_team,
    party_game,
    party_record,
    ranked,
    standings,
    tonight,
    winner,
)


class PartyScene(Scene):
    def __init__(self, context: Context) -> None:
        super().__init__(context, "start")
        context.writer.flush()
        self.party = tonight(context.settings.party or Party(teams=TEAM_NAMES[:2], started=_now()))
        self._teams = standings(self.context.games, self.party)

    def resume(self) -> None:
        self.context.audio.set_mood(Mood.TITLE)

    def back(self) -> None:
        self.context.navigator.leave()

    def change(self, **changes: Any) -> None:
        self.party = self.party.model_copy(update=changes)
        self.context.change_settings(party=self.party)
        self._teams = standings(self.context.games, self.party)

    def draw(self, ui: Ui) -> None:
        draw_backdrop(ui, Backdrop.CAMP)
        head, body = page_frame(ui)
        options, head = head.cut_end(ui.grown(260, 0.6), GAP)
        count, head = head.cut_end(2 * head.height + ui.grown(180), GAP)
        head = phones_button(ui, self.context, head, ui.grown(760))
        page_head(ui, head, tr("The evening's board"), self.back)
        teams = len(self.party.teams)
        label = tr_count("{count} team", "{count} teams", teams)
        counter(ui, "teams", count, label, teams, range(2, MOST_TEAMS + 1), self._resize)
        open_options = partial(self.context.stack.push, PartyOptions(self))
        button(ui, "options", options, tr("Options"), open_options, icon=Icon.SETTINGS)
        call, board = body.cut_end(body.width * 0.38, 2 * GAP)
        self._draw_board(ui, board)
        self._draw_call(ui, call)

    def _draw_board(self, ui: Ui, box: Box) -> None:
        tall, up_next = result_height(ui), next_team(self._teams)
        height = len(self._teams) * (tall + GAP) + 4
        typed = self.context.host.typed_names
        board = box.cut_top(min(box.height, height + 60))[0]
        ui.frame(Frame.BOARD, board)
        with ui.scrolling("teams", board.inset(28), lambda _: height, reading=not typed) as content:
            rows = content.inset(8).stack(len(self._teams), tall, GAP)
            for place, (team, row) in enumerate(zip(ranked(self._teams), rows, strict=True), start=1):
                if typed:
                    key, row = row.cut_end(84, GAP)
                    key = key.centred(76, 76)
                    ask = partial(self._ask_name, team.team)
                    why_not = tr("A team keeps its name once it has played.") if team.games else ""
                    tip = tr("Change the name")
                    button(ui, f"name-{place}", key, "", ask, icon=Icon.KEYBOARD, tip=tip, why_not=why_not)
                draw_result(
                    ui, self.context, row, place, team_label(team.team), team.best, lit=team.team == up_next
                )

    def _draw_call(self, ui: Ui, box: Box) -> None:
        rule = tr("Each team gets a fresh cave. The best medal leads, and then the fewest rounds.")
        words = ui.line(BODY) + ui.line(TITLE) + ui.text_height(rule, box.width - 56)
        go = ui.grown(104, 0.4)
        panel, camp = box.cut_top(words + go + 80, GAP)
        pinned_note(ui, panel)
        start, rest = panel.inset(28, 24).cut_bottom(go)
        rest = ui.paragraph(tr("Next to go down"), rest, BODY, theme.QUIET, Align.MIDDLE)
        name, rest = rest.cut_top(ui.line(TITLE), 4)
        ui.text(team_label(next_team(self._teams)), name, TITLE, theme.LAMP, Align.MIDDLE, may_cut=True)
        ui.paragraph(rule, rest, BODY, align=Align.MIDDLE)
        button(ui, "start", start, tr("Go underground"), self._start, look=Look.MAIN, style=HEADING)
        self._draw_camp(ui, camp)

    def _draw_camp(self, ui: Ui, box: Box) -> None:
        won = winner(self._teams)
        if won and won.best:
            plate, medal = box.cut_bottom(ui.line(HEADING) + 40, GAP)
            draw_medal(ui, Medal(str(won.best.summary.medal)), medal, age=10)
            ui.frame(Frame.PLATE, plate)
            text = tr("Winners: {name}", name=team_label(won.team))
            ui.text(text, plate.inset(40, 4), HEADING, theme.LAMP, Align.MIDDLE, may_cut=True)
        else:
            self.context.screens(party_game(self.context.games).name).draw_line_up(
                ui, box.inset(30, 0).moved(0, -30).cut_bottom(min(box.height - 40, 220))[0]
            )

    def _resize(self, count: int) -> None:
        teams = self.party.teams
        unused = (name for name in TEAM_NAMES if name not in teams)
        self.change(teams=(*teams, *unused)[:count])

    def _ask_name(self, team: str) -> None:
        self.context.stack.push(TextEntry(self.context, tr("Name"), "", partial(self._rename, team)))

    def _rename(self, team: str, typed: str) -> None:
        name = tidy_name(typed) or team
        if any(team_label(name) == team_label(other) for other in self.party.teams if other != team):
            self.context.refuse(tr("Another team has that name."))
        else:
            self.change(teams=tuple(name if each == team else each for each in self.party.teams))

    def _start(self) -> None:
        self.change()
        team = next_team(self._teams)
        begun, notices = cave_left_by(self.context.games, self.party, team)
        self.context.navigator.play(
            self.context.table_for(begun or party_record(self.context.games, self.party, team))
        )
        if begun:
            self.context.toasts.show(tr("The team goes on in the cave that it left."), Icon.PEOPLE)
        self.context.navigator.tell(notices)


class PartyOptions(Scene):
    overlay = True

    def __init__(self, board: PartyScene) -> None:
        super().__init__(board.context)
        self._board = board

    def draw(self, ui: Ui) -> None:
        party, change, tall = self._board.party, self._board.change, row_height(ui)
        body = dialog(ui, tr("Options"), ui.grown(940, 0.7), 6 * (tall + GAP) + 4)
        difficulty, short, players, timer, clear, foot = body.stack(6, tall, GAP)
        levels = [(each, difficulty_name(each)) for each in Difficulty]
        stepper(
            ui,
            "difficulty",
            difficulty,
            tr("Difficulty"),
            levels,
            party.difficulty,
            lambda chosen: change(difficulty=chosen),
        )
        toggle(ui, "short", short, tr("Short cave"), party.short, lambda on: change(short=on))
        sizes = [(count, tr_count("{count} player", "{count} players", count)) for count in CROWDS]
        stepper(ui, "players", players, tr("Each team"), sizes, party.players, lambda n: change(players=n))
        TURN_TIMER.draw(ui, timer, self.context)
        button(ui, "clear", clear, tr("Clear the board"), self._ask_clear, icon=Icon.ROTATE)
        closing_button(ui, foot.moved(0, 16), self.back)

    def _ask_clear(self) -> None:
        clear = Answer("clear", tr("Clear the board"), lambda: self._board.change(started=_now()))
        answers = [Answer("cancel", tr("Cancel")), clear]
        self.context.stack.push(
            Question(self.context, tr("Are you sure?"), tr("Every team starts again."), answers)
        )


def _now() -> datetime:
    return datetime.now().astimezone()
