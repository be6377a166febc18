"""A kiosk for tests, and results for its board."""

from dataclasses import replace
from pathlib import Path

import pygame

from subterra_game.files.kiosk.config import ConfigSource, KioskConfig
from subterra_game.files.setup import Seat
from subterra_game.games import GAMES
from subterra_game.rules.grades import Medal
from subterra_game.screens.kiosk.kiosk import Kiosk
from subterra_game.table.table import Table
from tests.games import played_record
from tests.screens.tables import WIDE_NAME, finished

PIN = "40718265"


def open_kiosk(game, **config):
    fields = {"pin": PIN} | config
    kiosk = Kiosk(game.app, KioskConfig.model_validate(fields, context=ConfigSource(Path(), GAMES)))
    kiosk.open()
    game.frame()
    return kiosk


def log_tunnels(writer, seed, *names):
    record = played_record("tunnels", seed)
    seats = tuple(Seat(name=name) for name in (*names, "", "", "", "")[: len(record.seats)])
    table = Table(replace(record, seats=seats, moves=record.moves[:-1]), GAMES, writer)
    table.play(record.moves[-1])
    return table


def fill_the_board(writer):
    names = "The Bats", WIDE_NAME, "سارا", "{0} 100% 🦇", "Çağrı"
    for name, medal in zip(names, (Medal.GOLD, *Medal), strict=True):
        finished(medal, writer, team_name=name)
    log_tunnels(writer, 0, "Ada", "Ada")
    log_tunnels(writer, 1)
    writer.flush()


def draw_logo(path, size=(90, 60), colour="navy"):
    picture = pygame.Surface(size, pygame.SRCALPHA)
    pygame.draw.ellipse(picture, colour, picture.get_rect())
    pygame.image.save(picture, path)
    return str(path)
