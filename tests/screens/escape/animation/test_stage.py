import inspect
import random
from collections import Counter
from dataclasses import replace
from itertools import pairwise

import pygame
import pytest

from subterra_game.engine.audio import Cue, Mood
from subterra_game.engine.text import words
from subterra_game.engine.text.bidi import plain
from subterra_game.files.escape.items import shipped_items
from subterra_game.rules.contract import Event
from subterra_game.rules.escape import events as ev
from subterra_game.rules.escape.game import legal_moves, play, start
from subterra_game.rules.escape.pieces import OUT_OF_TIME, Card, Hazard, Kind, Nightmare, Role, Tile, Variant
from subterra_game.rules.escape.setup import Setup, team_of
from subterra_game.screens.escape.animation.cave.badges import marks_of
from subterra_game.screens.escape.animation.hovering import quarter_turns
from subterra_game.screens.escape.animation.scripts import SCRIPTS
from subterra_game.screens.escape.animation.stage import Stage
from subterra_game.screens.escape.animation.still import cave_picture
from subterra_game.screens.escape.variants import registry
from tests.screens.escape.animation.episodes import CAVE, EPISODES, ROUND, SIX, SPREAD, Playback, episode

SMALL = (512, 300)
EVENT_TYPES = {kind for _, kind in inspect.getmembers(ev, inspect.isclass) if issubclass(kind, Event)} - {
    Event,
    ev.Remark,
    *registry.CUES,  # The variants' events have scripts of their own.
}


class Ears:
    def __init__(self):
        self.cues, self.mood, self.tension = [], None, None

    def play(self, cue, pan=0.0):
        self.cues.append(cue)

    def prepare(self, cues):
        pass

    def set_mood(self, mood, tension=0.0):
        self.mood, self.tension = mood, tension


def assert_figures_stand_where_the_rules_say(stage, view):
    pieces = {caver.role: caver.at for caver in view.cavers if caver.at} | {
        it.id: it.at for it in view.nightmares
    }
    standing = {
        piece: (round(figure.x), round(figure.y - 0.2))
        for piece, figure in stage.sprites.figures.by_piece.items()
    }
    assert standing == pieces


def lightness(surface, rect=None):
    return sum(pygame.transform.average_color(surface, rect or surface.get_rect())[:3]) / 3


def test_the_episodes_hold_every_event_and_only_bookkeeping_has_no_script():
    played = set()
    for setup, moves in EPISODES.values():
        state, _ = start(setup)
        for move in moves:
            state, events = play(state, move)
            played |= set(map(type, events))
    assert played == EVENT_TYPES
    bookkeeping = {ev.RoundStarted, ev.PhaseStarted, ev.Unhid, ev.ChargeUsed, ev.GasCleared, ev.TokenPassed}
    assert EVENT_TYPES - SCRIPTS.keys() == bookkeeping | {ev.TieBroken}


@pytest.mark.parametrize("name", EPISODES)
def test_an_episode_shows_each_event_once_and_ends_as_the_rules_do(name):
    playback = Playback(*EPISODES[name], SMALL, captions=True)
    playback.finish(tick=0.15, draw=True)
    playback.wait(1)
    assert playback.shown == playback.events
    assert playback.stage.view == playback.state.view
    assert_figures_stand_where_the_rules_say(playback.stage, playback.state.view)


@pytest.mark.parametrize("seed", range(8))
def test_random_games_end_as_the_rules_do_however_they_are_hurried(seed):
    chance = random.Random(seed)
    speed = ["normal", "fast", "instant"][seed % 3]
    setup = Setup(team_of(chance.sample(list(Role), 6)), seed, short=True)
    if seed >= 6:
        setup = replace(setup, variants=tuple(Variant), items=tuple(shipped_items().values()))
    playback = Playback(setup, [], SMALL, animation_speed=speed, reduced_motion=seed == 4)
    stage, state, told = playback.stage, playback.state, []
    while moves := legal_moves(state):
        state, events = play(state, chance.choice(moves))
        told += events
        stage.play(events, state.view)
        if chance.random() < 0.3:
            stage.hurry()
        playback.wait(chance.random())
    playback.finish(tick=1)
    playback.wait(1)
    assert (playback.shown, stage.view) == (told, state.view)
    assert_figures_stand_where_the_rules_say(stage, state.view)


