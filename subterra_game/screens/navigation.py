"""The ways between screens. Scenes are imported when they open, so none needs to import another."""

from datetime import date
from pathlib import Path
from typing import TYPE_CHECKING

from subterra_game.files.levels.shelf import is_map
from subterra_game.files.notices import FileError
from subterra_game.files.records import Record
from subterra_game.table.opening import beginners_table, escape_record, open_table, quick_record
from subterra_game.table.table import AnyTable, Table

if TYPE_CHECKING:
    from subterra_game.engine.app import App
    from subterra_game.engine.scene import Scene
    from subterra_game.files.levels.level import Level
    from subterra_game.rules.escape.pieces import Role
    from subterra_game.rules.escape.state import View


def title(app: "App") -> None:
    app.start(app.host.first_scene())


def leave(app: "App") -> None:
    """To the scene beneath, or with none to the title."""
    if len(app.stack.scenes) > 1:
        app.pop()
    else:
        title(app)


def settings(app: "App") -> None:
    from subterra_game.screens.menus.settings import SettingsScene

    app.push(SettingsScene(app))


def logbook(app: "App") -> None:
    from subterra_game.screens.menus.logbook import LogbookScene

    app.push(LogbookScene(app))


# Learning


def rulebook(app: "App") -> None:
    """Opens it at the game being played, or closes it. Away from a table it also offers the lesson."""
    from subterra_game.screens.menus.rulebook import RulebookScene

    table = _table_in_play(app)
    if isinstance(app.scene, RulebookScene):
        app.pop()
    else:
        app.push(
            RulebookScene(
                app, table.game if table else "escape", offer_lesson=table is None and not app.host.locked
            )
        )


def sheets(app: "App", view: "View | None" = None, role: "Role | None" = None) -> None:
    from subterra_game.screens.escape.teaching.sheets import SheetsScene

    app.push(SheetsScene(app, view, role))


def lesson(app: "App", then: Record | None = None, game: str = "escape") -> None:
    """`then` is the game that follows. By default it is a short, easy cave, or the setup of Tunnels."""
    if game == "tunnels":
        from subterra_game.screens.tunnels.teaching.lesson import TunnelsLessonScene

        app.start(TunnelsLessonScene(app, then))
        return
    from subterra_game.screens.escape.teaching.lesson import LessonScene

    first_cave = beginners_table().model_copy(update={"difficulty": "easy", "short": True})
    app.start(LessonScene(app, then or escape_record(first_cave)))


def offer_lesson(app: "App") -> None:
    from subterra_game.screens.menus.lesson_offer import LessonOffer

    if not app.settings.lesson_offered:
        app.push(LessonOffer(app))


def _table_in_play(app: "App") -> AnyTable | None:
    return next((scene.table for scene in app.stack.scenes if hasattr(scene, "table")), None)


# Starting a game


def quick_game(app: "App", seed: int | None = None) -> None:
    """The last table's setup with a new cave, or at first a beginners' team."""
    seed, app.seed = app.seed if seed is None else seed, None
    play(app, Table(quick_record(app.settings.last_table, seed), app.writer))


def new_game(app: "App") -> None:
    from subterra_game.screens.escape.setup.scene import SetupScene

    app.push(SetupScene(app))


def tunnels(app: "App", level: "Level | None" = None) -> None:
    """The setup of Tunnels, on that board or else the last one played."""
    from subterra_game.screens.tunnels.setup import TunnelsSetupScene

    if isinstance(app.scene, TunnelsSetupScene):
        app.pop()
    app.push(TunnelsSetupScene(app, level))


def campaign(app: "App") -> None:
    from subterra_game.screens.menus.levels.campaign import CampaignScene

    app.push(CampaignScene(app))


def party(app: "App") -> None:
    from subterra_game.screens.party.scene import PartyScene

    app.push(PartyScene(app))


def daily(app: "App") -> None:
    from subterra_game.screens.escape.setup.daily import DailyScene

    app.push(DailyScene(app, date.today()))


def open_file(app: "App", path: Path) -> None:
    """A game goes on where it left off. A finished one shows its ending, over whatever is open."""
    if is_map(path):
        from subterra_game.screens.menus.levels.level_opening import open_map

        open_map(app, path)
        return
    try:
        table, notices = open_table(path, app.writer)
    except FileError as error:
        app.tell([error.notice])
        return
    if table.over:
        app.push(_ending(app, table))
    else:
        play(app, table)
    app.tell(notices)


def redrawn_map(app: "App", record: Record) -> bool:
    """Opens this game's map if its author has changed it since. Returns whether it did."""
    from subterra_game.screens.menus.levels.level_opening import open_if_redrawn

    return open_if_redrawn(app, record)


# At the table


def play(app: "App", table: AnyTable) -> None:
    if table.game == "tunnels":
        from subterra_game.screens.tunnels.play.scene import TunnelsScene

        app.start(TunnelsScene(app, table))
    else:
        from subterra_game.screens.escape.play.scene import EscapeScene

        app.start(EscapeScene(app, table))


def pause(app: "App", table: AnyTable) -> None:
    from subterra_game.screens.play.pause import PauseScene

    app.push(PauseScene(app, table))


def finish(app: "App", table: AnyTable) -> None:
    app.start(_ending(app, table))


def watch(app: "App", record: Record) -> None:
    if record.game == "tunnels":
        from subterra_game.screens.tunnels.ending.watch import TunnelsWatchScene

        app.push(TunnelsWatchScene(app, Table(record)))
    else:
        from subterra_game.screens.escape.ending.watch import EscapeWatchScene

        app.push(EscapeWatchScene(app, Table(record)))


def _ending(app: "App", table: AnyTable) -> "Scene":
    if table.game == "tunnels":
        from subterra_game.screens.tunnels.ending.scoring import ScoringScene

        return ScoringScene(app, table)
    from subterra_game.screens.escape.ending.medals import MedalsScene

    return MedalsScene(app, table)
