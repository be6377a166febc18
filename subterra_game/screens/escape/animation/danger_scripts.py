"""The scripts for dice, the hazard card, each hazard and the nightmares."""

from collections.abc import Sequence
from itertools import takewhile

from subterra_game.engine import theme
from subterra_game.engine.audio import Cue
from subterra_game.engine.effects.clock import Script
from subterra_game.engine.effects.sprays import CHIPS, DUST, FORCE
from subterra_game.engine.graphics.icons import Icon
from subterra_game.engine.text.words import tr
from subterra_game.rules.contract import Event
from subterra_game.rules.escape import events as ev
from subterra_game.rules.escape.pieces import Ability, Cell, Hazard, Kind, Side
from subterra_game.rules.grid import steps_between
from subterra_game.screens.escape import sprays
from subterra_game.screens.escape.animation import card
from subterra_game.screens.escape.animation.board_sprites import BoardSprites
from subterra_game.screens.escape.animation.caver_scripts import announce, perform, remark, splash
from subterra_game.screens.escape.animation.dice import TUMBLE, Roll
from subterra_game.screens.escape.figure_art import NightmarePose, Pose, seconds_of
from subterra_game.screens.escape.moments import frights
from subterra_game.screens.escape.moments.lines import Occasion
from subterra_game.screens.escape.moments.moment_player import FADE
from subterra_game.screens.escape.names import hazard_look, hazard_name

_CRAWL = 0.4
_INTAKE = 0.35  # The seconds of the shriek's sound that come before the shriek.
_MOST_BURSTS = 10
_EARSHOT = 2  # Tiles, through rock or not.


def rolled_with(roll: Roll, coming: Sequence[Event]) -> list[Roll]:
    """This roll and those that follow it for the same tremor."""
    if not isinstance(roll, ev.Checked) or roll.why is not ev.Check.TREMOR:
        return [roll]
    run = takewhile(
        lambda event: isinstance(event, ev.Checked | ev.Hurt | ev.KnockedOut | ev.Guarded), coming
    )
    return [roll, *(event for event in run if isinstance(event, ev.Checked))]


def set_out(sprites: BoardSprites, event: Roll | ev.HazardDrawn) -> Script:
    """Shows the dice or the card, face down, where a player may be asked to roll or turn them."""
    if isinstance(event, ev.HazardDrawn):
        sprites.dice.make_way()
        sprites.card.deal(event.card)
        yield card.DEAL
    else:
        sprites.dice.take_up(rolled_with(event, sprites.coming))
        if isinstance(event, ev.Checked) and event.why is ev.Check.OUT_OF_TIME:
            sprites.moments.show(frights.before_the_roll(event, sprites.view.caver(event.caver).conscious))


def _rolled_for_a_life(sprites: BoardSprites, event: ev.Checked) -> Script:
    conscious = sprites.view.caver(event.caver).conscious
    line = sprites.chatter.line(event.caver, Occasion.SPARED) if conscious and event.passed else ""
    moment = frights.roll_for_a_life(event, conscious, line)
    sprites.moments.show(moment)
    sprites.sound(Cue.HEARTBEAT)
    yield frights.VERDICT - TUMBLE
    sprites.sound(Cue.DICE)
    # The tray shows the dice once the rolls are over, or if they are hurried.
    yield sprites.dice.throw()
    sprites.show_event(event)
    last = not sprites.still_to_come(ev.Checked)
    sprites.hold(moment.seconds - frights.VERDICT + FADE * last)


def rolled(sprites: BoardSprites, event: Roll) -> Script:
    if isinstance(event, ev.Checked) and event.why is ev.Check.OUT_OF_TIME:
        yield from _rolled_for_a_life(sprites, event)
        return
    sprites.sound(Cue.DICE)
    yield sprites.dice.throw()
    sprites.show_event(event, heard=isinstance(event, ev.Checked))
    sprites.hold(0.25)


def hazard_drawn(sprites: BoardSprites, event: ev.HazardDrawn) -> Script:
    time_runs_out = event.card.hazard is Hazard.OUT_OF_TIME and not sprites.view.hazards.out_of_time
    hold = card.HOLD * (2 if time_runs_out else 1)
    sprites.card.flip(hold)
    sprites.sound(Cue.CARD)
    yield card.FLIP / 2
    sprites.show_event(event, heard=False)
    yield card.FLIP / 2 + hold


def strikes_again(sprites: BoardSprites, event: ev.StrikesAgain) -> Script:
    sprites.show_event(event, heard=False)
    words = tr("{hazard} again!", hazard=hazard_name(event.hazard))
    sprites.signs.post(words, *hazard_look(event.hazard), None)
    yield 0


