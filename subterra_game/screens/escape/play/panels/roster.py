"""The team's cards: health, standing and risk, with the active caver's abilities beneath."""

from collections.abc import Callable, Collection, Mapping, Sequence
from functools import partial
from typing import NamedTuple

import pygame

from subterra_game.engine import theme
from subterra_game.engine.graphics.box import Box
from subterra_game.engine.graphics.cache import Pool, cached
from subterra_game.engine.graphics.icons import Icon
from subterra_game.engine.graphics.ui import Align, Ui
from subterra_game.engine.input.focus import Control
from subterra_game.engine.text.styles import LABEL, SMALL, STRONG
from subterra_game.engine.text.words import percent, tr
from subterra_game.engine.theme import Colour
from subterra_game.files.setup import Seat, seat_leading
from subterra_game.rules.escape.forecast import Risk
from subterra_game.rules.escape.pieces import Ability, Caver, Kind, Role
from subterra_game.rules.escape.state import View
from subterra_game.screens.escape.animation.badges import badge_of
from subterra_game.screens.escape.figure_art import portrait
from subterra_game.screens.escape.names import ability_name, ability_text, kind_name, role_name
from subterra_game.screens.escape.standing import draw_hearts
from subterra_game.screens.seats.names import seat_colour, seat_name
from subterra_game.table.escape.flow import waits_on_exit

_GAP = 8
_HEART = 28
_SNUG = 0.86


class Roster(NamedTuple):
    view: View
    seats: Sequence[Seat]
    #: If the round ended now. Empty without foresight.
    risks: Mapping[Role, Risk]
    called: Collection[Role]
    #: What a waiting seat's pad can do for a caver.
    prompts: Mapping[Role, str]


def card_key(role: Role) -> str:
    return f"caver {role}"


def draw_roster(ui: Ui, box: Box, roster: Roster, pick: Callable[[Role], object]) -> None:
    cavers = roster.view.cavers
    roomy = ui.line(STRONG) + ui.line(SMALL) + _HEART + 20
    height = min(roomy, (box.height + _GAP) / len(cavers) - _GAP)
    # A large team's cards give up a little, if that leaves room to explain the abilities.
    beneath = max(sum(_ability_heights(ui, box, caver.role)) for caver in cavers) + 4
    if (snug := (box.height - beneath) / len(cavers) - _GAP) >= _SNUG * roomy:
        height = min(height, snug)
    for caver, place in zip(cavers, box.stack(len(cavers), height, _GAP), strict=True):
        key, tip = card_key(caver.role), _tip(roster, caver)
        lit = ui.add(Control(key, ui.pixels(place), partial(pick, caver.role), tip=tip))
        _card(ui, place, roster, caver, lit)
    if active := roster.view.active:
        _abilities(ui, box.cut_top(len(cavers) * (height + _GAP), 4)[1], active)


def _card(ui: Ui, box: Box, roster: Roster, caver: Caver, lit: bool) -> None:
    view = roster.view
    seat = seat_leading(roster.seats, caver.role)
    colour = seat_colour(seat)
    active = caver == view.active
    fill = theme.mix(theme.PANEL, colour, 0.18) if active else theme.PANEL
    ui.panel(
        box, fill, theme.TEXT if lit else colour if active else theme.RAISED, border=4 if active or lit else 2
    )
    air = max(3, min(8, (box.height - 2 * ui.line(SMALL) - _HEART - 7) / 2))
    face, rest = box.inset(12, air).cut_start(84, 12)
    size = ui.px(face.width)
    ui.image(portrait(caver.role, size) if caver.conscious else _greyed(caver.role, size), face)
    if caver.order == view.first:
        token = Box(box.x + 5, box.y + 5, 34, 34)
        ui.panel(token, theme.VOID, theme.LAMP, radius=17)
        ui.icon(Icon.TOKEN, token.inset(6), theme.LAMP)

    hearts, rest = rest.cut_bottom(_HEART + 2)
    name, standing = rest.cut_top(rest.height * (0.53 if air > 3 else 0.5))
    ui.text(role_name(caver.role), name, STRONG, theme.TEXT if caver.conscious else theme.QUIET)
    risk = roster.risks.get(caver.role, Risk())
    if risk.hurt > risk.knocked_out:
        standing = _chance(ui, standing, Icon.WARNING, float(risk.hurt), theme.LAMP)
    fate = Icon.ASLEEP if view.hazards.left else Icon.OUT_OF_TIME
    _chance(ui, hearts.inset(0, -2).moved(0, 2), fate, float(risk.knocked_out), theme.HEALTH)
    if news := _standing(roster, caver):
        ui.text(news[0], standing, SMALL, news[1])
    elif len(roster.seats) > 1:
        ui.text(seat_name(roster.seats, seat), standing, SMALL, colour, may_cut=True)
    elif caver.at:
        _whereabouts(ui, standing, view.cave[caver.at].kind)
    most = caver.role.max_health
    step = _HEART + 2 if most < 5 else _HEART - 5
    draw_hearts(ui, hearts.cut_start(most * step)[0], caver.health, most)


