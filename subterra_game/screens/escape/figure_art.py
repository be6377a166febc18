"""The cavers and the nightmares, frame by frame.

`share` is the time into a pose over `seconds_of(pose)`. Past 1, a pose repeats or holds its last frame.
Figures face right unless `mirrored`. `engine/graphics/sprites.py` says what `height` and FEET mean.
"""

from enum import StrEnum

from pygame import Surface

from subterra_game.engine.graphics import sprites
from subterra_game.engine.graphics.sprites import Animation
from subterra_game.engine.theme import Colour
from subterra_game.rules.escape.pieces import Nightmare, Role, Side


class Pose(StrEnum):
    IDLE = "idle"
    AFRAID = "afraid"
    WOUNDED = "wounded"
    WALK_N = "walk_n"
    WALK_E = "walk_e"
    WALK_S = "walk_s"
    WALK_W = "walk_w"
    SWIM = "swim"
    SQUEEZE = "squeeze"
    PRONE = "prone"
    DRAG = "drag"
    DIG = "dig"
    ROPE = "rope"
    CLIMB = "climb"
    HEAL = "heal"
    WARM = "warm"
    HIDE = "hide"
    HURT = "hurt"
    FALL = "fall"
    LIE = "lie"
    GET_UP = "get_up"
    CHEER = "cheer"
    ABILITY = "ability"


class NightmarePose(StrEnum):
    EMERGE = "emerge"
    LURK = "lurk"
    CRAWL = "crawl"
    STRIKE = "strike"
    DISSOLVE = "dissolve"


class Breed(StrEnum):
    """The kinds of nightmare. They share their poses, and a leaper's crawl is a leap."""

    NIGHTMARE = "nightmare"
    LEAPER = "leaper"


class Feeling(StrEnum):
    """What a portrait shows."""

    WARY = "wary"
    AFRAID = "afraid"
    HURT = "hurt"
    OUT_COLD = "out_cold"
    GLAD = "glad"


WALKS = {Side.N: Pose.WALK_N, Side.E: Pose.WALK_E, Side.S: Pose.WALK_S, Side.W: Pose.WALK_W}

ANIMATIONS: dict[Pose | NightmarePose, Animation] = {
    Pose.IDLE: Animation(12, 2.0, loops=True, close_up=True),
    Pose.AFRAID: Animation(6, 0.6, loops=True),
    Pose.WOUNDED: Animation(6, 1.1, loops=True),
    **dict.fromkeys(WALKS.values(), Animation(8, 0.4, loops=True)),
    Pose.SWIM: Animation(8, 0.7, loops=True),
    Pose.SQUEEZE: Animation(6, 0.5, loops=True),
    Pose.PRONE: Animation(6, 0.6, loops=True),
    Pose.DRAG: Animation(6, 0.6, loops=True),
    Pose.DIG: Animation(8, 0.5, loops=True),
    Pose.ROPE: Animation(6, 0.5, loops=True),
    Pose.CLIMB: Animation(8, 0.55, loops=True),
    Pose.HEAL: Animation(6, 0.6, loops=True),
    Pose.WARM: Animation(4, 0.5, close_up=True),
    Pose.HIDE: Animation(5, 0.35),
    Pose.HURT: Animation(5, 0.4),
    Pose.FALL: Animation(7, 0.5),
    Pose.LIE: Animation(4, 0.7, loops=True),
    Pose.GET_UP: Animation(7, 0.6),
    Pose.CHEER: Animation(8, 0.7, loops=True, close_up=True),
    Pose.ABILITY: Animation(7, 0.6),
    NightmarePose.EMERGE: Animation(18, 1.1, loose=True),
    NightmarePose.LURK: Animation(16, 1.8, loops=True, loose=True),
    NightmarePose.CRAWL: Animation(10, 0.5, loops=True, loose=True),
    NightmarePose.STRIKE: Animation(10, 0.55, loose=True),
    NightmarePose.DISSOLVE: Animation(12, 0.7, loose=True),
}


_LEAP_SECONDS = 0.34


def seconds_of(pose: Pose | NightmarePose, breed: Breed = Breed.NIGHTMARE) -> float:
    leaps = breed is Breed.LEAPER and pose is NightmarePose.CRAWL
    return _LEAP_SECONDS if leaps else ANIMATIONS[pose].seconds


def breed_of(nightmare: Nightmare) -> Breed:
    return Breed.LEAPER if nightmare.leaper else Breed.NIGHTMARE


def caver_frame(
    role: Role, pose: Pose, share: float, height: float, *, mirrored: bool = False, edge: Colour | None = None
) -> Surface:
    """A walk goes the way that it is named, mirrored or not."""
    if pose in (Pose.WALK_E, Pose.WALK_W):
        pose, mirrored = Pose.WALK_E, pose is Pose.WALK_W
    return sprites.frame(f"{role}/{pose}", ANIMATIONS[pose], share, height, mirrored, edge)


def nightmare_frame(
    pose: NightmarePose,
    share: float,
    height: float,
    *,
    mirrored: bool = False,
    edge: Colour | None = None,
    breed: Breed = Breed.NIGHTMARE,
) -> Surface:
    return sprites.frame(f"{breed}/{pose}", ANIMATIONS[pose], share, height, mirrored, edge)


def prepare_caver(role: Role, pose: Pose) -> None:
    sprites.prepare(f"{role}/{pose}")


def portrait(role: Role, size: float, feeling: Feeling = Feeling.WARY) -> Surface:
    """A round picture of the caver's face, `size` across."""
    return sprites.still(f"{role}/portrait_{feeling}", size)


def bust(role: Role, size: float, feeling: Feeling = Feeling.WARY, *, mirrored: bool = False) -> Surface:
    """A square picture of the caver's head and chest, cut off at its lower edge."""
    return sprites.still(f"{role}/bust_{feeling}", size, mirrored)
