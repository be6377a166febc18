"""Foresight: exact odds from what everyone can see, found by running the real rules on every roll."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from fractions import Fraction
from functools import partial
from typing import NamedTuple

from subterra_game.rules.contract import Event
from subterra_game.rules.escape import actions, hazards, nightmares, placing, rounds, walking
from subterra_game.rules.escape.events import LeaperFled, NightmareLeft, NightmareStepped
from subterra_game.rules.escape.moves import Action, Move
from subterra_game.rules.escape.pieces import (
    OUT_OF_TIME,
    Ability,
    Card,
    Caver,
    Hazard,
    Item,
    Kind,
    Role,
    Side,
    Tile,
)
from subterra_game.rules.escape.resolution import LOWEST_SUCCESS, Resolution, check_bonus
from subterra_game.rules.escape.setup import DIE_FACES
from subterra_game.rules.escape.state import Placing, Secrets, State, View
from subterra_game.rules.escape.variants.registry import variants_of

NEVER, ALWAYS = Fraction(0), Fraction(1)
_NO_SECRETS = Secrets((), (), 0, ())
_ANY_FACE = [(face, Fraction(1, len(DIE_FACES))) for face in DIE_FACES]


class Risk(NamedTuple):
    """The chance of losing any health, and of losing all of it or being lost."""

    hurt: Fraction = NEVER
    knocked_out: Fraction = NEVER


class ExploreOdds(NamedTuple):
    """For the tile that is drawn, before any Hunch or spare."""

    stays_behind: Fraction
    risk: Risk
    exit: Fraction


def check_odds(caver: Caver) -> Fraction:
    return sum((odds for face, odds in _ANY_FACE if face + check_bonus(caver) >= LOWEST_SUCCESS), NEVER)


class _Foreseen(Resolution):
    def next_item(self) -> Item | None:
        """Nobody knows it yet, and it does nothing until it is taken."""
        return None


class _Supposed(_Foreseen):
    """One way that the dice could fall. Checks pass, apart from those of the cavers who are watched."""

    def __init__(self, view: View, watched: Sequence[Role] = (), choices: Sequence[int] = ()) -> None:
        super().__init__(State(view, _NO_SECRETS, 0))
        self.odds = ALWAYS
        self.other_ways: list[list[int]] = []
        self._watched = watched
        self._choices = list(choices)

    def roll(self, caver: Caver | None = None) -> int:
        if caver is None:
            ways = _ANY_FACE
        elif caver.role in self._watched:
            passes = check_odds(caver)
            ways = [(DIE_FACES[-1], passes), (DIE_FACES[0], 1 - passes)]
        else:
            return DIE_FACES[-1]
        if self.rolls == len(self._choices):
            self.other_ways += [[*self._choices, choice] for choice in range(1, len(ways))]
            self._choices.append(0)
        face, odds = ways[self._choices[self.rolls]]
        self.rolls += 1
        self.odds *= odds
        return face


class _Lucky(_Foreseen):
    """Every check passes, and a cave-in rolls a number that no tile shows."""

    def roll(self, caver: Caver | None = None) -> int:
        return DIE_FACES[-1] if caver else 0


def _every_way(
    view: View, watched: Sequence[Role], happen: Callable[[Resolution], None]
) -> Iterator[_Supposed]:
    waiting: list[list[int]] = [[]]
    while waiting:
        game = _Supposed(view, watched, waiting.pop())
        happen(game)
        waiting += game.other_ways
        yield game


def _risk(caver: Caver, outcomes: Sequence[tuple[Fraction, Caver]]) -> Risk:
    worse = [(odds, then) for odds, then in outcomes if then.health < caver.health or then.lost > caver.lost]
    falls = [odds for odds, then in worse if not then.health]
    return Risk(sum((odds for odds, _ in worse), NEVER), sum(falls, NEVER))


def _make(game: Resolution, moves: Sequence[Move]) -> None:
    """Make moves for as long as the caver is conscious. An Explore finds a plain dead end."""
    assert game.turn is not None
    order = game.turn.actor
    for move in moves:
        caver = game.cavers[order]
        has_fallen = not caver.health and move.action is not Action.CRAWL
        if has_fallen or move.action in (Action.REVEAL, Action.REDRAW):
            return
        if move.action is Action.EXPLORE:
            _explore(game, caver, move.sides[0], Tile(Kind.PLAIN, str(move.sides[0].opposite)))
        else:
            actions.act(game, move)


def _explore(game: Resolution, caver: Caver, side: Side, tile: Tile) -> None:
    assert caver.at is not None
    placing.lay(game, caver, Placing(tile, side.of(caver.at), side, True, ()), tile, str(side.opposite))


def _pulled(moves: Sequence[Move]) -> list[Role]:
    """Those whom an item may bring onto a tile that asks a check."""
    return [move.caver for move in moves if move.action is Action.USE and move.caver]


def move_risk(view: View, moves: Sequence[Move]) -> Risk:
    """What legal moves may cost the caver who makes them, apart from any tile yet to be drawn."""
    assert view.active is not None
    return move_risks(view, moves)[view.active.role]


def move_risks(view: View, moves: Sequence[Move]) -> dict[Role, Risk]:
    """What legal moves may cost each caver: a Demolish can bury a friend."""
    assert view.active is not None
    ways = list(_every_way(view, [view.active.role, *_pulled(moves)], lambda game: _make(game, moves)))
    return {it.role: _risk(it, [(game.odds, game.now(it)) for game in ways]) for it in view.cavers}


def supposing(view: View, moves: Sequence[Move]) -> View:
    """The position after legal moves if every check passes, still in the same turn."""
    game = _Lucky(State(view, _NO_SECRETS, 0))
    _make(game, moves)
    if game.turn and any(move.action in actions.ENDS_THE_TURN for move in moves):
        game.turn = game.turn._replace(exerted=False)
    return game.state().view


def exertion_is_due(view: View) -> bool:
    """Whether ending this turn would roll the check for Exert."""
    assert view.turn is not None
    game = _Lucky(State(view, _NO_SECRETS, 0))
    rounds.check_exertion(game, view.turn)
    return bool(game.events)


def nightmare_steps(view: View) -> list[NightmareStepped | NightmareLeft]:
    """What each nightmare would do in the Nightmare phase, if it came now. A leaper may step twice."""
    game = _Supposed(view)
    nightmares.step_all(game)
    moves = [event for event in game.events if isinstance(event, NightmareStepped | NightmareLeft)]
    return [event for event in moves if not isinstance(event, LeaperFled)]


def card_odds(view: View) -> dict[Card, Fraction]:
    """The chance of each card being the next."""
    if not view.hazards.left:
        return {OUT_OF_TIME: ALWAYS}
    unseen = view.hazards.unseen()
    return {card: Fraction(count, unseen.total()) for card, count in unseen.items()}


def hazard_odds(view: View) -> dict[Hazard, Fraction]:
    odds = dict.fromkeys(Hazard, NEVER)
    for card, chance in card_odds(view).items():
        odds[card.hazard] += chance
    return odds


def round_risks(view: View, moves: Sequence[Move] = ()) -> dict[Role, Risk]:
    """Each caver's risk if the round ended after these moves: from them, Exert, nightmares and the card."""
    outcomes: dict[Role, list[tuple[Fraction, Caver]]] = {caver.role: [] for caver in view.cavers}
    for before in _ways_to_the_card(view, moves):
        for odds, caver in _after_the_card(before):
            outcomes[caver.role].append((before.odds * odds, caver))
    return {caver.role: _risk(caver, outcomes[caver.role]) for caver in view.cavers}


