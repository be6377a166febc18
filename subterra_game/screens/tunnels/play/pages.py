"""What opens over the game: the whole log with the cards seen, and one player's standing."""

from collections.abc import Sequence

from subterra_game.engine import theme
from subterra_game.engine.graphics.box import Box
from subterra_game.engine.graphics.ui import Align, Ui
from subterra_game.engine.text.styles import BODY, SMALL, STRONG
from subterra_game.engine.text.words import tr
from subterra_game.engine.widgets import GAP, closing_button, dialog, row_height
from subterra_game.files.setup import Seat
from subterra_game.rules.contract import Event
from subterra_game.rules.tunnels.cards import Card
from subterra_game.rules.tunnels.foresight import unseen_cards
from subterra_game.rules.tunnels.scoring import progress, score
from subterra_game.rules.tunnels.state import View
from subterra_game.screens.context import Context, Scene
from subterra_game.screens.play.panels.log import LogPage, draw_log, titled
from subterra_game.screens.seats.names import seat_name
from subterra_game.screens.tunnels.animation.fan import Fan
from subterra_game.screens.tunnels.cards import card_art
from subterra_game.screens.tunnels.log import newest_first
from subterra_game.screens.tunnels.names import SCORE_PARTS, card_name, card_text, signed
from subterra_game.screens.tunnels.panels.goals import draw_goals, draw_secret_goals
from subterra_game.screens.tunnels.panels.seats import draw_points


class LogScene(LogPage):
    """It shows only what the whole table knows."""

    def __init__(self, context: Context, view: View, seats: Sequence[Seat], events: Sequence[Event]) -> None:
        super().__init__(context)
        self._view, self._seats, self._events = view.showing_only(()), seats, events

    def paint(self, ui: Ui, log: Box, rest: Box) -> None:
        draw_log(ui, log, newest_first(self._events, self._seats))
        cards, unseen = self._view.cards, unseen_cards(self._view)
        in_the_box = [card for card in Card if cards[card].copies]

        def height_of(card: Card, width: float) -> float:
            return ui.line(STRONG) + ui.text_height(card_text(card, cards), width - 70, SMALL) + 16

        room = titled(ui, rest, tr("Cards still in the piles or in hands"))
        with ui.scrolling(
            "cards", room, lambda wide: sum(height_of(it, wide) for it in in_the_box), reading=True
        ) as rest:
            for card in in_the_box:
                row, rest = rest.cut_top(height_of(card, rest.width))
                art, words = row.cut_start(56, 14)
                ui.image(card_art(card, ui.px(52)), art)
                title, text = words.cut_top(ui.line(STRONG))
                count, title = title.cut_end(ui.grown(160))
                ui.text(card_name(card), title, STRONG)
                ui.text(
                    tr("{seen} of {total}", seen=unseen[card], total=cards[card].copies),
                    count,
                    align=Align.END,
                )
                ui.paragraph(card_text(card, cards), text, SMALL, theme.QUIET)


class PlayerScene(Scene):
    """A player's score as it stands, with the hand and the goals if the view shows them."""

    overlay = True

    def __init__(self, context: Context, view: View, seats: Sequence[Seat], seat: int) -> None:
        super().__init__(context, "back")
        self._view, self._seat, self._name = view, seat, seat_name(seats, seat)
        hand = view.hands[seat]
        self._fan = Fan()
        self._fan.hold(hand.cards if hand else view.players[seat].backs)

    def update(self, seconds: float) -> None:
        self._fan.update(1 if self.context.settings.reduced_motion else seconds)

    def draw(self, ui: Ui) -> None:
        view, seat = self._view, self._seat
        body = dialog(ui, self._name, ui.grown(1240, 0.5), 320 + 304 + 2 * GAP + row_height(ui))
        foot, body = body.cut_bottom(row_height(ui), GAP)
        hand, body = body.cut_bottom(304, GAP)
        goals, parts = body.cut_end(640, 40)
        goals = goals.centred(goals.width, 190)
        *rows, total = parts.rows(len(SCORE_PARTS) + 1)
        points, secret = score(view, seat), view.hands[seat] is None
        for name, value, row in zip(SCORE_PARTS, points, rows, strict=True):
            count, row = row.cut_end(90)
            ui.text(tr(name), row, BODY, theme.QUIET)
            ui.text(
                tr("+?") if secret and name == SCORE_PARTS[1] else signed(value),
                count,
                STRONG,
                align=Align.END,
            )
        ui.text(tr("Score so far"), draw_points(ui, total, points.total, theme.LAMP), STRONG, theme.LAMP)
        if secret:
            draw_secret_goals(ui, goals, view.players[seat].goal_count)
        else:
            draw_goals(ui, goals, progress(view, seat))
        self._fan.draw(ui, hand, view.cards)
        closing_button(ui, foot, self.back)
