"""Why a move cannot be made. The screen words these; it never works the rule out again."""

from dataclasses import dataclass

from subterra_game.rules.contract import Refusal
from subterra_game.rules.escape.pieces import Ability, Cell, Role


@dataclass(frozen=True, slots=True)
class GameIsOver(Refusal):
    wording = "the game is over"


@dataclass(frozen=True, slots=True)
class MustPlace(Refusal):
    wording = "the drawn tile must be placed first"


@dataclass(frozen=True, slots=True)
class NothingToPlace(Refusal):
    wording = "no tile has been drawn"


@dataclass(frozen=True, slots=True)
class MustSurface(Refusal):
    wording = "a diving caver can only surface"


@dataclass(frozen=True, slots=True)
class NotDiving(Refusal):
    wording = "the caver is not diving"


@dataclass(frozen=True, slots=True)
class NotEnoughPoints(Refusal):
    wording = "it costs {0.needs} AP and the caver has {0.has}"
    needs: int
    has: int


@dataclass(frozen=True, slots=True)
class LacksAbility(Refusal):
    wording = "the caver does not have the {0.ability} ability"
    ability: Ability


@dataclass(frozen=True, slots=True)
class NoUsesLeft(Refusal):
    wording = "the {0.ability} ability is used up"
    ability: Ability


@dataclass(frozen=True, slots=True)
class Wall(Refusal):
    wording = "a wall is in the way"


@dataclass(frozen=True, slots=True)
class NoTileThere(Refusal):
    wording = "there is no tile there yet"


@dataclass(frozen=True, slots=True)
class AlreadyRevealed(Refusal):
    wording = "there is a tile there already"


@dataclass(frozen=True, slots=True)
class NoOpenEnd(Refusal):
    wording = "this tile has no open end"


@dataclass(frozen=True, slots=True)
class DeckEmpty(Refusal):
    wording = "no tile is left in the deck"


@dataclass(frozen=True, slots=True)
class NeedsRope(Refusal):
    wording = "that side is barred until the tile has a rope"


@dataclass(frozen=True, slots=True)
class Flooded(Refusal):
    wording = "the tile is flooded, which takes Swim"


@dataclass(frozen=True, slots=True)
class TooNarrow(Refusal):
    wording = "the tile is a squeeze, which takes Squeeze"


@dataclass(frozen=True, slots=True)
class BlockedByRubble(Refusal):
    wording = "the tile has rubble, which takes Dig"


@dataclass(frozen=True, slots=True)
class NotFlooded(Refusal):
    wording = "there is no flooded tile to Swim to"


@dataclass(frozen=True, slots=True)
class NotASqueeze(Refusal):
    wording = "there is no squeeze to enter"


@dataclass(frozen=True, slots=True)
class CanWalk(Refusal):
    wording = "the caver can Walk there"


@dataclass(frozen=True, slots=True)
class NoRubble(Refusal):
    wording = "there is no rubble to Dig"


@dataclass(frozen=True, slots=True)
class NoPlaceForRope(Refusal):
    wording = "a rope goes on a ledge or a slide"


@dataclass(frozen=True, slots=True)
class AlreadyRoped(Refusal):
    wording = "the tile has a rope already"


@dataclass(frozen=True, slots=True)
class AlreadyHidden(Refusal):
    wording = "the caver is hidden already"


@dataclass(frozen=True, slots=True)
class AlreadyExerted(Refusal):
    wording = "a caver can Exert only once a turn"


@dataclass(frozen=True, slots=True)
class ExertWhileDirected(Refusal):
    wording = "a directed caver cannot Exert"


@dataclass(frozen=True, slots=True)
class NotInTeam(Refusal):
    wording = "the {0.caver} is not in the team"
    caver: Role


@dataclass(frozen=True, slots=True)
class NotHere(Refusal):
    wording = "the {0.caver} is not on this tile"
    caver: Role


@dataclass(frozen=True, slots=True)
class FullHealth(Refusal):
    wording = "the {0.caver} is at full health"
    caver: Role


@dataclass(frozen=True, slots=True)
class NobodyToHeal(Refusal):
    wording = "nobody on this tile is hurt"


@dataclass(frozen=True, slots=True)
class NotWater(Refusal):
    wording = "there is no water tile at {0.cell[0]},{0.cell[1]}"
    cell: Cell


@dataclass(frozen=True, slots=True)
class NothingToDemolish(Refusal):
    wording = "there is no wall to Demolish"


@dataclass(frozen=True, slots=True)
class NoNightmare(Refusal):
    wording = "there is no nightmare to Repel"


@dataclass(frozen=True, slots=True)
class AlreadyDirected(Refusal):
    wording = "the Leader can Direct only once a turn"


@dataclass(frozen=True, slots=True)
class CannotBeDirected(Refusal):
    wording = "only another conscious caver who is not diving can be directed"


@dataclass(frozen=True, slots=True)
class WrongShape(Refusal):
    wording = "the tile cannot be turned to have those open sides"


@dataclass(frozen=True, slots=True)
class MustFaceRevealer(Refusal):
    wording = "the tile must be open toward the revealer"


@dataclass(frozen=True, slots=True)
class WouldCloseCave(Refusal):
    wording = "the cave must keep an open end that leads outside"


@dataclass(frozen=True, slots=True)
class ExitMustBePlaced(Refusal):
    wording = "a drawn Exit is always placed"


@dataclass(frozen=True, slots=True)
class NoSpare(Refusal):
    wording = "there is no spare tile"


@dataclass(frozen=True, slots=True)
class AlreadyRedrawn(Refusal):
    wording = "the Scout can redraw only once for each placement"


@dataclass(frozen=True, slots=True)
class OutOfReach(Refusal):
    wording = "the caver cannot get there this turn"