def test_after_a_game_the_floor_looks_as_if_it_had_been_shown_at_once():
    played = Playback(
        *episode({"engineer": (2, 0)}, "demolish S, exert, reveal S, place NW, end", dice=(2, 6)), SMALL
    )
    played.finish()
    played.wait(5)
    camera, pictures = played.stage.camera, []
    for floor in (Stage(played.state.view, None).sprites.floor, played.stage.sprites.floor):
        floor.draw(played.ui.surface, camera, played.ui.scale)
        pictures.append(pygame.image.tobytes(played.ui.surface, "RGB"))
    assert pictures[0] == pictures[1]


@pytest.mark.parametrize(
    ("speed", "seconds"), [("slow", 0.42), ("normal", 0.25), ("fast", 0.13), ("instant", 0.01)]
)
def test_a_step_takes_a_quarter_of_a_second_at_normal_speed(speed, seconds):
    playback = Playback(*episode(SPREAD, "walk E"), SMALL, animation_speed=speed)
    assert playback.finish(tick=0.01) == pytest.approx(seconds, abs=0.02)


@pytest.mark.parametrize("card", ["tremor", "flood", "gas", "cave-in", "nightmare"])
def test_the_nightmare_and_hazard_phases_take_about_three_seconds(card):
    team = {"medic": (1, 0), "climber": (1, 0), "engineer": (0, -1), "leader": (1, -1)}
    # With no den, since a nightmare's coming is no routine.
    cave = CAVE | {(-2, 0): Tile(Kind.PLAIN, "E")}
    setup, moves = episode(team, ROUND, hazards=[card], cave=cave, nightmares=((-2, 0),), dice=(2, 5, 1, 6))
    assert 2 <= Playback(setup, moves, SMALL).finish() <= 3.7


def test_handing_on_the_turn_takes_no_time():
    playback = Playback(*episode(SPREAD, "end, end"), SMALL)
    playback.wait(0)
    assert not playback.stage.busy
    assert playback.stage.view.active.role is Role.ENGINEER


def test_a_hurry_lasts_until_the_queue_is_empty():
    playback = Playback(*EPISODES["tremor"], SMALL)
    playback.stage.hurry()
    assert playback.finish() < 0.6
    state, events = play(playback.state, "walk W")
    playback.stage.play(events, state.view)
    assert playback.finish() >= 0.25


def test_at_instant_speed_the_card_and_the_dice_stay_to_be_read_without_blocking():
    playback = Playback(*EPISODES["tremor"], SMALL, animation_speed="instant")
    sprites = playback.stage.sprites
    playback.wait(0.02)
    assert not playback.stage.busy
    playback.wait(1.5)
    assert sprites.card.showing == Card(Hazard.TREMOR)
    assert [roll.die for roll in sprites.dice.showing] == [1, 6, 2, 3]
    playback.wait(2)
    assert (sprites.card.showing, sprites.dice.showing) == (None, [])


@pytest.mark.parametrize("speed", ["normal", "instant"])
def test_by_hand_it_holds_before_the_card_and_before_the_teams_dice_and_gives_nothing_away(speed):
    playback = Playback(*EPISODES["tremor"], SMALL, animation_speed=speed)
    stage, stops = playback.stage, []
    stage.by_hand = True
    while stage.busy:
        playback.wait(5)
        if stage.awaiting:
            playback.wait(5)
            stops.append((type(stage.awaiting), stage.sprites.card.showing, stage.sprites.dice.showing))
            assert stage.awaiting not in playback.shown
            stage.release()
    assert [stop[0] for stop in stops] == [ev.HazardDrawn, ev.Checked]
    assert (stops[0][1], stops[1][2]) == (None, [])


