"""The icons, drawn in white on a black square of 24 units. Black cuts."""

from functools import partial

from painting import svg
from painting.svg import box, fill, moved, oval
from PIL import Image

SIZE = 128


def line(path: str, width: float = 2.5, colour: str = "#fff") -> str:
    return svg.line(path, width, colour)


def solid(path: str, colour: str = "#fff") -> str:
    """A filled shape with softened corners."""
    return fill(path, colour) + line(path, 1.3, colour)


def dot(x: float, y: float, radius: float, colour: str = "#fff") -> str:
    return fill(oval(x, y, radius), colour)


cut = partial(line, colour="#000")
hole = partial(fill, colour="#000")
pip = partial(dot, colour="#000")
mirrored = partial(moved, "matrix(-1 0 0 1 24 0)")


def turned(degrees: float, *parts: str) -> str:
    return moved(f"rotate({degrees} 12 12)", *parts)


def wave(y: float, width: float = 2.5) -> str:
    return line(f"M2 {y}q2.5-3.2 5 0t5 0t5 0t5 0", width)


HEART = "M12 20.8C6 16.4 2.3 12.8 2.3 8.6a5.1 5.1 0 0 1 9.7-2.2a5.1 5.1 0 0 1 9.7 2.2c0 4.2-3.7 7.8-9.7 12.2z"
EYE = fill("M.6 12Q5 4.5 12 4.5T23.4 12Q19 19.5 12 19.5T.6 12z") + pip(12, 12, 5) + dot(12, 12, 2.7)
LENS = line(oval(10, 10, 7.5), 2.3) + line("M16 16l5.5 5.5", 3.2)
CHEVRON = line("M8.5 4l8 8l-8 8", 3.4)
BACK = line("M7 9h8a5.5 5.5 0 0 1 0 11h-5", 2.8) + solid("M2 9l6.5-5.5v11z")
STEP = solid("M4.5 5l11 7l-11 7z") + line("M19 5.5v13", 3)
BUST = dot(12, 7, 4.7) + fill("M3.5 22c0-6 3.5-8.5 8.5-8.5s8.5 2.5 8.5 8.5z")
FRIEND = moved("translate(-1.5 3) scale(.85)", BUST)
WALKER = dot(13, 3.5, 2.6) + line("M12.2 8.8l-1 5l3.6 3.4l1 5M11.2 13.8l-1.2 4l-3.2 4.2", 2.9)
WALKER += line("M6.5 13l1.3-3.2l4.4-1.6l2.4 3.4l3.4 1.2", 2.3)
RUNNER = dot(17, 4, 2.6) + line("M14.3 8.7l-2.8 5l4.3 3l-1.3 5.2M11.5 13.7l-2.3 4l-5 .8", 2.9)
RUNNER += line("M7 9.8l3-2.6l4.3 1l3 3.8l3.9-.8", 2.3)
STAR = "M12 3l2.7 6l6.5.7l-4.9 4.4l1.4 6.4l-5.7-3.3l-5.7 3.3l1.4-6.4l-4.9-4.4l6.5-.7z"

