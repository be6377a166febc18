import pytest

from subterra_game.engine.input.intents import KEYBOARD, MOUSE, TOUCH, Device, DeviceKind
from subterra_game.files.setup import Seat, TableSetup
from subterra_game.games import GAMES
from subterra_game.rules.contract import Refusal
from subterra_game.rules.escape import refusals
from subterra_game.rules.escape.variants import refusals as variant_refusals
from subterra_game.screens.escape.ending.medals import MedalsScene
from subterra_game.screens.escape.play import refusals as worded
from subterra_game.screens.navigation import Navigation
from subterra_game.table.escape.dealer import escape_record
from subterra_game.table.table import Table
from tests.screens.escape.play.hands import Hands


@pytest.mark.parametrize(
    ("device", "team"),
    [
        (MOUSE, "diver scout geologist leader"),
        (KEYBOARD, "engineer climber medic bodyguard"),
        (TOUCH, "scout medic leader bodyguard"),
        (Device(DeviceKind.PAD), "diver geologist medic leader"),
    ],
    ids=["mouse", "keyboard", "touch", "pad"],
)
def test_a_whole_game_is_played_with_one_device_alone(game, device, team):
    table = Table(escape_record(TableSetup(seats=(Seat(cavers=team.split()),), short=True, seed=4)), GAMES)
    game.go(Navigation.play, table)
    Hands(game, device).play_to_the_end()
    assert table.over
    assert isinstance(game.scene, MedalsScene)


def test_every_refusal_has_words():
    defined = [*vars(refusals).values(), *vars(variant_refusals).values()]
    kinds = {each for each in defined if isinstance(each, type) and issubclass(each, Refusal)}
    assert kinds - {Refusal} == set(worded._WORDS)
