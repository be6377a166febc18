"""The ways into a game of Tunnels and out of it."""

import shutil

from subterra_game.engine.audio import Cue
from subterra_game.engine.input.intents import KEYBOARD, TOUCH, Command, Device, DeviceKind, Dropped
from subterra_game.engine.text.bidi import plain
from subterra_game.files.levels.shelf import own_folder
from subterra_game.files.records import write_record
from subterra_game.files.tunnels.box import board_ids, shipped_board
from subterra_game.games import GAMES
from subterra_game.resources import shipped_levels
from subterra_game.rules.tunnels.moves import parse_move
from subterra_game.rules.tunnels.scoring import progress
from subterra_game.screens.aid import aid_words
from subterra_game.screens.navigation import Navigation
from subterra_game.screens.tunnels.ending.scoring import ScoringScene
from subterra_game.screens.tunnels.play.scene import TunnelsScene
from subterra_game.screens.tunnels.setup import TunnelsSetupScene
from subterra_game.screens.tunnels.teaching.lesson import SCRIPT
from tests.screens.tunnels.hands import Hands
from tests.screens.tunnels.tables import ANN, BEN, BOT, played


def test_setup_starts_the_chosen_game_and_is_remembered(title):
    title.click("tunnels", "more-players", "next board", "one_goal", "start")
    setup = title.scene.table.record.setup
    assert (setup.players, setup.board, setup.house.one_goal) == (
        3,
        shipped_board(board_ids()[3]).clockwise(3),
        True,
    )
    title.go(Navigation.title)
    title.click("tunnels", "start")
    again = title.scene.table.record.setup
    assert (again.players, again.board, again.house) == (setup.players, setup.board, setup.house)


def test_the_board_follows_the_number_of_players_until_another_is_chosen(title):
    title.click("tunnels")
    shown = [title.scene.level.id]
    for key in ("more-players", "more-players", "next board", "last board"):
        title.click(key)
        shown.append(title.scene.level.id)
    assert shown == ["twin-hollows", "three-springs", "long-warren", "crystal-veins", "long-warren"]


def test_a_tap_unfolds_the_board_and_the_next_folds_it(title):
    title.click("tunnels")
    title.click("board", "fold", device=TOUCH)
    assert not title.scene.focus.find("fold")


def test_joining_pads_take_the_bots_seat_and_then_new_ones(title):
    title.click("tunnels")
    title.app.devices.pad_seats.plugged_in |= {0, 1, 2, 3}
    for number, count in enumerate((2, 2, 3, 4)):
        title.press(Command.CONFIRM, device=Device(DeviceKind.PAD, number))
        assert len(title.scene.seating.seats) == count
    assert not any(seat.bot for seat in title.scene.seating.seats)
    assert title.app.devices.pad_seats.pads == {0: 0, 1: 1, 2: 2, 3: 3}


def test_people_who_join_by_mouse_take_the_bots_seat_first(title):
    title.click("tunnels", "join", "join", "join")
    assert [seat.bot for seat in title.scene.seating.seats] == [None] * 4


def test_own_and_dropped_boards_can_be_played(title):
    shipped = shipped_levels() / "tunnels" / f"{board_ids()[3]}.tmx"
    (own_folder() / "tunnels").mkdir(parents=True)
    shutil.copy(shipped_levels() / "subterra.tsx", own_folder())
    mine = shutil.copy(shipped, own_folder() / "tunnels" / "mine.tmx")
    (own_folder() / "broken.tmx").write_text("<map", encoding="utf-8")
    title.click("tunnels")
    title.wait(0.5)
    assert len(title.scene.levels) == len(board_ids()) + 1
    title.give(Dropped(KEYBOARD, mine))
    title.click("start")
    assert title.scene.table.record.setup.board == shipped_board(board_ids()[3])


def test_continue_takes_up_a_saved_game_behind_its_curtain(title):
    title.app.preferences.settings = title.app.settings.changed(curtain=True)
    table = played([ANN, BEN], rounds=2, writer=title.app.writer)
    title.app.writer.flush()
    title.go(Navigation.title)
    title.click("continue")
    title.wait(1)
    assert title.scene.table.moves == table.moves
    assert title.says("Pass to Ann")


def test_a_finished_game_opens_on_its_scores_and_can_be_watched_and_played_again(title, tmp_path):
    table = played([ANN, BOT])
    write_record(tmp_path / "game.json", table.record, GAMES)
    title.go(Navigation.open_file, tmp_path / "game.json")
    assert all(str(score.total) in title.texts() for score in table.outcome.scores)
    title.click("watch")
    title.wait_until(lambda: not title.scene.playing, most=600)
    assert title.scene.stage.view.players == table.public_view().players
    title.click("back", "again")
    assert isinstance(title.scene, TunnelsScene)
    assert title.scene.table.record.setup.seed != table.record.setup.seed


def test_scoring_counts_each_part_before_it_names_the_winner(game):
    game.app.preferences.settings = game.app.settings.changed(animation_speed="normal")
    table = played([ANN, BEN, BOT])
    game.go(Navigation.finish, table)
    game.wait(1.6)
    assert all(str(score.rooms) in game.texts() for score in table.outcome.scores)
    assert not game.says("won")
    game.wait(7)
    assert game.says("won")
    assert game.app.audio.heard == [Cue.SCORE] * 5 + [Cue.PODIUM]


def test_conceding_scores_the_game_as_it_stands(game, sit):
    sit(played([ANN, BOT], rounds=3))
    game.press(Command.MENU)
    game.click("concede", "concede")
    assert isinstance(game.scene, ScoringScene)
    assert game.says("conceded")


def test_the_lesson_leads_into_the_game_that_was_chosen(game):
    chosen = played([ANN, BEN], rounds=0).record
    game.go(Navigation.lesson, "tunnels", chosen)
    game.click("skip")
    assert game.scene.table.record.setup == chosen.setup


def test_the_lesson_can_be_followed_and_refuses_anything_else(title):
    title.click("tunnels", "lesson")
    hands, table = Hands(title, KEYBOARD), title.scene.table
    hands.await_turn()
    title.click("draw tunnels")
    assert not table.moves
    for beat in SCRIPT:
        assert hands.await_turn()
        hands.make(parse_move(beat.move))
    assert sum(goal.met for goal in progress(table.view(0), 0)) == 2
    assert not hands.await_turn()
    title.press(Command.CONFIRM)
    assert isinstance(title.scene, TunnelsSetupScene)


def test_the_setup_is_kept_through_a_skipped_lesson(title):
    title.click("tunnels", "more-players", "lesson", "skip")
    assert len(title.scene.seating.seats) == 3


def test_the_setup_is_kept_when_it_is_left(title):
    title.click("tunnels", "more-players", "back", "tunnels")
    assert len(title.scene.seating.seats) == 3


def test_the_scores_say_that_a_hint_helped(game, sit):
    scene = sit(played([ANN, BOT], rounds=2))
    game.press(Command.HINT)
    game.wait_until(lambda: scene.advised)
    game.press(Command.MENU)
    game.click("concede", "concede")
    game.wait(1)
    words = plain(aid_words(scene.table.aid))
    assert words
    assert game.says(words)
