"""`subterra level`: start a level, check one, or see how often the bots win it."""

import sys
from argparse import ArgumentParser, Namespace
from collections import Counter
from pathlib import Path

from subterra_game.bots.kinds import BOT_KINDS, BotKind
from subterra_game.cli.notices import warn_of_lost_letters
from subterra_game.cli.replay import print_reports
from subterra_game.files.levels.level import Level
from subterra_game.files.levels.reading import read_level
from subterra_game.files.levels.shelf import campaign_paths, own_folder
from subterra_game.files.levels.starter import write_starter
from subterra_game.files.notices import FileError, NoticeKind
from subterra_game.files.records import Loaded, Record, final_state, write_record
from subterra_game.files.text import quoted
from subterra_game.files.tiled.problems import MOST_PROBLEMS, problems_of, remarks_of
from subterra_game.options import whole_number
from subterra_game.rules.grades import Medal
from subterra_game.table.game import Games
from subterra_game.table.simulation import play_out


def add_arguments(parser: ArgumentParser, games: Games) -> None:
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


def run(arguments: Namespace, games: Games) -> int:
    status: int = arguments.action(arguments, games)
    return status


def _new(arguments: Namespace, games: Games) -> int:
    path = write_starter(arguments.folder)
    print(f'Wrote {path}. Open it in Tiled, and play it with: subterra "{path}"')
    return 0


def _check(arguments: Namespace, games: Games) -> int:
    if arguments.json:
        return print_reports(arguments.files, _opening, games, as_json=True)
    status = 0
    for path in arguments.files:
        try:
            level = read_level(path, games, lenient=False)
        except FileError as error:
            status, problems, remarks = 2, problems_of(error), remarks_of(error)
            for problem in problems:
                print(f"{path}: {problem}", file=sys.stderr)
            if len(problems) >= MOST_PROBLEMS:
                print(f"{path}: stopped after {MOST_PROBLEMS} problems", file=sys.stderr)
        else:
            remarks = level.remarks
            warn_of_lost_letters(level.notices)
            print(f"{path}: no problems. {level.reader.describe(quoted(level.titles['en']), level.design)}")
        for remark in remarks:
            print(f"{path}: note: {remark}")
    return status


def _opening(path: Path, games: Games) -> Loaded:
    level = read_level(path, games, lenient=False)
    record = level.record()
    return Loaded(record, final_state(record, games), level.notices)


def _rate(arguments: Namespace, games: Games) -> int:
    print(f"{'level':<24}" + "".join(f"{heading:>9}" for heading in ("won", *Medal, "rounds")))
    for path in arguments.files or campaign_paths():
        level = read_level(path, games)
        warn_of_lost_letters(level.notices)
        if not games[level.game].cooperative:
            cause = f"this is a {level.game.capitalize()} board, which has no medals"
            raise FileError(NoticeKind.MALFORMED, path, cause)
        medals, rounds, best = _play_many(level, games, arguments.bot, arguments.games)
        counts = [medals.total() - medals[Medal.FAILURE], *(medals[medal] for medal in Medal)]
        shares = "".join(f"{count / medals.total():>9.0%}" for count in counts)
        print(f"{path.stem:<24}{shares}{rounds / medals.total():>9.1f}", flush=True)
        if arguments.keep:
            write_record(arguments.keep / f"{path.stem}.json", best, games)
    return 0


def _play_many(level: Level, games: Games, bot: BotKind, count: int) -> tuple[Counter[Medal], int, Record]:
    """The medals, the rounds in all, and the best game. No table is kept, since each holds every state."""
    medals, rounds = Counter[Medal](), 0
    shortest: dict[Medal, Record] = {}
    for seed in range(count):
        table = play_out(level.record(seed=seed), games, bot)
        medal = Medal(str(table.outcome))
        medals[medal] += 1
        rounds += table.summary.round
        if medal not in shortest or len(table.moves) < len(shortest[medal].moves):
            shortest[medal] = table.record
    return medals, rounds, next(shortest[medal] for medal in Medal if medal in shortest)
