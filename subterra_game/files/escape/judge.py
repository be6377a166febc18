"""Escape's `Judge`. Every honour needs a medal."""

from collections.abc import Iterator
from enum import StrEnum

from subterra_game.files.escape.goals import Verdict, progress
from subterra_game.files.honours import Finished, Honours
from subterra_game.files.levels.descent import LAST
from subterra_game.rules.escape.events import ActionTaken, KnockedOut
from subterra_game.rules.escape.moves import Action
from subterra_game.rules.escape.pieces import Role
from subterra_game.rules.escape.state import View
from subterra_game.rules.escape.variants.gear import brought_out
from subterra_game.rules.grades import Difficulty, Medal, Variant

_A_CROWD = 4


class Feat(StrEnum):
    OWN_WITS = "own-wits"
    ON_OUR_FEET = "on-our-feet"
    NO_MEDIC = "no-medic"
    STEADY_PACE = "steady-pace"
    AFTER_DARK = "after-dark"
    EXPERTS = "experts"
    ALL_AT_ONCE = "all-at-once"
    FULL_SOFA = "full-sofa"
    THE_BOTTOM = "the-bottom"


def honours(game: Finished) -> Honours:
    view: View = game.view
    if view.medal is Medal.FAILURE:
        return Honours()
    goals = progress(game.goals, game.events, view)
    return Honours(
        goals=tuple(str(it.goal) for it in goals if it.verdict is Verdict.MET),
        feats=tuple(feat for feat, won in _feats(game, view) if won),
        gear=tuple(item.id for item in brought_out(view).values()),
    )


def _feats(game: Finished, view: View) -> Iterator[tuple[Feat, bool]]:
    people = sum(not seat.bot for seat in game.seats)
    if not people:
        return
    yield Feat.FULL_SOFA, people >= _A_CROWD
    yield Feat.THE_BOTTOM, game.level == LAST
    # A level, or a record with decks of its own, can be made to win itself.
    setup = game.setup
    if game.level or setup.tiles is not None or setup.hazards is not None:
        return
    gold = view.medal is Medal.GOLD
    actions = {it.move.action for it in game.events if isinstance(it, ActionTaken)}
    yield Feat.OWN_WITS, gold and game.aid.unaided
    yield Feat.ON_OUR_FEET, not any(isinstance(event, KnockedOut) for event in game.events)
    yield Feat.NO_MEDIC, all(caver.role is not Role.MEDIC for caver in view.cavers)
    yield Feat.STEADY_PACE, Action.EXERT not in actions
    yield Feat.AFTER_DARK, gold and view.hazards.out_of_time
    yield Feat.ALL_AT_ONCE, len(view.variants) == len(Variant)
    yield Feat.EXPERTS, setup.difficulty is Difficulty.EXPERT
