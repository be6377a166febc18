"""Items that are found, taken, handed on and used."""

from subterra_game.engine import theme
from subterra_game.engine.audio import Cue
from subterra_game.engine.effects.clock import Script
from subterra_game.engine.effects.glows import Shape
from subterra_game.engine.effects.particles import Spray
from subterra_game.engine.effects.sprays import DUST, SPARKS, SUNBURST
from subterra_game.engine.graphics.camera import Point
from subterra_game.engine.graphics.icons import Icon
from subterra_game.engine.theme import Colour
from subterra_game.rules.contract import Event
from subterra_game.rules.escape.events import Guarded, Healed
from subterra_game.rules.escape.pieces import Cell, Effect
from subterra_game.rules.escape.variants import events as ev
from subterra_game.rules.escape.variants.gear import within_reach
from subterra_game.screens.escape import sprays
from subterra_game.screens.escape.animation.board_sprites import BoardSprites
from subterra_game.screens.escape.figure_art import Pose
from subterra_game.screens.escape.variants.gear import ITEM_OFFSET
from subterra_game.screens.escape.variants.items import item_name, item_picture

_TOSS, _PULL = 0.4, 0.7
_SMOKE = Spray(Shape.SMOKE, (206, 212, 226), (0.4, 0.9), 1.6, 0.7, 0.1, scatter=0.3, speed=0.3, rise=0.1)
_FLARE: Colour = (255, 90, 70)
_SPRAYS = {Effect.HIDE: _SMOKE, Effect.SCARE: sprays.STING}


def script_for(sprites: BoardSprites, event: Event) -> Script | None:
    match event:
        case ev.CacheFound():
            return _found(sprites, event)
        case ev.ItemTaken():
            return _taken(sprites, event)
        case ev.ItemGiven():
            return _given(sprites, event)
        case ev.ItemUsed():
            return _used(sprites, event)
        case Guarded():
            return _guarded(sprites, event)
        case ev.Dragged():
            return _pulled(sprites, event)
    return None


def _in_the_cache(cell: Cell) -> Point:
    return cell[0] + ITEM_OFFSET[0], cell[1] + ITEM_OFFSET[1]


def _found(sprites: BoardSprites, event: ev.CacheFound) -> Script:
    sprites.show_event(event, event.cell)
    sprites.burst(SUNBURST, _in_the_cache(event.cell), 18, over=0.3)
    sprites.signs.post(item_name(event.item), Icon.CACHE, theme.LAMP, (event.cell[0], event.cell[1] - 0.5))
    yield 0.5


def _taken(sprites: BoardSprites, event: ev.ItemTaken) -> Script:
    sprites.show_event(event, event.cell)
    sprites.burst(DUST, _in_the_cache(event.cell), 4)
    yield sprites.things.toss(
        item_picture(event.item), _in_the_cache(event.cell), sprites.chest(event.caver), _TOSS
    )
    sprites.post(event.caver, item_name(event.item), Icon.SATCHEL, theme.LAMP)


def _given(sprites: BoardSprites, event: ev.ItemGiven) -> Script:
    start, end = sprites.chest(event.caver), sprites.chest(event.to)
    sprites.figures[event.caver].face(end[0])
    sprites.figures.act(event.caver, Pose.ABILITY)
    yield sprites.things.toss(item_picture(event.item), start, end, _TOSS)
    sprites.show_event(event, end)
    sprites.post(event.to, item_name(event.item), Icon.SATCHEL, theme.LAMP)


def _used(sprites: BoardSprites, event: ev.ItemUsed) -> Script:
    role, item, view = event.caver, event.item, sprites.view
    cells, (x, y) = within_reach(view, view.caver(role)), sprites.chest(role)
    patient = next((later.caver for later in sprites.coming if isinstance(later, Healed)), role)
    yield from sprites.look([sprites.where(role), sprites.where(patient)])
    sprites.figures.act(role, Pose.ABILITY)
    sprites.show_event(event, (x, y))
    target = (x, y - 0.6) if patient is role else sprites.chest(patient)
    yield sprites.things.toss(item_picture(item), (x, y), target, 1.5 * _TOSS)
    sprites.burst(SPARKS, target, 12)
    if spray := _SPRAYS.get(item.effect):
        for cell in cells:
            sprites.burst(spray, cell, 5, over=0.3)
    if item.effect is Effect.ENERGY:
        sprites.post_gain(role, item.amount)
    elif item.effect is Effect.SCARE:
        sprites.sound(Cue.FUSE, target)
        sprites.lighting.flare(target, _FLARE, 1.6)
        sprites.lighting.wash(_FLARE, 1.6)
    elif item.effect is Effect.HIDE:
        sprites.sound(Cue.GAS_CLEARS, target)


def _guarded(sprites: BoardSprites, event: Guarded) -> Script:
    sprites.show_event(event, sprites.where(event.caver))
    sprites.burst(sprays.WARD, sprites.figures[event.caver].place.feet, 2, over=0.3)
    sprites.post(event.caver, item_name(event.item), Icon.SHIELD, theme.GOOD)
    yield 0.1


def _pulled(sprites: BoardSprites, event: ev.Dragged) -> Script:
    yield from sprites.look([event.to, event.origin])
    figure = sprites.figures[event.caver]
    sprites.figures[event.by].face(figure.x)
    sprites.figures.act(event.by, Pose.ROPE, _PULL)
    sprites.figures.walk(
        event.caver, Pose.HURT if sprites.view.caver(event.caver).conscious else Pose.LIE, _PULL
    )
    sprites.show_event(event, event.to)
    for _ in range(7):
        sprites.burst(sprays.GLINT, figure.chest, 2)
        yield _PULL / 7
