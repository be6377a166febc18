"""`subterra replay`: the position after a record's last move."""

import json
import sys
import textwrap
from argparse import ArgumentParser, Namespace
from collections.abc import Callable, Sequence
from pathlib import Path

from subterra_game.files.codec import codec_of
from subterra_game.files.json_text import JsonObject, printable
from subterra_game.files.notices import FileError
from subterra_game.files.records import Loaded, load_record, report
from subterra_game.table.table import AnyTable, Table


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("files", nargs="+", type=Path, metavar="FILE", help="a record or a saved game")
    parser.add_argument("--json", action="store_true", help="print one line of JSON for each file")
    parser.add_argument("--hint", action="store_true", help="add the move that the veteran bot would make")


def run(arguments: Namespace) -> int:
    return print_reports(arguments.files, load_record, arguments.json, arguments.hint)


def print_reports(
    paths: Sequence[Path], load: Callable[[Path], Loaded], as_json: bool, with_hint: bool = False
) -> int:
    """Print each file's position or its error, and give the exit status."""
    status = 0
    for path in paths:
        try:
            loaded = load(path)
        except FileError as error:
            status = 2
            if as_json:
                print(json.dumps({"error": printable(str(error))}))
            else:
                print(f"subterra: {error}", file=sys.stderr)
            continue
        line = report(loaded.record, loaded.state)
        if loaded.notices:
            line["older_rules"] = True
        if with_hint:
            line["hint"] = _hint(Table(loaded.record))
        print(json.dumps(line) if as_json else _for_a_person(path, loaded, line))
    return status


def _hint(table: AnyTable) -> str | None:
    return None if table.over else str(table.bot_move("veteran"))


def _for_a_person(path: Path, loaded: Loaded, line: JsonObject) -> str:
    lines = [f"{path}:", codec_of(loaded.record.game).describe(loaded.state)]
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
