"""What can be chosen is in plain view, keeps its meaning, and shows what follows."""

from itertools import product

import pytest

from subterra_game.engine.input.intents import Command
from subterra_game.rules.escape.consequences import Threat
from subterra_game.rules.escape.events import TilePlaced
from subterra_game.rules.escape.moves import Action
from subterra_game.rules.escape.pieces import Card, Hazard, Kind, Side, Tile
from subterra_game.screens.escape.play.marks import floor, signs
from subterra_game.screens.escape.props import EscapeProp
from tests.screens.escape.play.tables import CORNER, corridor

RECORDS = "exit-under-the-bar", "explore-becomes-reveal", "safe-looking-death", "demolish-harms-a-friend"


def test_every_part_of_an_open_end_means_explore(game):
    game.resume("explore-becomes-reveal")
    targeting = game.scene.decision.targeting
    ends = [cell for cell, offer in targeting.offers.items() if offer.as_reveal]
    assert any(len(targeting.offers[cell].cells) > 1 for cell in ends)
    for (x, y), aside in product(ends, (-0.3, 0, 0.1, 0.3)):
        game.point_at(game.scene.stage.camera.pixel(x, y + aside))
        assert targeting.offer.action is Action.EXPLORE


@pytest.mark.parametrize("name", RECORDS)
def test_nothing_that_can_be_chosen_is_covered_even_by_the_note(game, name):
    game.resume(name)
    camera, offers = game.scene.stage.camera, game.scene.decision.targeting.offers
    middles = [camera.cell_rect(cell).scale_by(0.6) for cell in offers]
    solid = [it.rect for it in game.scene.focus.controls if not it.see_through]
    for middle in middles:
        assert camera.viewport.contains(middle)
        assert middle.collidelist(solid) == -1
        game.point_at(middle.center)
        assert game.control("note").rect.collidelist(middles) == -1


def test_a_step_to_where_a_nightmare_comes_is_marked_as_death(game):
    game.resume("safe-looking-death")
    decision = game.scene.decision
    steps = {hunt.path[0] for hunt in decision.foresight.hunts(()) if hunt.path}
    (cell,) = steps & decision.targeting.offers.keys()
    assert decision.threat_at(cell) is Threat.KNOCKS_OUT
    game.point_at(game.pixel(*cell))
    assert game.says("Stop there, and a nightmare catches")


def test_each_threat_has_its_own_mark_and_a_risk_never_has_a_certaintys_shape():
    assert len(set(floor.TINTS.values())) == len(Threat)
    shapes = [{floor.TINTS[it][0] for it in Threat if it.certain is certain} for certain in (True, False)]
    assert shapes[0].isdisjoint(shapes[1])


def test_a_blast_shows_what_it_may_do_to_a_friend(game):
    game.resume("demolish-harms-a-friend")
    game.click("demolish")
    game.point_at(game.pixel(*next(iter(game.scene.decision.targeting.offers))))
    assert game.says("Leader: 33% to be knocked out.")


@pytest.mark.parametrize(("faces", "shown"), [((), True), ((1, 4), False)])
def test_the_turns_pointer_keeps_off_a_loose_roofs_numbers(game, monkeypatch, faces, shown):
    cave = (*corridor(Tile(Kind.CAVE_IN, "NW", faces=faces)), ((1, -1), Tile(Kind.CAVE_IN, "S", faces=faces)))
    game.begin(("leader", (1, 0)), cave=cave)
    drawn, real = [], signs.escape_prop
    monkeypatch.setattr(signs, "escape_prop", lambda *arguments: drawn.append(arguments) or real(*arguments))
    game.frame()
    assert bool(drawn) == shown


def test_the_best_rotation_comes_first_and_arrows_are_true(game, monkeypatch):
    game.resume("dead-end-rotation")
    game.click_cell(*Side.E.of(game.table.view().active.at))
    view, drawn, blind = game.table.view(), {}, []
    monkeypatch.setattr(floor, "draw_side", lambda *it, leads_on: drawn.update({it[-1]: leads_on}))
    for _ in view.placing.fits:
        drawn.clear()
        game.frame()
        for side, leads_on in drawn.items():
            beyond = view.cave.get(side.of(view.placing.cell))
            assert leads_on == (beyond is None or side.opposite in beyond.open)
        blind.append(list(drawn.values()).count(False))
        game.press(Command.SECOND_CHOICE)
    assert blind[0] == min(blind) < max(blind)


