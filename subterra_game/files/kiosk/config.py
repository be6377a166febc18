"""The operator's TOML file. A mistake in it is named with its key, before any window opens."""

import re
import tomllib
import unicodedata
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Annotated, Any, NamedTuple

from pydantic import AfterValidator, BeforeValidator, Field, ValidationInfo, field_validator

from subterra_game.files.json_text import MAX_DIGITS, check_nesting
from subterra_game.files.kiosk.logo import Logo, read_logo
from subterra_game.files.kiosk.naming import Naming
from subterra_game.files.levels import shelf
from subterra_game.files.levels.level import GamesWithLevels
from subterra_game.files.levels.reading import read_level
from subterra_game.files.notices import NOT_UTF8_ADVICE, FileError, Notice, NoticeKind
from subterra_game.files.schema import Model, Whole, cause_of, one_of, unknown, word
from subterra_game.files.text import decode, quoted, read_bytes
from subterra_game.resources import shipped_levels
from subterra_game.rules.grades import Difficulty, Variant

MOST_BYTES = 64 * 1024
PIN_LENGTHS = range(4, 13)
LONGEST_TITLE = 60
_MOST_LEVELS = 50
#: On one line. The TOML reader takes gigabytes over a key of many thousand parts.
_MOST_DOTS = 500
_LANGUAGES = {"en": ("english",), "tr": ("turkish", "türkçe"), "fa": ("persian", "farsi", "فارسی")}
# What a word processor makes of quotes and spaces.
_PLAIN = str.maketrans({"“": '"', "”": '"', "„": '"', "‘": "'", "’": "'", "\u00a0": " "})


def _names(read: Callable[[str], str]) -> BeforeValidator:
    """A list, or one text with commas in it. A name that is given twice counts once."""

    def read_all(given: object) -> object:
        items = given.split(",") if isinstance(given, str) else given
        if not isinstance(items, list | tuple):
            return given
        return tuple(dict.fromkeys(read(str(item)) for item in items if str(item).strip()))

    return BeforeValidator(read_all)


def _language(given: str) -> str:
    name = re.split("[-_]", word(given))[0]
    for code, names in _LANGUAGES.items():
        if name in (code, *names):
            return code
    raise unknown("language", given, _LANGUAGES)


def _variant(given: str) -> str:
    if word(given) not in list(Variant):
        raise unknown("variant", given, Variant)
    return word(given)


def _pin(given: object) -> str:
    text = str(given).strip()
    if not (text.isdecimal() and len(text) in PIN_LENGTHS):
        raise ValueError(f'expected {PIN_LENGTHS[0]} to {PIN_LENGTHS[-1]} digits in quotes, as in "0451"')
    return "".join(str(unicodedata.decimal(digit)) for digit in text)


def _percentage(given: object) -> object:
    return given.strip(" %") if isinstance(given, str) else given


def _not_empty(names: tuple[str, ...]) -> tuple[str, ...]:
    if not names:
        raise ValueError("name at least one")
    return names


def _by_language(given: object) -> object:
    if isinstance(given, dict):
        return {_language(code): text for code, text in given.items()}
    if not isinstance(given, str):
        raise ValueError(f"expected text in quotes, not {quoted(given)}")
    return {"en": given}


def _short_title(title: str) -> str:
    if len(title := " ".join(title.split())) > LONGEST_TITLE:
        raise ValueError(f"the text is over the limit of {LONGEST_TITLE} letters")
    return title


_Title = Annotated[str, AfterValidator(_short_title)]
_Percentage = Annotated[Whole, BeforeValidator(_percentage), Field(ge=0, le=100)]


class ConfigSource(NamedTuple):
    """What the names in a config are looked up in."""

    folder: Path
    games: GamesWithLevels


class KioskConfig(Model):
    #: Without one, the operator's menu cannot be opened.
    pin: Annotated[str | None, BeforeValidator(_pin)] = Field(default=None, repr=False)
    #: None offers them all.
    games: Annotated[tuple[str, ...], _names(str.strip), AfterValidator(_not_empty)] | None = None
    #: None offers the campaign, if a co-operative game is on offer.
    levels: tuple[Path, ...] | None = None
    difficulty: Annotated[Difficulty, one_of("difficulty", Difficulty)] = Difficulty.EASY
    short_cave: bool = True
    variants: Annotated[tuple[Variant, ...], _names(_variant)] = ()
    party: bool = True
    #: The first is the one that every visit starts in.
    languages: Annotated[tuple[str, ...], _names(_language), AfterValidator(_not_empty)] = tuple(_LANGUAGES)
    #: It counts only where `board_names` is left out.
    typed_names: bool = True
    board_names: Annotated[Naming, one_of("way of naming", Naming)] | None = None
    #: In one game. None sets no limit.
    hints: Annotated[Whole, Field(ge=0, le=999)] | None = None
    max_minutes: Annotated[Whole, Field(ge=6, le=600)] | None = None
    #: The venue's, by language.
    title: Annotated[dict[str, _Title], BeforeValidator(_by_language)] = Field(default_factory=dict)
    logo: Logo | None = Field(default=None, repr=False)
    phones: bool = False
    volume: _Percentage = 80
    #: Of the demonstration, as a share of `volume`.
    demo_volume: _Percentage = 30
    idle_seconds: Whole = Field(default=90, ge=10, le=3600)
    countdown_seconds: Whole = Field(default=20, ge=3, le=300)
    demo_seconds: Whole = Field(default=45, ge=5, le=3600)
    board_seconds: Whole = Field(default=12, ge=3, le=600)
    #: So many finished games are kept.
    history: Whole = Field(default=1000, ge=10, le=10_000)

    @property
    def naming(self) -> Naming:
        return self.board_names or (Naming.TYPED if self.typed_names else Naming.NONE)

    def offered(self, games: GamesWithLevels) -> tuple[str, ...]:
        return self.games or tuple(games)

    def level_paths(self, games: GamesWithLevels) -> Sequence[Path]:
        if self.levels is not None:
            return self.levels
        return shelf.campaign_paths() if any(games[name].cooperative for name in self.offered(games)) else ()

    @field_validator("board_names")
    @classmethod
    def _need_an_approver(cls, given: Naming, info: ValidationInfo) -> Naming:
        if given is Naming.APPROVED and not info.data.get("pin"):
            raise ValueError('"approved" needs a pin, since names are approved in the operator\'s menu')
        return given

    @field_validator("logo", mode="before")
    @classmethod
    def _read_logo(cls, given: object, info: ValidationInfo) -> Logo | None:
        if not isinstance(given, str):
            raise ValueError(f"expected a file's name in quotes, not {quoted(given)}")
        assert info.context
        try:
            return read_logo(_beside(info.context, given.strip())) if given.strip() else None
        except FileError as error:
            raise ValueError(str(error)) from error

    @field_validator("games")
    @classmethod
    def _find_games(cls, given: tuple[str, ...], info: ValidationInfo) -> tuple[str, ...]:
        for name in given:
            if info.context and word(name) not in info.context.games:
                raise unknown("game", name, info.context.games)
        return tuple(dict.fromkeys(map(word, given)))

    @field_validator("levels", mode="before")
    @classmethod
    def _find_levels(cls, given: object, info: ValidationInfo) -> tuple[Path, ...]:
        names = given.split(",") if isinstance(given, str) else given
        if not isinstance(names, list | tuple) or len(names) > _MOST_LEVELS:
            raise ValueError(f"expected a list of at most {_MOST_LEVELS} levels, not {quoted(given)}")
        assert info.context
        offered = info.data.get("games") or tuple(info.context.games)
        wanted = dict.fromkeys(str(name).strip() for name in names)
        return tuple(dict.fromkeys(_playable(name, info.context, offered) for name in wanted if name))