ICONS = {
    "reveal": line("M3 8V3h5M16 3h5v5M21 16v5h-5M8 21H3v-5", 2.3)
    + solid("M12 5.5q1 5.5 6.5 6.5q-5.5 1-6.5 6.5q-1-5.5-6.5-6.5q5.5-1 6.5-6.5z"),
    "walk": WALKER,
    "explore": line(oval(12, 12, 10), 2.2) + solid("M17 7l-2.7 7.3L7 17l2.7-7.3z") + pip(12, 12, 1.5),
    "run": RUNNER,
    "heal": solid("M9 3h6v6h6v6h-6v6H9v-6H3V9h6z"),
    "swim": dot(18.5, 10.5, 2.9) + line("M4.5 14.5l8-3.5l-3.5-4.5l6-2.5", 2.9) + wave(19.5),
    "crawl": dot(17, 9, 2.9)
    + line("M13 12.5l-5.5 2.5l-1.5 4.5H1.5", 3.2)
    + line("M13 12.5l3 6.5h6.5M7.5 15l3.5 4.5", 2.4),
    "drag": dot(19.5, 4, 2.6)
    + line("M17.5 8.5l-2 5.5l4 3l1 4.5M15.5 14l-1.5 7.5", 2.8)
    + line("M17 8.5l-8 6", 2)
    + dot(7.5, 16, 2.5)
    + line("M5 20H1.5M5 20h4.5", 3),
    "cache": solid("M2.5 10q0-6 5-6h9q5 0 5 6zM2.5 13h19v7.5h-19z")
    + hole(box(8.5, 8, 7, 9, 2))
    + fill(box(10, 9.5, 4, 6, 1.2)),
    "satchel": line("M6 9q0-7 6-7t6 7", 2)
    + fill(box(2, 8, 20, 14.5, 3))
    + cut("M2 13.5q10 5 20 0", 1.4)
    + pip(12, 16, 2.8)
    + dot(12, 16, 1.5),
    "nest": fill("M6.5 6q5 2 4.5 10H2q-.5-8 4.5-10zM17.5 6q5 2 4.5 10h-9q-.5-8 4.5-10z")
    + cut("M12 2q6.5 3 5.5 14h-11Q5.5 5 12 2z", 2.4)
    + fill("M12 2q6.5 3 5.5 14h-11Q5.5 5 12 2z")
    + hole("M8 9l3.3 2.5L8.5 13zM16 9l-3.3 2.5l2.8 1.5z")
    + solid("M1 18h22l-4 4H5z"),
    "charge": fill(box(3, 8, 5.2, 15, 1.5) + box(9.4, 7, 5.2, 16, 1.5) + box(15.8, 8, 5.2, 15, 1.5))
    + cut("M2 15.5h20", 4.6)
    + line("M3 15.5h18", 2.2)
    + line("M12 7q0-4 4-3.5", 1.6)
    + dot(18.5, 3, 2.2),
    "strike": turned(-38, line("M12 8v15", 3), solid("M4.5 2h15v8h-15z")),
    "leaper": solid(
        "M2 1.5l7 7h6l7-7l-1.5 10q1 5-2.5 7l-1 4l-2.5-3l-2.5 3.5l-2.5-3.5l-2.5 3l-1-4q-3.5-2-2.5-7z"
    )
    + hole("M5 11.5l6 3.3q-5.5 3-6-3.3zM19 11.5l-6 3.3q5.5 3 6-3.3z"),
    "squeeze": solid("M2 2h4l2 5l1 5l-2 4l-1 6H2zM22 2h-4l-1 6l-2 4l1 5l2 5h4z") + line("M12 3.5v17", 1.8),
    "dig": turned(40, line("M12 6v18", 3), solid("M.5 9Q12-3.5 23.5 9Q12 4 .5 9z")),
    "rope": line(oval(12, 9, 8, 6.5) + "M12 14c0 6 3 8 8 7.5", 3.2)
    + cut("M6 2l2 4M13 0l-1 5M20 3l-4 3M23 11l-5-1M2 10l4-1M17 19l-1 4", 0.8)
    + cut("M12 14v3", 8)
    + line("M9.5 14h5M9.5 17h5", 2.3),
    "hide": EYE + cut("M4 21L21 4", 5.5) + line("M3.5 20.5l17-17"),
    "exert": solid("M14.5 1.5L4.5 13.5h6l-1.5 9l10.5-12.5h-6.5z"),
    "end_turn": line("M2.5 12h9", 3.4) + solid("M9.5 5l7.5 7l-7.5 7z") + line("M21 4.5v15", 3),
    "dive": wave(4.5) + line("M12 10v6", 3.4) + solid("M6 15h12l-6 7z") + dot(20, 12, 1.6) + dot(4, 11, 1.3),
    "redraw": line("M3.5 10a8.7 8.7 0 0 1 15-3.5M20.5 14a8.7 8.7 0 0 1-15 3.5")
    + solid("M21.5 3.5v6h-6zM2.5 20.5v-6h6z"),
    "demolish": dot(10, 14.5, 8)
    + line("M14 10.5l1.5-1.5", 5)
    + cut("M5.5 14a5 5 0 0 1 3-3.7", 1.5)
    + solid("M19.5 1.2l1 2.3l2.3 1l-2.3 1l-1 2.3l-1-2.3l-2.3-1l2.3-1z"),
    "sprint": line("M4 5l7 7l-7 7M13.5 5l7 7l-7 7", 3.4),
    "repel": line("M7.5 5v9M11.2 3v10M14.9 4v9M18.6 7v8M3 12.5l4.5 6", 2.8)
    + fill("M6.1 12H20v4q0 6.5-6.5 6.5q-5.5 0-7.4-4z"),
    "direct": solid("M2.5 9h5l10-5.5v16l-10-5.5h-5z") + line("M6.5 15l1.5 5.5", 3) + line("M21.5 9v5"),
    "shield": solid("M12 2q4 2.7 8.5 2.7v7q0 7-8.5 10.5q-8.5-3.5-8.5-10.5v-7Q8 4.7 12 2z")
    + hole("M12 5q3 1.7 6.2 2.1v4.6q0 5-6.2 8z"),
    "start": line(oval(12, 18.5, 9.5, 3.7), 2)
    + cut("M12 8v9", 7)
    + line("M12 2.5v8", 3.4)
    + solid("M6.5 10h11L12 17.5z"),
    "exit": dot(12, 12, 5.2) + "".join(turned(a, line("M12 1.5v2.5")) for a in range(0, 360, 45)),
    "ledge": solid("M2 22v-4h9l2-5l-1-4l1-5h9v18z") + line("M5.5 13.5v-7") + solid("M2 7l3.5-4.5L9 7z"),
    "slide": solid("M2 7c7 0 7 12 20 13v2H2z") + line("M12.5 4l6 6") + solid("M21.5 13h-6l6-6z"),
    "rough": solid("M1.5 21l3.5-11l3.2 6.5L12 3.5l4 13l3.3-8l3.2 12.5z"),
    "tremor": line("M1.5 12.5h3.5l2.5-5l3 13l3.5-17l3 12l1.7-3h3.8"),
    "flood": wave(5.5, 2.7) + wave(12, 2.7) + wave(18.5, 2.7),
    "gas": "".join(line(f"M{x} 2.5c-5.5 6.5 5.5 12.5 0 19", 2.8) for x in (5, 12, 19)),
    "cave_in": solid("M2 22l2-5l4.5-1.5l3 6.5zM14.5 22l-1.3-4l5.3-2.5L22 22z")
    + solid("M9 7.5l5-2l3 4l-3 4l-4.5-1.5zM3.5 9l2-.5l.5 2.5l-2 .5z")
    + line("M4.5 2v3M11 1.5v1.5M20 3v6", 1.8),
    "nightmare": solid(
        "M3 1.5l5 5q4-1.5 8 0l5-5q1.5 8-.5 13l-3 7.5l-2.7-4L12 22.5L9.2 18l-2.7 4l-3-7.5q-2-5-.5-13z"
    )
    + hole("M5 9l6 3.5q-1.5 2.5-4 1.6T5 9zM19 9l-6 3.5q1.5 2.5 4 1.6T19 9z"),
    "out_of_time": line("M5 2.2h14M5 21.8h14")
    + line("M7 3c0 6 3.5 6.5 3.5 9S7 15 7 21M17 3c0 6-3.5 6.5-3.5 9s3.5 3 3.5 9", 2.1)
    + fill("M7 21l5-5.5l5 5.5z"),
    "heart": solid(HEART),
    "heart_empty": line(HEART, 2),
    "ap": solid("M12 1.8L22.2 12L12 22.2L1.8 12z"),
    "clock": line(oval(12, 12, 9.7) + "M12 6.5v6l4 2.3"),
    "token": dot(12, 12, 11) + cut("M8.8 8.8l3.7-2.3v11", 3),
    "asleep": line("M2.5 11h9l-9 10h9", 2.8) + line("M15 3h6.5L15 10.5h6.5", 2.3),
    "lost": fill("M3.5 22.5V10a8.5 8.5 0 0 1 17 0v12.5l-4.2-3l-4.3 3l-4.3-3z")
    + hole(oval(8.7, 10.5, 1.8, 2.5) + oval(15.3, 10.5, 1.8, 2.5)),
    "tiles": solid("M12 2.5l9.5 5l-9.5 5l-9.5-5z") + line("M2.5 12l9.5 5l9.5-5M2.5 16.7l9.5 5l9.5-5", 2.2),
    "lamp": fill("M3 17.5a9 11 0 0 1 18 0z")
    + line("M2 19.5h20", 3)
    + pip(12, 11, 4.8)
    + dot(12, 11, 3.2)
    + line("M12 1.3v1.7M5 3l1.3 1.5M19 3l-1.3 1.5", 2),
    "eye": EYE,
    "warning": solid("M12 2.5L22.5 21h-21z") + cut("M12 9v5") + pip(12, 18, 1.5),
    "die": fill(box(2, 2, 20, 20, 4.5)) + pip(7.3, 7.3, 2.1) + pip(12, 12, 2.1) + pip(16.7, 16.7, 2.1),
    "undo": BACK,
    "redo": mirrored(BACK),
    "menu": line("M3.5 5h17M3.5 12h17M3.5 19h17", 3),
    "settings": dot(12, 12, 8)
    + "".join(turned(a, fill(box(9.4, 1, 5.2, 22, 1.2))) for a in (0, 60, 120))
    + pip(12, 12, 3.7),
    "book": solid("M2 4q5-1 8.5 1.5V21Q7 18.5 2 19.5zM22 4q-5-1-8.5 1.5V21q3.5-2.5 8.5-1.5z"),
    "hint": fill("M8.3 17c0-3-3.6-4-3.6-8.5a7.3 7.3 0 0 1 14.6 0c0 4.5-3.6 5.5-3.6 8.5z")
    + line("M9.8 20.5h4.4", 3.2)
    + cut("M8.3 8.5A3.7 3.7 0 0 1 12 4.8", 1.5),
    "map": solid("M2 5.5L8.5 3l7 2.5L22 3v15.5L15.5 21l-7-2.5L2 21z") + cut("M8.5 1v20M15.5 3v20", 1.4),
    "log": "".join(dot(4, y, 2) + line(f"M9.5 {y}h11.5", 2.8) for y in (5, 12, 19)),
    "zoom_in": LENS + line("M6.7 10h6.6M10 6.7v6.6", 2.2),
    "rotate": line("M20 15a8.5 8.5 0 1 1-1.8-8.5", 2.8) + solid("M21.5 3v7h-7z"),
    "check": line("M3.5 13l5.5 5.5L20.5 6", 3.6),
    "close": line("M5 5l14 14M19 5L5 19", 3.4),
    "plus": line("M4 12h16M12 4v16", 3.4),
    "minus": line("M4 12h16", 3.4),
    "left": turned(180, CHEVRON),
    "right": CHEVRON,
    "down": turned(90, CHEVRON),
    "play": solid("M6 3.5L21 12L6 20.5z"),
    "pause": fill(box(4.5, 3.5, 5.5, 17, 1.4) + box(14, 3.5, 5.5, 17, 1.4)),
    "step_back": mirrored(STEP),
    "step_on": STEP,
    "shuffle": line("M2 6.5c9 0 6 11 16 11")
    + cut("M2 17.5c9 0 6-11 16-11", 5)
    + line("M2 17.5c9 0 6-11 16-11")
    + solid("M17.5 2.8l4.8 3.7l-4.8 3.7zM17.5 13.8l4.8 3.7l-4.8 3.7z"),
    "bot": fill(box(3.5, 7, 17, 14.5, 4))
    + line("M12 4v4M1.4 12.5v3.5M22.6 12.5v3.5", 2)
    + dot(12, 3, 2)
    + pip(8.5, 12.8, 2)
    + pip(15.5, 12.8, 2)
    + cut("M9.3 17.7h5.4", 1.5),
    "person": BUST,
    "people": moved("translate(8.5 2.5) scale(.73)", BUST)
    + cut(oval(8.7, 9, 4) + oval(8.7, 21, 7.2), 2.6)
    + FRIEND,
    "pad": fill("M7 5h10q4.5 0 5.6 6.5t-1.6 8q-2 .5-5-3.5H8q-3 4-5 3.5T1.4 11.5T7 5z")
    + cut("M4.8 10.7h4.8M7.2 8.3v4.8", 1.7)
    + pip(15.3, 12, 1.4)
    + pip(18, 9.3, 1.4),
    "keyboard": fill(box(1, 4.5, 22, 15, 2.5))
    + cut("M7.5 16h9", 1.9)
    + "".join(pip(x, y, 1.2) for x in (5, 9.7, 14.3, 19) for y in (8.3, 12)),
    "touch": line("M10.5 7v10M5 15.5l4 5", 3.4)
    + fill("M8.8 13h3l7 1.3q2 .5 1.7 2.7l-1 5.5H9z")
    + line("M5.5 9a5.6 5.6 0 1 1 10 0", 1.8),
    "phone": fill(box(5.5, 1, 13, 22, 2.8)) + hole(box(7.5, 3.8, 9, 14, 0.6)) + pip(12, 20.4, 1.1),
    "calendar": fill(box(2.5, 4, 19, 18, 3))
    + hole(box(4.8, 9.5, 14.4, 10.2, 1))
    + line("M7.5 2v3M16.5 2v3")
    + fill(box(12, 13, 5, 4.6, 1)),
    "medal": solid("M4 2h5l3 6l3-6h5l-5 9H9z")
    + pip(12, 15.5, 8.7)
    + dot(12, 15.5, 7.3)
    + moved("translate(6 9.4) scale(.5)", hole(STAR)),
    "flag": line("M4.5 2.5v19.5") + solid("M5 3.5q4-2 8 0t8 0v10q-4 2-8 0t-8 0z"),
    "camera": fill(box(1.5, 6.5, 21, 14.5, 3)) + solid("M7.5 7L9 4h6l1.5 3z") + cut(oval(12, 13.5, 4), 2),
    "export": line("M3.5 14v7h17v-7") + line("M12 8v7.5", 3) + solid("M6.5 8.5L12 2l5.5 6.5z"),
    "sound": solid("M2 9h4l6-5v16l-6-5H2z") + line("M15.8 8.5q2.5 3.5 0 7M19 5q5.5 7 0 14", 2.2),
    "backspace": solid("M1.5 12l6.5-7.5h14v15H8z") + cut("M11 8.7l6.6 6.6M17.6 8.7L11 15.3", 2.2),
    "shift": solid("M12 2.5l9.5 10.5h-5.5v8H8v-8H2.5z"),
    "room": solid("M12 2.5L22 11.5H19.5V21.5H4.5V11.5H2z") + hole("M9 23V16a3 3 0 0 1 6 0V23z"),
    "special": solid(
        "M10 4Q11 12 19 13Q11 14 10 22Q9 14 1.5 13Q9 12 10 4z"
        "M19 1.5Q19.5 5 23 5.5Q19.5 6 19 9.5Q18.5 6 15 5.5Q18.5 5 19 1.5z"
    ),
    "pin": fill("M12 23C7 17 4 13.5 4 9.3a8 8 0 0 1 16 0c0 4.2-3 7.7-8 13.7z") + pip(12, 9.3, 3.2),
}


def icon(name: str) -> Image.Image:
    cover = svg.render(hole(box(0, 0, 24, 24)) + ICONS[name], 24, 24, SIZE / 24).getchannel("R")
    return Image.merge("LA", (Image.new("L", cover.size, 255), cover))
