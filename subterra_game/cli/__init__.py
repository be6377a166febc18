"""The `subterra` command. It imports only what the chosen subcommand needs.

Each subcommand is a module with `add_arguments(parser, games)` and `run(arguments, games)`, the exit status.
"""

import argparse
import errno
import glob
import os
import sys
from collections.abc import Sequence
from functools import partial
from importlib import import_module

from subterra_game.cli.message_box import telling_in_a_box
from subterra_game.cli.streams import prepare_streams
from subterra_game.files.crashes import log_error
from subterra_game.files.notices import FileError
from subterra_game.games import GAMES
from subterra_game.version import __version__

_COMMANDS = {
    "replay": "print the position that a record reaches",
    "simulate": "let bots play many games, without a window",
    "level": "start or check a level of your own",
}
_BAD_INPUT = 2
_INTERRUPTED = 130
_ON_WINDOWS = sys.platform == "win32"


def main(arguments: Sequence[str] | None = None) -> int:
    if arguments is None:
        _leave_an_ascii_locale()
    unheard = sys.stderr is None
    prepare_streams()
    # pygame greets on standard output, which is for results.
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    run = partial(_run_and_report, list(sys.argv[1:] if arguments is None else arguments))
    return telling_in_a_box(run) if unheard and _ON_WINDOWS else run()


def _run_and_report(words: list[str]) -> int:
    try:
        status = _run(words)
        sys.stdout.flush()
    except (FileError, OSError) as error:
        if _is_a_broken_pipe(error):
            # The reader has gone, as `head` does. Python would complain again when it flushes at exit.
            os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
            return 1
        named = isinstance(error, OSError) and error.filename and f"{error.filename}: {error.strerror}"
        print(f"subterra: {named or error}", file=sys.stderr)
        return _BAD_INPUT
    except KeyboardInterrupt:
        return _INTERRUPTED
    except Exception as error:
        log = log_error(error)
        where = f" The details are in {log}" if log else ""
        print(f"subterra: stopped by an unexpected error, {error!r}.{where}", file=sys.stderr)
        return 1
    return status


def _leave_an_ascii_locale() -> None:
    """There Python cannot spell a file's other letters. The executable is built in UTF-8 mode."""
    if sys.getfilesystemencoding() == "ascii" and not hasattr(sys, "frozen"):
        os.execv(sys.executable, [sys.executable, "-X", "utf8", *sys.orig_argv[1:]])


def _is_a_broken_pipe(error: Exception) -> bool:
    # Windows calls it an invalid argument, and names no file.
    invalid = isinstance(error, OSError) and error.errno == errno.EINVAL and error.filename is None
    return isinstance(error, BrokenPipeError) or (_ON_WINDOWS and invalid)


def _files_matching(word: str) -> list[str]:
    """Windows' shells leave wildcards to the program. No name there can hold one."""
    pattern = word.replace("[", "[[]")
    return (sorted(glob.glob(pattern)) if "*" in word or "?" in word else []) or [word]  # noqa: PTH207


def _run(words: list[str]) -> int:
    if _ON_WINDOWS:
        words = [name for word in words for name in _files_matching(word)]
    if words and words[0] in _COMMANDS:
        name = words.pop(0)
        parser = argparse.ArgumentParser(f"subterra {name}", description=f"{_COMMANDS[name].capitalize()}.")
    else:
        name, parser = "window", _main_parser()
    command = import_module(f"subterra_game.cli.{name}")
    command.add_arguments(parser, GAMES)
    status: int = command.run(parser.parse_args(words), GAMES)
    return status


def _main_parser() -> argparse.ArgumentParser:
    commands = "\n".join(f"  subterra {name:<10} {about}" for name, about in _COMMANDS.items())
    parser = argparse.ArgumentParser(
        "subterra",
        description="Play Subterra.",
        epilog=f"other commands, each with its own --help:\n{commands}",
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    parser.add_argument("--version", action="version", version=f"subterra {__version__}")
    return parser
