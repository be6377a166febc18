"""The dark moments: a nightmare's coming, a knock-out, and a roll for a life."""

import math
from collections.abc import Sequence
from functools import partial

from pygame.math import lerp

from subterra_game.engine import theme
from subterra_game.engine.easing import overshoot, part, slow_down
from subterra_game.engine.effects.glows import Shape
from subterra_game.engine.effects.lettering import lettering
from subterra_game.engine.text.fonts import Face
from subterra_game.engine.text.words import listing, tr
from subterra_game.engine.theme import WHITE, mix
from subterra_game.rules.escape.events import Cause, Checked
from subterra_game.rules.escape.pieces import Role
from subterra_game.rules.escape.resolution import LOWEST_SUCCESS
from subterra_game.screens.escape.colours import LEAPER_COLOUR
from subterra_game.screens.escape.figure_art import Feeling
from subterra_game.screens.escape.hazard_art import die_picture, tumbling_die
from subterra_game.screens.escape.moments.moment_player import Moment, Words
from subterra_game.screens.escape.moments.scenery import Cutout
from subterra_game.screens.escape.moments.shot import BUST, Shot, prepare_busts
from subterra_game.screens.escape.names import role_name

#: The seconds at which the nightmare shrieks, a blow lands, and a die lies still.
SHRIEK, BLOW, VERDICT = 1.5, 0.4, 0.95
#: The second at which a leaper springs.
POUNCE = 1.1

_NIGHT = (70, 84, 132)
_EYES = (236, 150, 255)
#: Where eyes open in the dark, and how large.
_WATCHERS = ((560, -70, 120), (-590, -30, 90), (90, -170, 70), (470, 150, 84), (-20, 60, 56), (330, -190, 60))


def coming(witness: Role, line: str, take: int) -> Moment:
    """It rises from the floor, drops from the roof, or is simply there when the lamp comes back."""
    prepare_busts([witness], Feeling.WARY, Feeling.AFRAID)
    words = (
        Words(0.2, tr("Listen…"), theme.QUIET),
        Words(SHRIEK, tr("A nightmare!"), theme.NIGHTMARE, line),
    )
    return Moment(3.2, partial(_coming, witness, take % 3), words, flipped=take % 2 == 1)


def _coming(witness: Role, entrance: int, shot: Shot) -> None:
    seen, hanging = shot.over(SHRIEK - 0.08, SHRIEK + 0.1), entrance == 1
    dark = shot.over(0.5, SHRIEK - 0.2) * (1 - seen)
    shot.sets(Cutout.COLD, Cutout.DREAD, seen)
    shot.jolt(SHRIEK, 16, 0.7)
    away = 0 if entrance == 2 else 380 * (1 - shot.moved(0.2, SHRIEK - 0.1))
    shot.beast(Cutout.LURKING, 270, 70 + away, shot.over(0.3, 1.2) * (1 - seen), hanging=hanging)
    shot.shade(mix(WHITE, (130, 116, 150), dark))
    leap = shot.moved(SHRIEK - 0.08, SHRIEK + 0.25, overshoot)
    shot.beast(Cutout.SHRIEKING, 300 - 60 * leap, 215 - 90 * leap + 5 * shot.sway(5), seen, hanging=hanging)
    shot.drift(Shape.GLOW, _EYES, 26, 18, (-520, -160), seen)
    feeling = Feeling.AFRAID if shot.time > SHRIEK - 0.5 else Feeling.WARY
    lamp = shot.bust(witness, feeling, -330 - 70 * leap + 3 * seen * shot.sway(31), 14)
    shot.shade(mix(WHITE, (132, 124, 176), dark))
    _watch(shot, 3, shot.over(0.3, 1.2) * (1 - seen))
    shot.lamp(lamp, lerp(0.9, 0.1, dark))


def pounce(witness: Role, line: str) -> Moment:
    """Two small eyes, far off, and then a leaper is in the air."""
    prepare_busts([witness], Feeling.WARY, Feeling.AFRAID)
    words = Words(0.2, tr("Listen…"), theme.QUIET), Words(POUNCE, tr("A leaper!"), LEAPER_COLOUR, line)
    return Moment(3.0, partial(_pounce, witness), words)


