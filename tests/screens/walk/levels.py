"""Choosing a level, and its briefing."""

import shutil

from subterra_game.files.levels import shelf
from subterra_game.resources import shipped_levels
from subterra_game.screens.menus.levels.scene import LevelsScene
from subterra_game.screens.navigation import Navigation
from tests.files.levels.maps import write_map
from tests.screens.tables import FULL_TABLE


def fill_own_folder():
    """A sound level with long words, then a board, then a broken level."""
    folder = shelf.own_folder()
    folder.mkdir(parents=True, exist_ok=True)
    write_map(folder, title="{Long} title " * 6, briefing="A long story. " * 70, team="6")
    shutil.copy(min((shipped_levels() / "tunnels").glob("*.tmx")), folder / "dig.tmx")
    text = (shipped_levels() / "starter.tmx").read_text("utf-8")
    (folder / "slips.tmx").write_text(
        text.replace('"hazards"', '"hazrds"').replace("normal", "nromal"), "utf-8"
    )


def choosing(*keys, own=False):
    def open_it(game):
        if own:
            fill_own_folder()
        game.open(LevelsScene(game.context))
        for key in keys:
            game.click(key)
        game.wait(1)

    return open_it


def briefing(name):
    def open_it(game):
        game.app.preferences.settings = game.app.settings.changed(last_table=FULL_TABLE)
        game.go(Navigation.title)
        game.go(Navigation.open_file, shipped_levels() / f"{name}.tmx")

    return open_it


SCENES = {
    "a few levels": lambda game: game.open(LevelsScene(game.context, shelf.campaign_paths()[:4])),
    "no levels of your own": choosing(),
    "your levels": choosing(own=True),
    "briefing of a fixed team": briefing("falling-roof"),
    "briefing of your level": choosing("level-0", own=True),
    "problems of a level": choosing("level-2", own=True),
}
