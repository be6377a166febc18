"""The guest list: who has come, and who is in which team."""

import math
from functools import partial

from subterra_game.engine import theme
from subterra_game.engine.graphics.box import Box
from subterra_game.engine.graphics.icons import Icon
from subterra_game.engine.graphics.skin import Frame
from subterra_game.engine.graphics.ui import Align, Ui
from subterra_game.engine.input.focus import Control
from subterra_game.engine.text.styles import BODY, CAPTION, HEADING
from subterra_game.engine.text.words import tr, tr_count
from subterra_game.engine.widgets import (
    GAP,
    Look,
    button,
    counter,
    lit_edge,
    page_frame,
    page_head,
    pinned_note,
    row_height,
)
from subterra_game.files.kiosk.naming import Naming
from subterra_game.files.party import TEAM_SIZE, Person
from subterra_game.screens.backdrops import Backdrop, draw_backdrop
from subterra_game.screens.context import Scene
from subterra_game.screens.party.fireside import draw_crowd
from subterra_game.screens.party.labels import TEAM_NAMES, person_label, team_label
from subterra_game.screens.party.ledger import Ledger
from subterra_game.screens.party.person import PersonScene
from subterra_game.screens.phones.scene import phones_corner
from subterra_game.screens.seats.made_up import made_up_names
from subterra_game.screens.seats.naming import ask_name
from subterra_game.table import roster
from subterra_game.table.party import Standing, cave_left_by, party_game


class GuestsScene(Scene):
    def __init__(self, ledger: Ledger) -> None:
        super().__init__(ledger.context, "add")
        self._ledger = ledger
        self._cast = self.context.screens(party_game(self.context.games).name).cast()

    def draw(self, ui: Ui) -> None:
        ledger = self._ledger
        party = ledger.party
        draw_backdrop(ui, Backdrop.FIRESIDE)
        draw_crowd(ui, self._cast, len(party.present))
        head, body = page_frame(ui)
        shuffle, head = head.cut_end(ui.grown(260, 0.6), GAP)
        count, head = head.cut_end(2 * head.height + ui.grown(180), GAP)
        page_head(ui, head, tr("Guests"), self.back)
        label = tr_count("{count} team", "{count} teams", len(party.teams))
        counter(ui, "teams", count, label, len(party.teams), roster.team_counts(party), self._resize)
        why_not = tr("The teams have begun to play.") if ledger.begun else ""
        button(ui, "shuffle", shuffle, tr("Shuffle"), self._shuffle, icon=Icon.SHUFFLE, why_not=why_not)
        side, teams = body.cut_end(ui.grown(400, 0.4), 2 * GAP)
        self._draw_teams(ui, teams)
        self._draw_side(ui, side)

    def _draw_side(self, ui: Ui, box: Box) -> None:
        party, tall = self._ledger.party, ui.grown(96, 0.3)
        done, box = box.cut_bottom(tall, GAP)
        add, box = box.cut_bottom(tall, 2 * GAP)
        ready = len(party.present) >= 2 * len(party.teams)
        why_not = tr("The party is full.") if roster.is_full(party) else ""
        looks = (Look.BRASS, Look.MAIN) if ready else (Look.MAIN, Look.BRASS)
        label = tr("Add a guest")
        button(
            ui, "add", add, label, self._ask, icon=Icon.PLUS, look=looks[0], style=CAPTION, why_not=why_not
        )
        button(ui, "done", done, tr("Done"), self.back, look=looks[1], style=CAPTION)
        if self.context.phones.server:
            phones_corner(ui, self.context, box.cut_top(min(box.height, 520))[0])
            return
        advice = tr("Each guest joins the smallest team. Press a name to change that.")
        note, box = box.cut_top(ui.text_height(advice, box.width - 48) + 44, 2 * GAP)
        ui.paragraph(advice, pinned_note(ui, note), BODY)
        phones_corner(ui, self.context, box)

    def _draw_teams(self, ui: Ui, box: Box) -> None:
        teams, tall = self._ledger.teams, row_height(ui)
        across = min(len(teams), 2 if ui.upright else 4)
        down, card = math.ceil(len(teams) / across), (TEAM_SIZE + 1) * (tall + 8) + 52
        height = down * (card + GAP)
        with ui.scrolling("teams", box, lambda _: height) as content:
            grid = content.centred(min(content.width, across * 560), height).inset(6)
            for index, (team, place) in enumerate(zip(teams, grid.grid(across, down, GAP), strict=False)):
                self._draw_team(ui, index, team, place)

    def _draw_team(self, ui: Ui, index: int, team: Standing, box: Box) -> None:
        ui.frame(Frame.BOARD, box)
        title, *rows = box.inset(26).rows(TEAM_SIZE + 1, 8)
        name, named = team_label(team.team), partial(button, ui, style=CAPTION, may_cut=True)
        if self.context.host.naming is Naming.NONE:
            ui.text(name, title, HEADING, theme.LAMP, Align.MIDDLE, may_cut=True)
        else:
            ask, tip = partial(self._ask_team_name, team), tr("Change the name")
            named(f"name-{index + 1}", title, name, ask, look=Look.BRASS, tip=tip)
        with_phones = {guest.person for guest in self.context.phones.guests}
        for place, (person, row) in enumerate(zip(team.people, rows, strict=False)):
            icon = Icon.PHONE if person.key in with_phones else Icon.PERSON
            show = partial(self._show, person)
            named(f"guest-{index}-{place}", row, person_label(person), show, icon=icon, look=Look.PAPER)
        for place, row in enumerate(rows[len(team.people) :]):
            if place:
                ui.frame(Frame.WELL, row.inset(2, 4))
            else:
                add = Control(f"add-{index}", ui.pixels(row), partial(self._ask, index))
                ui.frame(Frame.WELL, row.inset(2, 4), lit_edge(ui, add, row))
                ui.icon(Icon.PLUS, row.centred(36, 36), theme.LAMP)

    def _show(self, person: Person) -> None:
        self.context.stack.push(PersonScene(self._ledger, person))

    def _resize(self, count: int) -> None:
        self._ledger.store(roster.resized(self._ledger.party, count, TEAM_NAMES, begun=self._ledger.begun))

    def _shuffle(self) -> None:
        self._ledger.store(roster.shuffled(self._ledger.party))

    def _ask(self, team: int | None = None) -> None:
        add = partial(self._add, team)
        if self.context.host.naming is Naming.NONE:
            add(made_up_names(1, [person.name for person in self._ledger.party.people])[0])
        else:
            ask_name(self.context, "", add)

    def _add(self, team: int | None, name: str) -> None:
        known = roster.called(self._ledger.party, name)
        if known and known.team is not None:
            self.context.refuse(tr("Someone else has that name."))
        elif name:
            self._ledger.welcome(name, team=team)

    def _ask_team_name(self, team: Standing) -> None:
        # Its games know it by its name.
        if team.played or cave_left_by(self.context.games, self._ledger.party, team.team)[0]:
            self.context.refuse(tr("A team keeps its name once it has played."))
        else:
            ask_name(self.context, "", partial(self._rename, team.team))

    def _rename(self, team: str, name: str) -> None:
        teams = self._ledger.party.teams
        if any(team_label(name) == team_label(other) for other in teams if other != team):
            self.context.refuse(tr("Another team has that name."))
        elif name:
            self._ledger.change(teams=tuple(name if each == team else each for each in teams))
