"""The variants' own corner of the camp: four things round the fire, each with its note."""

from collections.abc import Callable, Collection
from functools import partial

from subterra_game.engine import theme
from subterra_game.engine.effects.glows import ring
from subterra_game.engine.graphics.box import Box
from subterra_game.engine.graphics.icons import Icon
from subterra_game.engine.graphics.skin import Frame, Prop
from subterra_game.engine.graphics.ui import Align, Ui
from subterra_game.engine.input.focus import Control
from subterra_game.engine.text.styles import CAPTION, HEADING, SMALL, STRONG
from subterra_game.engine.text.words import listing, tr
from subterra_game.engine.widgets import (
    GAP,
    Look,
    button,
    draw_glow,
    page,
    pinned_note,
    row_height,
)
from subterra_game.engine.widgets.pages import draw_lantern
from subterra_game.rules.escape.pieces import Variant
from subterra_game.screens.backdrops import Backdrop, draw_backdrop, height_on_screen
from subterra_game.screens.camp.firelight import draw_fire
from subterra_game.screens.camp.ground import FIRE
from subterra_game.screens.context import Context, Scene
from subterra_game.screens.escape.props import EscapeProp, escape_prop
from subterra_game.screens.escape.variants.registry import LOOKS, variant_name, variant_pitch

_THING = 250
_LANTERN = 96
#: How far below the middle of the hearth the things stand, from the first to the last.
_DEPTHS = (70, -10, -10, 70)


class VariantsScene(Scene):
    """It adds to `chosen`, and takes from it."""

    def __init__(self, context: Context, chosen: set[Variant]) -> None:
        super().__init__(context, next(iter(LOOKS)))
        self._chosen = chosen

    def draw(self, ui: Ui) -> None:
        draw_backdrop(ui, Backdrop.FIRESIDE)
        draw_fire(ui, ui.motion_time)
        foot, body = page(ui, tr("Variants"), self.back, width=1864).cut_bottom(row_height(ui), GAP)
        ground = height_on_screen(ui, FIRE[1])
        for variant, column, depth in zip(LOOKS, body.columns(len(LOOKS), 2 * GAP), _DEPTHS, strict=True):
            self._draw_variant(ui, variant, column.cut_top(min(ground + depth + 40, body.bottom) - body.y)[0])
        done, slip = foot.cut_end(ui.grown(340), 2 * GAP)
        words = tr("Our own rules, not the board game's. Take any, or none.")
        slip = slip.cut_start(min(slip.width, ui.text_width(words, STRONG) + 70))[0]
        ui.frame(Frame.PLANK, slip)
        ui.text(words, slip.inset(24, 0), STRONG, align=Align.MIDDLE)
        button(ui, "done", done, tr("Done"), self.back, look=Look.MAIN, style=CAPTION)

    def _draw_variant(self, ui: Ui, variant: Variant, column: Box) -> None:
        look, on = LOOKS[variant], variant in self._chosen
        thing, above = column.cut_bottom(ui.grown(_THING, -0.5), 8)
        outer = -1 if column.middle[0] < ui.screen.middle[0] else 1
        beside_the_fire = abs(column.middle[0] - ui.screen.middle[0]) < column.width
        thing = thing.centred(thing.height, thing.height).moved(60 * outer * beside_the_fire, 0)
        height = ui.line(HEADING) + ui.text_height(variant_pitch(variant), above.width - 48, SMALL) + 44
        paper = above.cut_bottom(height)[0].kept_inside(column)
        whole = column.cut_bottom(column.bottom - paper.y)[0]
        lit = ui.add(Control(variant, ui.pixels(whole), partial(self._toggle, variant)))

        feet = thing.cut_bottom(50)[0]
        draw_glow(ui, feet.centred(380, 110), theme.BLACK, 220)
        draw_glow(ui, thing.centred(520, 420), look.colour, 170 if on else 60)
        if on:
            ui.image(ring(ui.px(300), theme.LAMP), feet)
        look.draw_emblem(ui, thing)
        draw_lantern(
            ui, thing.cut_bottom(_LANTERN)[0].centred(_LANTERN, _LANTERN).moved(outer * 165, 0), on=on
        )

        title, text = pinned_note(ui, paper, theme.LAMP if lit else None).cut_top(ui.line(HEADING))
        tick, title = title.cut_end(52, 8)
        ui.prop(Prop.STUD, tick.centred(52, 52))
        ui.icon(Icon.CHECK if on else Icon.PLUS, tick.centred(30, 30), theme.GOOD if on else theme.QUIET)
        ui.text(tr(look.name), title, HEADING, look.colour)
        ui.text(variant_pitch(variant), text, SMALL, top=True)

    def _toggle(self, variant: Variant) -> None:
        self._chosen ^= {variant}
        if variant in self._chosen:
            self.context.audio.play(next(iter(LOOKS[variant].cues.values())))


def draw_way_in(ui: Ui, row: Box, chosen: Collection[Variant], press: Callable[[], object]) -> None:
    """A strap at the camp, with the things that are chosen beside it."""
    strap, rest = row.cut_end(min(row.width - 4 * 52, ui.text_width(tr("Variants"), CAPTION) + 130), 4)
    tip = listing(variant_name(it) for it in LOOKS if it in chosen) or tr("Our own rules")
    lit = ui.add(Control("variants", ui.pixels(strap), press, tip=tip))
    crate, words = strap.cut_start(76, 6)
    ui.frame(Frame.TAG if lit else Frame.STRAP, strap.cut_start(40)[1], theme.LAMP if lit else None)
    ui.image(escape_prop(EscapeProp.CACHE, ui.px(76)), crate)
    ui.text(tr("Variants"), words.cut_end(30)[1], CAPTION)
    for look in (look for variant, look in reversed(LOOKS.items()) if variant in chosen):
        place, rest = rest.cut_end(52)
        ui.prop(Prop.STUD, place.centred(52, 52), look.colour)
        ui.icon(look.icon, place.centred(32, 32), look.colour)
