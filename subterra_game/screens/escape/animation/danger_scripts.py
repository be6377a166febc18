"""How the cave strikes back: dice, the hazard card, each hazard's set piece, and the nightmares."""

from itertools import takewhile

from subterra_game.engine.audio import Cue
from subterra_game.engine.effects import sprays
from subterra_game.engine.effects.clock import Script
from subterra_game.engine.graphics import theme
from subterra_game.engine.graphics.icons import Icon
from subterra_game.engine.text.words import tr
from subterra_game.rules.contract import Event
from subterra_game.rules.escape import events as ev
from subterra_game.rules.escape.pieces import Ability, Cell, Hazard, Kind, Side
from subterra_game.screens.escape.animation import card
from subterra_game.screens.escape.animation.board_sprites import BoardSprites
from subterra_game.screens.escape.animation.caver_scripts import announce, splash
from subterra_game.screens.escape.animation.dice import Roll
from subterra_game.screens.escape.figure_art import NightmarePose, Pose, seconds_of
from subterra_game.screens.escape.names import hazard_look, hazard_name

_CRAWL = 0.4
_MOST_BURSTS = 10
_TEAM_CHECKS = (ev.Check.TREMOR, ev.Check.OUT_OF_TIME)


def rolled_with(roll: Roll, coming: list[Event]) -> list[Roll]:
    """This roll and those that follow it for the same card."""
    if not isinstance(roll, ev.Checked) or roll.why not in _TEAM_CHECKS:
        return [roll]
    run = takewhile(lambda event: isinstance(event, ev.Checked | ev.Hurt | ev.KnockedOut | ev.Lost), coming)
    return [roll, *(event for event in run if isinstance(event, ev.Checked))]


def set_out(board: BoardSprites, event: Roll | ev.HazardDrawn) -> Script:
    """Brings on the dice or the card, face down, where a player may be asked to roll or turn them."""
    if isinstance(event, ev.HazardDrawn):
        board.camera.keep_in_view(_team(board), steady=True)
        board.dice.make_way()
        board.card.deal(event.card)
        yield card.DEAL
    else:
        board.dice.take_up(rolled_with(event, board.coming))


def rolled(board: BoardSprites, event: Roll) -> Script:
    board.sound(Cue.DICE)
    yield board.dice.throw()
    board.happen(event, heard=isinstance(event, ev.Checked))
    board.hold(0.25)


def hazard_drawn(board: BoardSprites, event: ev.HazardDrawn) -> Script:
    first_doom = event.card.hazard is Hazard.OUT_OF_TIME and not board.view.hazards.out_of_time
    hold = card.HOLD * (2 if first_doom else 1)
    board.card.flip(hold)
    board.sound(Cue.CARD)
    yield card.FLIP / 2
    board.happen(event, heard=False)
    yield card.FLIP / 2 + hold


def strikes_again(board: BoardSprites, event: ev.StrikesAgain) -> Script:
    board.happen(event, heard=False)
    words = tr("{hazard} again!", hazard=hazard_name(event.hazard))
    board.signs.post(words, *hazard_look(event.hazard), None)
    yield 0


def hazard_struck(board: BoardSprites, event: ev.HazardStruck) -> Script:
    hazard, lighting = event.hazard, board.lighting
    board.happen(event)
    colour = hazard_look(hazard)[1]
    match hazard:
        case Hazard.TREMOR:
            lighting.wash(colour, 1.3)
            lighting.shake(0.07, 1.2)
            board.shower(sprays.STONES, 26, over=0.8)
            board.shower(sprays.PEBBLES, 60, over=0.8)
            board.shower(sprays.DUST, 30, over=0.8)
        case Hazard.FLOOD:
            lighting.wash(colour, 1.6)
            lighting.shake(0.015, 0.8)
            board.sweep(sprays.SURF, 30, over=0.1)
            board.sweep(sprays.FOAM, 90, over=0.02)
            board.shower(sprays.DOWNPOUR, 60, over=1.0)
        case Hazard.GAS:
            lighting.wash(colour, 1.8)
            board.shower(sprays.MIASMA, 26, over=0.5)
        case Hazard.CAVE_IN:
            lighting.wash(colour, 1.6, darkness=0.2)
            lighting.shake(0.025, 0.9)
            for cell in _in_sight(board, board.view.cave.of_kind(Kind.CAVE_IN)):
                board.burst(sprays.PEBBLES, cell, 6, over=0.7)
            board.shower(sprays.GRIT, 50, over=0.8)
        case Hazard.NIGHTMARE:
            lighting.wash(colour, 2.0, darkness=0.7)
            _open_eyes(board)
        case Hazard.OUT_OF_TIME:
            lighting.wash((255, 70, 50), 1.8, darkness=0.8)
            lighting.shake(0.03, 1.0)
            board.shower(sprays.ASH, 60, over=0.6)
    board.hold(0.6 if hazard in (Hazard.FLOOD, Hazard.GAS) else 0.35)
    yield 0.2


def hazard_missed(board: BoardSprites, event: ev.HazardMissed) -> Script:
    board.happen(event)
    words = tr("The roof holds") if event.hazard is Hazard.CAVE_IN else tr("No harm done")
    board.signs.post(words, Icon.CHECK, theme.GOOD, None)
    yield 0


def nothing_spawned(board: BoardSprites, event: ev.NothingSpawned) -> Script:
    board.happen(event)
    words = tr("Never more than three") if event.full else tr("No den in reach")
    board.signs.post(words, Icon.NIGHTMARE, theme.GOOD, None)
    yield 0