def _pounce(witness: Role, shot: Shot) -> None:
    seen, leap = shot.over(POUNCE - 0.06, POUNCE + 0.06), shot.moved(POUNCE - 0.06, POUNCE + 0.5, slow_down)
    shot.sets(Cutout.COLD, Cutout.DREAD, seen)
    shot.jolt(POUNCE, 12)
    shot.beast(Cutout.CROUCHING, 380, -10, shot.over(0.1, 0.8) * (1 - seen))
    shot.shade(mix((110, 104, 140), WHITE, seen))
    shot.beast(Cutout.LEAPING, 440 - 230 * leap, 90 - 80 * leap + 4 * shot.sway(4), seen)
    shot.drift(Shape.GLOW, LEAPER_COLOUR, 22, 16, (-700, -60), seen)
    feeling = Feeling.AFRAID if shot.time > POUNCE else Feeling.WARY
    shot.lamp(shot.bust(witness, feeling, -330 - 90 * leap, 14 + 30 * leap), 0.7)


def knock_out(fallen: Sequence[Role], cause: Cause, take: int, beast: Cutout = Cutout.LUNGING) -> Moment:
    prepare_busts(fallen, Feeling.AFRAID, Feeling.HURT, Feeling.OUT_COLD)
    title = tr("Knocked out: {cavers}", cavers=listing(map(role_name, fallen)))
    words = Words(BLOW + 0.3, title, theme.HEALTH, tr("A friend on the same tile can Heal."))
    return Moment(2.3, partial(_knock_out, fallen, cause, beast), (words,), flipped=take % 2 == 1)


def _knock_out(fallen: Sequence[Role], cause: Cause, beast: Cutout, shot: Shot) -> None:
    struck, fading = shot.time > BLOW, shot.over(BLOW + 0.2, 1.5)
    hunted = cause is Cause.NIGHTMARE
    shot.sets(Cutout.DREAD if hunted else Cutout.WARM, Cutout.COLD, fading)
    shot.jolt(BLOW, 22)
    if hunted:
        lunge = 0.5 if shot.calm else part(shot.time, 0, BLOW) ** 3 - 0.6 * shot.over(0.9, 2.2)
        shot.beast(beast, 480 - 290 * lunge, 90, 1 - 0.6 * fading)
    size = BUST * (1 if len(fallen) < 3 else 0.8)
    apart = min(330, (560 if hunted else 900) / max(1, len(fallen) - 1))
    for index, role in enumerate(fallen):
        x = (-230 if hunted else 0) + apart * (index - (len(fallen) - 1) / 2)
        x -= 50 * shot.moved(BLOW, BLOW + 0.3, slow_down)
        feeling = Feeling.OUT_COLD if shot.time > 1 else Feeling.HURT if struck else Feeling.AFRAID
        lamp = shot.bust(role, feeling, x, 14 + 76 * shot.moved(0.8, 1.7), size=size)
        shot.lamp(lamp, 1 - shot.over(BLOW, 1), beam=len(fallen) == 1)
    _blow(shot, cause)
    shot.shade(mix(WHITE, (118, 130, 184), fading))


def _blow(shot: Shot, cause: Cause) -> None:
    passing = 1 - shot.over(1.1, 1.7)
    if cause is Cause.NIGHTMARE:
        shot.shape(Shape.CLAWS, _EYES, 420, -130, 0, (shot.time > BLOW) * (1 - shot.over(BLOW, BLOW + 0.4)))
    elif cause is Cause.GAS:
        shot.drift(Shape.WISP, theme.GAS, 380, 9, (240, -90), 0.7 * shot.over(0, 0.6))
    elif cause is Cause.FLOOD:
        shot.drift(Shape.SMOKE, (50, 140, 240), 380, 8, (1500, -40), 0.8 * passing)
        shot.drift(Shape.DROP, (214, 240, 255), 60, 30, (500, 1300), passing)
    elif cause is Cause.EXERTION:
        shot.drift(Shape.STAR, theme.LAMP, 50, 12, (60, -120), passing)
    else:
        shot.drift(Shape.ROCK, (190, 150, 120), 60 if cause is Cause.ROUGH else 130, 13, (0, 1400), passing)
        shot.drift(Shape.SMOKE, (170, 150, 130), 340, 6, (90, -50), 0.5 * shot.over(BLOW, 1))


