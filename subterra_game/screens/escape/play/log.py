"""The log's text: a line for each event that a player would want to read."""

from collections.abc import Iterator, Sequence

from subterra_game.engine import theme
from subterra_game.engine.text.words import later, tr
from subterra_game.engine.theme import Colour
from subterra_game.rules.contract import Event
from subterra_game.rules.escape import events as ev
from subterra_game.rules.escape.moves import Action
from subterra_game.rules.escape.pieces import Ability, Hazard, Role
from subterra_game.screens.escape.names import card_name, hazard_look, hazard_name, kind_name, role_name
from subterra_game.screens.escape.variants import registry as variants
from subterra_game.screens.play.panels.log import Line

_CHECKS = {
    ev.Check.ROPE: later("The {caver} rolled {die} for the rope: {result}."),
    ev.Check.HIDE: later("The {caver} rolled {die} to hide: {result}."),
    ev.Check.ROUGH: later("The {caver} rolled {die} on rough ground: {result}."),
    ev.Check.EXERTION: later("The {caver} rolled {die} for exertion: {result}."),
    ev.Check.TREMOR: later("The {caver} rolled {die} in the tremor: {result}."),
    ev.Check.OUT_OF_TIME: later("The {caver} rolled {die} in the dark: {result}."),
    ev.Check.STRIKE: later("The {caver} rolled {die} to Strike: {result}."),
}
#: The other causes are told by the line before.
_WOUNDS = {
    ev.Cause.FLOOD: later("The flood cost the {caver} {amount} health."),
    ev.Cause.GAS: later("Gas cost the {caver} {amount} health."),
    ev.Cause.CAVE_IN: later("The cave-in cost the {caver} {amount} health."),
}
_SPARED = {
    Ability.AMPHIBIOUS: later("Amphibious: the flood does the Diver no harm."),
    Ability.STEALTHY: later("Stealthy: the nightmare does the Scout no harm."),
    Ability.PREPARED: later("Prepared: the Engineer loses only 1 health."),
}
_MISSED = {
    Hazard.FLOOD: later("There was nothing more to flood."),
    Hazard.CAVE_IN: later("No loose roof shows that number."),
}
_OF_A_CAVER: dict[type[Event], tuple[str, Colour]] = {
    ev.Directed: (later("The {caver} is directed by the Leader."), theme.QUIET),
    ev.SpareSwapped: (later("The {caver} used the spare tile."), theme.QUIET),
    ev.StayedBehind: (later("The {caver} cannot Walk there, and stays."), theme.QUIET),
    ev.Shielded: (later("The Bodyguard shields the {caver}."), theme.GOOD),
    ev.KnockedOut: (later("The {caver} is knocked out!"), theme.HEALTH),
    ev.Woken: (later("The {caver} is back up."), theme.GOOD),
    ev.Lost: (later("The {caver} is lost."), theme.HEALTH),
    ev.Hid: (later("The {caver} is hidden."), theme.QUIET),
    ev.Unhid: (later("The {caver} is no longer hidden."), theme.QUIET),
    ev.RopeFixed: (later("The {caver} fixed a rope."), theme.QUIET),
    ev.Dug: (later("The {caver} cleared the rubble."), theme.QUIET),
    ev.Demolished: (later("The {caver} blasted a wall."), theme.CAVE_IN),
    ev.Dived: (later("The {caver} dived."), theme.FLOOD),
    ev.Surfaced: (later("The {caver} surfaced."), theme.FLOOD),
    ev.NightmareStruck: (later("A nightmare caught the {caver}!"), theme.NIGHTMARE),
}
_PLAIN: dict[type[Event], tuple[str, Colour]] = {
    ev.NothingPlaced: (later("The tiles ran out."), theme.QUIET),
    ev.TilesFlooded: (later("The water tiles are flooded."), theme.FLOOD),
    ev.GasCleared: (later("The gas has cleared."), theme.GAS),
    ev.Collapsed: (later("The roof came down."), theme.CAVE_IN),
    ev.NightmareSpawned: (later("A nightmare appeared!"), theme.NIGHTMARE),
}
#: The other actions are told by what they lead to.
_TOLD = {
    Action.WALK: later("The {caver} walked."),
    Action.RUN: later("The {caver} ran."),
    Action.SPRINT: later("The {caver} sprinted."),
    Action.SWIM: later("The {caver} swam."),
    Action.SQUEEZE: later("The {caver} squeezed in."),
    Action.EXERT: later("The {caver} used Exert."),
}


