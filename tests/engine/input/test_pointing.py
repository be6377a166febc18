import ctypes
import struct

import pygame
import pytest

from subterra_game.engine.input.intents import MOUSE, TOUCH, Drag, Pan, Tap, Wheel, Zoom
from subterra_game.engine.sdl import sdl


def finger(game, kind, x, y, number=0):
    game.frame(0, [pygame.Event(kind, touch_id=7, finger_id=number, x=x / 1024, y=y / 600)])


def test_a_touch_that_wanders_a_little_is_one_tap(game):
    finger(game, pygame.FINGERDOWN, 100, 200)
    game.frame(0, [pygame.Event(pygame.MOUSEBUTTONDOWN, pos=(100, 200), button=1, touch=True)])
    finger(game, pygame.FINGERMOTION, 106, 204)
    finger(game, pygame.FINGERUP, 106, 204)
    game.frame(0, [pygame.Event(pygame.MOUSEBUTTONUP, pos=(106, 204), button=1, touch=True)])
    assert game.scene.heard == [Tap(TOUCH, (100, 200))]


def test_a_long_touch_is_the_second_choice(game):
    finger(game, pygame.FINGERDOWN, 100, 200)
    game.frame(0.6)
    finger(game, pygame.FINGERUP, 100, 200)
    assert game.scene.heard == [Tap(TOUCH, (100, 200), second=True)]


def test_a_palm_that_rests_on_the_glass_does_not_stop_taps(game):
    finger(game, pygame.FINGERDOWN, 900, 500)
    game.frame(3.0)
    finger(game, pygame.FINGERMOTION, 902, 501)
    finger(game, pygame.FINGERDOWN, 100, 200, number=1)
    finger(game, pygame.FINGERUP, 100, 200, number=1)
    assert game.scene.heard[-1] == Tap(TOUCH, (100, 200))


def test_a_drag_is_no_tap(game):
    finger(game, pygame.FINGERDOWN, 100, 200)
    finger(game, pygame.FINGERMOTION, 160, 200)
    finger(game, pygame.FINGERUP, 160, 200)
    assert game.scene.heard == [Drag(TOUCH, (100, 200), (160, 200), (60, 0))]


def test_spreading_two_fingers_zooms_between_them(game):
    finger(game, pygame.FINGERDOWN, 100, 200)
    finger(game, pygame.FINGERDOWN, 200, 200, number=1)
    finger(game, pygame.FINGERMOTION, 300, 200, number=1)
    finger(game, pygame.FINGERUP, 300, 200, number=1)
    finger(game, pygame.FINGERUP, 100, 200)
    assert game.scene.heard[1:] == [Zoom(TOUCH, 2.0, (200, 200))]


def scroll(game, *steps):
    """Through SDL's queue and pygame's filter. As SDL does, it adds the parts up to whole notches."""
    left_over = pygame.Vector2()
    for step in steps:
        left_over += step
        whole = int(left_over.x), int(left_over.y)
        left_over -= whole
        event = struct.pack("4I2iI2f", pygame.MOUSEWHEEL, 0, 0, 0, *whole, 0, *step)
        sdl().SDL_PushEvent(ctypes.create_string_buffer(event, 56))
        game.frame(0, [event for event in game.app.window.events() if event.type == pygame.MOUSEWHEEL])


@pytest.mark.parametrize("part", [1 / 32, 1 / 8, 1 / 2, 1, 1.5, -1 / 4])
def test_a_fine_wheel_scrolls_at_full_speed(game, part):
    scroll(game, *[(0, part)] * round(3 / abs(part)))
    assert sum(intent.notches for intent in game.scene.heard) == (3 if part > 0 else -3)


def test_a_wheel_zooms_and_a_trackpad_pans(game):
    scroll(game, (0, 1), *[(0.25, 0.5)] * 4, (0, -1))
    wheel_up, wheel_down = Wheel(MOUSE, (0, 0), 1), Wheel(MOUSE, (0, 0), -1)
    assert game.scene.heard == [wheel_up, Pan(MOUSE, (0, 40)), Pan(MOUSE, (-40, 40)), wheel_down]


def test_a_trackpad_zooms_with_ctrl(game, monkeypatch):
    monkeypatch.setattr(pygame.key, "get_mods", lambda: pygame.KMOD_LCTRL)
    scroll(game, (0.1, 0.5), (0.1, 0.5))
    assert game.scene.heard == [Wheel(MOUSE, (0, 0), 1)]


@pytest.mark.parametrize(
    ("held", "later", "at", "clicks"),
    [(0, 0.1, (102, 201), 0), (0.6, 0.1, (100, 200), 0), (0, 1, (100, 200), 1), (0, 0.1, (500, 200), 1)],
)
def test_a_click_that_only_repeats_a_touch_does_nothing(game, held, later, at, clicks):
    finger(game, pygame.FINGERDOWN, 100, 200)
    game.frame(held)
    finger(game, pygame.FINGERUP, 100, 200)
    game.frame(later)
    for kind in (pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
        game.frame(0, [pygame.Event(kind, pos=at, button=1, touch=False)])
    taps = [intent.device for intent in game.scene.heard if isinstance(intent, Tap)]
    assert taps == [TOUCH] + [MOUSE] * clicks
    assert game.context.devices.in_use == taps[-1]
