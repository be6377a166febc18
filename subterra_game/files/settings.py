"""The player's settings. Whatever is wrong with the file, the game starts."""

import errno
from contextlib import suppress
from datetime import date
from functools import partial
from pathlib import Path
from typing import Annotated, Any, Literal, Self

from pydantic import ConfigDict, Field, ValidationError

from subterra_game.files.durable import keep_a_copy, read_or_recover, write_with_copy
from subterra_game.files.folders import data_folder
from subterra_game.files.json_text import JsonObject, parse_json, to_json
from subterra_game.files.notices import FileError, Notice, NoticeKind
from subterra_game.files.party import Party
from subterra_game.files.schema import Forgiving, QuickToRefuse, field_name
from subterra_game.files.setup import TableSetup, TunnelsTable
from subterra_game.files.sharing import writing_alone
from subterra_game.files.text import read_bytes
from subterra_game.files.writer import Writer

Language = Literal["auto", "en", "tr", "fa"]
AnimationSpeed = Literal["slow", "normal", "fast", "instant"]
Volume = Annotated[float, Field(ge=0, le=1)]

_MOST_KEYS = 1000


class Settings(QuickToRefuse):
    # Unknown keys are kept: they may belong to a newer version that shares this file.
    model_config = ConfigDict(frozen=True, extra="allow")

    language: Annotated[Language, Forgiving] = "auto"
    text_size: float = Field(default=1.0, ge=1.0, le=1.5)
    #: Of what hangs round the cave, for a player at a desk.
    interface_size: float = Field(default=1.0, ge=0.7, le=1.0)
    high_contrast: bool = False
    captions: bool = False
    brightness: float = Field(default=1.0, ge=0.7, le=1.5)
    animation_speed: Annotated[AnimationSpeed, Forgiving] = "normal"
    reduced_motion: bool = False
    music_volume: Volume = 0.6
    effects_volume: Volume = 0.8
    ambience_volume: Volume = 0.7
    fullscreen: bool = False
    foresight: bool = True
    roll_by_hand: bool = False
    auto_end_round: bool = False
    #: Whether a secret hand waits behind a curtain. If not, it shows while its owner holds a peek.
    curtain: bool = False
    #: 0 is no timer.
    turn_seconds: int = Field(default=0, ge=0, le=3600)
    tips: bool = True
    tips_seen: tuple[str, ...] = ()
    lesson_offered: bool = False
    keys: dict[str, str] = Field(default_factory=dict)
    buttons: dict[str, str] = Field(default_factory=dict)
    #: SDL's mapping for each model of pad that the player has set up, by its GUID.
    pads: dict[str, str] = Field(default_factory=dict)
    last_table: TableSetup | None = None
    party: Party | None = None
    last_tunnels: TunnelsTable | None = None
    #: The day of the last daily cave that was begun, which is known even if its save is deleted.
    daily_begun: date | None = None
    #: The player's own maps that were opened last, each with the latest ids that its level has had.
    opened_maps: dict[str, tuple[str, ...]] = Field(default_factory=dict)

    @property
    def still(self) -> bool:
        """Whether figures and ceremonies go straight to their ends."""
        return self.reduced_motion or self.animation_speed == "instant"

    def changed(self, **changes: Any) -> Self:
        """A copy with other values, which are checked."""
        if unknown := changes.keys() - type(self).model_fields.keys():
            raise TypeError(f"no such setting: {', '.join(sorted(unknown))}")
        return self.model_validate(self.model_dump() | changes)


def settings_file() -> Path:
    return data_folder() / "settings.json"


def load_settings() -> tuple[Settings, list[Notice]]:
    return _load(settings_file())


def _read(path: Path) -> tuple[JsonObject, list[Notice]]:
    stored, notices = parse_json(read_bytes(path), path, lenient=True)
    if len(stored.keys() - Settings.model_fields.keys()) > _MOST_KEYS:
        raise FileError(NoticeKind.TOO_LARGE, path, f"the file is over the limit of {_MOST_KEYS:,} settings")
    return stored, notices


def _load(path: Path) -> tuple[Settings, list[Notice]]:
    read, notices = read_or_recover(path, _read)
    stored, lost_letters = read or ({}, [])
    if lost_letters:
        notices += lost_letters
        # The next change of a setting writes over the letters.
        with suppress(OSError):
            keep_a_copy(path, "original")
    fields = _with_known_keys_tidied(stored)
    try:
        return Settings.model_validate(fields), notices
    except ValidationError as error:
        bad_keys = dict.fromkeys(str(problem["loc"][0]) for problem in error.errors())
    notices += [Notice(NoticeKind.BAD_SETTING, path, key) for key in bad_keys]
    return Settings.model_validate({key: fields[key] for key in fields if key not in bad_keys}), notices


def _with_known_keys_tidied(stored: JsonObject) -> JsonObject:
    known = Settings.model_fields
    return {field_name(key) if field_name(key) in known else key: value for key, value in stored.items()}


class SettingsStore:
    """Writes only what this copy of the game has changed, so that what another has changed stays."""

    def __init__(self, loaded: Settings, writer: Writer) -> None:
        self._writer = writer
        #: As this copy had them when it last read or wrote the file.
        self._stored = loaded
        self._told = False

    def save(self, settings: Settings) -> None:
        path = settings_file()
        self._writer.submit(path, partial(self._write, settings, path))

    def _write(self, settings: Settings, path: Path) -> Notice | None:
        before, ours = self._stored.model_dump(mode="json"), settings.model_dump(mode="json")
        with writing_alone(path.parent):
            on_disk, notices = _load(path)
            if notices and notices[0].kind is NoticeKind.UNREADABLE:
                raise OSError(errno.EIO, notices[0].detail)
            theirs = on_disk.model_dump(mode="json") if path.exists() else before
            write_with_copy(path, to_json(_merged(before, ours, theirs)))
        self._stored = settings
        if theirs == before or self._told:
            return None
        self._told = True
        return Notice(NoticeKind.SETTINGS_MERGED, path)


def _merged(before: JsonObject, ours: JsonObject, theirs: JsonObject) -> JsonObject:
    """Where both changed one setting, the later choice stands."""
    merged = theirs | {key: value for key, value in ours.items() if value != before.get(key)}
    for key, value in ours.items():
        if key in Settings.model_fields and Settings.model_fields[key].default_factory is dict:
            merged[key] = _merged_entries(before[key], value, theirs[key])
    new_tips = set(theirs["tips_seen"]).difference(before["tips_seen"], merged["tips_seen"])
    merged["tips_seen"] = [*merged["tips_seen"], *sorted(new_tips)]
    return merged


def _merged_entries(before: JsonObject, ours: JsonObject, theirs: JsonObject) -> JsonObject:
    """Of a setting with many entries, such as the keys."""
    kept = {name: each for name, each in ours.items() if name in theirs or each != before.get(name)}
    changed_by_them = {name: each for name, each in theirs.items() if each != before.get(name)}
    return kept | {name: each for name, each in changed_by_them.items() if ours.get(name) == before.get(name)}