def _whereabouts(ui: Ui, row: Box, kind: Kind) -> None:
    """The tile's name, or its badge where the odds leave no room for that."""
    if ui.text_width(kind_name(kind), SMALL) <= row.width:
        ui.text(kind_name(kind), row, SMALL, theme.QUIET)
    elif badge := badge_of(kind):
        ui.icon(badge[0], row.cut_start(_HEART)[0], theme.QUIET)


def _chance(ui: Ui, row: Box, icon: Icon, chance: float, colour: Colour) -> Box:
    """Writes a chance at the end of a row, and returns the rest of the row."""
    if not chance:
        return row
    width = ui.text_width(percent(chance), SMALL) * min(1, row.height / ui.line(SMALL)) + 2
    figure, rest = row.cut_end(width, 2)
    sign, rest = rest.cut_end(22, 4)
    ui.text(percent(chance), figure, SMALL, colour, Align.END)
    ui.icon(icon, sign, colour)
    return rest


def _standing(roster: Roster, caver: Caver) -> tuple[str, Colour] | None:
    if prompt := roster.prompts.get(caver.role):
        return prompt, theme.GOOD if roster.view.on_exit(caver) else theme.TEXT
    if caver.lost:
        return tr("Lost"), theme.HEALTH
    if roster.view.on_exit(caver):
        return tr("Called on") if caver.role in roster.called else tr("Safe"), theme.GOOD
    if not caver.conscious:
        return tr("Unconscious"), theme.HEALTH
    if caver.diving:
        return tr("Diving"), theme.FLOOD
    return (tr("Hidden"), theme.NIGHTMARE) if caver.hidden else None


def _tip(roster: Roster, caver: Caver) -> str:
    if waits_on_exit(roster.view, caver.role, roster.called):
        return tr("Waits on the Exit. Press to give this caver a turn.")
    risk = roster.risks.get(caver.role)
    if risk and risk.knocked_out and not roster.view.hazards.left:
        return tr("If the round ended now: {out} to be knocked out or lost.", out=percent(risk.knocked_out))
    if not risk or not risk.hurt:
        return ""
    return tr(
        "If the round ended now: {hurt} to be hurt, {out} to be knocked out.",
        hurt=percent(risk.hurt),
        out=percent(risk.knocked_out),
    )


@cached(Pool.PORTRAITS)
def _greyed(role: Role, size: int) -> pygame.Surface:
    picture = pygame.transform.grayscale(portrait(role, size))
    picture.fill((150, 150, 165), special_flags=pygame.BLEND_RGB_MULT)
    return picture


def _ability_heights(ui: Ui, room: Box, role: Role) -> tuple[float, float]:
    """Of the names with their panel, and of the texts."""
    texts = sum(ui.text_height(ability_text(ability), room.width - 36, SMALL) for ability in role.abilities)
    return len(role.abilities) * (ui.line(LABEL) + 6) + 18, texts


def _abilities(ui: Ui, room: Box, caver: Caver) -> None:
    """In full, by name alone, or not at all, as room allows. The sheets always have them."""
    names, texts = _ability_heights(ui, room, caver.role)
    in_full = names + texts <= room.height + 1
    if names > room.height:
        return
    box = room.cut_top(names + texts * in_full)[0]
    ui.panel(box)
    ui.block("abilities", box)
    rest = box.inset(18, 12)
    for ability in caver.role.abilities:
        head, rest = rest.cut_top(ui.line(LABEL))
        if ability.costs_ap:
            clock, head = head.cut_start(26, 8)
            ui.icon(Icon.CLOCK, clock, theme.LAMP)
        ui.text(_titled(ability, caver), head, LABEL, theme.LAMP)
        rest = ui.paragraph(ability_text(ability), rest, SMALL, gap=6) if in_full else rest.moved(0, 6)


def _titled(ability: Ability, caver: Caver) -> str:
    name = ability_name(ability)
    return tr("{ability} ({count} left)", ability=name, count=caver.uses_left) if ability.uses else name
