"""The team on a rope: each caver's face, name and health, with a badge for what is urgent."""

from collections.abc import Callable, Collection, Mapping, Sequence
from fractions import Fraction
from functools import partial
from typing import NamedTuple

from subterra_game.engine import theme
from subterra_game.engine.graphics.box import Box
from subterra_game.engine.graphics.icons import Icon
from subterra_game.engine.graphics.skin import Frame, Prop
from subterra_game.engine.graphics.ui import TARGET, Align, Ui
from subterra_game.engine.input.focus import Control
from subterra_game.engine.input.intents import Command
from subterra_game.engine.text.fonts import Face
from subterra_game.engine.text.styles import LABEL, Style
from subterra_game.engine.text.typed import tidy_name
from subterra_game.engine.text.words import number, percent, tr
from subterra_game.engine.theme import Colour
from subterra_game.engine.widgets import hang_prompt, prompt_width
from subterra_game.engine.widgets.things import FACE_SHARE, pips, portrait
from subterra_game.files.setup import Seat, seat_leading
from subterra_game.rules.escape.forecast import Risk
from subterra_game.rules.escape.pieces import Caver, Role
from subterra_game.rules.escape.state import View
from subterra_game.rules.escape.variants.charges import nests_to_find
from subterra_game.rules.escape.ways import NoWay, Way
from subterra_game.screens.escape import figure_art
from subterra_game.screens.escape.colours import CAVER_COLOURS
from subterra_game.screens.escape.feelings import feeling_of
from subterra_game.screens.escape.figure_art import Feeling
from subterra_game.screens.escape.names import role_name
from subterra_game.screens.escape.play.leads import LATE_EXERT
from subterra_game.screens.escape.play.survey import Prospects
from subterra_game.screens.escape.props import EscapeProp, escape_prop
from subterra_game.screens.escape.variants.charges import is_lit
from subterra_game.screens.escape.variants.items import item_picture
from subterra_game.screens.seats.names import seat_colour

_NAME = Style(30, Face.DISPLAY)
_FACE, _ROW, _HEART, _BADGE = 100, 118, 30, 42
_ITEM = 58
_BUST_ABOVE_THE_PLINTH = 130
OPEN_ORDERS = Command.SECOND_CHOICE
#: A smaller chance of a knock-out is told only when the caver is pointed at.
ALARMING = Fraction(1, 8)


class Team(NamedTuple):
    view: View
    seats: Sequence[Seat]
    #: If the round ended after the move shown. Empty without foresight.
    risks: Mapping[Role, Risk]
    hunted: Collection[Role]
    #: Who has a way to carry on with.
    planned: Collection[Role]
    prospects: Prospects
    #: What a waiting seat's pad can do for a caver.
    prompts: Mapping[Role, str]
    #: For whom the table is planning, if not for the caver to move.
    planner: Role | None
    late_exerter: Role | None
    #: The command that brings the focus to that caver's flask.
    lead: Command | None
    #: The sign of each bot's order, and the bot beside whom the button for orders is shown.
    orders: Mapping[Role, tuple[Icon, Colour]]
    prompted: Role | None


Ticket = tuple[Icon | None, str, Colour]


class _Row(NamedTuple):
    """All that is shown of one caver."""

    role: Role
    typed_name: str
    colour: Colour
    health: int
    feeling: Feeling
    conscious: bool
    active: bool
    first: bool
    planning: bool
    planned: bool
    may_exert: bool
    lead: Command | None
    state: tuple[Icon, Colour] | None
    tickets: list[Ticket]
    order: tuple[Icon, Colour] | None
    prompted: bool
    item: EscapeProp | None


def tag_key(role: Role) -> str:
    return f"caver {role}"


def colour_of(seats: Sequence[Seat], role: Role) -> Colour:
    return seat_colour(seat_leading(seats, role)) if len(seats) > 1 else CAVER_COLOURS[role]


