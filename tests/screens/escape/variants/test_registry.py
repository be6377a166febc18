import pytest

from subterra_game.engine.text.bidi import plain
from subterra_game.rules.contract import Event, Refusal
from subterra_game.rules.escape.events import NightmareSpawned
from subterra_game.rules.escape.pieces import Effect, Item, Variant
from subterra_game.rules.escape.variants import charges, crawl, events, gear, refusals
from subterra_game.screens.escape.phone.offers import Offers
from subterra_game.screens.escape.props import EscapeProp
from subterra_game.screens.escape.variants import registry
from subterra_game.screens.escape.variants.items import about_item, item_name, item_picture, item_text
from tests.screens.escape.play.tables import staged
from tests.screens.escape.variants import tables


def kinds_in(module, base):
    return {it for it in vars(module).values() if isinstance(it, type) and issubclass(it, base)} - {base}


def test_every_variant_has_a_look_and_a_page_marked_as_ours():
    assert list(registry.LOOKS) == list(Variant)
    marks = {page.key: page.entries[0].title for page in registry.pages() if page.under}
    assert marks == dict.fromkeys(Variant, "A variant of our own")


def test_every_event_has_a_cue_and_every_refusal_has_words():
    assert kinds_in(events, Event) - {NightmareSpawned} <= registry.CUES.keys()
    assert kinds_in(refusals, Refusal) == registry.REFUSALS.keys()


def test_every_shipped_item_has_a_name_a_picture_and_a_rule_of_its_own():
    for describe in (item_name, item_picture, item_text):
        assert len({describe(item) for item in tables.ITEMS.values()}) == len(tables.ITEMS)


def test_an_unknown_item_goes_by_its_id_and_its_effect():
    tonic = Item("tonic", Effect.HEAL, amount=2, reach=1)
    assert plain(about_item(tonic)) == "tonic: A caver within 1 step gains 2 health."
    assert item_picture(tonic) is EscapeProp.SATCHEL


@pytest.mark.parametrize("table", [tables.EVERYTHING, tables.FALLEN])
def test_a_phone_is_offered_every_legal_move(table):
    table = staged(*table[0], **table[1])
    view, moves = table.view(), table.legal_moves()
    offered = {tuple(offer.orders) for offer in Offers(view, view.active, table.seats, True).of(moves)}
    assert {(str(move),) for move in moves} <= offered


def test_the_rulebook_gives_the_rules_own_numbers():
    texts = " ".join(plain(topic.text) for page in registry.pages() for topic in page.entries)
    assert f"charge {charges.NEEDED} of them, or {charges.NEEDED_IN_A_SHORT_CAVE} in" in texts
    assert f"fuse of {charges.FUSE} rounds" in texts
    assert f"within {crawl.LAST_CRAWLS} Crawls" in texts
    assert f"tile in {gear.CACHE_EVERY} holds" in texts
