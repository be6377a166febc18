"""What hangs beside the cave in a party's game: the team, the result to beat and the calls."""

from collections import Counter

from subterra_game.engine import theme
from subterra_game.engine.graphics.box import Box
from subterra_game.engine.graphics.icons import Icon
from subterra_game.engine.graphics.skin import Frame
from subterra_game.engine.graphics.ui import Align, Ui
from subterra_game.engine.text.styles import CAPTION, LABEL, SMALL
from subterra_game.engine.text.words import number, tr, tr_count
from subterra_game.rules.grades import Medal
from subterra_game.screens.context import Context
from subterra_game.screens.party.labels import medal_of, result_label, team_label
from subterra_game.screens.party.ledger import Ledger
from subterra_game.screens.pictures import medal_picture
from subterra_game.table import calls
from subterra_game.table.party import ranked
from subterra_game.table.table import AnyTable

_MEDAL = 44


class Plaque:
    def __init__(self, context: Context, table: AnyTable) -> None:
        self._context, self._table = context, table
        self._ledger = Ledger(context)
        self._best = ranked(self._ledger.teams)[0].best

    def draw(self, ui: Ui, room: Box) -> None:
        """At the foot of the room."""
        table, phones = self._table, self._context.phones
        waiting = any(guest.joined and guest.seat is None for guest in phones.guests)
        rounds = calls.rounds_to_call(table) if waiting else 0
        state = rounds, calls.calls_are_open(table), room
        ui.remember("party", state, lambda: self._paint(ui, room, rounds), merged=True)

    def _paint(self, ui: Ui, room: Box, rounds: int) -> None:
        """`rounds` are left for the phones to call in."""
        table, width, line = self._table, room.width - 36, ui.line(SMALL)
        made = Counter(calls.calls_on(self._ledger.party, table.record.slot).values())
        closing = tr_count(
            "{count} round left to call the medal", "{count} rounds left to call the medal", rounds
        )
        if calls.calls_are_open(table):
            made.clear()  # They are secret until they close.
        foot = ui.text_height(closing, width, SMALL) if rounds else max(line, _MEDAL) * bool(made)
        box = room.cut_bottom(ui.line(CAPTION) + (2 * line + 4) * bool(self._best) + foot + 30)[0]
        ui.frame(Frame.CASE, box)
        title, rest = box.inset(18, 12).cut_top(ui.line(CAPTION))
        ui.text(team_label(table.record.team_name), title, CAPTION, theme.LAMP, may_cut=True)
        if self._best:
            row, rest = rest.cut_top(2 * line + 4)
            badge, words = row.cut_start(_MEDAL, 10)
            ui.image(medal_picture(medal_of(self._best), ui.px(_MEDAL * 1.4)), badge)
            first, second = words.rows(2)
            if self._best.aid.helped:
                mark, first = first.cut_end(28)
                ui.icon(Icon.BOT if self._best.aid.bots else Icon.HINT, mark, theme.QUIET)
            ui.text(tr("To beat"), first, LABEL, theme.QUIET, may_cut=True)
            ui.text(result_label(self._best), second, SMALL, may_cut=True)
        if rounds:
            ui.text(closing, rest, SMALL, theme.GOOD)
        elif made:
            _draw_calls(ui, rest, made)


def _draw_calls(ui: Ui, row: Box, made: Counter[Medal]) -> None:
    medals = [medal for medal in Medal if made[medal]]
    if ui.text_width(tr("Calls"), LABEL) + 62 * len(medals) < row.width:
        heading, row = row.cut_start(ui.text_width(tr("Calls"), LABEL) + 2, 4)
        ui.text(tr("Calls"), heading, LABEL, theme.QUIET)
    for medal, place in zip(medals, row.columns(max(2, len(medals))), strict=False):
        badge, count = place.cut_start(min(_MEDAL * 0.8, place.width / 2))
        ui.image(medal_picture(medal, ui.px(_MEDAL)), badge)
        ui.text(number(made[medal]), count, LABEL, align=Align.START, may_cut=True)
