"""The colour by which each caver is known."""

from subterra_game.engine.theme import Colour

CAVER_COLOURS: dict[str, Colour] = {
    "diver": (72, 176, 255),
    "scout": (176, 214, 72),
    "geologist": (196, 150, 255),
    "engineer": (255, 214, 64),
    "climber": (255, 140, 58),
    "medic": (70, 220, 170),
    "bodyguard": (255, 112, 112),
    "leader": (236, 238, 245),
}


LEAPER_COLOUR: Colour = (255, 110, 180)
