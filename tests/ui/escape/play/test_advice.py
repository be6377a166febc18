from subterra_game.ui.intents import Command
from tests.ui.escape.play.tables import corridor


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
