"""What Tunnels ships with: the card set, which a record holds in the same form, and the boards."""

from functools import cache
from pathlib import Path
from typing import Annotated, Self

from pydantic import Field, field_validator, model_validator

from subterra_game.files.json_text import JsonObject, read_json
from subterra_game.files.notices import FileError, NoticeKind
from subterra_game.files.schema import Model, Whole, cause_of, one_of, unknown
from subterra_game.files.tiled.layers import read_drawing
from subterra_game.files.tiled.problems import LevelError, Problems
from subterra_game.files.tiled.tidy import TidyMap
from subterra_game.files.tunnels.board import read_tunnels_board
from subterra_game.files.tunnels.vocabulary import VOCABULARY
from subterra_game.resources import asset, shipped_levels
from subterra_game.rules.tunnels.board import Board, Landmark
from subterra_game.rules.tunnels.cards import (
    HITS_RIVALS,
    ROOMS,
    SHAPES,
    Card,
    CardSet,
    Effect,
    Face,
    Goal,
    Neighbour,
    RouteGoal,
    SetGoal,
)
from subterra_game.rules.tunnels.setup import LAST_TUNNEL, STARTING_ENERGY, TOKENS

#: What a record of format 1 is played on, if it names no board.
FIRST_BOARD = "old-quarry"
#: The board that is made for each number of players.
BOARD_IDS = {2: "twin-hollows", 3: "three-springs", 4: "long-warren"}
MOST_COPIES = 99

CardName = Annotated[Card, one_of("card", Card)]
_Number = Annotated[Whole, Field(ge=0, le=99)]
_Amount = Annotated[Whole, Field(ge=0, le=TOKENS)]


class _Face(Model):
    copies: Annotated[Whole, Field(ge=0, le=MOST_COPIES)]
    cost: _Amount
    points: _Number = 0
    effect: Annotated[Effect, one_of("effect", Effect)] | None = None
    amount: _Amount = 0
    draws: _Amount = 0
    everyone: bool = False
    fine: _Amount = 0
    likes: Annotated[Neighbour, one_of("neighbour", Neighbour)] | None = None
    bonus: _Number = 0
    lie_in: _Number = 0


class _Goal(Model):
    route: Annotated[Landmark, one_of("landmark", Landmark)] | None = None
    set: CardName | None = None
    size: Annotated[Whole, Field(ge=1, le=LAST_TUNNEL)] | None = None
    points: _Number

    @model_validator(mode="after")
    def _is_one_kind(self) -> Self:
        if (self.route is None) == (self.set is None) or (self.set is None) != (self.size is None):
            raise ValueError('a goal has either a "route", or a "set" and a "size"')
        if self.set and self.set not in ROOMS:
            raise unknown("room", self.set, ROOMS)
        return self

    def goal(self) -> Goal:
        if self.route:
            return RouteGoal(self.route, self.points)
        assert self.set
        assert self.size
        return SetGoal(self.set, self.size, self.points)


