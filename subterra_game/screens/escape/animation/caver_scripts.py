"""The scripts for a caver: walking, actions, abilities, wounds and healing."""

from dataclasses import dataclass
from itertools import takewhile

from pygame.math import lerp

from subterra_game.engine import theme
from subterra_game.engine.audio import Cue
from subterra_game.engine.effects.clock import Script
from subterra_game.engine.effects.sprays import SPARKS, SUNBURST
from subterra_game.engine.graphics.icons import Icon
from subterra_game.engine.text.words import tr
from subterra_game.rules.contract import Event
from subterra_game.rules.escape import events as ev
from subterra_game.rules.escape.moves import Action
from subterra_game.rules.escape.pieces import OFFSET, Ability, Cell, Kind, Role, Side
from subterra_game.screens.escape import sprays
from subterra_game.screens.escape.animation.board_sprites import BoardSprites
from subterra_game.screens.escape.colours import CAVER_COLOURS
from subterra_game.screens.escape.figure_art import WALKS, Pose, seconds_of
from subterra_game.screens.escape.moments import frights, hopes
from subterra_game.screens.escape.moments.lines import Occasion
from subterra_game.screens.escape.moments.moment_player import FADE, Moment
from subterra_game.screens.escape.moments.scenery import Cutout
from subterra_game.screens.escape.names import ability_name

STEP = 0.25

_UNTIL_WOKEN = 10.0
_PACES = {Action.RUN: 0.2, Action.SPRINT: 0.17}
_SPARED_FROM = {Ability.AMPHIBIOUS: Icon.SWIM, Ability.STEALTHY: Icon.HIDE, Ability.PREPARED: Icon.CAVE_IN}
#: What may be told between two knock-outs that have one cause.
_ONE_BLOW = (
    ev.Hurt,
    ev.KnockedOut,
    ev.NightmareStruck,
    ev.Checked,
    ev.Spared,
    ev.Shielded,
    ev.Guarded,
    ev.LeaperFled,
)
_DONE_BY_GEAR_TOO = (Ability.BANDAGE, Ability.EXCAVATE, Ability.DEMOLISH, Ability.REPEL)
#: The rounds of light left at which somebody remarks on it.
_DIMMING = (7, 3, 1)


@dataclass(frozen=True, slots=True)
class Fell(Event):
    """The team falls into the cave. The rules know nothing of it: a game begins with this on the stage."""

    speaker: Role


def perform(sprites: BoardSprites, moment: Moment, *cues: tuple[float, Cue]) -> Script:
    """Stages a moment with each of its sounds at its second, and waits until the cave is back."""
    sprites.moments.show(moment)
    passed = 0.0
    for second, cue in cues:
        yield second - passed
        sprites.sound(cue)
        passed = second
    yield moment.seconds - passed + FADE


def remark(sprites: BoardSprites, role: Role, occasion: Occasion) -> None:
    if not sprites.signs.line and (line := sprites.chatter.aside(role, occasion, sprites.view.round)):
        sprites.signs.say(role, line)


def fell(sprites: BoardSprites, event: Fell) -> Script:
    team = [caver.role for caver in sprites.view.cavers]
    lamps = [(hopes.FIRST_LAMP + hopes.NEXT_LAMP * index, Cue.LAMP) for index in range(len(team))]
    moment = hopes.fall(team, sprites.chatter.line(event.speaker, Occasion.LANDED))
    yield from perform(sprites, moment, (0, Cue.PLUNGE), *lamps, (3.7, Cue.WHISPER))


def announce(sprites: BoardSprites, role: Role, ability: Ability, icon: Icon) -> None:
    """Names the ability over the caver, if it is theirs, is what was used, and no sign names it yet."""
    name = ability_name(ability)
    used = sprites.action not in (Action.USE, Action.STRIKE) or ability not in _DONE_BY_GEAR_TOO
    if used and ability in role.abilities and all(sign.text != name for sign in sprites.signs.signs):
        sprites.post(role, name, icon, CAVER_COLOURS[role])


def turn_started(sprites: BoardSprites, event: ev.TurnStarted | ev.TurnResumed) -> Script:
    if at := sprites.where(event.caver):
        yield from sprites.linger_before(at)
    sprites.show_event(event, at)
    if sprites.view.hazards.left in _DIMMING and at and at not in sprites.view.cave.exits:
        remark(sprites, event.caver, Occasion.DIMMING)
    yield 0


def action_taken(sprites: BoardSprites, event: ev.ActionTaken) -> Script:
    role, action = event.caver, event.move.action
    sprites.show_event(event, sprites.where(role))
    if action is Action.EXERT:
        sprites.figures.act(role, Pose.ABILITY, 0.4)
        sprites.burst(SPARKS, sprites.chest(role), 10)
        sprites.post_gain(role, 1)
        yield 0.2
    elif action is Action.ROPE:
        sprites.figures.act(role, Pose.ROPE, 0.8)
        announce(sprites, role, Ability.ANCHOR, Icon.ROPE)
        yield 0.3


