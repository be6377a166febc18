from subterra_game.engine.input.intents import TOUCH, Command
from subterra_game.rules.escape.pieces import Card, Hazard, Kind, Tile
from subterra_game.screens.navigation import Navigation
from tests.screens.escape.play.tables import corridor


def test_each_usual_mistake_has_a_tip_when_it_matters_and_only_once(game):
    game.context.change_settings(tips=True)
    game.begin("medic", "scout")
    assert game.scene.note(game.app.ui) is None
    game.click_cell(1, 0, second=True)
    assert game.says("Explore costs only 1 AP")
    game.begin("medic", "scout", cave=corridor(Tile(Kind.WATER, "EW", flooded=True)))
    assert game.says("No Walk or Run that way")
    game.begin("medic", "scout", cave=corridor("plain", "plain"), nightmares=((2, 0),))
    assert game.says("Nightmares move every round")
    game.click("close tip")
    assert game.scene.note(game.app.ui) is None
    game.begin("medic", "scout", cave=corridor("plain", "plain"), nightmares=((2, 0),))
    assert not game.says("Nightmares move every round")


def test_the_first_sight_of_a_tile_and_of_a_hazard_is_explained(game):
    game.context.change_settings(tips=True)
    game.begin("medic", tiles=(Tile(Kind.ROUGH, "NESW"),) * 2, dice=(6,))
    game.click_cell(1, 0)
    assert game.says("New tile: Rough ground")
    game.press(Command.END_TURN, Command.END_TURN)
    assert game.says("New hazard: Gas leak")


def test_a_fingers_first_exert_is_explained_while_it_can_be_undone(game):
    game.context.change_settings(tips=True)
    game.begin("medic", "scout")
    game.click("exert", device=TOUCH)
    assert game.says("failing costs 1 health. A check is one die")


def test_a_sheet_shows_the_rank_and_what_each_ability_costs(game):
    game.begin("medic", "engineer")
    game.press(Command.SHEETS, Command.RIGHT)
    assert {"Rank 4", "Demolish (3 left)", "2 AP", "passive"} <= set(game.texts())


def test_the_rulebook_opens_and_closes_over_any_scene(game):
    game.go(Navigation.title)
    settings = game.go(Navigation.settings)
    game.press(Command.RULEBOOK)
    game.click("cavers")
    assert game.says("Diver: rank 1, 3 health")
    game.press(Command.RULEBOOK)
    assert game.scene is settings


def test_checks_the_odds_and_waiting_on_the_exit_are_explained(game):
    game.context.change_settings(tips=True)
    game.begin("medic", cave=corridor("rough"))
    assert game.says("A check is one die")
    game.begin("medic", moves=["end"])
    game.press(Command.END_TURN, Command.END_TURN)
    game.wait(0.3)
    assert game.says("Know the odds")
    game.begin("medic", ("scout", (1, 0)), cave=corridor("exit"))
    assert game.says("Turns to the Exit")
    game.press(Command.EXERT)
    assert game.says("Safe on the Exit")


def test_a_tip_keeps_off_the_dice_and_stays_put_when_they_go(game):
    game.context.change_settings(tips=True)
    game.begin("medic", hazards=(Card(Hazard.TREMOR),) * 3, dice=(6,))
    game.press(Command.END_TURN, Command.END_TURN)
    game.wait(0.3)
    game.frame()
    paper = game.control("pinned note").rect
    assert not paper.colliderect(game.scene.stage.sprites.dice.place)
    game.wait(4)
    game.ask_about("close tip")
    assert game.control("pinned note").rect == paper


def test_a_tip_that_has_been_read_gives_way_to_the_note(game):
    game.context.change_settings(tips=True)
    game.begin("medic", cave=corridor("rough"))
    game.wait(6)
    assert game.says("New tile")
    game.point_at(game.pixel(1, 0))
    game.wait(0.1)
    assert not game.says("New tile")


def test_the_first_chance_of_a_knock_out_on_the_rope_is_explained(game):
    game.context.change_settings(tips=True)
    game.begin(("medic", (0, 0), 1), hazards=(Card(Hazard.TREMOR),) * 3)
    assert game.says("The red number beside a caver")


def test_a_tip_does_not_repeat_the_note_on_a_drawn_tile(game):
    game.context.change_settings(tips=True)
    game.begin("medic", tiles=(Tile(Kind.GAS, "NE"),) * 5, moves=["explore E"])
    assert game.says("During a gas leak")
    game.click("place")
    game.wait(0.5)
    assert not game.says("New tile")


def test_the_tip_on_orders_comes_in_the_second_round_and_once(game):
    game.context.change_settings(tips=True)
    game.begin("medic", "scout", bots=("scout",), cave=corridor("plain", "plain"))
    assert not game.says("Bots take orders")
    game.press(Command.END_TURN, Command.END_TURN)
    game.wait_until(lambda: game.scene.ready)
    assert (game.scene.table.view().round, game.says("Bots take orders")) == (2, True)
    game.click("caver scout", "follow")
    assert not game.says("Bots take orders")
    assert "orders" in game.context.settings.tips_seen


def test_the_figure_beside_a_caver_explains_itself_when_pointed_at(game):
    game.begin(("medic", (0, 0), 1), hazards=(Card(Hazard.TREMOR),) * 3)
    _, figure = (it.rect for it in game.scene.focus.controls if it.key == "caver medic")
    assert not game.says("Hurt this round")
    game.point_at(figure.center)
    assert game.says("Hurt this round")


def test_a_hazard_that_is_no_longer_news_gets_no_tip(game):
    game.context.change_settings(tips=True)
    game.begin(
        "medic", cave=corridor("plain", "plain", "plain", "plain"), nightmares=((4, 0),), moves=["end"]
    )
    assert game.says("Nightmares move every round")
    game.click_cell(-1, 0)
    assert not game.says("New hazard")


def test_a_toast_does_not_lie_on_a_note(game):
    game.context.change_settings(tips=True)
    game.begin("medic")
    game.context.toasts.show("A toast of some length, as a refusal or a joining pad brings.")
    game.wait(0.3)
    toast = next(it.rect for it in game.app.ui.written if it.text.startswith("A toast"))
    assert game.says("Find the Exit")
    assert not game.control("note").rect.colliderect(toast)
    game.press(Command.UP)
    assert game.says("Place a new tile")
    assert not game.control("note").rect.colliderect(toast)


def test_whoever_has_explored_is_not_told_how(game):
    game.context.change_settings(tips=True)
    game.begin("medic", "scout", moves=["explore E", "place NESW"])
    game.click_cell(2, 0, second=True)
    assert game.moves[2] == "reveal E"
    assert not game.says("Explore costs only 1 AP")


def test_advice_that_can_wait_comes_once_in_a_round(game):
    game.context.change_settings(tips=True, tips_seen=("hazard gas",))
    game.begin("medic", cave=corridor(*["plain"] * 12), moves=["end"])
    assert game.says("Know the odds")
    game.click_cell(1, 0)
    assert not game.says("Plan ahead")
    game.press(Command.END_TURN, Command.END_TURN)
    game.wait(0.3)
    assert game.says("Plan ahead")
