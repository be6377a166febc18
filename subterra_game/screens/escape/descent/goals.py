"""Side goals in words, as lines on a note, and as news during play."""

from subterra_game.engine import theme
from subterra_game.engine.audio import Cue
from subterra_game.engine.graphics.icons import Icon
from subterra_game.engine.text.words import later, tr, tr_count
from subterra_game.files.escape.goals import Goal, Measure, Progress, Verdict, progress
from subterra_game.rules.escape.events import Cause
from subterra_game.rules.escape.moves import Action
from subterra_game.rules.escape.pieces import Item
from subterra_game.rules.escape.state import View
from subterra_game.screens.context import Context
from subterra_game.screens.escape.descent.lines import Line
from subterra_game.screens.escape.names import action_name
from subterra_game.screens.escape.variants.items import item_name
from subterra_game.table.client import Client
from subterra_game.table.table import AnyTable

_UNHARMED = {
    Cause.TREMOR: later("Lose no health to tremors"),
    Cause.FLOOD: later("Lose no health to floods"),
    Cause.GAS: later("Lose no health to gas"),
    Cause.CAVE_IN: later("Lose no health to cave-ins"),
    Cause.NIGHTMARE: later("Lose no health to nightmares"),
    Cause.ROUGH: later("Lose no health on rough ground"),
    Cause.EXERTION: later("Lose no health to exertion"),
}


def goal_text(goal: Goal) -> str:
    match goal:
        case Goal(Measure.ROUNDS, count):
            return tr("Finish by round {round}", round=count)
        case Goal(Measure.WOUNDS, count):
            return tr("Lose at most {health} health in all", health=count) if count else tr("Lose no health")
        case Goal(Measure.GEAR, count):
            return tr_count("Bring out {count} item", "Bring out {count} items", count)
        case Goal(Measure.FALLS, 0):
            return tr("Let nobody fall unconscious")
        case Goal(Measure.FALLS, count):
            return tr_count("Have at most {count} knock-out", "Have at most {count} knock-outs", count)
        case Goal(Measure.NO, _, Action() as action):
            return tr("Never use {action}", action=action_name(action))
        case Goal(_, count, Action() | Item() as used):
            name = item_name(used) if isinstance(used, Item) else action_name(used)
            if count == 1:
                return tr("Use {action}", action=name)
            return tr_count("Use {action} {count} time", "Use {action} {count} times", count, action=name)
        case Goal(subject=Cause() as cause):
            return tr(_UNHARMED[cause])
    return tr_count("Reveal {count} tile", "Reveal {count} tiles", goal.number)


def goal_line(goal: Goal, met: bool) -> Line:
    return Line(Icon.CHECK, goal_text(goal), tint=theme.GOOD) if met else Line(Icon.FLAG, goal_text(goal))


def goals_at(table: AnyTable) -> list[Progress]:
    level = table.record.level
    return progress(level.goals, table.events(), table.public_view()) if level else []


def progress_line(standing: Progress) -> Line:
    goal, so_far, verdict = standing
    if verdict is Verdict.MISSED:
        # How near it was, unless only the medal was wanting.
        text = goal_text(goal)
        if goal.number and not goal.holds_at(so_far):
            text = tr("{goal} (it came to {count})", goal=text, count=so_far)
        return Line(Icon.CLOSE, text, theme.QUIET)
    if verdict is Verdict.OPEN and goal.number:
        return Line(Icon.FLAG, tr("{goal} (now {count})", goal=goal_text(goal), count=so_far))
    return goal_line(goal, verdict is not Verdict.OPEN)


class GoalNews(Client[View]):
    """Tells the table when a side goal is reached or missed, once the picture has shown why."""

    def __init__(self, context: Context, table: AnyTable) -> None:
        self._context, self._table, self._known = context, table, goals_at(table)

    def await_decision(self) -> None:
        known, self._known = self._known, goals_at(self._table)
        for before, (goal, _, verdict) in zip(known, self._known, strict=True):
            if verdict is not before.verdict and verdict is not Verdict.OPEN:
                self._context.audio.play(Cue.NOTICE)
                if verdict is Verdict.MISSED:
                    self._context.toasts.show(tr("Side goal missed: {goal}", goal=goal_text(goal)), Icon.FLAG)
                else:
                    news = tr("Side goal reached: {goal}. Now get out!", goal=goal_text(goal))
                    self._context.toasts.show(news, Icon.CHECK)
