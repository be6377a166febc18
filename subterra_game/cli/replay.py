"""`subterra replay`: the position after a record's last move."""

import json
import sys
import textwrap
from argparse import ArgumentParser, Namespace
from collections.abc import Callable, Sequence
from pathlib import Path

from subterra_game.cli.notices import warn_of_lost_letters
from subterra_game.files.json_text import JsonObject
from subterra_game.files.levels.other_kinds import naming_other_kinds
from subterra_game.files.notices import FileError, NoticeKind
from subterra_game.files.records import Loaded, load_record, report
from subterra_game.files.text import printable
from subterra_game.table.game import Games
from subterra_game.table.simulation import bot_move
from subterra_game.table.table import AnyTable, Table


def add_arguments(parser: ArgumentParser, games: Games) -> None:
    parser.add_argument("files", nargs="+", type=Path, metavar="FILE", help="a record or a saved game")
    parser.add_argument("--json", action="store_true", help="print one line of JSON for each file")
    parser.add_argument("--hint", action="store_true", help="add the move that the veteran bot would make")


def run(arguments: Namespace, games: Games) -> int:
    return print_reports(arguments.files, _load, games, arguments.json, arguments.hint)


def _load(path: Path, games: Games) -> Loaded:
    with naming_other_kinds(path, "record"):
        return load_record(path, games)


def print_reports(
    paths: Sequence[Path],
    load: Callable[[Path, Games], Loaded],
    games: Games,
    as_json: bool,
    with_hint: bool = False,
) -> int:
    """Print each file's position or its error, and give the exit status."""
    status = 0
    for path in paths:
        try:
            loaded = load(path, games)
        except FileError as error:
            status = 2
            if as_json:
                print(json.dumps({"error": printable(str(error))}))
            else:
                print(f"subterra: {error}", file=sys.stderr)
            continue
        line = report(loaded.record, loaded.state, games)
        warn_of_lost_letters(loaded.notices)
        if any(notice.kind is NoticeKind.OLDER_RULES for notice in loaded.notices):
            line["older_rules"] = True
        if with_hint:
            table: AnyTable = Table(loaded.record, games)
            line["hint"] = None if table.over else str(bot_move(table, games, "veteran"))
        print(json.dumps(line) if as_json else _for_a_person(path, loaded, line, games))
    return status


def _for_a_person(path: Path, loaded: Loaded, line: JsonObject, games: Games) -> str:
    lines = [f"{path}:", games[loaded.record.game].codec.describe(loaded.state)]
    notes = {
        "older_rules": "Played under older rules: this is its stored position.",
        "conceded": "The game was conceded.",
        "practice": "This is practice, which earns no medal.",
    }
    lines += [note for key, note in notes.items() if line.get(key)]
    if line["legal"]:
        unbroken = "; ".join(move.replace(" ", "\0") for move in line["legal"])
        wrapped = textwrap.fill(f"Legal: {unbroken}", 100, subsequent_indent="  ", break_on_hyphens=False)
        lines.append(wrapped.replace("\0", " "))
    if line.get("hint"):
        lines.append(f"Hint: {line['hint']}")
    return "\n".join(lines) + "\n"