def before_the_roll(roll: Checked, conscious: bool) -> Moment:
    """It lasts until the die is thrown, and gives nothing of the roll away."""
    return Moment(math.inf, partial(_waiting, roll.caver, conscious), (_stakes(roll),))


def roll_for_a_life(roll: Checked, conscious: bool, line: str) -> Moment:
    prepare_busts([roll.caver], Feeling.GLAD)
    name = role_name(roll.caver)
    if roll.passed:
        verdict = Words(VERDICT, tr("The {caver} holds on", caver=name), theme.LAMP, line)
    else:
        verdict = Words(VERDICT, tr("The dark takes the {caver}", caver=name), theme.HEALTH)
    seconds = VERDICT + (1.4 if roll.passed else 1.6)
    return Moment(seconds, partial(_roll, roll, conscious, seconds), (_stakes(roll), verdict))


def _stakes(roll: Checked) -> Words:
    needs = tr("{number} or more to hold on", number=LOWEST_SUCCESS - roll.bonus)
    return Words(-1, tr("The {caver} rolls for their life", caver=role_name(roll.caver)), theme.TEXT, needs)


def _waiting(role: Role, conscious: bool, shot: Shot) -> None:
    shot.cutout(Cutout.EMBER)
    shot.shade((170, 150, 160))
    lamp = shot.bust(role, Feeling.AFRAID if conscious else Feeling.OUT_COLD, -260, 14)
    shot.lamp(lamp, conscious * (0.5 + 0.1 * shot.sway(7)))
    shot.put(tumbling_die(0.1, round(170 * shot.scale)), 250, 20 + 8 * shot.sway(3))


def _roll(roll: Checked, conscious: bool, seconds: float, shot: Shot) -> None:
    landed, after = shot.time >= VERDICT, shot.over(VERDICT, VERDICT + 0.35)
    saved, lost = (after, 0.0) if roll.passed else (0.0, shot.over(VERDICT + 0.1, VERDICT + 1.1))
    # It ends as the next caver's roll begins.
    staying = 1 - shot.over(seconds - 0.25, seconds)
    saved *= staying
    shot.sets(Cutout.EMBER, Cutout.WARM, saved)
    shot.shade(mix((170, 150, 160), WHITE, saved))
    feeling = Feeling.GLAD if landed and roll.passed else Feeling.AFRAID
    sunk, opacity = 14 + (0 if shot.calm else 60 * lost), staying * (1 - lost**2)
    lamp = shot.bust(roll.caver, feeling if conscious else Feeling.OUT_COLD, -260, sunk, opacity=opacity)
    shot.lamp(lamp, staying * conscious * lerp(0.5 + 0.1 * shot.sway(7), float(roll.passed), after))
    shot.shade(mix(WHITE, _NIGHT, lost * staying))
    _watch(shot, len(_WATCHERS), shot.over(0, VERDICT) * (1 - after * roll.passed) * staying)
    if not landed:
        left = 0 if shot.calm else 1 - part(shot.time, 0, VERDICT)
        die = tumbling_die(0.1 + 2.2 * left**2, round(170 * shot.scale))
        shot.put(die, 250 + 330 * left**2, 60 - 260 * left * abs(math.sin(2.5 * math.pi * left)))
        return
    shot.shape(Shape.POOL, theme.LAMP if roll.passed else (200, 30, 30), 440, 250, 60, 0.6 * after * staying)
    shot.put(die_picture(roll.die, round(220 * shot.scale)), 250, 60, staying)
    if roll.bonus:
        bonus = lettering(
            tr("+{amount}", amount=roll.bonus), round(90 * shot.scale), theme.LAMP, Face.DISPLAY
        )
        shot.put(bonus, 430, 60, staying)


def _watch(shot: Shot, count: int, share: float) -> None:
    """Eyes open, one pair after another."""
    for index, (x, y, size) in enumerate(_WATCHERS[:count]):
        shot.shape(Shape.EYES, _EYES, size, x, y, part(share * count, index, index + 1))
