"""The cavers and the diggers."""

from collections.abc import Callable

from figures import kit, outfits
from figures.model import RUBBER, Body, Build, Character, Face, Stance
from figures.sketch import Sketch, code, shade
from figures.space import Frame
from subterra_game.screens.escape.colours import CAVER_COLOURS
from subterra_game.screens.tunnels import diggers

_COLOUR = {name: code(colour) for name, colour in (CAVER_COLOURS | diggers.DIGGERS).items()}
_ON_HIP = (0.12, -0.62, 0.16)

CAVERS = {
    "diver": Character(
        _COLOUR["diver"],
        Face("#d99a66", "#1f3560", "#2a86a8", "firm", frown=-9, lashes=True, jaw=12, eyes=0.82),
        Build(legs=36, waist=9.5, chest=11, limbs=3.8, head=0.8),
        outfits.diver, None,
        Stance(tip=-3, cock=4, left_hand=_ON_HIP),
        jacket=_COLOUR["diver"], sleeves="#3470c4", trousers="#2f56a0",
        gloves=_COLOUR["diver"], boots="#ffd23f", flippers=True,
    ),
    "scout": Character(
        _COLOUR["scout"],
        Face("#ffd2ae", "#e2662a", "#4d9a3a", "smirk", frown=10, eyes=0.95, nose=1.7, jaw=11, freckles=True),
        Build(legs=28, trunk=21, waist=8.5, chest=9.5, arms=22, limbs=3.4, head=0.81),
        outfits.scout, outfits.spyglass,
        Stance(lean=10, nod=-6, crouch=0.14, right_hand=(0.55, -0.65, 0.25), grip=10, splay=50),
        jacket=_COLOUR["scout"], sleeves=_COLOUR["scout"], trousers="#6b5236", gloves="#ffd2ae",
    ),
    "geologist": Character(
        _COLOUR["geologist"],
        Face("#a86c46", "#f1eef2", mouth="firm", frown=-13, brows=2.4, eyes=0.73, nose=3),
        Build(legs=25, trunk=24, waist=12.5, chest=12),
        outfits.geologist, outfits.hammer,
        Stance(lean=7, nod=-7, right_hand=(0.55, -0.75, 0.25), grip=5, splay=42),
        jacket="#a875ec", sleeves="#a875ec", trousers="#5d4a78",
    ),
    "engineer": Character(
        _COLOUR["engineer"],
        Face("#f5b896", "#b4501e", "#3d7ac2", "firm", frown=-11, brows=2.4, eyes=0.73, nose=3.5, jaw=16),
        Build(legs=26, trunk=28, waist=17.5, chest=14.5, limbs=5, head=0.81),
        outfits.engineer, outfits.wrench,
        Stance(lean=-3, right_hand=(0.6, -0.55, 0.25), left_hand=(0.5, -0.75, 0.15), grip=0, splay=28),
        jacket=_COLOUR["engineer"], sleeves=_COLOUR["engineer"], trousers="#3f62a0",
    ),
    "climber": Character(
        _COLOUR["climber"],
        Face("#f2c79c", "#403860", mouth="smirk", frown=12, lids=0.25, nose=1.6, jaw=10, lashes=True),
        Build(legs=44, trunk=24, waist=8.5, chest=10, arms=29, limbs=3.5, head=0.75),
        outfits.climber, kit.pick,
        Stance(tip=3, cock=-6, left_hand=_ON_HIP, right_hand=(0.5, -0.75, 0.2), grip=0, splay=32),
        jacket=_COLOUR["climber"], sleeves=_COLOUR["climber"], trousers="#5b6390", gloves=RUBBER,
        boots="#e0602c",
    ),
    "medic": Character(
        _COLOUR["medic"],
        Face("#8d5636", "#46303c", "#8a5224", "firm", frown=-12, eyes=0.93, lashes=True),
        Build(legs=36, trunk=24, waist=10, chest=10.5, limbs=3.7, head=0.81),
        outfits.medic, outfits.first_aid_kit,
        Stance(cock=6, right_hand=(0.45, -0.75, 0.1), grip=0, left_hand=(-0.25, -0.35, 0.5)),
        jacket=_COLOUR["medic"], sleeves="#f4f1ea", trousers="#24706e", gloves="#9fe4ff",
        boots="#f4f1ea",
    ),
    "bodyguard": Character(
        _COLOUR["bodyguard"],
        Face("#c48450", "#3a2a30", mouth="firm", frown=14, brows=2.6, eyes=0.69, lids=0.3, nose=3, jaw=17),
        Build(legs=37, trunk=35, waist=14, chest=20, arms=32, limbs=6.3, head=0.72),
        outfits.bodyguard, None,
        Stance(left_hand=(0.05, -0.62, 0.5), lean=5, nod=-3, right_foot=(0.15, 0, -0.2)),
        jacket="#f05458", sleeves="#c48450", trousers="#615a78", gloves=RUBBER, boots="#4c4f66",
    ),
    "leader": Character(
        _COLOUR["leader"],
        Face("#e8b08a", "#a9aec4", "#3f7f9f", "firm", frown=9, lids=0.3, nose=2, jaw=11.5, lashes=True),
        Build(legs=41, trunk=26, waist=9.5, chest=12, arms=28, limbs=3.9, head=0.76),
        outfits.leader, kit.lantern,
        Stance(lean=-3, right_hand=_ON_HIP, left_hand=_ON_HIP, grip=0, armed=False),
        jacket=_COLOUR["leader"], sleeves=_COLOUR["leader"], trousers="#33416e", boots="#4a3428",
    ),
}  # fmt: skip