def _open_eyes(board: BoardSprites) -> None:
    """Eyes open in the dark all round the cave."""
    spots = (board.air.somewhere_in(board.window) for _ in range(40))
    dark = {(round(x), round(y)) for x, y in spots} - set(board.view.cave)
    for cell in list(dark)[:12]:
        board.burst(sprays.EYES, cell, over=0.5)


def _team(board: BoardSprites) -> list[Cell]:
    return [caver.at for caver in board.view.cavers if caver.at]


def _in_sight(board: BoardSprites, cells: list[Cell]) -> list[Cell]:
    window = board.window.inflate(2, 2)
    return [cell for cell in cells if window.collidepoint(cell)][:_MOST_BURSTS]


def _look_among(board: BoardSprites, cells: list[Cell]) -> Script:
    """At those that have a caver on them, the team, and as many more as fit."""
    team = _team(board)
    yield from board.look([*(cell for cell in team if cell in cells), *team[:1], *cells, *team])


def tiles_flooded(board: BoardSprites, event: ev.TilesFlooded) -> Script:
    cells = [cell for cell, _ in event.tiles]
    yield from _look_among(board, cells)
    board.happen(event)
    for cell in _in_sight(board, cells):
        splash(board, cell)
    yield 0.35


def gas_leaked(board: BoardSprites, event: ev.GasLeaked) -> Script:
    yield from _look_among(board, list(event.cells))
    board.happen(event)
    for cell in _in_sight(board, list(event.cells)):
        board.burst(sprays.JET, cell, 9, over=0.5)
    yield 0.35


def collapsed(board: BoardSprites, event: ev.Collapsed) -> Script:
    cells = [cell for cell, _ in event.tiles]
    yield from board.look([*(cell for cell in _team(board) if cell in cells), *cells])
    for cell in _in_sight(board, cells):
        board.burst(sprays.BOULDERS, cell, 14, over=0.25)
    yield 0.3
    board.happen(event, cells[0])
    board.lighting.shake(0.06, 0.45)
    for cell in _in_sight(board, cells):
        board.burst(sprays.DUST, cell, 9)
        board.burst(sprays.CHIPS, cell, 10)
    board.hold(0.45)


def nightmare_spawned(board: BoardSprites, event: ev.NightmareSpawned) -> Script:
    # Close, for the fright, and with room to rear up.
    around = [event.at, *(side.of(event.at) for side in Side)]
    yield from board.linger_before(event.at)
    board.camera.keep_in_view(around)
    yield from board.look(around)
    seconds = seconds_of(NightmarePose.EMERGE)
    board.happen(event, event.at)
    board.figures.act(event.nightmare, NightmarePose.EMERGE)
    board.lighting.flare(event.at, (190, 70, 255), 1.5)
    board.lighting.shake(0.012, 0.6 * seconds)
    board.low.emit(sprays.SHADOW, event.at, 12, over=0.5)
    yield 0.6 * seconds
    board.lighting.flash(theme.NIGHTMARE)
    board.lighting.shake(0.06, 0.5)
    board.burst(sprays.DREAD, event.at, 2, over=0.2)
    board.burst(sprays.WITCHLIGHT, event.at, 30)
    yield 0.4 * seconds


def nightmare_stepped(board: BoardSprites, event: ev.NightmareStepped) -> Script:
    others = (later.to for later in board.coming if isinstance(later, ev.NightmareStepped))
    yield from board.look([event.to, event.origin, *others, board.where(event.hunts)])
    actor = board.figures.actors[event.nightmare]
    actor.face(actor.x + event.to[0] - event.origin[0])
    board.figures.walk(event.nightmare, NightmarePose.CRAWL, _CRAWL)
    board.happen(event, event.to)
    board.low.emit(sprays.GLOOM, event.origin, 3, over=0.2)
    board.hold(_CRAWL)
    following = board.coming[0] if board.coming else None
    yield 0.12 if isinstance(following, ev.NightmareStepped) else _CRAWL


def nightmare_struck(board: BoardSprites, event: ev.NightmareStruck) -> Script:
    yield from board.look([event.at])
    actor = board.figures.actors[event.nightmare]
    # One blow fells everyone on the tile.
    if actor.pose is not NightmarePose.STRIKE or board.clock.share(actor.posing) >= 1:
        actor.face(board.chest(event.caver)[0])
        board.figures.act(event.nightmare, NightmarePose.STRIKE)
        yield 0.45 * seconds_of(NightmarePose.STRIKE)
    board.happen(event, event.at)
    board.burst(sprays.CLAWS, board.chest(event.caver))
    board.burst(sprays.WITCHLIGHT, board.chest(event.caver), 10)


def nightmare_left(board: BoardSprites, event: ev.NightmareLeft) -> Script:
    guard = event.repelled_by
    yield from board.look([event.at, board.where(guard) if guard else None])
    actor = board.figures.actors[event.nightmare]
    if guard:
        (x, y), (far_x, far_y) = board.chest(guard), actor.chest
        board.figures.actors[guard].face(far_x)
        board.figures.act(guard, Pose.ABILITY)
        announce(board, guard, Ability.REPEL, Icon.REPEL)
        board.burst(sprays.FORCE, (x, y), 3, over=0.2, towards=(far_x - x, far_y - y))
        yield 0.3
        board.lighting.shake(0.025, 0.25)
    else:
        board.post(event.nightmare, tr("Nobody to hunt"), Icon.NIGHTMARE, theme.NIGHTMARE)
    seconds = seconds_of(NightmarePose.DISSOLVE)
    actor.leaving = board.clock.span(seconds)
    board.figures.act(event.nightmare, NightmarePose.DISSOLVE)
    board.happen(event, event.at)
    board.burst(sprays.WITCHLIGHT, actor.chest, 18, over=0.4)
    board.hold(0.5)
    yield 0.15
