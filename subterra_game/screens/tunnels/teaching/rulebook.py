"""The rulebook's pages on Tunnels. Their numbers are those of the shipped cards."""

from subterra_game.engine.graphics.box import Box
from subterra_game.engine.graphics.icons import Icon
from subterra_game.engine.graphics.shapes import round_crop
from subterra_game.engine.graphics.ui import Ui
from subterra_game.engine.text.words import tr
from subterra_game.engine.theme import Colour
from subterra_game.files.tunnels.box import shipped_cards
from subterra_game.rules.tunnels.cards import ROOMS, SPECIALS, Card, Pile
from subterra_game.rules.tunnels.setup import ACTIONS, HAND_LIMIT, LAST_TUNNEL, TOKENS
from subterra_game.screens.rulebook_page import Page, Picture, Topic, icon_picture
from subterra_game.screens.seats.names import seat_colour
from subterra_game.screens.tunnels.art import picture
from subterra_game.screens.tunnels.board import Layers, stacked
from subterra_game.screens.tunnels.cards import Shown, card_picture
from subterra_game.screens.tunnels.names import card_text, card_title, prize_text
from subterra_game.screens.tunnels.setup import HOUSE_RULES


def pages() -> list[Page]:
    return [
        Page("turn", tr("A turn"), Icon.AP, _turn()),
        Page("board", tr("The board"), Icon.MAP, _board()),
        Page("rooms", tr("Rooms"), Icon.ROOM, [_neighbours(), *map(_card_entry, ROOMS)]),
        Page("specials", tr("Specials"), Icon.SPECIAL, [_card_entry(card) for card in SPECIALS]),
        Page("score", tr("Goals and score"), Icon.MEDAL, _score()),
        Page("house", tr("House rules"), Icon.SETTINGS, _house_rules()),
    ]


def _turn() -> list[Topic]:
    cards = shipped_cards()
    return [
        Topic(
            _piece("star"),
            tr("How to win"),
            tr("Have the most points when someone digs a 12th tunnel. Rooms and secret goals bring them."),
        ),
        Topic(
            _card(Pile.ROOMS),
            tr("Draw a card"),
            tr(
                "Choose the pile. Then take up to {count} of these actions, the same one twice if you like.",
                count=ACTIONS,
            ),
        ),
        Topic(
            _card(Card.BEND),
            tr("Dig"),
            tr("Pay for a tunnel card, turn it as you like, and join it to an open end of your own."),
        ),
        Topic(
            _card(Card.GARDEN),
            tr("Build"),
            tr("Pay for a room card, and put it on an empty tunnel of your own."),
        ),
        Topic(
            _dug("chamber-EW", Card.BEDROOM),
            tr("Use a room"),
            tr("Each of your rooms works once a game, at no cost."),
        ),
        Topic(_card(Card.SURVEY), tr("Play a special"), tr("Pay for it, do what it says, and discard it.")),
        Topic(
            _card(Pile.TUNNELS),
            tr("Discard"),
            tr(
                "As an action, it gains 1 energy. At the end of your turn you keep {limit} cards at most.",
                limit=HAND_LIMIT,
            ),
        ),
        Topic(
            _piece("energy"),
            tr("Energy"),
            tr(
                "A card's cost is in its corner. "
                "There are {tokens} tokens in all, and nobody holds more than {most}.",
                tokens=TOKENS,
                most=cards.most_energy,
            ),
        ),
    ]


def _board() -> list[Topic]:
    reach = tr("Route goals lead here. Reach it with a tunnel that opens onto it.")
    return [
        Topic(_dug("chamber-NESW", "shaft"), tr("Shaft"), tr("Tunnels start here, on any side.")),
        Topic(
            _dug("passage-ESW"),
            tr("Tunnel"),
            tr("Rivals' tunnels block yours and never join them. If you are walled in, you play on."),
        ),
        Topic(
            _cell(("crystal.0", None)),
            tr("Crystal"),
            tr("Dig here to gain {count} energy.", count=shipped_cards().crystal_energy),
        ),
        Topic(
            _cell(("ruin", None)),
            tr("Landmark"),
            f"{reach} {prize_text(shipped_cards())}",
        ),
        Topic(_cell(("boulder.0", None)), tr("Boulder"), tr("Dig round it: no tunnel goes through.")),
    ]


def _score() -> list[Topic]:
    return [
        Topic(
            _cell(("geode", None)),
            tr("Route goal"),
            tr("Reach the landmark. The farther it is from your shaft, the more it is worth."),
        ),
        Topic(
            _dug("chamber-NS", Card.WORKSHOP),
            tr("Set goal"),
            tr("Own two or three rooms of one type. Goals are secret, and an unmet one costs nothing."),
        ),
        Topic(
            icon_picture(Icon.FLAG),
            tr("The end"),
            tr(
                "The game ends at once when someone digs tunnel number {count}. "
                "If the deck runs out first, the next round is the last.",
                count=LAST_TUNNEL,
            ),
        ),
        Topic(
            _piece("star"),
            tr("Score"),
            tr(
                "Add your rooms, the goals you met and your energy. "
                "Lose 1 for each empty tunnel and each card in hand. In a tie, more tunnels win."
            ),
        ),
    ]


def _house_rules() -> list[Topic]:
    icons = Icon.SHUFFLE, Icon.FLAG, Icon.RUN, Icon.EYE, Icon.TILES, Icon.PERSON, Icon.CLOCK, Icon.EXERT
    return [
        Topic(icon_picture(icon), tr(name), tr(note))
        for icon, (name, note) in zip(icons, HOUSE_RULES.values(), strict=True)
    ]


def _neighbours() -> Topic:
    text = tr(
        "Most rooms are worth more beside something that they like. All four sides count, whoever owns them."
    )
    return Topic(_piece("star"), tr("Neighbours"), text)


def _card_entry(card: Card) -> Topic:
    cards = shipped_cards()
    return Topic(_card(card), card_title(card, cards), card_text(card, cards))


def _card(shown: Shown) -> Picture:
    return lambda ui, box: ui.image(card_picture(shown, shipped_cards(), ui.px(box.height)), box)


def _piece(name: str) -> Picture:
    return lambda ui, box: ui.image(picture(name, ui.px(104)), box)


def _dug(cut: str, *things: str) -> Picture:
    return _cell((cut, None), (f"{cut}-edge", seat_colour(0)), *((thing, None) for thing in things))


def _cell(*over: tuple[str, Colour | None]) -> Picture:
    layers: Layers = (("earth.0", None), *over)

    def draw(ui: Ui, box: Box) -> None:
        ui.image(round_crop(stacked(layers, ui.px(box.height)), ui.px(14)), box)

    return draw
