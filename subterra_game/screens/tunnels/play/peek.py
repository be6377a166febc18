"""The flap over the goals, which names the player to move and is held to peek."""

from subterra_game.engine.graphics.box import Box
from subterra_game.engine.graphics.icons import Icon
from subterra_game.engine.graphics.ui import Ui
from subterra_game.engine.input.devices import Devices
from subterra_game.engine.input.focus import Control, Focus
from subterra_game.engine.input.intents import Command
from subterra_game.engine.text.styles import HEADING, STRONG
from subterra_game.engine.text.words import tr
from subterra_game.engine.widgets import GAP, plate, prompt, prompt_width
from subterra_game.engine.widgets.things import FACE_SHARE, portrait
from subterra_game.screens.seats.names import seat_colour
from subterra_game.screens.tunnels.diggers import digger_face

PEEK = "peek"


def draw_peek(ui: Ui, box: Box, seat: int, name: str, face_down: bool) -> None:
    """It does nothing when pressed: `is_peeking` asks whether it is held."""
    key = Command.HIDE if ui.devices.prompt(Command.HIDE) else Command.PREVIOUS
    control = Control(PEEK, ui.pixels(box), lambda: None, shortcut=key)
    if not face_down:
        ui.add(control)
        return
    ink, colour, inside = plate(ui, box, control), seat_colour(seat), box.inset(20, 12)
    face, words = inside.cut_start(inside.height, 2 * GAP)
    portrait(ui, face, digger_face(seat, ui.px(face.width * FACE_SHARE)), colour)
    call, how = words.cut_top(words.height * 0.56)
    ui.text(tr("Your turn, {name}", name=name), call, HEADING, colour, may_cut=True)
    cap, how = how.cut_end(prompt_width(ui, key), GAP)
    prompt(ui, key, cap)
    eye, how = how.cut_start(34, GAP)
    ui.icon(Icon.EYE, eye, ink)
    ui.text(tr("Hold to peek"), how, STRONG, ink)


def is_peeking(devices: Devices, focus: Focus, seat: int) -> bool:
    """Another seat's pad cannot lift the flap."""
    flap, holds = focus.find(PEEK), devices.holds
    if flap is None:
        return False
    commands = {press.command for press in holds.presses if devices.pad_seats.may_act(seat, press.device)}
    by_key = flap.shortcut in commands or (focus.key == PEEK and Command.CONFIRM in commands)
    return by_key or any(map(flap.rect.collidepoint, holds.pixels))
