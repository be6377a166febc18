"""How the cave changes at a caver's hands: tiles drawn and laid, ropes, digging and blasting."""

from subterra_game.engine.audio import Cue
from subterra_game.engine.effects import sprays
from subterra_game.engine.effects.clock import Script
from subterra_game.engine.graphics import theme
from subterra_game.engine.graphics.icons import Icon
from subterra_game.engine.text.words import tr
from subterra_game.rules.escape import events as ev
from subterra_game.rules.escape.pieces import OFFSET, Ability, Kind, Tile
from subterra_game.rules.escape.placing import as_placed
from subterra_game.rules.escape.state import Placing
from subterra_game.screens.escape.animation import hovering
from subterra_game.screens.escape.animation.board_sprites import BoardSprites
from subterra_game.screens.escape.animation.caver_scripts import announce
from subterra_game.screens.escape.figure_art import Pose


def first_fit(placing: Placing) -> Tile:
    """The drawn tile as it hovers until someone turns it."""
    return as_placed(placing.tile, placing.fits[0], placing.side)


def tile_drawn(board: BoardSprites, event: ev.TileDrawn) -> Script:
    yield from board.look([event.cell, board.where(event.caver)])
    placing = board.then_view.placing
    stays = not any(isinstance(later, ev.TileDiscarded) for later in board.coming)
    board.figures.actors[event.caver].face(event.cell[0])
    board.hovering.turn_up(first_fit(placing) if placing and stays else event.tile, event.cell)
    board.happen(event, event.cell)
    yield hovering.FLIP


def tile_discarded(board: BoardSprites, event: ev.TileDiscarded) -> Script:
    if event.hunch and (scout := board.view.active):
        board.figures.act(scout.role, Pose.ABILITY)
        announce(board, scout.role, Ability.HUNCH, Icon.REDRAW)
        board.burst(sprays.SPARKS, event.cell, 12)
    else:
        board.signs.post(tr("It would close the cave"), Icon.WARNING, theme.TEXT, event.cell)
        yield 0.5
    board.hovering.discard()
    board.happen(event, event.cell)
    yield hovering.DISCARD
    board.hovering.tile = None


def nothing_placed(board: BoardSprites, event: ev.NothingPlaced) -> Script:
    board.happen(event, event.cell)
    board.signs.post(tr("No tiles left"), Icon.TILES, theme.TEXT, event.cell)
    yield 0.4


def spare_swapped(board: BoardSprites, event: ev.SpareSwapped) -> Script:
    board.happen(event, board.where(event.caver))
    board.figures.act(event.caver, Pose.ABILITY)
    announce(board, event.caver, Ability.INTUITION, Icon.TILES)
    board.burst(sprays.SPARKS, board.hovering.cell, 12)
    yield 0.15


def tile_placed(board: BoardSprites, event: ev.TilePlaced) -> Script:
    x, y = cell = event.cell
    yield from board.look([cell, board.where(event.caver)])
    yield board.hovering.turn_to(event.tile, cell)
    board.hovering.settle()
    yield hovering.SETTLE
    board.hovering.tile = None
    board.happen(event, cell)
    board.lighting.shake(0.01, 0.15)
    for east, south in OFFSET.values():
        for along in (-0.33, 0, 0.33):
            edge = x + east / 2 + along * south, y + south / 2 + along * east
            board.burst(sprays.FOOTFALL, edge, 2, towards=(0.14 * east, 0.14 * south))
    if event.tile.kind is Kind.EXIT:
        yield from _exit_found(board, event)


def _exit_found(board: BoardSprites, event: ev.TilePlaced) -> Script:
    board.lighting.wash((255, 236, 170), 2.2)
    board.lighting.flare(event.cell, (255, 244, 200), 2.2)
    board.burst(sprays.SUNBURST, event.cell, 60, over=0.7)
    board.signs.post(tr("Daylight!"), Icon.EXIT, theme.LAMP, event.cell, loud=True)
    for caver in board.view.cavers:
        if caver.conscious and not caver.hidden:
            board.figures.act(caver.role, Pose.CHEER, 1.4)
    yield 1.1


def rope_fixed(board: BoardSprites, event: ev.RopeFixed) -> Script:
    board.figures.act(event.caver, Pose.ROPE)
    board.happen(event, event.cell)
    for side, (east, south) in OFFSET.items():
        if side in event.tile.barred:
            board.burst(sprays.SPARKS, (event.cell[0] + 0.35 * east, event.cell[1] + 0.35 * south), 10)
    yield 0.4


def dug(board: BoardSprites, event: ev.Dug) -> Script:
    yield from board.look([event.cell, board.where(event.caver)])
    board.figures.actors[event.caver].face(event.cell[0])
    board.figures.act(event.caver, Pose.DIG, 1.0)
    announce(board, event.caver, Ability.EXCAVATE, Icon.DIG)
    yield 0.25
    board.sound(Cue.DIG, event.cell)
    board.burst(sprays.CHIPS, event.cell, 10)
    yield 0.5
    board.happen(event, event.cell)
    board.burst(sprays.CHIPS, event.cell, 16)
    board.burst(sprays.DUST, event.cell, 7)
    board.lighting.shake(0.012, 0.2)
    yield 0.15


def demolished(board: BoardSprites, event: ev.Demolished) -> Script:
    east, south = OFFSET[event.side]
    wall = event.cell[0] + east / 2, event.cell[1] + south / 2
    yield from board.look([event.cell, event.side.of(event.cell)])
    board.figures.actors[event.caver].face(wall[0])
    board.figures.act(event.caver, Pose.ABILITY)
    announce(board, event.caver, Ability.DEMOLISH, Icon.DEMOLISH)
    board.burst(sprays.SPARKS, wall, 14, over=0.4)
    yield 0.45
    board.happen(event, wall)
    for spray, count in ((sprays.DUST, 12), (sprays.FIRE, 12), (sprays.CHIPS, 26), (sprays.FORCE, 1)):
        board.burst(spray, wall, count)
    board.lighting.flash(theme.LAMP)
    board.lighting.shake(0.06, 0.5)
    yield 0.55
