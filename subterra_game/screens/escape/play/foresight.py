"""The rules' forecasts for one position, each worked out once."""

from functools import cached_property

from subterra_game.rules.escape import forecast
from subterra_game.rules.escape.events import NightmareLeft, NightmareStepped
from subterra_game.rules.escape.forecast import ExploreOdds, Risk
from subterra_game.rules.escape.moves import Action, Move
from subterra_game.rules.escape.pieces import Role
from subterra_game.rules.escape.state import View

Moves = tuple[Move, ...]


class Foresight:
    def __init__(self, view: View) -> None:
        self.view = view
        self._after: dict[Moves, Foresight] = {(): self}
        self._risks: dict[Moves, Risk] = {}
        self._explores: dict[Moves, ExploreOdds | None] = {}

    def after(self, moves: Moves) -> "Foresight":
        """The forecasts if these moves were made and went well."""
        if moves not in self._after:
            self._after[moves] = Foresight(forecast.supposing(self.view, moves))
        return self._after[moves]

    def risk(self, moves: Moves) -> Risk:
        if moves not in self._risks:
            self._risks[moves] = forecast.move_risk(self.view, moves)
        return self._risks[moves]

    def explore(self, moves: Moves) -> ExploreOdds | None:
        """The odds of the Explore that ends these moves, if one does and the caver gets that far."""
        if moves not in self._explores:
            there = self.after(moves[:-1]).view
            explores = moves[-1].action is Action.EXPLORE and there.active and there.active.conscious
            self._explores[moves] = forecast.explore_odds(there, moves[-1].sides[0]) if explores else None
        return self._explores[moves]

    @cached_property
    def nightmares(self) -> list[NightmareStepped | NightmareLeft]:
        return forecast.nightmare_steps(self.view)

    @cached_property
    def round_risks(self) -> dict[Role, Risk]:
        return forecast.round_risks(self.view)