class StoredCards(Model):
    most_energy: Annotated[Whole, Field(ge=STARTING_ENERGY, le=TOKENS)]
    crystal_energy: _Amount
    energy_points: _Number
    missed_turn_energy: _Amount = 0
    prize_energy: _Amount = 0
    prize_cards: _Amount = 0
    faces: dict[CardName, _Face]
    goals: tuple[_Goal, ...] = Field(max_length=99)

    @field_validator("faces")
    @classmethod
    def _fit_their_kinds(cls, faces: dict[Card, _Face]) -> dict[Card, _Face]:
        for card, face in faces.items():
            if (face.points or face.bonus or face.lie_in) and card not in ROOMS:
                raise ValueError(f"the {card} is no room, so it has no points")
            if card in SHAPES and (face.effect or face.amount or face.draws):
                raise ValueError(f"the {card} is a tunnel, so it has no effect")
            if face.copies and card not in SHAPES and not (face.effect and face.amount):
                raise ValueError(f'the {card} needs an "effect" and an "amount" of 1 or more')
            if face.effect is Effect.DIG and face.amount != 1:
                raise ValueError(f"the {card} can dig only 1 tunnel, not {face.amount}")
            if face.effect is Effect.DIG and face.draws:
                raise ValueError(f"the {card} digs, so it cannot draw as well")
            if face.everyone and face.effect not in HITS_RIVALS:
                raise ValueError(f'the {card} hits no rival, so it cannot hit "everyone"')
            if face.fine and face.effect is not Effect.SABOTAGE:
                raise ValueError(f'the {card} is no sabotage, so it has no "fine"')
            if bool(face.likes) != bool(face.bonus):
                raise ValueError(f'the {card} needs both "likes" and "bonus", or neither')
        return faces

    @field_validator("goals")
    @classmethod
    def _have_one_value_each(cls, goals: tuple[_Goal, ...]) -> tuple[_Goal, ...]:
        points: dict[str, int] = {}
        for stored in goals:
            if points.setdefault(name := str(stored.goal()), stored.points) != stored.points:
                raise ValueError(f"the goal '{name}' is given twice, with different points")
        return goals

    def card_set(self) -> CardSet:
        """A card that is not listed has no copies, so a record outlives the adding of one."""
        faces = {card: Face(**dict(self.faces.get(card, _Face(copies=0, cost=0)))) for card in Card}
        goals = tuple(stored.goal() for stored in self.goals)
        return CardSet(faces, goals, **self.model_dump(exclude={"faces", "goals"}))


def card_set_fields(cards: CardSet) -> JsonObject:
    """What StoredCards reads."""
    return {
        "most_energy": cards.most_energy,
        "crystal_energy": cards.crystal_energy,
        "energy_points": cards.energy_points,
        "missed_turn_energy": cards.missed_turn_energy,
        "prize_energy": cards.prize_energy,
        "prize_cards": cards.prize_cards,
        "faces": {
            card: {
                name: value for name, value in face._asdict().items() if value or name in ("copies", "cost")
            }
            for card, face in cards.faces.items()
        },
        "goals": [
            {"route": goal.landmark, "points": goal.points}
            if isinstance(goal, RouteGoal)
            else {"set": goal.room, "size": goal.size, "points": goal.points}
            for goal in cards.goals
        ],
    }


def read_cards(path: Path) -> CardSet:
    """Raises FileError."""
    fields, _ = read_json(path)
    try:
        return StoredCards.model_validate(fields).card_set()
    except ValueError as error:
        raise FileError(NoticeKind.MALFORMED, path, cause_of(error)) from error


@cache
def shipped_cards() -> CardSet:
    return read_cards(asset("tunnels", "cards.json"))


@cache
def first_cards() -> CardSet:
    """What a record of format 1 is played with, if it names no cards."""
    return read_cards(asset("tunnels", "cards-format-1.json"))


def board_ids() -> list[str]:
    """The shipped boards, starting with those for two, three and four."""
    ids = [path.stem for path in (shipped_levels() / "tunnels").glob("*.tmx")]
    return list(dict.fromkeys([*BOARD_IDS.values(), *sorted(ids)]))


def board_path(board_id: str) -> Path:
    """Raises ValueError for an unknown id."""
    if board_id not in board_ids():
        raise unknown("board", board_id, board_ids())
    return shipped_levels() / "tunnels" / f"{board_id}.tmx"


@cache
def shipped_board(board_id: str) -> Board:
    path, problems = board_path(board_id), Problems()
    board = read_tunnels_board(read_drawing(TidyMap(path, problems, True), VOCABULARY, problems), problems)
    if board is None:
        raise LevelError(path, problems.found)
    return board


def board_for(players: int) -> Board:
    """For a number that cannot play it is the largest, so that the setup is what refuses."""
    return shipped_board(BOARD_IDS.get(players, BOARD_IDS[max(BOARD_IDS)]))
