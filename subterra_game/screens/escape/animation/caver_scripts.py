"""How a caver's turn looks: walking, working, abilities, and what befalls them."""

from subterra_game.engine.effects import sprays
from subterra_game.engine.effects.clock import Script
from subterra_game.engine.effects.easing import between
from subterra_game.engine.graphics import theme
from subterra_game.engine.graphics.icons import Icon
from subterra_game.engine.text.words import tr
from subterra_game.rules.escape import events as ev
from subterra_game.rules.escape.moves import Action
from subterra_game.rules.escape.pieces import OFFSET, Ability, Cell, Kind, Role
from subterra_game.screens.escape.animation.board_sprites import BoardSprites
from subterra_game.screens.escape.colours import CAVER_COLOURS
from subterra_game.screens.escape.figure_art import WALKS, Pose, seconds_of
from subterra_game.screens.escape.names import ability_name

STEP = 0.25

_SIDE_OF = {offset: side for side, offset in OFFSET.items()}
_PACES = {Action.RUN: 0.2, Action.SPRINT: 0.17}
_SPARED_FROM = {Ability.AMPHIBIOUS: Icon.SWIM, Ability.STEALTHY: Icon.HIDE, Ability.PREPARED: Icon.CAVE_IN}


def announce(board: BoardSprites, role: Role, ability: Ability, icon: Icon) -> None:
    """Names the ability over the caver, if it is theirs and no sign names it yet."""
    name = ability_name(ability)
    if ability in role.abilities and all(sign.text != name for sign in board.signs.signs):
        board.post(role, name, icon, CAVER_COLOURS[role])


def turn_started(board: BoardSprites, event: ev.TurnStarted | ev.TurnResumed) -> Script:
    if at := board.where(event.caver):
        yield from board.linger_before(at)
        board.camera.keep_in_view([at])
    board.happen(event, at)
    yield 0


def action_taken(board: BoardSprites, event: ev.ActionTaken) -> Script:
    role, action = event.caver, event.move.action
    board.happen(event, board.where(role))
    if action is Action.EXERT:
        board.figures.act(role, Pose.ABILITY, 0.4)
        board.burst(sprays.SPARKS, board.chest(role), 10)
        board.post(role, tr("+{amount}", amount=1), Icon.AP, theme.LAMP, loud=True)
        yield 0.2
    elif action is Action.ROPE:
        board.figures.act(role, Pose.ROPE, 0.8)
        announce(board, role, Ability.ANCHOR, Icon.ROPE)
        yield 0.3


def stepped(board: BoardSprites, event: ev.Stepped) -> Script:
    yield from board.look([event.origin, event.to])
    role, tile, figures = event.caver, board.view.cave[event.to], board.figures
    side = _SIDE_OF[event.to[0] - event.origin[0], event.to[1] - event.origin[1]]
    pose, seconds = WALKS[side], _PACES.get(event.manner, STEP)
    if tile.flooded:
        pose, seconds = Pose.SWIM, 2 * seconds
    elif tile.kind is Kind.SQUEEZE or tile.rubble:
        pose, seconds = Pose.SQUEEZE, 2 * seconds
    actor = figures.actors[role]
    actor.face(actor.x + OFFSET[side][0])
    figures.walk(role, pose, seconds)
    board.happen(event, event.to)
    if event.manner is Action.SPRINT:
        # Where it ends, or the sign would be left over someone else's head.
        if not any(isinstance(later, ev.Stepped) for later in board.coming):
            announce(board, role, Ability.SPRINT, Icon.SPRINT)
    elif pose is Pose.SWIM:
        announce(board, role, Ability.AMPHIBIOUS, Icon.SWIM)
    elif pose is Pose.SQUEEZE:
        announce(board, role, Ability.AGILE, Icon.SQUEEZE)
    for share in (0.25, 0.5, 0.75, 1.0):
        yield seconds / 4
        foot = (
            between(actor.origin[0], actor.place[0], share),
            between(actor.origin[1], actor.place[1], share),
        )
        wet = tile.kind is Kind.WATER and share > 0.5
        board.low.emit(sprays.RIPPLE if wet else sprays.FOOTFALL, foot)
        if event.manner is Action.SPRINT:
            board.burst(sprays.GLINT, (foot[0], foot[1] - 0.2), 2)
    if tile.flooded:
        board.burst(sprays.SPLASH, event.to, 8)
    if tile.kind is Kind.EXIT:
        figures.act(role, Pose.CHEER, 2 * seconds_of(Pose.CHEER))
        board.burst(sprays.SUNBURST, board.chest(role), 16)
        board.hold(0.4)


def stayed_behind(board: BoardSprites, event: ev.StayedBehind) -> Script:
    board.happen(event, event.cell)
    board.post(event.caver, tr("Cannot Walk there"), Icon.WARNING, theme.TEXT)
    yield 0.2


def hurt(board: BoardSprites, event: ev.Hurt) -> Script:
    role = event.caver
    yield from board.look([board.where(role), *_others_hurt(board)])
    board.happen(event, board.where(role))
    board.figures.act(role, Pose.HURT)
    board.figures.actors[role].hurting = board.clock.span(0.4)
    board.lighting.flash(theme.HEALTH)
    board.lighting.shake(0.012 + 0.01 * event.amount, 0.3)
    board.burst(sprays.STING, board.chest(role), 8)
    board.post(role, tr("−{amount}", amount=event.amount), Icon.HEART, theme.HEALTH, loud=True)
    board.hold(0.35)
    yield 0.06


