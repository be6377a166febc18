"""An Escape level's design: its cave, its team and its decks, from which each game is dealt."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from subterra_game.files.escape.cave import DrawnCave, Marker, read_cave
from subterra_game.files.escape.decks import HazardDeck, TileDeck, read_hazard_deck, read_tile_deck
from subterra_game.files.escape.extras import Extras, read_extras
from subterra_game.files.escape.goals import Goal, doubts_about, read_goals
from subterra_game.files.escape.reach import walled_passages
from subterra_game.files.escape.vocabulary import dice_in
from subterra_game.files.escape.way_check import WayCheck
from subterra_game.files.schema import word
from subterra_game.files.tiled.drawing import Drawing
from subterra_game.files.tiled.problems import Problems
from subterra_game.files.tiled.vocabulary import count_in, entries, member_of, switch
from subterra_game.rules.contract import SetupError
from subterra_game.rules.escape.box import cards_dealt
from subterra_game.rules.escape.pieces import Cell, Difficulty, Kind, Role, Tile
from subterra_game.rules.escape.setup import TEAM_SIZES, Member, Setup

#: A free team is taken from the front of this when nobody chooses one.
USUAL_TEAM = Role.MEDIC, Role.CLIMBER, Role.BODYGUARD, Role.LEADER, Role.SCOUT, Role.DIVER

_ANY_SIZE = range(1, max(TEAM_SIZES) + 1)
_NO_CAVE = (
    "there is no Start tile, nor any other tile of a cave; paint with subterra.tsx on a visible layer, "
    'or for a board set the map property "game" to tunnels'
)


class Beginning(NamedTuple):
    #: A caver, or a place in the team, from 1.
    who: Role | int
    at: Cell
    health: int | None


@dataclass(frozen=True, slots=True)
class Expedition:
    """The first Start tile is at 0,0, wherever it was drawn.

    A level's id is a digest of this class's repr, so renaming a class or a field loses players' medals.
    """

    cave: tuple[tuple[Cell, Tile], ...]
    nightmares: tuple[Cell, ...]
    #: None if the players choose.
    team: tuple[Role, ...] | None
    team_sizes: range
    beginnings: tuple[Beginning, ...]
    difficulty: Difficulty
    tiles: TileDeck
    hazards: HazardDeck
    dice: tuple[int, ...]
    #: Not in the repr, so that a level keeps its medals when its goals change.
    goals: tuple[Goal, ...] = field(default=(), repr=False, kw_only=True)
    #: Part of the id only where a level has variants.
    extras: Extras = field(default=Extras(), repr=False, kw_only=True)

    @property
    def usual_team(self) -> tuple[Role, ...]:
        return self.team or USUAL_TEAM[: self.team_sizes[0]]

    def setup(self, seed: int = 0, team: Sequence[Role] | None = None, first: int = 0) -> Setup:
        """Deal a game. Raises SetupError for a team that the level does not allow."""
        roles = tuple(team or self.usual_team)
        if self.team and set(roles) != set(self.team):
            raise SetupError("team", f"this level's team is: {', '.join(self.team)}")
        if len(roles) not in self.team_sizes:
            sizes = " or ".join(map(str, self.team_sizes))
            raise SetupError("team", f"this level takes {sizes} cavers, not {len(roles)}")
        begins = {who: (at, health) for who, at, health in self.beginnings}
        members = (
            Member(role, *(begins.get(role) or begins.get(place) or (None, None)))
            for place, role in enumerate(roles, start=1)
        )
        # A deck that the rules can deal is left to them, so that a rematch deals it afresh.
        short = self.tiles.short or self.hazards.short
        usual_tiles = self.tiles.usual and self.tiles.short == short
        usual_hazards = self._has_usual_hazards(len(roles))
        setup = Setup(
            team=tuple(members),
            seed=seed,
            difficulty=self.difficulty,
            cave=self.cave,
            nightmares=self.nightmares,
            tiles=None if usual_tiles else self.tiles.deal(seed),
            hazards=None if usual_hazards else self.hazards.deal(seed, self.difficulty, len(roles)),
            dice=self.dice,
            short=short,
            first=first,
        )
        return self.extras.added_to(setup)

    def rounds(self, cavers: int) -> int:
        """The hazard cards that a game begins with. A variant takes some only from the usual deck."""
        if self._has_usual_hazards(cavers):
            return cards_dealt(self.difficulty, cavers, self.hazards.short, self.extras.variants)
        return self.hazards.size(self.difficulty, cavers)

    def _has_usual_hazards(self, cavers: int) -> bool:
        as_long_as_the_cave = self.hazards.short or not self.tiles.short
        return self.hazards.places is None and as_long_as_the_cave and cavers in TEAM_SIZES


class _Team(NamedTuple):
    roles: tuple[Role, ...] | None
    sizes: range


def read_expedition(drawing: Drawing, problems: Problems) -> Expedition:
    """If it adds to `problems`, the result is incomplete and must not be played."""
    layers_were_read = not problems.found
    cave = read_cave(drawing.stamps, problems)
    # A tile that could not be read may be the Start, or the way to the Exit.
    all_were_read = layers_were_read and len(cave.tiles) == len(cave.layers)
    given = drawing.properties
    difficulty, team, dice = Difficulty.NORMAL, None, tuple[int, ...]()
    tiles, hazards = None, HazardDeck(None)
    with problems.in_property("difficulty"):
        difficulty = member_of(Difficulty, "difficulty", given.get("difficulty", "").strip() or "normal")
    with problems.in_property("team"):
        team = _read_team(given.get("team", ""), cave.markers)
    with problems.in_property("tiles"):
        exit_on_map = any(tile.kind is Kind.EXIT for tile in cave.tiles.values())
        tiles = read_tile_deck(given.get("tiles", ""), _shuffled(given, "tiles", problems), exit_on_map)
    with problems.in_property("hazards"):
        hazards = read_hazard_deck(
            given.get("hazards", ""), _shuffled(given, "hazards", problems), difficulty
        )
    with problems.in_property("dice"):
        dice = dice_in(given.get("dice", ""))
    goals = tuple[Goal, ...]()
    with problems.in_property("goals"):
        goals = read_goals(given.get("goals", ""))
    start = next((cell for cell, tile in cave.tiles.items() if tile.kind is Kind.START), None)
    for cell, (x, y) in walled_passages(cave.tiles) if all_were_read else ():
        cause = f"this passage ends at the wall of {x},{y}, and no other painted way leads there"
        problems.remark(cause, cave.layers[cell], cell)
    if team:
        _check_markers(cave, team, problems)
    if start is None and all_were_read:
        problems.add("there is no Start tile; paint one on a visible layer" if cave.tiles else _NO_CAVE)
    left, top = start or (0, 0)
    extras = read_extras(drawing, cave, tiles, (left, top), problems)
    if start and team and tiles and all_were_read:
        short = tiles.short or hazards.short
        WayCheck(cave, start, team.roles or (), team.sizes, tiles, extras, problems).run(short)
    if team and not problems.found:
        for doubt in doubts_about(goals, extras.variants, extras.all_items, team.sizes[-1]):
            problems.remark(f'the map property "goals": {doubt}')

    oldest_first = sorted(cave.tiles.items(), key=lambda placed: placed[0] != start)
    return Expedition(
        tuple(((x - left, y - top), tile) for (x, y), tile in oldest_first),
        tuple((x - left, y - top) for x, y in cave.nightmares),
        *(team or (None, TEAM_SIZES)),
        tuple(
            Beginning(who, (stamp.cell[0] - left, stamp.cell[1] - top), health)
            for who, stamp, health in cave.markers.values()
        ),
        difficulty,
        tiles or TileDeck(()),
        hazards,
        dice,
        goals=goals,
        extras=extras,
    )


def _shuffled(given: Mapping[str, str], deck: str, problems: Problems) -> bool:
    with problems.in_property(f"shuffle_{deck}"):
        return switch(given.get(f"shuffle_{deck}", "").strip() or "true")
    return True


def _read_team(text: str, markers: Mapping[Role | int, Marker]) -> _Team:
    text = word(text.replace("\n", ",")[:200])
    roles = [role for role in Role if role in markers]
    if text.isdecimal():
        size = count_in(text, _ANY_SIZE, "the number of cavers")
        return _Team(None, range(size, size + 1))
    if text == "free" or not (text or roles):
        return _Team(None, TEAM_SIZES)
    if text:
        names = entries(text.replace(" ", ","))
        roles = [member_of(Role, "caver", name) for name in names]
    if twice := [role for role in roles if roles.count(role) > 1]:
        raise ValueError(f"the {twice[0]} is listed twice")
    if len(roles) not in _ANY_SIZE:
        raise ValueError(f"a team has 1 to 6 cavers, not {len(roles)}")
    return _Team(tuple(roles), range(len(roles), len(roles) + 1))


def _check_markers(cave: DrawnCave, team: _Team, problems: Problems) -> None:
    for who, marker in cave.markers.items():
        place = marker.stamp.layer, marker.stamp.cell
        if isinstance(who, Role) and who not in (team.roles or ()):
            fix = "add the name" if team.roles else "list the cavers there, or use the numbered helmets"
            problems.add(f'{marker} is not in the map property "team"; {fix}', *place)
        elif isinstance(who, int) and who > team.sizes[-1]:
            problems.add(f"{marker} is not in a team of {team.sizes[-1]}", *place)
        elif isinstance(who, int) and team.roles and team.roles[who - 1] in cave.markers:
            problems.add(f"{marker} is the {team.roles[who - 1]}, who is on the map already", *place)
