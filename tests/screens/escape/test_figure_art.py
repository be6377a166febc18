from itertools import combinations

import pygame
import pytest

from subterra_game.engine.graphics.sprites import FEET, SHEET_HEIGHT
from subterra_game.rules.escape.pieces import Role
from subterra_game.screens.escape.figure_art import (
    ANIMATIONS,
    NightmarePose,
    Pose,
    caver_frame,
    nightmare_frame,
    portrait,
)


def pixels(surface):
    return pygame.image.tobytes(surface, "RGBA")


def outline(frame):
    """The solid pixels, on a field that has the feet at (150, 200)."""
    field = pygame.Mask((300, 260))
    corner = round(150 - frame.width * FEET[0]), round(200 - frame.height * FEET[1])
    field.draw(pygame.mask.from_surface(frame, 230), corner)
    return field


def overlap(first, second):
    shared = first.overlap_area(second, (0, 0))
    return shared / (first.count() + second.count() - shared)


def assert_moves_within_its_frame(frames):
    assert len({pixels(frame) for frame in frames}) > len(frames) / 2
    for frame in frames:
        # A sheet cut into the wrong number of frames has figures across the cuts.
        solid = frame.get_bounding_rect(200)
        assert not solid or (solid.left > 0 and solid.right < frame.width)


def shares(pose):
    count = ANIMATIONS[pose].frames
    return [(index + 0.5) / count for index in range(count)]


@pytest.mark.parametrize("role", Role)
def test_every_pose_of_a_caver_moves_within_its_frame(role):
    for pose in Pose:
        assert_moves_within_its_frame(
            [caver_frame(role, pose, share, SHEET_HEIGHT) for share in shares(pose)]
        )


@pytest.mark.parametrize("pose", NightmarePose)
def test_every_pose_of_a_nightmare_moves_within_its_frame(pose):
    assert_moves_within_its_frame([nightmare_frame(pose, share, SHEET_HEIGHT) for share in shares(pose)])


def test_a_nightmare_comes_from_nothing_and_leaves_nothing():
    assert outline(nightmare_frame(NightmarePose.EMERGE, 0, 100)).count() < 50
    assert outline(nightmare_frame(NightmarePose.EMERGE, 1, 100)).count() > 3000
    assert not nightmare_frame(NightmarePose.DISSOLVE, 1, 100).get_bounding_rect()


@pytest.mark.parametrize("role", Role)
@pytest.mark.parametrize("height", [60, 130, 330])
def test_a_caver_stands_on_the_anchor_at_about_the_height_asked(role, height):
    frame = caver_frame(role, Pose.IDLE, 0, height)
    solid, ground = frame.get_bounding_rect(230), frame.height * FEET[1]
    assert abs(solid.bottom - ground) < height * 0.12
    assert 0.8 < (ground - solid.top) / height < 1.2


def test_no_two_cavers_share_an_outline():
    outlines = [outline(caver_frame(role, Pose.IDLE, 0, 130)) for role in Role]
    assert max(overlap(*pair) for pair in combinations(outlines, 2)) < 0.82


@pytest.mark.parametrize("role", Role)
def test_falling_and_getting_up_join_the_poses_round_them(role):
    def at(pose, share):
        return outline(caver_frame(role, pose, share, 130))

    assert overlap(at(Pose.FALL, 1), at(Pose.LIE, 0)) > 0.88
    assert overlap(at(Pose.LIE, 0), at(Pose.GET_UP, 0)) > 0.88
    assert overlap(at(Pose.GET_UP, 1), at(Pose.IDLE, 0)) > 0.88


def test_a_walk_goes_the_way_that_it_is_named():
    east = caver_frame(Role.SCOUT, Pose.WALK_E, 0.3, 90)
    assert caver_frame(Role.SCOUT, Pose.WALK_E, 0.3, 90, mirrored=True) is east
    west = caver_frame(Role.SCOUT, Pose.WALK_W, 0.3, 90)
    assert pixels(west) == pixels(pygame.transform.flip(east, True, False)) != pixels(east)


@pytest.mark.parametrize("role", Role)
def test_a_portrait_is_round(role):
    face = portrait(role, 96)
    assert face.size == (96, 96)
    assert (face.get_at((6, 6)).a, face.get_at((48, 6)).a > 250) == (0, True)


def test_a_line_round_a_figure_leaves_its_own_colours_and_skips_its_shadow():
    plain, edged = (caver_frame(Role.ENGINEER, Pose.IDLE, 0, 130, edge=edge) for edge in (None, (0, 255, 0)))
    chest = plain.width // 2, plain.height // 2
    assert edged.get_at(chest)[:3] == pytest.approx(plain.get_at(chest)[:3], abs=4)
    line = pygame.mask.from_threshold(edged, (0, 255, 0), (40, 40, 40))
    assert 300 < line.count() < outline(plain).count() / 4


def test_a_figure_far_away_is_still_a_surface():
    assert caver_frame(Role.MEDIC, Pose.LIE, 0, 0.2).size == (1, 1)
