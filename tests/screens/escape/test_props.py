from subterra_game.resources import asset
from subterra_game.rules.escape.moves import Action
from subterra_game.screens.escape.names import action_icon
from subterra_game.screens.escape.play.choices import _ON_THE_BAR
from subterra_game.screens.escape.props import EscapeProp


def test_each_prop_is_baked_and_nothing_else():
    assert {path.stem for path in asset("props").iterdir()} == set(EscapeProp)


def test_each_action_on_the_belt_has_a_thing():
    assert Action.RUN in _ON_THE_BAR
    assert {str(action_icon(action)) for action in _ON_THE_BAR} <= set(EscapeProp)
