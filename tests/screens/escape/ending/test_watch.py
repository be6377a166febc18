import pytest

from subterra_game.engine.input.intents import MOUSE, Command, Drag
from subterra_game.files.history import saves
from subterra_game.screens.navigation import Navigation
from tests.screens.tables import finished


@pytest.fixture
def table(title):
    table = finished()
    title.go(Navigation.watch, table.record)
    return table


def test_it_plays_to_the_end_stops_and_saves_nothing(title, table):
    title.wait_until(lambda: not title.scene.lively)
    title.app.writer.flush()
    assert title.scene.stage.view == table.view()
    assert not saves.any_unfinished()


def test_pause_holds_and_steps_go_one_move_each_way(title, table):
    title.press(Command.CONFIRM)
    title.wait(2)
    assert title.scene.position == 0
    title.choose("later", "later", "later", "earlier")
    title.wait(1)
    assert title.scene.stage.view == table.view_at(2)


def test_the_timeline_is_dragged_and_stops_at_its_ends(title, table):
    start = title.control("timeline").rect.center
    for x, position in ((1023, len(table.moves)), (0, 0)):
        title.give(Drag(MOUSE, start, (x, start[1]), (1, 0)))
        assert title.scene.stage.view == table.view_at(position)


def test_any_move_can_be_taken_up_as_practice(title, table):
    title.click("later", "later", "practice")
    record = title.scene.table.record
    assert (record.practice, record.moves) == (True, table.moves[:2])


def test_the_end_cannot_be_practised(title, table):
    title.wait_until(lambda: not title.scene.lively)
    title.click("practice")
    assert title.says("The game is over here.")
