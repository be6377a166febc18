"""A result as one row of a board: its place, its medal or score, its name, and what was played."""

from collections.abc import Iterable

from subterra_game.engine import theme
from subterra_game.engine.graphics.box import Box
from subterra_game.engine.graphics.icons import Icon
from subterra_game.engine.graphics.skin import Frame, Prop
from subterra_game.engine.graphics.ui import Align, Ui
from subterra_game.engine.text.styles import BODY, HEADING, SMALL, Style
from subterra_game.engine.text.typed import one_line, tidy_name
from subterra_game.engine.text.words import later, listing, number, tr, tr_count
from subterra_game.engine.widgets import (
    GAP,
)
from subterra_game.files.history import results
from subterra_game.files.history.logbook import Entry
from subterra_game.files.party import Person
from subterra_game.rules.grades import Medal
from subterra_game.screens.aid import aid_words
from subterra_game.screens.context import Context
from subterra_game.screens.medals import medal_colour, medal_name
from subterra_game.screens.menus.game_rows import game_title
from subterra_game.screens.pictures import medal_picture

#: For teams that type no name. They are stored in English.
TEAM_NAMES = (
    later("The Bats"),
    later("The Moles"),
    later("The Owls"),
    later("The Foxes"),
    later("The Badgers"),
    later("The Bears"),
    later("The Spiders"),
    later("The Fireflies"),
)
_NAME = Style(40, HEADING.face)
_LONGEST_NAME = 80


def result_height(ui: Ui) -> float:
    return ui.line(_NAME) + ui.line(SMALL) + 16


def team_label(name: str) -> str:
    return tr(name) if name in TEAM_NAMES else one_line(name[:_LONGEST_NAME]).strip()


def person_label(person: Person) -> str:
    return tidy_name(person.name) or tr("?")


def people_label(people: Iterable[Person]) -> str:
    return listing(map(person_label, people))


def points_label(points: int) -> str:
    return tr_count("{count} point", "{count} points", points)


def medal_of(entry: Entry) -> Medal:
    return Medal(entry.summary.medal or Medal.FAILURE)


def result_label(entry: Entry) -> str:
    """Of a team's game, such as "Gold, 12 rounds"."""
    verdict = tr("Conceded") if entry.conceded else medal_name(medal_of(entry))
    return listing([verdict, tr_count("{count} round", "{count} rounds", entry.summary.round)])


def help_label(entry: Entry) -> str:
    return aid_words(entry.aid) if entry.aid.helped else ""


def whole_result_label(entry: Entry) -> str:
    return " · ".join(filter(None, (result_label(entry), help_label(entry))))


def shown_name(entry: Entry) -> str:
    return team_label(results.name_of(entry)) or tr("Unknown explorers")


def draw_result(
    ui: Ui, context: Context, box: Box, place: int, name: str, entry: Entry | None, *, lit: bool = False
) -> None:
    """Without an entry, the row is of a team that is yet to play."""
    ui.frame(Frame.NOTE, box, theme.LAMP if lit else None)
    rank, rest = box.inset(16, 8).cut_start(52, 4)
    badge, rest = rest.cut_start(min(rest.height, 96), 16)
    colour = theme.LAMP if place == 1 and entry else theme.QUIET
    if entry:
        ui.text(number(place), rank, HEADING, colour, Align.MIDDLE)
    else:
        ui.prop(Prop.ARROW if lit else Prop.PIN, rank.centred(*(36, 44) if lit else (22, 22)))
    if entry is None:
        ui.icon(Icon.PEOPLE, badge.centred(48, 48), theme.DISABLED)
        note = tr("Yet to play")
    else:
        verdict, rest = rest.cut_end(min(ui.grown(200, 0.5), rest.width * 0.36), GAP)
        _draw_verdict(ui, badge, verdict, entry)
        note = listing(filter(None, (help_label(entry), game_title(context, entry, entry.summary))))
    first, second = rest.centred(rest.width, result_height(ui) - 16).cut_top(ui.line(_NAME))
    ui.text(name, first, _NAME, may_cut=True)
    ui.text(note, second, SMALL, theme.QUIET, may_cut=True)


def draw_open_place(ui: Ui, box: Box, place: int) -> None:
    ui.frame(Frame.WELL, box)
    rank, rest = box.inset(16, 8).cut_start(52, 4)
    badge, rest = rest.cut_start(min(rest.height, 96), 16)
    ui.text(number(place), rank, HEADING, theme.QUIET, Align.MIDDLE)
    ui.icon(Icon.MEDAL, badge.centred(48, 48), theme.DISABLED)
    ui.text(tr("This place could be yours"), rest, BODY, theme.QUIET)


def _draw_verdict(ui: Ui, badge: Box, box: Box, entry: Entry) -> None:
    summary = entry.summary
    if summary.medal:
        medal = Medal(summary.medal)
        ui.image(medal_picture(medal, ui.px(badge.width * 1.1)), badge)
        verdict, colour = medal_name(medal), medal_colour(medal)
    else:
        ui.icon(Icon.MEDAL, badge.centred(56, 56), theme.LAMP)
        score = summary.scores[results.best_seat(entry)]
        verdict, colour = points_label(score), theme.LAMP
    first, second = box.centred(box.width, result_height(ui) - 16).cut_top(ui.line(_NAME))
    ui.text(verdict, first, _NAME, colour, Align.END)
    ui.text(tr_count("{count} round", "{count} rounds", summary.round), second, SMALL, theme.QUIET, Align.END)
