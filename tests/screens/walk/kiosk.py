from subterra_game.engine.input.intents import Command
from subterra_game.files.folders import data_folder
from subterra_game.files.kiosk.figures import Day
from subterra_game.games import GAMES
from subterra_game.rules.grades import Medal, Variant
from subterra_game.screens.kiosk.attract import AttractScene
from subterra_game.screens.navigation import Navigation
from subterra_game.table.table import Table
from tests.games import new_record
from tests.screens.kiosk.booth import PIN, draw_logo, fill_the_board, open_kiosk
from tests.screens.tables import WIDE_NAME, finished, nearly_out


def _opened(game, **config):
    kiosk = open_kiosk(game, **config)
    game.app.window.fullscreen = False  # The walk sets the window's size.
    game.frame()
    return kiosk


def _attract(turn, results=False):
    def show(game):
        if results:
            fill_the_board(game.app.writer)
        game.app.stack.start(AttractScene(_opened(game), turn))
        game.wait(2)

    return show


def _welcome(*keys, **config):
    def show(game):
        _opened(game, **config)
        game.press(Command.CONFIRM)
        game.click(*keys)

    return show


def _interrupted(game):
    nearly_out(writer=game.app.writer)
    game.app.writer.flush()
    _opened(game)


def _operator(*keys, **config):
    def show(game):
        fill_the_board(game.app.writer)
        _welcome("operator", **config)(game)
        for name in (WIDE_NAME, "سارا"):
            game.context.host.admit_name(name)
        game.type(PIN)
        game.click("done", *keys)

    return show


def _still_there(game):
    _opened(game, idle_seconds=10, languages=["tr", "en", "fa"])
    game.go(Navigation.title)
    game.go(Navigation.settings)
    game.wait(10.5)


def _out_of_time(*keys):
    def show(game):
        _welcome(*keys, max_minutes=6, idle_seconds=3600)(game)
        for seconds in (121, 11, 121) if keys else (121,):
            game.app.update(seconds)
        game.frame()

    return show


def _venue(game):
    data_folder().mkdir(parents=True, exist_ok=True)
    logo = draw_logo(data_folder() / "logo.png")
    _welcome(title="The National Museum of Caves, Mines and Other Deep Places", logo=logo, max_minutes=15)(
        game
    )


def _figures(game):
    _operator()(game)
    game.context.host.figures.add(Day(visits={"en": 1200, "fa": 34}, finished=999, seconds=86_400))
    game.click("figures")


def _ending(game, **config):
    _opened(game, **config)
    game.go(Navigation.finish, finished(Medal.GOLD, game.app.writer))
    game.wait(15)  # Until the ceremony has given way to the buttons.


def _picking(game):
    _ending(game, board_names="picked")
    game.click("sign")


def _signed(game):
    fill_the_board(game.app.writer)
    _ending(game)
    game.click("sign")
    game.type(WIDE_NAME)
    game.click("done")


def _settings(game):
    _opened(game)
    game.go(Navigation.title)
    game.go(Navigation.settings)


def _timed(name):
    def show(game):
        game.context.change_settings(turn_seconds=120, tips=False)
        game.go(Navigation.play, Table(new_record(name, 3), GAMES))
        game.wait(2)
        if name == "tunnels":
            game.press(Command.CONFIRM)
            game.wait(1)

    return show


SCENES = {
    "demonstration of Escape": _attract(0),
    "demonstration of Tunnels": _attract(2),
    "empty board": _attract(1),
    "board": _attract(1, results=True),
    "welcome": _welcome(),
    "welcome, one game": _welcome(games=["tunnels"], languages=["en"]),
    "interrupted": _interrupted,
    "levels": _welcome("levels", levels=["nest", "old-quarry"]),
    "pin": _welcome("operator"),
    "operator": _operator(),
    "names": _operator("names"),
    "operator, approving": _operator(board_names="approved"),
    "approvals": _operator("approvals", board_names="approved"),
    "picking a name": _picking,
    "venue": _venue,
    "figures": _figures,
    "no figures": _operator("figures"),
    "playing out": _out_of_time("play-escape"),
    "farewell": _out_of_time(),
    "party, names picked": _welcome("party", board_names="picked", phones=True),
    "game, names approved": _welcome("play-escape", board_names="approved", phones=True, hints=1),
    "welcome, all variants": _welcome(variants=list(Variant), max_minutes=15),
    "still there": _still_there,
    "ending": _ending,
    "signed": _signed,
    "visitors' settings": _settings,
    "timer in Escape": _timed("escape"),
    "timer in Tunnels": _timed("tunnels"),
}