def hazard_struck(sprites: BoardSprites, event: ev.HazardStruck) -> Script:
    hazard, lighting = event.hazard, sprites.lighting
    sprites.show_event(event)
    colour = hazard_look(hazard)[1]
    match hazard:
        case Hazard.TREMOR:
            lighting.wash(colour, 1.3)
            lighting.shake(0.07, 1.2)
            sprites.shower(sprays.STONES, 26, over=0.8)
            sprites.shower(sprays.PEBBLES, 60, over=0.8)
            sprites.shower(DUST, 30, over=0.8)
        case Hazard.FLOOD:
            lighting.wash(colour, 1.6)
            lighting.shake(0.015, 0.8)
            sprites.sweep(sprays.SURF, 30, over=0.1)
            sprites.sweep(sprays.FOAM, 90, over=0.02)
            sprites.shower(sprays.DOWNPOUR, 60, over=1.0)
        case Hazard.GAS:
            lighting.wash(colour, 1.8)
            sprites.shower(sprays.MIASMA, 26, over=0.5)
        case Hazard.CAVE_IN:
            lighting.wash(colour, 1.6, darkness=0.2)
            lighting.shake(0.025, 0.9)
            for cell in _in_sight(sprites, sprites.view.cave.of_kind(Kind.CAVE_IN)):
                sprites.burst(sprays.PEBBLES, cell, 6, over=0.7)
            sprites.shower(sprays.GRIT, 50, over=0.8)
        case Hazard.NIGHTMARE:
            lighting.wash(colour, 2.0, darkness=0.7)
            _open_eyes(sprites)
        case Hazard.OUT_OF_TIME:
            lighting.wash((255, 70, 50), 1.8, darkness=0.8)
            lighting.shake(0.03, 1.0)
            sprites.shower(sprays.ASH, 60, over=0.6)
    sprites.hold(0.6 if hazard in (Hazard.FLOOD, Hazard.GAS) else 0.35)
    yield 0.2


def hazard_missed(sprites: BoardSprites, event: ev.HazardMissed) -> Script:
    sprites.show_event(event)
    words = tr("The roof holds") if event.hazard is Hazard.CAVE_IN else tr("No harm done")
    sprites.signs.post(words, Icon.CHECK, theme.GOOD, None)
    yield 0


def nothing_spawned(sprites: BoardSprites, event: ev.NothingSpawned) -> Script:
    sprites.show_event(event)
    words = tr("Never more than three") if event.full else tr("No den in reach")
    sprites.signs.post(words, Icon.NIGHTMARE, theme.GOOD, None)
    yield 0.4


def _open_eyes(sprites: BoardSprites) -> None:
    """Eyes open in the dark all round the cave."""
    spots = (sprites.air.somewhere_in(sprites.window) for _ in range(40))
    dark = {(round(x), round(y)) for x, y in spots} - set(sprites.view.cave)
    for cell in list(dark)[:12]:
        sprites.burst(sprays.EYES, cell, over=0.5)


def _team(sprites: BoardSprites) -> list[Cell]:
    return [caver.at for caver in sprites.view.cavers if caver.at]


def _in_sight(sprites: BoardSprites, cells: Sequence[Cell]) -> list[Cell]:
    window = sprites.window.inflate(2, 2)
    return [cell for cell in cells if window.collidepoint(cell)][:_MOST_BURSTS]


def _look_among(sprites: BoardSprites, cells: Sequence[Cell]) -> Script:
    """At those that have a caver on them. The rest are not worth a move of the camera."""
    yield from sprites.look(cell for cell in _team(sprites) if cell in cells)


def tiles_flooded(sprites: BoardSprites, event: ev.TilesFlooded) -> Script:
    cells = [cell for cell, _ in event.tiles]
    yield from _look_among(sprites, cells)
    sprites.show_event(event)
    for cell in _in_sight(sprites, cells):
        splash(sprites, cell)
    yield 0.35


def gas_leaked(sprites: BoardSprites, event: ev.GasLeaked) -> Script:
    yield from _look_among(sprites, event.cells)
    sprites.show_event(event)
    for cell in _in_sight(sprites, event.cells):
        sprites.burst(sprays.JET, cell, 9, over=0.5)
    yield 0.35


def collapsed(sprites: BoardSprites, event: ev.Collapsed) -> Script:
    cells = [cell for cell, _ in event.tiles]
    yield from sprites.look([*(cell for cell in _team(sprites) if cell in cells), *cells])
    for cell in _in_sight(sprites, cells):
        sprites.burst(sprays.BOULDERS, cell, 14, over=0.25)
    yield 0.3
    sprites.show_event(event, cells[0])
    sprites.lighting.shake(0.06, 0.45)
    for cell in _in_sight(sprites, cells):
        sprites.burst(DUST, cell, 9)
        sprites.burst(CHIPS, cell, 10)
    sprites.hold(0.45)


