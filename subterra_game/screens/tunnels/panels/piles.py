"""The table's edge, and what lies on it: the piles, the discards, the market and the supply."""

from collections.abc import Callable, Collection
from functools import partial

from subterra_game.engine import theme
from subterra_game.engine.graphics.box import Box
from subterra_game.engine.graphics.icons import Icon
from subterra_game.engine.graphics.skin import Frame, Prop
from subterra_game.engine.graphics.ui import Align, Ui
from subterra_game.engine.input.focus import Control
from subterra_game.engine.text.styles import CAPTION, LABEL
from subterra_game.engine.text.words import tr
from subterra_game.rules.tunnels.cards import Pile
from subterra_game.rules.tunnels.moves import DRAWS, TAKES, Move
from subterra_game.rules.tunnels.setup import MARKET_SIZE
from subterra_game.rules.tunnels.state import View
from subterra_game.screens.pictures import CARD_SHAPE
from subterra_game.screens.tunnels.animation.board_sprites import (
    DISCARDS,
    MARKET,
    SUPPLY,
    BoardSprites,
    stall_of,
)
from subterra_game.screens.tunnels.art import picture
from subterra_game.screens.tunnels.cards import card_art, card_summary
from subterra_game.screens.tunnels.layout import Layout
from subterra_game.screens.tunnels.names import PILE_ICONS, card_name, numeral

Press = Callable[[Move], object]

_IN_SHADOW = (150, 146, 156)


def draw_table_edge(ui: Ui, bar: Box) -> None:
    ui.frame(Frame.PLANK, Box(-40, bar.y - 6, ui.screen.width + 80, ui.screen.height - bar.y + 40))


def draw_piles(
    ui: Ui, layout: Layout, stage: BoardSprites, press: Press | None = None, urged: Collection[Move] = ()
) -> None:
    """The `urged` draws are marked as the things to press."""
    view = stage.view
    if view.house.market:
        _market(ui, layout.market, stage, press, urged)
    foot, row = layout.piles.cut_bottom(ui.grown(32, 0.3), -4)
    _round_and_supply(ui, foot, stage)
    *places, discards = (_card_in(place) for place in row.columns(len(view.piles) + 1, 7))
    for (pile, left), card in zip(view.piles.items(), places, strict=True):
        stage.places[pile] = ui.pixels(card)
        _slot(ui, card, DRAWS[pile], press, urged)
        for depth in reversed(range(min(left, 3))):
            ui.image(
                picture(f"back-{pile}", ui.px(card.height), _IN_SHADOW if depth else None),
                card.moved(0, 3 * depth),
            )
        count = card.cut_bottom(max(36, card.height * 0.4))[0]
        if low := pile is Pile.ROOMS and rooms_run_low(view):
            ui.frame(Frame.NOTE, count.inset(0, 3))
            sign, count = count.inset(4, 0).cut_start(26)
            ui.icon(Icon.WARNING, sign, theme.HEALTH)
        ink = theme.HEALTH if low else theme.TEXT
        ui.text(numeral(left), count, CAPTION, ink, Align.MIDDLE)
        if not left:
            ui.icon(PILE_ICONS[pile], card.cut_top(card.height * 0.7)[0].inset(22), theme.DISABLED)
        if DRAWS[pile] in urged:
            ui.prop(Prop.POINTER, card.cut_top(26)[0].moved(0, 2))
    stage.places[DISCARDS] = ui.pixels(discards)
    ui.add(Control(DISCARDS, ui.pixels(discards), tip=tr("The discards."), focusable=False))
    ui.frame(Frame.WELL, discards)
    if view.discards:
        ui.image(picture(f"card-{view.discards[-1]}", ui.px(discards.height), _IN_SHADOW), discards)
        count = discards.cut_bottom(max(34, discards.height * 0.36))[0]
        ui.text(numeral(len(view.discards)), count, CAPTION, theme.INK, Align.MIDDLE)


def rooms_run_low(view: View) -> bool:
    """Whether their pile may be empty within two rounds."""
    return 0 < view.piles.get(Pile.ROOMS, 0) <= 2 * len(view.players)


def _round_and_supply(ui: Ui, box: Box, stage: BoardSprites) -> None:
    view, label = stage.view, tr("Supply: {count}", count=numeral(stage.view.supply))
    supply, title = box.cut_end(ui.usual_width(label, LABEL) + 44, 4)
    token, words = supply.cut_end(28, 4)
    ui.image(picture("energy", ui.px(28)), token)
    ui.text(label, words, LABEL, align=Align.END)
    stage.places[SUPPLY] = ui.pixels(token)
    ui.add(Control(SUPPLY, ui.pixels(supply), tip=tr("The supply of energy."), focusable=False))
    now = tr("Last round!") if view.round == view.last_round else tr("Round {number}", number=view.round)
    ui.text(now, title, LABEL, theme.HEALTH if view.last_round else theme.TEXT)


def _market(ui: Ui, box: Box, stage: BoardSprites, press: Press | None, urged: Collection[Move]) -> None:
    """A ticket for each card, since cards as small as these could not be read."""
    view = stage.view
    indexes = {stall_of(view, card, index): index for index, card in enumerate(view.market)}
    for stall, place in enumerate(_stalls(ui, box)):
        art, words = place.inset(7, 4).cut_start(56, 2)
        stage.places[MARKET, stall] = ui.pixels(art)
        if (index := indexes.get(stall)) is None:
            ui.frame(Frame.WELL, place)
            continue
        card = view.market[index]
        move = TAKES[card]
        # Two of a kind are one move, and so one control.
        first = card not in view.market[:index]
        lit = press and first and ui.add(Control(str(move), ui.pixels(place), partial(press, move)))
        ui.frame(Frame.NOTE, place, theme.WHITE if lit else theme.LAMP if move in urged else None)
        ui.image(card_art(card, ui.px(52)), art)
        name, signs = words.rows(2)
        ui.text(card_name(card), name, LABEL, align=Align.MIDDLE)
        ui.image(card_summary(card, view.cards, ui.px(26)), signs)


def _stalls(ui: Ui, box: Box) -> list[Box]:
    """A row lies on a plank with its name, or its tickets would seem to name the cards in the hand."""
    if ui.upright:
        return box.rows(MARKET_SIZE, 5)
    ui.frame(Frame.PLANK, box)
    name, row = box.inset(14, 4).cut_start(130, 6)
    ui.text(tr("Market"), name, CAPTION, align=Align.MIDDLE)
    return row.columns(MARKET_SIZE, 8)


def _card_in(box: Box) -> Box:
    height = min(box.height - 6, box.width / CARD_SHAPE)
    return box.cut_bottom(height)[0].centred(height * CARD_SHAPE, height).moved(0, -8)


def _slot(ui: Ui, box: Box, move: Move, press: Press | None, urged: Collection[Move]) -> None:
    lit = press and ui.add(Control(str(move), ui.pixels(box), partial(press, move)))
    ui.frame(Frame.WELL, box, theme.WHITE if lit else theme.LAMP if move in urged else None)
