"""How the cave strikes back: dice, the hazard card, each hazard's set piece, and the nightmares."""

from itertools import takewhile

from subterra_game.rules.contract import Event
from subterra_game.rules.escape import events as ev
from subterra_game.rules.escape.pieces import Ability, Cell, Hazard, Kind, Side
from subterra_game.ui import theme
from subterra_game.ui.audio import Cue
from subterra_game.ui.effects import sprays
from subterra_game.ui.effects.clock import Script
from subterra_game.ui.escape.figures import NightmarePose, Pose, seconds_of
from subterra_game.ui.escape.names import hazard_look, hazard_name
from subterra_game.ui.escape.stage import card
from subterra_game.ui.escape.stage.caver_scripts import announce, splash
from subterra_game.ui.escape.stage.dice import Roll
from subterra_game.ui.escape.stage.theatre import Theatre
from subterra_game.ui.icons import Icon
from subterra_game.ui.words import tr

_CRAWL = 0.4
_MOST_BURSTS = 10
_TEAM_CHECKS = (ev.Check.TREMOR, ev.Check.OUT_OF_TIME)


def rolled_with(roll: Roll, coming: list[Event]) -> list[Roll]:
    """This roll and those that follow it for the same card."""
    if not isinstance(roll, ev.Checked) or roll.why not in _TEAM_CHECKS:
        return [roll]
    run = takewhile(lambda event: isinstance(event, ev.Checked | ev.Hurt | ev.KnockedOut | ev.Lost), coming)
    return [roll, *(event for event in run if isinstance(event, ev.Checked))]


def set_out(theatre: Theatre, event: Roll | ev.HazardDrawn) -> Script:
    """Brings on the dice or the card, face down, where a player may be asked to roll or turn them."""
    if isinstance(event, ev.HazardDrawn):
        theatre.camera.keep_in_view(_team(theatre), steady=True)
        theatre.dice.make_way()
        theatre.card.deal(event.card)
        yield card.DEAL
    else:
        theatre.dice.take_up(rolled_with(event, theatre.coming))


def rolled(theatre: Theatre, event: Roll) -> Script:
    theatre.sound(Cue.DICE)
    yield theatre.dice.throw()
    theatre.happen(event, heard=isinstance(event, ev.Checked))
    theatre.hold(0.25)


def hazard_drawn(theatre: Theatre, event: ev.HazardDrawn) -> Script:
    first_doom = event.card.hazard is Hazard.OUT_OF_TIME and not theatre.view.hazards.out_of_time
    hold = card.HOLD * (2 if first_doom else 1)
    theatre.card.flip(hold)
    theatre.sound(Cue.CARD)
    yield card.FLIP / 2
    theatre.happen(event, heard=False)
    yield card.FLIP / 2 + hold


def strikes_again(theatre: Theatre, event: ev.StrikesAgain) -> Script:
    theatre.happen(event, heard=False)
    words = tr("{hazard} again!", hazard=hazard_name(event.hazard))
    theatre.signs.post(words, *hazard_look(event.hazard), None)
    yield 0


