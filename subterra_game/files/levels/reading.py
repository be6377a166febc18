"""Reads a map as a level of either game."""

from collections.abc import Mapping, Sequence
from hashlib import blake2b
from pathlib import Path

from subterra_game.files.levels.level import GamesWithLevels, Level
from subterra_game.files.levels.other_kinds import naming_other_kinds
from subterra_game.files.levels.shelf import is_shipped
from subterra_game.files.schema import unknown, word
from subterra_game.files.text import printable
from subterra_game.files.tiled import limits, vocabulary
from subterra_game.files.tiled.layers import read_drawing
from subterra_game.files.tiled.problems import LevelError, ProblemError, Problems, TooManyProblemsError
from subterra_game.files.tiled.tidy import TidyMap


def read_level(path: Path, games: GamesWithLevels, *, lenient: bool = True) -> Level:
    """Raises FileError. With `lenient`, a map may come without its copy of the game's tileset."""
    with naming_other_kinds(path, "level"):
        return _playable(path, games, lenient)


def _playable(path: Path, games: GamesWithLevels, lenient: bool) -> Level:
    problems = Problems()
    try:
        level = _read(path, games, problems, lenient)
    except ProblemError as problem:
        raise LevelError(path, [problem, *problems.found]) from problem
    except TooManyProblemsError:
        level = None
    if level is None or problems.found:
        raise LevelError(path, problems.found, problems.remarks)
    return level


def _read(path: Path, games: GamesWithLevels, problems: Problems, lenient: bool) -> Level | None:
    tidy = TidyMap(path, problems, lenient)
    given, known = tidy.properties, vocabulary.MAP_PROPERTIES
    game = design = None
    with problems.in_property("game"):
        game = _game_named(given.get("game", "").strip(), list(games))
    if game:
        reader = games[game].levels
        design = reader.read_design(read_drawing(tidy, reader.vocabulary, problems), problems)
        known += reader.vocabulary.map_properties
    for message in vocabulary.faults_in(given, known):
        problems.add(f"in the map's properties: {message}")
    titles = _by_language(given, "title", limits.LONGEST_TITLE, problems)
    briefings = _by_language(given, "briefing", limits.LONGEST_BRIEFING, problems)
    name = printable(path.stem)[: limits.LONGEST_TITLE // 2]
    titles.setdefault("en", next(iter(titles.values()), name))
    if game is None or design is None:
        return None
    digest = blake2b(reader.fingerprint(design).encode(), digest_size=4).hexdigest()
    level_id = name if is_shipped(path) else f"{name}-{digest}"
    return Level(
        game, level_id, titles, briefings, design, reader, tuple(problems.remarks), tuple(problems.notices)
    )


def _game_named(given: str, games: Sequence[str]) -> str:
    if (name := word(given) or games[0]) not in games:
        raise unknown("game", given, games)
    return name


def _by_language(given: Mapping[str, str], wanted: str, longest: int, problems: Problems) -> dict[str, str]:
    texts = {}
    for name, text in sorted(given.items()):
        stem, language = vocabulary.split_language(name)
        if stem != wanted or not text.strip():
            continue
        if len(text) > longest:
            problems.add(f'the map property "{name}" is longer than the limit of {longest} characters')
        else:
            lines = [" ".join(line.split()) for line in text.splitlines() if line.strip()]
            texts[language] = (" " if wanted == "title" else "\n").join(lines)
    return texts
