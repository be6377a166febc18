from dataclasses import replace

from subterra_game.engine.input.intents import Command
from subterra_game.files.setup import Seat
from subterra_game.files.tunnels.record import tunnels_record
from subterra_game.games import GAMES
from subterra_game.rules.grades import Medal
from subterra_game.screens.menus import logbook
from subterra_game.table.table import Table
from tests.screens.tables import finished


def medal_counts(game):
    game.click("medals")
    texts = game.texts()
    return texts[texts.index("Normal") - 4 : texts.index("Normal")]


def test_medals_add_up_and_practice_earns_none(title):
    for medal in (Medal.GOLD, Medal.BRONZE, Medal.BRONZE):
        finished(medal, title.app.writer)
    finished(Medal.GOLD, title.app.writer, practice=True)
    title.click("logbook")
    assert [text for text in title.texts() if text in ("Gold", "Bronze", "Practice")] == [
        "Practice",
        "Bronze",
        "Bronze",
        "Gold",
    ]
    assert medal_counts(title) == ["1", "–", "2", "–"]


def test_an_old_game_is_found_a_page_on_and_watched(title, monkeypatch):
    monkeypatch.setattr(logbook, "PAGE", 2)
    oldest, *_ = (finished(medal, title.app.writer) for medal in (Medal.SILVER, Medal.GOLD, Medal.GOLD))
    title.choose("logbook", "older", "game-0", "watch")
    assert title.scene.table.moves == oldest.moves
    title.press(Command.BACK, Command.BACK)
    assert title.says("2 of 2")


def test_a_game_whose_file_has_gone_says_so(title, home):
    finished(writer=title.app.writer)
    title.click("logbook")
    next((home / "logbook").glob("*.json")).unlink()
    title.click("game-0")
    assert title.says("cannot be read")


def test_a_game_of_tunnels_is_listed_with_its_winner(title):
    seats = [Seat(name="Ada"), Seat(name="Çağrı")]
    table = Table(tunnels_record(seats, seed=1), GAMES)
    while not table.over:
        table.play(GAMES["tunnels"].choose("random", table.view(table.decider), table.bot_seed).move)
    Table(replace(table.record, moves=table.moves[:-1]), GAMES, title.app.writer).play(table.moves[-1])
    (winner,) = table.summary.winners
    title.click("logbook")
    assert title.says(f"{seats[winner].name} won")
