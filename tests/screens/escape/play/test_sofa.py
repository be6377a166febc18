"""Several people, each with a pad."""

import pygame
import pytest

from subterra_game.engine.input.intents import Command
from subterra_game.engine.text import words
from subterra_game.rules.escape.pieces import Card, Hazard, Kind, Tile
from subterra_game.screens.escape.play.log_scene import LogScene
from subterra_game.screens.escape.setup.scene import SetupScene
from subterra_game.screens.escape.sheets import SheetsScene
from subterra_game.screens.navigation import Navigation
from subterra_game.screens.seats.names import seat_colour
from tests.engine.input.virtual_pad import VirtualPad
from tests.screens.escape.play.tables import CORNER, corridor

CORRIDOR = corridor("plain", "plain", "exit")
TWO_STEPS = "DPAD_RIGHT", "A", "DPAD_RIGHT", "A"


@pytest.fixture
def pads(game):
    game.go(Navigation.title)
    pads = [VirtualPad(game) for _ in range(3)]
    game.app.devices.pad_seats.pads = {0: 0, 1: 1, 2: 2}
    yield pads
    for pad in pads:
        pad.unplug()


def test_pressing_to_join_never_starts_the_game(game, pads):
    game.app.devices.pad_seats.pads = {}
    setup = game.go(Navigation.setup)
    for pad in pads:
        pad.press("A")
    assert len(setup.team.seats) == 3
    pads[0].press("A")
    assert isinstance(game.app.stack.scenes[1], SetupScene)


def test_each_pad_changes_its_own_caver_and_any_starts_the_game(game, pads):
    game.app.devices.pad_seats.pads = {}
    setup = game.go(Navigation.setup)
    for pad in pads:
        pad.press("START")
    before = setup.team.seats
    pads[2].press("X")
    after = setup.team.seats
    assert after[:2] == before[:2]
    assert after[2].cavers[0] not in {caver for seat in before for caver in seat.cavers}
    pads[1].press("START")
    assert game.scene.table.seats == after


def test_a_pad_erases_and_finishes_a_name_with_one_button_each(game, pads):
    setup = game.go(Navigation.setup)
    game.click("seat-0")
    pads[0].press("A", "A", "A", "A", "X", "START")
    assert setup.team.seats[0].name == "Qq"


def test_after_a_restart_each_pad_takes_the_seat_whose_turn_it_plays(game, pads):
    game.begin("climber", "diver", "medic", cave=CORRIDOR)
    seats = game.app.devices.pad_seats
    seats.pads = {}
    pads[1].press("DPAD_RIGHT")
    assert seats.pads == {}
    pads[2].press("A", "DPAD_RIGHT", "A")
    assert (seats.pads, game.moves[:2]) == ({0: 2}, ["walk E", "walk E"])
    assert game.says("This pad plays for")
    pads[2].press("DPAD_RIGHT", "A")
    assert seats.pads == {0: 2}


def test_a_player_exerts_late_with_their_own_pad(game, pads):
    game.begin("climber", "diver", "medic", cave=CORRIDOR)
    pads[0].press(*TWO_STEPS)
    assert game.says("X: Exert")
    pads[2].press("X")
    assert game.moves == ["walk E", "walk E", "end"]
    pads[0].press("X")
    assert game.moves == ["walk E", "walk E", "exert"]


def test_a_waiting_pad_undoes_its_own_move_and_no_other(game, pads):
    game.begin("climber", "diver", "medic", cave=CORRIDOR)
    pads[0].press(*TWO_STEPS)
    pads[2].press("LEFTSTICK")
    assert len(game.moves) == 3
    pads[0].press("LEFTSTICK")
    assert game.moves == ["walk E"]


def test_a_player_on_the_exit_takes_a_turn_with_their_own_pad(game, pads):
    game.begin(("leader", (3, 0)), "diver", cave=CORRIDOR)
    assert game.says("Safe. X: play")
    pads[0].press("X")
    assert (game.moves, game.scene.ready) == ([], True)