def up_to_the_card(view: View, moves: Sequence[Move]) -> list[tuple[Fraction, list[Event]]]:
    """Each way that moves, any Exert and the Nightmare phase can go: its chance, and what happens."""
    return [(game.odds, game.events) for game in _ways_to_the_card(view, moves)]


def _ways_to_the_card(view: View, moves: Sequence[Move]) -> Iterator[_Supposed]:
    turn = view.turn
    movers = [view.cavers[order].role for order in (turn.owner, turn.actor)] if turn else []
    return _every_way(view, [*movers, *_pulled(moves)], partial(_play_to_the_card, moves=moves))


def _play_to_the_card(game: Resolution, moves: Sequence[Move]) -> None:
    if moves:
        _make(game, moves)
    turn = game.turn
    # The owner's own `end` has already rolled.
    rolled = turn and not turn.directed and any(move.action in actions.ENDS_THE_TURN for move in moves)
    if turn and game.cavers[turn.owner].health and not rolled:
        rounds.check_exertion(game, turn)
    if not rounds.end_if_over(game):
        nightmares.step_all(game)
        rounds.end_if_over(game)


def _after_the_card(before: Resolution) -> Iterator[tuple[Fraction, Caver]]:
    view = before.state().view
    if view.medal:
        yield from ((ALWAYS, caver) for caver in view.cavers)
        return
    guards = [caver.role for caver in view.cavers if caver.has(Ability.SHIELD)]
    for card, odds in card_odds(view).items():
        # One caver's checks matter to another only through the Bodyguard, which keeps the ways few.
        by_checks = card.hazard in (Hazard.TREMOR, Hazard.OUT_OF_TIME)
        entangled = [role for it in variants_of(view) for role in it.checks_that_matter(view, card)]
        for group in [[caver] for caver in view.cavers] if by_checks else [list(view.cavers)]:
            watched = [group[0].role, *guards, *entangled]
            for game in _every_way(view, watched, partial(hazards.resolve, card=card)):
                yield from ((odds * game.odds, game.now(caver)) for caver in group)


