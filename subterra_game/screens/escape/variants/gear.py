"""Gear: caches in the cave, and the item that a caver holds."""

from collections.abc import Iterator, Mapping
from typing import ClassVar

from subterra_game.engine import theme
from subterra_game.engine.audio import Cue
from subterra_game.engine.graphics.box import Box
from subterra_game.engine.graphics.icons import Icon
from subterra_game.engine.graphics.ui import Ui
from subterra_game.engine.text.words import later, tr, tr_count
from subterra_game.files.escape.items import shipped_items
from subterra_game.rules.contract import Event, Refusal
from subterra_game.rules.escape.events import Guarded
from subterra_game.rules.escape.listing import why_not
from subterra_game.rules.escape.moves import Action
from subterra_game.rules.escape.pieces import Caver, Cell, Effect
from subterra_game.rules.escape.state import View
from subterra_game.rules.escape.variants import events as ev
from subterra_game.rules.escape.variants import refusals as no
from subterra_game.rules.escape.variants.gear import CACHE_EVERY, cache_at, tiles_to_cache
from subterra_game.screens.escape.names import action_text, role_name
from subterra_game.screens.escape.props import EscapeProp
from subterra_game.screens.escape.variants.items import about_item, item_name, item_picture, item_text
from subterra_game.screens.escape.variants.look import Fact, Pouch, Thing, VariantLook, draw_prop, prop_topic
from subterra_game.screens.play.panels.log import Line
from subterra_game.screens.rulebook_page import Topic

#: Where a cache's item floats, from the middle of its tile, and how large it is there.
ITEM_OFFSET, ITEM_SIZE = (0.3, -0.38), 0.36
_GLEAM = (255, 240, 200)


class GearLook(VariantLook):
    name = later("Gear")
    pitch = later("Caches in the cave hold items, to use or to hand on.")
    icon, colour = Icon.CACHE, theme.LAMP
    cues: ClassVar[Mapping[type[Event], Cue]] = {
        ev.CacheFound: Cue.CACHE,
        ev.ItemTaken: Cue.KIT,
        ev.ItemGiven: Cue.KIT,
        ev.ItemUsed: Cue.KIT,
        Guarded: Cue.SHIELD,
    }
    refusals: ClassVar[Mapping[type[Refusal], str]] = {
        no.NoCache: later("There is no cache on this tile."),
        no.NoItem: later("You have no item."),
        no.HandsFull: later("The {caver} has an item already."),
        no.TooFar: later("The {caver} is out of reach."),
        no.NobodyToGiveTo: later("Nobody near has a hand free."),
        no.NothingToUseOn: later("It would do nothing now."),
        no.ItemIsWorn: later("It is worn, and works by itself."),
        no.GearWhileDirected: later("A directed caver cannot handle gear."),
    }

    def draw_emblem(self, ui: Ui, box: Box) -> None:
        draw_prop(EscapeProp.CACHE, ui, box)

    def topics(self) -> list[Topic]:
        caches = tr("One new tile in {count} holds an item. A caver has room for one.", count=CACHE_EVERY)
        return [
            prop_topic(EscapeProp.CRATE, tr("Caches"), caches),
            prop_topic(EscapeProp.SATCHEL, tr("Take, Give and Use cost no AP"), action_text(Action.GIVE)),
            *(prop_topic(item_picture(it), item_name(it), item_text(it)) for it in shipped_items().values()),
        ]

    def tip(self) -> tuple[str, str]:
        return tr("A cache"), tr(
            "Stand on it and Take the item. Gear costs no AP, but a caver has room for only one item."
        )

    def tip_is_about(self, view: View) -> Cell | None:
        return view.caches[-1].at if view.caches else None

    def word_event(self, event: Event) -> Line | None:
        match event:
            case ev.CacheFound(item=item):
                return Line(tr("A cache: {item}.", item=item_name(item)), theme.LAMP)
            case ev.ItemTaken(caver=role, item=item):
                return Line(tr("The {caver} took: {item}.", caver=role_name(role), item=item_name(item)))
            case ev.ItemGiven(caver=role, to=other, item=item):
                names = {"friend": role_name(role), "caver": role_name(other), "item": item_name(item)}
                return Line(tr("The {friend} gave the {caver}: {item}.", **names))
            case ev.ItemUsed(caver=role, item=item):
                return Line(
                    tr("The {caver} used: {item}.", caver=role_name(role), item=item_name(item)), theme.LAMP
                )
            case Guarded(caver=role, item=item):
                return Line(
                    tr("{item}: the {caver} comes to no harm.", caver=role_name(role), item=item_name(item)),
                    theme.GOOD,
                )
        return None

    def pouches(self, view: View, caver: Caver) -> Iterator[Pouch]:
        held = caver.item
        if not caver.conscious:
            return
        if found := cache_at(view, caver.at):
            loss = tr("You would lose: {item}.", item=item_name(held)) if held else ""
            yield Pouch(
                Action.TAKE, item_picture(found), tip=f"{about_item(found)} {loss}".rstrip(), urged=not held
            )
        if held:
            worn = held.effect is Effect.GUARD
            yield Pouch(Action.USE, item_picture(held), item_name(held), item_text(held), worn=worn)
        if held and not why_not(view, Action.GIVE):
            yield Pouch(Action.GIVE, EscapeProp.SATCHEL)

    def things(self, view: View) -> Iterator[Thing]:
        for cell, item in view.caches:
            yield Thing(cell, EscapeProp.CRATE, (0.3, -0.18), 0.34, theme.LAMP)
            yield Thing(cell, item_picture(item), ITEM_OFFSET, ITEM_SIZE, _GLEAM, afloat=True)

    def about_cell(self, view: View, cell: Cell) -> Iterator[Fact]:
        if item := cache_at(view, cell):
            yield Fact(about_item(item), theme.GOOD, Icon.CACHE)

    def about_caver(self, view: View, caver: Caver) -> Iterator[Fact]:
        if caver.item:
            yield Fact(about_item(caver.item), theme.GOOD, Icon.SATCHEL)

    def about_deck(self, view: View) -> Iterator[Fact]:
        if (count := tiles_to_cache(view)) and count <= view.tiles.left:
            yield Fact(
                tr_count("A cache in {count} tile", "A cache in {count} tiles", count), icon=Icon.CACHE
            )
