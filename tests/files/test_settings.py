import json
import shutil
from pathlib import Path

import pytest

from subterra_game.files.crashes import MOST_BYTES, log_error
from subterra_game.files.notices import NoticeKind
from subterra_game.files.settings import Settings, SettingsStore, load_settings, settings_file
from subterra_game.files.writer import Writer


def save(settings):
    writer = Writer()
    SettingsStore(load_settings()[0], writer).save(settings)
    assert writer.flush()


def test_the_first_start_has_the_defaults_and_writes_nothing(home):
    assert (load_settings(), home.exists()) == ((Settings(), []), False)


def test_the_first_releases_settings_still_open(home):
    home.mkdir()
    shutil.copy(Path(__file__).parent / "samples" / "settings-1.json", settings_file())
    settings, notices = load_settings()
    assert (settings.language, settings.text_size, notices) == ("tr", 1.25, [])
    assert [seat.name for seat in settings.last_table.seats] == ["Işıl", ""]


def test_a_bad_value_falls_back_and_an_unknown_key_is_kept(home):
    home.mkdir()
    settings_file().write_text('{"text_size": 9, "Language": " FA ", "from_the_future": [1]}', "utf-16")
    settings, [notice] = load_settings()
    assert (settings.text_size, settings.language, notice.detail) == (1.0, "fa", "text_size")
    save(settings.changed(captions=True))
    assert json.loads(settings_file().read_bytes())["from_the_future"] == [1]


@pytest.mark.parametrize("number", ["NaN", "-Infinity", "1e999"])
@pytest.mark.parametrize("key", ["music_volume", "text_size", "turn_seconds", "tips"])
def test_a_number_that_is_none_spoils_only_its_own_setting(home, key, number):
    home.mkdir()
    settings_file().write_text(f'{{"{key}": {number}, "language": "tr"}}')
    settings, [notice] = load_settings()
    assert (settings, notice.kind, notice.detail) == (Settings(language="tr"), NoticeKind.BAD_SETTING, key)


def test_damaged_settings_are_kept_aside_and_the_copy_used():
    save(Settings(captions=True))
    settings_file().write_text("{")
    settings, [notice] = load_settings()
    assert (settings.captions, notice.kind, Path(notice.detail).read_text()) == (
        True,
        NoticeKind.RESTORED,
        "{",
    )


def test_a_change_is_checked():
    with pytest.raises(TypeError, match="captons"):
        Settings().changed(captons=True)
    with pytest.raises(ValueError, match="music_volume"):
        Settings().changed(music_volume=2)


def test_the_error_log_is_capped_and_keeps_the_newest(home):
    for number in range(40):
        log = log_error(RuntimeError("x" * 100_000 + f"error {number}"))
    assert "error 39" in log.read_text()
    assert sum(file.stat().st_size for file in home.iterdir()) <= 2 * MOST_BYTES


def test_the_error_log_goes_elsewhere_when_the_data_folder_cannot_take_it(home, tmp_path, monkeypatch):
    monkeypatch.setattr("tempfile.tempdir", str(tmp_path))
    home.write_text("")
    assert "lost" in log_error(RuntimeError("lost")).read_text()
