"""Random input in every scene. Nothing crashes, and there is always a way on and a way out."""

import os
import random
import re
import shutil
import threading
import time
import traceback
from collections import Counter
from contextlib import ExitStack
from itertools import count, islice
from unittest.mock import patch

import pygame
from tqdm import tqdm

from subterra_game.engine.input.intents import KEYBOARD, Command, Press
from subterra_game.engine.text import words
from subterra_game.files.folders import data_folder, exports_folder
from subterra_game.files.kiosk.naming import Naming
from subterra_game.screens.kiosk.attract import AttractScene
from subterra_game.screens.kiosk.operator import OperatorScene
from subterra_game.screens.kiosk.still_there import StillThere
from subterra_game.screens.kiosk.welcome import WelcomeScene
from subterra_game.screens.menus.title import TitleScene
from subterra_game.screens.navigation import Navigation
from subterra_game.screens.play.table_scene import TableScene
from tests.phones.handset import LOOPBACK
from tests.proofs import _tables
from tests.proofs._cheap_frames import CheapFrames, cheap_pictures
from tests.proofs._coverage import Coverage
from tests.proofs._quick_bots import QuickThinker
from tests.proofs._random_input import RandomInput
from tests.proofs._random_phones import KINDS, RUDE
from tests.screens.driver import Driver
from tests.screens.walk import every_scene

ROUNDS = 500_000
_SPREE = 1000
_LONGEST_RUN = 9
_MOST_FAULTS = 20


