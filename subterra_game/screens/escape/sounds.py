"""How a game of Escape sounds: a cue for each event, and music to suit the position."""

from subterra_game.engine.audio import Cue, Mood
from subterra_game.engine.text.words import later, tr
from subterra_game.rules.contract import Event
from subterra_game.rules.escape import events
from subterra_game.rules.escape.moves import Action
from subterra_game.rules.escape.pieces import Cell, Hazard, Kind
from subterra_game.rules.escape.state import View
from subterra_game.screens.escape.variants import registry as variants

# The share of all tension that each worry brings at its worst.
_TIME = 0.9
_NIGHTMARES = 0.85
_FALLEN = 0.6
_EARSHOT = 7  # A nightmare more steps away than this is no worry.

_EVENTS: dict[type[Event], Cue] = {
    events.RoundStarted: Cue.ROUND,
    events.PhaseStarted: Cue.TICK,
    events.TurnStarted: Cue.TURN,
    events.ActionTaken: Cue.TICK,
    events.Directed: Cue.DIRECT,
    events.TurnResumed: Cue.TURN,
    events.TileDrawn: Cue.TILE_DRAW,
    events.TileDiscarded: Cue.TILE_DISCARD,
    events.NothingPlaced: Cue.REFUSE,
    events.SpareSwapped: Cue.INTUITION,
    events.TilePlaced: Cue.TILE_SETTLE,
    events.Stepped: Cue.STEP,
    events.StayedBehind: Cue.BACK,
    events.Checked: Cue.FAIL,
    events.Hurt: Cue.HURT,
    events.Shielded: Cue.SHIELD,
    events.Spared: Cue.SHIELD,
    events.KnockedOut: Cue.FALL,
    events.Healed: Cue.HEAL,
    events.Woken: Cue.WAKE,
    events.Lost: Cue.LOST,
    events.Hid: Cue.HIDE,
    events.Unhid: Cue.TICK,
    events.RopeFixed: Cue.ROPE,
    events.Dug: Cue.DIG,
    events.Demolished: Cue.DEMOLISH,
    events.ChargeUsed: Cue.TICK,
    events.Dived: Cue.DIVE,
    events.Surfaced: Cue.SURFACE,
    events.HazardDrawn: Cue.CARD,
    events.HazardMissed: Cue.TICK,
    events.TilesFlooded: Cue.SWIM,
    events.GasLeaked: Cue.TICK,
    events.GasCleared: Cue.GAS_CLEARS,
    events.CaveInRolled: Cue.DICE,
    events.Collapsed: Cue.RUBBLE,
    events.NightmareSpawned: Cue.EMERGE,
    events.NothingSpawned: Cue.TICK,
    events.NightmareStepped: Cue.CRAWL,
    events.NightmareStruck: Cue.STRIKE,
    events.NightmareLeft: Cue.DISSOLVE,
    events.TokenPassed: Cue.TICK,
}
_ACTIONS = {Action.EXERT: Cue.EXERT, Action.SPRINT: Cue.SPRINT}
_MANNERS = {Action.SWIM: Cue.SWIM, Action.SQUEEZE: Cue.SQUEEZE}
_HAZARDS = {
    Hazard.TREMOR: Cue.TREMOR,
    Hazard.FLOOD: Cue.FLOOD,
    Hazard.GAS: Cue.GAS,
    Hazard.CAVE_IN: Cue.CAVE_IN,
    Hazard.NIGHTMARE: Cue.NIGHTMARE,
    Hazard.OUT_OF_TIME: Cue.OUT_OF_TIME,
}
_CAPTIONS = {
    Cue.PLUNGE: later("Rock splits, and wind rushes past"),
    Cue.WHISPER: later("Whispers in the rock"),
    Cue.BREATH: later("Breathing, close by"),
    Cue.HEARTBEAT: later("A heart pounds"),
    Cue.EXIT_FOUND: later("Birdsong and fresh air"),
    Cue.FALL: later("A caver falls"),
    Cue.LOST: later("A lamp goes out"),
    Cue.DEMOLISH: later("A blast echoes"),
    Cue.TREMOR: later("The ground rumbles"),
    Cue.FLOOD: later("Water rushes in"),
    Cue.GAS: later("Gas hisses"),
    Cue.GAS_CLEARS: later("The hissing stops"),
    Cue.CAVE_IN: later("The roof cracks"),
    Cue.RUBBLE: later("Rocks crash down"),
    Cue.NIGHTMARE: later("A howl in the dark"),
    Cue.OUT_OF_TIME: later("A deep bell tolls"),
    Cue.EMERGE: later("A nightmare shrieks"),
    Cue.CRAWL: later("Claws skitter"),
    Cue.STRIKE: later("A nightmare strikes"),
    Cue.DISSOLVE: later("A nightmare fades away"),
    Cue.FUSE: later("A fuse hisses"),
    Cue.DETONATION: later("Blast after blast"),
    Cue.SCREECH: later("A thin screech"),
    Cue.LEAP: later("Something chitters"),
}


def cue_for(event: Event, view: View | None = None) -> Cue | None:
    """An event's sound, or None for another game's. With a view, reaching the Exit has its own."""
    match event:
        case events.ActionTaken(move=move) if move.action in _ACTIONS:
            return _ACTIONS[move.action]
        case events.Stepped(to=cell) if view and cell in view.cave.exits:
            return Cue.SAFE
        case events.Stepped(manner=manner) if manner in _MANNERS:
            return _MANNERS[manner]
        case events.TilePlaced(tile=tile) if tile.kind is Kind.EXIT:
            return Cue.EXIT_FOUND
        case events.TileDiscarded(hunch=True):
            return Cue.HUNCH
        case events.Checked(passed=True):
            return Cue.PASS
        case events.NightmareLeft(repelled_by=repeller) if repeller:
            return Cue.REPEL
        case events.HazardStruck(hazard=hazard):
            return _HAZARDS[hazard]
        case events.GameOver(medal=medal):
            return Cue(medal.value)
    return _EVENTS.get(type(event)) or variants.CUES.get(type(event))


def caption_for(cue: Cue) -> str | None:
    """Words for a sound that carries news, in the player's language."""
    return tr(_CAPTIONS[cue]) if cue in _CAPTIONS else None


def mood(view: View) -> Mood:
    if view.medal is not None:
        return Mood.QUIET  # No music under the medal's fanfare.
    return Mood.OUT_OF_TIME if view.hazards.out_of_time else Mood.CAVE


def tension(view: View) -> float:
    """From 0 to 1. It grows as time runs out, nightmares close in and cavers fall."""
    if view.hazards.out_of_time:
        return 1.0
    drawn = len(view.hazards.seen)
    time_spent = drawn / (drawn + view.hazards.left) if view.hazards.left else 1.0
    fallen = sum(not caver.conscious for caver in view.cavers) / len(view.cavers)
    return 1 - (1 - _TIME * time_spent**2) * (1 - _NIGHTMARES * _closeness(view)) * (1 - _FALLEN * fallen)


def _closeness(view: View) -> float:
    """1 with a nightmare beside a caver who is still in the cave, down to 0 out of earshot."""
    cavers = {caver.at for caver in view.cavers if caver.conscious and not view.on_exit(caver)}
    reached: set[Cell] = {nightmare.at for nightmare in view.nightmares}
    for steps_between in range(_EARSHOT):
        reached |= {beyond for cell in reached for _, beyond in view.cave.links(cell)}
        if not reached.isdisjoint(cavers):
            return 1 - steps_between / _EARSHOT
    return 0.0
