"""Inked and shaded shapes, in a square 100 units across. They match the figures' style."""

from pictures.svg import box, disc, fill, line, moved, oval

INK = "#24140f"
WOOD, DARK_WOOD, PALE_WOOD = "#b5733a", "#7d4824", "#dba566"
IRON, BRASS = "#8d9bb3", "#f0b840"

#: Every drawing that uses `shape` or `halo` must begin with this.
SHADES = (
    '<defs><linearGradient id="shade" x2=".55" y2="1"><stop stop-color="#fff6d8" stop-opacity=".3"/>'
    '<stop offset=".45" stop-color="#fff" stop-opacity="0"/><stop offset=".5" stop-color="#200a30" '
    'stop-opacity="0"/><stop offset="1" stop-color="#200a30" stop-opacity=".34"/></linearGradient>'
    '<filter id="soft" x="-1" y="-1" width="3" height="3"><feGaussianBlur stdDeviation="4"/></filter></defs>'
)


def shape(path: str, colour: str, ink: float = 1.0) -> str:
    return fill(path, colour) + fill(path, "url(#shade)") + line(path, ink, INK)


def rod(path: str, width: float, colour: str) -> str:
    gleam = moved(f"translate({-width / 6} {-width / 6})", line(path, width / 3.5, "#fff", 0.25))
    return line(path, width + 1.8, INK) + line(path, width, colour) + gleam


def halo(x: float, y: float, radius: float, colour: str, opacity: float = 0.7) -> str:
    return f'<g filter="url(#soft)">{disc(x, y, radius, colour, opacity)}</g>'


def at(x: float, y: float, *parts: str, scale: float = 1, turn: float = 0) -> str:
    return moved(f"translate({x} {y}) rotate({turn}) scale({scale})", *parts)


def sparkle(x: float, y: float, size: float) -> str:
    return at(x, y, fill("M0-1Q.12-.12 1 0Q.12 .12 0 1Q-.12 .12-1 0Q-.12-.12 0-1z"), scale=size)


# Things that stand with their foot at 0, 0.


def lantern() -> str:
    return (
        halo(0, -7, 10, "#ffd060", 0.9)
        + line(oval(0, -15, 2.6), 1, INK)
        + shape(box(-3.8, -11, 7.6, 9.5, 2.5), "#fff3b8", 0.8)
        + fill(oval(0, -6, 1.5, 2.6), "#ff9c28")
        + shape("M-5-10.5L-2.5-14H2.5L5-10.5z", BRASS, 0.8)
        + shape(box(-4.8, -2.2, 9.6, 2.6, 1), BRASS, 0.8)
    )


def crate() -> str:
    return (
        shape("M-12-20L-10-28H10L12-20z", PALE_WOOD)
        + line("M-4-20L-3.3-28M4-20L3.3-28", 0.6, DARK_WOOD)
        + shape(box(-12, -20, 24, 20, 1), WOOD)
        + shape(box(-8.5, -16.5, 17, 13), DARK_WOOD, 0.7)
        + rod("M-7.5-4.5L7.5-15.5", 2.6, WOOD)
        + "".join(disc(x, y, 0.7, INK) for x in (-10.2, 10.2) for y in (-18.2, -1.8))
    )


def barrel() -> str:
    return (
        shape("M-8-21Q-12-11-8-1Q0 3 8-1Q12-11 8-21z", WOOD)
        + line("M-3.5-19Q-5-10-3.5 0M3.5-19Q5-10 3.5 0", 0.6, DARK_WOOD)
        + rod("M-9.3-15Q0-11 9.3-15M-9.3-6Q0-2 9.3-6", 1.3, IRON)
        + shape(oval(0, -21, 8, 3.6), PALE_WOOD)
    )


def prism(colour: str) -> str:
    body = "M-3.5 0L-6-24L0-34L6-24L3.5 0z"
    return (
        fill(body, colour)
        + fill("M-3.5 0L-6-24L0-34L-1.5-23L-1 0z", "#fff", 0.5)
        + fill("M3.5 0L6-24L2.5-23L1.5 0z", "#201060", 0.35)
        + fill("M0-34L2.5-23H-1.5z", "#fff", 0.8)
        + line(body, 0.9, "#201848")
    )


def cluster(colour: str) -> str:
    prisms = ((-9, -52, 0.55), (9, 50, 0.6), (-5, -24, 0.82), (5, 22, 0.78), (0, -2, 1.05), (2, 12, 0.42))
    return halo(0, -14, 19, colour, 0.75) + "".join(
        at(x, 0, prism(colour), scale=size, turn=turn) for x, turn, size in prisms
    )


def toadstool(colour: str) -> str:
    spots = ((-8, -24, 2.6), (2, -29, 3), (9, -22, 2.2), (-1, -21.5, 1.6))
    return (
        halo(0, -20, 16, colour, 0.55)
        + shape("M-3.5-18Q-3-8-5.5-1Q0 2 5.5-1Q3-8 3.5-18z", "#f3ecd2")
        + shape("M-16-18Q-14-34 0-34T16-18Q0-12-16-18z", colour)
        + "".join(fill(oval(x, y, size, size * 0.75), "#fff", 0.85) for x, y, size in spots)
    )


def token() -> str:
    """A bead of energy, 20 units across, round 0, 0."""
    bolt = "M2.2-7L-4.3 1.3H-.6L-2.2 7L4.3-1.6H.6z"
    return (
        disc(0, 0, 10, "#062430")
        + disc(0, 0, 9.2, "#8ff6ff")
        + disc(0, 0, 7.9, "#0f9fc4")
        + fill(oval(0, 0, 9.2), "url(#shade)")
        + line(bolt, 1.4, "#06485e")
        + fill(bolt, "#fffbd0")
    )
