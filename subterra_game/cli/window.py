"""`subterra` with no subcommand: the game in its window."""

import gc
import re
import sys
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from contextlib import suppress
from pathlib import Path

from subterra_game.files.json_text import MAX_DIGITS
from subterra_game.files.text import quoted
from subterra_game.phones.addresses import Endpoint, parse_endpoint
from subterra_game.table.game import Games

_SMALLEST = 1024, 600
_LARGEST = 16384
_NO_CONFIG = Path()


def add_arguments(parser: ArgumentParser, games: Games) -> None:
    start = parser.add_mutually_exclusive_group()
    start.add_argument(
        "file", nargs="?", type=Path, metavar="FILE", help="a record (.json) to go on with, or a level (.tmx)"
    )
    start.add_argument(
        "--quick", action="store_true", help="start a game at once, with the last table's setup"
    )
    start.add_argument(
        "--kiosk",
        nargs="?",
        const=_NO_CONFIG,
        type=Path,
        metavar="CONFIG.toml",
        help="run unattended in a public place",
    )
    parser.add_argument("--seed", type=_seed, metavar="N", help="deal the first new game from this number")
    parser.add_argument("--size", type=_size, metavar="WxH", help="the window's size, from 1024x600 up")
    parser.add_argument("--fullscreen", action="store_true", help="fill the screen")
    parser.add_argument("--language", type=str.lower, choices=("en", "tr", "fa"), help="for this run only")
    parser.add_argument(
        "--phones",
        nargs="?",
        const=Endpoint(),
        type=_endpoint,
        metavar="ADDRESS[:PORT]",
        help="let phones join from the start, and print the link",
    )


def _endpoint(text: str) -> Endpoint:
    try:
        return parse_endpoint(text)
    except ValueError as error:
        raise ArgumentTypeError(f"{error}; a file's name goes before --phones") from None


def _seed(text: str) -> int:
    with suppress(ValueError):
        if abs(seed := int(text)) < 10**MAX_DIGITS:  # A longer one could be saved, and never read.
            return seed
    raise ArgumentTypeError(f"expected a whole number of up to {MAX_DIGITS} digits, not {quoted(text)}")


def _size(text: str) -> tuple[int, int]:
    found = re.fullmatch(r"\s*([0-9]{1,9})\s*[xX×]\s*([0-9]{1,9})\s*", text)
    if not found:
        raise ArgumentTypeError(f"write a size like 1280x720, not {text!r}")
    size = int(found[1]), int(found[2])
    if not all(least <= side <= _LARGEST for least, side in zip(_SMALLEST, size, strict=True)):
        raise ArgumentTypeError(f"a window is from 1024x600 to {_LARGEST}x{_LARGEST}, not {text}")
    return size


def run(arguments: Namespace, games: Games) -> int:
    if arguments.file:
        arguments.file.stat()  # A mistyped name or subcommand is answered where it was typed.
    options = vars(arguments)
    if config := options.pop("kiosk"):
        if arguments.phones is not None:
            print("subterra: a kiosk has phones only if its config says phones = true", file=sys.stderr)
            return 2
        from subterra_game.cli.kiosk import run_kiosk

        return run_kiosk(games, None if config is _NO_CONFIG else config, arguments.size, arguments.language)
    # What is imported lives to the end, so looking for garbage in it only slows the start and the frames.
    gc.disable()
    # Imported here, so that --help and a mistyped flag need no pygame.
    from subterra_game.engine.window import NoDisplayError
    from subterra_game.screens.launch import Launch, launch

    gc.freeze()
    gc.enable()
    try:
        return launch(games, Launch(**options))
    except NoDisplayError as error:
        print(f"subterra: there is no display to open a window on ({error}).", file=sys.stderr)
        print("`subterra replay` and `subterra simulate` work without one.", file=sys.stderr)
        return 1
