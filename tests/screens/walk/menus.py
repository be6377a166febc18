"""The screens round the board, each as full as it gets."""

from datetime import date

from subterra_game.files.notices import Notice, NoticeKind
from subterra_game.files.records import LevelInfo
from subterra_game.files.settings import settings_file
from subterra_game.rules.grades import Medal
from subterra_game.screens.navigation import Navigation
from tests.screens.tables import FULL_TABLE, finished, nearly_out


def from_title(*keys, saves=0, table=None, played=()):
    def open_it(game):
        for _ in range(saves):
            nearly_out(writer=game.app.writer)
        for medal in played:
            finished(medal, game.app.writer, daily=date.today())
        game.app.writer.flush()
        game.app.preferences.settings = game.app.settings.changed(last_table=table)
        game.go(Navigation.title)
        game.click(*keys)

    return open_it


def paused(*keys):
    def open_it(game):
        game.go(Navigation.pause, nearly_out())
        game.click(*keys)

    return open_it


def medals(medal, **fields):
    def open_it(game):
        game.go(Navigation.finish, finished(medal, **fields))
        game.wait_until(lambda: not game.scene.lively)

    return open_it


def watching(game):
    game.go(Navigation.watch, finished().record)
    game.click("timeline")


def everyone_choosing(game):
    from_title("new", table=FULL_TABLE)(game)
    pads = game.app.devices.pad_seats
    pads.plugged_in |= set(range(6))
    game.scene.seating.reseat([seat.model_copy(update={"bot": None}) for seat in FULL_TABLE.seats])
    for seat in range(6):
        pads.pads[seat] = seat
        game.scene.hands.begin(seat)
    game.scene.hands.spell(2)


def persian_keyboard(game):
    paused("seats", "seat-0", "name", "layout-fa")(game)


def notices(game):
    game.go(
        lambda navigator: navigator.tell([Notice(kind, settings_file(), "the cause") for kind in NoticeKind])
    )


SCENES = {
    "title": from_title(saves=1),
    "continue": from_title("continue", saves=2),
    "settings-game": from_title("settings"),
    "settings-display": from_title("settings", "display"),
    "settings-sound": from_title("settings", "sound"),
    "setup-solo": from_title("new"),
    "setup-six": from_title("new", table=FULL_TABLE),
    "setup-pads": everyone_choosing,
    "setup-cavers": from_title("new", "caver-0"),
    "setup-options": from_title("new", "options"),
    "setup-seed": from_title("new", "options", "seed"),
    "daily": from_title("daily", table=FULL_TABLE, played=[Medal.GOLD]),
    "logbook-empty": from_title("logbook"),
    "logbook": from_title("logbook", played=[Medal.GOLD, Medal.FAILURE]),
    "logbook-medals": from_title("logbook", "medals", played=[Medal.SILVER]),
    "pause": paused(),
    "concede": paused("concede"),
    "seats": paused("seats"),
    "seat": paused("seats", "seat-0"),
    "hand-over": paused("seats", "medic"),
    "keyboard": persian_keyboard,
    "gold": medals(Medal.GOLD),
    "a campaign medal": medals(Medal.SILVER, level=LevelInfo(id="first-light")),
    "restart": paused("restart"),
    "failure": medals(Medal.FAILURE),
    "practice": medals(Medal.SILVER, practice=True),
    "watch": watching,
    "notices": notices,
}
