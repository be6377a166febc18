"""`subterra level`: start a level, check one, or see how often the bots win it."""

import sys
from argparse import ArgumentParser, Namespace
from collections import Counter
from dataclasses import replace
from pathlib import Path

from subterra_game.bots.kinds import BOT_KINDS, BotKind
from subterra_game.cli.options import whole_number
from subterra_game.cli.replay import print_reports
from subterra_game.files.escape.expedition import Expedition
from subterra_game.files.json_text import quoted
from subterra_game.files.levels.level import Level
from subterra_game.files.levels.reading import read_level
from subterra_game.files.levels.shelf import campaign_paths, own_folder
from subterra_game.files.levels.starter import write_starter
from subterra_game.files.notices import FileError, NoticeKind
from subterra_game.files.records import Loaded, Record, final_state, write_record
from subterra_game.files.tiled.problems import MOST_PROBLEMS, problems_of, remarks_of
from subterra_game.rules.escape.pieces import Medal
from subterra_game.table.table import AnyTable, Table


def add_arguments(parser: ArgumentParser) -> None:
    parser.epilog = f"The game lists every map in {own_folder()}".replace("%", "%%")
    actions = parser.add_subparsers(required=True, metavar="{new,check,rate}")
    new = actions.add_parser("new", help="write a starter map and its tileset, to open in Tiled")
    new.add_argument("folder", type=Path, metavar="FOLDER")
    new.set_defaults(action=_new)
    check = actions.add_parser("check", help="report each problem with its layer and cell")
    check.add_argument("files", nargs="+", type=Path, metavar="FILE", help="a .tmx map")
    check.add_argument(
        "--json", action="store_true", help="print the opening position for seed 0, as replay does"
    )
    check.set_defaults(action=_check)
    rate = actions.add_parser("rate", help="let bots play a level, and count their medals")
    rate.add_argument("files", nargs="*", type=Path, metavar="FILE", help="a .tmx map; default: the campaign")
    rate.add_argument(
        "--games", type=whole_number(1, 10**9), default=50, help="play seeds 0 to GAMES - 1 (default: 50)"
    )
    rate.add_argument("--bot", choices=BOT_KINDS, default="steady", help="default: steady")
    rate.add_argument(
        "--keep", type=Path, metavar="FOLDER", help="write the record of each level's best game there"
    )
    rate.set_defaults(action=_rate)


def run(arguments: Namespace) -> int:
    status: int = arguments.action(arguments)
    return status


def _new(arguments: Namespace) -> int:
    path = write_starter(arguments.folder)
    print(f'Wrote {path}. Open it in Tiled, and play it with: subterra "{path}"')
    return 0


def _check(arguments: Namespace) -> int:
    if arguments.json:
        return print_reports(arguments.files, _opening, as_json=True)
    status = 0
    for path in arguments.files:
        try:
            level = read_level(path, lenient=False)
        except FileError as error:
            status, problems, remarks = 2, problems_of(error), remarks_of(error)
            for problem in problems:
                print(f"{path}: {problem}", file=sys.stderr)
            if len(problems) >= MOST_PROBLEMS:
                print(f"{path}: stopped after {MOST_PROBLEMS} problems", file=sys.stderr)
        else:
            remarks = level.remarks
            print(f"{path}: no problems. {_summary(level)}")
        for remark in remarks:
            print(f"{path}: note: {remark}")
    return status


def _opening(path: Path) -> Loaded:
    record = read_level(path, lenient=False).record()
    return Loaded(record, final_state(record))


def _summary(level: Level) -> str:
    title, design = quoted(level.titles["en"]), level.design
    if not isinstance(design, Expedition):
        return f"{title}, for Tunnels; {design.width} by {design.height} cells; shafts: {len(design.shafts)}."
    hazards = design.hazards.size(design.difficulty, len(design.usual_team))
    return (
        f"{title}; tiles placed: {len(design.cave)}, in the deck: {len(design.tiles.places)}; "
        f"hazard cards: {hazards}; team: {', '.join(design.team or ['free'])}."
    )


def _rate(arguments: Namespace) -> int:
    print(f"{'level':<24}" + "".join(f"{heading:>9}" for heading in ("won", *Medal, "rounds")))
    for path in arguments.files or campaign_paths():
        level = read_level(path)
        if not isinstance(level.design, Expedition):
            raise FileError(NoticeKind.MALFORMED, path, "this is a Tunnels board, which has no medals")
        tables = [_played(level.record(seed=seed), arguments.bot) for seed in range(arguments.games)]
        medals = Counter(table.outcome for table in tables)
        counts = [len(tables) - medals[Medal.FAILURE], *(medals[medal] for medal in Medal)]
        shares = "".join(f"{count / len(tables):>9.0%}" for count in counts)
        rounds = sum(table.summary.round for table in tables) / len(tables)
        print(f"{path.stem:<24}{shares}{rounds:>9.1f}", flush=True)
        if arguments.keep:
            best = min(
                tables, key=lambda table: (list(Medal).index(Medal(str(table.outcome))), len(table.moves))
            )
            write_record(
                arguments.keep / f"{path.stem}.json", replace(best.record, started=None, played=None)
            )
    return 0


def _played(record: Record, bot: BotKind) -> AnyTable:
    table: AnyTable = Table(record)
    while not table.over:
        table.play(table.bot_move(bot))
    return table
