"""The moments of the charges: the fuse is lit, and they blow."""

from collections.abc import Sequence
from functools import partial

from pygame import Vector2

from subterra_game.engine.easing import slow_down
from subterra_game.engine.effects.glows import Shape
from subterra_game.engine.text.words import listing, tr
from subterra_game.rules.escape.pieces import Role
from subterra_game.screens.escape.figure_art import Feeling
from subterra_game.screens.escape.moments.moment_player import Moment, Words
from subterra_game.screens.escape.moments.scenery import Cutout
from subterra_game.screens.escape.moments.shot import Shot, prepare_busts
from subterra_game.screens.escape.names import role_name
from subterra_game.screens.escape.props import EscapeProp, escape_prop

#: The seconds at which the fuse catches, and the first charge goes off.
SPARK, BANG = 0.7, 1.1
_APART = 0.4  # Between the bangs, as in their sound.
_MOST_NESTS = 3
_FIRE, _WHITE_HOT = (255, 140, 44), (255, 240, 190)


def fuse(caver: Role, line: str) -> Moment:
    prepare_busts([caver], Feeling.WARY, Feeling.AFRAID)
    return Moment(3.0, partial(_fuse, caver), (Words(SPARK, tr("The fuse is lit!"), _FIRE, line),))


def _fuse(caver: Role, shot: Shot) -> None:
    lit = shot.over(SPARK - 0.1, SPARK + 0.2)
    shot.sets(Cutout.DREAD, Cutout.EMBER, lit)
    _nest(shot, 330, 60, 440, lit)
    shot.drift(Shape.GLOW, _FIRE, 24, 14, (-90, -260), lit)
    feeling = Feeling.AFRAID if shot.time > SPARK + 0.3 else Feeling.WARY
    shot.lamp(shot.bust(caver, feeling, -330 - 50 * shot.moved(SPARK, SPARK + 0.6), 14), 0.7)


def blast(nests: int, caught: Sequence[Role]) -> Moment:
    line = tr("Still inside: {cavers}", cavers=listing(map(role_name, caught))) if caught else ""
    words = Words(BANG, tr("The charges blow!"), _FIRE, line)
    return Moment(4.2, partial(_blast, min(nests, _MOST_NESTS)), (words,))


def _blast(nests: int, shot: Shot) -> None:
    shot.sets(Cutout.DREAD, Cutout.EMBER, shot.over(BANG, BANG + 0.2))
    shot.jolt(BANG, 26, 1.9)
    places = [(400 * (index - (nests - 1) / 2), BANG + _APART * index) for index in range(nests)]
    for x, second in places:
        if shot.time < second + 0.15:
            _nest(shot, x, 90, 330, 1)
        else:
            shot.put(escape_prop(EscapeProp.RUIN, round(330 * shot.scale)), x, 90)
    for x, second in places:
        _fireball(shot, x, second)
    falling = shot.over(BANG + 0.5, BANG + 0.9)
    shot.drift(Shape.ROCK, (120, 76, 60), 110, 13, (0, 1200), falling * (1 - shot.over(3.2, 3.9)))
    shot.drift(Shape.GLOW, _FIRE, 26, 22, (60, -300), falling)


def _fireball(shot: Shot, x: float, second: float) -> None:
    """Puffs that fly apart and rise, and cool from white through orange to soot."""
    born, spread = shot.over(second, second + 0.12), shot.moved(second, second + 1.5, slow_down)
    layers = (((40, 22, 24), 400, 1.25, 2.2), (_FIRE, 330, 1.0, 1.3), (_WHITE_HOT, 240, 0.55, 0.7))
    for colour, size, reach, lasts in layers:
        opacity = born * (1 - shot.over(second + lasts / 2, second + lasts))
        for puff in range(6):
            way = Vector2(reach * (50 + 130 * spread), 0).rotate(60 * puff + size + x)
            shot.shape(Shape.SMOKE, colour, size, x + way.x, 100 + 0.8 * way.y - 130 * spread, opacity)


def _nest(shot: Shot, x: float, y: float, size: float, burning: float) -> None:
    """With a charge before it."""
    shot.put(escape_prop(EscapeProp.NEST, round(size * shot.scale)), x, y)
    x, y = x - 0.3 * size, y + 0.2 * size
    shot.put(escape_prop(EscapeProp.CHARGE, round(0.55 * size * shot.scale)), x, y)
    x, y = x + 0.11 * size, y - 0.27 * size
    shot.shape(Shape.GLOW, _FIRE, 0.6 * size, x, y, burning * (0.85 + 0.15 * shot.sway(13)))
    shot.shape(Shape.STAR, _WHITE_HOT, 0.26 * size, x + 3 * shot.sway(37), y + 3 * shot.sway(43), burning)
