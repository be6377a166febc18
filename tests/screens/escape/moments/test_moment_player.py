from itertools import groupby, pairwise

import pygame
import pytest

from subterra_game.engine.audio import Cue
from subterra_game.engine.input.intents import Command
from subterra_game.engine.text.bidi import plain
from subterra_game.files.records import Record
from subterra_game.files.setup import Seat
from subterra_game.games import GAMES
from subterra_game.resources import asset
from subterra_game.rules.escape import events as ev
from subterra_game.rules.escape.pieces import Role
from subterra_game.rules.escape.setup import Setup, team_of
from subterra_game.screens.escape.moments import frights
from subterra_game.screens.escape.moments.scenery import Cutout
from subterra_game.screens.navigation import Navigation
from subterra_game.table.table import Table
from tests.screens.driver import Driver
from tests.screens.escape.animation.episodes import EPISODES, ROUND, SIX, SPREAD, Playback, episode
from tests.screens.escape.animation.test_stage import SMALL, Ears, lightness

LIVES = episode(SPREAD, ROUND, hazards=[], dice=(1, 6, 2, 5))
STAGED = {
    "coming": (episode(SPREAD, ROUND, hazards=["nightmare"]), ["A nightmare!"]),
    "coming onto a caver": (
        episode(SPREAD | {"leader": (-2, 0)}, ROUND, hazards=["nightmare"]),
        ["Knocked out: Leader"],
    ),
    "one blow": (
        episode(SPREAD | {"medic": (-1, 0)}, ROUND, nightmares=((-2, 0),)),
        ["Knocked out: Medic, Leader"],
    ),
    "buried": (EPISODES["cave-in"], ["Knocked out: Leader"]),
    "rescue": (EPISODES["heal"], ["The Leader is back"]),
    "exit": (EPISODES["exit"], ["Daylight!"]),
    "lives": (
        LIVES,
        [
            "The dark takes the Medic",
            "The Climber holds on",
            "The dark takes the Engineer",
            "The Leader holds on",
        ],
    ),
    "routine": (EPISODES["tremor"], []),
}


def frames(playback, tick=0.05):
    """The moment on show at each tick, or None."""
    while playback.stage.busy:
        playback.wait(tick)
        yield playback.stage.sprites.moments.showing


@pytest.mark.parametrize("name", STAGED)
def test_rare_moments_are_staged_one_at_a_time(name):
    game, titles = STAGED[name]
    moments = [moment for moment, _ in groupby(frames(Playback(*game, SMALL))) if moment]
    assert [plain(moment.words[-1].title) for moment in moments] == titles


@pytest.mark.parametrize("name", ["coming", "one blow", "lives"])
@pytest.mark.parametrize(("speed", "hurry_at"), [("normal", 1000), ("fast", 1000), ("normal", 55)])
def test_the_middle_of_the_screen_flashes_at_most_three_times_a_second(name, speed, hurry_at):
    playback, levels = Playback(*STAGED[name][0], (320, 180), animation_speed=speed), []
    for tick, moment in enumerate(frames(playback)):
        if tick == hurry_at:
            playback.stage.hurry()
        if moment or levels:
            levels.append(lightness(playback.draw(), (100, 40, 120, 70)))
    swings = [
        (tick, after > before)
        for tick, (before, after) in enumerate(pairwise(levels))
        if abs(after - before) > 6
    ]
    flashes = [next(run)[0] for brighter, run in groupby(swings, key=lambda swing: swing[1]) if brighter]
    assert flashes
    assert all(fourth - first >= 20 for first, fourth in zip(flashes, flashes[3:], strict=False))


def test_a_hurry_fades_the_moment_and_leaves_the_dice_to_be_read():
    playback = Playback(*LIVES, SMALL)
    sprites = playback.stage.sprites
    first = next(filter(None, frames(playback)))
    playback.stage.hurry()
    rest = list(frames(playback))
    assert set(rest) <= {first, None}
    assert (rest[-1], len(rest) * 0.05 < 2) == (None, True)
    assert [roll.die for roll in sprites.dice.showing][-2:] == [2, 5]


def test_by_hand_each_life_has_its_own_throw_and_the_wait_gives_nothing_away():
    pictures = []
    for die in (1, 6):
        playback = Playback(*episode(SPREAD, ROUND, hazards=[], dice=(die, 6, 6, 6)), SMALL)
        stage, stops = playback.stage, []
        stage.by_hand = True
        for _ in frames(playback):
            if isinstance(stage.awaiting, ev.Checked):
                if not stops:
                    playback.wait(1)
                    pictures.append(pygame.image.tobytes(playback.draw(), "RGB"))
                stops.append(stage.awaiting.caver)
            if stage.awaiting:
                stage.release()
        assert stops == list(SPREAD)
    assert pictures[0] == pictures[1]


def test_with_reduced_motion_nothing_moves_once_it_has_faded_in():
    playback = Playback(*episode(SPREAD, "end"), SMALL, reduced_motion=True)
    playback.stage.sprites.moments.show(frights.coming(Role.MEDIC, "", 0))
    pictures = []
    for seconds in (frights.SHRIEK + 0.2, 0.4):
        playback.wait(seconds)
        pictures.append(pygame.image.tobytes(playback.draw().subsurface(200, 80, 120, 80), "RGB"))
    assert pictures[0] == pictures[1]


def test_a_nightmare_is_heard_and_captioned_before_it_is_seen():
    ears = Ears()
    playback = Playback(*STAGED["coming"][0], SMALL, ears)
    next(filter(None, frames(playback)))
    assert (Cue.WHISPER in ears.cues, playback.stage.view.nightmares) == (True, ())
    assert "Whispers in the rock" in playback.stage.sprites.signs.captions


def test_a_caver_hears_a_nightmare_close_in_and_says_so():
    ears = Ears()
    playback = Playback(*episode({"medic": None}, "end", nightmares=((-2, 0),)), SMALL, ears)
    playback.wait(1)
    assert Cue.BREATH in ears.cues
    assert plain(playback.stage.sprites.signs.line[1]) == "Medic: “My pulse is not a healthy one.”"


@pytest.mark.parametrize(("before", "stays"), [("", False), ("walk W, walk E, exert, ", True)])
def test_a_tile_revealed_with_the_last_point_stays_for_a_beat(before, stays):
    setup, moves = episode(SPREAD, f"{before}reveal S, place NW, end", dice=(6,))
    playback = Playback(setup, moves, SMALL)
    taken = [playback.shown[-1] for _ in frames(playback) if playback.shown]
    assert (sum(isinstance(event, ev.TilePlaced) for event in taken) * 0.05 > 0.8) is stays


def test_a_new_game_opens_with_the_fall_which_a_press_hurries_without_moving():
    team = team_of(map(Role, SIX))
    table = Table(Record("escape", Setup(team), seats=(Seat(cavers=tuple(map(Role, SIX))),)), GAMES)
    with Driver((640, 360), tips=False, lesson_offered=True) as game:
        moments = game.go(Navigation.play, table).stage.sprites.moments
        game.wait(1)
        assert moments.showing.words[0].title == "The ground gives way"
        game.press(Command.END_TURN, Command.CONFIRM)
        game.wait(1)
        assert (moments.showing, game.scene.ready, list(table.moves)) == (None, True, [])
        game.press(Command.EXERT)
        assert not game.go(Navigation.play, table).stage.busy


def test_every_piece_of_scenery_has_a_file_and_every_file_a_piece():
    assert {file.stem for file in asset("moments").iterdir()} == set(Cutout)
