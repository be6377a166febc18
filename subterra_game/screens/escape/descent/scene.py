"""The Descent: choosing the next cave on a section through the mountain."""

from dataclasses import replace
from functools import partial

from subterra_game.engine import theme
from subterra_game.engine.easing import part, slow_down, spring
from subterra_game.engine.graphics.box import Box
from subterra_game.engine.graphics.icons import Icon
from subterra_game.engine.graphics.skin import Frame, Prop
from subterra_game.engine.graphics.ui import Align, Ui
from subterra_game.engine.input.focus import Control
from subterra_game.engine.input.intents import Command, Intent, Pixel, Point
from subterra_game.engine.text.styles import CAPTION, HEADING, Style
from subterra_game.engine.text.words import in_language, tr
from subterra_game.engine.widgets import (
    GAP,
    MARGIN,
    Look,
    draw_glow,
    page_head,
    plate,
    prompt,
    prompt_width,
    row_height,
)
from subterra_game.files.levels import shelf
from subterra_game.files.levels.level import Level
from subterra_game.files.levels.map_file import MapFile
from subterra_game.rules.grades import Medal
from subterra_game.screens.context import Context, Scene
from subterra_game.screens.escape.descent import mountain
from subterra_game.screens.escape.descent.journey import Journey
from subterra_game.screens.escape.descent.mountain import Mountain
from subterra_game.screens.escape.descent.note import draw_expedition
from subterra_game.screens.escape.descent.pack import pack_for
from subterra_game.screens.escape.descent.section import CHAMBERS, HEIGHT, PASSAGES
from subterra_game.screens.escape.figure_art import Pose
from subterra_game.screens.escape.standing import draw_standing
from subterra_game.screens.menus.levels.scene import LevelsScene
from subterra_game.screens.pictures import medal_picture

_AREA = "mountain"
_NOTE_WIDTH, _DESCEND_HEIGHT = 480, 120
_DESCEND, _NAME = Style(52, HEADING.face), Style(30, HEADING.face)
_LABEL_ROOM, _MEDAL = 62, 104
_TALL, _APART = 122, 68
#: In seconds: the lamps' way through a passage, and the team's walk into a chamber.
_THROUGH, _WALK_IN = 0.9, 0.45
#: How quickly the picture follows, and how quickly it rises from the bottom on a first visit.
_GLIDE, _FIRST_LOOK = 7.0, 2.6


