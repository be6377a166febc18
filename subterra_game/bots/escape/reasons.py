"""Naming what a chosen plan is for."""

from subterra_game.bots.escape.chart import UNREACHABLE
from subterra_game.bots.escape.duty import Duty
from subterra_game.bots.escape.orders import Hindrance, OrderKind
from subterra_game.bots.escape.plans import Plan
from subterra_game.bots.escape.purposes import CaverPurpose, PurposeKind
from subterra_game.rules.escape.moves import Action, Move
from subterra_game.rules.escape.pieces import Ability, Caver, Cell
from subterra_game.rules.escape.rounds import TURN_AP
from subterra_game.rules.escape.routes import STEPPING

_PLAIN_GOALS = {
    Action.REVEAL: PurposeKind.OPEN_CAVE,
    Action.EXPLORE: PurposeKind.OPEN_CAVE,
    Action.PLACE: PurposeKind.LAY_TILE,
    Action.PLACE_SPARE: PurposeKind.LAY_TILE,
    Action.REDRAW: PurposeKind.BETTER_TILE,
    Action.DIG: PurposeKind.CLEAR_WAY,
    Action.ROPE: PurposeKind.CLEAR_WAY,
    Action.HIDE: PurposeKind.AVOID_NIGHTMARE,
    Action.REPEL: PurposeKind.REPEL,
    Action.DIVE: PurposeKind.SHORT_CUT,
    Action.DEMOLISH: PurposeKind.SHORT_CUT,
    Action.DRAG: PurposeKind.SHELTER,
    Action.TAKE: PurposeKind.FETCH_GEAR,
    Action.GIVE: PurposeKind.GIVE_GEAR,
    Action.USE: PurposeKind.USE_GEAR,
    Action.CHARGE: PurposeKind.SET_CHARGE,
    Action.STRIKE: PurposeKind.REPEL,
}
_ERRANDS = {
    OrderKind.EXPLORE: PurposeKind.FIND_OPEN_END,
    OrderKind.EXIT: PurposeKind.REACH_EXIT,
    OrderKind.GO: PurposeKind.GO_THERE,
}
_AFRAID = frozenset({PurposeKind.AVOID_NIGHTMARE, PurposeKind.SHELTER, PurposeKind.RECOVER, PurposeKind.WAIT})
#: A nightmare this many steps away, or fewer, is a reason to move.
_TOO_CLOSE = 2
_FAR_OFF = 99


def purpose_of(root: Plan, plan: Plan, exit_known: bool) -> CaverPurpose:
    """`root` is where the plan began."""
    if not plan.moves:
        return CaverPurpose(PurposeKind.WAIT if root.view.ap > root.may_exert else PurposeKind.DONE)
    first = plan.moves[0]
    if first.action is Action.DIRECT:
        return CaverPurpose(PurposeKind.DIRECT, first.caver)
    to = plan.reveals[-1] if plan.exploring else plan.caver.at
    cell = None if to == root.caver.at else to
    if first.action is Action.SURFACE or (first.action is Action.EXPLORE and exit_known):
        return CaverPurpose(PurposeKind.REACH_EXIT if exit_known else PurposeKind.SHORT_CUT, cell=cell)
    purpose = _of_going(root, plan, exit_known) if first.action in STEPPING else _of(root, first)
    return purpose._replace(cell=cell)


def purpose_on_duty(root: Plan, plan: Plan, duty: Duty, exit_known: bool) -> CaverPurpose:
    usual = purpose_of(root, plan, exit_known)
    before, after = duty.left_to_do(root), duty.left_to_do(plan)
    if usual.kind in _AFRAID and 0 < before <= after and root.view.ap - root.may_exert >= TURN_AP:
        return usual._replace(hindrance=Hindrance.DANGER)
    if after >= before or not plan.moves or plan.moves[0].action not in STEPPING:
        return usual
    if duty.friend:
        fallen = not root.view.caver(duty.friend).conscious
        return CaverPurpose(PurposeKind.RESCUE if fallen else PurposeKind.FOLLOW, duty.friend, usual.cell)
    return CaverPurpose(_ERRANDS[duty.order.kind], cell=usual.cell)


def _of(root: Plan, move: Move) -> CaverPurpose:
    if move.caver is None or move.action in _PLAIN_GOALS:
        return CaverPurpose(_PLAIN_GOALS[move.action], move.caver)
    if move.caver is root.caver.role:
        return CaverPurpose(PurposeKind.RECOVER)
    return CaverPurpose(
        PurposeKind.HEAL if root.view.caver(move.caver).conscious else PurposeKind.RESCUE, move.caver
    )


def _of_going(root: Plan, plan: Plan, exit_known: bool) -> CaverPurpose:
    me, chart, here, there = root.caver, root.chart, root.at, plan.at if plan.caver.at else root.at
    for move in plan.moves:
        if move.action is Action.REPEL or (move.action is Action.HEAL and move.caver is not me.role):
            return _of(root, move)

    def gain(goal: Cell) -> float:
        before, after = (chart.distances(me.role, at).get(goal, UNREACHABLE) for at in (here, there))
        return before - after

    threat, threat_then = (
        min((chart.nightmare_steps(it.at).get(at, _FAR_OFF) for it in root.view.nightmares), default=_FAR_OFF)
        for at in (here, there)
    )
    if threat <= _TOO_CLOSE and threat < threat_then and not me.has(Ability.STEALTHY):
        return CaverPurpose(PurposeKind.AVOID_NIGHTMARE)
    if exit_known and chart.to_exit(me.role, there) < chart.to_exit(me.role, here):
        return CaverPurpose(PurposeKind.REACH_EXIT)
    for caver in root.view.cavers:
        if caver.at and not caver.conscious and gain(caver.at) > 0 and _nearest_to(root, caver.at) is me:
            return CaverPurpose(PurposeKind.RESCUE, caver.role)
    if not exit_known:
        way, way_then = (min(chart.to_ends(me.role, at), default=UNREACHABLE) for at in (here, there))
        if plan.reveals or way_then < way:
            return CaverPurpose(PurposeKind.FIND_OPEN_END)
    closer = sum(gain(caver.at) for caver in root.view.cavers if caver.at and caver is not me) > 0
    return CaverPurpose(PurposeKind.REGROUP if closer else PurposeKind.SHELTER)


def _nearest_to(root: Plan, cell: Cell) -> Caver | None:
    """Of those who could help. In Crawl the game may go on with all of them down."""
    ways = {
        caver: root.chart.distances(caver.role, caver.at).get(cell, UNREACHABLE)
        for caver in root.view.cavers
        if caver.conscious and caver.at
    }
    return min(ways, key=ways.__getitem__, default=None)
