from subterra_game.engine.input.intents import Command
from subterra_game.files.setup import Seat
from subterra_game.rules.tunnels.cards import Pile
from subterra_game.screens.menus.rulebook import RulebookScene
from subterra_game.screens.navigation import Navigation
from tests.screens.tunnels.tables import ANN, BEN, BOT, GOALS, played, staged

_LONG = Seat(name="Wolfeschlegelsteinha")
_WORDY_GOALS = ("set 3 crystal-hall", "route mushrooms", "set 2 storeroom"), *GOALS[:2]


def _at(table, *steps, curtain=True):
    """Each step is a control to click or a command to give."""

    def show(game):
        game.app.preferences.settings = game.app.settings.changed(curtain=curtain)
        game.go(Navigation.play, table())
        game.wait(0.6)
        for step in steps:
            game.press(step) if isinstance(step, Command) else game.click(step)
            game.wait(0.2)

    return show


def _setup(*keys):
    def show(game):
        game.go(Navigation.title)
        game.click("tunnels", *keys)
        game.wait(0.2)

    return show


def _ending(seats, *keys):
    def show(game):
        table = played(seats, rounds=6)
        table.concede()
        game.go(Navigation.finish, table)
        game.wait(8)
        game.click(*keys)
        game.wait(2 * len(keys))

    return show


def _page(key):
    def show(game):
        game.open(RulebookScene(game.context, "tunnels", offer_lesson=True))
        game.click(key)

    return show


def _acting(**house):
    """With a hand of seven or more, and an action left."""
    hand, seats = "bend siphon survey crystal-hall fork", (_LONG, BOT, BOT)
    table = staged(hand, "draw rooms", "play survey", seats=seats, goals=_WORDY_GOALS, **house)
    while (move := table.legal_moves()[0]).pile:
        table.play(move._replace(pile=Pile.ROOMS) if table.view().piles[Pile.ROOMS] else move)
    return table


def _choosing_a_rival(game):
    _at(_acting)(game)
    game.click(f"card {len(game.scene.stage.fan.cards) - 1}")


SCENES = {
    "tunnels, setup": _setup(),
    "tunnels, setup for four": _setup("more-players", "more-players"),
    "tunnels, drawing": _at(lambda: played([_LONG, BOT, BOT, BOT], rounds=5)),
    "tunnels, acting": _at(_acting, Command.HINT),
    "tunnels, turning a tunnel": _at(_acting, Command.CONFIRM, Command.SECOND_CHOICE),
    "tunnels, ending early": _at(_acting, Command.END_TURN),
    "tunnels, choosing a rival": _choosing_a_rival,
    "tunnels, the curtain": _at(lambda: staged(seats=(_LONG, BEN))),
    "tunnels, face down at the market": _at(
        lambda: played([_LONG, BEN], rounds=2, market=True), curtain=False
    ),
    "tunnels, a hint at the market": _at(lambda: _acting(market=True), Command.HINT),
    "tunnels, the curtain at the market": _at(lambda: played([_LONG, BEN], rounds=2, market=True)),
    "tunnels, the draft": _at(lambda: played([_LONG, BOT, BOT, BOT], rounds=0, draft=True)),
    "tunnels, catching up": _at(lambda: played([_LONG, BEN, BOT, BOT], rounds=5)),
    "tunnels, a player": _at(_acting, "seat 0"),
    "tunnels, the log": _at(_acting, Command.LOG),
    "tunnels, scores of two": _ending([ANN, _LONG]),
    "tunnels, scores of four": _ending([ANN, _LONG, BOT, BOT]),
    "tunnels, watching": _ending([ANN, _LONG, BOT, BOT], "watch"),
    "tunnels, the lesson": _setup("lesson"),
    **{f"tunnels, rulebook: {key}": _page(key) for key in ("turn", "score")},
}