def test_the_round_does_not_wait_for_a_player_who_is_out(game, pads):
    game.begin("climber", ("diver", (3, 0)), cave=CORRIDOR)
    pads[0].press(*TWO_STEPS, "Y")
    assert game.table.view().round == 2


def test_a_player_rolls_their_own_die(game, pads):
    game.context.change_settings(roll_by_hand=True)
    game.begin("climber", "diver", moves=["exert"], dice=(6,))
    pads[0].press("Y", "Y")
    assert game.scene.stage.awaiting
    pads[0].press("A")
    game.ask_about(Command.LOG)
    assert game.says("rolled 6 for exertion")


def test_the_table_hears_of_a_pad_that_goes_and_comes_back(game, pads):
    game.begin("climber", "diver")
    pads[1].unplug()
    assert game.says("Player 2 has no pad. Any device can play that seat.")
    pads[1].plug_in()
    assert game.says("This pad plays for Player 2.")


def test_a_hint_shows_though_something_was_aimed_at_and_one_press_follows_it(game, pads):
    game.begin("climber", "diver", cave=CORRIDOR)
    pads[0].press("DPAD_LEFT", "RIGHTSTICK")
    game.wait(0.2)
    hinted = str(game.scene.advised.move)
    assert game.says("Hint: ")
    pads[0].press("A")
    assert game.moves[0] == hinted


@pytest.mark.parametrize(
    ("caver", "tile", "presses", "move"),
    [
        (("climber", (0, 0)), "plain", "DPAD_RIGHT A", "walk E"),
        (("climber", (0, 0)), "plain", "DPAD_UP A", "explore N"),
        (("climber", (0, 0)), "plain", "DPAD_UP X", "reveal N"),
        (("scout", (0, 0)), "squeeze", "DPAD_RIGHT A", "squeeze E"),
        (("climber", (1, 0), 1), "plain", "RIGHTSHOULDER A", "heal climber"),
        (("climber", (1, 0)), Tile(Kind.LEDGE, "EW", barred="E"), "RIGHTSHOULDER A", "rope"),
        (("climber", (1, 0), 1), Tile(Kind.LEDGE, "EW", barred="E"), "RIGHTSHOULDER A", "heal climber"),
        (("climber", (1, 0)), "plain", "RIGHTSHOULDER A", "hide"),
        (("leader", (1, 0)), "plain", "RIGHTSHOULDER A", "direct diver"),
        (("medic", (1, 0), 1), "plain", "LEFTSHOULDER A", "exert"),
        (("climber", (0, 0)), "plain", "Y Y", "end"),
    ],
)
def test_a_routine_move_takes_two_presses(game, pads, caver, tile, presses, move):
    game.begin(caver, "diver", cave=corridor(tile, "plain"))
    pads[0].press(*presses.split())
    assert game.moves[0] == move


def test_the_bar_shows_where_the_shoulder_buttons_lead(game, pads):
    game.begin(("climber", (1, 0), 1), "diver", cave=CORRIDOR)
    pads[0].press("DPAD_RIGHT")
    named = {it.text: game.scene.focus.at(it.rect.center) for it in game.app.ui.written}
    assert (named["RB"].key, named["LB"].key) == ("heal", "exert")


def test_going_round_and_round_reaches_every_button(game, pads):
    game.begin(("climber", (1, 0), 1), "diver", cave=corridor("plain", "plain", "plain"))
    seen = set()
    for _ in range(2 * len(game.keys())):
        pads[0].press("RIGHTSHOULDER")
        seen.add(game.scene.focus.key)
    assert seen >= {"run", "heal", "hide", "exert", "end"}


def test_of_several_patients_the_weakest_is_offered_first(game, pads):
    game.begin(("medic", (1, 0), 2), ("diver", (1, 0), 1), ("scout", (1, 0), 2), cave=CORRIDOR)
    pads[0].press("RIGHTSHOULDER", "A", "A")
    assert game.moves == ["heal diver"]


