"""Makes a move in the play scene as a person would, with one device alone."""

from collections import deque

from subterra_game.engine.input.intents import ARROWS, MOUSE, Command
from subterra_game.rules.grid import OFFSET
from subterra_game.rules.tunnels.moves import Action


class Hands:
    """Keys and pads use the arrows, confirm, and the buttons that the bar names."""

    def __init__(self, game, device):
        self.game, self.scene, self.device = game, game.scene, device

    def await_turn(self):
        """Until a person may move, lifting the curtain. Returns False if the game ended first."""
        game, scene = self.game, self.scene
        game.wait_until(lambda: game.scene is not scene or scene.ready, most=600)
        if game.scene is scene and scene.curtained:
            game.wait(0.6)
            self.use("reveal")
            game.wait_until(lambda: scene.deciding)
        return game.scene is scene

    def use(self, key):
        (self.game.click if self.device.points else self.game.choose)(key, device=self.device)

    def make(self, move):
        game, table = self.game, self.scene.table
        count = len(table.moves)
        if move.card and move.action is not Action.TAKE:
            index = self.scene.stage.fan.cards.index(move.card)
            if self.scene.selection.card is not move.card:
                if self.scene.selection.card and not self.device.points:
                    self._press(Command.BACK)
                self.use(f"card {index}")
        elif move.action is Action.USE:
            self._use_by_its_button("use")
        elif move.action is Action.END:
            self._use_by_its_button("end")
        else:
            self.use(str(move))
        if move.action in (Action.DISCARD, Action.DROP):
            self._use_by_its_button("discard")
        elif move.cell:
            (self._point_at if self.device.points else self._steer_to)(move)
        if move.action in (Action.PLAY, Action.USE) and len(table.moves) == count:
            self.use(f"seat {move.rival}" if self.scene.selection.rivals else "play")
        for key in ("go", "end anyway"):
            if game.scene.focus.find(key):
                self.use(key)
        assert table.moves[count] == move

    def _use_by_its_button(self, key):
        if self.device.points:
            self.use(key)
        else:
            self.game.app.devices.in_use = self.device  # The bar names the buttons of the device in use.
            self.game.frame()
            self._press(self.game.control(key).shortcut)

    def _press(self, *commands):
        self.game.press(*commands, device=self.device)

    def _point_at(self, move):
        selection, (x, y) = self.scene.selection, move.cell
        if self.device == MOUSE:
            east, south = (sum(OFFSET[side][axis] for side in move.sides) for axis in (0, 1))
            pixel = self.scene.stage.camera.pixel(x + 0.3 * east, y + 0.3 * south)
            self.game.point_at(pixel)
        else:
            pixel = self.scene.stage.camera.pixel(x, y)
            self.game.click_at(pixel, self.device)
        for _ in range(3):
            if selection.can_turn and selection.move != move:
                self.game.click_at(pixel, second=True) if self.device == MOUSE else self.use("turn")
        if self._undecided(selection):
            self.game.click_at(pixel, self.device)

    def _undecided(self, selection):
        return self.game.scene is self.scene and self.scene.deciding and self.scene.selection is selection

    def _steer_to(self, move):
        selection = self.scene.selection
        self._press(*self._arrows_to(move.cell))
        for _ in range(3):
            if selection.can_turn and selection.move != move:
                self._press(Command.SECOND_CHOICE)
        self._press(Command.CONFIRM)

    def _arrows_to(self, goal):
        selection = self.scene.selection
        ways, waiting = {selection.cell: []}, deque([selection.cell])
        while waiting:
            cell = waiting.popleft()
            for command, step in ARROWS.items():
                if (to := selection.next_target(cell, step)) and to not in ways:
                    ways[to] = [*ways[cell], command]
                    waiting.append(to)
        return ways[goal]
