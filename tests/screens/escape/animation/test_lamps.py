import pygame
import pytest

from subterra_game.rules.escape.pieces import Kind, Tile
from subterra_game.screens.escape.animation.cave import lamplight, sight
from tests.screens.escape.animation.episodes import Playback, episode

SIZE = (960, 540)
START = {(0, 0): Tile(Kind.START, "NESW")}
PASSAGE = Tile(Kind.PLAIN, "EW")


def seen(cave, **settings):
    setup, _ = episode({"medic": (0, 0)}, "end", cave=cave)
    playback = Playback(setup, [], SIZE, reduced_motion=True, **settings)
    playback.stage.camera.show_all()
    playback.stage.camera.arrive()
    return playback


def settled(playback):
    return [playback.draw() for _ in range(40)][-1]


def colour_at(playback, x, y):
    spot = pygame.Rect(playback.stage.camera.pixel(x, y), (0, 0)).inflate(12, 12)
    return pygame.transform.average_color(settled(playback), spot)


@pytest.mark.parametrize(
    ("beyond", "reach"),
    [
        (PASSAGE, 1.5),
        (Tile(Kind.PLAIN, "NS"), 0.5),
        (Tile(Kind.PLAIN, "W"), 1.25),
        (Tile(Kind.CAVE_IN, "EW", faces=(1, 2), rubble=True), 0.85),
    ],
)
def test_walls_and_rubble_stop_light(beyond, reach):
    assert sight.reach({**START, (1, 0): beyond}, (0, 0), 0, 3) == pytest.approx(reach, abs=0.07)


def test_a_lamp_warms_the_passage_ahead_and_not_the_one_behind_a_wall():
    playback = seen({**START, (1, 0): PASSAGE, (1, 1): PASSAGE})
    (red, _, blue, _), (cold_red, _, cold_blue, _) = colour_at(playback, 1, 0), colour_at(playback, 1, 1)
    assert red > 1.3 * blue
    assert cold_blue > 1.3 * cold_red


def test_a_lamp_at_rest_is_not_painted_again(monkeypatch):
    playback = seen({**START, (1, 0): PASSAGE})
    before = pygame.image.tobytes(settled(playback), "RGB")
    monkeypatch.setattr(lamplight, "_painted", None)
    playback.wait(1)
    assert pygame.image.tobytes(playback.draw(), "RGB") == before


@pytest.mark.parametrize(("calm", "gutters"), [(False, True), (True, False)])
def test_lamps_gutter_only_out_of_time_and_not_with_reduced_motion(calm, gutters):
    playback = Playback(episode({"medic": None}, "end")[0], [], SIZE, reduced_motion=calm)
    stage = playback.stage

    def shares():
        found = set()
        for _ in range(10):
            playback.wait(0.2)
            found.add(stage.sprites.lighting.gutter(0))
        return found

    assert shares() == {1}
    stage.show(stage.view._replace(hazards=stage.view.hazards._replace(left=0, out_of_time=True)))
    assert (max(flickers := shares()) - min(flickers) > 0.1) == gutters


def test_an_open_end_is_brighter_than_any_unlit_floor():
    playback = seen({**START, **{(x, 0): PASSAGE for x in range(-4, 0)}})
    assert sum(colour_at(playback, -4.8, 0)[:3]) > 1.4 * sum(colour_at(playback, -3, 0)[:3])


def test_high_contrast_brightens_the_unlit_floor():
    cave = {**START, **{(x, 0): PASSAGE for x in range(-4, 0)}}
    usual, high = (sum(colour_at(seen(cave, high_contrast=each), -3, 0)[:3]) for each in (False, True))
    assert high > 1.2 * usual


def test_six_lamps_on_one_tile_do_not_burn_its_floor_out():
    team = dict.fromkeys(["medic", "scout", "diver", "leader", "climber", "engineer"], (0, 0))
    setup, _ = episode(team, "end", cave={**START, (1, 0): PASSAGE})
    assert colour_at(Playback(setup, [], SIZE, reduced_motion=True), 0.7, 0.05)[0] < 245


def test_a_barred_side_shows_over_those_who_stand_at_it():
    cave = {**START, (0, 1): Tile(Kind.LEDGE, "NS", barred="S")}
    colours = []
    for at in ((0, 0), (0, 1)):
        setup, _ = episode(dict.fromkeys(["medic", "scout", "diver", "leader"], at), "end", cave=cave)
        playback = Playback(setup, [], SIZE, reduced_motion=True)
        playback.stage.camera.show_all()
        playback.stage.camera.arrive()
        colours.append(settled(playback).get_at(playback.stage.camera.pixel(0, 1.41)))
    assert tuple(colours[0]) == pytest.approx(tuple(colours[1]), abs=6)


def test_a_lamp_is_turned_down_beside_the_daylight():
    def warmth(beyond):
        stage = seen({**START, (1, 0): beyond}).stage
        return next(stage.sprites.headlamps.shining(stage.view))[1].colour[0]

    assert warmth(Tile(Kind.EXIT, "W")) < warmth(PASSAGE) / 2
