"""Ways over several turns, for any caver."""

import pytest

from subterra_game.engine.input.intents import KEYBOARD, MOUSE, TOUCH, Command, Device, DeviceKind
from subterra_game.rules.escape.pieces import Card, Hazard, Kind, Role, Tile
from subterra_game.screens.escape.play.marks import trails
from tests.screens.escape.play.hands import Hands
from tests.screens.escape.play.tables import CROSSING, corridor

LONG = corridor(*["plain"] * 6, "exit")
DEVICES = [MOUSE, KEYBOARD, TOUCH, Device(DeviceKind.PAD)]


def begin(game, *team, **setup):
    game.begin(*team, **setup)
    game.press(Command.WHOLE_CAVE)
    game.wait(1)


def test_pointing_far_off_tells_the_turns_the_work_and_the_risk(game):
    rubble, flood = Tile(Kind.CAVE_IN, "EW", rubble=True), Tile(Kind.WATER, "EW", flooded=True)
    begin(game, "medic", "scout", cave=corridor(rubble, flood, "rough", "exit"))
    game.point_at(game.pixel(4, 0))
    assert {"Exit in 4 turns", "Dig", "Swim", "50% to be hurt on the way."} <= set(game.texts())


def test_where_there_is_no_way_the_note_says_what_blocks_it(game):
    begin(game, "medic", "scout", cave=LONG, nightmares=((5, 0),))
    game.point_at(game.pixel(7, 0))
    assert {"Exit: no way", "A nightmare is in the way."} <= set(game.texts())
    game.click_cell(7, 0)
    assert game.moves == []


@pytest.mark.parametrize("device", DEVICES, ids=lambda device: device.kind.name)
def test_this_turns_part_is_made_and_the_rest_is_offered_in_the_next(game, device):
    begin(game, "climber", cave=LONG)
    hands = Hands(game, device)
    hands.pick((5, 0))
    game.wait(0.5)
    assert game.moves == ["run E E E"]
    hands.use("end")
    game.wait(0.5)
    assert game.says("Carry on")
    hands.use("go on")
    game.wait(0.5)
    assert game.table.view().caver(Role.CLIMBER).at == (5, 0)
    assert game.scene.controls.goals == {}


def test_going_elsewhere_gives_the_way_up(game):
    begin(game, "climber", cave=LONG)
    game.click_cell(7, 0)
    game.click("end")
    game.click_cell(2, 0)
    assert game.table.view().caver(Role.CLIMBER).at == (2, 0)
    assert not game.says("Carry on")


@pytest.mark.parametrize("device", DEVICES, ids=lambda device: device.kind.name)
def test_a_way_is_planned_for_another_caver_and_waits_for_their_turn(game, device):
    begin(game, "climber", ("diver", (3, 0)), cave=LONG)
    game.press(Command.BACK)  # While the outlook is up, Next opens the log.
    hands = Hands(game, device)
    hands.use("caver diver")
    hands.pick((6, 0))
    assert (game.moves, game.scene.controls.goals) == ([], {Role.DIVER: (6, 0)})
    game.press(Command.END_TURN, Command.END_TURN, Command.CONFIRM)
    assert game.moves[:2] == ["end", "run E E E"]


def test_each_caver_shows_the_turns_to_the_exit(game):
    begin(game, "climber", ("diver", (5, 0)), cave=LONG, hazards=(Card(Hazard.GAS),) * 9)
    for role, turns in (("climber", "3"), ("diver", "1")):
        row = game.control(f"caver {role}").rect.scale_by(2, 1)
        assert turns in [it.text for it in game.app.ui.written if row.contains(it.rect)]
    game.ask_about("caver climber")
    assert game.says("Exit in 3 turns")


@pytest.mark.parametrize(("cards", "verdict"), [(2, "Behind"), (20, "Ahead")])
def test_before_the_exit_is_out_the_deck_shows_the_pace(game, cards, verdict):
    tiles = (*(CROSSING,) * 20, Tile(Kind.EXIT, "N"))
    begin(game, "climber", "diver", tiles=tiles, hazards=(Card(Hazard.GAS),) * cards)
    assert verdict in game.texts()
    game.ask_about("deck")
    assert game.says("The Exit is among the last")


@pytest.mark.parametrize(("role", "offered"), [("climber", False), ("scout", True)])
def test_what_lies_behind_a_nightmare_is_offered_only_to_the_stealthy(game, role, offered):
    begin(game, role, "diver", cave=LONG, nightmares=((2, 0),))
    assert ((3, 0) in game.scene.decision.targeting.offers) == offered


def test_a_nightmare_within_reach_still_tells_of_its_hunt(game):
    begin(game, "climber", cave=LONG, nightmares=((3, 0),))
    game.point_at(game.pixel(3, 0))
    assert {"It hunts the Climber.", "3 steps away", "This will knock you out!"} <= set(game.texts())


def test_a_nightmare_shows_its_whole_path_only_when_pointed_at(game, monkeypatch):
    begin(game, "climber", cave=LONG, nightmares=((5, 0),))
    marks = []
    monkeypatch.setattr(trails, "chalk", lambda ui, camera, gear, at, *look: marks.append(round(at[0])))
    game.frame()
    assert set(marks) <= {4, 5}
    game.point_at(game.pixel(5, 0))
    assert set(marks) >= {0, 1, 2, 3, 4}
    assert {"It hunts the Climber.", "5 steps away"} <= set(game.texts())


