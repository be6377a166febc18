"""The fullest scene: all 66 tiles, six cavers, three nightmares, and a hazard about to be drawn."""

import resource
import sys
import time

from pygame import Surface

from subterra_game.engine.window import Window
from subterra_game.files.records import Record
from subterra_game.files.settings import Settings
from subterra_game.games import GAMES
from subterra_game.rules.escape import box
from subterra_game.rules.escape.cave import Cave
from subterra_game.rules.escape.game import start
from subterra_game.rules.escape.moves import END
from subterra_game.rules.escape.nightmares import rings
from subterra_game.rules.escape.pieces import Kind, Role
from subterra_game.rules.escape.placing import as_placed, fitting
from subterra_game.rules.escape.setup import START_ONLY, Member, Setup, parse_card, team_of
from subterra_game.screens.app import App
from subterra_game.screens.escape.play.scene import EscapeScene
from subterra_game.table.table import Table

HAZARDS = ("tremor", "flood", "gas", "cave-in", "nightmare")
TEAM = [Role.DIVER, Role.GEOLOGIST, Role.ENGINEER, Role.CLIMBER, Role.MEDIC, Role.LEADER]
FRAME = 1 / 60


def whole_cave():
    """The box's tiles, each laid by the rules at the open end nearest the Start."""
    cave = Cave(START_ONLY)
    setup = Setup(team_of(TEAM), seed=1)
    deck, view = list(box.deal_tiles(setup)), start(setup)[0].view
    while deck:
        tile = deck.pop(0)
        ends = [(cell, side) for cell in cave for side, _ in cave.open_ends_of(cell)]
        ends.sort(key=lambda end: _remoteness(end[1].of(end[0])))
        fits = (
            (side, side.of(at), fitting(view._replace(cave=cave), side.of(at), side)(tile))
            for at, side in ends
        )
        side, cell, ways = next(fit for fit in fits if fit[2])
        cave = cave.with_tile(cell, as_placed(tile, ways[0], side))
    return cave


def _remoteness(cell):
    return cell[0] ** 2 + 2 * cell[1] ** 2


def record(hazard):
    cave = whole_cave()
    around = [list(ring) for ring in rings(cave, (0, 0))]
    near = [cell for ring in around[:3] for cell in ring if cave[cell].kind is not Kind.EXIT]
    setup = Setup(
        team=tuple(map(Member, TEAM, near)),
        cave=tuple(cave.items()),
        nightmares=tuple(around[5][:3]),
        tiles=(),
        hazards=(parse_card(hazard),) * 9,
    )
    return Record("escape", setup)


def full_app(size=(1920, 1080)):
    """With every sound loaded."""
    app = App(GAMES, Window(size), Settings(tips=False, captions=True), "en")
    for _ in range(600):
        if app.audio.ready:
            break
        time.sleep(0.05)
    return app


def peak_megabytes():
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    return round(peak / (2**20 if sys.platform == "darwin" else 2**10))


def open_scene(app, hazard):
    scene = EscapeScene(app.context, Table(record(hazard), GAMES))
    app.stack.start(scene)
    view = scene.table.view()
    assert (len(view.cave), len(view.cavers), len(view.nightmares)) == (66, 6, 3)
    return scene


def walk_about(scene):
    """The active caver walks as far as a turn allows, lamp and all."""
    while walks := [move for move in scene.table.legal_moves() if str(move).startswith("walk")]:
        scene.make(walks[0])


def bare_blit(app):
    """The yardstick: a function that copies a 1080p picture into the window."""
    picture = Surface((1920, 1080), 0, app.window.surface)
    picture.fill((40, 50, 60))
    return lambda: app.window.surface.blit(picture)


def milliseconds(work, *arguments):
    # The thread's own time leaves out whatever else the machine is doing.
    start = time.thread_time()
    work(*arguments)
    return 1000 * (time.thread_time() - start)


def end_the_round(scene):
    current = scene.table.view().round
    while scene.table.view().round == current and not scene.table.over:
        scene.make(END)