@pytest.mark.parametrize(
    ("name", "signs"),
    [
        ("spared", ["Amphibious", "Flood again!", "No harm done"]),
        ("no-den", ["Stealthy", "Nobody to hunt", "No den in reach"]),
        ("swim", ["Agile"]),
    ],
)
def test_signs_name_the_passive_ability_or_the_reason(name, signs):
    playback, posted = Playback(*EPISODES[name], SMALL), []
    while playback.stage.busy:
        playback.wait(0.1)
        posted += [plain(sign.text) for sign in playback.stage.sprites.signs.signs]
    assert list(dict.fromkeys(posted)) == signs


def test_a_sprint_is_named_where_it_ends():
    playback = Playback(*episode(SPREAD, "sprint E E"), SMALL)
    playback.finish()
    assert [(sign.text, round(sign.at[0])) for sign in playback.stage.sprites.signs.signs] == [("Sprint", 2)]


def test_the_camera_shows_each_wound_in_a_scattered_team_before_it_moves_on():
    cave = {(x, 0): Tile(Kind.GAS if x % 20 else Kind.START, "EW") for x in range(41)}
    team = {"medic": (1, 0), "leader": (39, 0), "scout": (20, 0)}
    playback = Playback(*episode(team, "end, end, end", cave=cave))
    sprites, seen = playback.stage.sprites, Counter()
    for _ in range(300):
        playback.wait(0.02)
        seen.update(round(sign.at[0]) for sign in sprites.signs.signs if sprites.shows(sign.at))
    assert min(seen[1], seen[39]) * 0.02 >= 0.5


@pytest.mark.parametrize(("team", "nightmares"), [(SIX, ()), (["scout"], ((-1, 0),) * 3)])
def test_no_crowd_or_nightmare_hides_the_faces_of_a_loose_roof(team, nightmares):
    playback = Playback(episode(dict.fromkeys(team, (-1, 0)), "end", nightmares=nightmares)[0], [])
    surface, tile = playback.draw(), playback.stage.camera.cell_rect((-1, 0))
    for picture, x, y in marks_of(CAVE[-1, 0], tile.width, playback.ui.scale):
        middle = picture.get_rect().scale_by(0.5)
        drawn = pygame.transform.average_color(surface, middle.move(tile.x + x, tile.y + y))
        assert drawn[:3] == pytest.approx(pygame.transform.average_color(picture, middle)[:3], abs=8)


def test_showing_a_position_drops_what_was_playing():
    playback = Playback(*EPISODES["nightmare"], SMALL)
    before = playback.stage.view
    playback.wait(2)
    playback.stage.show(before)
    assert not playback.stage.busy
    assert playback.stage.update(1, playback.settings) == []
    assert (playback.stage.view, playback.stage.phase) == (before, ev.Phase.ACTION)
    assert_figures_stand_where_the_rules_say(playback.stage, before)


def test_the_drawn_tile_hovers_as_it_is_previewed():
    playback = Playback(*episode(SPREAD, "reveal S"), SMALL)
    playback.finish()
    hovering = playback.stage.sprites.hovering
    assert (hovering.tile.open, hovering.cell) == ("NE", (0, 1))
    playback.stage.preview(Tile(Kind.GAS, "NW"))
    playback.wait(0.01)
    assert hovering.tile.open == "NW"


@pytest.mark.parametrize(("sides", "quarters"), [("NE", 0), ("ES", 1), ("SW", 2), ("NW", -1), ("NS", None)])
def test_a_tile_turns_the_short_way(sides, quarters):
    assert quarter_turns(Tile(Kind.GAS, "NE"), Tile(Kind.GAS, sides)) == quarters


def test_six_cavers_and_three_nightmares_on_one_tile_can_each_be_picked():
    playback = Playback(*episode(SIX, "end"))
    stage = playback.stage
    stage.show(stage.view._replace(nightmares=tuple(Nightmare(number, (0, 0)) for number in range(3))))
    playback.draw()
    area = stage.camera.cell_rect((0, 0)).inflate(80, 80)
    picked = [
        stage.piece_at((x, y)) for x in range(area.x, area.right, 4) for y in range(area.y, area.bottom, 4)
    ]
    for piece in [*map(Role, SIX), 0, 1, 2]:
        assert picked.count(piece) * 16 >= 36**2
    assert stage.piece_at(stage.camera.cell_rect((2, 0)).center) is None


