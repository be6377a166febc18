"""Heads, and the expressions on them."""

from painting.svg import disc, fill, line, moved, oval

from figures.model import SKULL, Body, Face, Mood
from figures.sketch import INK, halo, inked, mix, shade, tint

_MOUTH, _TONGUE, _TEETH = "#5a1626", "#f2707e", "#fffaf0"
_MOUTHS = {
    "smile": line("M-4.2-.6Q0 3.4 4.2-.6", 1.1, _MOUTH),
    "smirk": line("M-4.6-1.2Q-1 2.4 4 .4", 1.1, _MOUTH) + line("M-5.4-.6l1.3-1.3", 0.8, _MOUTH),
    "firm": line("M-3.6 .7Q0 .1 3.6 .5", 1.2, _MOUTH),
    "grin": inked("M-5.4-1.4Q0 0 5.4-1.4Q4 4 0 4Q-4 4-5.4-1.4z", _MOUTH)
    + fill("M-4.7-.9Q0 .3 4.7-.9L3.9 1.3Q0 2.4-3.9 1.3z", _TEETH),
    "laugh": inked("M-5.4-1.8Q0-.6 5.4-1.8Q5 6 0 6Q-5 6-5.4-1.8z", _MOUTH)
    + fill(oval(0, 4, 2.8, 1.6), _TONGUE)
    + fill("M-4.7-1.3Q0-.2 4.7-1.3L4.3 .4Q0 1.4-4.3 .4z", _TEETH),
    "grit": inked("M-4.8-.8Q0-1.6 4.8-.8Q5.8 1 4.8 2.8Q0 2-4.8 2.8Q-5.8 1-4.8-.8z", _TEETH),
    "cry": inked("M-4.6 4Q-4-2 0-2Q4-2 4.6 4Q0 3-4.6 4z", _MOUTH) + fill(oval(0, 2.4, 2.4, 1), _TONGUE),
    "gasp": inked(oval(0, 1.2, 1.9, 2.2), _MOUTH),
}
#: For each mood that has its own: the mouth, and the brows' frown and lift.
_EXPRESSIONS = {
    Mood.JOY: ("laugh", -8, 1.0),
    Mood.EFFORT: ("grit", 22, -1.0),
    Mood.PAIN: ("cry", -24, 0.0),
    Mood.FEAR: ("cry", -26, 2.0),
    Mood.WORN: ("grit", -22, -0.6),
    Mood.ASLEEP: ("gasp", -14, -1.0),
}
_SHUT = {
    Mood.BLINK: "M-3.6 1Q0 3 3.8 .8",
    Mood.ASLEEP: "M-3.6 .4Q0 4 3.8 .8",
    Mood.JOY: "M-3.6 1.8Q0-3.8 3.8 1.8",
    Mood.PAIN: "M3.4-2.6L-3 .6L3.6 2.8",
}
_SWEAT = inked("M0-4Q3 1 2 2.6Q0 4.6-2 2.6Q-3 1 0-4z", "#bfeaff", 0.5) + disc(-0.6, 1.4, 0.7)
_GRAZE = moved(
    "rotate(-24)", inked("M-5-1.8H5v3.6H-5z", "#f5dcb4", 0.5), fill("M-1.6-1.4h3.2v2.8h-3.2z", "#d0705c")
)
EYE_LONGITUDE, EYE_LATITUDE = 25, -5


def draw_head(body: Body) -> None:
    face, mood, head, sketch = body.character.face, body.stance.mood, body.head, body.on_head
    mouth, frown, lift = _EXPRESSIONS.get(mood, (face.mouth, face.frown, 0.0))
    sketch.solid(face.skin, head.lump(0, 0, 0, SKULL), head.lump(0, -9, 4, (face.jaw, 10.5, 12.5)), bias=-2)
    features = sketch.group(head.depth + 1)
    for side in (-1, 1):
        ear = head.lump(side * 20, -4, -1, (3, 4.2, 3))
        sketch.solid(mix(face.skin, "#e0605a", 0.12), ear, bias=3 if ear.centre[2] > head.depth + 2 else -9)
        flip = f"scale({side} 1)"
        cheek = halo(0, 0, 6.5, "#f2545e", 0.08 if mood is Mood.FEAR else 0.28, 0.7)
        if mood is Mood.WORN:
            cheek += _GRAZE if side < 0 else halo(0, -2, 7, "#3a1a48", 0.6, 0.7)
        if face.freckles:
            cheek += "".join(
                disc(x, y, 0.5, "#a8552c") for x, y in ((-3, -1), (0, 0.6), (2, -1.2), (-2, 1.6))
            )
        features.decal(head.on_globe(SKULL, side * 36, -25), cheek, -9, least=0.35)
        brow = line("M-3.2 .3Q0-1.3 3.8 .5", face.brows, shade(face.hair, 0.2))
        brow = moved(f"translate(0 {-6.4 * face.eyes - lift}) rotate({-frown})", brow)
        eye = moved(f"scale({face.eyes * (1.18 if mood is Mood.FEAR else 1)})", _eye(face, mood, side))
        features.decal(head.on_globe(SKULL, side * EYE_LONGITUDE, EYE_LATITUDE), moved(flip, eye, brow))
    if mood in (Mood.FEAR, Mood.WORN):
        sketch.decal(head.on_globe(SKULL, -54, -2), _SWEAT, 30, least=0.2)
    lips = head.on_globe(SKULL, 0, -33)
    sketch.decal(lips.turned(pitch=-22), _MOUTHS[mouth], 8, least=0.25)
    radius = face.nose
    nose = fill(oval(0, 0.7, radius * 1.1, radius * 0.9), mix(face.skin, "#6e2030", 0.45))
    nose += fill(oval(0, 0, radius, radius * 0.8), mix(face.skin, "#f0705a", 0.22))
    nose += disc(-radius * 0.3, -radius * 0.3, radius * 0.3, tint(face.skin, 0.55))
    sketch.decal(head.moved(0, -5.4, 19.4).turned(pitch=-6), nose, 12, least=0.25)


def _eye(face: Face, mood: Mood, side: int) -> str:
    """Drawn with +x away from the nose."""
    if mood in _SHUT:
        return line(_SHUT[mood], 1.5, INK)
    if mood is Mood.WORN and side < 0:
        return line(_SHUT[Mood.PAIN], 1.5, INK)
    size = 0.56 if mood is Mood.FEAR else 1
    iris = fill(oval(0, 0, 2.9, 3.6), shade(face.iris, 0.4)) + fill(oval(0, 1.1, 2.2, 2.2), face.iris)
    iris += fill(oval(0, -0.2, 1.7, 2.2), INK) + disc(-side, -1.4, 1.15) + disc(side * 1.1, 1.6, 0.5)
    eye = fill(oval(0, 0, 3.9, 4.5), _TEETH) + moved(f"translate(-.5 .2) scale({size})", iris)
    lids = {Mood.EFFORT: 0.6, Mood.WORN: 0.6, Mood.FEAR: 0}.get(mood, face.lids)
    top = -6 + 5.2 * lids
    lid = f"M-3.9-.9C-3.2 {top} 3.2 {top} 4-.9"
    if lids:
        eye += fill(lid + "C3.8-6.2-3.8-6.2-3.9-.9z", shade(face.skin, 0.16))
    return eye + line(lid + "l1.5-1.3" * face.lashes, 1.4 if face.lashes else 1.1, INK)
