"""Charges. The bots open the cave until it has enough nests; then each goes home by way of some."""

from subterra_game.bots.escape.chart import UNREACHABLE, Chart
from subterra_game.bots.escape.plans import Plan
from subterra_game.bots.escape.purposes import CaverPurpose, PurposeKind
from subterra_game.bots.escape.variants.base import Judge, Tactics, imagining
from subterra_game.bots.escape.variants.errands import ChartOfErrands, Errands, share_out, way_by, way_home
from subterra_game.rules.escape.cave import Cave
from subterra_game.rules.escape.moves import Action, Move
from subterra_game.rules.escape.pieces import Cell, Kind
from subterra_game.rules.escape.rounds import TURN_AP
from subterra_game.rules.escape.routes import STEPPING, cells_of
from subterra_game.rules.escape.state import View
from subterra_game.rules.escape.variants import charges

#: The rounds that the search leaves for setting the charges and getting back.
_ROUNDS_KEPT = 5
#: The outlook gathers the team as its deck runs out, which would not help here, so it is shown more tiles.
_MORE_TILES = 14
#: What a nest that is still to be found costs, a charge that is still to be set, and an AP from the Exit.
_A_NEST = 8.0
_A_CHARGE = 12.0
_STEP_FROM_HOME = 0.15
#: What a tile gains besides. With a deck too long for the time left, the outlook would stop drawing.
_A_TILE = 2.2
#: By the conscious cavers inside, while a charge is missing. With none the game is lost.
_FEW_INSIDE = {0: 500.0, 1: 25.0}
#: An AP of the way to a caver's next nest, on top of what it costs as part of the way home.
_STEP_TO_A_NEST = 1.0
#: The AP of the fuse that are kept for mishaps.
_MARGIN = 4.0
#: No more nests than this are shared out at once.
_MOST_NESTS = 5
#: Further than this, a caver is not waited for.
_HOPELESS = 30.0


def charge_tactics(view: View) -> Tactics:
    assert view.charges is not None
    chart = Chart(view)
    ways = [chart.distances(caver.role, caver.at) for caver in view.cavers if caver.health and caver.at]
    nearest = {
        nest: min((it.get(nest, UNREACHABLE) for it in ways), default=0.0) for nest in charges.nests(view)
    }
    nests = sorted((nest for nest in nearest if nearest[nest] < UNREACHABLE), key=nearest.__getitem__)
    lacks_nests = len(nests) < view.charges.missing or not view.cave.exits
    if lacks_nests and (view.placing or (view.tiles.left and chart.ends)):
        return _Searching(view)
    return _Setting(view, chart, nests[:_MOST_NESTS])


class NoCharges(Tactics):
    """For a bot that is ordered to the Exit."""

    def allows(self, plan: Plan, move: Move) -> bool:
        return move.action is not Action.CHARGE


class _Searching(Tactics):
    """Shows the search a standard game whose Exit is as far down the deck as the last nest."""

    def __init__(self, view: View) -> None:
        self._exits = view.cave.exits
        left = round(charges.draws_to_the_nests(view) or 0) + _MORE_TILES if view.tiles.left else 0
        rounds = min(view.hazards.left, max(1, view.hazards.left - _ROUNDS_KEPT))
        self._costs_no_time = bool(
            view.charges and (view.charges.lit or view.hazards.left <= view.charges.fuse)
        )
        cave = {
            at: tile._replace(kind=Kind.PLAIN) if at in self._exits else tile
            for at, tile in view.cave.items()
        }
        super().__init__(
            view._replace(
                cave=Cave(cave),
                tiles=view.tiles._replace(left=left),
                hazards=view.hazards._replace(left=rounds),
            )
        )

    def allows(self, plan: Plan, move: Move) -> bool:
        action, placing = move.action, plan.view.placing
        if action is Action.REDRAW:
            return placing is not None and placing.tile.kind is not Kind.DEN
        if action in STEPPING or action is Action.DRAG:
            return cells_of(plan.at, move)[-1] not in self._exits
        return action is not Action.CHARGE or self._costs_no_time

    def cost(self, plan: Plan, judge: Judge) -> float:
        view = plan.view
        assert view.charges is not None
        ways = (plan.chart.distances(caver.role, caver.at) for caver in view.cavers if caver.at)
        from_home = sum(min([_HOPELESS, *(way.get(it, _HOPELESS) for it in self._exits)]) for way in ways)
        to_do = _A_NEST * charges.nests_to_find(view) + _A_CHARGE * view.charges.missing
        return judge(plan) + to_do + _STEP_FROM_HOME * from_home - _A_TILE * len(plan.reveals)

    def purpose(self, plan: Plan) -> CaverPurpose | None:
        sets = not self.view.placing and any(move.action is Action.CHARGE for move in plan.moves)
        return CaverPurpose(PurposeKind.SET_CHARGE) if sets else None


