import math

import pytest

from subterra_game.engine.effects.clock import Clock
from subterra_game.screens.tunnels.animation.crew import Digger, standing_place
from subterra_game.screens.tunnels.diggers import DIGGERS, DiggerPose, digger_frame
from tests.screens.tunnels.tables import staged


@pytest.mark.parametrize("pose", DiggerPose)
def test_each_digger_wears_the_colour_of_its_own_seat(pose):
    for seat, own in enumerate(DIGGERS.values()):
        frame = digger_frame(seat, pose, 0, 60)
        solid = [
            pixel[:3]
            for x in range(frame.width)
            for y in range(frame.height)
            if (pixel := frame.get_at((x, y))).a > 250
        ]
        worn = {colour: sum(math.dist(pixel, colour) < 36 for pixel in solid) for colour in DIGGERS.values()}
        assert max(worn, key=worn.get) == own


def test_a_digger_strolls_up_a_ladder_between_turns_and_is_back_soon_after_being_called():
    player = staged("straight garden", "draw rooms", "dig straight 1,3 NS").public_view().players[0]
    digger, clock = Digger(0, [standing_place(player)]), Clock()
    for _ in range(80):
        digger.stroll(player, 0.05, called=False)
    start, end, _ = digger.leg(clock)
    assert (end - start) == (0, -1)
    digger.stroll(player, 0.25, called=True)
    assert digger.leg(clock) is None
