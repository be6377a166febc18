from datetime import date

import pygame

from subterra_game.engine.graphics.cache import clear_every_cache
from subterra_game.engine.input.intents import Command
from subterra_game.files.history import saves
from subterra_game.files.records import write_record
from subterra_game.games import GAMES
from subterra_game.rules.grades import Medal
from subterra_game.screens import backdrops, pictures
from subterra_game.screens.navigation import Navigation
from subterra_game.table.escape.dealer import daily_record
from tests.screens.tables import finished, nearly_out


def with_saves(game, count):
    tables = [nearly_out(writer=game.app.writer) for _ in range(count)]
    tables[-1].play("exert")
    game.app.writer.flush()
    game.go(Navigation.title)
    return tables


def drop(game, path):
    game.frame(events=[pygame.Event(pygame.DROPFILE, file=str(path))])


def test_at_first_one_press_starts_a_beginners_game(title):
    assert not title.says("Continue")
    title.press(Command.CONFIRM)
    summary = title.scene.table.summary
    assert (len(summary.team), summary.difficulty) == (4, "normal")


def test_the_first_frame_loads_no_illustration_and_the_second_has_both_posters(title, monkeypatch):
    loaded, load = [], pictures.load_picture
    monkeypatch.setattr(pictures, "load_picture", lambda name: loaded.append(name) or load(name))
    clear_every_cache()
    backdrops.fade_in_next_backdrop()
    title.frame()
    assert (loaded, title.says("Escape"), title.says("Tunnels")) == ([], True, True)
    title.frame()
    backdrops.forget_backdrops()
    assert {f"poster-{game}.webp" for game in GAMES} < set(loaded)


def test_a_seed_from_the_command_line_deals_the_next_game_only(title):
    title.context.seed = 7
    title.click("quick")
    assert title.scene.table.record.setup.seed == 7
    assert title.context.seed is None


def test_one_press_continues_the_only_unfinished_game(title):
    (table,) = with_saves(title, 1)
    title.press(Command.CONFIRM)
    assert title.scene.table.moves == table.moves


def test_several_unfinished_games_are_listed_with_the_last_played_first(title):
    tables = with_saves(title, 3)
    title.choose("continue", "game-0")
    assert title.scene.table.record.slot == tables[-1].record.slot


def test_a_game_is_deleted_only_after_asking(title):
    with_saves(title, 2)
    title.click("continue", "delete-0", "keep")
    assert len(saves.unfinished(GAMES)[0]) == 2
    title.click("delete-0", "delete", "delete-0", "delete")
    assert not saves.any_unfinished()
    assert title.scene.focus.key == "quick"


def test_a_damaged_save_is_reported_at_the_start_and_its_copy_plays(title):
    table = nearly_out(writer=title.app.writer)
    title.app.writer.flush()
    saves.save_file(table.record).write_text("{")
    title.app.navigator.title()
    title.scene._saved.first_few()
    title.frame()
    assert title.says("its last good copy is used")
    title.click("ok", "continue")
    assert title.scene.table.record.slot == table.record.slot


def test_a_dropped_record_opens_where_it_left_off(title, tmp_path):
    table = nearly_out()
    table.play("exert")
    write_record(tmp_path / "from a friend.json", table.record, GAMES)
    drop(title, tmp_path / "from a friend.json")
    assert title.scene.table.moves == table.moves


def test_a_dropped_finished_game_shows_its_medal_and_leaves_the_game_beneath(title, tmp_path):
    write_record(tmp_path / "won.json", finished(Medal.SILVER).record, GAMES)
    title.click("quick")
    playing = title.scene
    drop(title, tmp_path / "won.json")
    assert title.says("Silver")
    title.press(Command.BACK)
    assert title.scene is playing


def test_a_dropped_file_that_is_no_game_is_refused_by_name(title, tmp_path):
    (tmp_path / "holiday.png").write_bytes(b"\x89PNG\r\n")
    drop(title, tmp_path / "holiday.png")
    assert title.says("holiday.png cannot be opened")


def test_the_daily_cave_is_the_same_however_many_play(title):
    title.click("daily", "more-players", "more-players", "start")
    record = title.scene.table.record
    assert (record.setup, record.daily) == (daily_record(date.today()).setup, date.today())
    assert [len(seat.cavers) for seat in record.seats] == [2, 1, 1]


def test_quit_ends_the_game(title):
    title.choose("quit")
    assert not title.app.running
