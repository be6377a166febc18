from subterra_game.engine.input.intents import MOUSE
from subterra_game.rules.escape.pieces import Role
from subterra_game.screens.escape.sheets import SheetsScene
from subterra_game.screens.escape.teaching.lesson import SCRIPT
from subterra_game.screens.escape.teaching.rulebook import pages
from subterra_game.screens.navigation import Navigation
from tests.screens.escape.play.tables import corridor, staged
from tests.screens.escape.teaching.test_lesson import follow_the_script


def _page(*keys):
    def show(game):
        game.go(Navigation.title)
        game.click("rulebook", *filter(None, keys))

    return show


def _lesson(beats):
    def show(game):
        game.context.change_settings(animation_speed="instant")
        game.go(Navigation.lesson)
        follow_the_script(game, MOUSE, SCRIPT[:beats])

    return show


def _guided(game):
    _lesson(0)(game)
    game.click("skip")
    game.wait(0.5)


def _tip(game):
    game.go(Navigation.play, staged("medic", cave=corridor("plain", "den"), nightmares=((2, 0),)))
    game.wait(0.5)


SCENES = {
    **{f"rulebook, {page.key}": _page(page.under, page.key) for page in pages()},
    "a sheet": lambda game: game.open(SheetsScene(game.context, None, Role.BODYGUARD)),
    "the lesson's offer": lambda game: game.go(Navigation.offer_lesson),
    "the lesson's start": _lesson(0),
    "the lesson's third step": _lesson(7),
    "the lesson's end": _lesson(len(SCRIPT)),
    "the guided round": _guided,
    "a tip": _tip,
}
