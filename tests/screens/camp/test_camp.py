import pytest

from subterra_game.engine.input.intents import TOUCH, Command
from subterra_game.engine.text import words
from subterra_game.engine.text.bidi import plain
from subterra_game.screens.camp.ring import Ring, body_at, places_for
from subterra_game.screens.camp.tags import arrow_boxes
from subterra_game.screens.escape.names import ability_text
from subterra_game.screens.escape.setup.cavers import CaverPicker
from subterra_game.screens.navigation import Navigation
from tests.engine.input.virtual_pad import VirtualPad


@pytest.fixture
def pads(title):
    pads = [VirtualPad(title) for _ in range(4)]
    yield pads
    for pad in pads:
        pad.unplug()


def gathered(game, pads, name=None):
    camp = game.go(Navigation.setup, name)
    for pad in pads:
        pad.press("A")
    return camp


def reads_about(game, role):
    return all(game.says(ability_text(ability)) for ability in role.abilities)


def test_four_pads_choose_cavers_and_names_at_the_same_time(title, pads):
    camp = gathered(title, pads)
    before = camp.team.roles
    presses = (
        ("DPAD_RIGHT", "DPAD_RIGHT", "DPAD_LEFT", "A"),
        ("Y", "A", "DPAD_RIGHT", "A"),
        ("Y", "DPAD_DOWN", "A", "A"),
        ("DPAD_LEFT", "Y", "A", "X"),
    )
    for at_once in zip(*presses, strict=True):
        for pad, button in zip(pads, at_once, strict=True):
            pad.press(button)
            assert title.scene is camp
    chosen = camp.team.roles
    assert [now is was for now, was in zip(chosen, before, strict=True)] == [False, True, True, False]
    pads[0].press("START")
    record = title.scene.table.record
    assert [seat.name for seat in record.seats] == ["", "Ab", "Hh", ""]
    assert [member.caver for member in record.setup.team] == chosen


def test_everyone_reads_their_own_cavers_abilities(title, pads):
    camp = gathered(title, pads)
    assert all(reads_about(title, role) for role in camp.team.roles)
    pads[1].press("A")
    assert [reads_about(title, role) for role in camp.team.roles] == [True, False, True, True]


def test_a_pad_goes_through_both_its_cavers_and_then_steers(title, pads):
    camp = gathered(title, pads[:2])
    before = camp.team.roles
    pads[1].press("A", "DPAD_RIGHT", "A")
    assert [now is was for now, was in zip(camp.team.roles, before, strict=True)] == [True, True, True, False]
    assert list(camp.hands.busy) == [0]
    focused = camp.focus.key
    pads[1].press("DPAD_DOWN")
    assert camp.focus.key != focused


def test_no_pad_closes_or_covers_the_camp_by_one_press_too_many(title, pads):
    camp = gathered(title, pads)
    pads[0].press("B", "B", "B", "A", "A", "A")
    assert title.scene is camp


def test_a_pad_that_goes_takes_its_note_along(title, pads):
    camp = gathered(title, pads)
    pads[3].unplug()
    assert list(camp.hands.busy) == [0, 1, 2]
    title.click("fewer-players", "fewer-players")
    assert list(camp.hands.busy) == [0, 1]


@pytest.mark.parametrize(("language", "name"), [("en", "Aa"), ("tr", "Aa"), ("fa", "آآ")])
def test_diggers_are_named_in_the_alphabet_of_the_language(title, pads, language, name):
    words.use_language(language)
    camp = gathered(title, pads, "tunnels")
    pads[2].press("Y", "A", "A", "Y")
    assert camp.seating.seats[2].name == name


def test_the_mouse_reads_by_pointing_and_turns_by_the_arrows(title):
    camp, ui = title.go(Navigation.setup), title.app.ui
    first = camp.team.roles[0]
    assert not reads_about(title, first)
    title.point_at(title.control("caver-0").rect.center)
    assert reads_about(title, first)
    earlier, later = (ui.pixels(arrow).center for arrow in arrow_boxes(body_at(ui, 1)))
    title.click_at(later)
    assert camp.team.roles[0] is not first
    title.click_at(earlier)
    assert camp.team.roles[0] is first
    title.click_at(later, TOUCH)  # A finger is shown no arrows.
    assert isinstance(title.scene, CaverPicker)


def test_the_stumps_seat_a_person_and_a_bot(title):
    camp = title.go(Navigation.setup)
    title.click("add-bot", "join")
    assert [seat.bot for seat in camp.seating.seats] == [None, "steady", None]


@pytest.mark.parametrize(("name", "most"), [("escape", 6), ("tunnels", 4)])
def test_bots_can_be_added_until_the_table_is_full_though_no_stump_is_free(title, name, most):
    camp = title.go(Navigation.setup, name)
    while title.scene.focus.find("add-bot"):
        title.click("add-bot")
        assert not title.layout_faults()
    assert [seat.bot for seat in camp.seating.seats][2:] == ["steady"] * (most - 2)


def test_the_last_table_starts_with_one_press(title):
    title.go(Navigation.setup)
    title.press(Command.CONFIRM)
    assert len(title.scene.table.record.setup.team) == 4


def test_a_new_caver_walks_up_and_then_stands(title):
    team = title.go(Navigation.setup).team
    ring = Ring([member.figure for member in team.members])
    team.turn(0, -1)
    figures = [member.figure for member in team.members]
    ring.update(figures, 0.05, still=False)
    assert ring.lively
    ring.update(figures, 1, still=False)
    assert not ring.lively


def test_pads_that_kept_their_seats_are_told_how_to_choose(title, pads):
    gathered(title, pads)
    camp = title.go(Navigation.setup)
    title.click(*["more-players"] * 3)
    pads[2].press("DPAD_UP")
    assert title.says("X on your pad changes your caver.")
    pads[2].press("X")
    assert list(camp.hands.busy) == [2]


@pytest.mark.parametrize("language", ["en", "tr", "fa"])
@pytest.mark.parametrize("readers", [1, 4])
def test_with_large_text_no_note_covers_its_reader(title, pads, language, readers):
    camp, ui = gathered(title, pads[:readers]), title.app.ui
    title.lay_out((1280, 720), language, 1.5)
    if readers == 1:
        title.point_at(title.control("caver-0").rect.center)
    for slot, place in enumerate(places_for(readers) if readers > 1 else places_for(4)[:1]):
        brow = ui.pixels(body_at(ui, place).moved(0, 40)).top
        for ability in camp.team.roles[slot].abilities:
            written = next(it for it in ui.written if plain(it.text) == ability_text(ability))
            assert written.rect.bottom < brow