def test_a_refusal_hides_no_choice_and_goes_with_the_next_move(game, pads):
    game.begin("climber", "diver", cave=CORRIDOR)
    pads[0].press("A")
    game.wait(0.5)
    toast = next(it for it in game.app.ui.written if it.text in game.warned())
    choices = map(game.scene.stage.camera.cell_rect, game.scene.decision.targeting.offers)
    assert toast.rect.collidelist([cell.scale_by(0.6) for cell in choices]) == -1
    pads[0].press("DPAD_RIGHT", "A")
    assert not game.warned()


def test_pointers_that_agree_leave_the_marker_clear(game, pads):
    game.begin("climber", "diver", "medic", cave=CORRIDOR)
    for pad in pads[1:]:
        pad.press("DPAD_LEFT")
    cell = game.scene.stage.camera.cell_rect((-1, 0))
    near = {it.text: it.rect for it in game.app.ui.written if it.rect.colliderect(cell)}
    assert near["2"].right <= near["3"].left
    assert near["3"].bottom <= cell.scale_by(0.6).top


def test_the_scout_redraws_with_one_button(game, pads):
    game.begin("scout", "diver", tiles=(CORNER,) * 4)
    pads[0].press("DPAD_UP", "A", "Y")
    assert game.moves == ["explore N", "redraw"]


@pytest.mark.parametrize("language", ["en", "tr", "fa", words.PSEUDO])
@pytest.mark.parametrize("text_size", [1.0, 1.5])
def test_six_cards_hold_both_chances_and_a_prompt(game, pads, language, text_size):
    cave = corridor(Tile(Kind.CAVE_IN, "EW", faces=(1, 2)), "exit")
    hurt = [(role, (1, 0), 2) for role in ("diver", "engineer", "geologist", "medic")]
    hazards = Card(Hazard.TREMOR), Card(Hazard.CAVE_IN)
    game.begin(("leader", (2, 0)), *hurt, ("bodyguard", (0, 0), 1), cave=cave, hazards=hazards)
    pads[1].press("DPAD_LEFT", "A", "DPAD_RIGHT", "A")
    assert game.says("X: Exert")
    game.show_as((1024, 600), language, text_size)
    assert game.layout_faults() == []


def test_the_caver_to_move_is_marked_in_the_colour_of_the_seat(game):
    game.begin("climber", "diver", "medic", cave=CORRIDOR, moves=["end"])
    x, y = game.scene.stage.head_of("diver")
    shaded = game.app.window.surface.get_at((x - 2, y - game.app.ui.px(26)))
    assert shaded.hsva[0] == pytest.approx(pygame.Color(seat_colour(1)).hsva[0], abs=12)
    assert shaded.hsva[2] > 60


@pytest.mark.parametrize(("button", "page"), [("RIGHTSHOULDER", LogScene), ("LEFTSHOULDER", SheetsScene)])
@pytest.mark.parametrize("seat", [0, 1])
def test_what_the_outlook_names_opens_with_one_press_in_any_turn(game, pads, button, page, seat):
    game.begin("climber", "diver", cave=CORRIDOR)
    pads[seat].press("BACK")
    assert game.says("LB: abilities. RB: log.")
    pads[seat].press(button)
    assert isinstance(game.scene, page)


@pytest.mark.parametrize("seat", [0, 1])
def test_a_tip_names_the_button_that_closes_it_on_any_pad(game, pads, seat):
    game.context.change_settings(tips=True)
    game.begin("medic", "scout", cave=corridor("plain", "plain"), nightmares=((2, 0),))
    pads[0].press("DPAD_LEFT")
    cross = game.control("close tip").rect
    assert any(it.text == "B" and it.rect.colliderect(cross.scale_by(2)) for it in game.app.ui.written)
    scene = game.scene
    pads[seat].press("B")
    assert (game.scene, scene.note(game.app.ui)) == (scene, None)


def test_in_a_crowd_the_caver_to_move_stands_in_front(game):
    game.begin("bodyguard", "climber", "diver", "leader", "medic", "scout")
    heads = {it.role: game.scene.stage.head_of(it.role)[1] for it in game.table.view().cavers}
    assert heads["bodyguard"] > sorted(heads.values())[2]
