"""The focus system and the widgets, used through a small screen of their own."""

import pytest
from pygame import Rect

from subterra_game.engine.audio import Cue
from subterra_game.engine.graphics.box import Box
from subterra_game.engine.input.focus import Control, Focus
from subterra_game.engine.input.intents import KEYBOARD, MOUSE, TOUCH, Command, Drag
from subterra_game.engine.text import words
from subterra_game.engine.widgets import button, slider, stepper
from subterra_game.screens.context import Scene
from tests.screens.driver import Driver


class Sampler(Scene):
    def __init__(self, context):
        super().__init__(context)
        self.pressed, self.rows, self.share, self.letter = [], 20, 0.5, "a"

    def draw(self, ui):
        def add(key, box, **more):
            button(ui, key, box, key, lambda: self.pressed.append(key), **more)

        add("first", Box(20, 20, 300, 80))
        add("second", Box(340, 20, 300, 80), shortcut=Command.HINT)
        add("barred", Box(660, 20, 300, 80), why_not="Not now.")
        with ui.scrolling("list", Box(20, 120, 600, 400), lambda _: self.rows * 90) as content:
            for index, row in enumerate(content.stack(self.rows, 80, 10)):
                add(f"row-{index}", row)
        options = [(each, each) for each in "abc"]
        stepper(
            ui,
            "letter",
            Box(20, 560, 900, 80),
            "x",
            options,
            self.letter,
            lambda to: setattr(self, "letter", to),
        )
        slider(
            ui,
            "share",
            Box(20, 660, 900, 80),
            "y",
            self.share,
            lambda to: setattr(self, "share", to),
            shown="",
        )


@pytest.fixture
def game():
    with Driver((1024, 600)) as driver:
        driver.open(Sampler(driver.context))
        yield driver


def test_a_button_is_pressed_by_arrows_shortcut_mouse_and_touch(game):
    game.press(Command.RIGHT, Command.CONFIRM, Command.HINT)
    game.click("second")
    game.click("second", device=TOUCH)
    assert game.scene.pressed == ["second"] * 4


def test_a_barred_button_says_why(game):
    game.choose("barred")
    assert game.scene.pressed == []
    assert game.says("Not now.")
    assert Cue.REFUSE in game.app.audio.heard


def test_a_list_scrolls_with_the_focus_and_is_finished_before_it_is_left(game):
    game.press(*[Command.DOWN] * 20)
    game.frame()
    assert game.scene.focus.key == "row-19"
    assert game.scene.focus.areas["list"].rect.contains(game.control("row-19").rect)
    game.press(Command.DOWN, Command.DOWN)
    assert game.scene.focus.key in ("letter", "share")


def test_a_row_that_is_scrolled_out_of_view_cannot_be_clicked(game):
    game.click_at(game.control("row-9").rect.center)
    assert game.scene.pressed == []


def test_a_finger_drags_a_list(game):
    start, before = game.control("row-2").rect.center, game.control("row-2").rect.top
    game.give(Drag(TOUCH, start, (start[0], start[1] - 50), (0, -50)))
    assert game.control("row-2").rect.top == before - 50


def test_the_focus_moves_next_door_when_its_control_goes(game):
    game.scene.rows = 3
    game.steer_to("row-2")
    game.scene.rows = 2
    game.frame()
    assert game.scene.focus.key == "row-1"


def test_tab_goes_round_every_control_that_can_be_used(game):
    game.scene.rows = 1
    game.frame()
    visited = [game.press(Command.NEXT) or game.scene.focus.key for _ in range(5)]
    assert visited == ["second", "row-0", "letter", "share", "first"]


@pytest.mark.parametrize(("language", "letter", "share"), [("en", "b", 0.6), (words.PSEUDO, "c", 0.4)])
def test_the_right_arrow_follows_the_reading_direction(game, language, letter, share):
    game.scene.rows = 1
    game.show_as((1024, 600), language, 1.0)
    for key in ("letter", "share"):
        game.steer_to(key)
        game.press(Command.RIGHT)
    assert (game.scene.letter, game.scene.share) == (letter, share)


def test_a_slider_is_dragged_to_its_end_and_no_further(game):
    start = game.control("share").handle.center
    game.give(Drag(MOUSE, start, (1023, start[1]), (1, 0)))
    assert game.scene.share == 1


class Faulty(Scene):
    def draw(self, ui):
        ui.text("Far too long for its box", Box(0, 0, 100, 40))
        ui.text("Under", Box(0, 100, 300, 40))
        ui.text("Over", Box(0, 105, 300, 40))
        ui.text("Gone", Box(0, 1200, 300, 40))
        button(ui, "tiny", Box(0, 200, 40, 40), "", print)
        stepper(ui, "trap", Box(400, 200, 400, 80), "", [(1, "1")], 1, print)
        button(ui, "beyond", Box(900, 200, 100, 80), "", print)


def test_the_layout_check_finds_each_kind_of_fault(game):
    game.open(Faulty(game.context))
    assert sorted(game.layout_faults()) == [
        "cut: 'Far too long for its box'",
        "off the screen: 'Gone'",
        "out of the focus's reach: beyond",
        "overlap: 'Under' and 'Over'",
        "target too small: tiny",
    ]


def test_a_clicked_control_is_explained_again_for_keys_but_not_for_the_mouse():
    focus = Focus("barred", hovered="barred", clicked="barred")
    focus.controls = [barred := Control("barred", Rect(), why_not="Not now.")]
    assert [focus.explained(device) for device in (KEYBOARD, MOUSE, TOUCH)] == [barred, None, None]
    focus.clicked = None
    assert focus.explained(MOUSE) is barred
