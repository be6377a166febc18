"""Each game in one picture, for the title."""

import numpy as np
from figures.model import Mood
from painting.canvas import Canvas, coloured, rgb
from painting.svg import line
from PIL import Image

from pictures import cast
from pictures.cards import paint_chamber
from pictures.cast import Actor, acting
from pictures.layers import AMETHYST, DEEP
from pictures.rock import Air, Lamp, crag, floor, paint_crystals, paint_rock

_WIDTH, _HEIGHT, _SCALE = 500, 360, 1.5
_AMBER = {0: "#0c0503", 0.2: "#33160a", 0.45: "#8a4a18", 0.75: "#f0a848", 1: "#fff2c8"}
_NUGGET = {0: "#4a2404", 0.55: "#f0a820", 1: "#fff6c8"}


def escape() -> Image.Image:
    """Together, towards the light."""
    canvas = Canvas(_WIDTH, _HEIGHT, _SCALE)
    air = paint_chamber(canvas, DEEP, (440, 130), 0.8)
    canvas.shine("#fff0b0", canvas.beam((520, -60), (330, 330), 0.3, 330, 0.7) * 2.2)
    canvas.lay(rgb("#0a0416"), canvas.spot((20, 120), 150) * 0.95)
    cast.paint_eyes(canvas, "translate(72 84) rotate(12) scale(2.3)", 10)
    slope = canvas.mask(floor([(-20, 338), (250, 318), (520, 286)]))
    paint_rock(canvas, slope, air, 0.1, 30, [Lamp((420, 250), "#ffc870", 200, 1.4)])
    team = [
        Actor("scout", acting("scout", "walk", 0.25, mood=Mood.FEAR, look=-50), (112, 340), 196),
        Actor("engineer", acting("engineer", "walk", 0.72), (242, 328), 196),
        Actor("climber", acting("climber", "walk", 0.3, left_hand=(0.2, 0.4, 0.9)), (375, 312), 200, -28),
    ]
    cast.paint_actors(canvas, team, "#c0d8e0")
    cast.paint_headlamps(canvas, team[2:], 0.7)
    return canvas.image()


def tunnels() -> Image.Image:
    """Two rivals, and one seam of gold."""
    canvas = Canvas(_WIDTH, _HEIGHT, _SCALE)
    haze = 0.2 + 0.5 * canvas.spot((250, 220), 230, 170) + 0.05 * canvas.noise(90, 1)
    air = Air((250, 230), haze, _AMBER)
    canvas.flood(coloured(haze, _AMBER))
    paint_rock(canvas, np.ones(canvas.shape, np.float32), air, 0.6, 34)
    props = "M34 340V52M466 340V52M-10 46H510M34 120L104 50M466 120L396 50"
    colour, cover = canvas.drawing(line(props, 27, "#1c0e06"), line(props, 21, "#7a4820"))
    canvas.lay(colour * (0.6 + haze + 0.3 * canvas.noise(7, 2, 9))[..., None], cover)
    seam = crag((178, 340), (205, 275), (250, 250), (298, 280), (325, 340))
    ground = canvas.mask(floor([(-20, 322), (250, 318), (520, 322)]), seam)
    paint_rock(canvas, ground, air, 0.12, 30, [Lamp((250, 220), "#ffb347", 150, 1.6)])
    paint_crystals(canvas, [(250, 286, 104)], _NUGGET)
    paint_crystals(canvas, [(470, 335, 40)], AMETHYST)
    rivals = [
        Actor("sky", acting("sky", "dig", 0.24, armed=True), (120, 334), 222, 32),
        Actor("rose", acting("rose", "dig", 0.02, armed=True), (388, 334), 222, 32, mirrored=True),
    ]
    cast.paint_actors(canvas, rivals, "#f0d8c0")
    cast.paint_headlamps(canvas, rivals, 0.4)
    return canvas.image()
