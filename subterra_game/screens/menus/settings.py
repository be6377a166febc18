"""The settings, over the title or over a game. Each change takes effect, and is saved, at once."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from subterra_game.engine.graphics.box import Box
from subterra_game.engine.graphics.icons import Icon
from subterra_game.engine.graphics.ui import Ui
from subterra_game.engine.input.intents import Command
from subterra_game.engine.text import words
from subterra_game.engine.text.system_language import system_language
from subterra_game.engine.text.words import later, tr
from subterra_game.engine.widgets import (
    GAP,
    Look,
    button,
    closing_button,
    dialog,
    lantern,
    lantern_height,
    row_height,
    slider,
    stepper,
    tabs,
    toggle,
)
from subterra_game.screens.context import Context, Scene
from subterra_game.screens.menus.remap import RemapScene


class Switch(NamedTuple):
    setting: str
    label: str
    note: str = ""

    def draw(self, ui: Ui, box: Box, context: Context, widget: Callable[..., None] = toggle) -> None:
        on, change = getattr(context.settings, self.setting), partial(_change, context, self.setting)
        widget(ui, self.setting, box, tr(self.label), on, change, note=tr(self.note))


class Stepper(NamedTuple):
    setting: str
    label: str
    options: Callable[[Context], Sequence[tuple[object, str]]]

    def draw(self, ui: Ui, box: Box, context: Context) -> None:
        # The command line may have chosen a language that is not in the settings.
        current = getattr(
            context.preferences if self.setting == "language" else context.settings, self.setting
        )
        change = partial(_change, context, self.setting)
        stepper(ui, self.setting, box, tr(self.label), self.options(context), current, change)


class Slider(NamedTuple):
    """A number that is set in tenths."""

    setting: str
    label: str
    low: float = 0.0
    high: float = 1.0

    def draw(self, ui: Ui, box: Box, context: Context) -> None:
        value, span = getattr(context.settings, self.setting), self.high - self.low

        def change(share: float) -> None:
            _change(context, self.setting, round(self.low + share * span, 1))

        share, steps = (value - self.low) / span, round(span * 10)
        slider(ui, self.setting, box, tr(self.label), share, change, shown=_percentage(value), steps=steps)


def _change(context: Context, setting: str, value: object) -> None:
    context.change_settings(**{setting: value})


def _percentage(value: float) -> str:
    return tr("{percent}%", percent=round(value * 100))


def _languages(context: Context) -> list[tuple[object, str]]:
    automatic = tr("As the system ({language})", language=words.LANGUAGES[system_language()])
    return [(code, words.LANGUAGES.get(code, automatic)) for code in context.host.languages]


def turn_limits(current: int) -> list[tuple[object, str]]:
    limits = sorted({20, 30, 45, 60, 90, 120, current} - {0})
    return [
        (0, tr("Off")),
        *((each, words.tr_count("{count} second", "{count} seconds", each)) for each in limits),
    ]


def _text_sizes(context: Context) -> list[tuple[object, str]]:
    return [(tenths / 10, _percentage(tenths / 10)) for tenths in range(10, 16)]


def _speeds(context: Context) -> list[tuple[object, str]]:
    normal = words.tr_as("speed", "Normal")
    return [("slow", tr("Slow")), ("normal", normal), ("fast", tr("Fast")), ("instant", tr("Instant"))]


FORESIGHT = Switch("foresight", later("Foresight"), later("Show the odds, and where nightmares will step."))
ROLL_BY_HAND = Switch(
    "roll_by_hand", later("Roll by hand"), later("Press to roll each die and turn each card.")
)
_TURN_TIMER = Stepper("turn_seconds", later("Turn timer"), lambda it: turn_limits(it.settings.turn_seconds))
#: In a public place these are the operator's alone.
_OF_THE_MACHINE = ("fullscreen", "music_volume", "effects_volume", "ambience_volume")
#: A tab has room for at least so many lanterns, this far apart.
_LANTERNS, _APART = 4, 16
_UPRIGHT_LANTERNS = 3


class Tab(NamedTuple):
    name: str
    icon: Icon
    rows: tuple[Switch | Stepper | Slider, ...]


TABS = {
    "play": Tab(
        later("Game"),
        Icon.DIE,
        (
            Stepper("language", later("Language"), _languages),
            Stepper("animation_speed", later("Animation speed"), _speeds),
            _TURN_TIMER,
            FORESIGHT,
            ROLL_BY_HAND,
            Switch(
                "auto_end_round",
                later("End rounds without a press"),
                later("Draw the hazard as soon as the last caver has no AP."),
            ),
            Switch(
                "curtain",
                later("Curtain"),
                later("Others look away from a secret hand. Off, you hold a button to peek."),
            ),
            Switch("tips", later("Tips"), later("Explain each thing the first time it comes up.")),
        ),
    ),
    "display": Tab(
        later("Display"),
        Icon.EYE,
        (
            Stepper("text_size", later("Text size"), _text_sizes),
            Slider("interface_size", later("Size of Escape's interface"), 0.7, 1.0),
            Slider("brightness", later("Cave brightness"), 0.7, 1.5),
            Switch("fullscreen", later("Full screen")),
            Switch("high_contrast", later("High contrast")),
            Switch("reduced_motion", later("Reduced motion"), later("No shaking, drifting or flashing.")),
        ),
    ),
    "sound": Tab(
        later("Sound"),
        Icon.SOUND,
        (
            Slider("music_volume", later("Music")),
            Slider("effects_volume", later("Effects")),
            Slider("ambience_volume", later("Ambience")),
            Switch("captions", later("Captions"), later("Put sounds that carry news into words.")),
        ),
    ),
}


class SettingsScene(Scene):
    overlay = True

    def __init__(self, context: Context) -> None:
        self.tab = next(iter(TABS))
        super().__init__(context, self.tab)

    def draw(self, ui: Ui) -> None:
        # The frame keeps its place whatever is chosen, so that nothing moves from under the pointer.
        body = dialog(ui, tr("Settings"), ui.grown(1440, 0.5), ui.grown(1260) if ui.upright else 860)
        top, body = body.cut_top(row_height(ui), 18)
        foot, body = body.cut_bottom(row_height(ui), 12)
        tabs(ui, top, [(key, tr(tab.name), tab.icon) for key, tab in TABS.items()], self.tab, self._open)
        locked = self.context.host.locked
        rows = [row for row in TABS[self.tab].rows if not (locked and row.setting in _OF_THE_MACHINE)]
        switches = [row for row in rows if isinstance(row, Switch)]
        dials = [row for row in rows if not isinstance(row, Switch)]
        across = _UPRIGHT_LANTERNS if ui.upright else max(_LANTERNS, len(switches))
        lines = [switches[first : first + across] for first in range(0, len(switches), across)]

        def lanterns(width: float) -> float:
            each = width / across - _APART
            return max((lantern_height(ui, each, tr(it.label), tr(it.note)) for it in switches), default=0)

        above = len(dials) * (row_height(ui) + GAP) + 20
        with ui.scrolling(
            "rows", body.inset(-8, 0), lambda width: above + len(lines) * (lanterns(width - 16) + _APART)
        ) as content:
            places, rest = content.inset(8).cut_top(above)
            for row, place in zip(dials, places.stack(len(dials), row_height(ui), GAP), strict=True):
                row.draw(ui, place, self.context)
            for hung, line in zip(lines, rest.rows(len(lines), _APART), strict=True):
                ui.rope((line.x, line.y), (line.right, line.y))
                taken = line.centred(line.width * len(hung) / across, line.height)
                for switch, place in zip(hung, taken.columns(len(hung)), strict=True):
                    switch.draw(ui, place.inset(_APART / 2, 0), self.context, lantern)
        if locked:
            closing_button(ui, foot, self.back)
            return
        remap, done = foot.centred(ui.grown(820), foot.height).columns(2, 2 * GAP)
        button(ui, "remap", remap, tr("Keys and buttons"), self._remap, icon=Icon.PAD)
        button(ui, "back", done, tr("Done"), self.back, look=Look.BRASS, shortcut=Command.BACK)

    def _remap(self) -> None:
        self.context.stack.push(RemapScene(self.context))

    def _open(self, tab: str) -> None:
        self.tab = tab
        self.focus.areas["rows"].offset = 0
