import shutil
from pathlib import Path

import pytest

from subterra_game.cli import main
from subterra_game.files.kiosk.config import KioskConfig, read_config
from subterra_game.files.notices import FileError, NoticeKind
from subterra_game.games import GAMES
from subterra_game.resources import shipped_levels
from tests.screens.kiosk.booth import draw_logo

ROOT = Path(__file__).parents[3]
EXAMPLE = ROOT / "build/package_parts/kiosk/kiosk.toml"
PLAIN = 'pin = "0451"\ngames = ["escape"]\nlanguages = ["tr", "en"]\ntyped_names = false\nvolume = 50\n'


@pytest.fixture
def read(tmp_path):
    def read(text, encoding="utf-8"):
        (tmp_path / "kiosk.toml").write_bytes(text.encode(encoding))
        config, notices = read_config(tmp_path / "kiosk.toml", GAMES)
        assert [notice.kind for notice in notices] == ([NoticeKind.NOT_UTF8] if encoding == "cp1252" else [])
        return config

    return read


def test_the_example_and_the_manual_show_every_key_with_its_default():
    example, _ = read_config(EXAMPLE, GAMES)
    assert example.model_fields_set == set(KioskConfig.model_fields) - {
        "typed_names",
        "hints",
        "max_minutes",
        "title",
        "logo",
    }
    assert example.naming == "picked"
    assert example.games == tuple(GAMES)
    assert dict(example) | {"pin": None, "levels": None, "games": None, "board_names": None} == dict(
        KioskConfig()
    )
    manual = (ROOT / "docs/kiosk.md").read_text(encoding="utf-8")
    assert [key for key in KioskConfig.model_fields if f"| `{key}` |" not in manual] == []


def test_an_empty_file_is_a_short_easy_cave(read):
    config = read("")
    assert (config.difficulty, config.short_cave, config.pin, len(config.level_paths(GAMES))) == (
        "easy",
        True,
        None,
        15,
    )


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        (PLAIN, "utf-8-sig"),
        (PLAIN.replace("\n", "\r\n"), "utf-16"),
        (PLAIN.replace("\n", "\r"), "utf-8"),
        ("# Café\n" + PLAIN, "cp1252"),
        ("[Kiosk]\n" + PLAIN, "utf-8"),
        (PLAIN.replace('"0451"', "“0451”").replace(" = ", "\u00a0= "), "utf-8"),
        (PLAIN.replace("typed_names = false", "Typed-Names = False"), "utf-8"),
        (PLAIN.replace("false", '"no"').replace("50", '"50%"').replace("0451", "۰۴۵۱"), "utf-8"),
        (PLAIN.replace('["tr", "en"]', '"Türkçe, en-GB, tr"').replace('["escape"]', '" ESCAPE"'), "utf-8"),
    ],
)
def test_a_file_reads_the_same_however_it_was_saved(read, text, encoding):
    wanted = {
        "pin": "0451",
        "games": ("escape",),
        "languages": ("tr", "en"),
        "typed_names": False,
        "volume": 50,
    }
    assert dict(read(text, encoding)) == dict(KioskConfig()) | wanted


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("idle_second = 30", 'unknown field "idle_second"; did you mean "idle_seconds"?'),
        ("idle_seconds = 2", "idle_seconds: expected 10 or more, not 2"),
        ("volume = 0.5", "volume: expected a whole number"),
        ("volume = true", "volume: expected a whole number"),
        ("party = 3", "party: expected true or false"),
        ('games = ["tunnel"]', 'games: unknown game "tunnel"; did you mean "tunnels"?'),
        ("games = []", "games: name at least one"),
        ('languages = ["de"]', "languages: unknown language"),
        ('board_names = "aproved"', 'board_names: unknown way of naming "aproved"; did you mean "approved"?'),
        ('board_names = "approved"', 'board_names: "approved" needs a pin'),
        ('variants = ["leaper"]', 'variants: unknown variant "leaper"; did you mean "leapers"?'),
        ("hints = -1", "hints: expected 0 or more, not -1"),
        ("hints = true", "hints: expected a whole number"),
        ("max_minutes = 0", "max_minutes: expected 6 or more, not 0"),
        ("title = 5", "title: expected text in quotes"),
        ('title = {de = "Museum"}', "title: unknown language"),
        (f'title = "{"a" * 61}"', "title.en: the text is over the limit of 60 letters"),
        ("logo = true", "logo: expected a file's name in quotes"),
        ('pin = "12"', "pin: expected 4 to 12 digits"),
        ("volume = 5\npin = 0451", "pin: not valid TOML"),
        ("difficulty = easy", "difficulty: not valid TOML"),
        ("volume = 5\nvolume = 6", "volume: not valid TOML"),
        ('levels = ["nests"]', 'levels: unknown level "nests"; did you mean "nest"?'),
        ('levels = ["gone.tmx"]', "levels: "),
        ('games = "tunnels"\nlevels = ["nest"]', 'levels: "nest" is a level of escape'),
        ("games = " + "[" * 2000, "the file is nested too deeply"),
        ("#" * 70_000, "the file is over the limit of 64 kB"),
    ],
    ids=lambda text: text[:24],
)
def test_a_mistake_is_named_with_its_key(read, text, said):
    with pytest.raises(FileError) as refusal:
        read(text)
    assert refusal.value.notice.detail.startswith(said)


def test_a_level_of_ones_own_is_found_beside_the_config(read, tmp_path):
    for name in ("starter.tmx", "subterra.tsx", "subterra.png"):
        shutil.copy(shipped_levels() / name, tmp_path)
    assert read('levels = ["starter.tmx", "Old Quarry"]').level_paths(GAMES) == (
        tmp_path / "starter.tmx",
        shipped_levels() / "tunnels/old-quarry.tmx",
    )


def test_the_command_names_the_mistake_and_opens_nothing(tmp_path, home, capsys):
    (tmp_path / "stand.toml").write_text("volume = 101")
    assert main(["--kiosk", str(tmp_path / "stand.toml")]) == 2
    assert "stand.toml: volume: " in capsys.readouterr().err
    assert not home.exists()


def test_the_new_keys_default_to_the_first_releases_ways(read):
    old, _ = read_config(ROOT / "tests/files/samples/first-release/kiosk.toml", GAMES)
    assert (old.naming, old.hints, old.max_minutes, old.title, old.logo) == ("typed", None, None, {}, None)
    assert read("typed_names = false").naming == "none"
    assert read('typed_names = false\nboard_names = "Picked"').naming == "picked"


@pytest.mark.parametrize(
    ("spoil", "said"),
    [
        (None, "cannot be read"),
        (lambda png: b"\xff\xd8\xff" + png, "not a PNG picture"),
        (lambda png: png[:16] + bytes([0, 0, 255, 255] * 2) + png[24:], "65535 by 65535 pixels"),
        (lambda png: png + bytes(6_000_000), "over the limit of 5 MB"),
        (lambda png: png[:60], "the logo is damaged"),
        (lambda png: png[:18], "the logo is damaged"),
    ],
)
def test_a_bad_logo_is_named_with_the_cause(tmp_path, capsys, spoil, said):
    if spoil:
        (tmp_path / "ours.png").write_bytes(spoil(Path(draw_logo(tmp_path / "ours.png")).read_bytes()))
    (tmp_path / "stand.toml").write_text('logo = "ours.png"')
    assert main(["--kiosk", str(tmp_path / "stand.toml")]) == 2
    message = capsys.readouterr().err
    assert "ours.png" in message
    assert said in message