def _beside(source: ConfigSource, name: str) -> Path:
    return (source.folder / name.replace("\\", "/")).absolute()


def _playable(name: str, source: ConfigSource, offered: Sequence[str]) -> Path:
    boards = sorted(shipped_levels().glob("*/*.tmx"))
    shipped = {path.stem: path for path in (*shelf.campaign_paths(), *boards)}
    if shelf.is_map(Path(name)):
        path = _beside(source, name)
    elif (found := shipped.get(re.sub("[ _]", "-", word(name)))) is None:
        raise unknown("level", name, shipped)
    else:
        path = found
    try:
        game = read_level(path, source.games).game
    except FileError as error:
        raise ValueError(str(error)) from error
    if game not in offered:
        raise ValueError(f'{quoted(name)} is a level of {game}, which is not among the "games"')
    return path


def read_config(path: Path, games: GamesWithLevels) -> tuple[KioskConfig, list[Notice]]:
    """Raises FileError."""
    data = read_bytes(path)
    if len(data) > MOST_BYTES:
        raise FileError(NoticeKind.TOO_LARGE, path, "the file is over the limit of 64 kB")
    text, letters_lost = decode(data)
    try:
        config = KioskConfig.model_validate(_fields(text), context=ConfigSource(path.parent, games))
    except RecursionError as error:
        raise FileError(NoticeKind.MALFORMED, path, "the file is nested too deeply") from error
    except ValueError as error:
        # A lost letter in a level's path or a language's name may be the whole cause.
        advice = f"; {NOT_UTF8_ADVICE}" if letters_lost else ""
        raise FileError(NoticeKind.MALFORMED, path, cause_of(error) + advice) from error
    return config, [Notice(NoticeKind.NOT_UTF8, path, NOT_UTF8_ADVICE)] if letters_lost else []


def _fields(text: str) -> dict[str, Any]:
    text = re.sub("\r\n?", "\n", text)
    _check_lines(text)
    try:
        fields = tomllib.loads(text)
    except tomllib.TOMLDecodeError:
        fields = _mended(text.translate(_PLAIN))
    check_nesting(fields)
    # People put a heading over a file that needs none.
    heading = next(iter(fields), "")
    alone = len(fields) == 1 and word(heading) == "kiosk" and isinstance(fields[heading], dict)
    return dict(fields[heading]) if alone else fields


def _check_lines(text: str) -> None:
    for number, line in enumerate(text.split("\n"), start=1):
        if line.lstrip().startswith("#"):
            continue
        if line.count(".") > _MOST_DOTS:
            raise ValueError(f"line {number} is over the limit of {_MOST_DOTS} dots")
        if re.search(rf"(?i)[0-9][0-9a-f_]{{{MAX_DIGITS}}}|0x[0-9a-f_]{{{MAX_DIGITS}}}", line):
            raise ValueError(f"line {number} has a number of more than {MAX_DIGITS} digits")


def _mended(text: str) -> dict[str, Any]:
    text = re.sub(r"(?im)(?<==)[ \t]*(true|false)\b", lambda flag: flag[0].lower(), text)
    try:
        return tomllib.loads(text)
    except tomllib.TOMLDecodeError as error:
        place = re.search(r"line (\d+)", str(error))
        lines = text.split("\n")[: int(place[1]) if place else None]
        keys = re.findall(r"(?m)^[ \t]*+([\w -]{1,40}?)[ \t]*+[=:]", "\n".join(lines))
        key = f"{keys[-1]}: " if keys else ""
        advice = 'write key = value, with words and the PIN in quotes, as in difficulty = "easy"'
        if "\\" in lines[-1]:
            advice = "write a path with / in place of \\"
        raise ValueError(f"{key}not valid TOML: {error}; {advice}") from error
