from subterra_game.screens.escape.animation.tile_scripts import first_fit
from tests.rules.escape.scenario import scenario


def test_a_drawn_tile_turns_up_in_its_best_rotation():
    view = scenario("M-.-\n|\nL-", team="LM", tiles=["plain NE", "exit N"]).play("explore E").view
    assert (view.placing.fits[0], first_fit(view).open) == ("NW", "SW")
