"""Prints the balance figures of Tunnels, from games between bots. Run it after changing a card or a board."""

import argparse
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import partial
from math import sqrt
from operator import itemgetter
from pathlib import Path
from statistics import mean, median

from subterra_game.bots.kinds import BOT_KINDS
from subterra_game.bots.tunnels import choose_move, steady
from subterra_game.files.levels.reading import read_level
from subterra_game.files.notices import FileError
from subterra_game.files.tunnels.box import BOARD_IDS, board_ids, read_cards, shipped_board, shipped_cards
from subterra_game.games import GAMES
from subterra_game.rules import chance
from subterra_game.rules.tunnels import events as happened
from subterra_game.rules.tunnels.board import Board
from subterra_game.rules.tunnels.cards import ROOMS, Card, CardSet, Pile, RouteGoal
from subterra_game.rules.tunnels.game import TUNNELS
from subterra_game.rules.tunnels.moves import Action, Move
from subterra_game.rules.tunnels.network import openings
from subterra_game.rules.tunnels.scoring import score
from subterra_game.rules.tunnels.setup import DEFAULT_RULES, HouseRules, Setup
from subterra_game.rules.tunnels.state import Ending, Step, View

Bot = Callable[[View, int], Move]


def hoarder(view: View, seed: int) -> Move:
    """Steady, but it first fills its store of energy, and then spends only from a nearly full one."""
    assert view.turn
    step, energy = view.turn.step, view.players[view.turn.player].energy
    saving = energy < view.cards.most_energy - 2

    def keenness(rated: steady.Rated) -> float:
        worth, move = rated
        spends = step is Step.ACT and move.action in (Action.DIG, Action.BUILD)
        return worth + saving * (10 * (move.pile is Pile.SPECIALS) - 100 * spends)

    return max(steady.rated_moves(view), key=keenness)[1]


def staller(view: View, seed: int) -> Move:
    """Steady, but it never digs the last tunnel."""
    assert view.turn
    player, rated = view.players[view.turn.player], steady.rated_moves(view)
    if len(player.tunnels) == view.house.last_tunnel - 1:
        workshops = [tunnel.at for tunnel in player.tunnels if tunnel.room is Card.WORKSHOP]
        rated = [(worth, move) for worth, move in rated if not move.sides and move.cell not in workshops]
    return max(rated, key=itemgetter(0))[1]


BOTS: dict[str, Bot] = {kind: partial(choose_move, kind) for kind in BOT_KINDS}
BOTS |= {"hoarder": hoarder, "staller": staller}


@dataclass
class Tally:
    games: int = 0
    rounds: list[int] = field(default_factory=list)
    scores: list[int] = field(default_factory=list)
    #: A shared win counts as a fraction.
    wins: dict[tuple[str, int], float] = field(default_factory=dict)
    counts: Counter[object] = field(default_factory=Counter)

    def share(self, kind: str, index: int) -> float:
        return 100 * self.wins.get((kind, index), 0) / self.games

    def rate(self, part: object, whole: object) -> str:
        return f"{100 * self.counts[part] / self.counts[whole]:.1f}" if self.counts[whole] else "-"


def side_by_side(view: View) -> bool:
    """Whether a tunnel lies beside a rival's."""
    owners = {tunnel.at: seat for seat, player in enumerate(view.players) for tunnel in player.tunnels}
    return any(
        owners.get(other, seat) != seat for cell, seat in owners.items() for other, _ in openings(cell, "ES")
    )


def count_half_time(view: View, winners: Sequence[int], counts: Counter[object]) -> None:
    """The leader is by the whole score, with the secret goals. A shared lead is lost if none of them wins."""
    totals = [score(view, seat).total for seat in range(len(view.players))]
    counts["games"] += 1
    counts["side by side"] += side_by_side(view)
    counts["lead lost"] += all(totals[seat] < max(totals) for seat in winners)


