"""Short games that between them hold every event, and a stage to play them on."""

import pygame

from subterra_game.engine.graphics.ui import Ui
from subterra_game.engine.input.devices import Devices
from subterra_game.files.settings import Settings
from subterra_game.rules.escape.game import play, start
from subterra_game.rules.escape.pieces import Kind, Role, Tile
from subterra_game.rules.escape.setup import Member, Setup, parse_card
from subterra_game.screens.escape.animation.stage import Stage

CAVE = {
    (0, 0): Tile(Kind.START, "NESW"),
    (1, 0): Tile(Kind.WATER, "NESW"),
    (2, 0): Tile(Kind.LEDGE, "EW", barred="E"),
    (-1, 0): Tile(Kind.CAVE_IN, "ESW", faces=(2, 5)),
    (-2, 0): Tile(Kind.DEN, "E"),
    (0, -1): Tile(Kind.GAS, "ESW"),
    (1, -1): Tile(Kind.ROUGH, "NESW"),
    (2, -1): Tile(Kind.SQUEEZE, "EW"),
    (-1, -1): Tile(Kind.SLIDE, "EW", barred="E"),
    (-1, 1): Tile(Kind.CAVE_IN, "NW", faces=(1, 4), rubble=True),
    (1, 1): Tile(Kind.WATER, "NS", flooded=True),
}
CORNER, DEAD_END, EXIT = Tile(Kind.GAS, "NE"), Tile(Kind.DEN, "N"), Tile(Kind.EXIT, "N")
SIX = {"diver": None, "engineer": None, "climber": None, "medic": None, "bodyguard": None, "leader": None}
SPREAD = {"medic": (0, 0), "climber": (1, 0), "engineer": (0, -1), "leader": (-1, 0)}


def episode(team, moves, *, hazards=("gas",) * 9, health=None, cave=CAVE, tiles=(CORNER, EXIT), **more):
    members = tuple(Member(Role(role), at, (health or {}).get(role)) for role, at in team.items())
    cards = tuple(map(parse_card, hazards))
    return Setup(members, cave=tuple(cave.items()), hazards=cards, tiles=tiles, **more), moves.split(", ")


ROUND = "end, end, end, end"
EPISODES = {
    "walk": episode(SPREAD, "walk E, walk N, exert, sprint W S, end", dice=(2, 5)),
    "swim": episode({"leader": (1, 0), "climber": (1, -1)}, "swim S, end, walk E"),
    "explore": episode(SPREAD, "explore S, place NW"),
    "exit": episode({"medic": None}, "explore S, place N", tiles=(EXIT,)),
    "blocked": episode(SPREAD, "explore S, place NS", tiles=(Tile(Kind.SQUEEZE, "NS"), EXIT)),
    "no-fit": episode({"medic": None}, "reveal S", cave={(0, 0): Tile(Kind.START, "S")}, tiles=(DEAD_END,)),
    "hunch": episode({"scout": None}, "reveal S, redraw, place N", tiles=(CORNER, DEAD_END, EXIT)),
    "spare": episode({"geologist": None}, "reveal S, place-spare NW", tiles=(CORNER, DEAD_END, EXIT)),
    "dig": episode({"geologist": (-1, 0)}, "dig S"),
    "rope": episode({"climber": (2, 0)}, "rope"),
    "hide": episode({"medic": None}, "hide, end, end", dice=(6,)),
    "heal": episode({"medic": None, "leader": None}, "heal leader", health={"leader": 0}),
    "dive": episode({"diver": (1, 0)}, "dive, surface 1,1"),
    "demolish": episode({"engineer": (2, 0)}, "demolish N", dice=(2,)),
    "repel": episode({"bodyguard": None}, "repel W", nightmares=((-1, 0),)),
    "direct": episode({"leader": None, "medic": (1, -1)}, "direct medic, walk W"),
    "tremor": episode(SPREAD, ROUND, hazards=["tremor", "gas"], dice=(1, 6, 2, 3)),
    "flood": episode(SPREAD, ROUND, hazards=["flood x2", "gas"]),
    "gas": episode(SPREAD, ROUND),
    "cave-in": episode(SPREAD, ROUND, hazards=["cave-in", "gas"], dice=(5,)),
    "nightmare": episode(SPREAD, f"{ROUND}, {ROUND}", hazards=["nightmare", "gas"]),
    "spared": episode({"diver": (1, 0)}, "walk S, end", hazards=["flood x2", "gas"]),
    "no-den": episode({"scout": (-1, 0)}, "walk E, end", hazards=["nightmare"], nightmares=((0, 0),)),
    "tie": episode({"diver": (-1, 0), "medic": (1, 0)}, "end, end", nightmares=((0, 0),)),
    "shield": episode(SIX, f"{ROUND}, end, end", hazards=["tremor", "gas"]),
    "crowd": episode(SIX | {"bodyguard": (1, 0)}, f"{ROUND}, end, end", nightmares=((-1, 0),) * 3),
    "out-of-time": episode(SPREAD, f"{ROUND}, end, end", hazards=[], dice=(1, 6, 2, 5, 1, 1)),
}


class Playback:
    """A stage with an episode's moves queued."""

    def __init__(self, setup, moves, size=(1280, 720), audio=None, **settings):
        self.settings = Settings(**settings)
        self.ui = Ui(pygame.Surface(size), self.settings, Devices(self.settings))
        self.state, _ = start(setup)
        self.stage = Stage(self.state.view, audio)
        self.draw()
        self.events, self.shown = [], []
        for move in moves:
            self.state, events = play(self.state, move)
            self.stage.play(events, self.state.view)
            self.events += events

    def draw(self):
        surface = self.ui.surface
        self.stage.draw(self.ui, surface.get_rect().scale_by(0.66, 0.76))
        return surface

    def wait(self, seconds):
        self.shown += self.stage.update(seconds, self.settings)

    def finish(self, tick=0.02, draw=False):
        """Returns the seconds that the rest took."""
        for ticks in range(10_000):
            if not self.stage.busy:
                return ticks * tick
            self.wait(tick)
            if draw:
                self.draw()
        raise AssertionError("the stage never finishes")
