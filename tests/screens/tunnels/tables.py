"""Tables of Tunnels for the screens' tests."""

from dataclasses import replace

from subterra_game.files.setup import Seat
from subterra_game.files.tunnels.box import first_cards
from subterra_game.files.tunnels.record import tunnels_record
from subterra_game.games import GAMES
from subterra_game.rules.tunnels.board import parse_board
from subterra_game.rules.tunnels.cards import Card, Pile
from subterra_game.rules.tunnels.setup import HouseRules
from subterra_game.table.table import Table

ANN, BEN, BOT = Seat(name="Ann"), Seat(name="Ben"), Seat(bot="steady")
BOARD = parse_board(["M..*..F", "...L...", ".1...2.", "..#....", "G..3..R"])
GOALS = (
    ("route lake", "set 2 garden", "route geode"),
    ("route fossil", "route ruin", "set 2 bedroom"),
    ("route mushrooms", "set 3 garden", "set 2 workshop"),
)


def staged(
    hand="bend straight garden", *moves, seats=(ANN, BOT), rival="fork fork bedroom", goals=GOALS, **house
):
    """The first seat is to move, on BOARD. Each pile is of one card."""
    record = tunnels_record(seats, BOARD, HouseRules(**house), seed=1)
    by_name = {str(goal): goal for goal in first_cards().goals}
    piles = {
        Pile.TUNNELS: (Card.STRAIGHT,) * 8,
        Pile.ROOMS: (Card.STOREROOM,) * 4,
        Pile.SPECIALS: (Card.SUPPLY_CRATE,) * 4,
    }
    setup = replace(
        record.setup,
        cards=first_cards(),
        first=0,
        hands=tuple(
            tuple(map(Card, cards.split())) for cards in (hand, rival, "bend bend workshop")[: len(seats)]
        ),
        goals=tuple(tuple(by_name[name] for name in names) for names in goals[: len(seats)]),
        piles={Pile.DECK: piles[Pile.TUNNELS]} if house.get("one_pile") else piles,
    )
    table = Table(replace(record, setup=setup), GAMES)
    for move in moves:
        table.play(move)
    return table


def steady_move(table):
    return GAMES["tunnels"].choose("steady", table.view(table.decider), table.bot_seed).move


def played(seats, rounds=99, seed=3, writer=None, **house):
    """By steady bots, up to the first seat's turn in that round."""
    table = Table(tunnels_record(seats, None, HouseRules(**house), seed=seed), GAMES, writer)
    while not table.over and not (table.view().round >= rounds and table.decider == 0):
        table.play(steady_move(table))
    return table
