"""What holds at every move of whole random games."""

import pickle
from collections import Counter

import pytest

from subterra_game import IllegalMoveError, Move, legal_moves, play
from subterra_game.rules.escape import events as ev
from subterra_game.rules.escape import listing
from subterra_game.rules.escape.cave import Cave
from subterra_game.rules.escape.legality import refusal
from subterra_game.rules.escape.moves import ADDED_BY, Action
from subterra_game.rules.escape.pieces import SIDES, Kind, Tile
from tests.rules.escape.wander import wander


@pytest.fixture(scope="module")
def games():
    return [list(wander(seed)) for seed in range(24)]


@pytest.fixture(scope="module")
def steps(games):
    return [step for game in games for step in game]


def test_the_games_use_every_action_and_reach_the_exit(steps):
    assert {move.action for _, move, _, _ in steps} == set(Action) - set(ADDED_BY)
    assert any(then.view.cave.exits for _, _, then, _ in steps)


def test_every_game_ends_with_a_medal_and_nobody_conscious_inside(games):
    for *earlier, (_, _, last, events) in games:
        assert all(then.view.medal is None for _, _, then, _ in earlier)
        assert last.view.medal == events[-1].medal
        assert all(last.view.on_exit(caver) for caver in last.view.cavers if caver.conscious)


def test_every_listed_move_applies(steps):
    for state, *_ in steps[::5]:
        moves = legal_moves(state)
        assert len(set(moves)) == len(moves)
        assert all(play(state, move)[0] != state for move in moves)


def test_every_other_move_is_refused_with_a_reason(steps):
    for state, *_ in steps[::8]:
        every = [
            *listing.WRITTEN,
            *(Move(Action.SURFACE, cell=cell) for cell in [*state.view.cave, (99, 99)]),
        ]
        reasons = {move: refusal(state.view, move) for move in every}
        assert {move for move in every if not reasons[move]} == set(legal_moves(state))
        for reason, move in {reason: move for move, reason in reasons.items() if reason}.items():
            with pytest.raises(IllegalMoveError) as refused:
                play(state, move)
            assert str(refused.value) == f"'{move}' is illegal: {reason}"


def test_a_move_changes_nothing_in_place_and_gives_the_same_result_again(steps):
    for state, move, then, events in steps[::25]:
        assert play(state, move) == play(pickle.loads(pickle.dumps(state)), move) == (then, events)


def as_boxed(tile):
    sides = "".join(side for side in tile.open if side not in tile.blasted)
    return Tile(tile.kind, sides, faces=tile.faces).unturned()


def test_tiles_and_cards_are_conserved(games):
    for game in games:
        discarded = []
        for number, (_, _, (view, secrets, _), events) in enumerate(game, start=1):
            discarded += [event.tile for event in events if isinstance(event, ev.TileDiscarded)]
            if number % 10 and number < len(game):
                continue
            placed = [as_boxed(tile) for tile in view.cave.values() if tile.kind is not Kind.START]
            held = [tile for tile in (view.spare, view.placing and view.placing.tile) if tile]
            deck = secrets.tiles[len(secrets.tiles) - view.tiles.left :]
            assert Counter([*placed, *held, *discarded, *deck]) == Counter(secrets.tiles)
            assert view.tiles.seen + deck == secrets.tiles
            assert view.hazards.seen == secrets.hazards[: len(secrets.hazards) - view.hazards.left]


def test_the_pieces_stay_within_the_rules(steps):
    for _, _, (view, _, _), _ in steps:
        assert 0 <= view.ap <= 3
        assert len(view.nightmares) <= 3
        haunted = {nightmare.at for nightmare in view.nightmares} - view.cave.exits
        for caver in view.cavers:
            assert 0 <= caver.health <= caver.role.max_health
            assert caver.at is None or caver.at in view.cave
            assert not (caver.conscious and caver.at in haunted) or caver.role == "scout"
        assert view.active is None or view.active.conscious


def gets_outside(cave):
    """By flooding the empty cells from the open ends, without the cave's own short cuts."""
    reach = 1 + max(abs(coordinate) for cell in cave for coordinate in cell)
    waiting = [side.of(at) for at, tile in cave.items() for side in SIDES if side in tile.open]
    seen = set(cave)
    while waiting:
        if (cell := waiting.pop()) not in seen:
            if max(map(abs, cell)) >= reach:
                return True
            seen.add(cell)
            waiting += [side.of(cell) for side in SIDES]
    return False


def test_the_cave_stays_open_until_the_exit_is_in_it(steps):
    caves = [then.view.cave for state, _, then, _ in steps if len(then.view.cave) > len(state.view.cave)]
    assert all(cave.exits or gets_outside(cave) for cave in caves)


def test_a_cave_built_move_by_move_links_like_one_built_at_once(steps):
    for state, *_ in steps[::20]:
        cave, fresh = state.view.cave, Cave(state.view.cave)
        assert [cave.links(cell) for cell in cave] == [fresh.links(cell) for cell in cave]


def test_a_move_reveals_exactly_when_it_uses_a_die_tile_or_card(steps):
    for state, _, then, events in steps:
        used = [(it.rolls, it.view.tiles.left, it.view.hazards) for it in (state, then)]
        assert any(event.reveals for event in events) == (used[0] != used[1])
