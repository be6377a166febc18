import threading
from array import array
from itertools import pairwise

import pygame
import pytest
from pygame import mixer

from subterra_game.engine import mixer as module
from subterra_game.engine import sound_device
from subterra_game.engine.audio import AMBIENCE, MUSIC, SAMPLE_RATE, STREAMED, Cue, Mood, cue_files, loop_file
from subterra_game.engine.mixer import Audio
from subterra_game.engine.sdl import sdl
from subterra_game.resources import asset

LOOPS = [*(layer.name for layer in MUSIC), *AMBIENCE]
FULL_SCALE = 2**15


def loaded(audio=None):
    audio = audio or Audio()
    assert audio._device._ready.wait(60)
    return audio


def use_everything(audio):
    audio.set_volumes(1, 1, 1)
    for mood in Mood:
        audio.set_mood(mood, 1)
        audio.update(5)
    for cue in Cue:
        audio.play(cue, pan=-1)


def heard(name):
    """The volume at which a loop plays."""
    if name == STREAMED:
        return mixer.music.get_volume() * mixer.music.get_busy()
    channel = mixer.Channel(LOOPS.index(name))
    return channel.get_sound().get_volume() if channel.get_busy() else 0


def effects():
    channels = (mixer.Channel(index) for index in range(len(LOOPS), mixer.get_num_channels()))
    return [channel.get_sound() for channel in channels if channel.get_busy()]


def test_every_sound_has_a_file_and_every_file_a_sound():
    assert [cue for cue in Cue if not cue_files(cue)] == []
    named = {file for cue in Cue for file in cue_files(cue)} | set(map(loop_file, LOOPS))
    assert set(asset("sounds").rglob("*.*")) == named


def test_no_two_sounds_are_the_same():
    files = list(asset("sounds").rglob("*.ogg"))
    assert len({file.read_bytes() for file in files}) == len(files)


def test_every_mood_but_quiet_has_music_even_when_calm():
    assert {layer.mood for layer in MUSIC if layer.level(0)} == set(Mood) - {Mood.QUIET}


def test_with_no_audio_device_all_is_silence(monkeypatch):
    monkeypatch.setenv("SDL_AUDIODRIVER", "no-such-driver")
    audio = Audio()
    use_everything(audio)
    assert not audio.ready
    assert mixer.get_init() is None
    audio.close()


def test_damaged_and_missing_files_are_skipped_and_a_lost_device_is_silence(monkeypatch, tmp_path, caplog):
    damaged = tmp_path / "damaged.ogg"
    damaged.write_bytes(b"OggS and no more")
    monkeypatch.setattr(module, "cue_files", lambda cue: cue_files(cue) if cue is Cue.GOLD else [damaged])
    monkeypatch.setattr(module, "loop_file", lambda name: tmp_path / "missing.ogg")
    audio = loaded()
    use_everything(audio)
    assert len(effects()) == 1
    assert "The sound step cannot be loaded" in caplog.text
    mixer.quit()
    use_everything(audio)
    assert not audio.ready
    audio.close()


class TestADeviceThatComesAndGoes:
    @pytest.fixture(autouse=True)
    def quickly(self, monkeypatch):
        monkeypatch.setattr(sound_device, "RETRY_SECONDS", 0.01)
        monkeypatch.setattr(module, "cue_files", lambda cue: cue_files(cue) if cue is Cue.GOLD else [])
        monkeypatch.setattr(module, "loop_file", lambda name: cue_files(Cue.GOLD)[0])

    def test_sound_comes_when_the_device_does(self, monkeypatch):
        answers = iter([False, False, True])
        monkeypatch.setattr(module, "a_device_answers", lambda rate: next(answers))
        audio = loaded()
        audio.play(Cue.GOLD)
        assert len(effects()) == 1
        audio.close()

    def test_the_music_comes_back_after_the_device_was_lost(self, monkeypatch):
        audio = loaded()
        audio.set_mood(Mood.TITLE)
        audio.update(10)
        with monkeypatch.context() as lost:
            lost.setattr(sdl(), "SDL_GetAudioDeviceStatus", lambda number: 0)
            audio.update(1)
        assert not audio.ready
        loaded(audio).update(1)
        assert heard("title") == 1
        audio.close()

    def test_a_device_that_hangs_holds_up_neither_the_start_nor_a_frame_nor_the_end(self, monkeypatch):
        asked, answer, unregistered = threading.Event(), threading.Event(), []
        monkeypatch.setattr(module, "a_device_answers", lambda rate: asked.set() or not answer.wait())
        monkeypatch.setattr(sound_device, "_CLOSING_SECONDS", 0.01)
        monkeypatch.setattr(sound_device.atexit, "unregister", unregistered.append)
        audio = Audio()
        assert asked.wait(60)
        use_everything(audio)
        audio.close()
        assert unregistered == [pygame.quit]
        answer.set()


