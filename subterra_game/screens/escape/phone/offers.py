"""What a seat's phone is offered. Every legal move is among the offers."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from subterra_game.engine.text.words import listing, percent, tr, tr_count
from subterra_game.phones.sheet import Choice, Offer
from subterra_game.rules.escape.actions import takes_a_check
from subterra_game.rules.escape.costs import cost
from subterra_game.rules.escape.forecast import Risk, check_odds, exit_odds
from subterra_game.rules.escape.moves import END, PLACEMENTS, Action, Move
from subterra_game.rules.escape.pieces import Caver, Cell
from subterra_game.rules.escape.placing import as_placed
from subterra_game.rules.escape.routes import cells_of
from subterra_game.rules.escape.state import View
from subterra_game.rules.escape.ways import Way, Ways
from subterra_game.screens.escape.names import (
    action_icon,
    action_name,
    action_text,
    kind_name,
    role_name,
    tile_text,
)
from subterra_game.screens.escape.phone.cave import lit_layers
from subterra_game.screens.escape.play.foresight import Foresight
from subterra_game.screens.escape.play.offers import usual_offers
from subterra_game.screens.phones.describing import bearing, openings, sides_name

#: A tap on the map makes these, so they have no pouch.
_ON_THE_MAP = {Action.WALK, Action.EXPLORE, Action.SWIM, Action.SQUEEZE, Action.SURFACE, *PLACEMENTS}


def choices(caver: Caver, moves: Sequence[Move]) -> Iterator[Choice]:
    for action in Action:
        prices = [cost(caver.role, move) for move in moves if move.action is action]
        if prices and action not in _ON_THE_MAP:
            yield Choice(
                action, action_name(action), action_text(action), action_icon(action), cost=min(prices)
            )


class Offers:
    """For the caver who is to move."""

    def __init__(self, view: View, caver: Caver, with_odds: bool) -> None:
        self._view, self._caver = view, caver
        self._foresight = Foresight(view) if with_odds else None

    def of(self, moves: Sequence[Move]) -> Iterator[Offer]:
        if self._view.placing:
            yield from (
                self._placing(it) if it.action in PLACEMENTS else self._offer((it,), it.action)
                for it in moves
            )
            return
        usual = usual_offers(self._view)
        for each in usual.values():
            yield self._offer(each.moves, "")
            if reveal := each.as_reveal:
                yield self._offer(reveal.moves, "")
        taken = set()
        singles = (
            self._offer((move,), None if move.action in _ON_THE_MAP else move.action) for move in moves
        )
        # Of several Runs to one tile, the map has the safest and shortest.
        for offer in sorted(singles, key=lambda it: (bool(it.warning), len(it.path))):
            yield replace(offer, choice=None) if offer.cell and (offer.choice, offer.cell) in taken else offer
            taken.add((offer.choice, offer.cell))
        if not self._view.ap and END in moves:
            yield self._offer((END,), "")
        ways = Ways(self._view, self._caver.role)
        for cell in ways.turns().keys() - usual.keys():
            if isinstance(way := ways.to(cell), Way) and way.now:
                yield self._way(cell, way)

    def _offer(self, moves: tuple[Move, ...], choice: str | None) -> Offer:
        view, caver, last = self._view, self._caver, moves[-1]
        path: tuple[Cell, ...] = (last.cell,) if last.cell else ()
        for move in moves if caver.at and not view.placing else ():
            path += cells_of(path[-1] if path else caver.at or (0, 0), move)
        action = next((it.action for it in reversed(moves) if it.action is not Action.WALK), Action.WALK)
        verb = action_name(action)
        if last.caver:
            verb = tr("{action}: {caver}", action=verb, caver=role_name(last.caver))
        price = sum(cost(caver.role, move) for move in moves)
        names = listing(dict.fromkeys(action_name(it.action) for it in moves)) if len(moves) > 1 else verb
        enters = (
            path and action not in (Action.DIG, Action.DEMOLISH, Action.REPEL) and view.cave.get(path[-1])
        )
        text = tr("{tile}: {effect}", tile=kind_name(enters.kind), effect=tile_text(enters)) if enters else ""
        steps = sides_name(side for move in moves for side in move.sides)
        return Offer(
            [str(move) for move in moves],
            tr("{action}: {cost} AP", action=names, cost=price) if price else names,
            verb,
            action_icon(action),
            " ".join([*self._odds(moves), text or action_text(action)]),
            self._warning(moves),
            steps or (bearing((0, 0), last.cell) if last.cell else ""),
            price,
            choice,
            path[-1] if path else None,
            path,
        )

    def _odds(self, moves: tuple[Move, ...]) -> Iterator[str]:
        if self._foresight is None:
            return
        odds, action = self._foresight.explore(moves), moves[-1].action
        if takes_a_check(self._caver, action):
            yield tr("{chance} to pass.", chance=percent(check_odds(self._caver)))
        if odds and odds.risk.hurt:
            yield tr("{chance} to be hurt there.", chance=percent(odds.risk.hurt))
        if odds and odds.stays_behind:
            yield tr("{chance} that you cannot enter.", chance=percent(odds.stays_behind))
        if chance := (odds.exit if odds else exit_odds(self._view) if action is Action.REVEAL else 0):
            yield tr("{chance} that it is the Exit.", chance=percent(chance))

    def _warning(self, moves: tuple[Move, ...]) -> str:
        if self._foresight is None:
            return ""
        if moves == (END,) and self._foresight.round_risks[self._caver.role].knocked_out == 1:
            return tr("Stay here, and you will be knocked out")
        return word_risk(self._foresight.risk(moves))

    def _placing(self, move: Move) -> Offer:
        view, placing = self._view, self._view.placing
        assert placing
        drawn = view.spare if move.action is Action.PLACE_SPARE and view.spare else placing.tile
        tile = as_placed(drawn, "".join(move.sides), placing.side)
        return Offer(
            [str(move)],
            tr("{action}: {tile}", action=action_name(move.action), tile=kind_name(tile.kind)),
            action_name(move.action),
            action_icon(move.action),
            tile_text(tile),
            self._warning((move,)),
            openings(tile.open),
            cell=placing.cell,
            preview=lit_layers(view, placing.cell, tile),
        )

    def _way(self, cell: Cell, way: Way) -> Offer:
        first, tile = self._offer(way.now, ""), self._view.cave.get(cell)
        place = kind_name(tile.kind) if tile else tr("Open end")
        return replace(
            first,
            title=tr_count(
                "{place}: {count} turn away", "{place}: {count} turns away", way.turns, place=place
            ),
            verb=tr("Head there"),
            text=first.title,
            warning=first.warning or (word_risk(way.risk) if self._foresight else ""),
            where=bearing(self._caver.at or (0, 0), cell),
            cell=cell,
            path=way.cells,
            far=True,
        )


def word_risk(risk: Risk) -> str:
    if risk.knocked_out == 1:
        return tr("This will knock you out!")
    if risk.knocked_out:
        return tr("{chance} to be knocked out.", chance=percent(risk.knocked_out))
    return tr("{chance} to be hurt.", chance=percent(risk.hurt)) if risk.hurt else ""
