import pytest

from subterra_game.engine.text import words
from subterra_game.engine.text.typed import LONGEST_NAME
from subterra_game.files.folders import data_folder
from subterra_game.files.kiosk.approvals import MOST_NAMES, Approvals
from subterra_game.rules.grades import Medal
from subterra_game.screens.kiosk.attract import AttractScene
from subterra_game.screens.navigation import Navigation
from subterra_game.screens.seats.made_up import is_made_up, made_up_names
from tests.games import LOGBOOK
from tests.phones.handset import LOOPBACK, Handset
from tests.screens.kiosk.booth import open_kiosk
from tests.screens.kiosk.test_operator import enter
from tests.screens.tables import finished


def sign(game, name):
    game.go(Navigation.finish, finished(Medal.GOLD, game.app.writer))
    game.click("sign")
    game.scene.text = name
    game.click("done")


def board(game):
    game.context.host.end_visit()
    game.open(AttractScene(game.context.host, 1))
    return " | ".join(game.texts())


@pytest.mark.parametrize("language", words.LANGUAGES)
def test_made_up_names_are_different_short_and_in_the_language(language):
    english = made_up_names(999)
    with words.speaking(language):
        names = made_up_names(999)
    assert len(set(names)) == 256 > MOST_NAMES
    assert all(len(name) <= LONGEST_NAME and "…" not in name and is_made_up(name) for name in names)
    assert language == "en" or not set(names) & set(english)


def test_a_name_is_picked_and_one_typed_earlier_in_the_day_is_hidden(game):
    finished(Medal.GOLD, game.app.writer, team_name="Rude")
    open_kiosk(game, board_names="picked")
    game.go(Navigation.finish, finished(Medal.GOLD, game.app.writer))
    assert game.scene.focus.key == "sign"
    game.click("sign", "more")
    name = game.scene.names[4]
    game.click("pick-4", "back")
    assert game.says("Change the name")
    game.click("sign")
    assert (game.scene.typing, game.scene.names[0]) == (False, name)
    assert name in board(game)
    assert "Rude" not in board(game)


def test_a_name_shows_only_once_it_is_approved(game):
    open_kiosk(game, board_names="approved")
    for name in ("Rude", "Kind"):
        sign(game, name)
        assert not game.says(name)
    kind, rude = (entry.team_name for entry in LOGBOOK.entries())
    assert kind in board(game)
    game.app.writer.flush()
    assert [it.name for it in Approvals(game.app.writer).waiting] == ["Rude", "Kind"]
    enter(game)
    game.click("approvals", "refuse", "refuse")
    game.wait(1)
    game.click("approve")
    assert [name in board(game) for name in ("Rude", rude, "Kind", kind)] == [False, True, True, False]
    game.app.writer.flush()
    assert not [path for path in data_folder().rglob("*.*") if b"Rude" in path.read_bytes()]
    assert game.context.host.admit_name("Kind") == "Kind"
    enter(game)
    game.click("names", "name-0", "remove")
    assert "Kind" not in board(game)
    assert game.context.host.admit_name("Kind") != "Kind"


@pytest.mark.parametrize("naming", ["picked", "approved", "typed", "none"])
def test_a_name_from_a_phone_obeys_the_config(game, naming):
    open_kiosk(game, board_names=naming, phones=True)
    game.go(Navigation.quick_game)
    game.context.phones.open(LOOPBACK)
    Handset(game).sit("Rude", 0)
    name = game.scene.table.seats[0].name
    assert is_made_up(name) if naming == "approved" else name == "Rude" * (naming == "typed")


def test_a_flood_of_names_is_capped_and_no_stand_in_is_shared(game):
    kiosk = open_kiosk(game, board_names="approved")
    given = [kiosk.admit_name(f"Name {number}") for number in range(MOST_NAMES + 30)]
    assert len(kiosk.names.approvals.waiting) == len(set(given[:MOST_NAMES])) == MOST_NAMES
    assert not set(given[:MOST_NAMES]) & set(given[MOST_NAMES:])