def prove(rounds, seed, folder, spree=_SPREE, only=""):
    """Each spree starts in a scene whose name matches `only`, with a seed and a data folder of its own."""
    starts, tally, began = every_scene() | _tables.starts(), _Tally(), time.process_time()
    names = [
        name for name in random.Random(seed).sample(sorted(starts), len(starts)) if re.search(only, name)
    ]
    assert names, f"no scene's name matches {only!r}"
    faults = {}
    for number in tqdm(count(), total=rounds // spree, unit="spree", disable=rounds <= spree):
        if (left := rounds - tally.inputs.total()) <= 0 or len(faults) >= _MOST_FAULTS:
            break
        lap, name = number // len(names), names[number % len(names)]
        try:
            run_spree(starts[name], f"{seed + lap} {name}", min(spree, left), folder / "spree", tally)
        except Exception as error:  # A long run is too dear to end at its first fault.
            tally.inputs["failed sprees"] += 1
            again = f"--seed {seed + lap} --rounds {min(spree, left)} --only '^{re.escape(name)}$'"
            error.add_note(f"again with: monkey {again}")
            place = traceback.extract_tb(error.__traceback__)[-1][:2]
            if faults.setdefault(place, error) is error:
                traceback.print_exception(error)
    if faults:
        raise ExceptionGroup("the monkey found faults", list(faults.values()))
    silent = sorted(f"phone {kind}" for kind in KINDS - tally.phones.keys())
    missed = [*tally.coverage.missed_scenes(), *tally.coverage.missed_options(), *silent]
    assert rounds < ROUNDS or only or not missed, f"the monkey never came to {missed}"
    return {
        "inputs": rounds,
        **dict(sorted(tally.inputs.items())),
        "sprees": number,
        "scenes": len(tally.coverage.scenes),
        "never_reached": missed,
        "cpu_seconds": round(time.process_time() - began),
    }


class _Tally:
    def __init__(self):
        self.inputs, self.phones, self.coverage = Counter(), Counter(), Coverage()


def run_spree(start, seed, length, home, tally):
    chance = random.Random(seed)
    settings = {
        "animation_speed": chance.choice(("normal", "fast", "instant", "instant")),
        "text_size": chance.choice((1.0, 1.0, 1.5)),
    }
    shutil.rmtree(home, ignore_errors=True)
    with ExitStack() as stack:
        stack.enter_context(patch.dict(os.environ, SUBTERRA_HOME=str(home), SUBTERRA_PHONES="127.0.0.1:0"))
        stack.enter_context(patch("secrets.randbelow", chance.randrange))
        stack.enter_context(patch("random.sample", chance.sample))
        stack.enter_context(patch("subterra_game.files.file_manager.subprocess"))
        stack.enter_context(cheap_pictures())
        game = stack.enter_context(Driver((1024, 600), thinker=QuickThinker()))
        game.go(Navigation.title)
        start(game)
        app, random_input = game.app, RandomInput(game.app, chance)
        stack.callback(random_input.release_all)
        app.preferences.use(app.settings.changed(**settings))
        words.use_language(chance.choice(list(words.LANGUAGES)))
        locked = app.context.host.locked
        app.window.fullscreen = locked
        host = app.context.host
        if host.phones and not random_input.phones.listening and chance.random() < 0.5:
            app.context.phones.open(LOOPBACK)
        _go_wild(app, random_input, chance, length, tally)
        tally.phones += random_input.phones.said
        if host.naming is not Naming.TYPED and locked:
            app.writer.flush()
            shown = [*data_folder().glob("*/*.json"), *data_folder().glob("visit.json")]
            assert not [it for it in shown if RUDE.encode() in it.read_bytes()], "a typed name got through"
        if locked:
            assert app.running, "a visitor quit"
            assert app.window.fullscreen, "a visitor left full screen"
            assert app.context.host.locked, "a visitor got past the PIN"
            assert not exports_folder().exists(), "a visitor wrote a file"
        if app.running:
            random_input.release_all()
            game.frame(0.0, [*random_input.take_events(), pygame.Event(pygame.WINDOWFOCUSLOST)])
        if app.running:
            _check_the_game_goes_on(game)
            _find_the_way_out(game)
        app.writer.flush()
        _await_background_work()
        log = data_folder() / "errors.log"
        assert not log.exists(), log.read_text()


def _await_background_work():
    """An export that is still under way would land in the next spree's folder."""
    for thread in threading.enumerate():
        if thread.name.startswith("background"):
            thread.join()


def _in_runs(weights, chance):
    """A person keeps to one device for a while, and each change of device lays the screen out anew."""
    while True:
        [gesture] = chance.choices(list(weights), list(weights.values()))
        yield from [gesture] * chance.randint(1, _LONGEST_RUN)


def _go_wild(app, random_input, chance, length, tally):
    frames = CheapFrames(app, chance)
    for gesture in islice(_in_runs(random_input.gestures, chance), length):
        tally.inputs[gesture.__name__] += 1
        tally.coverage.note(app.scene)
        size = app.window.surface.size
        events = [*gesture(), *random_input.take_events()]
        if app.window.surface.size != size:
            app.draw()
        frames.feed(events)
        if app.running and random_input.take_news():
            frames.frame()
        if not app.running:
            return


def _check_the_game_goes_on(game):
    """Left alone, a table comes to ask a person for something, or makes a move."""
    scene = game.scene
    if isinstance(scene, TableScene):
        moves = scene.table.moves

        def goes_on():
            by_hand = getattr(scene.stage, "awaiting", None)
            return game.scene is not scene or scene.ready or by_hand or scene.table.moves != moves

        game.wait_until(goes_on, most=300)


def _find_the_way_out(game):
    """Back, the menu and the buttons that leave lead to the first screen."""
    trail = []
    while not isinstance(scene := game.scene, TitleScene | WelcomeScene):
        trail.append(type(scene).__name__)
        assert len(trail) < 200, f"a dead end: {trail[-12:]}"
        game.frame(0.25 if scene.lively else 0.05)
        leave = scene.focus.find("leave") or scene.focus.find("quit")
        if scene is not game.scene:
            continue
        if leave and not isinstance(scene, OperatorScene):
            scene.focus.key, command = leave.key, Command.CONFIRM
        elif isinstance(scene, AttractScene | StillThere):
            command = Command.CONFIRM
        else:
            command = Command.MENU if isinstance(scene, TableScene) else Command.BACK
        game.give(Press(KEYBOARD, command))
