"""The Descent, and what it adds to the briefing, the pause menu, the ending and the logbook."""

from dataclasses import replace

from subterra_game.files.aid import Aid
from subterra_game.files.honours import Honours
from subterra_game.files.levels.descent import LEADS_TO
from subterra_game.files.records import Hold, LevelInfo, final_state
from subterra_game.games import GAMES
from subterra_game.rules.grades import Medal
from subterra_game.screens.navigation import Navigation
from tests.games import LOGBOOK
from tests.screens.tables import FULL_TABLE, finished, nearly_out

GEAR = "first-aid", "air-tank", "chocolate", "lifeline", "dynamite", "ladder"
GOALS = "wounds 14", "no rough"


def keep(expedition, medal=Medal.GOLD, aid=None, **honours):
    """Puts a game in the logbook, after those that are there."""
    record, order = finished(medal, level=LevelInfo(id=expedition)).record, LOGBOOK.count() + 1
    record = replace(
        record, hold=Hold(f"game-{order}"), order=order, aid=aid or Aid(), honours=Honours(**honours)
    )
    LOGBOOK.keep(record, final_state(record, GAMES))


def descent(*keys, won=()):
    def open_it(game):
        for expedition in won:
            keep(expedition, aid=Aid(hints=12, bot_seats=(1,)), gear=GEAR, feats=("on-our-feet",))
        game.app.preferences.settings = game.app.settings.changed(last_table=FULL_TABLE)
        game.go(Navigation.title)
        game.click(*keys)
        game.wait(3)

    return open_it


def ending(game):
    table = finished(level=LevelInfo(id="old-depot", goals=GOALS), aid=Aid(hints=12))
    table.record = replace(table.record, honours=Honours(gear=GEAR))
    game.go(Navigation.finish, table)
    game.wait_until(lambda: not game.scene.lively)


SCENES = {
    "the top": descent("campaign"),
    "a fork": descent("campaign", won=["low-road"]),
    "the bottom": descent("campaign", won=list(LEADS_TO)[-4:]),
    "briefing": descent("campaign", "descend", won=["short-fuse"]),
    "pack": descent("campaign", "descend", "pack", won=["short-fuse"]),
    "paused": lambda game: game.go(Navigation.pause, nearly_out(level=LevelInfo(id="nest", goals=GOALS))),
    "ending": ending,
    "helped games": descent("logbook", won=["nest"]),
    "feats": descent("logbook", "feats", won=["nest"]),
}
