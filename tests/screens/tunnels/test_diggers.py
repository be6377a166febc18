import math

import pytest

from subterra_game.screens.tunnels.diggers import DIGGERS, DiggerPose, digger_frame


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
