"""The only list of the variants' rules."""

from collections.abc import Sequence

from subterra_game.rules.escape.pieces import Variant
from subterra_game.rules.escape.resolution import Position
from subterra_game.rules.escape.setup import Setup
from subterra_game.rules.escape.variants.base import VariantRules
from subterra_game.rules.escape.variants.charges import ChargesRules
from subterra_game.rules.escape.variants.crawl import CrawlRules
from subterra_game.rules.escape.variants.gear import GearRules
from subterra_game.rules.escape.variants.leapers import LeapersRules

REGISTRY: dict[Variant, VariantRules] = {
    Variant.CRAWL: CrawlRules(),
    Variant.GEAR: GearRules(),
    Variant.CHARGES: ChargesRules(),
    Variant.LEAPERS: LeapersRules(),
}
ADDED_RULES = {action: rule for rules in REGISTRY.values() for action, rule in rules.actions.items()}


def variants_of(game: Position | Setup) -> Sequence[VariantRules]:
    return [REGISTRY[variant] for variant in game.variants] if game.variants else ()


def prepared(setup: Setup) -> Setup:
    for variant in variants_of(setup):
        setup = variant.prepare(setup)
    return setup
