"""Each animation as a stance for every share of its time, starting from the character's stance at rest."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from figures.model import Mood, Stance
from figures.space import Triple
from figures.timing import keyed, wave


def _hands(stance: Stance, both: Triple) -> Stance:
    return replace(stance, right_hand=both, left_hand=both)


def _idle(rest: Stance, share: float) -> Stance:
    breath, (x, y, z) = wave(share), rest.right_hand
    return replace(
        rest, crouch=rest.crouch + 0.025 * (1 - breath), stretch=1 + 0.008 * breath,
        nod=rest.nod + 1.8 * wave(share, 0.15), look=rest.look + 7 * wave(share, 0.3),
        tip=rest.tip + 1.2 * wave(share, 0.4), twist=3 * wave(share, 0.35),
        right_hand=(x, y + 0.03 * wave(share, 0.1), z), sway=0.5 * wave(share, 0.2),
        mood=Mood.BLINK if 0.8 < share < 0.88 else Mood.USUAL,
    )  # fmt: skip


def _afraid(rest: Stance, share: float) -> Stance:
    """Shrinks back behind a raised arm, and trembles."""
    shiver = wave(3 * share, 0.25)
    return replace(
        rest, turn=42, look=-6 + 3 * wave(share), lean=-11, nod=2, tip=0, crouch=0.2 + 0.015 * wave(share),
        shift=(-2 + 0.5 * shiver, 0, 0), cock=1.5 * shiver, sway=0.4 * shiver, mood=Mood.FEAR,
        right_foot=(0.15, 0, -0.4), left_foot=(0.12, 0, 0.35),
        left_hand=(0.12, 0.32 + 0.03 * shiver, 0.6), right_hand=(0.5, -0.35, 0.3),
    )  # fmt: skip


def _wounded(rest: Stance, share: float) -> Stance:
    """Bent over a hand on the ribs, off one foot, and short of breath."""
    breath = wave(share)
    return replace(
        rest, lean=20 + 3 * breath, nod=-12 - 2 * breath, tip=5, cock=-5, crouch=0.17 + 0.02 * breath,
        right_hand=(-0.3, -0.5, 0.5), left_hand=(0.15, -0.85, 0.4), left_foot=(0.12, 0.06, 0.3),
        sway=0.4 * breath, mood=Mood.WORN, armed=False,
    )  # fmt: skip


def _walk(turn: float, rest: Stance, share: float) -> Stance:
    swing, lift = wave(share), wave(share, -0.25)
    return Stance(
        turn=turn, lean=9, nod=-7, twist=11 * swing, look=-8 * swing - 18 * (40 < turn < 90), tip=2.5 * lift,
        crouch=0.06 + 0.09 * swing**2, shift=(0, 2.2 * lift**2, 0), sway=0.5 + 0.6 * wave(2 * share, 0.2),
        right_foot=(0.06, 0.3 * max(-lift, 0), -0.5 * swing),
        left_foot=(0.06, 0.3 * max(lift, 0), 0.5 * swing),
        right_hand=(0.3, -0.68 + 0.12 * swing, 0.1 + 0.65 * swing),
        left_hand=(0.3, -0.68 - 0.12 * swing, 0.1 - 0.65 * swing),
        grip=(60 - 20 * swing) * bool(rest.splay), armed=rest.armed,
    )  # fmt: skip


def _swim(rest: Stance, share: float) -> Stance:
    def stroke(lag: float) -> Triple:
        return 0.6, 0.15 + 0.55 * wave(share, lag), 0.3 - 0.65 * wave(share, lag - 0.25)

    return Stance(
        turn=52, lean=24, nod=-26, look=-14, tip=5 * wave(share), shift=(-3, 1.5 * wave(2 * share), 0),
        right_hand=stroke(0), left_hand=stroke(0.5), sway=wave(share), armed=False,
    )  # fmt: skip


def _squeeze(rest: Stance, share: float) -> Stance:
    pull, lift = wave(share), wave(share, -0.25)
    return Stance(
        turn=58, look=-22, lean=64, nod=-54, twist=5 * pull, crouch=0.5 + 0.05 * lift, sway=pull,
        shift=(-12, 0, 0), mood=Mood.EFFORT, armed=False,
        right_hand=(0.2, 0.45 + 0.35 * pull, 0.72 - 0.22 * max(lift, 0)),
        left_hand=(0.2, 0.45 - 0.35 * pull, 0.72 - 0.22 * max(-lift, 0)),
        right_foot=(0.1, 0.12, -0.65 - 0.22 * pull), left_foot=(0.1, 0.12, -0.65 + 0.22 * pull),
    )  # fmt: skip


def _prone(rest: Stance, share: float) -> Stance:
    """Flat on the ground, hauled along by the arms."""
    pull, lift = wave(share), wave(share, -0.25)
    return Stance(
        turn=64, look=-26, lean=84, nod=-66 + 4 * lift, twist=7 * pull, crouch=0.8, sway=pull,
        shift=(-12 + 2 * wave(2 * share), 0, 0), lamp=0.4, mood=Mood.WORN, armed=False,
        right_hand=(0.3, 0.62 + 0.3 * pull, 0.42 - 0.2 * max(lift, 0)),
        left_hand=(0.3, 0.62 - 0.3 * pull, 0.42 - 0.2 * max(-lift, 0)),
        right_foot=(0.1, 0.06, -0.9 - 0.08 * pull), left_foot=(0.1, 0.1, -0.9 + 0.08 * pull),
    )  # fmt: skip


def _drag(rest: Stance, share: float) -> Stance:
    """Bent into the load, with both hands behind."""
    swing, lift = wave(share), wave(share, -0.25)
    return Stance(
        turn=62, look=-18, lean=34 + 3 * wave(2 * share), nod=-26, crouch=0.2 + 0.06 * swing**2, sway=swing,
        mood=Mood.EFFORT, armed=False, right_hand=(0.25, -0.55, -0.8), left_hand=(0.25, -0.55, -0.8),
        right_foot=(0.08, 0.16 * max(-lift, 0), -0.2 - 0.4 * swing),
        left_foot=(0.08, 0.16 * max(lift, 0), -0.2 + 0.4 * swing),
    )  # fmt: skip


def _dig(rest: Stance, share: float) -> Stance:
    ready = Stance(
        turn=58, look=-18, crouch=0.14, lean=8, grip=45, mood=Mood.EFFORT, armed=False,
        right_foot=(0.1, 0, -0.3), left_foot=(0.1, 0, 0.35),
        right_hand=(-0.1, -0.3, 0.7), left_hand=(-0.6, -0.45, 0.6),
    )  # fmt: skip
    raised = replace(
        ready, lean=-12, twist=-24, look=0, crouch=0.04, grip=-45, splay=25, stretch=1.04, sway=-1,
        right_hand=(0.55, 0.75, -0.35), left_hand=(-0.3, 0.1, 0.7),
    )  # fmt: skip
    struck = replace(
        ready, lean=28, nod=-14, crouch=0.3, grip=104, stretch=0.96, sway=1,
        right_hand=(-0.2, -0.3, 0.9), left_hand=(-0.6, -0.4, 0.7),
    )  # fmt: skip
    return keyed(
        share, (0, ready), (0.28, raised), (0.5, struck), (0.65, replace(struck, grip=94)), (1, ready)
    )


def _rope(rest: Stance, share: float) -> Stance:
    pull = wave(share)
    return Stance(
        turn=55, look=-14, lean=-10 - 7 * pull, nod=12, crouch=0.2 + 0.05 * pull, sway=pull,
        right_foot=(0.1, 0, -0.25), left_foot=(0.1, 0, 0.5), mood=Mood.EFFORT, armed=False,
        right_hand=(-0.25, -0.5, 0.55 - 0.25 * pull), left_hand=(-0.45, -0.42, 0.75 + 0.2 * pull),
    )  # fmt: skip


def _climb(rest: Stance, share: float) -> Stance:
    """Hand over hand up a rope that hangs through the origin."""
    pull = wave(share)
    return Stance(
        turn=72, look=-30, lean=-4, nod=-14, shift=(-15, 0, 0), sway=pull, mood=Mood.EFFORT, armed=False,
        right_hand=(-0.3, 0.35 + 0.4 * pull, 0.62), left_hand=(-0.3, 0.35 - 0.4 * pull, 0.62),
        right_foot=(0, 0.3 - 0.25 * pull, 0.36), left_foot=(0, 0.3 + 0.25 * pull, 0.36),
    )  # fmt: skip


_KNEELING = Stance(
    turn=42, crouch=0.52, lean=16, nod=-6, look=-10, armed=False,
    right_foot=(0.05, 0.08, -0.55), left_foot=(0.1, 0, 0.4),
)  # fmt: skip


def _heal(rest: Stance, share: float) -> Stance:
    return replace(
        _KNEELING, cock=4 * wave(share), sway=0.4 * wave(share), left_hand=(-0.2, -0.3, 0.85),
        right_hand=(-0.1, -0.25 + 0.22 * wave(share), 0.65 + 0.2 * wave(share, 0.25)),
    )  # fmt: skip


def _warm(rest: Stance, share: float) -> Stance:
    """Holds both hands out to a fire. The last two frames rub them together."""
    out = replace(
        rest, turn=52, look=-12, lean=9, nod=-5, cock=4, crouch=0.12, mood=Mood.JOY, armed=False,
        right_hand=(-0.2, -0.25, 0.9), left_hand=(-0.1, -0.1, 0.8),
    )  # fmt: skip
    rubbed = replace(out, right_hand=(-0.2, -0.15, 0.78), left_hand=(-0.1, -0.2, 0.92), cock=5, crouch=0.13)
    return keyed(share + 0.2, (0, rest), (0.87, out), (1.2, rubbed))


def _hide(rest: Stance, share: float) -> Stance:
    startled = replace(_hands(rest, (0.5, 0, 0.4)), stretch=1.05, mood=Mood.FEAR, armed=False)
    huddled = replace(
        _hands(startled, (-0.1, 0.12, 0.7)), crouch=0.78, lean=26, nod=-16, look=-16, stretch=0.88, lamp=0,
        right_foot=(0.14, 0, 0.2), left_foot=(0.14, 0, 0.2),
    )  # fmt: skip
    return keyed(share, (0, rest), (0.25, startled), (0.75, replace(huddled, stretch=0.82)), (1, huddled))


def _reeling(rest: Stance) -> Stance:
    return replace(
        rest, lean=-18, tip=8, nod=-6, shift=(-5, 3, 0), right_hand=(0.8, 0.3, 0.2),
        left_hand=(0.6, 0.4, 0.5), left_foot=(0.1, 0.3, 0.5), sway=-1, mood=Mood.PAIN, lamp=0.5,
    )  # fmt: skip


def _hurt(rest: Stance, share: float) -> Stance:
    bent = replace(rest, lean=14, crouch=0.25, shift=(-4, 0, 0), stretch=0.95, sway=1, mood=Mood.PAIN)
    hit = _reeling(rest)
    return keyed(share, (0, replace(hit, stretch=1.07)), (0.25, hit), (0.68, bent), (1, rest))


_LYING = Stance(
    toppled=1, turn=20, look=-8, cock=-14, crouch=0.12, lamp=0.25, mood=Mood.ASLEEP, armed=False,
    right_hand=(0.1, -0.5, 0.6), left_hand=(-0.15, -0.7, 0.5),
    right_foot=(0, 0, 0.1), left_foot=(-0.05, 0.15, 0.3),
)  # fmt: skip


def _fall(rest: Stance, share: float) -> Stance:
    hit = replace(_reeling(rest), armed=False)
    flying = replace(hit, toppled=0.5, lean=-5, shift=(-4, 9, 0))
    landed = replace(_LYING, mood=Mood.PAIN, left_hand=(0.8, 0, 0.3), left_foot=(0.5, 0.2, 0.3), cock=0)
    return keyed(
        share, (0, hit), (0.33, flying), (0.62, landed), (0.82, replace(_LYING, shift=(0, 3, 0))), (1, _LYING)
    )


def _lie(rest: Stance, share: float) -> Stance:
    return replace(_LYING, stretch=1 + 0.012 * wave(share), cock=_LYING.cock + 1.5 * wave(share))


def _get_up(rest: Stance, share: float) -> Stance:
    propped = replace(_LYING, toppled=0.6, crouch=0.4, cock=-22, right_hand=(0.85, -0.4, 0), mood=Mood.FEAR)
    kneeling = replace(_KNEELING, mood=Mood.EFFORT, lamp=0.7)
    return keyed(
        share, (0, _LYING), (0.28, propped), (0.58, kneeling), (0.84, replace(rest, stretch=1.05)), (1, rest)
    )


def _cheer(rest: Stance, share: float) -> Stance:
    low = replace(
        _hands(rest, (0.55, -0.1, 0.4)), turn=16, crouch=0.32, lean=6, stretch=0.95, grip=0, sway=-1,
        mood=Mood.JOY, splay=rest.splay / 2, right_foot=(0.1, 0, 0), left_foot=(0.1, 0, 0),
    )  # fmt: skip
    high = replace(
        _hands(low, (0.82, 0.68, 0.15)), crouch=0, lean=-5, nod=-6, cock=6, stretch=1.04, shift=(0, 12, 0),
        sway=1, right_foot=(0.22, 0.22, -0.3), left_foot=(0.25, 0.12, 0.1),
    )  # fmt: skip
    return keyed(share, (0, low), (0.42, high), (0.58, high), (1, low))


def _ability(rest: Stance, share: float) -> Stance:
    gathered = replace(rest, crouch=0.24, twist=-22, look=14, lean=8, mood=Mood.EFFORT, armed=True, sway=-1)
    shown = replace(
        rest, turn=38, look=-10, lean=-4, nod=-4, stretch=1.04, lamp=1.0, sway=1, grip=0, armed=True,
        right_hand=(0.85, 0.6, -0.3), left_hand=(0.35, 0.15, 0.92), left_foot=(0.12, 0, 0.35),
    )  # fmt: skip
    return keyed(share, (0, rest), (0.17, gathered), (0.45, shown), (0.75, shown), (1, rest))


MOTIONS: dict[str, Callable[[Stance, float], Stance]] = {
    "idle": _idle,
    "afraid": _afraid,
    "wounded": _wounded,
    "walk": partial(_walk, 62),
    "walk_n": partial(_walk, 176),
    "walk_e": partial(_walk, 62),
    "walk_s": partial(_walk, 8),
    "swim": _swim,
    "squeeze": _squeeze,
    "prone": _prone,
    "drag": _drag,
    "dig": _dig,
    "rope": _rope,
    "climb": _climb,
    "heal": _heal,
    "warm": _warm,
    "hide": _hide,
    "hurt": _hurt,
    "fall": _fall,
    "lie": _lie,
    "get_up": _get_up,
    "cheer": _cheer,
    "ability": _ability,
}
