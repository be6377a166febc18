import pygame
import pytest

from subterra_game.engine.window import Window


@pytest.fixture
def window():
    window = Window((1024, 600))
    pygame.display.set_allow_screensaver(False)
    pygame.event.clear()
    yield window
    pygame.mouse.set_visible(True)
    window.close()


def happen(window, kind, times=1, **fields):
    for _ in range(times):
        pygame.event.post(pygame.Event(kind, fields))
    window.events()


@pytest.mark.parametrize(("desktop", "size"), [((800, 1280), (800, 600)), ((800, 480), (800, 480))])
def test_the_window_fits_a_small_or_an_upright_screen(monkeypatch, desktop, size):
    monkeypatch.setattr(pygame.display, "get_desktop_sizes", lambda: [desktop])
    window = Window(None)
    assert window.surface.size == window._window.minimum_size == size
    window.close()


def test_the_screen_may_sleep_while_the_game_is_put_away(window):
    happen(window, pygame.WINDOWMINIMIZED)
    assert pygame.display.get_allow_screensaver()
    happen(window, pygame.WINDOWRESTORED)
    assert not pygame.display.get_allow_screensaver()


def test_a_kiosk_stays_awake_and_has_a_pointer_only_with_a_mouse(window):
    window.leave_unattended()
    happen(window, pygame.WINDOWFOCUSLOST)
    happen(window, pygame.MOUSEMOTION, 2, pos=(5, 5), touch=False)
    happen(window, pygame.MOUSEMOTION, 9, pos=(5, 5), touch=True)
    assert (pygame.display.get_allow_screensaver(), pygame.mouse.get_visible()) == (False, False)
    happen(window, pygame.MOUSEMOTION, 5, pos=(5, 5), touch=False)
    assert pygame.mouse.get_visible()
    happen(window, pygame.FINGERDOWN)
    assert not pygame.mouse.get_visible()
