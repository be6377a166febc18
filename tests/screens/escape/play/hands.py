"""Makes any move of Escape on the screen, with one device alone, as a person would."""

from subterra_game.engine.input.intents import ARROWS, KEYBOARD, Command, Drag
from subterra_game.engine.input.keyboard import DEFAULT_KEYS
from subterra_game.engine.input.pads import DEFAULT_BUTTONS
from subterra_game.games import GAMES
from subterra_game.rules.escape.moves import END, PLACEMENTS, Action
from subterra_game.rules.escape.pieces import OFFSET
from subterra_game.screens.escape.play.offers import PATHS, offer_of
from subterra_game.screens.escape.play.scene import EscapeScene

ARROW_OF = {side: next(command for command in ARROWS if ARROWS[command] == OFFSET[side]) for side in OFFSET}
_ON_THE_CAVE = {Action.WALK, Action.EXPLORE, Action.SWIM, Action.SQUEEZE, Action.SURFACE}


class Hands:
    def __init__(self, game, device):
        self.game, self.device, self.scene = game, device, game.scene

    def play_to_the_end(self):
        """Follows the steady bot's advice until the play scene closes."""
        while self.await_turn():
            table = self.scene.table
            made = len(table.moves)
            move = GAMES["escape"].choose("steady", table.view(), table.bot_seed).move
            self.make(move)
            assert len(table.moves) > made, f"{move} was not made"

    def await_turn(self):
        self.game.wait_until(lambda: not isinstance(self.game.scene, EscapeScene) or self.scene.ready)
        return self.game.scene is self.scene

    def make(self, move):
        targeting, made = self.scene.decision.targeting, len(self.scene.table.moves)
        if self.scene.decision.held and move.action is not Action.EXERT:
            move = END
        offer = targeting.offers.get(offer_of(targeting.view, move).cells[-1]) if move.sides else None
        if move.action in PLACEMENTS:
            self._place(move)
        elif move.action in _ON_THE_CAVE or (offer and offer.moves == (move,)):
            self.pick(offer_of(targeting.view, move).cells[-1])
        elif offer and offer.as_reveal and offer.as_reveal.moves == (move,) and not self.device.points:
            self.press(*self._arrows(targeting.home, offer.cells[-1]), Command.SECOND_CHOICE)
        else:
            self.use(move.action)
            if len(self.scene.table.moves) == made and self.game.scene is self.scene:
                self._aim(move)
        if self.game.scene.focus.find("go"):
            self.use("go")

    def _aim(self, move):
        targeting, made = self.scene.decision.targeting, len(self.scene.table.moves)
        if move == END:
            self.use("end anyway")
        elif move.caver:
            self.use(str(move))
        elif move.action in PATHS:
            for side, cell in zip(move.sides, offer_of(targeting.view, move).cells, strict=True):
                self.pick(cell) if self.device.points else self.press(ARROW_OF[side])
            if len(self.scene.table.moves) == made and self.game.scene is self.scene:
                self.use("stop here") if self.device.points else self.press(Command.CONFIRM)
        else:
            self.pick(offer_of(targeting.view, move).cells[-1])

    def _place(self, move):
        targeting = self.scene.decision.targeting
        if move.action is Action.PLACE_SPARE:
            self.use(move.action)
        while targeting.placement != move:
            self.use("turn tile") if self.device.points else self.press(Command.SECOND_CHOICE)
        self.use(Action.PLACE)

    def press(self, *commands):
        self.game.press(*commands, device=self.device)

    def use(self, key):
        """A button."""
        if self.device.points:
            self.game.app.update(0.5)  # Or it might pass for a double click.
            self.game.click(key, device=self.device)
            return
        shortcut, on_the_board = self.game.control(key).shortcut, self.game.scene is self.scene
        if shortcut and self._has_a_button_for(shortcut):
            self.press(shortcut)
            return
        backwards = on_the_board and self.scene.controls.leads.get(Command.PREVIOUS)
        step = Command.PREVIOUS if key in (backwards, *PATHS, Action.REVEAL) else Command.NEXT
        for _ in range(2 * len(self.game.keys())):
            if self.game.scene.focus.key == key:
                self.press(Command.CONFIRM)
                return
            self.press(step)
        raise AssertionError(f"the focus does not reach {key}")

    def _has_a_button_for(self, command):
        return command in (DEFAULT_KEYS if self.device == KEYBOARD else DEFAULT_BUTTONS)

    def pick(self, cell):
        """A cell of the cave."""
        targeting = self.scene.decision.targeting
        if not self.device.points:
            for arrow in self._arrows(targeting.home, cell):
                self.press(arrow)
            self.press(Command.CONFIRM)
            return
        before = len(self.scene.table.moves), targeting.path
        # A first touch only shows a dangerous way.
        for _ in range(2):
            if (len(self.scene.table.moves), targeting.path) == before and self.game.scene is self.scene:
                self.game.click_at(self.pixel_of(cell), self.device)

    def pixel_of(self, cell):
        """Drags the cave, if need be, to bring the cell into view."""
        camera = self.scene.stage.camera
        self.game.wait_until(lambda: not camera.distance_to_go and not camera.zooming)
        middle = camera.viewport.center
        if not camera.viewport.contains(camera.cell_rect(cell).inflate(-8, -8)):
            x, y = camera.pixel(*cell)
            self.game.give(Drag(self.device, middle, middle, (middle[0] - x, middle[1] - y)))
        return camera.pixel(cell[0], cell[1] - 0.2)

    def _arrows(self, start, goal):
        ways, waiting = {start: []}, [start]
        while goal not in ways:
            at = waiting.pop(0)
            for arrow, step in ARROWS.items():
                if (to := self.scene.controls.moved(at, step)) not in ways:
                    ways[to] = [*ways[at], arrow]
                    waiting.append(to)
        return ways[goal]
