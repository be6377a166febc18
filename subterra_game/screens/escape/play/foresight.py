"""The rules' forecasts for one position, each worked out once."""

from functools import cache, partial

from subterra_game.rules.escape import consequences, forecast
from subterra_game.rules.escape.consequences import Hunt, Threat
from subterra_game.rules.escape.events import Cause
from subterra_game.rules.escape.forecast import ExploreOdds, Risk
from subterra_game.rules.escape.legality import refusal
from subterra_game.rules.escape.moves import Action, Move
from subterra_game.rules.escape.pieces import Cell
from subterra_game.rules.escape.state import View
from subterra_game.screens.escape.play.offers import usual_offers

Moves = tuple[Move, ...]


class Foresight:
    """Each forecast takes the moves to suppose, which may be none."""

    def __init__(self, view: View) -> None:
        self.view = view
        self.move_risks = cache(partial(forecast.move_risks, view))
        self.round_risks = cache(partial(forecast.round_risks, view))
        self.worst = cache(partial(consequences.worst, view))
        self.explore = cache(partial(_explore_odds, view))
        self.hunts = cache(partial(_hunts, view))
        self.reach_with_exert = cache(partial(_reach_with_exert, view))

    def risk(self, moves: Moves) -> Risk:
        """To the caver who makes them, from the moves alone."""
        assert self.view.active is not None
        return self.move_risks(moves)[self.view.active.role]

    def threat(self, moves: Moves) -> Threat:
        """An Exert's check comes whatever the move, so it marks none."""
        worst = self.worst(moves)
        return Threat.NONE if worst.cause is Cause.EXERTION and worst == self.worst(()) else worst.threat


def _explore_odds(view: View, moves: Moves) -> ExploreOdds | None:
    """Of the Explore that ends these moves, if one does and the caver gets that far."""
    there = forecast.supposing(view, moves[:-1])
    explores = moves[-1].action is Action.EXPLORE and there.active and there.active.conscious
    return forecast.explore_odds(there, moves[-1].sides[0]) if explores else None


def _reach_with_exert(view: View) -> set[Cell]:
    exert = Move(Action.EXERT)
    if refusal(view, exert):
        return set()
    offers = usual_offers(forecast.supposing(view, (exert,)))
    return {cell for cell, offer in offers.items() if not offer.stays_put}


def _hunts(view: View, moves: Moves) -> list[Hunt]:
    return consequences.hunts(forecast.supposing(view, moves) if moves else view)
