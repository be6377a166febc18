"""What a seat's phone is offered. Every legal move is among the offers."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

from subterra_game.engine.graphics.icons import Icon
from subterra_game.engine.text.words import labelled, listing, percent, tr
from subterra_game.files.setup import Seat
from subterra_game.phones.sheet import Choice, Offer
from subterra_game.rules.escape.actions import takes_a_check
from subterra_game.rules.escape.costs import cost
from subterra_game.rules.escape.forecast import check_odds
from subterra_game.rules.escape.moves import END, PLACEMENTS, Action, Move
from subterra_game.rules.escape.pieces import Caver, Cell, Kind, Side
from subterra_game.rules.escape.placing import as_placed
from subterra_game.rules.escape.state import View
from subterra_game.rules.escape.turning import ranked_rotations
from subterra_game.rules.escape.ways import Way, Ways
from subterra_game.screens.escape.names import (
    action_icon,
    action_name,
    caver_name,
    kind_name,
    tile_text,
)
from subterra_game.screens.escape.phone.cave import lit_layers, sentence
from subterra_game.screens.escape.play.choices import end_name
from subterra_game.screens.escape.play.foresight import Foresight
from subterra_game.screens.escape.play.notes.advice import (
    about_action,
    about_course,
    about_things,
    about_tile,
    chances,
    dangers,
)
from subterra_game.screens.escape.play.offers import Offer as CellOffer
from subterra_game.screens.escape.play.offers import offer_of, usual_offers
from subterra_game.screens.escape.play.panels.note import Row
from subterra_game.screens.escape.play.survey import Course
from subterra_game.screens.escape.props import EscapeProp
from subterra_game.screens.escape.variants import registry as variants
from subterra_game.screens.phones.describing import bearing, openings, sides_name

#: A tap on the map makes these, so they have no pouch.
_ON_THE_MAP = {
    Action.WALK,
    Action.EXPLORE,
    Action.SWIM,
    Action.SQUEEZE,
    Action.SURFACE,
    Action.CRAWL,
    *PLACEMENTS,
}
_BARE = (Kind.PLAIN, Kind.START)


def _name(view: View, action: Action) -> str:
    """As on the big screen's belt."""
    if action is Action.END:
        return end_name(view)
    return tr("Redraw") if action is Action.REDRAW else action_name(action)


def choices(view: View, caver: Caver, moves: Sequence[Move]) -> Iterator[Choice]:
    pouches = {it.action: it for it in variants.pouches(view)}
    # A phone's belt scrolls, and what a variant adds matters only here and now.
    for action in sorted(Action, key=lambda it: it not in pouches):
        prices = [cost(caver.role, move) for move in moves if move.action is action]
        if prices and action not in _ON_THE_MAP:
            icon = action_icon(action)
            pouch = pouches.get(action)
            prop = pouch.picture if pouch else EscapeProp.__members__.get(icon.upper())
            label = (pouch and pouch.label) or _name(view, action)
            picture = f"props/{prop}.webp" if prop else ""
            yield Choice(action, label, about_action(view, action), icon, picture, min(prices))


