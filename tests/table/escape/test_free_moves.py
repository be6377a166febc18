import pytest

from subterra_game.files.escape.items import item_named
from subterra_game.rules.escape.moves import END
from subterra_game.rules.escape.pieces import Cache
from subterra_game.table.escape.flow import routine_move
from tests.rules.escape.scenario import scenario

CACHE = {"caches": (Cache((2, 0), item_named("boots")),)}


@pytest.mark.parametrize(
    ("given", "waits"),
    [
        (CACHE, True),
        ({**CACHE, "holds": {"G": "spade"}}, False),
        ({"holds": {"G": "chocolate"}}, False),
        ({"holds": {"G": "first-aid"}, "health": {"M": 1}}, False),
        ({"holds": {"G": "first-aid"}, "health": {"M": 0}}, True),
        ({"holds": {"G": "flare"}}, False),
        ({"holds": {"G": "flare"}, "nightmares": ((4, 0),)}, True),
    ],
)
def test_a_spent_turn_waits_only_for_a_free_move_that_it_has_just_reached(given, waits):
    game = scenario("G-.-M-.-.", variants=("gear",), **given).play("run E E")
    assert routine_move(game.view) == (None if waits else END)