class _Setting(Tactics):
    def __init__(self, view: View, chart: Chart, nests: list[Cell]) -> None:
        super().__init__(view)
        assert view.charges is not None
        self._chart = chart
        pools = view.cave.of_kind(Kind.WATER)
        able = [it if it.at else it.moved_to(pools[-1]) for it in view.cavers if it.health]
        self._errands = (
            share_out(chart, able, nests, min(view.charges.missing, len(nests)))
            if nests and view.charges.missing
            else {}
        )

    def _left_of(self, plan: Plan) -> Errands:
        laid = plan.view.charges.laid if plan.view.charges else ()
        return {role: tuple(it for it in nests if it not in laid) for role, nests in self._errands.items()}

    def allows(self, plan: Plan, move: Move) -> bool:
        return move.action is not Action.CHARGE or self._may_light(plan)

    def _may_light(self, plan: Plan) -> bool:
        """Only on one's own nest, and not while waiting would get a friend home in time."""
        view, me = plan.view, plan.caver
        assert view.charges is not None
        if view.charges.lit or view.hazards.left <= view.charges.fuse:
            return True
        if me.at not in self._errands.get(me.role, ()):
            return False
        ways = {}
        for caver in view.cavers:
            if caver.at:
                help_comes = 0.0 if caver.health else self._way_of_help(view, caver.at)
                nests = self._errands.get(caver.role, ())
                ways[caver.role] = help_comes + way_home(self._chart, caver.role, caver.at, nests)
        in_time = max(TURN_AP * view.charges.fuse - _MARGIN, ways[me.role])
        return all(way <= in_time or way > _HOPELESS for way in ways.values())

    def _way_of_help(self, view: View, fallen: Cell) -> float:
        helpers = [self._chart.distances(it.role, it.at) for it in view.cavers if it.health and it.at]
        return TURN_AP + min(ways.get(fallen, UNREACHABLE) for ways in helpers)

    def cost(self, plan: Plan, judge: Judge) -> float:
        view, errands = plan.view, self._left_of(plan)
        assert view.charges is not None
        cost = _A_CHARGE * view.charges.missing
        if not any(errands.values()):
            return cost + judge(plan)
        cost += _FEW_INSIDE.get(sum(caver.conscious and not view.on_exit(caver) for caver in view.cavers), 0)
        for caver in view.cavers:
            if caver.at and (nests := errands.get(caver.role)):
                cost += _STEP_TO_A_NEST * way_by(plan.chart, caver.role, caver.at, nests)
        # The outlook takes whoever is on the Exit for done, so one with an errand is shown a step inside.
        for caver in view.cavers:
            waits = view.on_exit(caver) and errands.get(caver.role)
            if caver.at and waits and (links := view.cave.links(caver.at)):
                plan = imagining(plan, caver.moved_to(links[0][1]))
                cost += _A_CHARGE
        return cost + judge(plan._replace(chart=ChartOfErrands(plan.chart, errands)))

    def purpose(self, plan: Plan) -> CaverPurpose | None:
        caver, actions = self.view.active, [move.action for move in plan.moves]
        nests = self._errands.get(caver.role, ()) if caver else ()
        if self.view.placing or not caver:
            return None
        if Action.CHARGE in actions or (nests and actions and all(it in STEPPING for it in actions)):
            return CaverPurpose(
                PurposeKind.SET_CHARGE, cell=None if plan.caver.at == caver.at else plan.caver.at
            )
        return None
