"""The screen on which a bot is given an order: from a list beside the cave, or by pointing into it."""

from functools import partial

from subterra_game.bots.escape.orders import Hindrance, Order, OrderKind
from subterra_game.engine import theme
from subterra_game.engine.audio import Cue
from subterra_game.engine.graphics.box import Box
from subterra_game.engine.graphics.icons import Icon
from subterra_game.engine.graphics.skin import Frame
from subterra_game.engine.graphics.ui import Align, Ui
from subterra_game.engine.input.focus import Action, Control
from subterra_game.engine.input.intents import ARROWS, Command, Intent, Pixel, Point, Press, Tap
from subterra_game.engine.text.styles import CAPTION
from subterra_game.engine.text.words import tr
from subterra_game.engine.widgets import GAP, prompt, prompt_width, tab
from subterra_game.engine.widgets.things import FACE_SHARE, portrait
from subterra_game.rules.escape.pieces import Cell, Role
from subterra_game.screens.context import Scene
from subterra_game.screens.escape import figure_art
from subterra_game.screens.escape.names import role_name
from subterra_game.screens.escape.orders.words import (
    order_colour,
    order_icon,
    order_name,
    order_text,
    short_name,
    word_reply,
)
from subterra_game.screens.escape.play.decision import is_tile_or_open_end
from subterra_game.screens.escape.play.marks import floor
from subterra_game.screens.escape.play.panels.belt import draw_news
from subterra_game.screens.escape.play.panels.layout import at_chosen_size, lay_out
from subterra_game.screens.escape.play.panels.rope import colour_of
from subterra_game.screens.escape.play.scene import EscapeScene
from subterra_game.screens.play.board_marks import steer_camera
from subterra_game.screens.play.panels.advice import Advice
from subterra_game.screens.play.panels.bar import Button
from subterra_game.table.escape.orders import standing_orders

_POINT, _NONE = "point", "no orders"
_FACE = 104