@pytest.mark.parametrize(("calm", "most"), [(False, 3), (True, 0)])
def test_there_are_at_most_three_flashes_a_second(calm, most):
    playback = Playback(*episode(SIX, "end"), SMALL, reduced_motion=calm)
    lighting, levels = playback.stage.sprites.lighting, [0]
    for _ in range(60):
        hit = ev.Hurt(Role.MEDIC, 1, ev.Cause.ROUGH, 2)
        playback.stage.play([hit], playback.stage.view)
        playback.stage.hurry()
        playback.wait(1 / 60)
        levels.append(lighting.flashing)
    assert sum(later > earlier for earlier, later in pairwise(levels)) == most


def test_with_reduced_motion_an_idle_cave_is_still_and_a_tremor_does_not_shake_it():
    playback = Playback(*EPISODES["tremor"], SMALL, reduced_motion=True)
    while playback.stage.busy:
        playback.wait(0.1)
        assert playback.stage.sprites.lighting.displacement == (0, 0)
    pictures = []
    for _ in range(3):
        playback.wait(4.3)
        pictures.append(pygame.image.tobytes([playback.draw() for _ in range(8)][-1], "RGB"))
    assert pictures[1] == pictures[2]


def test_the_lamps_dim_as_the_deck_thins_and_every_tile_stays_readable():
    playback = Playback(*episode({"medic": None}, "end"), SMALL)
    stage, levels = playback.stage, []
    stage.camera.show_all()
    stage.camera.arrive()
    for left, out_of_time in ((9, False), (0, False), (0, True)):
        hazards = stage.view.hazards._replace(left=left, out_of_time=out_of_time)
        stage.show(stage.view._replace(hazards=hazards))
        playback.draw()  # Lamps follow a frame later.
        surface = playback.draw()
        levels.append(lightness(surface, stage.camera.cell_rect((1, 0))))
        assert min(lightness(surface, stage.camera.cell_rect(cell).scale_by(0.6)) for cell in CAVE) > 38
    assert levels[0] > 1.1 * levels[1]


def test_brightness_brightens():
    levels = [lightness(Playback(*EPISODES["walk"], SMALL, brightness=each).draw()) for each in (0.7, 1, 1.5)]
    assert levels[0] * 1.1 < levels[1] < levels[2] / 1.1


def test_the_cave_is_not_mirrored_for_a_language_that_reads_leftwards():
    plain = pygame.image.tobytes(Playback(*EPISODES["walk"], SMALL).draw(), "RGB")
    words.use_language(words.PSEUDO)
    try:
        assert pygame.image.tobytes(Playback(*EPISODES["walk"], SMALL).draw(), "RGB") == plain
    finally:
        words.use_language("en")


def test_out_of_time_is_heard_captioned_and_turns_the_screen_red():
    ears = Ears()
    setup, moves = EPISODES["out-of-time"]
    playback = Playback(setup, moves[:4], SMALL, ears, animation_speed="instant")
    red, _, blue, _ = pygame.transform.average_color(playback.draw())
    playback.wait(0.02)
    assert playback.stage.sprites.card.showing == OUT_OF_TIME
    assert {Cue.CARD, Cue.OUT_OF_TIME, Cue.DICE, Cue.PASS, Cue.FAIL, Cue.LOST} <= set(ears.cues)
    assert (ears.mood, ears.tension) == (Mood.OUT_OF_TIME, 1)
    assert list(playback.stage.sprites.signs.captions) == ["A lamp goes out", "A heart pounds"]
    playback.wait(5)
    later_red, _, later_blue, _ = pygame.transform.average_color(playback.draw())
    assert later_red / later_blue > 1.5 * red / blue


def test_a_picture_of_a_cave_of_two_thousand_tiles_shows_all_of_it():
    cave = {(x, y): Tile(Kind.PLAIN if x or y else Kind.START, "NESW") for x in range(50) for y in range(40)}
    picture = cave_picture(start(episode(SIX, "end", cave=cave)[0])[0].view, (800, 400))
    beside, inside = (0, 0, 120, 400), [(x, y, 40, 40) for x in (170, 590) for y in (20, 340)]
    assert all(lightness(picture, corner) > 2 * lightness(picture, beside) for corner in inside)