def stepped(sprites: BoardSprites, event: ev.Stepped) -> Script:
    yield from sprites.look([event.origin, event.to])
    role, tile, figures = event.caver, sprites.view.cave[event.to], sprites.figures
    side = next(side for side in Side if side.of(event.origin) == event.to)
    pose, seconds = WALKS[side], _PACES.get(event.manner, STEP)
    if tile.flooded:
        pose, seconds = Pose.SWIM, 2 * seconds
    elif tile.kind is Kind.SQUEEZE or tile.rubble:
        pose, seconds = Pose.SQUEEZE, 2 * seconds
    figure = figures[role]
    figure.face(figure.x + OFFSET[side][0])
    figures.walk(role, pose, seconds)
    sprites.show_event(event, event.to)
    if event.manner is Action.SPRINT:
        # Where it ends, or the sign would be left over someone else's head.
        if not sprites.still_to_come(ev.Stepped):
            announce(sprites, role, Ability.SPRINT, Icon.SPRINT)
    elif pose is Pose.SWIM:
        announce(sprites, role, Ability.AMPHIBIOUS, Icon.SWIM)
    elif pose is Pose.SQUEEZE:
        announce(sprites, role, Ability.AGILE, Icon.SQUEEZE)
    for share in (0.25, 0.5, 0.75, 1.0):
        yield seconds / 4
        foot = lerp(figure.origin[0], figure.place.x, share), lerp(figure.origin[1], figure.place.y, share)
        wet = tile.kind is Kind.WATER and share > 0.5
        sprites.low.emit(sprays.RIPPLE if wet else sprays.FOOTFALL, foot)
        if event.manner is Action.SPRINT:
            sprites.burst(sprays.GLINT, (foot[0], foot[1] - 0.2), 2)
    if tile.flooded:
        sprites.burst(sprays.SPLASH, event.to, 8)
    if tile.kind is Kind.EXIT:
        figures.act(role, Pose.CHEER, 2 * seconds_of(Pose.CHEER))
        sprites.burst(SUNBURST, sprites.chest(role), 16)
        sprites.hold(0.4)


def stayed_behind(sprites: BoardSprites, event: ev.StayedBehind) -> Script:
    sprites.show_event(event, event.cell)
    sprites.post(event.caver, tr("Cannot Walk there"), Icon.WARNING, theme.TEXT)
    yield 0.2


def hurt(sprites: BoardSprites, event: ev.Hurt) -> Script:
    role = event.caver
    yield from sprites.look([sprites.where(role), *_others_hurt(sprites)])
    sprites.show_event(event, sprites.where(role))
    sprites.figures.act(role, Pose.HURT)
    sprites.figures[role].hurting = sprites.clock.span(0.4)
    sprites.lighting.flash(theme.HEALTH)
    sprites.lighting.shake(0.012 + 0.01 * event.amount, 0.3)
    sprites.burst(sprays.STING, sprites.chest(role), 8)
    sprites.post(role, tr("−{amount}", amount=event.amount), Icon.HEART, theme.HEALTH, loud=True)
    if event.health and not sprites.still_to_come(ev.KnockedOut):
        remark(sprites, role, Occasion.HURT)
    sprites.hold(0.35)
    yield 0.06


def _others_hurt(sprites: BoardSprites) -> list[Cell | None]:
    return [sprites.where(event.caver) for event in sprites.coming if isinstance(event, ev.Hurt)]


def knocked_out(sprites: BoardSprites, event: ev.KnockedOut) -> Script:
    sprites.show_event(event, sprites.where(event.caver))
    sprites.figures.act(event.caver, Pose.FALL)
    sprites.low.emit(sprays.FOOTFALL, sprites.figures[event.caver].place.feet, 5, delay=0.3)
    sprites.hold(seconds_of(Pose.FALL))
    sprites.fallen.append(event.caver)
    # All whom one blow fells share one moment.
    same_blow = takewhile(lambda later: isinstance(later, _ONE_BLOW), sprites.coming)
    if not any(isinstance(later, ev.KnockedOut) for later in same_blow):
        fallen, sprites.fallen = sprites.fallen, []
        yield seconds_of(Pose.FALL)
        beast = Cutout.LEAPING if sprites.comes_next(ev.LeaperFled) else Cutout.LUNGING
        moment = frights.knock_out(fallen, event.cause, sprites.moments.take("knock-out"), beast)
        yield from perform(sprites, moment, (0, Cue.BLACKOUT))


def shielded(sprites: BoardSprites, event: ev.Shielded) -> Script:
    sprites.show_event(event, sprites.where(event.by))
    sprites.figures.act(event.by, Pose.ABILITY)
    sprites.burst(sprays.WARD, sprites.figures[event.caver].place.feet, 3, over=0.3)
    announce(sprites, event.by, Ability.SHIELD, Icon.SHIELD)
    sprites.hold(0.15)
    yield 0


