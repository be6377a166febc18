"""How much of the screen the cave has, and how all else is one point away."""

import pygame
import pytest

from subterra_game.engine.input.intents import KEYBOARD, MOUSE, TOUCH, Command, Device, DeviceKind
from subterra_game.engine.text import words
from subterra_game.rules.escape.pieces import Card, Hazard, Kind, Tile
from subterra_game.screens.escape.play.panels.plinth import PHASES
from tests.screens.escape.play.tables import CROSSING, corridor

SIX = "engineer", "geologist", "bodyguard", "medic", "leader", "scout"
FULL_HD = 1920, 1080


def at_rest(game):
    tiles = (*(CROSSING,) * 20, Tile(Kind.EXIT, "N"))
    game.begin(*SIX, cave=corridor("plain"), tiles=tiles)
    game.wait(1)


def free_share(game, monkeypatch):
    """The interface is drawn alone, on glass."""
    monkeypatch.setattr(game.scene.stage, "draw", lambda *arguments: None)
    glass = pygame.Surface(FULL_HD, pygame.SRCALPHA)
    game.app.ui.begin(glass, game.app.settings, game.scene.focus)
    game.scene.draw(game.app.ui)
    return 1 - pygame.mask.from_surface(glass, 40).count() / (FULL_HD[0] * FULL_HD[1])


def test_three_quarters_of_the_screen_are_free_and_a_setting_frees_more(game, monkeypatch):
    at_rest(game)
    assert 0.75 <= free_share(game, monkeypatch) < 0.9
    game.context.change_settings(interface_size=0.7)
    assert free_share(game, monkeypatch) >= 0.85


def test_about_thirty_words_and_numbers_show_at_rest(game):
    at_rest(game)
    assert 20 <= sum(len(text.split()) for text in game.texts()) <= 32


@pytest.mark.parametrize(("rows", "pixels"), [(10, 90), (17, 54)])
def test_a_tall_cave_fits(game, rows, pixels):
    shaft = [((0, y), Tile(Kind.PLAIN, "NS" if y < rows - 1 else "N")) for y in range(1, rows)]
    game.begin(*SIX, cave=(((0, 0), Tile(Kind.START, "S")), *shaft))
    game.lay_out(FULL_HD, "en", 1.0)
    game.press(Command.WHOLE_CAVE)
    game.wait(1)
    camera = game.scene.stage.camera
    assert camera.tile_size >= pixels
    assert camera.viewport.contains(camera.cell_rect((0, 0)).union(camera.cell_rect((0, rows - 1))))


@pytest.mark.parametrize(
    "device", [MOUSE, KEYBOARD, TOUCH, Device(DeviceKind.PAD)], ids=lambda device: device.kind.name
)
def test_the_odds_the_spare_and_the_abilities_are_within_reach(game, device):
    at_rest(game)
    for key, text in (("lamp", "Next hazard"), ("deck", "Spare: "), ("plinth", "Demolish (3 left)")):
        assert not game.says(text)
        if device == MOUSE:
            game.ask_about(key)
        elif device == TOUCH:
            game.click(key, device=TOUCH)
        else:
            for _ in game.keys() * 2:
                if game.scene.focus.key != key:
                    game.press(Command.NEXT, device=device)
        assert game.says(text)


def test_what_lies_in_shadow_on_the_belt_says_why(game):
    at_rest(game)
    assert not game.says("Dig")
    game.ask_about("dig")
    assert game.says("There is no rubble within reach.")


def test_keys_are_named_only_for_a_device_that_has_them(game):
    at_rest(game)
    assert "E" not in game.texts()
    game.press(Command.UP)
    assert {"E", "R: only Reveal"} <= set(game.texts())


@pytest.mark.parametrize("language", [*words.LANGUAGES, words.PSEUDO])
def test_no_language_loses_a_phase(game, language):
    game.begin("climber", hazards=(Card(Hazard.GAS),) * 3)
    game.show_as((1024, 600), language, 1.5)
    game.ask_about("lamp")
    told = "".join(it.text for it in game.app.ui.written if not it.cut)
    assert all(words.tr(name) in told for name, _, _ in PHASES.values())


def test_the_interface_looks_the_same_when_it_is_repeated_as_one_picture(game):
    at_rest(game)
    game.app.ui.forget()
    game.frame()
    rope = game.control("caver engineer").rect.union(game.control("caver scout").rect)
    painted = game.app.window.surface.subsurface(rope).copy()
    game.frame()
    repeated = game.app.window.surface.subsurface(rope)
    alike = pygame.mask.from_threshold(painted, (0, 0, 0), (8, 8, 8, 255), repeated)
    assert alike.count() >= 0.999 * rope.width * rope.height


def test_the_deck_gives_no_verdict_while_the_exit_is_being_found(game):
    game.begin("medic", tiles=(Tile(Kind.EXIT, "NESW"),))
    game.context.change_settings(animation_speed="normal")
    game.wait(0.5)
    assert game.says("Exit: 100%")
    game.click_at(game.scene.stage.camera.pixel(1, 0), second=True)
    game.wait_until(lambda: game.scene.stage.view.tiles.left == 0)
    game.frame()
    assert not {"Ahead", "On pace", "Behind"} & set(game.texts())


def test_one_person_among_bots_is_told_the_caver_and_not_their_seat(game):
    game.begin("medic", "scout", bots=("scout",))
    assert not game.says("Player 1")
    game.begin("medic", "scout")
    assert game.says("Player 1")
