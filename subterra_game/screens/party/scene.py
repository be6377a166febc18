"""The evening's board, from which the teams go underground. Its amber plate is the next step."""

from datetime import datetime
from functools import partial

from subterra_game.engine import theme
from subterra_game.engine.audio import Mood
from subterra_game.engine.graphics.box import Box
from subterra_game.engine.graphics.icons import Icon
from subterra_game.engine.graphics.skin import Frame
from subterra_game.engine.graphics.ui import Align, Ui
from subterra_game.engine.text.styles import BODY, HEADING, TITLE
from subterra_game.engine.text.words import day, tr
from subterra_game.engine.widgets import GAP, Look, button, page_frame, page_head, row_height
from subterra_game.files.party import TEAM_SIZE, Party
from subterra_game.phones.memory import PARTY
from subterra_game.screens.backdrops import Backdrop, draw_backdrop
from subterra_game.screens.context import Context, Scene
from subterra_game.screens.dialogs.question import Answer, Question
from subterra_game.screens.host import MenuItem
from subterra_game.screens.party.ceremony import CeremonyScene
from subterra_game.screens.party.fireside import draw_fireside
from subterra_game.screens.party.guests import GuestsScene
from subterra_game.screens.party.labels import TEAM_NAMES, person_label, team_label, whole_result_label
from subterra_game.screens.party.ledger import Ledger
from subterra_game.screens.party.options import PartyOptions
from subterra_game.screens.party.scores import draw_callers, draw_teams
from subterra_game.screens.phones.hosting import offer_to_reopen
from subterra_game.screens.phones.scene import phones_corner
from subterra_game.table.calls import callers
from subterra_game.table.party import (
    all_square,
    cave_left_by,
    next_team,
    party_game,
    party_record,
    ranked,
    tonight,
    without_guests,
)