def draw_rope(
    ui: Ui, box: Box, team: Team, pick: Callable[[Role], object], exert: Callable[[Role], object]
) -> None:
    """Each row is remembered by itself, since most events change only one."""
    cavers = team.view.cavers
    ui.remember("rope", box, lambda: ui.rope((box.x + 58, -10), (box.x + 58, box.bottom), 13))
    height = min(ui.grown(_ROW, 0.3), (box.height - _BUST_ABOVE_THE_PLINTH - 12) / len(cavers))
    for caver, place in zip(cavers, box.inset(0, 12).stack(len(cavers), height), strict=True):
        row = _row(team, caver)
        paint = partial(_draw_row, ui, place.inset(10, 0), row, pick, exert)
        ui.remember(f"rope {caver.order}", (row, place), paint, merged=True)


def _row(team: Team, caver: Caver) -> _Row:
    role, view = caver.role, team.view
    seat = team.seats[seat_leading(team.seats, role)]
    return _Row(
        role=role,
        typed_name=seat.name if len(seat.cavers) == 1 else "",
        colour=colour_of(team.seats, role),
        health=caver.health,
        feeling=feeling_of(view, caver),
        conscious=caver.conscious,
        active=caver == view.active,
        first=caver.order == view.first,
        planning=role is team.planner,
        planned=role in team.planned,
        may_exert=role is team.late_exerter,
        lead=team.lead,
        state=_state(team, caver),
        tickets=_tickets(team, caver),
        order=team.orders.get(role),
        prompted=role is team.prompted,
        item=item_picture(caver.item) if caver.item else None,
    )


def _draw_row(
    ui: Ui, place: Box, row: _Row, pick: Callable[[Role], object], exert: Callable[[Role], object]
) -> None:
    beside = _tag(ui, place, row, partial(pick, row.role))
    if row.may_exert:
        _late_exert(ui, beside, row.role, partial(exert, row.role), row.lead)
        beside = beside.moved(TARGET, 0)
    column = beside.centred(0, min(beside.height, len(row.tickets) * (ui.line(LABEL) + 8)))
    for ticket, room in zip(row.tickets, column.rows(len(row.tickets)), strict=True):
        box = _ticket(ui, room, *ticket)
        # To point at a ticket is to ask about its caver.
        ui.add(Control(tag_key(row.role), ui.pixels(box), focusable=False))


def _tag(ui: Ui, place: Box, row: _Row, press: Callable[[], object]) -> Box:
    """Returns the room after it."""
    role, typed = row.role, tidy_name(row.typed_name)
    face = place.cut_start(_FACE)[0].centred(_FACE, _FACE).moved(12 * row.active, 0)
    name, most = typed or role_name(role), role.max_health
    hearts = min(most * _HEART, 4 * _HEART)
    width = max(hearts, min(ui.text_width(name, _NAME), ui.grown(140 if typed else 160, 0.7)))
    height = min(place.height - 10, ui.line(_NAME) + _HEART + 12)
    strap = Box(face.middle[0], place.middle[1] - height / 2, _FACE / 2 + width + 30, height)
    whole = Box(face.x, face.y, strap.right - face.x, _FACE)

    lit = ui.add(Control(tag_key(role), ui.pixels(whole), press))
    edge = theme.LAMP if row.planning else theme.WHITE if lit else None
    ui.frame(Frame.TAG if row.active else Frame.STRAP, strap, edge)
    foot, words = Box(face.right + 6, strap.y + 2, width, height - 10).cut_bottom(_HEART)
    ink = theme.TEXT if row.conscious else theme.DISABLED
    ui.text(name, words.inset(0, -2), _NAME, ink, may_cut=bool(typed))
    pips(ui, foot.cut_start(hearts)[0], Prop.HEART, row.health, most)
    portrait(ui, face, figure_art.portrait(role, ui.px(_FACE * FACE_SHARE), row.feeling), row.colour, edge)

    if row.state:
        _badge(ui, Box(face.x - 6, face.bottom - _BADGE + 4, _BADGE, _BADGE), *row.state)
    if row.order:
        _badge(ui, Box(face.right - 34, face.bottom - _BADGE + 4, _BADGE, _BADGE), *row.order)
    elif row.planned:
        _badge(ui, Box(face.right - 30, face.bottom - 30, 34, 34), Icon.FLAG, theme.LAMP)
    if row.first:
        _badge(ui, Box(face.x - 4, face.y - 2, 30, 30), Icon.TOKEN, theme.LAMP)
    if row.prompted:
        hang_prompt(ui, OPEN_ORDERS, face.right - 36, face.y - 6)
    beside = Box(whole.right + 4, place.y, 0, place.height)
    if row.item:
        for picture, size in ((EscapeProp.GLOW, 1.6 * _ITEM), (row.item, _ITEM)):
            ui.image(escape_prop(picture, ui.px(size)), beside.moved(4, 8))
        return beside.moved(_ITEM / 2 + 4, 0)
    return beside


