from subterra_game.bots.escape.orders import parse_order
from subterra_game.engine.input.intents import Command
from subterra_game.rules.escape.moves import END
from subterra_game.rules.escape.pieces import Role
from subterra_game.screens.navigation import Navigation
from tests.screens.escape.play.tables import corridor, staged

_BOTS = "geologist", "bodyguard", "engineer", "leader", "scout"


def _with_bots(game):
    game.go(Navigation.play, staged("medic", *_BOTS, bots=_BOTS, cave=corridor("plain", "plain")))
    game.scene.flow.give_order(Role.GEOLOGIST, parse_order("go 9,9"))
    game.wait(0.5)


def _giving(game):
    _with_bots(game)
    game.press(Command.SECOND_CHOICE, Command.NEXT, Command.DOWN)


def _a_bots_turn(game):
    _with_bots(game)
    flow = game.scene.flow
    flow.submit(0, END)
    game.wait_until(lambda: flow.settled)


def _summed_up(game):
    _a_bots_turn(game)
    flow = game.scene.flow
    flow.skip()
    while flow.skipping:
        flow.update(0)
    game.wait(0.2)


SCENES = {"giving": _giving, "a bot's turn": _a_bots_turn, "summed up": _summed_up}