class TestWithADevice:
    @pytest.fixture(scope="class")
    @staticmethod
    def shared():
        audio = loaded()
        yield audio
        audio.close()

    @pytest.fixture
    def audio(self, shared):
        shared.set_volumes(1, 1, 1)
        shared.set_mood(Mood.QUIET)
        shared.update(10)
        for sound in effects():
            sound.stop()
        return shared

    @pytest.mark.parametrize("volumes", [(1, 0, 0), (0, 1, 0), (0, 0, 1), (0.25, 0.5, 0.75)])
    def test_the_three_volumes_are_separate(self, audio, volumes):
        audio.set_volumes(*volumes)
        audio.set_mood(Mood.TITLE)
        audio.update(10)
        audio.play(Cue.GOLD)
        assert (heard("title"), sum(sound.get_volume() for sound in effects()), heard("wind")) == volumes

    def test_layers_join_as_the_tension_grows(self, audio):
        counts = []
        for tension in (0, 0.3, 0.6, 1):
            audio.set_mood(Mood.CAVE, tension)
            audio.update(10)
            counts.append(sum(heard(layer.name) > 0 for layer in MUSIC))
        assert counts == [1, 2, 3, 4]

    def test_moods_cross_fade(self, audio):
        audio.set_mood(Mood.TITLE)
        audio.update(10)
        audio.set_mood(Mood.TUNNELS)
        audio.update(1)
        assert 0 < heard("title") == heard("tunnels") < 1
        audio.update(1)
        assert (heard("title"), heard("tunnels")) == (0, 1)

    def test_a_cue_asked_for_twice_at_once_is_heard_once(self, audio):
        audio.play(Cue.GOLD)
        audio.play(Cue.GOLD)
        assert len(effects()) == 1

    def test_a_variation_never_follows_itself(self, audio):
        played = []
        for _ in range(20):
            audio.update(1)
            audio.play(Cue.RUBBLE)
            played.append(mixer.Channel(len(LOOPS)).get_sound())
            played[-1].stop()
        assert all(first is not second for first, second in pairwise(played))

    def test_a_flood_of_cues_takes_no_channel_from_the_music(self, audio):
        audio.set_mood(Mood.TITLE)
        audio.update(10)
        music = mixer.Channel(0).get_sound()
        for cue in Cue:
            audio.play(cue)
        assert mixer.Channel(0).get_sound() is music
        assert audio.ready

    def test_a_rare_cue_is_decoded_when_it_is_first_played(self, audio):
        audio._cues.pop(Cue.DETONATION, None)
        audio.play(Cue.DETONATION)
        assert audio._cues[Cue.DETONATION][0].get_num_channels() == 1

    def test_decoded_sound_stays_under_45_megabytes(self, audio):
        audio.prepare(Cue)
        sounds = [sound for variations in audio._cues.values() for sound in variations]
        sounds += [loop._sound for name, loop in audio._loops.items() if name != STREAMED]
        assert sum(sound.get_length() for sound in sounds) * SAMPLE_RATE * 4 < 45e6

    def test_cues_are_audible_unclipped_and_end_without_a_click(self, audio):
        audio.prepare(Cue)
        for cue in Cue:
            for sound in audio._cues[cue]:
                values = array("h", sound.get_raw())
                assert 0.02 < max(max(values), -min(values)) / FULL_SCALE < 0.85, cue
                assert max(map(abs, values[-8:])) / FULL_SCALE < 0.002, cue

    def test_loops_meet_without_a_click_and_layers_stay_in_time(self, audio):
        frames = {}
        for name in LOOPS:
            sound = audio._loops[name]._sound or pygame.Sound(loop_file(name))
            left = array("h", sound.get_raw())[::2]
            usual = max(abs(b - a) for part in (left[:2000], left[-2000:]) for a, b in pairwise(part))
            assert abs(left[0] - left[-1]) <= usual, name
            frames[name] = len(left)
        for layer in MUSIC:
            longest = max(frames[other.name] for other in MUSIC if other.mood is layer.mood)
            assert longest % frames[layer.name] == 0, layer.name
