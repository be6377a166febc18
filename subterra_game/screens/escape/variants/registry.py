"""The only list of the variants' looks, and what the screens ask of those that a game has."""

from collections.abc import Iterator, Sequence

from subterra_game.engine.audio import Cue
from subterra_game.engine.graphics.icons import Icon
from subterra_game.engine.text.words import later, tr, tr_count
from subterra_game.rules.contract import Event, Refusal
from subterra_game.rules.escape.moves import Action, Move
from subterra_game.rules.escape.pieces import Caver, Cell, Variant
from subterra_game.rules.escape.state import View
from subterra_game.rules.escape.variants.refusals import NotInThisGame
from subterra_game.rules.escape.variants.registry import REGISTRY
from subterra_game.screens.escape.names import action_name
from subterra_game.screens.escape.variants.charges import ChargesLook
from subterra_game.screens.escape.variants.crawl import CrawlLook
from subterra_game.screens.escape.variants.gear import GearLook
from subterra_game.screens.escape.variants.leapers import LeapersLook
from subterra_game.screens.escape.variants.look import Fact, Pouch, Thing, VariantLook
from subterra_game.screens.play.panels.log import Line
from subterra_game.screens.rulebook_page import Page, Topic, icon_picture

LOOKS: dict[Variant, VariantLook] = {
    Variant.CRAWL: CrawlLook(),
    Variant.GEAR: GearLook(),
    Variant.CHARGES: ChargesLook(),
    Variant.LEAPERS: LeapersLook(),
}
CUES: dict[type[Event], Cue] = {event: cue for look in LOOKS.values() for event, cue in look.cues.items()}
REFUSALS: dict[type[Refusal], str] = {
    NotInThisGame: later("This game is played without that variant."),
    **{refusal: words for look in LOOKS.values() for refusal, words in look.refusals.items()},
}


def variant_name(variant: Variant) -> str:
    return tr(LOOKS[variant].name)


def variant_pitch(variant: Variant) -> str:
    """With what it costs, which nobody would guess."""
    pitch, cards = tr(LOOKS[variant].pitch), REGISTRY[variant].fewer_cards
    cost = tr_count("Up to {count} round less light.", "Up to {count} rounds less light.", cards)
    return f"{pitch} {cost}" if cards else pitch


def word_event(event: Event) -> Line | None:
    return next(filter(None, (look.word_event(event) for look in LOOKS.values())), None)


def pouches(view: View) -> list[Pouch]:
    caver = view.active
    return [it for look in _looks(view) for it in look.pouches(view, caver)] if caver and caver.at else []


def action_label(view: View, action: Action) -> str:
    """Use goes by the name of the item."""
    return next((it.label for it in pouches(view) if it.action is action and it.label), action_name(action))


def things(view: View) -> list[Thing]:
    """Those of the earlier variants are the smaller, and lie in front."""
    return [it for look in reversed(_looks(view)) for it in look.things(view)]


def about_cell(view: View, cell: Cell) -> list[Fact]:
    return [it for look in _looks(view) for it in look.about_cell(view, cell)]


def about_caver(view: View, caver: Caver) -> list[Fact]:
    return [it for look in _looks(view) for it in look.about_caver(view, caver)]


def about_deck(view: View) -> list[Fact]:
    return [it for look in _looks(view) for it in look.about_deck(view)]


def about_lamp(view: View) -> list[Fact]:
    return [it for look in _looks(view) for it in look.about_lamp(view)]


def goal(view: View) -> str:
    usual = tr("Get everyone to the Exit") if view.cave.exits else tr("Find the Exit")
    return next(filter(None, (look.goal(view) for look in _looks(view))), usual)


def doubt(view: View, moves: Sequence[Move]) -> str | None:
    return next(filter(None, (look.doubt(view, moves) for look in _looks(view))), None)


def verdict(view: View) -> str | None:
    return next(filter(None, (look.verdict(view) for look in _looks(view))), None)


def tips(view: View) -> Iterator[tuple[Variant, Cell]]:
    return ((it, cell) for it in view.variants if (cell := LOOKS[it].tip_is_about(view)))


def pages() -> list[Page]:
    """A chapter of the rulebook, with a page under it for each variant."""
    ours = Topic(
        icon_picture(Icon.BOOK),
        tr("Our own rules"),
        tr("They are no part of the board game. Choose any or none at the camp."),
    )
    pitches = [Topic(look.draw_emblem, tr(look.name), tr(look.pitch)) for look in LOOKS.values()]
    return [
        Page("variants", tr("Variants"), Icon.CACHE, [ours, *pitches]),
        *(
            Page(variant, tr(look.name), look.icon, [_marked_as_ours(variant), *look.topics()], "variants")
            for variant, look in LOOKS.items()
        ),
    ]


def _marked_as_ours(variant: Variant) -> Topic:
    return Topic(LOOKS[variant].draw_emblem, tr("A variant of our own"), variant_pitch(variant))


def _looks(view: View) -> list[VariantLook]:
    return [LOOKS[variant] for variant in view.variants]