def test_a_double_click_on_the_confirmation_ends_one_turn_and_does_no_more(game):
    game.begin("climber", "diver", "medic")
    game.click("end")
    game.wait(0.5)
    confirmation = game.control("end anyway").rect.center
    game.click_at(confirmation)
    game.click_at(confirmation)
    assert (game.moves, game.warned(), game.scene.decision.targeting.action) == (["end"], [], None)


def test_the_camera_stays_for_a_beat_with_a_turns_last_tile(game):
    game.context.change_settings(animation_speed="normal")
    far = corridor(*["plain"] * 12)
    game.begin("climber", ("diver", (12, 0)), cave=far, moves=["reveal N", "place NESW"])
    game.click_cell(-1, 0, second=True)
    game.wait_until(lambda: sum(isinstance(event, TilePlaced) for event in game.scene.log) == 2)
    camera = game.scene.stage.camera
    game.wait(0.8)
    assert camera.viewport.contains(camera.resting_rect((-1, 0)))
    game.wait(2)
    assert camera.viewport.contains(camera.resting_rect((12, 0)))


@pytest.mark.parametrize("at", [(0, -1), (0, 1), (1, 0), (-1, 0)])
def test_a_tip_hangs_beside_its_subject(game, at):
    game.context.change_settings(tips=True)
    game.begin("medic", cave=(*corridor(), (at, Tile(Kind.GAS, "NESW"))))
    game.wait(1)
    assert game.scene.note(game.app.ui).subject == at
    paper, tile = game.control("pinned note").rect, game.scene.stage.camera.cell_rect(at)
    assert not paper.colliderect(tile)
    assert paper.colliderect(tile.scale_by(4))


def test_a_leak_is_told_and_is_not_marked_with_claws(game, monkeypatch):
    game.begin("medic", cave=corridor("gas"), moves=["end"])
    marks = {}
    monkeypatch.setattr(
        floor, "chalk", lambda ui, camera, prop, at, *look: marks.update({tuple(map(round, at)): prop})
    )
    game.frame()
    assert marks[1, 0] is EscapeProp.WOUND
    game.point_at(game.pixel(1, 0))
    assert game.says("The gas is leaking now.")


@pytest.mark.parametrize(("role", "words"), [("scout", "Redraw (3 left)"), ("geologist", "Spare: ")])
def test_whoever_may_refuse_a_tile_sees_what_they_have_instead(game, role, words):
    game.begin(role, tiles=(CORNER,) * 5, moves=["reveal E"])
    assert game.says(words)


def test_a_cavers_line_keeps_off_the_choices(game):
    game.begin("medic")
    game.scene.stage.sprites.signs.say(game.table.view().active.role, "Hello")
    game.wait(0.3)
    game.frame()
    camera, offers = game.scene.stage.camera, game.scene.decision.targeting.offers
    middles = [camera.cell_rect(cell).scale_by(0.6) for cell in offers]
    assert game.scene.stage.sprites.signs.line_place.collidelist(middles) == -1


def test_a_drawn_tile_turns_clockwise(game):
    game.begin("medic", tiles=(Tile(Kind.PLAIN, "NES"),) * 5, moves=["reveal N"])
    seen = ""
    for _ in range(3):
        seen += (set("NESW") - set(game.scene.decision.targeting.rotation.sides)).pop()
        game.press(Command.SECOND_CHOICE)
    assert seen in "WNEWN"


def test_a_rotation_that_walls_off_an_open_end_is_marked(game, monkeypatch):
    cave = (*corridor(), ((1, -1), Tile(Kind.PLAIN, "NS")))
    game.begin("medic", cave=cave, tiles=(CORNER,) * 5, moves=["reveal E"])
    game.press(Command.DOWN)
    marks = []
    monkeypatch.setattr(floor, "chalk", lambda ui, camera, prop, at, *look: marks.append((prop, *at)))
    game.frame()
    assert (EscapeProp.CROSS, 1, -0.52) in marks


