import pygame
import pytest

from subterra_game.engine.input.intents import MOUSE, TOUCH, Drag, Pan, Tap, Wheel, Zoom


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


def test_a_wheel_zooms_and_a_trackpad_pans(game):
    for across, up in ((0, 1), (0.25, 0.5), (0, 0.5), (0, -1)):
        game.frame(0, [pygame.Event(pygame.MOUSEWHEEL, precise_x=across, precise_y=up)])
    wheel_up, wheel_down = Wheel(MOUSE, (0, 0), 1), Wheel(MOUSE, (0, 0), -1)
    assert game.scene.heard == [wheel_up, Pan(MOUSE, (-10, 20)), Pan(MOUSE, (0, 20)), wheel_down]


def test_a_trackpad_zooms_with_ctrl(game, monkeypatch):
    monkeypatch.setattr(pygame.key, "get_mods", lambda: pygame.KMOD_LCTRL)
    game.frame(0, [pygame.Event(pygame.MOUSEWHEEL, precise_x=0.1, precise_y=0.5)])
    assert game.scene.heard == [Wheel(MOUSE, (0, 0), pytest.approx(0.5))]
