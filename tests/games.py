"""Records of every game, for the tests that hold for all of them."""

from dataclasses import replace

from subterra_game.files.history.logbook import Logbook
from subterra_game.files.records import Record, load_record
from subterra_game.files.setup import RANDOM_CAVER, Seat, TableSetup
from subterra_game.files.tunnels.record import tunnels_record
from subterra_game.games import GAMES
from subterra_game.rules.chance import Stream
from subterra_game.table.escape.dealer import escape_record

LOGBOOK = Logbook(GAMES)


def _escape(seed):
    cavers = 4 + seed % 3
    seats = tuple(Seat(name=f"Player {n}", cavers=(RANDOM_CAVER,)) for n in range(cavers))
    difficulty = ("easy", "normal", "hard", "expert")[seed % 4]
    return escape_record(
        TableSetup(
            seats=seats, seed=seed, difficulty=difficulty, short=seed % 2 == 1, first_seat=seed % cavers
        )
    )


def _tunnels(seed):
    return tunnels_record([Seat(name=f"Player {n}") for n in range(2 + seed % 3)], seed=seed)


NEW_RECORD = {"escape": _escape, "tunnels": _tunnels}


def new_record(game="escape", seed=0) -> Record:
    """The seed also picks the size of the table and the options."""
    return NEW_RECORD[game](seed)


def random_play(record, most=100_000):
    """Each move of a seeded random game, with the state after it. Every verb is as likely as another."""
    rules = GAMES[record.game].rules
    state, stream = rules.start(record.setup)[0], Stream(record.setup.seed, "test")
    for _ in range(most):
        if not (legal := rules.legal_moves(state)):
            return
        verbs = sorted({str(move).split()[0] for move in legal})
        verb = stream.choice(verbs)
        move = stream.choice([move for move in legal if str(move).split()[0] == verb])
        state = rules.play(state, move)[0]
        yield move, state


def played_record(game="escape", seed=0, most=100_000) -> Record:
    """A game after so many random moves, or at its end."""
    record = new_record(game, seed)
    return replace(record, moves=tuple(move for move, _ in random_play(record, most)))


def read_record(path, games) -> Record:
    return load_record(path, games).record