class DescentScene(Scene):
    def __init__(self, context: Context) -> None:
        mountain.prepare()
        context.writer.flush()
        self._journey = journey = Journey(context.logbook)
        super().__init__(context, journey.next)
        self._files: dict[str, MapFile] = {}
        #: How far down the picture is shown, in pixels, and how fast that follows the scrolling area.
        self._depth, self._speed = 0.0, 0.0
        self._rate = _GLIDE if journey.latest else _FIRST_LOOK
        self.chosen: str = journey.latest or ""
        self._choose(journey.next)

    @property
    def lively(self) -> bool:
        return self._age < _WALK_IN or abs(self._speed) > 1 or len(self._files) < len(CHAMBERS)

    def close(self) -> None:
        mountain.forget()

    def _level(self, name: str) -> Level | None:
        """None until it has been read, and for a map that cannot be."""
        file = self._files.get(name)
        return file.level if file and isinstance(file.level, Level) else None

    def _read(self, name: str) -> None:
        if name not in self._files:
            self._files[name] = MapFile(shelf.expedition_path(name), self.context.games)

    def _choose(self, name: str) -> None:
        self._read(name)
        self._passage = (
            PASSAGES.get((self.chosen or None, name)) or PASSAGES.get((name, self.chosen), ())[::-1]
        )
        #: Since the team came into the chamber. It is below zero while they are in the passage.
        self._age: float = -_THROUGH if self._passage else 0.0
        self._pack = pack_for(self.context.logbook, name)
        self.chosen, self._centred = name, False

    def update(self, seconds: float) -> None:
        if self.focus.key in CHAMBERS and self.focus.key != self.chosen:
            self._choose(self.focus.key)
        # Reading a map takes a moment, so a frame reads one, the nearest first.
        floor = CHAMBERS[self.chosen].floor
        if unread := CHAMBERS.keys() - self._files.keys():
            self._read(min(sorted(unread), key=lambda name: abs(CHAMBERS[name].floor - floor)))
        still = self.context.settings.still
        self._age = _WALK_IN if still else self._age + seconds
        if (area := self.focus.areas.get(_AREA)) is None:
            return
        if not self._centred:
            middle = (area.overflow + area.rect.height) * CHAMBERS[self.chosen].box.middle[1] / HEIGHT
            area.scroll(middle - 0.45 * area.rect.height - area.offset)
            if self._rate == _FIRST_LOOK:
                self._depth = area.overflow
            self._centred = True
        if still:
            self._depth, self._speed = area.offset, 0.0
        else:
            self._depth, self._speed = spring(self._depth, self._speed, area.offset, self._rate, seconds)

    def receive(self, intent: Intent) -> None:
        if not isinstance(intent, Point):
            self._rate = _GLIDE
        super().receive(intent)

    def _tapped(self, name: str, _: Pixel) -> None:
        if name == self.chosen:
            self._descend(name)

    def _descend(self, name: str) -> None:
        self.context.navigator.open_file(shelf.expedition_path(name))

    def draw(self, ui: Ui) -> None:
        shown = Mountain(ui, -self._depth / ui.scale)
        shown.draw(frozenset(self._journey.won))
        shown.draw_outline(self.chosen, part(self._age, -0.2, _WALK_IN))
        self._draw_team(ui, shown)
        head, body = ui.screen.inset(MARGIN).cut_top(row_height(ui), 24)
        go, note = (
            body.cut_end(_NOTE_WIDTH * min(shown.zoom, 1.3))[0].moved(-GAP, 0).cut_bottom(_DESCEND_HEIGHT, 20)
        )
        if level := self._level(self.chosen):
            draw_expedition(ui, level, self._journey, self._pack, note)
        with ui.scrolling(_AREA, ui.screen, lambda _: HEIGHT * shown.zoom) as whole:
            for name, chamber in CHAMBERS.items():
                # Controls lie where the picture is going, so that the focus scrolls just once.
                place = Mountain(ui, whole.y).box(chamber.box._replace(height=chamber.height + _LABEL_ROOM))
                control = Control(
                    name, ui.pixels(place), partial(self._descend, name), tap=partial(self._tapped, name)
                )
                self._draw_chamber(ui, name, shown.box(chamber.box), lit=ui.add(control))
        ui.raise_layer()
        self._draw_head(ui, head)
        reached = self.chosen in self._journey.reached
        label, look = (tr("Descend"), Look.MAIN) if reached else (tr("Skip ahead"), Look.BRASS)
        # The focus stays on the caves, where Confirm does the same.
        descend = partial(self._descend, self.chosen)
        _keyed_button(
            ui, Control("descend", ui.pixels(go), descend, shortcut=Command.CONFIRM), label, look, _DESCEND
        )

    def _draw_head(self, ui: Ui, head: Box) -> None:
        label = tr("Your levels")
        won = tr("{seen} of {total}", seen=len(self._journey.won), total=len(CHAMBERS))
        width = ui.text_width(label, CAPTION) + prompt_width(ui, Command.SECOND_CHOICE) + 80
        own, head = head.moved(-GAP, 0).cut_end(width, 2 * GAP)
        count, head = head.cut_end(ui.text_width(won, CAPTION) + 110, GAP)
        page_head(ui, head.moved(GAP, 0), tr("The Descent"), self.back)
        ui.frame(Frame.PATCH, count)
        ui.image(medal_picture(Medal.GOLD, ui.px(88)), count.cut_start(84)[0])
        ui.text(won, count.inset(20, 0), CAPTION, align=Align.END)
        control = Control("own", ui.pixels(own), self._open_own_levels, shortcut=Command.SECOND_CHOICE)
        _keyed_button(ui, control, label, Look.PLAIN, CAPTION)

    def _open_own_levels(self) -> None:
        self.context.stack.push(LevelsScene(self.context))

    def _draw_team(self, ui: Ui, shown: Mountain) -> None:
        level, chamber = self._level(self.chosen), CHAMBERS[self.chosen]
        if self._age < 0:
            shown.draw_lamps(self._passage, 1 + self._age / _THROUGH)
        elif level:
            team, walked = level.design.usual_team, part(self._age, 0, _WALK_IN)
            tall = min(_TALL, 0.8 * chamber.height)
            row = Box(chamber.x, chamber.floor - tall + 2, 0, tall).centred(_APART * len(team), tall)
            draw_glow(ui, shown.box(row.inset(-70, -30)), theme.VOID, 50)
            places = shown.box(row.moved(-50 * (1 - walked), 0)).columns(len(team))
            pose = Pose.IDLE if walked == 1 else Pose.WALK_W if ui.mirrored else Pose.WALK_E
            for role, place in zip(team[::-1], places, strict=True):
                draw_standing(ui, role, place, pose)

    def _draw_chamber(self, ui: Ui, name: str, box: Box, lit: bool) -> None:
        level, journey, chosen = self._level(name), self._journey, name == self.chosen
        if level is None or not box.inset(0, -120).overlaps(ui.screen):
            return
        if chosen:
            drop = 40 * (1 - slow_down(part(self._age, -_THROUGH, _WALK_IN)))
            ui.prop(Prop.POINTER, box.cut_top(0)[0].centred(56, 56).moved(0, -6 - drop))
        if best := journey.won.get(name):
            medal = box.cut_end(40)[0].centred(_MEDAL, _MEDAL).moved(0, -0.2 * box.height)
            ui.image(medal_picture(best.medal, ui.px(_MEDAL)), medal)
            if best.helped:
                ui.prop(Prop.STUD, badge := medal.cut_bottom(40)[0].cut_end(40)[0])
                ui.icon(Icon.HINT, badge.inset(9))
        title, goals = in_language(level.titles), level.design.goals if name in journey.reached else ()
        width = min(box.width + 70, ui.text_width(title, _NAME) + 44 + 30 * len(goals))
        label = Box(box.middle[0] - width / 2, box.bottom + 16, width, ui.line(_NAME) + 10)
        frame = Frame.NOTE if chosen else Frame.PATCH if name in journey.reached else Frame.WELL
        ui.frame(frame, label, theme.LAMP if lit else None)
        words = label.inset(20, 2)
        for goal in reversed(goals):
            mark, words = words.cut_end(30)
            met = journey.has_met(name, goal)
            icon, tint = (Icon.CHECK, theme.GOOD) if met else (Icon.FLAG, theme.DISABLED)
            ui.icon(icon, mark.inset(3).moved(6, 0), tint)
        colour = theme.TEXT if best else theme.LAMP if name in journey.reached else theme.QUIET
        ui.text(title, words, _NAME, colour, Align.MIDDLE)


def _keyed_button(ui: Ui, control: Control, label: str, look: Look, style: Style) -> None:
    """The arrows pass it by, and keys and pads are shown its shortcut."""
    box = ui.box_of(control.rect)
    ink = plate(ui, box, replace(control, focusable=False), look)
    words = box.inset(0.3 * box.height, 2)
    if control.shortcut and not ui.devices.in_use.points:
        key, words = words.cut_end(prompt_width(ui, control.shortcut), GAP)
        prompt(ui, control.shortcut, key)
    ui.text(label, words, style, ink, Align.MIDDLE)
