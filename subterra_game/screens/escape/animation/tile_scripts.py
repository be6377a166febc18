"""The scripts that change the cave: tiles drawn and laid, ropes, digging and blasting."""

from subterra_game.engine import theme
from subterra_game.engine.audio import Cue
from subterra_game.engine.effects.clock import Script
from subterra_game.engine.effects.sprays import CHIPS, DUST, FORCE, SPARKS, SUNBURST
from subterra_game.engine.graphics.icons import Icon
from subterra_game.engine.text.words import tr
from subterra_game.rules.escape import events as ev
from subterra_game.rules.escape.pieces import OFFSET, Ability, Kind, Tile
from subterra_game.rules.escape.placing import as_placed
from subterra_game.rules.escape.state import View
from subterra_game.rules.escape.turning import ranked_rotations
from subterra_game.screens.escape import sprays
from subterra_game.screens.escape.animation import hovering
from subterra_game.screens.escape.animation.board_sprites import BoardSprites
from subterra_game.screens.escape.animation.caver_scripts import announce, perform, remark
from subterra_game.screens.escape.figure_art import Pose
from subterra_game.screens.escape.moments import hopes
from subterra_game.screens.escape.moments.lines import Occasion

_BEAT = 0.9


def first_fit(view: View) -> Tile:
    """The drawn tile as it hovers until someone turns it."""
    assert view.placing is not None
    return as_placed(view.placing.tile, ranked_rotations(view)[0].sides, view.placing.side)


def tile_drawn(sprites: BoardSprites, event: ev.TileDrawn) -> Script:
    # The tile stays under the mouse that drew it, unless its arrows or a neighbour would be out of view.
    camera, around = sprites.camera, (side.of(event.cell) for side in OFFSET)
    cramped = not camera.viewport.contains(camera.resting_rect(event.cell).scale_by(1.5))
    yield from sprites.look([event.cell, *(it for it in around if cramped or it in sprites.view.cave)])
    placing = sprites.then_view.placing
    stays = not sprites.still_to_come(ev.TileDiscarded)
    sprites.figures[event.caver].face(event.cell[0])
    sprites.hovering.turn_up(first_fit(sprites.then_view) if placing and stays else event.tile, event.cell)
    sprites.show_event(event, event.cell)
    yield hovering.FLIP


def tile_discarded(sprites: BoardSprites, event: ev.TileDiscarded) -> Script:
    if event.hunch and (scout := sprites.view.active):
        sprites.figures.act(scout.role, Pose.ABILITY)
        announce(sprites, scout.role, Ability.HUNCH, Icon.REDRAW)
        sprites.burst(SPARKS, event.cell, 12)
    else:
        sprites.signs.post(tr("It would close the cave"), Icon.WARNING, theme.TEXT, event.cell)
        yield 0.5
    sprites.hovering.discard()
    sprites.show_event(event, event.cell)
    yield hovering.DISCARD
    sprites.hovering.tile = None


def nothing_placed(sprites: BoardSprites, event: ev.NothingPlaced) -> Script:
    sprites.show_event(event, event.cell)
    sprites.signs.post(tr("No tiles left"), Icon.TILES, theme.TEXT, event.cell)
    yield 0.4


def spare_swapped(sprites: BoardSprites, event: ev.SpareSwapped) -> Script:
    sprites.show_event(event, sprites.where(event.caver))
    sprites.figures.act(event.caver, Pose.ABILITY)
    announce(sprites, event.caver, Ability.INTUITION, Icon.TILES)
    sprites.burst(SPARKS, sprites.hovering.cell, 12)
    yield 0.15


def tile_placed(sprites: BoardSprites, event: ev.TilePlaced) -> Script:
    x, y = cell = event.cell
    yield from sprites.look([cell, sprites.where(event.caver)])
    yield sprites.hovering.turn_to(event.tile, cell)
    sprites.hovering.settle()
    yield hovering.SETTLE
    sprites.hovering.tile = None
    sprites.show_event(event, cell)
    sprites.lighting.shake(0.01, 0.15)
    for east, south in OFFSET.values():
        for along in (-0.33, 0, 0.33):
            edge = x + east / 2 + along * south, y + south / 2 + along * east
            sprites.burst(sprays.FOOTFALL, edge, 2, towards=(0.14 * east, 0.14 * south))
    if event.tile.kind is Kind.EXIT:
        yield from _exit_found(sprites, event)
        return
    if event.tile.kind is Kind.DEN:
        sprites.sound(Cue.WHISPER, cell)
        remark(sprites, event.caver, Occasion.DEN)
    # With no AP left the turn may pass at once, and take the camera with it.
    if not sprites.view.ap and not sprites.still_to_come(ev.Stepped):
        sprites.hold(_BEAT)


def _exit_found(sprites: BoardSprites, event: ev.TilePlaced) -> Script:
    team = [caver.role for caver in sprites.view.cavers if caver.conscious]
    yield 0.2
    yield from perform(sprites, hopes.daylight(team, sprites.chatter.line(event.caver, Occasion.DAYLIGHT)))
    sprites.lighting.wash((255, 236, 170), 2.2)
    sprites.lighting.flare(event.cell, (255, 244, 200), 2.2)
    sprites.burst(SUNBURST, event.cell, 60, over=0.7)
    for caver in sprites.view.cavers:
        if caver.conscious and not caver.hidden:
            sprites.figures.act(caver.role, Pose.CHEER, 1.4)
    yield 0.7


def rope_fixed(sprites: BoardSprites, event: ev.RopeFixed) -> Script:
    sprites.figures.act(event.caver, Pose.ROPE)
    sprites.show_event(event, event.cell)
    for side, (east, south) in OFFSET.items():
        if side in event.tile.barred:
            sprites.burst(SPARKS, (event.cell[0] + 0.35 * east, event.cell[1] + 0.35 * south), 10)
    yield 0.4


def dug(sprites: BoardSprites, event: ev.Dug) -> Script:
    yield from sprites.look([event.cell, sprites.where(event.caver)])
    sprites.figures[event.caver].face(event.cell[0])
    sprites.figures.act(event.caver, Pose.DIG, 1.0)
    announce(sprites, event.caver, Ability.EXCAVATE, Icon.DIG)
    yield 0.25
    sprites.sound(Cue.DIG, event.cell)
    sprites.burst(CHIPS, event.cell, 10)
    yield 0.5
    sprites.show_event(event, event.cell)
    sprites.burst(CHIPS, event.cell, 16)
    sprites.burst(DUST, event.cell, 7)
    sprites.lighting.shake(0.012, 0.2)
    yield 0.15


def demolished(sprites: BoardSprites, event: ev.Demolished) -> Script:
    east, south = OFFSET[event.side]
    wall = event.cell[0] + east / 2, event.cell[1] + south / 2
    yield from sprites.look([event.cell, event.side.of(event.cell)])
    sprites.figures[event.caver].face(wall[0])
    sprites.figures.act(event.caver, Pose.ABILITY)
    announce(sprites, event.caver, Ability.DEMOLISH, Icon.DEMOLISH)
    sprites.burst(SPARKS, wall, 14, over=0.4)
    yield 0.45
    sprites.show_event(event, wall)
    for spray, count in ((DUST, 12), (sprays.FIRE, 12), (CHIPS, 26), (FORCE, 1)):
        sprites.burst(spray, wall, count)
    sprites.lighting.flash(theme.LAMP)
    sprites.lighting.shake(0.06, 0.5)
    yield 0.55
