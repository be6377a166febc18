"""How the cave changes at a caver's hands: tiles drawn and laid, ropes, digging and blasting."""

from subterra_game.rules.escape import events as ev
from subterra_game.rules.escape.pieces import OFFSET, Ability, Kind, Tile
from subterra_game.rules.escape.placing import as_placed
from subterra_game.rules.escape.state import Placing
from subterra_game.ui import theme
from subterra_game.ui.audio import Cue
from subterra_game.ui.effects import sprays
from subterra_game.ui.effects.clock import Script
from subterra_game.ui.escape.figures import Pose
from subterra_game.ui.escape.stage import hovering
from subterra_game.ui.escape.stage.caver_scripts import announce
from subterra_game.ui.escape.stage.theatre import Theatre
from subterra_game.ui.icons import Icon
from subterra_game.ui.words import tr


def first_fit(placing: Placing) -> Tile:
    """The drawn tile as it hovers until someone turns it."""
    return as_placed(placing.tile, placing.fits[0], placing.side)


def tile_drawn(theatre: Theatre, event: ev.TileDrawn) -> Script:
    yield from theatre.look([event.cell, theatre.where(event.caver)])
    placing = theatre.then_view.placing
    stays = not any(isinstance(later, ev.TileDiscarded) for later in theatre.coming)
    theatre.cast.actors[event.caver].face(event.cell[0])
    theatre.hovering.turn_up(first_fit(placing) if placing and stays else event.tile, event.cell)
    theatre.happen(event, event.cell)
    yield hovering.FLIP


def tile_discarded(theatre: Theatre, event: ev.TileDiscarded) -> Script:
    if event.hunch and (scout := theatre.view.active):
        theatre.cast.act(scout.role, Pose.ABILITY)
        announce(theatre, scout.role, Ability.HUNCH, Icon.REDRAW)
        theatre.burst(sprays.SPARKS, event.cell, 12)
    else:
        theatre.signs.post(tr("It would close the cave"), Icon.WARNING, theme.TEXT, event.cell)
        yield 0.5
    theatre.hovering.discard()
    theatre.happen(event, event.cell)
    yield hovering.DISCARD
    theatre.hovering.tile = None


def nothing_placed(theatre: Theatre, event: ev.NothingPlaced) -> Script:
    theatre.happen(event, event.cell)
    theatre.signs.post(tr("No tiles left"), Icon.TILES, theme.TEXT, event.cell)
    yield 0.4


def spare_swapped(theatre: Theatre, event: ev.SpareSwapped) -> Script:
    theatre.happen(event, theatre.where(event.caver))
    theatre.cast.act(event.caver, Pose.ABILITY)
    announce(theatre, event.caver, Ability.INTUITION, Icon.TILES)
    theatre.burst(sprays.SPARKS, theatre.hovering.cell, 12)
    yield 0.15


def tile_placed(theatre: Theatre, event: ev.TilePlaced) -> Script:
    x, y = cell = event.cell
    yield from theatre.look([cell, theatre.where(event.caver)])
    yield theatre.hovering.turn_to(event.tile, cell)
    theatre.hovering.settle()
    yield hovering.SETTLE
    theatre.hovering.tile = None
    theatre.happen(event, cell)
    theatre.lighting.shake(0.01, 0.15)
    for east, south in OFFSET.values():
        for along in (-0.33, 0, 0.33):
            edge = x + east / 2 + along * south, y + south / 2 + along * east
            theatre.burst(sprays.FOOTFALL, edge, 2, towards=(0.14 * east, 0.14 * south))
    if event.tile.kind is Kind.EXIT:
        yield from _exit_found(theatre, event)


def _exit_found(theatre: Theatre, event: ev.TilePlaced) -> Script:
    theatre.lighting.wash((255, 236, 170), 2.2)
    theatre.lighting.flare(event.cell, (255, 244, 200), 2.2)
    theatre.burst(sprays.SUNBURST, event.cell, 60, over=0.7)
    theatre.signs.post(tr("Daylight!"), Icon.EXIT, theme.LAMP, event.cell, loud=True)
    for caver in theatre.view.cavers:
        if caver.conscious and not caver.hidden:
            theatre.cast.act(caver.role, Pose.CHEER, 1.4)
    yield 1.1


def rope_fixed(theatre: Theatre, event: ev.RopeFixed) -> Script:
    theatre.cast.act(event.caver, Pose.ROPE)
    theatre.happen(event, event.cell)
    for side, (east, south) in OFFSET.items():
        if side in event.tile.barred:
            theatre.burst(sprays.SPARKS, (event.cell[0] + 0.35 * east, event.cell[1] + 0.35 * south), 10)
    yield 0.4


def dug(theatre: Theatre, event: ev.Dug) -> Script:
    yield from theatre.look([event.cell, theatre.where(event.caver)])
    theatre.cast.actors[event.caver].face(event.cell[0])
    theatre.cast.act(event.caver, Pose.DIG, 1.0)
    announce(theatre, event.caver, Ability.EXCAVATE, Icon.DIG)
    yield 0.25
    theatre.sound(Cue.DIG, event.cell)
    theatre.burst(sprays.CHIPS, event.cell, 10)
    yield 0.5
    theatre.happen(event, event.cell)
    theatre.burst(sprays.CHIPS, event.cell, 16)
    theatre.burst(sprays.DUST, event.cell, 7)
    theatre.lighting.shake(0.012, 0.2)
    yield 0.15


def demolished(theatre: Theatre, event: ev.Demolished) -> Script:
    east, south = OFFSET[event.side]
    wall = event.cell[0] + east / 2, event.cell[1] + south / 2
    yield from theatre.look([event.cell, event.side.of(event.cell)])
    theatre.cast.actors[event.caver].face(wall[0])
    theatre.cast.act(event.caver, Pose.ABILITY)
    announce(theatre, event.caver, Ability.DEMOLISH, Icon.DEMOLISH)
    theatre.burst(sprays.SPARKS, wall, 14, over=0.4)
    yield 0.45
    theatre.happen(event, wall)
    for spray, count in ((sprays.DUST, 12), (sprays.FIRE, 12), (sprays.CHIPS, 26), (sprays.FORCE, 1)):
        theatre.burst(spray, wall, count)
    theatre.lighting.flash(theme.LAMP)
    theatre.lighting.shake(0.06, 0.5)
    yield 0.55
