"""Importing this does the slow part of every victim's start once, before any is forked."""

from pathlib import Path

import filelock  # noqa: F401

import tests.proofs._victim  # noqa: F401
from subterra_game.files.records import parse_record, record_bytes
from subterra_game.games import GAMES
from subterra_game.table.table import Table
from tests.games import new_record

for name, game in GAMES.items():
    record = parse_record(record_bytes(new_record(name), GAMES), Path(), GAMES).record
    game.choose("random", Table(record, GAMES).view(), 0)
