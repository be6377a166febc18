"""Setting a charge, lighting the fuse, and the blast."""

from subterra_game.engine.audio import Cue
from subterra_game.engine.effects.clock import Script
from subterra_game.engine.effects.sprays import SPARKS
from subterra_game.engine.graphics.icons import Icon
from subterra_game.engine.text.words import tr
from subterra_game.rules.contract import Event
from subterra_game.rules.escape.events import RoundStarted
from subterra_game.rules.escape.variants import events as ev
from subterra_game.screens.escape import sprays
from subterra_game.screens.escape.animation.board_sprites import BoardSprites
from subterra_game.screens.escape.animation.caver_scripts import perform
from subterra_game.screens.escape.figure_art import Pose
from subterra_game.screens.escape.moments import blasts
from subterra_game.screens.escape.props import EscapeProp
from subterra_game.screens.escape.variants.charges import CHARGE_OFFSET, FIRE, is_lit, word_fuse, word_tally


def script_for(sprites: BoardSprites, event: Event) -> Script | None:
    match event:
        case ev.ChargeSet():
            return _set(sprites, event)
        case ev.FuseLit():
            return _lit(sprites, event)
        case ev.ChargesBlew():
            return _blew(sprites, event)
        case RoundStarted() if is_lit(sprites.view):
            return _burnt_down(sprites, event)
    return None


def _set(sprites: BoardSprites, event: ev.ChargeSet) -> Script:
    place = event.cell[0] + CHARGE_OFFSET[0], event.cell[1] + CHARGE_OFFSET[1]
    yield from sprites.look([event.cell])
    sprites.figures[event.caver].face(place[0])
    sprites.figures.act(event.caver, Pose.ABILITY)
    yield sprites.things.toss(EscapeProp.CHARGE, sprites.chest(event.caver), place, 0.45)
    sprites.show_event(event, place)
    sprites.burst(SPARKS, place, 14, over=0.4)
    if charges := sprites.view.charges:
        sprites.post(
            event.caver, word_tally(charges) if event.missing else tr("All set. Get out!"), Icon.CHARGE, FIRE
        )
    yield 0.7


def _lit(sprites: BoardSprites, event: ev.FuseLit) -> Script:
    caver = sprites.view.active
    assert caver is not None
    sprites.show_event(event, heard=False)
    moment = blasts.fuse(caver.role, word_fuse(event.hazards_left))
    yield from perform(
        sprites, moment, (0, Cue.HEARTBEAT), (blasts.SPARK, Cue.FUSE), (blasts.SPARK + 0.7, Cue.FUSE)
    )


def _burnt_down(sprites: BoardSprites, event: RoundStarted) -> Script:
    sprites.show_event(event, heard=False)
    sprites.sound(Cue.FUSE)
    sprites.signs.post(word_fuse(sprites.view.hazards.left), Icon.CHARGE, FIRE, None)
    yield 0


def _blew(sprites: BoardSprites, event: ev.ChargesBlew) -> Script:
    view = sprites.view
    caught = [caver.role for caver in view.cavers if not caver.lost and not view.on_exit(caver)]
    yield from perform(
        sprites, blasts.blast(len(event.cells), caught), (0, Cue.FUSE), (blasts.BANG, Cue.DETONATION)
    )
    sprites.show_event(event, heard=False)
    sprites.lighting.wash(FIRE, 2.0)
    sprites.lighting.shake(0.06, 1.0)
    sprites.shower(sprays.STONES, 26, over=0.8)
    for cell in event.cells:
        sprites.burst(sprays.FIRE, cell, 14, over=0.5)
    yield 0.6
