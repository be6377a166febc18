from itertools import product

import pygame
import pytest

from subterra_game.engine import theme
from subterra_game.engine.graphics.box import Box
from subterra_game.engine.graphics.skin import Frame
from subterra_game.engine.input.focus import Control
from subterra_game.engine.widgets import Look, plate
from subterra_game.rules.escape.pieces import Hazard
from subterra_game.rules.grades import Medal
from subterra_game.screens.escape.colours import CAVER_COLOURS
from subterra_game.screens.escape.names import hazard_look
from subterra_game.screens.medals import medal_colour
from subterra_game.screens.seats.names import seat_colour

INKS = {
    theme.TEXT,
    theme.QUIET,
    theme.LAMP,
    theme.HEALTH,
    theme.GOOD,
    *CAVER_COLOURS.values(),
    *map(seat_colour, range(8)),
    *map(medal_colour, Medal),
    *(hazard_look(hazard)[1] for hazard in Hazard),
}
GROUNDS = [theme.VOID, theme.PANEL, theme.RAISED]


def contrast(first, second):
    """WCAG 2's contrast ratio."""

    def luminance(colour):
        linear = (
            c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in (v / 255 for v in colour)
        )
        return sum(weight * channel for weight, channel in zip((0.2126, 0.7152, 0.0722), linear, strict=True))

    darker, lighter = sorted([luminance(first), luminance(second)])
    return (lighter + 0.05) / (darker + 0.05)


def test_the_measure_runs_from_1_to_21():
    assert contrast((0, 0, 0), (255, 255, 255)) == pytest.approx(21)
    assert contrast(theme.LAMP, theme.LAMP) == 1


def test_every_ink_can_be_read_on_every_ground():
    pairs = [*product(INKS, GROUNDS), (theme.INK, theme.LAMP), (theme.DISABLED, theme.PANEL)]
    assert [pair for pair in pairs if contrast(*pair) < 4.5] == []


@pytest.mark.parametrize("look", Look)
@pytest.mark.parametrize("lit", [False, True])
def test_a_buttons_words_can_be_read_on_its_brightest_part(title, look, lit):
    ui, box = title.app.ui, Box(100, 100, 300, 100)
    ui.surface.fill((255, 255, 255))
    if look is Look.INK:
        ui.frame(Frame.PAGE, box.inset(-60))
    ui.focus.hovered = "sample" if lit else None
    ink = plate(ui, box, Control("sample", ui.pixels(box)), look)
    ground = ui.surface.get_at(ui.pixels(box.inset(20)).midtop)[:3]
    inks = [ink] if look is Look.MAIN else [ink, theme.QUIET]
    assert min(contrast(ui.ink(each, box), ground) for each in inks) >= 4.5


@pytest.mark.parametrize("frame", Frame)
@pytest.mark.parametrize("high_contrast", [False, True])
def test_every_ink_can_be_read_all_over_every_frame(title, frame, high_contrast):
    ui, box = title.app.ui, Box(100, 100, 900, 200)
    ui.begin(ui.surface, ui.settings.changed(high_contrast=high_contrast), ui.focus)
    ui.frame(frame, box)
    # A letter is read against a patch of the grain, not one speck of it.
    grounds = {
        pygame.transform.average_color(ui.surface, ui.pixels(patch))[:3]
        for patch in box.inset(44).grid(30, 8)
    }
    inks = [theme.INK, theme.TEXT] if frame is Frame.AMBER else INKS
    assert min(contrast(ui.ink(ink, box), ground) for ink in inks for ground in grounds) >= 4.5


def test_high_contrast_is_never_worse():
    for ink, ground in product(INKS, GROUNDS):
        stronger = (theme.HIGH_CONTRAST.get(colour, colour) for colour in (ink, ground))
        assert contrast(*stronger) >= contrast(ink, ground)
