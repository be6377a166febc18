from subterra_game.engine.input.intents import Command
from subterra_game.rules.escape.events import HazardDrawn
from subterra_game.rules.escape.pieces import Card, Hazard
from subterra_game.screens.escape.names import hazard_text
from subterra_game.screens.play.table_scene import BOARD
from tests.screens.escape.play.tables import corridor


def test_a_caver_who_cannot_stay_is_told_so(game):
    game.begin("climber", ("scout", (2, 0)), cave=corridor("plain", "plain"), nightmares=((1, 0),))
    game.point_at(game.pixel(0, 0))
    assert game.says("Stay here, and you will be knocked out")
    game.press(Command.END_TURN, Command.END_TURN)
    assert not game.says("Stay here")


def test_an_explore_names_only_the_dangers_that_it_has(game):
    game.begin("climber", "scout")
    game.press(Command.UP)
    assert "Place a new tile and step onto it." in game.texts()


def test_a_button_is_explained_until_it_is_clicked(game):
    game.begin("climber", "scout")
    exert = game.control("exert").rect.center
    game.point_at(exert)
    assert game.says("Gain 1 AP")
    game.click_at(exert)
    assert not game.says("Gain 1 AP")
    game.point_at((0, 0))
    game.point_at(exert)
    assert game.says("Gain 1 AP")


def test_while_a_hazard_plays_the_strip_gives_its_rule_and_no_button_is_lit(game):
    game.context.change_settings(animation_speed="normal")
    game.begin("climber", hazards=(Card(Hazard.FLOOD),) * 3)
    game.press(Command.END_TURN, Command.END_TURN)
    game.wait_until(lambda: any(isinstance(event, HazardDrawn) for event in game.scene.log))
    assert game.says(hazard_text(Hazard.FLOOD))
    assert game.scene.focus.key == BOARD
