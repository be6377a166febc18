"""Gets pictures ready while the events before theirs are still playing."""

from collections.abc import Iterable

from subterra_game.engine.graphics import sprites
from subterra_game.rules.contract import Event
from subterra_game.rules.escape import events as ev
from subterra_game.rules.escape.moves import Action
from subterra_game.rules.escape.pieces import Kind
from subterra_game.rules.escape.state import View
from subterra_game.screens.escape import hazard_art, tile_art
from subterra_game.screens.escape.animation.cave.figures import BEARINGS
from subterra_game.screens.escape.feelings import feeling_of
from subterra_game.screens.escape.figure_art import Breed, NightmarePose, Pose, breed_of, prepare_caver

_CAVER_POSES: dict[type[Event], Pose] = {
    ev.Hurt: Pose.HURT,
    ev.KnockedOut: Pose.FALL,
    ev.Lost: Pose.FALL,
    ev.Woken: Pose.GET_UP,
    ev.Hid: Pose.HIDE,
}
_NIGHTMARE_POSES: dict[type[Event], NightmarePose] = {
    ev.NightmareSpawned: NightmarePose.EMERGE,
    ev.NightmareStepped: NightmarePose.CRAWL,
    ev.NightmareStruck: NightmarePose.STRIKE,
    ev.NightmareLeft: NightmarePose.DISSOLVE,
}


def read_ahead_for(events: Iterable[Event], view: View, then_view: View) -> None:
    _prepare_tiles(view, then_view)
    for event in events:
        match event:
            case ev.HazardDrawn(card=card):
                hazard_art.prepare_card(card.hazard)
            case ev.Checked() | ev.CaveInRolled():
                hazard_art.prepare_dice()
            case ev.Hurt() | ev.KnockedOut() | ev.Lost() | ev.Woken() | ev.Hid():
                prepare_caver(event.caver, _CAVER_POSES[type(event)])
            case ev.Stepped(caver=role, manner=Action.CRAWL | Action.DRAG as manner):
                prepare_caver(role, Pose.PRONE if manner is Action.CRAWL else Pose.DRAG)
            case ev.Stepped(caver=role, origin=(x, y), to=(east, south)):
                prepare_caver(role, Pose.WALK_E if east != x else Pose.WALK_S if south > y else Pose.WALK_N)
            case ev.TurnStarted(caver=role):
                sprites.prepare(f"{role}/bust_{feeling_of(then_view, then_view.caver(role))}")
            case ev.NightmareSpawned() | ev.NightmareStepped() | ev.NightmareStruck() | ev.NightmareLeft():
                pose = next(pose for kind, pose in _NIGHTMARE_POSES.items() if isinstance(event, kind))
                breeds = {it.id: breed_of(it) for it in (*view.nightmares, *then_view.nightmares)}
                # Only a leaper can come and go within one move.
                sprites.prepare(f"{breeds.get(event.nightmare, Breed.LEAPER)}/{pose}", loose=True)
    for caver in then_view.cavers:
        if caver.at and then_view.cave[caver.at].flooded:
            prepare_caver(caver.role, Pose.SWIM)
    for before, after in zip(view.cavers, then_view.cavers, strict=True):
        if (feeling := feeling_of(then_view, after)) is not feeling_of(view, before):
            sprites.prepare(f"{after.role}/portrait_{feeling}")
            prepare_caver(after.role, BEARINGS.get(feeling, Pose.IDLE) if after.conscious else Pose.LIE)


def _prepare_tiles(view: View, then_view: View) -> None:
    for cell, tile in then_view.cave.items():
        if tile != view.cave.get(cell) or (tile.kind is Kind.GAS and then_view.gas != view.gas):
            walled = tile_art.walled_sides(then_view.cave, cell)
            tile_art.prepare(tile_art.tile_layers(tile, cell, leaking=then_view.gas, walled=walled))