def newest_first(events: Sequence[Event]) -> Iterator[Line]:
    return filter(None, map(word_event, reversed(events)))


def word_event(event: Event) -> Line | None:
    if line := variants.word_event(event):
        return line
    if type(event) in _PLAIN:
        words, colour = _PLAIN[type(event)]
        return Line(tr(words), colour)
    if (role := getattr(event, "caver", None)) is None:
        return _of_the_cave(event)
    if type(event) in _OF_A_CAVER:
        words, colour = _OF_A_CAVER[type(event)]
        return Line(tr(words, caver=role_name(role)), colour)
    return _with_details(event, role_name(role))


def _with_details(event: Event, caver: str) -> Line | None:
    match event:
        case ev.ActionTaken(move=move) if move.action in _TOLD:
            return Line(tr(_TOLD[move.action], caver=caver))
        case ev.TilePlaced(tile=tile):
            return Line(tr("The {caver} revealed: {tile}.", caver=caver, tile=kind_name(tile.kind)))
        case ev.Checked(why=why, die=die, bonus=bonus, passed=passed):
            rolled = tr("{die}+{bonus}", die=die, bonus=bonus) if bonus else die
            result = tr("passed") if passed else tr("failed")
            return Line(tr(_CHECKS[why], caver=caver, die=rolled, result=result))
        case ev.Healed(caver=role, by=healer) if healer is not role:
            return Line(
                tr("The {healer} healed the {caver}.", healer=role_name(healer), caver=caver), theme.GOOD
            )
        case ev.Healed(health=health):
            return Line(tr("The {caver} is back to {health} health.", caver=caver, health=health), theme.GOOD)
        case ev.Spared(ability=ability):
            return Line(tr(_SPARED[ability]), theme.GOOD)
        case ev.Hurt(amount=amount, cause=cause) if cause in _WOUNDS:
            return Line(tr(_WOUNDS[cause], caver=caver, amount=amount), theme.HEALTH)
        case ev.Hurt(amount=amount):
            return Line(tr("The {caver} lost {amount} health.", caver=caver, amount=amount), theme.HEALTH)
    return None


def _of_the_cave(event: Event) -> Line | None:
    match event:
        case ev.RoundStarted(round=number):
            return Line(tr("Round {number}", number=number), theme.LAMP)
        case ev.GameOver(left_behind=()):
            return Line(tr("Everyone is back in the daylight."), theme.LAMP)
        case ev.GameOver():
            return Line(tr("Nobody conscious is left inside. The game is over."), theme.LAMP)
        case ev.TileDiscarded(tile=tile, hunch=True):
            return Line(tr("Discarded on a hunch: {tile}.", tile=kind_name(tile.kind)))
        case ev.TileDiscarded(tile=tile):
            return Line(tr("Discarded, as it would close the cave: {tile}.", tile=kind_name(tile.kind)))
        case ev.HazardDrawn(card=card):
            return Line(tr("Hazard: {card}.", card=card_name(card)), hazard_look(card.hazard)[1])
        case ev.StrikesAgain(hazard=hazard):
            return Line(tr("{hazard} again!", hazard=hazard_name(hazard)), hazard_look(hazard)[1])
        case ev.HazardMissed(hazard=hazard):
            return Line(tr(_MISSED[hazard]))
        case ev.CaveInRolled(die=die):
            return Line(tr("The cave-in rolled {die}.", die=die), theme.CAVE_IN)
    return _of_nightmares(event)


def _of_nightmares(event: Event) -> Line | None:
    match event:
        case ev.NothingSpawned(full=True):
            return Line(tr("No new nightmare: there are three already."))
        case ev.NothingSpawned():
            return Line(tr("No new nightmare: no den is within 7 steps of a victim."))
        case ev.TieBroken(hunts=role):
            words = tr("In a tie, it hunts by rank: the {caver}.", caver=role_name(role))
            return Line(words, theme.NIGHTMARE)
        case ev.NightmareStepped(hunts=role):
            return Line(tr("A nightmare crawled toward the {caver}.", caver=role_name(role)), theme.NIGHTMARE)
        case ev.NightmareLeft(repelled_by=Role() as role):
            return Line(tr("The {caver} drove off a nightmare.", caver=role_name(role)))
        case ev.NightmareLeft():
            return Line(tr("A nightmare left: no victim is within 7 steps."), theme.NIGHTMARE)
    return None
