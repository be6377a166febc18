from subterra_game.rules.escape.pieces import Variant
from subterra_game.screens.escape.setup.scene import SetupScene
from subterra_game.screens.navigation import Navigation
from tests.screens.escape.play.tables import staged
from tests.screens.escape.variants import tables


def _playing(table, *clicks, asking=None, **more):
    def show(game):
        game.go(Navigation.play, staged(*table[0], **table[1] | more))
        game.wait(0.5)
        game.click(*clicks)
        if asking:
            game.point_at(game.control(asking).rect.center)

    return show


def _camp(*clicks):
    def show(game):
        game.open(SetupScene(game.context))
        game.click("variants", *clicks)

    return show


SCENES = {
    "variants, choosing": _camp("gear"),
    "variants, all chosen": _camp(*Variant, "done"),
    "variants, a full belt": _playing(tables.EVERYTHING),
    "variants, the fuse": _playing(tables.EVERYTHING, asking="lamp", moves=["exert", "charge"]),
    "variants, handing on": _playing(tables.EVERYTHING, "give"),
    "variants, crawling": _playing(tables.FALLEN),
}
