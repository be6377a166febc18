"""Gets pictures ready while the events before theirs are still playing."""

from collections.abc import Iterable

from subterra_game.rules.contract import Event
from subterra_game.rules.escape import events as ev
from subterra_game.screens.escape import hazard_art
from subterra_game.screens.escape.figure_art import Pose, prepare_caver

_CAVER_POSES: dict[type[Event], Pose] = {
    ev.Hurt: Pose.HURT,
    ev.KnockedOut: Pose.FALL,
    ev.Lost: Pose.FALL,
    ev.Woken: Pose.GET_UP,
    ev.Hid: Pose.HIDE,
}


def prepare_for(events: Iterable[Event]) -> None:
    for event in events:
        match event:
            case ev.HazardDrawn(card=card):
                hazard_art.prepare_card(card.hazard)
            case ev.Checked() | ev.CaveInRolled():
                hazard_art.prepare_dice()
            case ev.Hurt() | ev.KnockedOut() | ev.Lost() | ev.Woken() | ev.Hid():
                prepare_caver(event.caver, _CAVER_POSES[type(event)])
