"""The table's edge, and what lies on it: the piles, the discards, the market and the supply."""

from collections.abc import Callable, Collection
from functools import partial

from subterra_game.engine import theme
from subterra_game.engine.graphics.box import Box
from subterra_game.engine.graphics.skin import Frame, Prop
from subterra_game.engine.graphics.ui import Align, Ui
from subterra_game.engine.input.focus import Control
from subterra_game.engine.text.styles import CAPTION
from subterra_game.engine.text.words import tr
from subterra_game.rules.tunnels.moves import DRAWS, TAKES, Move
from subterra_game.screens.pictures import CARD_SHAPE
from subterra_game.screens.tunnels.animation.board_sprites import DISCARDS, MARKET, SUPPLY, BoardSprites
from subterra_game.screens.tunnels.art import picture
from subterra_game.screens.tunnels.cards import card_picture
from subterra_game.screens.tunnels.names import figure

Press = Callable[[Move], object]

_MARKET_WIDTH = 342
_IN_SHADOW = (150, 146, 156)


def draw_table_edge(ui: Ui, bar: Box) -> None:
    ui.frame(Frame.PLANK, Box(-40, bar.y - 6, ui.screen.width + 80, ui.screen.height - bar.y + 40))


def draw_piles(
    ui: Ui, box: Box, stage: BoardSprites, press: Press | None = None, urged: Collection[Move] = ()
) -> None:
    """The `urged` draws are marked as the things to press."""
    view = stage.view
    if view.house.market:
        market, box = box.cut_end(_MARKET_WIDTH, 8)
        _market(ui, market, stage, press, urged)
    head, row = box.cut_top(ui.grown(52, 0.3), 22)
    _round_and_supply(ui, head, stage)
    *places, discards = (_card_in(place) for place in row.columns(len(view.piles) + 1, 7))
    for (pile, left), card in zip(view.piles.items(), places, strict=True):
        stage.places[pile] = ui.pixels(card)
        _slot(ui, card, DRAWS[pile], press, urged)
        for depth in reversed(range(min(left, 3))):
            ui.image(
                picture(f"back-{pile}", ui.px(card.height), _IN_SHADOW if depth else None),
                card.moved(0, 3 * depth),
            )
        ui.text(figure(left), card.cut_bottom(card.height * 0.4)[0], CAPTION, align=Align.MIDDLE)
        _urge(ui, card, DRAWS[pile] in urged)
    stage.places[DISCARDS] = ui.pixels(discards)
    ui.add(Control(DISCARDS, ui.pixels(discards), tip=tr("The discards."), focusable=False))
    ui.frame(Frame.WELL, discards)
    if view.discards:
        ui.image(picture(f"card-{view.discards[-1]}", ui.px(discards.height), _IN_SHADOW), discards)
        count = discards.cut_bottom(max(34, discards.height * 0.36))[0]
        ui.text(figure(len(view.discards)), count, CAPTION, theme.INK, Align.MIDDLE)


def _round_and_supply(ui: Ui, box: Box, stage: BoardSprites) -> None:
    view = stage.view
    ui.frame(Frame.STRAP, box)
    supply, title = box.cut_start(box.width - 20)[0].cut_end(86)
    token, count = supply.cut_start(32, 2)
    ui.image(picture("energy", ui.px(30)), token)
    ui.text(figure(view.supply), count, CAPTION)
    stage.places[SUPPLY] = ui.pixels(token)
    ui.add(Control(SUPPLY, ui.pixels(supply), tip=tr("The supply of energy."), focusable=False))
    words = tr("Last round!") if view.round == view.last_round else tr("Round {number}", number=view.round)
    ui.text(words, title.cut_start(16)[1], CAPTION, theme.HEALTH if view.last_round else theme.TEXT)


def _market(ui: Ui, box: Box, stage: BoardSprites, press: Press | None, urged: Collection[Move]) -> None:
    view = stage.view
    for index, place in enumerate(map(_card_in, box.columns(3, 4))):
        stage.places[MARKET, index] = ui.pixels(place)
        if index >= len(view.market):
            ui.frame(Frame.WELL, place)
            continue
        card = view.market[index]
        # Two of a kind are one move, and so one control.
        _slot(ui, place, TAKES[card], None if card in view.market[:index] else press, urged)
        ui.image(card_picture(card, view.cards, ui.px(place.height), ui.settings.text_size), place)
        _urge(ui, place, TAKES[card] in urged)


def _card_in(box: Box) -> Box:
    height = min(box.height, box.width / CARD_SHAPE)
    return box.cut_bottom(height)[0].centred(height * CARD_SHAPE, height).moved(0, -6)


def _slot(ui: Ui, box: Box, move: Move, press: Press | None, urged: Collection[Move]) -> None:
    lit = press and ui.add(Control(str(move), ui.pixels(box), partial(press, move)))
    ui.frame(Frame.WELL, box, theme.WHITE if lit else theme.LAMP if move in urged else None)


def _urge(ui: Ui, card: Box, urged: bool) -> None:
    if urged:
        ui.prop(Prop.POINTER, card.cut_top(30)[0].moved(0, -18))
