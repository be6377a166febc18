"""How a caver's turn looks: walking, working, abilities, and what befalls them."""

from subterra_game.rules.escape import events as ev
from subterra_game.rules.escape.moves import Action
from subterra_game.rules.escape.pieces import OFFSET, Ability, Cell, Kind, Role
from subterra_game.ui import theme
from subterra_game.ui.effects import sprays
from subterra_game.ui.effects.clock import Script
from subterra_game.ui.effects.easing import between
from subterra_game.ui.escape.figures import WALKS, Pose, seconds_of
from subterra_game.ui.escape.names import ability_name
from subterra_game.ui.escape.stage.theatre import Theatre
from subterra_game.ui.icons import Icon
from subterra_game.ui.words import tr

STEP = 0.25

_SIDE_OF = {offset: side for side, offset in OFFSET.items()}
_PACES = {Action.RUN: 0.2, Action.SPRINT: 0.17}
_SPARED_FROM = {Ability.AMPHIBIOUS: Icon.SWIM, Ability.STEALTHY: Icon.HIDE, Ability.PREPARED: Icon.CAVE_IN}


def announce(theatre: Theatre, role: Role, ability: Ability, icon: Icon) -> None:
    """Names the ability over the caver, if it is theirs and no sign names it yet."""
    name = ability_name(ability)
    if ability in role.abilities and all(sign.text != name for sign in theatre.signs.signs):
        theatre.post(role, name, icon, theme.CAVERS[role])


def turn_started(theatre: Theatre, event: ev.TurnStarted | ev.TurnResumed) -> Script:
    if at := theatre.where(event.caver):
        yield from theatre.linger_before(at)
        theatre.camera.keep_in_view([at])
    theatre.happen(event, at)
    yield 0


def action_taken(theatre: Theatre, event: ev.ActionTaken) -> Script:
    role, action = event.caver, event.move.action
    theatre.happen(event, theatre.where(role))
    if action is Action.EXERT:
        theatre.cast.act(role, Pose.ABILITY, 0.4)
        theatre.burst(sprays.SPARKS, theatre.chest(role), 10)
        theatre.post(role, tr("+{amount}", amount=1), Icon.AP, theme.LAMP, loud=True)
        yield 0.2
    elif action is Action.ROPE:
        theatre.cast.act(role, Pose.ROPE, 0.8)
        announce(theatre, role, Ability.ANCHOR, Icon.ROPE)
        yield 0.3


def stepped(theatre: Theatre, event: ev.Stepped) -> Script:
    yield from theatre.look([event.origin, event.to])
    role, tile, cast = event.caver, theatre.view.cave[event.to], theatre.cast
    side = _SIDE_OF[event.to[0] - event.origin[0], event.to[1] - event.origin[1]]
    pose, seconds = WALKS[side], _PACES.get(event.manner, STEP)
    if tile.flooded:
        pose, seconds = Pose.SWIM, 2 * seconds
    elif tile.kind is Kind.SQUEEZE or tile.rubble:
        pose, seconds = Pose.SQUEEZE, 2 * seconds
    actor = cast.actors[role]
    actor.face(actor.x + OFFSET[side][0])
    cast.walk(role, pose, seconds)
    theatre.happen(event, event.to)
    if event.manner is Action.SPRINT:
        # Where it ends, or the sign would be left over someone else's head.
        if not any(isinstance(later, ev.Stepped) for later in theatre.coming):
            announce(theatre, role, Ability.SPRINT, Icon.SPRINT)
    elif pose is Pose.SWIM:
        announce(theatre, role, Ability.AMPHIBIOUS, Icon.SWIM)
    elif pose is Pose.SQUEEZE:
        announce(theatre, role, Ability.AGILE, Icon.SQUEEZE)
    for share in (0.25, 0.5, 0.75, 1.0):
        yield seconds / 4
        foot = (
            between(actor.origin[0], actor.place[0], share),
            between(actor.origin[1], actor.place[1], share),
        )
        wet = tile.kind is Kind.WATER and share > 0.5
        theatre.low.emit(sprays.RIPPLE if wet else sprays.FOOTFALL, foot)
        if event.manner is Action.SPRINT:
            theatre.burst(sprays.GLINT, (foot[0], foot[1] - 0.2), 2)
    if tile.flooded:
        theatre.burst(sprays.SPLASH, event.to, 8)
    if tile.kind is Kind.EXIT:
        cast.act(role, Pose.CHEER, 2 * seconds_of(Pose.CHEER))
        theatre.burst(sprays.SUNBURST, theatre.chest(role), 16)
        theatre.hold(0.4)


def stayed_behind(theatre: Theatre, event: ev.StayedBehind) -> Script:
    theatre.happen(event, event.cell)
    theatre.post(event.caver, tr("Cannot Walk there"), Icon.WARNING, theme.TEXT)
    yield 0.2


def hurt(theatre: Theatre, event: ev.Hurt) -> Script:
    role = event.caver
    yield from theatre.look([theatre.where(role), *_others_hurt(theatre)])
    theatre.happen(event, theatre.where(role))
    theatre.cast.act(role, Pose.HURT)
    theatre.cast.actors[role].hurting = theatre.clock.span(0.4)
    theatre.lighting.flash(theme.HEALTH)
    theatre.lighting.shake(0.012 + 0.01 * event.amount, 0.3)
    theatre.burst(sprays.STING, theatre.chest(role), 8)
    theatre.post(role, tr("−{amount}", amount=event.amount), Icon.HEART, theme.HEALTH, loud=True)
    theatre.hold(0.35)
    yield 0.06


