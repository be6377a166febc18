import pytest

from subterra_game.engine.audio import Cue
from subterra_game.engine.input.intents import KEYBOARD, MOUSE, TOUCH, Device, DeviceKind
from subterra_game.engine.text.bidi import plain
from subterra_game.rules.escape.moves import ADDED_BY, END, Action, parse_move
from subterra_game.rules.escape.pieces import Cache, Card, Hazard, Kind, Tile
from subterra_game.screens.escape.figure_art import Breed
from subterra_game.screens.escape.orders.summary import sum_up
from subterra_game.screens.escape.play.log import newest_first
from subterra_game.screens.escape.variants import registry
from tests.screens.escape.play.hands import Hands
from tests.screens.escape.play.tables import corridor, staged
from tests.screens.escape.variants import tables
from tests.screens.escape.variants.tables import ITEMS, holding

_HURT_FRIEND = ("medic", (2, 0), 1)
_MOVES = {
    "crawl E": tables.FALLEN,
    "drag W": tables.BY_THE_FALLEN,
    "take": tables.ON_A_CACHE,
    "give medic": tables.ON_A_CACHE,
    "use": holding("chocolate"),
    "use medic": holding("salts", _HURT_FRIEND),
    "use N": holding("dynamite", cave=(((0, 0), Tile(Kind.START, "EW")),)),
    "charge": tables.ON_A_NEST,
    "strike E": tables.BY_A_LEAPER,
}


def begin(game, table, **more):
    team, setup = table
    game.begin(*team, **setup | more)


def told(game):
    return [plain(line.text) for line in newest_first(game.scene.log)]


@pytest.mark.parametrize(
    "device", [MOUSE, TOUCH, KEYBOARD, Device(DeviceKind.PAD, 0)], ids=lambda it: it.kind.name
)
def test_every_new_move_can_be_made(game, device):
    for move, table in _MOVES.items():
        begin(game, table)
        game.wait(1)
        Hands(game, device).make(parse_move(move))
        assert game.moves[:1] == [move]


@pytest.mark.parametrize("device", [MOUSE, KEYBOARD], ids=lambda it: it.kind.name)
def test_an_item_can_be_aimed_while_the_round_waits_to_end(game, device):
    team, setup = holding("dynamite")
    begin(game, (team[:1], setup), hazards=(Card(Hazard.GAS),))
    hands = Hands(game, device)
    for move in ("walk E", "walk E"):
        hands.make(parse_move(move))
        hands.await_turn()
    assert game.scene.decision.held
    hands.use(Action.USE)
    hands.pick((2, -1))
    assert game.moves[2:] == ["use N"]


def test_the_standard_belt_has_nothing_of_the_variants(game):
    game.begin("climber", "medic", cave=corridor("den"))
    assert not {*ADDED_BY, "charges"} & set(game.keys())


def test_the_fallen_have_only_crawl_on_the_belt(game):
    begin(game, tables.FALLEN)
    assert set(Action) & set(game.keys()) == {Action.CRAWL, Action.END}


def test_the_fallen_lie_still_with_one_press(game):
    begin(game, tables.FALLEN)
    assert game.says("Lie still")
    game.click("end")
    assert game.moves == ["end"]


def test_the_way_out_of_the_fallen_is_counted_in_crawls(game):
    begin(game, tables.FALLEN, cave=corridor("plain", "plain", "plain", "exit"))
    game.ask_about("caver climber")
    assert game.says("Exit in 3 turns")
    assert not game.says("Once woken")


def test_a_long_crawl_is_kept_for_the_next_turn(game):
    begin(game, tables.FALLEN, cave=corridor("plain", "plain", "plain", "plain"))
    game.click_cell(4, 0)
    for _ in range(2):
        game.scene.flow.submit(game.table.decider, END)
        game.wait(1)
    game.click("go on")
    assert game.moves[:4] == ["crawl E", "end", "end", "crawl E"]


def test_an_item_says_what_it_does_and_why_not_now(game):
    begin(game, holding("flare"))
    assert "Every nightmare within 3 steps leaves." in plain(game.control("use").tip)
    assert game.control("use").why_not == "It would do nothing now."


def test_a_worn_item_is_not_in_shadow_and_says_that_it_works_by_itself(game):
    begin(game, holding("helmet"))
    assert game.says("Helmet")
    game.click("use")
    assert game.warned() == ["It is worn, and works by itself."]


def test_taking_warns_of_what_is_lost(game):
    begin(game, tables.ON_A_CACHE)
    assert "You would lose: Boots." in plain(game.control("take").tip)


def test_a_far_cache_tells_what_it_holds(game):
    begin(game, holding("boots", caches=(Cache((2, 0), ITEMS["chocolate"]),)))
    game.point_at(game.pixel(2, 0))
    assert game.says("Chocolate")


def test_lighting_the_fuse_before_the_nests_are_found_is_asked_about(game):
    begin(game, tables.ON_A_NEST, cave=corridor("den"), tiles=(Tile(Kind.DEN, "NESW"),))
    game.click("charge")
    assert game.moves == []
    assert game.says("Some nests")


def test_the_last_caver_is_asked_before_leaving_the_nests_alone():
    view = staged("climber", **tables.ON_A_NEST[1]).view()
    assert registry.doubt(view, [parse_move("walk S")])
    assert not registry.doubt(view, [parse_move("walk E")])


def test_the_fuse_burns_down_to_a_blast_and_an_ending_that_says_why(game):
    begin(game, tables.ON_A_NEST)
    game.click("charge")
    game.wait(0.5)
    assert game.says("on the fuse")
    scene = game.scene
    while game.table.outcome is None:
        scene.flow.submit(game.table.decider, END)
    game.wait_until(lambda: game.scene is not scene)
    game.wait(8)
    assert Cue.DETONATION in game.app.audio.heard
    assert game.says("Too few charges")
    assert game.says("The blast")


def test_a_strike_shows_its_odds_and_what_a_miss_costs(game):
    begin(game, tables.BY_A_LEAPER)
    game.point_at(game.pixel(1, 0))
    assert game.says("50%")
    assert game.says("If it misses")


def test_a_leaper_is_told_apart_from_a_nightmare(game):
    begin(game, tables.BY_A_LEAPER, leapers=((2, 0),))
    assert game.scene.stage.sprites.figures.by_piece[0].breed is Breed.LEAPER
    for _ in range(2):
        game.scene.flow.submit(game.table.decider, END)
    game.wait(1)
    assert [line for line in told(game) if "leaper" in line] == [
        "The leaper fled.",
        "A leaper bit the Climber!",
        *["A leaper sprang toward the Climber."] * 2,
    ]


def test_the_turns_to_the_exit_wait_until_the_nests_are_found(game):
    def tickets():
        game.wait(0.5)
        return sum(it.key == "caver medic" for it in game.scene.focus.controls) - 1

    begin(game, tables.ON_A_NEST, cave=corridor("den"), tiles=(Tile(Kind.DEN, "NESW"),))
    assert tickets() == 0
    begin(game, tables.ON_A_NEST)
    assert tickets() == 1


def test_a_fuse_that_a_bot_lit_unseen_is_in_the_summary(game):
    team, setup = tables.ON_A_NEST
    game.begin(*team, bots=("climber",), moves=["charge", "end"], **setup)
    assert "The fuse is lit!" in [row.text for row in sum_up(game.scene.flow, 0)]