class PartyScene(Scene):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        context.writer.flush()
        if context.settings.party is None:
            context.change_settings(party=Party(teams=TEAM_NAMES[:2], started=datetime.now().astimezone()))
        self.ledger = Ledger(context)
        self._cast = context.screens(party_game(context.games).name).cast()
        #: The teams that have left a cave unfinished.
        self._below: set[str] = set()
        self._greeted = False

    def resume(self) -> None:
        self.context.audio.set_mood(Mood.TITLE)
        party, games = self.ledger.party, self.context.games
        caves = {team: cave_left_by(games, party, team) for team in party.teams}
        self._below = {team for team, (record, _) in caves.items() if record}
        self.focus.key = self._steps()[0].key
        if not self._greeted:
            self._greeted = True
            self.context.warn([notice for _, notices in caves.values() for notice in notices])
            self._greet()

    def _greet(self) -> None:
        """A party of an earlier day is not cleared unasked."""
        ledger, party = self.ledger, self.ledger.party
        if tonight(party) == party or not (ledger.begun or self._below):
            ledger.store(tonight(party))
            offer_to_reopen(self.context, PARTY)
            return
        answers = [
            Answer("go-on", tr("Go on"), self._go_on),
            Answer("new", tr("New party"), partial(self._begin, without_guests(party))),
        ]
        text = tr("The party of {day} is still on the board.", day=day(party.started))
        self.context.stack.push(Question(self.context, tr("Party"), text, answers))

    def _go_on(self) -> None:
        self.ledger.change(continued=datetime.now().astimezone())
        offer_to_reopen(self.context, PARTY)

    def _begin(self, party: Party) -> None:
        self.ledger.store(party)
        self.resume()

    def back(self) -> None:
        self.context.navigator.leave()

    def _steps(self) -> list[MenuItem]:
        """The next step, and then the other that makes sense."""
        teams, push = self.ledger.teams, self.context.stack.push
        start = partial(MenuItem, "start", icon=Icon.PLAY, press=self._start)
        end = MenuItem("ceremony", tr("The ceremony"), Icon.MEDAL, lambda: push(CeremonyScene(self.ledger)))
        early_end = [end] if self.ledger.begun else []
        if next_team(teams).team in self._below:
            return [start(label=tr("Back into the cave")), *early_end]
        if all_square(teams):
            return [end, start(label=tr("One more game each"))]
        if self.ledger.begun or len(self.ledger.party.present) > 1:
            return [start(label=tr("Go underground")), *early_end]
        invite = MenuItem("invite", tr("Add the guests"), Icon.PEOPLE, self._open_guests)
        return [invite, start(label=tr("Go underground"))]

    def update(self, seconds: float) -> None:
        # A guest who joins by phone changes the steps.
        if self.focus.key == "invite" and self._steps()[0].key != "invite":
            self.focus.key = "start"

    def draw(self, ui: Ui) -> None:
        draw_backdrop(ui, Backdrop.FIRESIDE)
        teams, steps = self.ledger.teams, self._steps()
        head, body = page_frame(ui)
        board, rest = body.cut_start(ui.grown(540, 0.2), GAP)
        side, middle = rest.cut_end(ui.grown(440, 0.3), GAP)
        middle = body if ui.upright else middle
        finished = steps[0].key == "ceremony"
        shown = ranked(teams)[0] if finished else next_team(teams)
        names = [person_label(person) for person in shown.people]
        leaders = [names[at * len(names) // TEAM_SIZE] for at in range(TEAM_SIZE)] if names else []
        sign = self._draw_sign(ui, middle, steps[0].key, team_label(shown.team))
        draw_fireside(ui, middle.cut_top(sign.height, 6)[1], self._cast, leaders, glad=finished)
        if ui.upright:  # The sign has a row of its own.
            side, board = body.cut_top(sign.height, GAP)[1].cut_end(side.width, GAP)
            if not self.context.host.phones:  # Nor are there callers, then.
                board = board.moved((side.width + GAP) / 2, 0)
            board = _above_the_figures(ui, board)
        options, head = head.cut_end(ui.grown(214, 0.6), GAP)
        guests, head = head.cut_end(options.width, GAP)
        page_head(ui, head, tr("Party"), self.back)
        button(ui, "guests", guests, tr("Guests"), self._open_guests, icon=Icon.PEOPLE)
        button(ui, "options", options, tr("Options"), self._open_options, icon=Icon.SETTINGS)
        draw_teams(ui, board, teams, "" if finished else shown.team)
        self._draw_side(ui, side, steps)

    def _draw_sign(self, ui: Ui, room: Box, step: str, team: str) -> Box:
        best = ranked(self.ledger.teams)[0].best
        above, title = tr("Next to go down"), team
        if best:
            below = tr("To beat: {result}", result=whole_result_label(best))
        else:
            below = tr("The best medal wins, and then the fewest rounds.")
        if step == "invite":
            above, title, below = "", tr("Who is here?"), tr("Add their names.")
            if self.context.host.phones:
                below = tr("Add their names, or let them join by phone.")
        elif step == "ceremony":
            above, below = tr("In the lead"), tr("Every team has played.")
        width = 2 * min(ui.screen.middle[0] - room.x, room.right - ui.screen.middle[0]) - 24
        words = ui.text_height(below, width - 56)
        height = bool(above) * ui.line(BODY) + TITLE.size * 1.4 + words + 36
        sign = Box(ui.screen.middle[0] - width / 2, room.y, width, height)
        for x in (sign.x + 70, sign.right - 70):
            ui.rope((x, 0), (x, sign.y + 10), 10)
        ui.frame(Frame.SLAB, sign)
        first, rest = sign.inset(28, 16).cut_top(bool(above) * ui.line(BODY))
        last, name = rest.cut_bottom(words)
        ui.text(above, first, BODY, theme.QUIET, Align.MIDDLE)
        ui.text(title, name, TITLE, theme.LAMP, Align.MIDDLE, may_cut=True)
        ui.text(below, last, BODY, align=Align.MIDDLE)
        return sign

    def _draw_side(self, ui: Ui, box: Box, steps: list[MenuItem]) -> None:
        main, *others = steps
        place, box = box.cut_bottom(112, GAP)
        button(ui, main.key, place, main.label, main.press, look=Look.MAIN, style=HEADING)
        for other in others:
            place, box = box.cut_bottom(row_height(ui), GAP)
            button(ui, other.key, place.inset(16, 0), other.label, other.press, icon=other.icon)
        code, box = box.cut_top(ui.grown(400, 0.4) if self.context.phones.server else row_height(ui), 20)
        phones_corner(ui, self.context, code)
        box = _above_the_figures(ui, box) if ui.upright else box
        draw_callers(ui, box, callers(self.ledger.party, self.ledger.teams))

    def _open_guests(self) -> None:
        self.context.stack.push(GuestsScene(self.ledger))

    def _open_options(self) -> None:
        self.context.stack.push(PartyOptions(self.ledger))

    def _start(self) -> None:
        context, party, team = self.context, self.ledger.party, next_team(self.ledger.teams)
        begun, notices = cave_left_by(context.games, party, team.team)
        context.devices.pad_seats.pads.clear()  # The pads are in other hands now.
        context.navigator.play(
            context.table_for(begun or party_record(context.games, party, team.team, team.games))
        )
        if begun:
            context.toasts.show(tr("The team goes on in the cave that it left."), Icon.PEOPLE)
        context.navigator.tell(notices)


def _above_the_figures(ui: Ui, box: Box) -> Box:
    return box._replace(height=0.42 * ui.screen.height - box.y)
