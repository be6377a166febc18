"""Crawling and dragging."""

from subterra_game.engine.audio import Cue
from subterra_game.engine.effects.clock import Script
from subterra_game.engine.effects.sprays import SUNBURST
from subterra_game.rules.contract import Event
from subterra_game.rules.escape.events import Stepped
from subterra_game.rules.escape.moves import Action
from subterra_game.rules.escape.variants.events import Dragged
from subterra_game.screens.escape import sprays
from subterra_game.screens.escape.animation.board_sprites import BoardSprites
from subterra_game.screens.escape.figure_art import Pose

_SECONDS = 0.7


def script_for(sprites: BoardSprites, event: Event) -> Script | None:
    match event:
        case Stepped(manner=Action.CRAWL | Action.DRAG):
            return _toiled(sprites, event)
        case Dragged() if sprites.action is Action.DRAG:
            return _dragged(sprites, event)
    return None


def _toiled(sprites: BoardSprites, event: Stepped) -> Script:
    yield from sprites.look([event.origin, event.to])
    figure, crawls = sprites.figures[event.caver], event.manner is Action.CRAWL
    figure.face(figure.x + event.to[0] - event.origin[0])
    figure.eastward = 0 if crawls else event.to[0] - event.origin[0]  # Whoever drags goes ahead.
    sprites.figures.walk(event.caver, Pose.PRONE if crawls else Pose.DRAG, _SECONDS)
    sprites.show_event(event, heard=False)
    sprites.sound(Cue.HAUL, event.to)
    sprites.low.emit(sprays.FOOTFALL, figure.origin, 4, over=0.3)
    # Whoever is dragged follows a little behind.
    yield _SECONDS if crawls else 0.2
    figure.mirrored ^= crawls  # They come to lie with the head where it was.
    if event.to in sprites.view.cave.exits:
        sprites.sound(Cue.SAFE, event.to)
        sprites.burst(SUNBURST, event.to, 16)


def _dragged(sprites: BoardSprites, event: Dragged) -> Script:
    figure = sprites.figures[event.caver]
    # A figure that faces right lies with its head to the left, and is dragged head first.
    figure.face(figure.x - event.to[0] + event.origin[0])
    sprites.figures.walk(event.caver, Pose.LIE, _SECONDS)
    sprites.show_event(event, heard=False)
    if not sprites.comes_next(Dragged):
        yield _SECONDS