def hazard_struck(theatre: Theatre, event: ev.HazardStruck) -> Script:
    hazard, lighting = event.hazard, theatre.lighting
    theatre.happen(event)
    colour = hazard_look(hazard)[1]
    match hazard:
        case Hazard.TREMOR:
            lighting.wash(colour, 1.3)
            lighting.shake(0.07, 1.2)
            theatre.shower(sprays.STONES, 26, over=0.8)
            theatre.shower(sprays.PEBBLES, 60, over=0.8)
            theatre.shower(sprays.DUST, 30, over=0.8)
        case Hazard.FLOOD:
            lighting.wash(colour, 1.6)
            lighting.shake(0.015, 0.8)
            theatre.sweep(sprays.SURF, 30, over=0.1)
            theatre.sweep(sprays.FOAM, 90, over=0.02)
            theatre.shower(sprays.DOWNPOUR, 60, over=1.0)
        case Hazard.GAS:
            lighting.wash(colour, 1.8)
            theatre.shower(sprays.MIASMA, 26, over=0.5)
        case Hazard.CAVE_IN:
            lighting.wash(colour, 1.6, darkness=0.2)
            lighting.shake(0.025, 0.9)
            for cell in _in_sight(theatre, theatre.view.cave.of_kind(Kind.CAVE_IN)):
                theatre.burst(sprays.PEBBLES, cell, 6, over=0.7)
            theatre.shower(sprays.GRIT, 50, over=0.8)
        case Hazard.NIGHTMARE:
            lighting.wash(colour, 2.0, darkness=0.7)
            _open_eyes(theatre)
        case Hazard.OUT_OF_TIME:
            lighting.wash((255, 70, 50), 1.8, darkness=0.8)
            lighting.shake(0.03, 1.0)
            theatre.shower(sprays.ASH, 60, over=0.6)
    theatre.hold(0.6 if hazard in (Hazard.FLOOD, Hazard.GAS) else 0.35)
    yield 0.2


def hazard_missed(theatre: Theatre, event: ev.HazardMissed) -> Script:
    theatre.happen(event)
    words = tr("The roof holds") if event.hazard is Hazard.CAVE_IN else tr("No harm done")
    theatre.signs.post(words, Icon.CHECK, theme.GOOD, None)
    yield 0


def nothing_spawned(theatre: Theatre, event: ev.NothingSpawned) -> Script:
    theatre.happen(event)
    words = tr("Never more than three") if event.full else tr("No den in reach")
    theatre.signs.post(words, Icon.NIGHTMARE, theme.GOOD, None)
    yield 0


def _open_eyes(theatre: Theatre) -> None:
    """Eyes open in the dark all round the cave."""
    spots = (theatre.air.somewhere_in(theatre.window) for _ in range(40))
    dark = {(round(x), round(y)) for x, y in spots} - set(theatre.view.cave)
    for cell in list(dark)[:12]:
        theatre.burst(sprays.EYES, cell, over=0.5)


def _team(theatre: Theatre) -> list[Cell]:
    return [caver.at for caver in theatre.view.cavers if caver.at]


def _in_sight(theatre: Theatre, cells: list[Cell]) -> list[Cell]:
    window = theatre.window.inflate(2, 2)
    return [cell for cell in cells if window.collidepoint(cell)][:_MOST_BURSTS]


def _look_among(theatre: Theatre, cells: list[Cell]) -> Script:
    """At those that have a caver on them, the team, and as many more as fit."""
    team = _team(theatre)
    yield from theatre.look([*(cell for cell in team if cell in cells), *team[:1], *cells, *team])


def tiles_flooded(theatre: Theatre, event: ev.TilesFlooded) -> Script:
    cells = [cell for cell, _ in event.tiles]
    yield from _look_among(theatre, cells)
    theatre.happen(event)
    for cell in _in_sight(theatre, cells):
        splash(theatre, cell)
    yield 0.35


def gas_leaked(theatre: Theatre, event: ev.GasLeaked) -> Script:
    yield from _look_among(theatre, list(event.cells))
    theatre.happen(event)
    for cell in _in_sight(theatre, list(event.cells)):
        theatre.burst(sprays.JET, cell, 9, over=0.5)
    yield 0.35


def collapsed(theatre: Theatre, event: ev.Collapsed) -> Script:
    cells = [cell for cell, _ in event.tiles]
    yield from theatre.look([*(cell for cell in _team(theatre) if cell in cells), *cells])
    for cell in _in_sight(theatre, cells):
        theatre.burst(sprays.BOULDERS, cell, 14, over=0.25)
    yield 0.3
    theatre.happen(event, cells[0])
    theatre.lighting.shake(0.06, 0.45)
    for cell in _in_sight(theatre, cells):
        theatre.burst(sprays.DUST, cell, 9)
        theatre.burst(sprays.CHIPS, cell, 10)
    theatre.hold(0.45)


