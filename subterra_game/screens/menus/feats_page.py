"""The logbook's feats: those that have been won, and those that wait."""

import math
from collections import Counter
from collections.abc import Mapping

from subterra_game.engine import theme
from subterra_game.engine.graphics.box import Box
from subterra_game.engine.graphics.skin import Prop
from subterra_game.engine.graphics.ui import Align, Ui
from subterra_game.engine.text.styles import CAPTION, LABEL, SMALL
from subterra_game.engine.text.words import tr, tr_count
from subterra_game.engine.widgets import GUTTER, draw_glow, rule
from subterra_game.screens.feats import FeatWords

_BADGE, _BESIDE, _AIR = 104, 20, 16


def draw_feats(ui: Ui, spread: Box, feats: Mapping[str, FeatWords], won: Counter[str]) -> None:
    """Two to a row, one on each page."""
    rows, page = math.ceil(len(feats) / 2), spread.width / 2 - GUTTER - 28
    needed = max(ui.text_height(tr(it.how), page - _BADGE - _BESIDE, SMALL) for it in feats.values())
    tall = max(spread.height // rows, ui.line(CAPTION) + needed + _AIR)
    with ui.scrolling("feats", spread, lambda _: rows * tall, reading=True) as content:
        for index, (key, feat) in enumerate(feats.items()):
            left = spread.middle[0] + GUTTER if index % 2 else spread.x
            _draw_feat(ui, Box(left, content.y + index // 2 * tall, page, tall), feat, won[key])


def _draw_feat(ui: Ui, box: Box, feat: FeatWords, times: int) -> None:
    rule(ui, box)
    badge, words = box.cut_start(_BADGE, _BESIDE)
    badge = badge.centred(_BADGE, _BADGE)
    if times:
        draw_glow(ui, badge.inset(-30), theme.LAMP, 200)
        ui.prop(Prop.STUD, badge)
        ui.prop(Prop.RING, badge)
    else:
        ui.panel(badge.inset(6), None, theme.RULED, radius=_BADGE / 2 - 6, border=3)
    ui.icon(feat.icon, badge.inset(27), theme.LAMP if times else theme.DISABLED)
    tall = ui.line(CAPTION) + ui.text_height(tr(feat.how), words.width, SMALL)
    name, how = words.centred(words.width, tall).cut_top(ui.line(CAPTION))
    if times:
        count = tr("Won") if times == 1 else tr_count("Won {count} time", "Won {count} times", times)
        place, name = name.cut_end(ui.text_width(count, LABEL), 10)
        ui.text(count, place, LABEL, theme.LAMP, Align.END)
    ui.text(tr(feat.name), name, CAPTION, theme.LAMP if times else theme.TEXT)
    ui.text(tr(feat.how), how, SMALL, theme.QUIET, top=True)
