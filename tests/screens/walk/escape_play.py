from subterra_game.engine.input.intents import Command, DeviceKind
from subterra_game.rules.escape.pieces import Kind, Tile
from subterra_game.screens.menus.pad_setup import PadSetupScene
from subterra_game.screens.menus.remap import ListeningScene, RemapScene
from subterra_game.screens.navigation import Navigation
from tests.screens.escape.play.tables import CORNER, corridor, staged

_SIX = ("engineer", None, 1), "geologist", ("bodyguard", None, 4), ("medic", None, 0), "leader", "scout"
_CAVE = corridor("rough", Tile(Kind.CAVE_IN, "EW", faces=(1, 4)), "den")


def _playing(*commands, team=_SIX, **setup):
    def show(game):
        game.go(Navigation.play, staged(*team, cave=_CAVE, nightmares=((3, 0),), **setup))
        game.wait(0.5)
        game.press(*commands)
        game.wait(0.5)

    return show


def _asking(key, **setup):
    def show(game):
        _playing(**setup)(game)
        game.point_at(game.control(key).rect.center)

    return show


def _carrying_on(game):
    _playing()(game)
    game.scene.controls.goals[game.scene.table.view().active.role] = (2, 0)
    game.frame()
    assert game.says("Carry on")


_EXIT_SOON = (CORNER, CORNER, CORNER, Tile(Kind.EXIT, "N"))

SCENES = {
    "play": _playing(Command.UP, tiles=_EXIT_SOON),
    "play, a risky way": _playing(Command.RIGHT, Command.RIGHT, team=_SIX[:4]),
    "play, a long way": _playing(
        *[Command.RIGHT] * 2, moves=["exert", "reveal N", "place NESW", "reveal S", "place NESW"]
    ),
    "play, carrying on": _carrying_on,
    "play, the odds": _playing(Command.WHOLE_CAVE, tiles=_EXIT_SOON),
    "play, the lamp": _asking("lamp"),
    "play, the deck": _asking("deck", tiles=_EXIT_SOON),
    "play, a caver": _asking("caver geologist"),
    "play, healing": _playing(Command.HEAL),
    "play, placing": _playing(moves=["end", "explore N"], tiles=_EXIT_SOON),
    "play, out of time": _playing(team=["engineer"], hazards=(), moves=["hide"]),
    "play, a hint": _playing(Command.HINT),
    "play, the log": _playing(Command.LOG, moves=["hide", "end"]),
    "remapping": lambda game: game.open(RemapScene(game.context)),
    "setting up a pad": lambda game: game.open(PadSetupScene(game.context)),
    "remapping, listening": lambda game: game.open(ListeningScene(game.context, Command.RUN, DeviceKind.PAD)),
}
