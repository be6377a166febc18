"""A leaper's coming, its leaps and its flight."""

from dataclasses import replace

from subterra_game.engine.audio import Cue
from subterra_game.engine.effects.clock import Script
from subterra_game.engine.graphics.icons import Icon
from subterra_game.engine.text.words import tr
from subterra_game.rules.contract import Event
from subterra_game.rules.escape.events import ActionTaken, LeaperFled, NightmareStepped
from subterra_game.rules.escape.moves import Action, Move
from subterra_game.rules.escape.variants import events as ev
from subterra_game.screens.escape import sprays
from subterra_game.screens.escape.animation.board_sprites import BoardSprites
from subterra_game.screens.escape.animation.caver_scripts import perform
from subterra_game.screens.escape.animation.danger_scripts import nightmare_struck
from subterra_game.screens.escape.colours import LEAPER_COLOUR
from subterra_game.screens.escape.figure_art import Breed, NightmarePose, Pose, seconds_of
from subterra_game.screens.escape.moments import frights
from subterra_game.screens.escape.variants.leapers import leaper_rules

_INTAKE = 0.35  # The seconds of the screech's sound that come before the screech.
_EMBERS = replace(sprays.WITCHLIGHT, colour=LEAPER_COLOUR)


def script_for(sprites: BoardSprites, event: Event) -> Script | None:
    match event:
        case ev.LeaperSpawned():
            return _spawned(sprites, event)
        case ev.LeaperStepped():
            return _leapt(sprites, event)
        case ev.LeaperBit():
            return nightmare_struck(sprites, event)
        case LeaperFled():
            return _fled(sprites, event)
        case ActionTaken(move=Move(action=Action.STRIKE)):
            return _swung(sprites, event)
    return None


def _spawned(sprites: BoardSprites, event: ev.LeaperSpawned) -> Script:
    """They come often, so only a game's first has a moment."""
    yield from sprites.look([event.at])
    if not sprites.moments.take("leaper"):
        witness = sprites.nearest_to(event.at)
        moment = frights.pounce(witness, leaper_rules()[0])
        yield from perform(sprites, moment, (0.2, Cue.LEAP), (frights.POUNCE - _INTAKE, Cue.SCREECH))
    seconds = seconds_of(NightmarePose.EMERGE)
    sprites.show_event(event, heard=False)
    sprites.figures.act(event.nightmare, NightmarePose.EMERGE)
    sprites.lighting.flare(event.at, LEAPER_COLOUR, 1.2)
    yield 0.6 * seconds - _INTAKE
    sprites.sound(Cue.SCREECH, event.at)
    yield _INTAKE
    sprites.burst(_EMBERS, event.at, 20)
    sprites.post(event.nightmare, tr("A leaper!"), Icon.LEAPER, LEAPER_COLOUR)
    yield 0.4 * seconds


def _leapt(sprites: BoardSprites, event: NightmareStepped) -> Script:
    yield from sprites.look([event.to, event.origin, sprites.where(event.hunts)])
    figure, seconds = sprites.figures[event.nightmare], seconds_of(NightmarePose.CRAWL, Breed.LEAPER)
    figure.face(figure.x + event.to[0] - event.origin[0])
    sprites.figures.walk(event.nightmare, NightmarePose.CRAWL, seconds)
    sprites.show_event(event, event.to)
    yield seconds
    sprites.low.emit(sprays.FOOTFALL, figure.place.feet, 3)


def _fled(sprites: BoardSprites, event: LeaperFled) -> Script:
    yield 0.25
    figure = sprites.figures[event.nightmare]
    figure.leaving = sprites.clock.span(seconds_of(NightmarePose.DISSOLVE))
    sprites.figures.act(event.nightmare, NightmarePose.DISSOLVE)
    sprites.show_event(event, event.at)
    sprites.burst(_EMBERS, figure.chest, 14, over=0.4)
    sprites.hold(0.5)


def _swung(sprites: BoardSprites, event: ActionTaken) -> Script:
    figure = sprites.figures[event.caver]
    figure.face(event.move.sides[0].of(figure.cell)[0])
    sprites.figures.act(event.caver, Pose.DIG)
    sprites.show_event(event, heard=False)
    yield 0.25
    sprites.sound(Cue.DIG, figure.cell)