def test_a_drawn_tile_that_would_knock_the_explorer_out_says_so(game):
    game.begin(("scout", (0, 0), 2), tiles=(Tile(Kind.GAS, "NE"),) * 5, moves=["end", "explore E"])
    assert game.says("This will knock you out!")


def test_a_tile_that_places_itself_is_named(game):
    game.begin("medic", tiles=(Tile(Kind.SQUEEZE, "NS"),) * 5)
    game.click_cell(1, 0, second=True)
    assert [sign.at for sign in game.scene.stage.sprites.signs.signs] == [(1, 0)]


def test_a_tiles_note_tells_of_the_ability_that_overrules_it(game):
    game.begin("diver", cave=corridor(Tile(Kind.WATER, "EW", flooded=True)))
    game.point_at(game.pixel(1, 0))
    assert game.says("Floods do no harm")


def test_demolish_tells_the_charges_left(game):
    game.begin(("engineer", (1, 0)), cave=corridor("plain"))
    assert "(3 left)" in game.control("demolish").tip


def test_just_the_tiles_in_reach_are_tinted_and_a_safe_one_has_no_sticker(game, monkeypatch):
    game.begin("climber", cave=corridor("plain", "plain", "rough", "plain"))
    tints, marks = {}, []
    monkeypatch.setattr(floor, "draw_tints", lambda *where: tints.update(where[-1]))
    monkeypatch.setattr(
        floor, "chalk", lambda ui, camera, prop, at, *look: marks.append((prop, round(at[0])))
    )
    game.frame()
    assert tints.keys() == {(x, 0) for x in range(4)}
    assert tints[3, 0] == floor.ORANGE != tints[2, 0]
    assert marks == [(EscapeProp.RISK, 3)]


@pytest.mark.parametrize("side", [-1, 1])
def test_a_drawn_tile_first_lies_so_that_no_nightmare_gets_through(game, side):
    cave = (*corridor(), ((1, side), Tile(Kind.PLAIN, "NS")))
    game.begin("medic", cave=cave, nightmares=((1, side),), tiles=(CORNER,) * 5, moves=["explore E"])
    assert not game.says("a nightmare catches")
    game.click("turn")
    assert game.says("Stop there, and a nightmare catches the Medic.")


def test_a_reveal_is_not_said_to_take_the_caver_anywhere(game):
    game.begin("medic", cave=corridor("plain"), nightmares=((1, 0),), tiles=(CORNER,) * 5, moves=["reveal W"])
    assert game.says("Stay here, and a nightmare catches the Medic.")


def test_the_risk_of_the_round_is_told_only_where_a_move_changes_it(game):
    cave = (*corridor("plain"), ((-1, 0), Tile(Kind.WATER, "EW")))
    game.begin("medic", cave=cave, hazards=(Card(Hazard.TREMOR), Card(Hazard.FLOOD)) * 2)
    game.point_at(game.pixel(1, 0))
    assert game.says("Walk")
    assert not game.says("Hurt this round")
    game.point_at(game.pixel(-1, 0))
    assert game.says("Hurt this round")


def test_an_open_end_to_reveal_bears_no_sign_of_danger(game):
    game.begin("medic", cave=corridor("plain"), nightmares=((1, 0),))
    game.click("reveal")
    assert game.scene.decision.threat_at((-1, 0)) is Threat.NONE


@pytest.mark.parametrize("side", [Side.N, Side.S])
def test_the_first_tile_is_drawn_under_the_mouse_so_that_a_second_click_places_it(game, side):
    game.begin("medic", tiles=(CORNER,) * 5)
    game.show_as((1066, 600), "en", 1.0)  # As wide for its height as a laptop.
    game.context.change_settings(animation_speed="normal")
    pixel = game.pixel(*side.of((0, 0)))
    for _ in range(2):
        game.click_at(pixel)
        game.wait(1.5)
    assert [move.split()[0] for move in game.moves] == ["explore", "place"]
