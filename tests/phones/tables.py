from subterra_game.files.setup import Seat, TableSetup
from subterra_game.files.tunnels.record import tunnels_record
from subterra_game.rules.tunnels.setup import HouseRules
from subterra_game.table.escape.dealer import escape_record


def sit_down(game, record):
    game.app.navigator.play(table := game.context.table_for(record))
    return table


def escape(game, seed=1, **options):
    seats = Seat(cavers=("engineer", "geologist")), Seat(cavers=("medic", "scout"))
    return sit_down(game, escape_record(TableSetup(seats=seats, seed=seed, short=True, **options)))


def tunnels(game, seats=None, seed=1, **house):
    return sit_down(game, tunnels_record(seats or [Seat(), Seat()], house=HouseRules(**house), seed=seed))