def spared(sprites: BoardSprites, event: ev.Spared) -> Script:
    sprites.show_event(event, sprites.where(event.caver))
    sprites.burst(sprays.WARD, sprites.figures[event.caver].place.feet, 2, over=0.3)
    announce(sprites, event.caver, event.ability, _SPARED_FROM[event.ability])
    yield 0


def healed(sprites: BoardSprites, event: ev.Healed) -> Script:
    yield from sprites.look([sprites.where(event.caver)])
    sprites.figures[event.by].face(sprites.chest(event.caver)[0])
    sprites.figures.act(event.by, Pose.HEAL)
    if event.by is not event.caver:
        announce(sprites, event.by, Ability.BANDAGE, Icon.HEAL)
    sprites.burst(sprays.MENDING, sprites.chest(event.caver), 9, over=0.4)
    yield 0.35
    gained = event.health - sprites.view.caver(event.caver).health
    sprites.show_event(event, sprites.where(event.caver))
    sprites.post_gain(event.caver, gained, Icon.HEART, theme.GOOD)
    if sprites.comes_next(ev.Woken):
        sprites.figures.act(event.caver, Pose.LIE, _UNTIL_WOKEN)
    sprites.hold(0.2)


def woken(sprites: BoardSprites, event: ev.Woken) -> Script:
    line = sprites.chatter.line(event.caver, Occasion.RESCUED)
    moment = hopes.rescue(event.caver, event.by, line, sprites.moments.take("rescue"))
    yield from perform(sprites, moment, (0, Cue.HEARTBEAT), (hopes.WAKING - 0.2, Cue.WAKE))
    sprites.show_event(event, heard=False)
    sprites.figures.act(event.caver, Pose.GET_UP)
    yield seconds_of(Pose.GET_UP)


def lost(sprites: BoardSprites, event: ev.Lost) -> Script:
    if figure := sprites.figures.by_piece.get(event.caver):
        yield from sprites.look([event.at])
        figure.leaving = sprites.clock.span(0.9)
        if figure.rest is not Pose.LIE:
            sprites.figures.act(event.caver, Pose.FALL, 0.9)
        sprites.burst(sprays.SHADOW, figure.chest, 9, over=0.4)
        sprites.post(event.caver, tr("Lost"), Icon.LOST, theme.TEXT)
    sprites.show_event(event, event.at)
    sprites.hold(0.9)
    yield 0.25


def hid(sprites: BoardSprites, event: ev.Hid) -> Script:
    sprites.show_event(event, sprites.where(event.caver))
    sprites.figures.act(event.caver, Pose.HIDE)
    sprites.post(event.caver, tr("Hidden"), Icon.HIDE, theme.TEXT)
    yield seconds_of(Pose.HIDE)


def dived(sprites: BoardSprites, event: ev.Dived) -> Script:
    yield from sprites.look([event.origin])
    announce(sprites, event.caver, Ability.DIVE, Icon.DIVE)
    sprites.figures.act(event.caver, Pose.SWIM, 0.5)
    sprites.figures[event.caver].leaving = sprites.clock.span(0.5)
    sprites.show_event(event, event.origin)
    splash(sprites, event.origin)
    yield 0.5


def surfaced(sprites: BoardSprites, event: ev.Surfaced) -> Script:
    yield from sprites.look([event.to])
    sprites.show_event(event, event.to)
    sprites.figures.act(event.caver, Pose.SWIM, 0.5)
    sprites.figures[event.caver].arriving = sprites.clock.span(0.3)
    splash(sprites, event.to)
    yield 0.5


def splash(sprites: BoardSprites, cell: Cell) -> None:
    sprites.burst(sprays.SPLASH, cell, 16, over=0.15)
    sprites.low.emit(sprays.WAVE, cell, 2, over=0.3)


def directed(sprites: BoardSprites, event: ev.Directed) -> Script:
    yield from sprites.look([sprites.where(event.caver), sprites.where(event.leader)])
    start, end = sprites.chest(event.leader), sprites.chest(event.caver)
    sprites.figures[event.leader].face(end[0])
    sprites.figures.act(event.leader, Pose.ABILITY)
    announce(sprites, event.leader, Ability.DIRECT, Icon.DIRECT)
    for step in range(13):
        share = step / 12
        arc = lerp(start[0], end[0], share), lerp(start[1], end[1], share) - 1.6 * share * (1 - share)
        sprites.burst(sprays.GLINT, arc, 2)
        yield 0.03
    sprites.show_event(event, end)
    sprites.post_gain(event.caver, event.ap)


def game_over(sprites: BoardSprites, event: ev.GameOver) -> Script:
    yield from sprites.look(map(sprites.where, event.escaped))
    sprites.show_event(event, heard=False)  # The ceremony has the fanfare.
    for role in event.escaped:
        sprites.burst(SUNBURST, sprites.chest(role), 14, over=0.8)
    if not event.escaped:
        sprites.lighting.wash((70, 76, 120), 2.5, darkness=0.9)
    yield 1.2
