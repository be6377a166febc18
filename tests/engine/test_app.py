import pygame
import pytest

from subterra_game.engine.graphics.cache import Pool, SurfaceCache, clear_every_cache
from subterra_game.engine.input.intents import KEYBOARD, Command, Press
from subterra_game.files.notices import Notice, NoticeKind
from subterra_game.files.settings import load_settings
from subterra_game.screens.dialogs.question import Answer, Question
from subterra_game.screens.navigation import Navigation
from subterra_game.screens.notices import word_notice
from tests.screens.driver import Driver


@pytest.fixture
def game():
    with Driver((1024, 600)) as driver:
        driver.open(Question(driver.context, "Beneath", ""))
        yield driver


def key(name):
    code = pygame.key.key_code(name)
    return [pygame.Event(kind, key=code, mod=0) for kind in (pygame.KEYDOWN, pygame.KEYUP)]


def test_back_gives_the_safe_answer(game):
    given = []
    answers = [Answer(each, each, lambda each=each: given.append(each)) for each in ("safe", "rash")]
    game.open(Question(game.context, "Sure?", "", answers))
    game.frame(events=key("right"))
    game.frame(events=key("escape"))
    assert (given, game.scene.title) == (["safe"], "Beneath")


def test_a_real_click_presses_a_button(game):
    game.open(Question(game.context, "On top", ""))
    at = game.control("ok").rect.center
    game.frame(
        events=[
            pygame.Event(kind, pos=at, button=1) for kind in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP)
        ]
    )
    assert game.scene.title == "Beneath"


def test_quick_presses_each_act_on_a_screen_that_has_been_drawn(game):
    for title in ("Middle", "Top"):
        game.app.stack.push(Question(game.context, title, ""))
    for _ in range(2):
        game.app.give(Press(KEYBOARD, Command.CONFIRM))
    assert [game.frame() or game.scene.title for _ in range(3)] == ["Top", "Middle", "Beneath"]


def test_a_minimised_window_takes_no_presses_then_or_later(game):
    question = game.open(Question(game.context, "Top", ""))
    game.app.window.minimised = True
    game.press(Command.CONFIRM)
    game.app.window.minimised = False
    game.frame()
    assert game.scene is question


def test_closing_the_window_ends_the_loop(game):
    pygame.event.post(pygame.Event(pygame.QUIT))
    game.app.run()
    assert not game.app.running


def test_idle_frames_lose_no_time(game, monkeypatch):
    waits = []

    def events(wait):
        waits.append(wait)
        return [pygame.Event(pygame.QUIT)] * (len(waits) == 4)

    game.wait(21)
    began = game.app.ui.time
    monkeypatch.setattr(game.app.window, "events", events)
    game.app.run(clock=lambda: sum(waits))
    assert game.app.ui.time - began == pytest.approx(sum(waits[:3]))
    assert min(waits) > 0.1


def test_a_setting_is_saved_at_once(game):
    game.go(Navigation.settings)
    game.click("sound", "captions")
    game.app.writer.flush()
    assert load_settings()[0].captions


def test_a_disk_that_cannot_be_written_gives_a_warning_and_nothing_else(game, home):
    home.write_text("a file where the folder should be")
    game.context.change_settings(captions=True)
    game.app.writer.flush()
    game.frame()
    assert game.says("settings.json was not saved")
    assert game.app.settings.captions


def test_a_toast_goes_by_itself(game):
    game.context.refuse("Not now.")
    game.wait(1)
    assert game.says("Not now.")
    game.wait(3)
    assert not game.says("Not now.")


@pytest.mark.parametrize("kind", NoticeKind)
def test_every_notice_names_its_file(kind, home):
    assert "{odd}.json" in word_notice(Notice(kind, home / "{odd}.json", "why"))


def test_starting_another_kind_of_screen_drops_the_pictures_of_the_last(game, monkeypatch):
    # Other tests keep their pictures.
    monkeypatch.setattr("subterra_game.engine.stack.clear_every_cache", clear_every_cache)
    cache = SurfaceCache(Pool.TEXT)
    cache.get("picture", lambda: pygame.Surface((8, 8)))
    game.app.stack.start(Question(game.context, "The same kind", ""))
    game.frame()
    assert "picture" in cache
    game.go(Navigation.title)
    assert "picture" not in cache