def _others_hurt(theatre: Theatre) -> list[Cell | None]:
    return [theatre.where(event.caver) for event in theatre.coming if isinstance(event, ev.Hurt)]


def knocked_out(theatre: Theatre, event: ev.KnockedOut) -> Script:
    theatre.happen(event, theatre.where(event.caver))
    theatre.cast.act(event.caver, Pose.FALL)
    theatre.low.emit(sprays.FOOTFALL, theatre.cast.actors[event.caver].place[:2], 5, delay=0.3)
    theatre.hold(seconds_of(Pose.FALL))
    yield 0


def shielded(theatre: Theatre, event: ev.Shielded) -> Script:
    theatre.happen(event, theatre.where(event.by))
    theatre.cast.act(event.by, Pose.ABILITY)
    theatre.burst(sprays.WARD, theatre.cast.actors[event.caver].place[:2], 3, over=0.3)
    announce(theatre, event.by, Ability.SHIELD, Icon.SHIELD)
    theatre.hold(0.15)
    yield 0


def spared(theatre: Theatre, event: ev.Spared) -> Script:
    theatre.happen(event, theatre.where(event.caver))
    theatre.burst(sprays.WARD, theatre.cast.actors[event.caver].place[:2], 2, over=0.3)
    announce(theatre, event.caver, event.ability, _SPARED_FROM[event.ability])
    yield 0


def healed(theatre: Theatre, event: ev.Healed) -> Script:
    yield from theatre.look([theatre.where(event.caver)])
    theatre.cast.actors[event.by].face(theatre.chest(event.caver)[0])
    theatre.cast.act(event.by, Pose.HEAL)
    if event.by is not event.caver:
        announce(theatre, event.by, Ability.BANDAGE, Icon.HEAL)
    theatre.burst(sprays.MENDING, theatre.chest(event.caver), 9, over=0.4)
    yield 0.35
    theatre.happen(event, theatre.where(event.caver))
    theatre.post(event.caver, tr("+{amount}", amount=1), Icon.HEART, theme.GOOD, loud=True)
    theatre.hold(0.2)


def woken(theatre: Theatre, event: ev.Woken) -> Script:
    theatre.happen(event, theatre.where(event.caver))
    theatre.cast.act(event.caver, Pose.GET_UP)
    yield seconds_of(Pose.GET_UP)


def lost(theatre: Theatre, event: ev.Lost) -> Script:
    if actor := theatre.cast.actors.get(event.caver):
        yield from theatre.look([event.at])
        actor.leaving = theatre.clock.span(0.9)
        if actor.rest is not Pose.LIE:
            theatre.cast.act(event.caver, Pose.FALL, 0.9)
        theatre.burst(sprays.SHADOW, actor.chest, 9, over=0.4)
        theatre.post(event.caver, tr("Lost"), Icon.LOST, theme.TEXT)
    theatre.happen(event, event.at)
    theatre.hold(0.9)
    yield 0.25


def hid(theatre: Theatre, event: ev.Hid) -> Script:
    theatre.happen(event, theatre.where(event.caver))
    theatre.cast.act(event.caver, Pose.HIDE)
    theatre.post(event.caver, tr("Hidden"), Icon.HIDE, theme.TEXT)
    yield seconds_of(Pose.HIDE)


def dived(theatre: Theatre, event: ev.Dived) -> Script:
    yield from theatre.look([event.origin])
    announce(theatre, event.caver, Ability.DIVE, Icon.DIVE)
    theatre.cast.act(event.caver, Pose.SWIM, 0.5)
    theatre.cast.actors[event.caver].leaving = theatre.clock.span(0.5)
    theatre.happen(event, event.origin)
    splash(theatre, event.origin)
    yield 0.5


def surfaced(theatre: Theatre, event: ev.Surfaced) -> Script:
    yield from theatre.look([event.to])
    theatre.happen(event, event.to)
    theatre.cast.act(event.caver, Pose.SWIM, 0.5)
    theatre.cast.actors[event.caver].arriving = theatre.clock.span(0.3)
    splash(theatre, event.to)
    yield 0.5


def splash(theatre: Theatre, cell: Cell) -> None:
    theatre.burst(sprays.SPLASH, cell, 16, over=0.15)
    theatre.low.emit(sprays.WAVE, cell, 2, over=0.3)


def directed(theatre: Theatre, event: ev.Directed) -> Script:
    yield from theatre.look([theatre.where(event.caver), theatre.where(event.leader)])
    start, end = theatre.chest(event.leader), theatre.chest(event.caver)
    theatre.cast.actors[event.leader].face(end[0])
    theatre.cast.act(event.leader, Pose.ABILITY)
    announce(theatre, event.leader, Ability.DIRECT, Icon.DIRECT)
    for step in range(13):
        share = step / 12
        arc = between(start[0], end[0], share), between(start[1], end[1], share) - 1.6 * share * (1 - share)
        theatre.burst(sprays.GLINT, arc, 2)
        yield 0.03
    theatre.happen(event, end)
    theatre.post(event.caver, tr("+{amount}", amount=event.ap), Icon.AP, theme.LAMP, loud=True)


def game_over(theatre: Theatre, event: ev.GameOver) -> Script:
    yield from theatre.look(map(theatre.where, event.escaped))
    theatre.happen(event, heard=False)  # The ceremony has the fanfare.
    for role in event.escaped:
        theatre.burst(sprays.SUNBURST, theatre.chest(role), 14, over=0.8)
    if not event.escaped:
        theatre.lighting.wash((70, 76, 120), 2.5, darkness=0.9)
    yield 1.2
