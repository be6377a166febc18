"""What describes a character, a moment of its motion, and the skeleton that results."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import Enum, auto

from figures.sketch import Sketch
from figures.space import Frame, Triple

LEATHER = "#8a5a36"
STEEL = "#b9c4d6"
RUBBER = "#3a3d52"
BRASS = "#e2ac45"
HEMP = "#ecd39a"
WOOD = "#c08a4e"
SKULL: Triple = (20, 18.5, 18.5)


class Mood(Enum):
    USUAL = auto()
    BLINK = auto()
    JOY = auto()
    EFFORT = auto()
    PAIN = auto()
    FEAR = auto()
    WORN = auto()
    ASLEEP = auto()


@dataclass(frozen=True)
class Face:
    skin: str
    hair: str
    iris: str = "#5a3420"
    mouth: str = "smile"
    #: How far the inner ends of the brows drop, in degrees.
    frown: float = 0
    brows: float = 1.4
    eyes: float = 0.86
    #: How far the lids hang, from 0 to 1.
    lids: float = 0.2
    nose: float = 2.2
    jaw: float = 13
    lashes: bool = False
    freckles: bool = False


@dataclass(frozen=True)
class Build:
    legs: float = 35
    trunk: float = 25
    waist: float = 11
    chest: float = 12
    arms: float = 25
    limbs: float = 4.2
    head: float = 0.83


@dataclass(frozen=True)
class Stance:
    """Hands are placed from the shoulder, and feet from the ground below the hip, in lengths of the limb.

    Their x points away from the body. Angles are in degrees.
    """

    turn: float = 36
    crouch: float = 0.05
    lean: float = 0
    tip: float = 0
    twist: float = 0
    look: float = -4
    nod: float = 0
    cock: float = 0
    right_hand: Triple = (0.3, -0.88, 0.1)
    left_hand: Triple = (0.22, -0.8, 0.3)
    right_foot: Triple = (0.08, 0, -0.14)
    left_foot: Triple = (0.08, 0, 0.2)
    shift: Triple = (0, 0, 0)
    #: From 0, upright, to 1, lying on the ground.
    toppled: float = 0
    stretch: float = 1
    #: How far hair and cloth swing, from -1 to 1.
    sway: float = 0
    #: The pitch of what the right hand holds; 0 points it up.
    grip: float = 25
    #: How far it tips outwards.
    splay: float = 0
    lamp: float = 1
    mood: Mood = Mood.USUAL
    #: Whether the right hand holds the character's own tool.
    armed: bool = True


@dataclass(frozen=True)
class Body:
    """A posed skeleton, and the groups that its kit is drawn into."""

    character: "Character"
    stance: Stance
    ground: Frame
    hips: Frame
    chest: Frame
    head: Frame
    right_hand: Frame
    left_hand: Frame
    whole: Sketch
    on_trunk: Sketch
    on_back: Sketch
    on_head: Sketch
    in_right: Sketch
    in_left: Sketch


@dataclass(frozen=True)
class Character:
    colour: str
    face: Face
    build: Build
    dress: Callable[[Body], None]
    tool: Callable[[Sketch, Frame], None] | None
    #: The stance at rest.
    rest: Stance
    jacket: str
    sleeves: str
    trousers: str
    gloves: str = LEATHER
    boots: str = "#6b452e"
    flippers: bool = False