def _whiskered(body: Body) -> None:
    outfits.digger(body)
    kit.moustache(body, 1.15, -3)


def _pigtailed(body: Body) -> None:
    outfits.digger(body)
    for side in (-1, 1):
        plait = [(side * step * 2.2, -step * 4, 0.0, 4.8 - step * 0.5) for step in range(5)]
        kit.tail(body, (side * 19, -7, -5), plait, plaited=True)


def _laden(body: Body) -> None:
    outfits.digger(body)
    kit.rucksack(body, "#a87b4c", (12, 11, 7), roll="#e8d9b0")


def _roped(body: Body) -> None:
    outfits.digger(body)
    kit.coil(body)


def _digger(
    name: str, face: Face, build: Build, dress: Callable[[Body], None], tool: Callable[[Sketch, Frame], None]
) -> Character:
    colour, rest = _COLOUR[name], Stance(right_hand=(0.55, -0.7, 0.2), left_hand=_ON_HIP, grip=0, splay=28)
    return Character(colour, face, build, dress, tool, rest, colour, colour, shade(colour, 0.5))


DIGGERS = {
    "amber": _digger(
        "amber", Face("#f0b890", "#6a4028", brows=2.4, eyes=0.77, nose=3.2, jaw=15),
        Build(legs=29, trunk=27, waist=14, chest=14, limbs=4.8), _whiskered, kit.pick,
    ),
    "sky": _digger(
        "sky", Face("#8d5636", "#2c2028", mouth="grin", eyes=0.9),
        Build(legs=37, waist=10, chest=11.5, head=0.8), _roped, kit.shovel,
    ),
    "green": _digger(
        "green", Face("#e9bd8c", "#2f2a48", mouth="smirk", frown=10, lids=0.25),
        Build(legs=32), _laden, kit.pick,
    ),
    "rose": _digger(
        "rose", Face("#ffd2ae", "#d9822e", "#3d7ac2", "grin", eyes=0.93, lashes=True, freckles=True),
        Build(legs=32, trunk=23, waist=10, chest=11, limbs=3.8), _pigtailed, kit.shovel,
    ),
}  # fmt: skip
