"""The text that says why a move cannot be made."""

from subterra_game.engine.text.words import later, tr
from subterra_game.rules.contract import Refusal
from subterra_game.rules.escape import refusals as no
from subterra_game.rules.escape.variants.refusals import HandsFull, TooFar
from subterra_game.rules.escape.ways import Block, NoWay
from subterra_game.screens.escape.names import ability_name, role_name
from subterra_game.screens.escape.variants import registry as variants

_WORDS: dict[type[Refusal], str] = {
    no.GameIsOver: later("The game is over."),
    no.MustPlace: later("Place the drawn tile first."),
    no.NothingToPlace: later("No tile has been drawn."),
    no.MustSurface: later("Choose a water tile to surface on."),
    no.NotDiving: later("This caver is not diving."),
    no.NotEnoughPoints: later("That costs {needs} AP, and you have {has}."),
    no.LacksAbility: later("That takes the ability {ability}."),
    no.NoUsesLeft: later("{ability} is used up."),
    no.Wall: later("A wall is in the way."),
    no.NoTileThere: later("There is no tile there yet."),
    no.AlreadyRevealed: later("There is a tile there already."),
    no.NoOpenEnd: later("This tile has no open end."),
    no.DeckEmpty: later("No tile is left to draw."),
    no.NeedsRope: later("That way is barred until this tile has a rope."),
    no.Flooded: later("It is flooded: you have to Swim."),
    no.TooNarrow: later("It is too narrow: you have to Squeeze."),
    no.BlockedByRubble: later("Rubble blocks it: Dig first."),
    no.NotFlooded: later("There is no flood to Swim into."),
    no.NotASqueeze: later("There is no squeeze to enter."),
    no.CanWalk: later("You can simply Walk there."),
    no.NoRubble: later("There is no rubble within reach."),
    no.NoPlaceForRope: later("A rope goes on a ledge or a slide."),
    no.AlreadyRoped: later("This tile has a rope already."),
    no.AlreadyHidden: later("You are hidden already."),
    no.AlreadyExerted: later("You can Exert only once a turn."),
    no.ExertWhileDirected: later("A directed caver cannot Exert."),
    no.NotInTeam: later("The {caver} is not in the team."),
    no.NotHere: later("The {caver} is not on this tile."),
    no.FullHealth: later("The {caver} is at full health."),
    no.NobodyToHeal: later("Nobody on this tile is hurt."),
    no.NotWater: later("That takes a water tile."),
    no.NothingToDemolish: later("There is no wall to Demolish."),
    no.NoNightmare: later("There is no nightmare on a connected tile."),
    no.AlreadyDirected: later("You can Direct only once a turn."),
    no.CannotBeDirected: later("Only another conscious caver who is not diving can be directed."),
    no.WrongShape: later("The tile cannot be turned that way."),
    no.MustFaceRevealer: later("The tile must be open toward you."),
    no.WouldCloseCave: later("That would close the cave."),
    no.ExitMustBePlaced: later("The Exit is always placed."),
    no.NoSpare: later("There is no spare tile."),
    no.AlreadyRedrawn: later("You can redraw only once for each tile."),
    no.OutOfReach: later("You cannot get there this turn."),
    **variants.REFUSALS,
}
_BLOCKS = {
    Block.WALL: _WORDS[no.Wall],
    Block.ROCK: _WORDS[no.Wall],
    Block.DECK_EMPTY: _WORDS[no.DeckEmpty],
    Block.NIGHTMARE: later("A nightmare is in the way."),
    Block.UNCONSCIOUS: later("Unconscious"),
    Block.LOST: later("Lost"),
}


def word_block(no_way: NoWay) -> str:
    return tr(_BLOCKS[no_way.block])


def word_refusal(reason: Refusal) -> str:
    words = _WORDS[type(reason)]
    match reason:
        case no.NotEnoughPoints(needs=needs, has=has):
            return tr(words, needs=needs, has=has)
        case no.LacksAbility(ability=ability) | no.NoUsesLeft(ability=ability):
            return tr(words, ability=ability_name(ability))
        case (
            no.NotInTeam(caver=role)
            | no.NotHere(caver=role)
            | no.FullHealth(caver=role)
            | HandsFull(caver=role)
            | TooFar(caver=role)
        ):
            return tr(words, caver=role_name(role))
    return tr(words)