def _others_hurt(board: BoardSprites) -> list[Cell | None]:
    return [board.where(event.caver) for event in board.coming if isinstance(event, ev.Hurt)]


def knocked_out(board: BoardSprites, event: ev.KnockedOut) -> Script:
    board.happen(event, board.where(event.caver))
    board.figures.act(event.caver, Pose.FALL)
    board.low.emit(sprays.FOOTFALL, board.figures.actors[event.caver].place[:2], 5, delay=0.3)
    board.hold(seconds_of(Pose.FALL))
    yield 0


def shielded(board: BoardSprites, event: ev.Shielded) -> Script:
    board.happen(event, board.where(event.by))
    board.figures.act(event.by, Pose.ABILITY)
    board.burst(sprays.WARD, board.figures.actors[event.caver].place[:2], 3, over=0.3)
    announce(board, event.by, Ability.SHIELD, Icon.SHIELD)
    board.hold(0.15)
    yield 0


def spared(board: BoardSprites, event: ev.Spared) -> Script:
    board.happen(event, board.where(event.caver))
    board.burst(sprays.WARD, board.figures.actors[event.caver].place[:2], 2, over=0.3)
    announce(board, event.caver, event.ability, _SPARED_FROM[event.ability])
    yield 0


def healed(board: BoardSprites, event: ev.Healed) -> Script:
    yield from board.look([board.where(event.caver)])
    board.figures.actors[event.by].face(board.chest(event.caver)[0])
    board.figures.act(event.by, Pose.HEAL)
    if event.by is not event.caver:
        announce(board, event.by, Ability.BANDAGE, Icon.HEAL)
    board.burst(sprays.MENDING, board.chest(event.caver), 9, over=0.4)
    yield 0.35
    board.happen(event, board.where(event.caver))
    board.post(event.caver, tr("+{amount}", amount=1), Icon.HEART, theme.GOOD, loud=True)
    board.hold(0.2)


def woken(board: BoardSprites, event: ev.Woken) -> Script:
    board.happen(event, board.where(event.caver))
    board.figures.act(event.caver, Pose.GET_UP)
    yield seconds_of(Pose.GET_UP)


def lost(board: BoardSprites, event: ev.Lost) -> Script:
    if actor := board.figures.actors.get(event.caver):
        yield from board.look([event.at])
        actor.leaving = board.clock.span(0.9)
        if actor.rest is not Pose.LIE:
            board.figures.act(event.caver, Pose.FALL, 0.9)
        board.burst(sprays.SHADOW, actor.chest, 9, over=0.4)
        board.post(event.caver, tr("Lost"), Icon.LOST, theme.TEXT)
    board.happen(event, event.at)
    board.hold(0.9)
    yield 0.25


def hid(board: BoardSprites, event: ev.Hid) -> Script:
    board.happen(event, board.where(event.caver))
    board.figures.act(event.caver, Pose.HIDE)
    board.post(event.caver, tr("Hidden"), Icon.HIDE, theme.TEXT)
    yield seconds_of(Pose.HIDE)


def dived(board: BoardSprites, event: ev.Dived) -> Script:
    yield from board.look([event.origin])
    announce(board, event.caver, Ability.DIVE, Icon.DIVE)
    board.figures.act(event.caver, Pose.SWIM, 0.5)
    board.figures.actors[event.caver].leaving = board.clock.span(0.5)
    board.happen(event, event.origin)
    splash(board, event.origin)
    yield 0.5


def surfaced(board: BoardSprites, event: ev.Surfaced) -> Script:
    yield from board.look([event.to])
    board.happen(event, event.to)
    board.figures.act(event.caver, Pose.SWIM, 0.5)
    board.figures.actors[event.caver].arriving = board.clock.span(0.3)
    splash(board, event.to)
    yield 0.5


def splash(board: BoardSprites, cell: Cell) -> None:
    board.burst(sprays.SPLASH, cell, 16, over=0.15)
    board.low.emit(sprays.WAVE, cell, 2, over=0.3)


def directed(board: BoardSprites, event: ev.Directed) -> Script:
    yield from board.look([board.where(event.caver), board.where(event.leader)])
    start, end = board.chest(event.leader), board.chest(event.caver)
    board.figures.actors[event.leader].face(end[0])
    board.figures.act(event.leader, Pose.ABILITY)
    announce(board, event.leader, Ability.DIRECT, Icon.DIRECT)
    for step in range(13):
        share = step / 12
        arc = between(start[0], end[0], share), between(start[1], end[1], share) - 1.6 * share * (1 - share)
        board.burst(sprays.GLINT, arc, 2)
        yield 0.03
    board.happen(event, end)
    board.post(event.caver, tr("+{amount}", amount=event.ap), Icon.AP, theme.LAMP, loud=True)


def game_over(board: BoardSprites, event: ev.GameOver) -> Script:
    yield from board.look(map(board.where, event.escaped))
    board.happen(event, heard=False)  # The ceremony has the fanfare.
    for role in event.escaped:
        board.burst(sprays.SUNBURST, board.chest(role), 14, over=0.8)
    if not event.escaped:
        board.lighting.wash((70, 76, 120), 2.5, darkness=0.9)
    yield 1.2
