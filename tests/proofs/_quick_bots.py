from subterra_game.bots.thinker import InlineThinker


class QuickThinker(InlineThinker):
    """The steady bot answers for the veteran, whose search would take most of a proof's time."""

    def ask(self, choose, kind, view, seed):
        super().ask(choose, "steady" if kind == "veteran" else kind, view, seed)
