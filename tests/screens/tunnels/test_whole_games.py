import random

import pytest

from subterra_game.engine.audio import Cue
from subterra_game.engine.input.intents import KEYBOARD, MOUSE, TOUCH, Command, Device, DeviceKind
from subterra_game.games import GAMES
from subterra_game.screens.navigation import Navigation
from subterra_game.screens.tunnels.ending.scoring import ScoringScene
from tests.screens.tunnels.hands import Hands
from tests.screens.tunnels.tables import ANN, BEN, BOT, played

DEVICES = {"mouse": MOUSE, "keys": KEYBOARD, "pad": Device(DeviceKind.PAD), "touch": TOUCH}


def play_out(game, table, device, kind):
    game.app.window.surface.set_clip(0, 0, 1, 1)  # Nobody looks, and painting is most of the time.
    game.go(Navigation.play, table)
    hands = Hands(game, device)
    while hands.await_turn():
        hands.make(GAMES["tunnels"].choose(kind, table.view(table.decider), table.bot_seed).move)
    assert isinstance(game.scene, ScoringScene)


# A pad gives the same commands as the keys.
@pytest.mark.parametrize("device", ["mouse", pytest.param("keys", marks=pytest.mark.slow), "pad", "touch"])
def test_one_device_alone_plays_a_whole_game(game, device):
    play_out(game, played([ANN, BOT], rounds=0), DEVICES[device], "steady")


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(2))
@pytest.mark.parametrize("device", DEVICES)
def test_one_device_alone_makes_any_legal_move(game, device, seed):
    table = played([ANN, BEN, BOT], rounds=0, seed=seed, one_pile=bool(seed))
    play_out(game, table, DEVICES[device], "random")


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(2))
def test_pressing_at_random_never_shows_a_hand_out_of_turn(game, seed):
    chance = random.Random(seed)
    game.app.preferences.settings = game.app.settings.changed(
        animation_speed="fast", text_size=1 + seed % 2 / 2
    )
    game.app.window.surface.set_clip(0, 0, 1, 1)
    table = played([ANN, BEN, BOT], rounds=4 * seed, seed=seed, one_pile=seed == 1)
    scene, before = game.go(Navigation.play, table), len(table.moves)
    commands = [it for it in Command if it not in (Command.FULLSCREEN, Command.MENU)] + [Command.CONFIRM] * 12
    for _ in range(1500):
        if table.over:
            break
        if game.scene is not scene:
            game.click("go") if game.scene.focus.find("go") else game.press(Command.BACK)
        elif chance.random() < 0.5:
            game.press(chance.choice(commands))
        else:
            at = chance.randrange(1024), chance.randrange(600)
            game.click_at(at, chance.choice([MOUSE, TOUCH]), second=chance.random() < 0.1)
        game.wait(chance.choice([0, 0, 0.1, 0.5]))
        shown = {seat for seat, hand in enumerate(scene.stage.view.hands) if hand}
        assert shown <= {table.decider} - {2}
    assert len(table.moves) > before + 20


def test_bots_alone_play_to_the_podium_and_the_picture_keeps_up(game):
    game.app.preferences.settings = game.app.settings.changed(animation_speed="fast")
    table = played([BOT] * 3, rounds=0)
    scene = game.go(Navigation.play, table)
    follow, faults = scene.stage.follow, []

    def compare(view):
        shown = scene.stage.view
        for was, now in zip(shown.players, view.players, strict=True):
            faults.extend(
                [view] * ((was.energy, was.tunnels, was.backs) != (now.energy, now.tunnels, now.backs))
            )
        faults.extend([view] * ((shown.piles, shown.discards) != (view.piles, view.discards)))
        follow(view)

    scene.stage.follow = compare
    game.wait_until(lambda: isinstance(game.scene, ScoringScene), most=600)
    assert not faults
    assert {Cue.CARD_DRAW, Cue.CARVE, Cue.BUILD, Cue.ENERGY, Cue.SPECIAL} <= set(game.app.audio.heard)
    assert Cue.GOAL not in game.app.audio.heard