def play_out(setup: Setup, bots: Sequence[str], lead: int, tally: Tally) -> None:
    """One game. The first bot sits at `lead`, and its cards and goals are the ones that are counted."""
    seated = [bots[(seat - lead) % len(bots)] for seat in range(len(bots))]
    counted = [seat for seat, name in enumerate(seated) if name == bots[0]]
    state, counts = TUNNELS.start(setup)[0], tally.counts
    after_round, actions = [state.view], 0
    while (seat := TUNNELS.decider(state)) is not None:
        move = BOTS[seated[seat]](TUNNELS.view(state, seat), setup.seed)
        if move.action in (Action.DIG, Action.BUILD, Action.PLAY, Action.USE):
            actions += bool(state.view.turn and state.view.turn.step is Step.ACT)
        elif move.action is Action.END:
            counts.update({"turns": 1, "no action": actions == 0, "under two": actions < 2})
            actions = 0
        if seat in counted and move.card and move.action is not Action.TAKE:
            counts["spent", move.card] += 1
            counts["played", move.card] += move.action not in (Action.DISCARD, Action.DROP)
        state, events = TUNNELS.play(state, move)
        if state.view.round >= len(after_round) + 1:
            after_round.append(state.view)
        for event in events if move.cell else ():
            if isinstance(event, happened.WalledIn):
                counts["walled in"] += 1
            elif isinstance(event, happened.RoomBuilt | happened.RoomUsed) and seat in counted:
                counts[type(event), event.room] += 1
    view, outcome = state.view, state.view.outcome
    assert outcome
    tally.games += 1
    count_half_time(after_round[outcome.rounds // 2], outcome.winners, counts)
    tally.rounds.append(outcome.rounds)
    tally.scores += [score.total for score in outcome.scores]
    counts["deck"] += outcome.ending is Ending.DECK
    for seat in outcome.winners:
        for key in (
            ("shaft", seat),
            ("place", (seat - view.first) % len(bots)),
            ("bot", (seat - lead) % len(bots)),
        ):
            tally.wins[key] = tally.wins.get(key, 0) + 1 / len(outcome.winners)
    for seat in counted:
        for goal, points, missing in outcome.goals[seat]:
            name = f"route {points - goal.points:2} away" if isinstance(goal, RouteGoal) else str(goal)
            counts["dealt", name] += 1
            counts["met", name] += missing == 0


def match(
    board: Board, cards: CardSet, house: HouseRules, bots: Sequence[str], games: int, seed: int
) -> Tally:
    """The first player and the first bot's seat each go round in turn."""
    tally, players = Tally(), len(bots)
    board = board.clockwise(players)
    for game in range(games):
        deal = chance.number(seed, f"balance {players} {board.rows()}", game)
        play_out(
            Setup(players, board, cards, house, deal, game % players), bots, game // players % players, tally
        )
    return tally


def print_figures(title: str, bots: Sequence[str], tally: Tally, *, details: bool) -> None:
    players, counts = len(bots), tally.counts
    kinds = ("shaft", "place") if len(set(bots)) == 1 else ("bot",)
    margin = 196 * sqrt((players - 1) / players**2 / tally.games)
    print(
        f"{title}: {','.join(bots)}, {tally.games} games (a fair share is {100 / players:.1f} +-{margin:.1f})"
    )
    for kind in kinds:
        print(f"  wins % by {kind}:", *(f"{tally.share(kind, index):.1f}" for index in range(players)))
    print(
        f"  median rounds {median(tally.rounds):g}, longest {max(tally.rounds)};"
        f" mean score {mean(tally.scores):.1f};"
        f" deck endings {100 * counts['deck'] / tally.games:.1f}%;"
        f" players walled in {100 * counts['walled in'] / tally.games / players:.2f}%"
    )
    print(
        f"  turns with no action {tally.rate('no action', 'turns')}%,"
        f" with fewer than two {tally.rate('under two', 'turns')}%;"
        f" at half time, side by side {tally.rate('side by side', 'games')}%,"
        f" and the leader goes on to lose {tally.rate('lead lost', 'games')}%",
        flush=True,
    )
    if details:
        goals = sorted(key[1] for key in counts if isinstance(key, tuple) and key[0] == "dealt")
        lines = {
            "played, not discarded": {card: tally.rate(("played", card), ("spent", card)) for card in Card},
            "rooms used": {
                room: tally.rate((happened.RoomUsed, room), (happened.RoomBuilt, room)) for room in ROOMS
            },
            "goals met": {goal: tally.rate(("met", goal), ("dealt", goal)) for goal in goals},
        }
        for label, rates in lines.items():
            print(f"  {label} %:", ", ".join(f"{name} {rate}" for name, rate in rates.items()))


def _bots(text: str) -> list[str]:
    names = text.split(",")
    if not 2 <= len(names) <= 4 or not set(names) <= set(BOTS):
        raise argparse.ArgumentTypeError(f"give 2 to 4 of: {', '.join(BOTS)}")
    return names


def _board(name: str) -> Board:
    board = shipped_board(name) if name in board_ids() else read_level(Path(name), GAMES).design
    if not isinstance(board, Board):
        raise ValueError(f"{name} is not a Tunnels board")
    return board


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "tables",
        nargs="*",
        type=_bots,
        default=[["steady"] * players for players in (2, 3, 4)],
        help=f"such as veteran,steady, from: {', '.join(BOTS)} (default: 2, 3 and 4 steady bots)",
    )
    parser.add_argument("--games", type=int, default=1800, help="for each table and board")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument(
        "--board",
        action="append",
        help="a shipped board or a .tmx file (default: the one for that many players)",
    )
    parser.add_argument("--cards", type=Path, help="a card set in place of assets/tunnels/cards.json")
    parser.add_argument("--house", action="append", default=[], choices=HouseRules._fields)
    parser.add_argument("--details", action="store_true", help="add the first bot's cards and goals")
    given = parser.parse_args()
    house = DEFAULT_RULES._replace(**dict.fromkeys(given.house, True))
    try:
        if given.games < 1:
            raise ValueError("--games must be 1 or more")
        cards = read_cards(given.cards) if given.cards else shipped_cards()
        for bots in given.tables:
            for name in given.board or [BOARD_IDS[len(bots)]]:
                tally = match(_board(name), cards, house, bots, given.games, given.seed)
                print_figures(name, bots, tally, details=given.details)
    except (FileError, ValueError) as error:
        parser.error(str(error))


if __name__ == "__main__":
    main()