def test_undo_takes_back_the_plan_that_the_move_began(game):
    begin(game, "climber", cave=LONG)
    game.click_cell(7, 0)
    game.press(Command.UNDO)
    assert (game.moves, game.scene.controls.goals) == ([], {})


def test_the_pace_holds_for_a_round(game):
    tiles = (*(CROSSING,) * 20, Tile(Kind.EXIT, "N"))
    begin(game, "climber", tiles=tiles)
    judged = game.scene._prospects.pace
    game.click_cell(1, 0)
    game.wait(0.5)
    assert game.scene._prospects.pace == judged != game.scene.decision.survey.prospects.pace
    game.press(Command.END_TURN, Command.END_TURN)
    game.wait(0.5)
    assert game.scene._prospects.pace == game.scene.decision.survey.prospects.pace


def test_a_way_that_this_turn_finishes_is_named_by_its_actions(game):
    begin(game, ("climber", (1, 0)), cave=corridor(Tile(Kind.SLIDE, "EW", barred="W")))
    game.point_at(game.pixel(0, 0))
    assert any("Rope" in text and "Walk" in text for text in game.texts())


def test_among_the_last_tiles_the_deck_shows_the_chance_of_the_exit(game):
    begin(game, "climber", tiles=(Tile(Kind.EXIT, "N"),))
    assert "Exit: 100%" in game.texts()


def test_while_planning_for_another_the_belt_offers_only_to_stop(game):
    begin(game, "climber", "diver", cave=LONG)
    game.click("caver diver")
    assert not game.scene.focus.find("run")
    game.click("cancel")
    assert game.scene.focus.find("run")


def test_a_risk_on_the_way_is_told_with_its_cause(game):
    begin(game, "climber", cave=corridor("rough", "plain", "plain", "exit"))
    for goal in (2, 4):
        game.point_at(game.pixel(goal, 0))
        assert game.says("Failing costs 1 health")


def test_the_deck_counts_the_harmful_tiles_not_yet_seen(game):
    begin(game, "climber", tiles=(Tile(Kind.GAS, "NS"),) * 2)
    game.ask_about("deck")
    assert game.says("Gas ×2")


def test_in_the_dark_a_step_tells_the_chance_of_being_lost(game):
    begin(game, "climber", cave=LONG, hazards=())
    game.point_at(game.pixel(1, 0))
    assert game.says("Knocked out or lost")


@pytest.mark.parametrize(("goal", "told"), [(4, True), (5, False)])
def test_the_note_says_when_an_exert_would_finish_the_way(game, goal, told):
    begin(game, "climber", cave=LONG)
    game.point_at(game.pixel(goal, 0))
    assert game.says("Exert would get you there") == told


def test_the_lamp_tells_the_last_round_from_out_of_time(game):
    begin(game, "climber", cave=LONG, hazards=(), dice=(6,))
    assert game.says("Last round")
    game.press(Command.END_TURN, Command.END_TURN)
    game.wait(1)
    assert "Out of Time" in game.texts()
    assert not game.says("Last round")


def tickets_of(game, role):
    game.wait(0.5)
    row = game.control(f"caver {role}").rect.scale_by(2.4, 1)
    return [it.text for it in game.app.ui.written if row.contains(it.rect)][1:]


def test_a_spent_turn_does_not_count_toward_the_exit(game):
    begin(game, "climber", cave=corridor(*["plain"] * 8, "exit"))
    assert tickets_of(game, "climber") == ["3"]
    game.click_cell(3, 0)
    assert (game.moves, tickets_of(game, "climber")) == (["run E E E"], ["2"])


def test_an_exert_that_would_reach_the_exit_in_time_is_counted_for_any_caver(game):
    begin(game, ("climber", (3, 0)), ("diver", (3, 0)), ("leader", (2, 0)), cave=LONG, hazards=())
    assert [tickets_of(game, role)[0] for role in ("climber", "diver", "leader")] == ["1", "1", "2!"]
    game.ask_about("caver diver")
    assert game.says("An Exert would get this caver out")


def test_the_unconscious_show_the_turns_that_they_would_need(game):
    begin(game, "climber", ("diver", (2, 0), 0), cave=LONG)
    assert tickets_of(game, "diver") == ["2"]
    game.ask_about("caver diver")
    assert game.says("Once woken: Exit in 2 turns")


@pytest.mark.parametrize(("then", "told"), [(Command.NEXT, "Log, newest first"), (Command.PREVIOUS, "Agile")])
def test_one_press_of_a_pad_shows_the_odds_and_the_pace(game, then, told):
    pad = Device(DeviceKind.PAD)
    game.begin("climber", tiles=(*(CROSSING,) * 20, Tile(Kind.EXIT, "N")))
    game.press(Command.WHOLE_CAVE, device=pad)
    assert {"Next hazard", "100%", "Tiles needed in each round"} <= set(game.texts())
    assert game.layout_faults() == []
    game.press(then, device=pad)
    assert game.says(told)
    assert not game.says("Next hazard")


def test_a_nightmare_on_a_tile_that_is_aimed_at_is_picked_out(game):
    game.begin("climber", cave=LONG, nightmares=((1, 0),))
    game.press(Command.RIGHT)
    game.wait(0.1)
    assert game.scene.stage.highlight == game.table.view().nightmares[0].id
