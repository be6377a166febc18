"""Games with variants and house rules, which the layout walk has few of."""

from dataclasses import replace

from subterra_game.files.setup import RANDOM_CAVER, Seat, TableSetup
from subterra_game.files.tunnels.record import tunnels_record
from subterra_game.rules.grades import Variant
from subterra_game.rules.tunnels.setup import HouseRules
from subterra_game.screens.navigation import Navigation
from subterra_game.table.escape.dealer import escape_record
from subterra_game.table.opening import fresh_seed
from tests.games import random_play


def with_variants(variants):
    seed = fresh_seed()
    seats = tuple(Seat(cavers=(RANDOM_CAVER,) * 2, bot=bot) for bot in (None, "steady"))
    return escape_record(TableSetup(seats=seats, seed=seed, short=True, variants=tuple(variants)))


def with_house_rules(names):
    seed = fresh_seed()
    seats = [Seat(), Seat(bot="steady"), Seat(), Seat()][: 2 + seed % 3]
    return tunnels_record(seats, house=HouseRules(**dict.fromkeys(names, True)), seed=seed)


def _some_way_in(deal, options):
    def start(game):
        record = deal(options)
        moves = tuple(move for move, _ in random_play(record, record.setup.seed // 3 % 80))
        game.go(Navigation.play, game.context.table_for(replace(record, moves=moves[:-1])))

    return start


def starts():
    """Each option alone, and all of a game's together."""
    return {
        f"tables-{', '.join(chosen)}": _some_way_in(deal, chosen)
        for deal, options in ((with_variants, list(Variant)), (with_house_rules, HouseRules._fields))
        for chosen in (*([it] for it in options), options)
    }
