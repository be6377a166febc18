"""The players' straps along the top of the screen."""

from collections.abc import Callable, Collection, Sequence
from functools import partial

from pygame import Surface

from subterra_game.engine import theme
from subterra_game.engine.graphics.box import Box
from subterra_game.engine.graphics.icons import Icon
from subterra_game.engine.graphics.skin import Frame, Prop
from subterra_game.engine.graphics.ui import Align, Ui
from subterra_game.engine.input.focus import Control
from subterra_game.engine.text.styles import CAPTION, LABEL, SMALL
from subterra_game.engine.text.words import tr
from subterra_game.engine.theme import Colour
from subterra_game.engine.widgets.things import FACE_SHARE, portrait
from subterra_game.files.setup import Seat
from subterra_game.rules.tunnels.scoring import score
from subterra_game.rules.tunnels.state import View
from subterra_game.screens.seats.names import seat_colour, seat_name
from subterra_game.screens.tunnels.animation.board_sprites import ENERGY, SEAT, BoardSprites
from subterra_game.screens.tunnels.art import emblem, picture
from subterra_game.screens.tunnels.diggers import digger_face
from subterra_game.screens.tunnels.names import numeral

_NARROWEST, _WIDEST = 318, 400
_SKY = 540
_SIGN = 30


def seat_key(seat: int) -> str:
    return f"seat {seat}"


def draw_seats(
    ui: Ui,
    box: Box,
    stage: BoardSprites,
    view: View,
    seats: Sequence[Seat],
    press: Callable[[int], object] | None = None,
    rivals: Collection[int] = (),
) -> None:
    """The one to move is on paper. `rivals` are marked as the ones to choose from."""
    for seat, place in enumerate(_places(ui, box, len(seats))):
        control = Control(seat_key(seat), ui.pixels(place), press and partial(press, seat))
        lit, active = press and ui.add(control), view.turn and view.turn.player == seat
        edge = theme.WHITE if lit else theme.HEALTH if seat in (*rivals, stage.struck) else None
        face, rest = place.cut_start(place.height, 4)
        ui.frame(Frame.TAG if active else Frame.STRAP, place.cut_start(face.width / 2)[1].inset(0, 3), edge)
        portrait(ui, face, digger_face(seat, ui.px(face.width * FACE_SHARE)), seat_colour(seat), edge)
        ui.image(emblem(seat, ui.px(28)), face.cut_bottom(28)[0].cut_start(22)[0])
        _holdings(ui, rest.cut_end(22)[1].inset(0, 3), stage, view, seat, seat_name(seats, seat))
        if seat in rivals:
            ui.prop(Prop.POINTER, face.cut_top(30)[0].moved(0, 2), tint=theme.HEALTH)


def _places(ui: Ui, box: Box, count: int) -> list[Box]:
    """At either end of the row, with the sky between."""
    roomy = max(ui.grown(_NARROWEST, 0.6), (box.width - _SKY) / count)
    width = min(roomy, ui.grown(_WIDEST, 0.4), box.width / count)
    before, sky = (count + 1) // 2, box.width - count * width
    first = box._replace(width=width - 2)
    return [first.moved(seat * width + sky * (seat >= before), 0) for seat in range(count)]


def _holdings(ui: Ui, box: Box, stage: BoardSprites, view: View, seat: int, name: str) -> None:
    player, last = view.players[seat], view.house.last_tunnel
    head, foot = box.cut_top(box.height * 0.53)
    secret = not (view.hands[seat] or view.outcome)
    head = draw_points(ui, head, score(view, seat).total, theme.TEXT, secret=secret)
    ui.text(name, head, CAPTION, seat_colour(seat), may_cut=True)
    energy, foot = foot.moved(0, -2).cut_start(foot.width * 0.28)
    cards, dug = foot.cut_start(energy.width)
    stage.places[ENERGY, seat] = ui.pixels(_counted(ui, energy, picture("energy", ui.px(28)), player.energy))
    stage.places[SEAT, seat] = ui.pixels(_counted(ui, cards, picture("token", ui.px(28)), len(player.backs)))
    ink = theme.HEALTH if len(player.tunnels) >= last - 2 else theme.TEXT
    sign, dug = dug.cut_start(22, 3)
    ui.icon(Icon.DIG, sign, ink)
    ui.text(
        tr("{count}/{most}", count=len(player.tunnels), most=last), dug.inset(-2, 0).moved(2, 0), LABEL, ink
    )


def _counted(ui: Ui, box: Box, thing: Surface, count: int) -> Box:
    """Returns where the thing is."""
    sign, words = box.cut_start(26, 2)
    ui.image(thing, sign)
    ui.text(numeral(count), words._replace(width=max(words.width, 50)), LABEL)
    return sign.centred(26, 36)


def draw_points(ui: Ui, row: Box, points: int, colour: Colour, secret: bool = False) -> Box:
    """At the end of a row, with a question mark if secret goals may add to them. Returns the rest."""
    if secret:
        more, row = row.cut_end(ui.usual_width(tr("+?"), SMALL) + 3)
        ui.text(tr("+?"), more, SMALL, theme.QUIET, Align.END)
    words, rest = row.cut_end(ui.text_width(numeral(points), CAPTION) / ui.grown(1, 0.6), 2)
    star, rest = rest.cut_end(_SIGN, 2)
    ui.image(picture("star", ui.px(_SIGN)), star)
    ui.text(numeral(points), words, CAPTION, colour, Align.END)
    return rest
