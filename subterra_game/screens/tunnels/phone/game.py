"""Tunnels' page: a seat's hand and goals, and the board to play on."""

from collections.abc import Iterator, Sequence

from subterra_game.engine.graphics.icons import Icon
from subterra_game.engine.text.words import listing, number, tr, tr_count
from subterra_game.phones.game import PhoneGame, Sight
from subterra_game.phones.sheet import Choice, Entry, Gauge, Play, Section
from subterra_game.rules.tunnels.cards import SHAPES, Card, RouteGoal
from subterra_game.rules.tunnels.legality import card_refusal
from subterra_game.rules.tunnels.moves import END, TAKES, Action, keep
from subterra_game.rules.tunnels.scoring import offered, progress, score
from subterra_game.rules.tunnels.state import Progress, Step, View
from subterra_game.screens.phones.describing import log_lines, rules_of
from subterra_game.screens.seats.names import seat_colour, seat_name
from subterra_game.screens.tunnels.log import newest_first
from subterra_game.screens.tunnels.names import (
    card_in_full,
    card_name,
    card_text,
    card_title,
    goal_name,
    goal_standing,
    goal_text,
    numeral,
)
from subterra_game.screens.tunnels.phone.board import art, offers, spots
from subterra_game.screens.tunnels.play.advice import what_to_do
from subterra_game.screens.tunnels.play.selection import Selection
from subterra_game.screens.tunnels.play.wording import move_name, word_refusal
from subterra_game.screens.tunnels.teaching.rulebook import pages
from subterra_game.table.flow import AnyFlow


class TunnelsPhone(PhoneGame):
    shows_aim = False  # It would give the hand away.

    def look(self, flow: AnyFlow, seat: int | None, ready: bool) -> Sight:
        sight = super().look(flow, seat, ready)
        if not sight.view.house.open_hands:
            return sight
        hands = (None if it.bot else flow.view(index).hands[index] for index, it in enumerate(sight.seats))
        return sight._replace(view=sight.view._replace(hands=tuple(hands)))

    def rules(self) -> Sequence[Section]:
        return rules_of(pages())

    def describe(self, sight: Sight) -> Play:
        view: View = sight.view
        seat, turn = sight.seat, view.turn
        selection = Selection(view, sight.moves)
        players = [_player(sight, view, index) for index in range(len(view.players))]
        sections, facts = (
            [Section(tr("Players"), players)],
            [(Icon.CLOCK, tr("Round {number}", number=view.round))],
        )
        if view.market:
            sections.insert(0, Section(tr("Market"), [_for_sale(view, card) for card in view.market]))
        if seat is not None and (offer := offered(view, seat)):
            sections.insert(0, Section(tr("Goals to choose from"), [_goal(it) for it in offer]))
        if seat is not None:
            sections.insert(0, Section(tr("Your goals"), [_goal(it) for it in progress(view, seat)]))
            facts.insert(0, (Icon.EXERT, tr("{count} energy", count=view.players[seat].energy)))
        return Play(
            _banner(sight, view),
            _prompt(sight, selection),
            list(spots(sight, view)),
            view.players[seat if seat is not None else turn.player if turn else 0].marker,
            (tr("Goals"), Icon.FLAG),
            sections,
            log_lines((line.text, line.colour) for line in newest_first(sight.events, sight.seats)),
            facts=facts,
            choices=[*_on_offer(sight, view), *_hand(sight, view), *_rooms(selection)],
            offers=list(offers(sight, selection)),
            last_choice=Choice(Action.END, tr("End turn"), icon=Icon.END_TURN)
            if END in sight.moves
            else None,
        )


def _on_offer(sight: Sight, view: View) -> Iterator[Choice]:
    """The market's cards and the draft's goals, while the seat may have one."""
    entries = {TAKES[card]: _for_sale(view, card) for card in view.market}
    if sight.seat is not None:
        entries |= {keep(it.goal): _goal(it) for it in offered(view, sight.seat)}
    for move, entry in entries.items():
        if move in sight.moves:
            yield Choice(str(move), move_name(view, move), " ".join(entry.lines), picture=entry.picture)


def _hand(sight: Sight, view: View) -> Iterator[Choice]:
    step = view.turn.step if view.turn and sight.moves else None
    acting, free = step in (Step.ACT, Step.FREE_DIG), step is Step.FREE_DIG
    for card in view.hand_of(sight.seat).cards if sight.seat is not None else ():
        face, reason = view.cards[card], card_refusal(view, card) if acting else None
        yield Choice(
            card,
            card_name(card),
            card_in_full(card, view.cards, free=free),
            picture=art(f"card-{card}"),
            corners=(
                number(0 if free and card in SHAPES else face.cost),
                number(face.points) if face.points else "",
            ),
            why_not=word_refusal(reason) if reason else "",
        )


def _rooms(selection: Selection) -> Iterator[Choice]:
    if selection.uses:
        yield Choice(Action.USE, tr("Use a room"), tr("Choose one of the marked rooms."), Icon.EXERT)


def _for_sale(view: View, card: Card) -> Entry:
    return Entry(card_title(card, view.cards), [card_text(card, view.cards)], art(f"card-{card}"))


def _goal(standing: Progress) -> Entry:
    goal = standing.goal
    worth = tr_count("{count} point", "{count} points", standing.points)
    picture = art(goal.landmark if isinstance(goal, RouteGoal) else goal.room)
    return Entry(goal_name(goal), [listing([worth, goal_standing(standing)]), goal_text(goal)], picture)


def _player(sight: Sight, view: View, seat: int) -> Entry:
    player, hand = view.players[seat], view.hands[seat]
    facts = [
        tr("Score {score}", score=numeral(score(view, seat).total)),
        tr("{count} energy", count=player.energy),
        tr_count("{count} card", "{count} cards", len(player.backs)),
        tr_count("{count} tunnel", "{count} tunnels", len(player.tunnels)),
    ]
    lines = [listing(facts)]
    if hand and seat != sight.seat:
        lines += [listing(map(card_name, hand.cards)), listing(map(goal_name, hand.goals))]
    return Entry(seat_name(sight.seats, seat), lines, art(f"emblem-{seat}"), seat_colour(seat))


def _banner(sight: Sight, view: View) -> Entry:
    if not (turn := view.turn):
        winners = listing(
            seat_name(sight.seats, seat) for seat in (view.outcome.winners if view.outcome else ())
        )
        return Entry(tr("Winners: {name}", name=winners), picture=art("star"))
    left = tr_count("{count} action left", "{count} actions left", turn.actions)
    gems = Gauge("gem", turn.actions, turn.actions, left)
    seat = turn.player
    lines = [tr("Last round!")] if view.round == view.last_round else []
    return Entry(seat_name(sight.seats, seat), lines, art(f"emblem-{seat}"), seat_colour(seat), [gems])


def _prompt(sight: Sight, selection: Selection) -> Entry:
    if not (turn := selection.view.turn):
        return Entry(tr("The game is over."))
    if not sight.moves:
        name = seat_name(sight.seats, turn.player)
        return Entry(tr("{name} is playing", name=name), [tr("Tap the map to point on the big screen.")])
    advice = what_to_do(selection)
    return Entry(advice.title, [advice.text])
