"""Starting a game and playing a move."""

from subterra_game.rules import chance
from subterra_game.rules.contract import Event, IllegalMoveError, MalformedMoveError
from subterra_game.rules.escape import actions, box, listing, nightmares, placing, rounds
from subterra_game.rules.escape.cave import Cave
from subterra_game.rules.escape.legality import refusal
from subterra_game.rules.escape.moves import Move, parse_move, well_formed
from subterra_game.rules.escape.pieces import Ability, Caver, Kind, Nightmare
from subterra_game.rules.escape.resolution import Resolution
from subterra_game.rules.escape.setup import Setup, variants_named
from subterra_game.rules.escape.state import Secrets, State, View
from subterra_game.rules.escape.variants.registry import prepared, variants_of

#: Raise this when a changed ruling could make a stored move illegal or change where it leads.
REVISION = 1


def start(setup: Setup) -> tuple[State, list[Event]]:
    """The opening position, and what happened on the way to the first turn."""
    secrets = Secrets(box.deal_tiles(setup), box.deal_hazards(setup), setup.seed, setup.dice)
    hazard_pile = box.hazard_pile(setup, secrets.hazards)
    setup = prepared(setup)
    cavers = tuple(
        Caver(
            role,
            order,
            at or setup.start,
            role.max_health if health is None else health,
            uses_left=max(ability.uses or 0 for ability in role.abilities),
        ).holding(item)
        for order, (role, at, health, item) in enumerate(setup.team)
    )
    view = View(
        cave=Cave(setup.cave),
        cavers=cavers,
        nightmares=tuple(Nightmare(*numbered) for numbered in enumerate(setup.nightmares)),
        turn=None,
        placing=None,
        round=1,
        first=setup.first,
        gas=False,
        spare=None,
        tiles=box.tile_pile(setup, secrets.tiles),
        hazards=hazard_pile,
        spawned=len(setup.nightmares),
        medal=None,
    )
    game = Resolution(State(view, secrets, rolls=0))
    game.variants = variants_named(setup.variants)
    for variant in variants_of(game):
        variant.set_up(game, setup)
    has_intuition = any(Ability.INTUITION in caver.role.abilities for caver in cavers)
    if has_intuition and secrets.tiles and secrets.tiles[0].kind is not Kind.EXIT:
        game.spare = placing.take_top_tile(game)
    nightmares.settle_contact(game)
    if not rounds.end_if_over(game):
        rounds.begin_round(game)
    return game.state(), game.events


def legal_moves(state: State) -> list[Move]:
    """Every move that can be made now, in a fixed order. There are none once the game is over."""
    return listing.legal_moves(state.view)


def play(state: State, move: Move | str) -> tuple[State, list[Event]]:
    """The state after a move, and what happened. Raises MalformedMoveError or IllegalMoveError."""
    move = listing.WRITTEN.get(move) or _read(move)
    if reason := refusal(state.view, move):
        raise IllegalMoveError(move, reason)
    game = Resolution(state)
    actions.take(game, move)
    return game.state(), game.events


def _read(move: Move | str) -> Move:
    if isinstance(move, Move) and not well_formed(move):
        raise MalformedMoveError(f"{move!r} is not a move")
    return parse_move(str(move))


def dice_rolled(state: State) -> tuple[int, ...]:
    """Every roll so far, and any later ones that the setup fixed."""
    fixed, seed = state.secrets.dice, state.secrets.seed
    return (*fixed, *(chance.die(seed, index) for index in range(len(fixed), state.rolls)))


def imagine(view: View, seed: int) -> State:
    """A state that a player who sees only `view` cannot tell from the real one."""
    stream = chance.Stream(seed, "imagined")
    unseen = sorted(view.tiles.unseen().elements())
    exits = [tile for tile in unseen if tile.kind is Kind.EXIT]
    others = stream.shuffled(tile for tile in unseen if tile.kind is not Kind.EXIT)
    tiles = box.hide_exits(others[: view.tiles.left - len(exits)], exits, view.tiles.exit_depth, stream)
    cards = stream.shuffled(sorted(view.hazards.unseen().elements()))[: view.hazards.left]
    return State(view, Secrets(tiles, tuple(cards), stream.below(2**63), ()), rolls=0)