def exit_odds(view: View) -> Fraction:
    """The chance that the top tile is an Exit."""
    return _exit_on_top(view, view.tiles.left)


def _exit_on_top(view: View, left: int) -> Fraction:
    return Fraction(view.tiles.exits_left(), left) if 0 < left <= view.tiles.exit_depth else NEVER


def tile_odds(view: View, side: Side) -> dict[Tile, Fraction]:
    """The chance of each tile being the one to place that way, after those that would close the cave."""
    assert view.active is not None
    assert view.active.at is not None
    fits = placing.fitting(view, side.of(view.active.at), side)
    unseen = view.tiles.unseen()
    exits = Counter({tile: count for tile, count in unseen.items() if tile.kind is Kind.EXIT})
    fitting = Counter({tile: count for tile, count in (unseen - exits).items() if fits(tile)})
    misfits = unseen.total() - exits.total() - fitting.total()
    odds = dict.fromkeys(exits + fitting, NEVER)
    still_drawing = ALWAYS
    for left in range(view.tiles.left, 0, -1):
        is_exit = still_drawing * _exit_on_top(view, left)
        each_other = (still_drawing - is_exit) / max(1, fitting.total() + misfits)
        for tile, count in exits.items():
            odds[tile] += is_exit * count / exits.total()
        for tile, count in fitting.items():
            odds[tile] += each_other * count
        still_drawing, misfits = each_other * misfits, misfits - 1
        if not still_drawing:
            break
    return odds


def explore_odds(view: View, side: Side) -> ExploreOdds:
    caver = view.active
    assert caver is not None
    # Only the kind of a tile and its state matter to one who enters it.
    kinds: dict[Tile, Fraction] = {}
    for tile, odds in tile_odds(view, side).items():
        plain = tile._replace(open="", faces=())
        kinds[plain] = kinds.get(plain, NEVER) + odds
    outcomes = [
        (odds * game.odds, game.now(caver))
        for tile, odds in kinds.items()
        for game in _every_way(view, [caver.role], partial(_explore, caver=caver, side=side, tile=tile))
    ]
    return ExploreOdds(
        stays_behind=sum((odds for tile, odds in kinds.items() if walking.obstacle(tile, caver.role)), NEVER),
        risk=_risk(caver, outcomes),
        exit=sum((odds for tile, odds in kinds.items() if tile.kind is Kind.EXIT), NEVER),
    )
