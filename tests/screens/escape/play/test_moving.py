import pytest

from subterra_game.engine.input.intents import TOUCH, Command
from subterra_game.rules.escape.moves import parse_move
from subterra_game.rules.escape.pieces import Card, Hazard, Kind, Role, Tile
from tests.screens.escape.play.tables import CORNER, corridor


def test_a_click_on_an_open_end_explores_and_a_single_rotation_is_not_asked(game):
    game.begin("medic", "diver")
    game.click_cell(0, -1)
    assert game.moves == ["explore N", "place NESW"]


def test_reveal_is_the_second_choice_on_the_belt_the_right_button_and_a_key(game):
    game.begin("medic", "diver")
    game.click("reveal")
    game.click_cell(1, 0)
    game.click_cell(-1, 0, second=True)
    game.press(Command.UP, Command.SECOND_CHOICE)
    assert [move for move in game.moves if "place" not in move] == ["reveal E", "reveal W", "end", "reveal N"]


def test_a_drawn_tile_is_turned_and_placed_on_the_board(game):
    game.begin("medic", "diver", tiles=(CORNER,) * 3)
    game.click_cell(1, 0)
    assert game.scene.decision.targeting.tile.open == "NW"
    game.click("turn tile")
    game.click_cell(1, 0)
    assert game.moves == ["explore E", "place SW"]


def test_pointing_shows_the_cost_and_a_click_takes_the_cheapest_way(game):
    game.begin("climber", "diver", cave=corridor("plain", "plain", "plain"))
    game.press(Command.WHOLE_CAVE)
    game.point_at(game.pixel(3, 0))
    assert game.texts().count("Run") == 2  # On the belt and on the note.
    assert game.scene.decision.targeting.offer.cost == 2
    game.click_cell(3, 0)
    assert game.moves[0] == "run E E E"


def test_a_run_is_picked_by_hand_and_may_turn_back(game):
    game.begin("climber", "diver", cave=corridor("plain", "plain"))
    game.press(Command.RUN, Command.RIGHT, Command.RIGHT, Command.BACK, Command.LEFT, Command.CONFIRM)
    assert game.moves[0] == "run E W"


def test_a_flood_is_swum_and_rubble_is_dug_by_a_click(game):
    game.begin("medic", "scout", cave=corridor(Tile(Kind.WATER, "EW", flooded=True)))
    game.click_cell(1, 0)
    assert game.moves[0] == "swim E"
    game.begin("medic", "scout", cave=corridor(Tile(Kind.CAVE_IN, "EW", rubble=True)))
    game.click_cell(1, 0)
    assert game.moves[0] == "dig E"


def test_what_cannot_be_done_says_why(game):
    game.begin("medic", "scout", cave=corridor(Tile(Kind.PLAIN, "NS")))
    game.click_cell(1, 0)
    assert game.warned() == ["A wall is in the way."]
    game.click("heal")
    assert game.warned() == ["Nobody on this tile is hurt."]
    assert game.moves == []


def test_a_certain_knock_out_is_asked_about_only_with_foresight(game):
    game.begin("medic", "diver", cave=corridor("plain"), nightmares=((1, 0),))
    game.click_cell(1, 0)
    assert game.says("Medic is certain to be knocked out.")
    game.click("stay")
    assert game.moves == []
    game.context.change_settings(foresight=False)
    game.begin("medic", "diver", cave=corridor("plain"), nightmares=((1, 0),))
    assert not game.says("%")
    game.click_cell(1, 0)
    assert game.moves == ["walk E"]


def test_a_knock_out_that_nothing_can_avoid_is_not_asked_about(game):
    game.begin(("medic", None, 2), tiles=(Tile(Kind.GAS, "NE"),) * 2, moves=["end", "explore N"])
    game.click("place")
    assert game.table.over


def test_a_first_touch_shows_a_dangerous_way_and_a_second_takes_it(game):
    game.begin("medic", "diver", cave=corridor("rough"), dice=(6,))
    game.click_cell(1, 0, device=TOUCH)
    assert game.says("Tap it again to go.")
    assert game.says("50% to be hurt.")
    assert game.moves == []
    game.click_cell(1, 0, device=TOUCH)
    assert game.moves == ["walk E"]


def test_a_fall_on_the_way_leaves_the_rest_to_the_player(game):
    game.begin("climber", "diver", cave=corridor("rough"), dice=(1,))
    game.press(Command.RIGHT, Command.RIGHT, Command.CONFIRM)
    game.wait(0.2)
    assert game.moves == ["walk E"]


@pytest.mark.parametrize(("odds_shown", "made"), [(True, 2), (False, 1)])
def test_harm_that_was_shown_as_certain_does_not_stop_a_way(game, odds_shown, made):
    cave, leak = corridor("gas", "plain"), (Card(Hazard.GAS),) * 3
    game.begin("bodyguard", cave=cave, hazards=leak, moves=["end"])
    flow = game.scene.flow
    before = len(game.moves)
    flow.submit_way(game.table.decider, [parse_move("walk E")] * 2, odds_shown=odds_shown)
    assert game.moves[before:] == ["walk E"] * made


def test_a_patient_is_picked_among_the_figures_on_a_tile(game):
    game.begin("medic", ("diver", None, 1), ("scout", None, 1))
    game.click("heal")
    game.wait(1)
    game.click_at(game.scene.stage.sprites.figures.by_piece[Role.SCOUT].body.center)
    assert game.moves == ["heal scout"]


def test_a_press_hurries_an_animation_and_makes_no_move(game):
    game.context.change_settings(animation_speed="normal")
    game.begin("medic", "diver", cave=corridor("plain"))
    game.press(Command.RIGHT, Command.CONFIRM, Command.EXERT, Command.UP, Command.CONFIRM)
    assert game.moves == ["walk E"]
    game.wait(0.15)
    assert game.scene.ready


def test_a_click_on_a_cave_that_is_sliding_makes_no_move(game):
    game.begin("medic", cave=corridor(*["plain"] * 12))
    camera = game.scene.stage.camera
    game.wait(1)
    camera.keep_in_view([(12, 0)])
    game.click_at(camera.pixel(1, 0))
    assert game.moves == []


def test_the_view_holds_still_through_turns_whose_choices_it_shows(game):
    game.begin("medic", "scout", cave=corridor("plain"))
    game.wait(1)
    place = game.scene.stage.camera.cell_rect((0, 0))
    for _ in range(4):
        game.press(Command.END_TURN, Command.END_TURN)
        game.wait(0.5)
        assert game.scene.stage.camera.resting_rect((0, 0)) == place
    assert game.table.view().round == 3
