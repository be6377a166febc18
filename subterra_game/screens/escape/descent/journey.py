"""How far the players have come. It is all read from the logbook, so there is nothing else to store."""

from subterra_game.files.history.logbook import Logbook
from subterra_game.files.levels import descent
from subterra_game.rules.grades import Medal


class Journey:
    def __init__(self, logbook: Logbook) -> None:
        results = logbook.best_results()
        self.won = {
            name: best
            for name, best in results.items()
            if name in descent.LEADS_TO and best.medal is not Medal.FAILURE
        }
        self.reached = descent.reached(self.won)
        self._goals = logbook.goals_met()
        latest = logbook.latest_in(list(descent.LEADS_TO))
        #: The expedition that was played last, and the one to play now.
        self.latest = latest.level.id if latest and latest.level else None
        self.next = descent.next_up(self.won, self.latest)

    def has_met(self, expedition: str, goal: object) -> bool:
        return (expedition, str(goal)) in self._goals
