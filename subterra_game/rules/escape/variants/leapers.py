"""Leapers: tremors wake a second breed of nightmare, which is quick, bites once, and can be struck."""

from collections.abc import Mapping
from typing import ClassVar

from subterra_game.rules.contract import Refusal
from subterra_game.rules.escape import nightmares, walking
from subterra_game.rules.escape.events import Check
from subterra_game.rules.escape.moves import Action, Move
from subterra_game.rules.escape.pieces import LEAPER, Card, Caver, Cell, Hazard, Kind, Leaper, Nightmare, Role
from subterra_game.rules.escape.resolution import Position, Resolution
from subterra_game.rules.escape.setup import MOST_LEAPERS, Setup
from subterra_game.rules.escape.state import View
from subterra_game.rules.escape.variants import refusals as no
from subterra_game.rules.escape.variants.base import ActionRule, VariantRules
from subterra_game.rules.escape.variants.events import LeaperSpawned

#: The health that a Tremor card and its leapers can take before the last of them picks a den.
_MOST_HARM = {1: 1, 2: 2 + (LEAPER.bite or 0)}


def leapers(position: Position) -> list[Nightmare]:
    """Oldest first."""
    return [nightmare for nightmare in position.nightmares if nightmare.leaper]


def _strike_condition(view: View, caver: Caver, at: Cell, move: Move) -> Refusal | None:
    side = move.sides[0]
    if not any(leaper.at == side.of(at) for leaper in leapers(view)):
        return no.NoLeaper()
    return walking.unconnected(view.cave, at, side)


def _strike(game: Resolution, caver: Caver, move: Move) -> None:
    assert caver.at is not None
    if game.check(caver, Check.STRIKE):
        oldest = next(leaper for leaper in leapers(game) if leaper.at == move.sides[0].of(caver.at))
        nightmares.remove(game, oldest, repelled_by=caver.role)


class LeapersRules(VariantRules):
    actions: ClassVar[Mapping[Action, ActionRule]] = {
        Action.STRIKE: ActionRule(lambda view, _: bool(leapers(view)), _strike_condition, _strike)
    }

    def set_up(self, game: Resolution, setup: Setup) -> None:
        numbered = enumerate(setup.leapers, game.spawned)
        game.nightmares += tuple(Leaper(number, cell) for number, cell in numbered)
        game.spawned += len(setup.leapers)

    def after_hazard(self, game: Resolution, card: Card) -> None:
        for _ in range(card.times if card.hazard is Hazard.TREMOR else 0):
            if len(leapers(game)) < MOST_LEAPERS and (den := nightmares.nearest_den(game)):
                game.tell(LeaperSpawned(game.spawned, den))
                nightmares.appear(game, Leaper(game.spawned, den))

    def checks_that_matter(self, view: View, card: Card) -> list[Role]:
        """Whom the Tremor knocks out decides the den, and a leaper bites at once if a caver is on it."""
        standing = [(caver, caver.at) for caver in view.cavers if caver.health and caver.at]
        if card.hazard is not Hazard.TREMOR or all(view.cave[at].kind is not Kind.DEN for _, at in standing):
            return []
        return [caver.role for caver, _ in standing if caver.health <= _MOST_HARM[card.times]]
