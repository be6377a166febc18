"""The pure step from the view on screen and one event to the next view on screen."""

from collections.abc import Iterable

from subterra_game.rules.contract import Event
from subterra_game.rules.escape import events as ev
from subterra_game.rules.escape.moves import Action
from subterra_game.rules.escape.pieces import OUT_OF_TIME, Cell, Nightmare, Tile
from subterra_game.rules.escape.state import Turn, View, with_caver
from subterra_game.rules.escape.variants import views


def view_after(view: View, event: Event) -> View:
    """The position once that event has happened. It leaves `placing` empty: a drawn tile is an event."""
    for part in (views.view_after, _of_cavers, _of_cave, _of_decks, _of_nightmares, _of_turns):
        if (changed := part(view, event)) is not None:
            return changed._replace(placing=None)
    return view


def _of_cavers(view: View, event: Event) -> View | None:
    match event:
        case ev.Stepped(caver=role, to=to) | ev.Surfaced(caver=role, to=to):
            return with_caver(view, view.caver(role).moved_to(to))
        case ev.Dived(caver=role):
            return with_caver(view, view.caver(role).moved_to(None))
        case ev.Hurt(caver=role, health=health) | ev.Healed(caver=role, health=health):
            return with_caver(view, view.caver(role).with_health(health))
        case ev.Hid(caver=role) | ev.Unhid(caver=role):
            return with_caver(view, view.caver(role)._replace(hidden=isinstance(event, ev.Hid)))
        case ev.Lost(caver=role):
            return with_caver(view, view.caver(role).as_lost())
        case ev.ChargeUsed(caver=role, uses_left=uses_left):
            return with_caver(view, view.caver(role)._replace(uses_left=uses_left))
    return None


def _with_tiles(view: View, tiles: Iterable[tuple[Cell, Tile]]) -> View:
    cave = view.cave
    for cell, tile in tiles:
        cave = cave.with_tile(cell, tile)
    return view._replace(cave=cave)


def _of_cave(view: View, event: Event) -> View | None:
    match event:
        case ev.TilePlaced() | ev.RopeFixed() | ev.Dug():
            return _with_tiles(view, [(event.cell, event.tile)])
        case ev.Demolished() | ev.TilesFlooded() | ev.Collapsed():
            return _with_tiles(view, event.tiles)
        case ev.GasLeaked() | ev.GasCleared():
            return view._replace(gas=isinstance(event, ev.GasLeaked))
    return None


def _of_decks(view: View, event: Event) -> View | None:
    match event:
        case ev.TileDrawn(tile=tile, tiles_left=left):
            return view._replace(tiles=view.tiles._replace(left=left, seen=(*view.tiles.seen, tile)))
        case ev.SpareSwapped(spare=spare):
            return view._replace(spare=spare)
        case ev.HazardDrawn(card=card) if card == OUT_OF_TIME:
            return view._replace(hazards=view.hazards._replace(out_of_time=True))
        case ev.HazardDrawn(card=card, hazards_left=left):
            return view._replace(hazards=view.hazards._replace(left=left, seen=(*view.hazards.seen, card)))
    return None


def _of_nightmares(view: View, event: Event) -> View | None:
    match event:
        case ev.NightmareSpawned(nightmare=number, at=at):
            return view._replace(nightmares=(*view.nightmares, Nightmare(number, at)), spawned=number + 1)
        case ev.NightmareStepped(nightmare=number, to=to):
            moved = (old._replace(at=to) if old.id == number else old for old in view.nightmares)
            return view._replace(nightmares=tuple(moved))
        case ev.NightmareLeft(nightmare=number):
            return view._replace(nightmares=tuple(old for old in view.nightmares if old.id != number))
    return None


def _of_turns(view: View, event: Event) -> View | None:
    turn = view.turn
    match event:
        case ev.RoundStarted(round=number):
            return view._replace(round=number)
        case ev.PhaseStarted():
            return view._replace(turn=None)
        case ev.TokenPassed(to=role):
            return view._replace(first=view.caver(role).order)
        case ev.GameOver(medal=medal):
            return view._replace(medal=medal, turn=None)
        case ev.TurnStarted(caver=role, ap=ap):
            return view._replace(turn=Turn(view.caver(role).order, view.caver(role).order, ap))
        case ev.ActionTaken(move=move, ap=ap) if turn:
            return view._replace(
                turn=turn._replace(ap=ap, exerted=turn.exerted or move.action is Action.EXERT)
            )
        case ev.Directed(caver=role, ap=ap) if turn:
            directed = turn._replace(actor=view.caver(role).order, ap=ap, has_directed=True, owner_ap=turn.ap)
            return view._replace(turn=directed)
        case ev.TurnResumed(ap=ap) if turn:
            return view._replace(turn=turn._replace(actor=turn.owner, ap=ap, owner_ap=0))
    return None
