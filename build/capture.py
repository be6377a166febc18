"""Film and picture real play for the manual: python build/capture.py

The steady bot chooses the moves, and the game's own play screen shows them.
"""

import argparse
import io
import math
import os
import tempfile
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

import pygame
from PIL import Image

from subterra_game.engine.window import Window
from subterra_game.files.records import Record
from subterra_game.files.settings import Settings
from subterra_game.files.setup import Seat
from subterra_game.files.tunnels.record import tunnels_record
from subterra_game.games import GAMES
from subterra_game.rules.escape import events as ev
from subterra_game.rules.escape.pieces import Role
from subterra_game.rules.escape.setup import Setup, team_of
from subterra_game.screens.app import App
from subterra_game.screens.escape.play.scene import EscapeScene
from subterra_game.table.escape.flow import EscapeTable
from subterra_game.table.simulation import bot_move, play_out
from subterra_game.table.table import AnyTable, Table

PICTURES = Path(__file__).resolve().parent.parent / "docs" / "pictures"
TEAM = (Role.CLIMBER, Role.MEDIC, Role.DIVER, Role.ENGINEER)
WINDOW, FILM, SMALL = (1920, 1080), (880, 495), (1280, 720)
FRAMES_A_SECOND = 15
MOST_BYTES = 2_900_000

_GAMES = 8
_TICKS_A_FRAME = 2
_LEAD_IN = 5  # Moves before the one that ends the round.
_PAUSE = 0.35  # Seconds before each move.
_CLOSER = 1.7  # The still, against the film.
_TUNNELS_ROUND = 12


def _bot_game(seed: int) -> EscapeTable:
    return play_out(Record("escape", Setup(team_of(TEAM), seed)), GAMES, "steady")


def _tunnels_in_play(seed: int) -> AnyTable:
    """Late in a game, when a person has drawn and the burrows have met."""
    seats = Seat(name="Ada"), Seat(bot="steady"), Seat(bot="steady")
    table: AnyTable = Table(tunnels_record(seats, seed=seed), GAMES)
    while table.summary.round < _TUNNELS_ROUND or table.decider != 0:
        table.play(bot_move(table, GAMES, "steady"))
    table.play(bot_move(table, GAMES, "steady"))
    return table


def _appeal(table: EscapeTable, last: int) -> float:
    """High if a tile is drawn, and then a nightmare appears near a team that is on its feet."""
    steps = table.steps[last - _LEAD_IN : last + 1]
    lairs = [event.at for event in steps[-1].events if isinstance(event, ev.NightmareSpawned)]
    if not lairs or steps[0].before.placing or last + 1 == len(table.steps):
        return -math.inf
    after = table.steps[last + 1].before
    standing = [caver.at for caver in after.cavers if caver.at and caver.conscious]
    explores = any(isinstance(event, ev.TileDrawn) for step in steps for event in step.events)
    next_up = after.active.at if after.active and after.active.at else (99, 99)
    apart = sum(math.dist(next_up, other) for other in [*standing, lairs[0], lairs[0]])
    return 10 * len(standing) + 10 * explores + min(len(after.cave), 20) - apart


def find_episode(first_seed: int) -> tuple[EscapeTable, int]:
    """The best stretch of a few games: its game, and the index of its last move."""
    games = map(_bot_game, range(first_seed, first_seed + _GAMES))
    stretches = ((table, last) for table in games for last in range(_LEAD_IN, len(table.steps)))
    return max(stretches, key=lambda stretch: _appeal(*stretch))


def _play(app: App, game: EscapeTable, last: int) -> Iterator[None]:
    """Yields whenever the window holds the film's next frame, and ends by framing the figures nearby."""

    def frames(seconds: float) -> Iterator[None]:
        for _ in range(round(seconds * FRAMES_A_SECOND)):
            for _ in range(_TICKS_A_FRAME):
                app.step(1 / (FRAMES_A_SECOND * _TICKS_A_FRAME))
            yield

    moves = game.record.moves
    scene = EscapeScene(app.context, Table(replace(game.record, moves=moves[: last - _LEAD_IN]), GAMES))
    app.stack.start(scene)
    list(frames(2.0))
    while len(scene.table.steps) <= last:
        yield from frames(_PAUSE)
        scene.make(moves[len(scene.table.steps)])
        while app.scene is scene and not scene.ready:
            yield from frames(1 / FRAMES_A_SECOND)
    yield from frames(1.0)
    view = scene.table.view()
    places = [caver.at for caver in view.cavers if caver.at] + [nightmare.at for nightmare in view.nightmares]
    home = view.active.at if view.active and view.active.at else places[0]
    scene.stage.camera.zoom(_CLOSER)
    scene.stage.camera.keep_in_view(place for place in places if math.dist(place, home) < 3.5)


def _picture(app: App) -> Image.Image:
    return Image.frombytes("RGB", WINDOW, pygame.image.tobytes(app.window.surface, "RGB"))


def _settled_picture(app: App, seconds: int) -> Image.Image:
    for _ in range(seconds * FRAMES_A_SECOND):
        app.step(1 / FRAMES_A_SECOND)
    return _picture(app)


def _encode(film: list[Image.Image]) -> bytes:
    """At the best quality that fits."""
    for quality in range(55, 0, -15):
        file = io.BytesIO()
        film[0].save(
            file,
            "WEBP",
            save_all=True,
            append_images=film[1:],
            duration=1000 // FRAMES_A_SECOND,
            quality=quality,
        )
        if file.tell() <= MOST_BYTES:
            return file.getvalue()
    raise SystemExit(f"A film of {len(film)} frames does not fit in {MOST_BYTES} bytes. Try another --seed.")


def main() -> None:
    parser = argparse.ArgumentParser(description="Film and picture real play for the manual.")
    parser.add_argument("--seed", type=int, default=0, help="the first game to look through")
    parser.add_argument("--out", type=Path, default=PICTURES, help="the folder for the pictures")
    arguments = parser.parse_args()
    game, last = find_episode(arguments.seed)
    with tempfile.TemporaryDirectory() as home:
        os.environ.update(SUBTERRA_HOME=home, SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")
        app = App(GAMES, Window(WINDOW), Settings(tips=False), "en")
        film = [_picture(app).resize(FILM, Image.Resampling.LANCZOS) for _ in _play(app, game, last)]
        still = _settled_picture(app, 3)
        app.navigator.play(_tunnels_in_play(arguments.seed))
        others = {"tunnels.jpg": _settled_picture(app, 3)}
        app.navigator.title()
        app.navigator.campaign()
        others["descent.jpg"] = _settled_picture(app, 4)
        app.close()
    arguments.out.mkdir(parents=True, exist_ok=True)
    still.save(arguments.out / "play.jpg", quality=88, subsampling=0)
    for name, picture in others.items():
        picture.resize(SMALL, Image.Resampling.LANCZOS).save(arguments.out / name, quality=85)
    size = (arguments.out / "play.webp").write_bytes(_encode(film))
    print(f"Seed {game.record.setup.seed}: {len(film)} frames in {size} bytes, in {arguments.out}")


if __name__ == "__main__":
    main()