class GivingScene(Scene):
    def __init__(self, play: EscapeScene, role: Role, commander: Role) -> None:
        """`commander` is the caver whom "Stay with me" means."""
        super().__init__(play.context)
        self._play, self._stage, self._orders = play, play.stage, play.flow.bot_orders
        self._listed: dict[str, Order | None] = {it.kind: it for it in standing_orders(commander)}
        #: Whether the arrows aim at the cave.
        self._aiming = False
        self._cell: Cell | None = None
        self._piece: Role | int | None = None
        self._mouse: Pixel | None = None
        self._hindrances: dict[tuple[Role, Order], Hindrance | None] = {}
        self._turn_to(role)

    def _turn_to(self, role: Role) -> None:
        self.role, self._aiming, self._cell = role, False, None
        self.focus.key = self._key_of(self._in_force) if self._in_force else next(iter(self._listed))
        cavers = sorted(self._stage.view.cavers, key=lambda caver: caver.role is not role)
        self._stage.camera.keep_in_view([caver.at for caver in cavers if caver.at], steady=True)

    @property
    def _in_force(self) -> Order | None:
        return self._orders.in_force.get(self.role)

    def _key_of(self, order: Order | None) -> str:
        return _NONE if order is None else order.kind if order in self._listed.values() else _POINT

    @property
    def _pointed(self) -> Order | None:
        """At a friend, or else at a place. The arrows cannot tell the two apart, and take the friend."""
        view, cell = self._stage.view, self._cell
        friends = [it for it in view.cavers if it.at and it.role is not self.role]
        meant = [it for it in friends if (it.at == cell if self._aiming else it.role is self._piece)]
        if meant:
            return Order(OrderKind.FOLLOW, min(meant, key=lambda it: it.health).role)
        return Order(OrderKind.GO, cell=cell) if cell and is_tile_or_open_end(view, cell) else None

    def _give(self, order: Order | None) -> None:
        self._play.flow.give_order(self.role, order)
        self.context.toasts.forget_refusals()
        self.context.toasts.show(word_reply(self.role, self._orders.hindrances[self.role]), Icon.BOT)
        self.back()

    # Input

    def receive(self, intent: Intent) -> None:
        match intent:
            case Point(at=at):
                self._aiming, self._mouse = False, at
            case Tap(at=at) if self.focus.at(at) is None:
                self._aiming = False
                self._look_at(at)
                self._give_as_pointed()
                return
            case Press(command=command):
                self._mouse = None
                if self._press(command):
                    return
        super().receive(intent)

    def handle(self, intent: Intent) -> None:
        steer_camera(self._stage.camera, intent)
        if isinstance(intent, Press) and intent.command is Command.WHOLE_CAVE:
            self._stage.camera.show_all()

    def _press(self, command: Command) -> bool:
        if not self._aiming:
            self._cell = self._piece = None
        if command in (Command.NEXT, Command.PREVIOUS):
            bots = self._orders.bots if self.role in self._orders.bots else [self.role]
            self._turn_to(bots[(bots.index(self.role) + (1 if command is Command.NEXT else -1)) % len(bots)])
        elif self._aiming and command in ARROWS:
            self._cell = self._play.controls.moved(self._cell, ARROWS[command])
            self._stage.camera.keep_in_view([self._cell], steady=True)
        elif self._aiming and command is Command.CONFIRM:
            self._give_as_pointed()
        elif self._aiming and command is Command.BACK:
            self._aiming, self._cell = False, None
        else:
            return False
        self.context.audio.play(Cue.FOCUS)
        return True

    def _begin_to_aim(self) -> None:
        if self.context.devices.in_use.points:
            self.context.toasts.show(tr("Pick a tile, an open end or a friend."), Icon.FLAG, refusal=True)
        else:
            view = self._stage.view
            self._aiming, self._cell = True, view.caver(self.role).at or next(iter(view.cave))

    def _look_at(self, pixel: Pixel) -> None:
        on_the_cave = self.focus.at(pixel) is None
        self._cell = self._stage.camera.cell_at(pixel) if on_the_cave else None
        self._piece = self._stage.piece_at(pixel) if on_the_cave else None

    def _give_as_pointed(self) -> None:
        if order := self._pointed:
            self._give(order)
        else:
            self.context.refuse(tr("Pick a tile, an open end or a friend."))

    # The picture

    def update(self, seconds: float) -> None:
        if self.role not in self._orders.bots:  # A phone has taken the seat.
            self.back()
            return
        self._play.log += self._stage.update(seconds, self.context.settings)
        if self._mouse:
            self._look_at(self._mouse)
        self._stage.highlight = (self._pointed and self._pointed.caver) or self.role

    def draw(self, ui: Ui) -> None:
        with at_chosen_size(ui):
            height = lay_out(ui, len(self._stage.view.cavers)).belt.height
            foot, rest = ui.screen.cut_bottom(height)
            board, cave = rest.inset(16, 12).cut_start(ui.grown(480, 0.6), GAP)
            viewport = ui.pixels(cave)
        self._stage.draw(ui, viewport, partial(self._draw_marker, ui))
        ui.raise_layer()
        with at_chosen_size(ui):
            back = Button("back", Icon.LEFT, tr("Back"), self.back, Command.BACK)
            self._draw_board(ui, board)
            draw_news(ui, foot, self._advice(ui), back)

    def _draw_marker(self, ui: Ui) -> None:
        order = self._pointed
        if self._cell and (self._aiming or (order and order.cell)):
            colour = floor.GOLD if order and not self._hindrance(order) else theme.QUIET
            floor.draw_marker(ui, self._stage.camera, self._cell, colour)

    def _draw_board(self, ui: Ui, room: Box) -> None:
        rows, head = len(self._listed) + 2, _FACE + ui.line(CAPTION) + 2 * GAP
        board = room.cut_top(min(room.height, head + rows * ui.grown(84, 0.5) + 72))[0]
        for x in (board.x + 60, board.right - 60):
            ui.rope((x, -10), (x, board.y + 20), 13)
        ui.block("orders", board)
        ui.frame(Frame.BOARD, board)
        faces, rest = board.inset(30, 32).cut_top(_FACE, GAP / 2)
        self._draw_faces(ui, faces)
        title, rest = rest.cut_top(ui.line(CAPTION), GAP)
        ui.text(tr("Orders: {caver}", caver=role_name(self.role)), title, CAPTION, theme.LAMP, Align.MIDDLE)
        chosen = self._key_of(self._in_force)
        entries: list[tuple[str, str, Icon, Action]] = [
            (key, short_name(order), order_icon(order), partial(self._give, order))
            for key, order in self._listed.items()
        ]
        entries.append((_POINT, tr("Point the way"), Icon.FLAG, self._begin_to_aim))
        entries.append((_NONE, order_name(None), order_icon(None), partial(self._give, None)))
        for (key, name, icon, press), place in zip(entries, rest.rows(rows, 8), strict=True):
            tab(ui, key, place, name, icon, key == chosen, press)

    def _draw_faces(self, ui: Ui, row: Box) -> None:
        bots, seats = self._orders.bots, self._play.table.seats
        if len(bots) > 1 and not ui.devices.in_use.points:
            key, row = row.cut_end(prompt_width(ui, Command.NEXT), 4)
            prompt(ui, Command.NEXT, key)
        width = min(row.width, len(bots) * (_FACE + GAP))
        for role, place in zip(bots, row.centred(width, row.height).columns(len(bots)), strict=True):
            size = min(place.width, _FACE) * (1 if role is self.role else 0.72)
            lit = ui.add(Control(f"bot {role}", ui.pixels(place), partial(self._turn_to, role)))
            picture = figure_art.portrait(role, ui.px(size * FACE_SHARE))
            edge = theme.LAMP if role is self.role else theme.WHITE if lit else None
            portrait(ui, place.centred(size, size), picture, colour_of(seats, role), edge)

    def _advice(self, ui: Ui) -> Advice:
        order = self._pointed or self._listed.get(ui.lit or "")
        if order is None and ui.lit != _NONE:
            return Advice(Icon.FLAG, tr("Point the way"), tr("Pick a tile, an open end or a friend."))
        hindrance = order and self._hindrance(order)
        text = word_reply(self.role, hindrance) if hindrance else order_text(order)
        return Advice(order_icon(order), order_name(order), text, order_colour(order, hindrance))

    def _hindrance(self, order: Order) -> Hindrance | None:
        if (self.role, order) not in self._hindrances:
            self._hindrances[self.role, order] = self._orders.hindrance_to(self.role, order)
        return self._hindrances[self.role, order]