class Offers:
    """For the caver who is to move, in the words of the big screen's notes."""

    def __init__(self, view: View, caver: Caver, seats: Sequence[Seat], with_odds: bool) -> None:
        self._view, self._caver, self._seats = view, caver, seats
        self._foresight = Foresight(view) if with_odds else None

    def of(self, moves: Sequence[Move]) -> Iterator[Offer]:
        view = self._view
        rotations = [each.move for spare in (False, True) for each in ranked_rotations(view, spare)]
        yield from map(self._placing, rotations)
        usual = usual_offers(view)
        for each in usual.values():
            yield self._offer(each, "")
            if reveal := each.as_reveal:
                yield self._offer(reveal, "")
        singles = [
            self._offer(offer_of(view, move), None if move.action in _ON_THE_MAP else move.action)
            for move in moves
            if move not in rotations
        ]
        taken = set()
        # Of several Runs to one tile, the map has the safest and shortest.
        for offer in sorted(singles, key=lambda it: (bool(it.warning), len(it.path))):
            yield replace(offer, choice=None) if offer.cell and (offer.choice, offer.cell) in taken else offer
            taken.add((offer.choice, offer.cell))
        if view.placing:
            return
        if not view.ap and END in moves:
            yield self._offer(offer_of(view, END), "")
        ways = Ways(view, self._caver.role)
        for cell in ways.turns():
            if cell not in usual and isinstance(way := ways.to(cell), Way) and way.now:
                yield self._way(cell, way)

    def _offer(self, offer: CellOffer, choice: str | None) -> Offer:
        view, foresight, last = self._view, self._foresight, offer.moves[-1]
        path = offer.cells if last.sides or last.cell else ()
        names = listing(dict.fromkeys(_name(view, move.action) for move in offer.moves))
        verb, whom = _name(view, offer.action), caver_name(self._seats, last.caver) if last.caver else ""
        tile = view.cave.get(path[-1]) if path and not offer.stays_put else None
        rows = [
            Row(about_tile(tile) if tile and tile.kind not in _BARE else about_action(view, offer.action))
        ]
        rows += about_things(view, path[-1]) if tile else []
        if foresight and not view.placing:
            rows[:0] = chances(view, offer, foresight)
        if foresight and takes_a_check(self._caver, last.action) and last.action is not Action.STRIKE:
            rows.insert(0, Row(tr("{chance} to pass.", chance=percent(check_odds(self._caver)))))
        steps = sides_name(side for move in offer.moves for side in move.sides)
        return Offer(
            [str(move) for move in offer.moves],
            tr("{action}: {cost} AP", action=names, cost=offer.cost) if offer.cost else names,
            labelled(verb, whom) if whom else verb,
            action_icon(offer.action),
            _sentences(rows),
            variants.doubt(view, offer.moves)
            or (_sentences(dangers(offer, foresight)) if foresight and not view.placing else ""),
            listing(filter(None, (whom, steps, last.cell and bearing((0, 0), last.cell)))),
            offer.cost,
            choice,
            path[-1] if path else None,
            path,
        )

    def _placing(self, move: Move) -> Offer:
        view, placing = self._view, self._view.placing
        assert placing
        drawn = view.spare if move.action is Action.PLACE_SPARE and view.spare else placing.tile
        tile = as_placed(drawn, "".join(move.sides), placing.side)
        return Offer(
            [str(move)],
            labelled(action_name(move.action), kind_name(tile.kind)),
            action_name(move.action),
            action_icon(move.action),
            tile_text(tile),
            _sentences(dangers(offer_of(view, move), self._foresight)) if self._foresight else "",
            openings(tile.open),
            cell=placing.cell,
            preview=lit_layers(view, placing.cell, tile),
            opens=[
                side.of(placing.cell) for side in map(Side, tile.open) if side is not placing.side.opposite
            ],
        )

    def _way(self, cell: Cell, way: Way) -> Offer:
        """This turn's part of a longer way."""
        caver, foresight = self._caver, self._foresight
        note = about_course(self._view, Course(caver.role, cell, way), odds=bool(foresight))
        price = sum(cost(caver.role, move) for move in way.now)
        now = CellOffer(way.now, way.legs[0].cells, price)
        return Offer(
            [str(move) for move in way.now],
            note.title,
            tr("Head there"),
            Icon.WALK,
            _sentences(note.rows),
            _sentences(dangers(now, foresight)) if foresight else "",
            bearing(caver.at or (0, 0), cell),
            price,
            cell=cell,
            path=way.cells,
            far=True,
        )


def _sentences(rows: Iterable[Row]) -> str:
    texts = (labelled(row.text, row.figure) if row.figure else row.text for row in rows)
    return " ".join(map(sentence, texts))