def _state(team: Team, caver: Caver) -> tuple[Icon, Colour] | None:
    states = (
        (caver.lost, Icon.LOST, theme.HEALTH),
        (team.view.on_exit(caver), Icon.EXIT, theme.GOOD),
        (not caver.conscious, Icon.ASLEEP, theme.HEALTH),
        (caver.diving, Icon.DIVE, theme.FLOOD),
        (caver.hidden, Icon.HIDE, theme.TEXT),
        (caver.role in team.hunted, Icon.NIGHTMARE, theme.NIGHTMARE),
    )
    return next(((icon, colour) for holds, icon, colour in states if holds), None)


def _badge(ui: Ui, box: Box, icon: Icon, colour: Colour) -> None:
    ui.prop(Prop.STUD, box)
    ui.icon(icon, box.inset(box.width * 0.2), colour)


def _tickets(team: Team, caver: Caver) -> list[Ticket]:
    """A pad's prompt, or else the turns to the Exit and an alarming chance of a knock-out."""
    if words := team.prompts.get(caver.role):
        return [(None, words, theme.GOOD if team.view.on_exit(caver) else theme.TEXT)]
    tickets: list[Ticket] = []
    sooner = team.prospects.by_exert.get(caver.role)
    way, icon = sooner or team.prospects.ways_out.get(caver.role), Icon.EXERT if sooner else Icon.EXIT
    if team.view.on_exit(caver) or (nests_to_find(team.view) and not is_lit(team.view)):
        way = None  # The caver is not making for the Exit, or not yet.
    if isinstance(way, Way) and way.turns:
        turns, colour = number(way.turns), theme.GOOD if caver.conscious else theme.QUIET
        tickets.append((icon, turns, colour) if way.in_time else (icon, f"{turns}!", theme.HEALTH))
    elif isinstance(way, NoWay) and caver.conscious:
        tickets.append((Icon.EXIT, "×", theme.HEALTH))
    if (chance := team.risks.get(caver.role, Risk()).knocked_out) >= ALARMING:
        fate = Icon.ASLEEP if team.view.hazards.left else Icon.OUT_OF_TIME
        tickets.append((fate, percent(chance), theme.HEALTH))
    return tickets


def _ticket(ui: Ui, room: Box, icon: Icon | None, words: str, colour: Colour) -> Box:
    width = ui.text_width(words, LABEL) + 18 + 26 * bool(icon)
    box = room._replace(width=width).centred(width, ui.line(LABEL) + 4)
    ui.frame(Frame.WELL, box)
    rest = box.inset(8, 0)
    if icon:
        sign, rest = rest.cut_start(24, 2)
        ui.icon(icon, sign, colour)
    ui.text(words, rest, LABEL, colour, Align.MIDDLE)
    return box


def _late_exert(ui: Ui, room: Box, role: Role, press: Callable[[], object], lead: Command | None) -> None:
    box = room._replace(width=TARGET).centred(TARGET, TARGET)
    tip = tr("The {caver} can still Exert, for one more AP.", caver=role_name(role))
    lit = ui.add(Control(LATE_EXERT, ui.pixels(box), press, tip=tip))
    ui.prop(Prop.STUD, box.inset(3), theme.LAMP if lit else None)
    ui.image(escape_prop(EscapeProp.EXERT, ui.px(52)), box.moved(0, -3))
    if command := Command.CONFIRM if lit else lead:
        hang_prompt(ui, command, box.middle[0] - prompt_width(ui, command) / 2, box.bottom - 14)
