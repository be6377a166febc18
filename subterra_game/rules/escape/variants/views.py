"""How the variants' events change a view, for whatever follows a game event by event."""

from subterra_game.rules.contract import Event
from subterra_game.rules.escape.pieces import Cache, Leaper
from subterra_game.rules.escape.state import View, with_caver, with_variants
from subterra_game.rules.escape.variants import events as ev
from subterra_game.rules.escape.variants.gear import without


def view_after(view: View, event: Event) -> View | None:
    """None for an event that is not a variant's, or that changes a view as a standard one does."""
    charges = view.charges
    match event:
        case ev.Dragged(caver=role, to=to):
            return with_caver(view, view.caver(role).moved_to(to))
        case ev.CacheFound(cell=cell, item=item):
            caches = *view.caches, Cache(cell, item)
            return with_variants(view, caches=caches, supply=without(view.supply, item))
        case ev.ItemTaken(caver=role, cell=cell, item=item):
            view = with_variants(view, caches=tuple(cache for cache in view.caches if cache.at != cell))
            return with_caver(view, view.caver(role).holding(item))
        case ev.ItemGiven(caver=role, to=other, item=item):
            view = with_caver(view, view.caver(role).holding(None))
            return with_caver(view, view.caver(other).holding(item))
        case ev.ItemUsed(caver=role, ap=ap):
            view = with_caver(view, view.caver(role).holding(None))
            return view._replace(turn=view.turn and view.turn.with_ap(ap))
        case ev.ChargeSet(cell=cell) if charges:
            return with_variants(view, charges=charges._replace(laid=(*charges.laid, cell)))
        case ev.FuseLit(hazards_left=left) if charges:
            burnt = charges._replace(burnt=view.hazards.left - left)
            return with_variants(view, charges=burnt, hazards=view.hazards._replace(left=left))
        case ev.LeaperSpawned(nightmare=number, at=at):
            return view._replace(nightmares=(*view.nightmares, Leaper(number, at)), spawned=number + 1)
    return None
