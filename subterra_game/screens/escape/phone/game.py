"""Escape's page, and what its orders do."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from subterra_game.engine.graphics.icons import Icon
from subterra_game.engine.text.words import labelled, listing, tr
from subterra_game.files.setup import seat_leading
from subterra_game.phones.game import PhoneGame, Sight
from subterra_game.phones.sheet import Entry, Gauge, Offer, Play, Section
from subterra_game.rules.escape.forecast import Risk, round_risks
from subterra_game.rules.escape.moves import Action, parse_move
from subterra_game.rules.escape.pieces import Caver, Hazard, Role
from subterra_game.rules.escape.rounds import next_round, still_to_play, turn_ap
from subterra_game.rules.escape.state import View
from subterra_game.screens.context import Context
from subterra_game.screens.escape.colours import CAVER_COLOURS
from subterra_game.screens.escape.figure_art import Feeling
from subterra_game.screens.escape.names import (
    ability_name,
    ability_text,
    action_name,
    action_text,
    caver_name,
    hazard_name,
    role_name,
    rounds_of_light,
)
from subterra_game.screens.escape.orders.phone import TELL, bot_offers, bot_pouches, tell, tellings
from subterra_game.screens.escape.phone.cave import GROUND, lamps, spots
from subterra_game.screens.escape.phone.offers import Offers, choices
from subterra_game.screens.escape.play.log import newest_first
from subterra_game.screens.escape.play.notes.advice import word_risk
from subterra_game.screens.escape.teaching.rulebook import pages
from subterra_game.screens.escape.variants import registry as variants
from subterra_game.screens.escape.variants.charges import word_fuse, word_tally
from subterra_game.screens.medals import medal_name
from subterra_game.screens.phones.describing import log_lines, rules_of
from subterra_game.screens.seats.names import seat_name
from subterra_game.table.escape.flow import EscapeFlow, waits_on_exit
from subterra_game.table.flow import AnyFlow

#: Orders for a caver whose turn it is not. The role follows.
_EXERT_LATE, _CALL_ON = "late", "call"


class EscapePhone(PhoneGame):
    def __init__(self, context: Context) -> None:
        self._context = context

    def orders(self, flow: AnyFlow, seat: int) -> Sequence[str]:
        assert isinstance(flow, EscapeFlow)
        view, orders = flow.view(seat), [*super().orders(flow, seat)]
        for role in map(Role, flow.table.seats[seat].cavers):
            if role is flow.late_exerter():
                orders.append(f"{_EXERT_LATE} {role}")
            elif waits_on_exit(view, role, flow.called) and view.caver(role) is not view.active:
                orders.append(f"{_CALL_ON} {role}")
        return [*orders, *tellings(flow, seat)]

    def obey(self, flow: AnyFlow, seat: int, orders: Sequence[str]) -> None:
        assert isinstance(flow, EscapeFlow)
        verb, _, role = orders[0].partition(" ")
        if orders[0] not in self.orders(flow, seat):
            moves = [parse_move(order) for order in orders]
            flow.submit_way(seat, moves, odds_shown=self._context.settings.foresight)
        elif verb == _EXERT_LATE:
            flow.exert_late(seat)
        elif verb == TELL:
            tell(flow, orders[0])
        elif verb == _CALL_ON:
            flow.call_on(Role(role))
        else:
            super().obey(flow, seat, orders)

    def rules(self) -> Sequence[Section]:
        return rules_of(pages())

    def member_name(self, member: str) -> str:
        return role_name(Role(member))

    def describe(self, sight: Sight) -> Play:
        view: View = sight.view
        active, with_odds = view.active, self._context.settings.foresight
        own = _own(sight)
        home = (active and active.at) or min(view.cave.exits if view.medal else (), default=(0, 0))
        belt = list(choices(view, active, sight.moves)) if active else []
        offers: list[Offer] = []
        if active and sight.moves:
            offers += Offers(view, active, sight.seats, with_odds).of(sight.moves)
        risks = round_risks(view) if with_odds and active else {}

        def sheets(cavers: Sequence[Caver]) -> list[Entry]:
            return [_sheet(sight, it, risks.get(it.role)) for it in cavers]

        others = [it for it in view.cavers if it not in own]
        sections = [Section(tr("Your cavers"), sheets(own)), Section(tr("Team"), sheets(others))]
        left = view.hazards.left
        light = rounds_of_light(left)
        facts = [(Icon.LAMP, hazard_name(Hazard.OUT_OF_TIME) if view.hazards.out_of_time else light)]
        if view.charges:
            facts = [(Icon.CLOCK, word_fuse(left))] if view.charges.lit else facts
            facts.append((Icon.CHARGE, word_tally(view.charges)))
        return Play(
            _banner(sight, view),
            _prompt(sight, view, doomed=bool(active and risks and risks[active.role].knocked_out == 1)),
            list(spots(view, home, {offer.cell for offer in offers})),
            view.placing.cell if view.placing else home,
            (tr("Team"), Icon.PEOPLE),
            [section for section in sections if section.entries],
            log_lines((line.text, line.colour) for line in newest_first(sight.events)),
            lamps(view),
            facts,
            [*(choice for choice in belt if choice.key != Action.END), *bot_pouches(sight.orders)],
            [*offers, *_out_of_turn(sight.orders), *bot_offers(sight.orders)],
            # With no AP left, the note offers it.
            next((choice for choice in belt if choice.key == Action.END and view.ap), None),
            view.placing.cell if view.placing and sight.moves else None,
            GROUND,
        )


def _out_of_turn(orders: Sequence[str]) -> Iterator[Offer]:
    for order in orders:
        verb, _, role = order.partition(" ")
        if verb == _EXERT_LATE:
            name = labelled(action_name(Action.EXERT), role_name(Role(role)))
            yield Offer([order], name, name, Icon.EXERT, action_text(Action.EXERT))
        elif verb == _CALL_ON:
            name = labelled(tr("Go back in"), role_name(Role(role)))
            yield Offer([order], name, name, Icon.EXIT)


def _portrait(caver: Caver) -> str:
    feeling = Feeling.OUT_COLD if not caver.conscious else Feeling.HURT if caver.health == 1 else Feeling.WARY
    return f"sprites/{caver.role}/portrait_{feeling}.webp"


def _hearts(caver: Caver) -> Gauge:
    label = tr("{count} health", count=caver.health)
    return Gauge("heart", caver.health, caver.role.max_health, label)


def _player(sight: Sight, caver: Caver) -> str:
    return seat_name(sight.seats, seat_leading(sight.seats, caver.role))


def _sheet(sight: Sight, caver: Caver, risk: Risk | None) -> Entry:
    lines = []
    if risk and risk.hurt:
        lines.append(tr("If the round ended now: {risk}", risk=word_risk(risk, another=True)))
    lines += [fact.text for fact in variants.about_caver(sight.view, caver)]
    for ability in caver.role.abilities:
        uses = tr("Uses left: {count}.", count=caver.uses_left) if ability.uses else ""
        lines.append(f"{labelled(ability_name(ability), ability_text(ability))} {uses}")
    title = labelled(_player(sight, caver), role_name(caver.role))
    return Entry(title, lines, _portrait(caver), CAVER_COLOURS[caver.role], [_hearts(caver)])


def _banner(sight: Sight, view: View) -> Entry:
    if view.medal:
        return Entry(medal_name(view.medal), picture=f"pictures/medal-{view.medal}.webp")
    if not (caver := view.active):
        return Entry("")
    gems = Gauge("gem", view.ap, max(view.ap, 2), tr("{count} AP", count=view.ap))
    role, gauges = caver.role, [_hearts(caver), gems]
    return Entry(role_name(role), [_player(sight, caver)], _portrait(caver), CAVER_COLOURS[role], gauges)


def _own(sight: Sight) -> list[Caver]:
    return [it for it in sight.view.cavers if seat_leading(sight.seats, it.role) == sight.seat]


def _queue(view: View) -> list[Caver]:
    """The caver to move, then those who will be asked for a move, to the end of the next round."""
    turn = view.turn
    assert turn
    orders = [turn.owner] if turn.directed else []
    orders += still_to_play(view, turn.owner) + next_round(view)
    later = (view.cavers[order] for order in orders)
    asked = (it for it in later if turn_ap(view, it) is not None and not view.on_exit(it))
    return [view.cavers[turn.actor], *asked]


def _while_waiting(sight: Sight, view: View) -> Iterator[str]:
    """How the seat's own cavers stand, and when it plays next."""
    if any(order.startswith(_EXERT_LATE) for order in sight.orders):
        yield tr("You can still Exert, for one more AP.")
        return
    own, queue = _own(sight), _queue(view)
    if before := next((other for other, caver in pairwise(queue) if caver in own), None):
        name = _player(sight, before)
        yield tr("You are next.") if queue[1] in own else tr("You play after {name}.", name=name)
    elif any(not (it.conscious or it.lost or view.on_exit(it)) for it in own):
        yield tr("You are knocked out. A friend on your tile can Heal you.")
    elif any(map(view.on_exit, own)):
        yield tr("You are safe on the Exit.")
    yield tr("Tap the map to point on the big screen.")


def _roll_call(sight: Sight, view: View) -> Iterator[str]:
    for heading, out in ((tr("Got out"), True), (tr("Left behind"), False)):
        if names := [caver_name(sight.seats, it.role) for it in view.cavers if view.on_exit(it) == out]:
            yield labelled(heading, listing(names))


def _prompt(sight: Sight, view: View, *, doomed: bool) -> Entry:
    if not (caver := view.active):
        return Entry(tr("The game is over."), [*_roll_call(sight, view)])
    if not sight.moves:
        return Entry(tr("{name} is playing", name=_player(sight, caver)), [*_while_waiting(sight, view)])
    if caver.diving:
        return Entry(action_name(Action.SURFACE), [action_text(Action.SURFACE)])
    if doomed:
        return Entry(tr("Stay here, and you will be knocked out"))
    if not view.ap:
        return Entry(tr("Your turn is done"))
    if view.turn and view.turn.directed:
        return Entry(tr("The Leader gives you 1 AP"), [tr("Tap a marked place, and tap it again to go.")])
    return Entry(variants.goal(view), [tr("Tap a marked place, and tap it again to go.")])