def nightmare_spawned(theatre: Theatre, event: ev.NightmareSpawned) -> Script:
    # Close, for the fright, and with room to rear up.
    around = [event.at, *(side.of(event.at) for side in Side)]
    yield from theatre.linger_before(event.at)
    theatre.camera.keep_in_view(around)
    yield from theatre.look(around)
    seconds = seconds_of(NightmarePose.EMERGE)
    theatre.happen(event, event.at)
    theatre.cast.act(event.nightmare, NightmarePose.EMERGE)
    theatre.lighting.flare(event.at, (190, 70, 255), 1.5)
    theatre.lighting.shake(0.012, 0.6 * seconds)
    theatre.low.emit(sprays.SHADOW, event.at, 12, over=0.5)
    yield 0.6 * seconds
    theatre.lighting.flash(theme.NIGHTMARE)
    theatre.lighting.shake(0.06, 0.5)
    theatre.burst(sprays.DREAD, event.at, 2, over=0.2)
    theatre.burst(sprays.WITCHLIGHT, event.at, 30)
    yield 0.4 * seconds


def nightmare_stepped(theatre: Theatre, event: ev.NightmareStepped) -> Script:
    others = (later.to for later in theatre.coming if isinstance(later, ev.NightmareStepped))
    yield from theatre.look([event.to, event.origin, *others, theatre.where(event.hunts)])
    actor = theatre.cast.actors[event.nightmare]
    actor.face(actor.x + event.to[0] - event.origin[0])
    theatre.cast.walk(event.nightmare, NightmarePose.CRAWL, _CRAWL)
    theatre.happen(event, event.to)
    theatre.low.emit(sprays.GLOOM, event.origin, 3, over=0.2)
    theatre.hold(_CRAWL)
    following = theatre.coming[0] if theatre.coming else None
    yield 0.12 if isinstance(following, ev.NightmareStepped) else _CRAWL


def nightmare_struck(theatre: Theatre, event: ev.NightmareStruck) -> Script:
    yield from theatre.look([event.at])
    actor = theatre.cast.actors[event.nightmare]
    # One blow fells everyone on the tile.
    if actor.pose is not NightmarePose.STRIKE or theatre.clock.share(actor.posing) >= 1:
        actor.face(theatre.chest(event.caver)[0])
        theatre.cast.act(event.nightmare, NightmarePose.STRIKE)
        yield 0.45 * seconds_of(NightmarePose.STRIKE)
    theatre.happen(event, event.at)
    theatre.burst(sprays.CLAWS, theatre.chest(event.caver))
    theatre.burst(sprays.WITCHLIGHT, theatre.chest(event.caver), 10)


def nightmare_left(theatre: Theatre, event: ev.NightmareLeft) -> Script:
    guard = event.repelled_by
    yield from theatre.look([event.at, theatre.where(guard) if guard else None])
    actor = theatre.cast.actors[event.nightmare]
    if guard:
        (x, y), (far_x, far_y) = theatre.chest(guard), actor.chest
        theatre.cast.actors[guard].face(far_x)
        theatre.cast.act(guard, Pose.ABILITY)
        announce(theatre, guard, Ability.REPEL, Icon.REPEL)
        theatre.burst(sprays.FORCE, (x, y), 3, over=0.2, towards=(far_x - x, far_y - y))
        yield 0.3
        theatre.lighting.shake(0.025, 0.25)
    else:
        theatre.post(event.nightmare, tr("Nobody to hunt"), Icon.NIGHTMARE, theme.NIGHTMARE)
    seconds = seconds_of(NightmarePose.DISSOLVE)
    actor.leaving = theatre.clock.span(seconds)
    theatre.cast.act(event.nightmare, NightmarePose.DISSOLVE)
    theatre.happen(event, event.at)
    theatre.burst(sprays.WITCHLIGHT, actor.chest, 18, over=0.4)
    theatre.hold(0.5)
    yield 0.15
