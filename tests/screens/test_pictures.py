import json
import threading
from concurrent.futures import wait

import pygame
import pytest
from pygame import Surface

from subterra_game.engine import theme
from subterra_game.engine.graphics.icons import Icon, icon_surface
from subterra_game.engine.graphics.ui import Ui
from subterra_game.files.settings import Settings
from subterra_game.games import GAMES
from subterra_game.resources import asset
from subterra_game.rules.escape.pieces import Hazard, Medal
from subterra_game.screens import backdrops, pictures
from subterra_game.screens.backdrops import (
    OUTCOMES,
    Backdrop,
    draw_backdrop,
    fade_in_next_backdrop,
    forget_backdrops,
    update_backdrops,
)
from subterra_game.screens.escape import hazard_art

UNPAINTED = (0, 255, 0)


@pytest.fixture(scope="module", autouse=True)
def no_fade_in_left_over():
    forget_backdrops()


def pixels(surface):
    return pygame.image.tobytes(surface, "RGBA")


def drawn(backdrop, time, size=(480, 270), **settings):
    surface = Surface(size, 0, 32)
    surface.fill(UNPAINTED)
    ui = Ui(surface, Settings(**settings), devices=None)
    ui.time = time
    draw_backdrop(ui, backdrop)
    return surface


def test_every_icon_has_a_file_of_its_own_and_every_file_an_icon():
    assert {file.name for file in asset("icons").iterdir()} == {f"{icon}.png" for icon in Icon}
    assert len({pixels(icon_surface(icon, 24, (255, 0, 0))) for icon in Icon}) == len(Icon)


def test_every_picture_has_a_file_and_every_file_is_used():
    used = {"icon.png", "logo.webp", "die-faces.webp", "die-tumble.webp", "card-back.webp"}
    used |= {f"card-{hazard}.webp" for hazard in Hazard} | {f"medal-{medal}.webp" for medal in Medal}
    used |= {f"poster-{game}.webp" for game in GAMES}
    for backdrop in Backdrop:
        layers = json.loads(asset("pictures", f"{backdrop}.json").read_bytes())
        used |= {f"{backdrop}.json", *(layer["file"] for layer in layers)}
    assert {file.name for file in asset("pictures").iterdir()} == used


@pytest.mark.parametrize(
    ("picture", "choices", "size"),
    [
        (hazard_art.card_picture, [None, *Hazard], (50, 70)),
        (pictures.medal_picture, list(Medal), (70, 70)),
        (hazard_art.die_picture, range(1, 7), (70, 70)),
        (hazard_art.tumbling_die, [0, 0.25, 0.5, 0.75], (105, 105)),
    ],
)
def test_pictures_differ_and_come_at_the_size_asked_for(picture, choices, size):
    surfaces = [picture(choice, 70) for choice in choices]
    assert {surface.size for surface in surfaces} == {size}
    assert len(set(map(pixels, surfaces))) == len(choices)


@pytest.mark.parametrize("face", range(1, 7))
def test_a_die_shows_as_many_pips_as_its_face(face):
    middle = hazard_art.die_picture(face, 100).subsurface(12, 12, 76, 76)
    pips = pygame.mask.from_threshold(middle, (90, 20, 16), (90, 60, 60))
    assert len(pips.connected_components(20)) == face


@pytest.mark.parametrize("hazard", Hazard)
def test_a_cards_plate_is_dark_enough_to_write_on(hazard):
    card = hazard_art.card_picture(hazard, 140)
    assert max(pygame.transform.average_color(card, hazard_art.caption_area(card.get_rect()))[:3]) < 40


def test_the_logo_is_not_cut_off():
    logo = pictures.logo_picture(100)
    assert logo.size == (400, 100)
    assert logo.get_rect().inflate(-2, -2).contains(logo.get_bounding_rect(128))


def test_each_outcome_has_a_backdrop_of_its_own():
    assert len({OUTCOMES[medal] for medal in Medal}) == len(Medal)


@pytest.mark.parametrize("backdrop", Backdrop)
def test_a_backdrop_lives_but_is_still_under_reduced_motion(backdrop):
    assert pixels(drawn(backdrop, 1)) != pixels(drawn(backdrop, 4))
    assert pixels(drawn(backdrop, 1, reduced_motion=True)) == pixels(drawn(backdrop, 4, reduced_motion=True))


@pytest.mark.parametrize("size", [(1024, 600), (860, 240), (300, 533)])
def test_the_title_covers_a_window_of_any_shape(size):
    for time in (0, 4.75, 14.25, 10**7):
        assert (
            pygame.mask.from_threshold(drawn(Backdrop.TITLE, time, size), UNPAINTED, (9, 9, 9)).count() == 0
        )
    forget_backdrops()


def test_the_first_backdrop_holds_no_frame_up_and_then_fades_in(monkeypatch):
    disk = threading.Event()
    monkeypatch.setattr(backdrops, "load_picture", lambda name: disk.wait(30) and pictures.load_picture(name))
    forget_backdrops()
    fade_in_next_backdrop()
    for _ in range(2):
        update_backdrops(1)
        waiting = drawn(Backdrop.DARK, 0)
    disk.set()
    assert waiting.get_at((400, 100))[:3] == theme.VOID
    wait(backdrops.scenery_for(Backdrop.DARK, waiting.size).layers)
    blues = []
    for seconds in (0.1, 0.2, 0.3):
        update_backdrops(seconds)
        blues.append(pygame.transform.average_color(drawn(Backdrop.DARK, 0))[2])
    assert blues[0] < blues[1] < blues[2]