def nightmare_spawned(sprites: BoardSprites, event: ev.NightmareSpawned) -> Script:
    # Close, for the fright, and with room to rear up.
    around = [event.at, *(side.of(event.at) for side in Side)]
    yield from sprites.linger_before(event.at)
    sprites.camera.keep_in_view(around)
    sprites.sound(Cue.WHISPER, event.at)
    yield from sprites.look(around)
    yield 0.3
    if any(isinstance(later, ev.NightmareStruck) and later.at == event.at for later in sprites.coming):
        sprites.sound(Cue.EMERGE, event.at)  # The knock-out is moment enough.
    else:
        witness = sprites.nearest_to(event.at)
        line = sprites.chatter.line(witness, Occasion.NIGHTMARE)
        moment = frights.coming(witness, line, sprites.moments.take("coming"))
        yield from perform(sprites, moment, (frights.SHRIEK - _INTAKE, Cue.EMERGE))
    seconds = seconds_of(NightmarePose.EMERGE)
    sprites.show_event(event, heard=False)
    sprites.sound(Cue.CRAWL, event.at)
    sprites.figures.act(event.nightmare, NightmarePose.EMERGE)
    sprites.lighting.flare(event.at, (190, 70, 255), 1.5)
    sprites.lighting.shake(0.012, 0.6 * seconds)
    sprites.low.emit(sprays.SHADOW, event.at, 12, over=0.5)
    yield 0.6 * seconds
    sprites.lighting.flash(theme.NIGHTMARE)
    sprites.lighting.shake(0.06, 0.5)
    sprites.burst(sprays.DREAD, event.at, 2, over=0.2)
    sprites.burst(sprays.WITCHLIGHT, event.at, 30)
    yield 0.4 * seconds


def nightmare_stepped(sprites: BoardSprites, event: ev.NightmareStepped) -> Script:
    others = (later.to for later in sprites.coming if isinstance(later, ev.NightmareStepped))
    yield from sprites.look([event.to, event.origin, *others, sprites.where(event.hunts)])
    figure = sprites.figures[event.nightmare]
    figure.face(figure.x + event.to[0] - event.origin[0])
    sprites.figures.walk(event.nightmare, NightmarePose.CRAWL, _CRAWL)
    sprites.show_event(event, event.to)
    sprites.low.emit(sprays.GLOOM, event.origin, 3, over=0.2)
    prey = sprites.where(event.hunts)
    if prey and 0 < steps_between(prey, event.to) <= _EARSHOT:
        sprites.sound(Cue.BREATH, event.to)
        if not sprites.still_to_come(ev.KnockedOut):
            remark(sprites, event.hunts, Occasion.HUNTED)
    sprites.hold(_CRAWL)
    yield 0.12 if sprites.comes_next(ev.NightmareStepped) else _CRAWL


def nightmare_struck(sprites: BoardSprites, event: ev.NightmareStruck) -> Script:
    yield from sprites.look([event.at])
    figure = sprites.figures[event.nightmare]
    # One blow fells everyone on the tile.
    if figure.pose is not NightmarePose.STRIKE or sprites.clock.share(figure.posing) >= 1:
        figure.face(sprites.chest(event.caver)[0])
        sprites.figures.act(event.nightmare, NightmarePose.STRIKE)
        yield 0.45 * seconds_of(NightmarePose.STRIKE)
    sprites.show_event(event, event.at)
    sprites.burst(sprays.CLAWS, sprites.chest(event.caver))
    sprites.burst(sprays.WITCHLIGHT, sprites.chest(event.caver), 10)


def nightmare_left(sprites: BoardSprites, event: ev.NightmareLeft) -> Script:
    guard = event.repelled_by
    yield from sprites.look([event.at, sprites.where(guard) if guard else None])
    figure = sprites.figures[event.nightmare]
    if guard:
        (x, y), (far_x, far_y) = sprites.chest(guard), figure.chest
        sprites.figures[guard].face(far_x)
        sprites.figures.act(guard, Pose.ABILITY)
        announce(sprites, guard, Ability.REPEL, Icon.REPEL)
        sprites.burst(FORCE, (x, y), 3, over=0.2, towards=(far_x - x, far_y - y))
        yield 0.3
        sprites.lighting.shake(0.025, 0.25)
    else:
        sprites.post(event.nightmare, tr("Nobody to hunt"), Icon.NIGHTMARE, theme.NIGHTMARE)
    seconds = seconds_of(NightmarePose.DISSOLVE)
    figure.leaving = sprites.clock.span(seconds)
    sprites.figures.act(event.nightmare, NightmarePose.DISSOLVE)
    sprites.show_event(event, event.at)
    sprites.burst(sprays.WITCHLIGHT, figure.chest, 18, over=0.4)
    sprites.hold(0.5)
    yield 0.15
