"""Turns pointing and pressing into a Selection, and that into a move."""

from collections.abc import Callable
from typing import NamedTuple

from subterra_game.engine.audio import Cue
from subterra_game.engine.input.focus import Focus
from subterra_game.engine.input.intents import ARROWS, TOUCH, Command, Intent, Pixel, Point, Press, Tap
from subterra_game.engine.text import words
from subterra_game.rules.grid import Cell
from subterra_game.rules.tunnels.cards import Card
from subterra_game.rules.tunnels.legality import card_refusal
from subterra_game.rules.tunnels.moves import DISCARDS, DROPS, Action, Move
from subterra_game.rules.tunnels.refusals import MustDraw, MustKeep
from subterra_game.rules.tunnels.state import Step
from subterra_game.screens.context import Context
from subterra_game.screens.play.table_scene import BOARD
from subterra_game.screens.tunnels.animation.stage import Stage
from subterra_game.screens.tunnels.board import cells_of
from subterra_game.screens.tunnels.panels.seats import seat_key
from subterra_game.screens.tunnels.play import advice
from subterra_game.screens.tunnels.play.selection import Selection
from subterra_game.screens.tunnels.play.wording import word_refusal

_DOUBLE_CLICK = 0.6


def card_key(index: int) -> str:
    return f"card {index}"


class Requests(NamedTuple):
    """What the controls can ask of the game."""

    attempt: Callable[[Move], None]
    end_turn: Callable[[], None]
    look_at: Callable[[int], None]
    pause: Callable[[], None]
    may_move: Callable[[], bool]


class Controls:
    def __init__(self, context: Context, focus: Focus, stage: Stage, requests: Requests) -> None:
        self._context, self._focus, self._stage = context, focus, stage
        self.selection, self.requests = Selection(stage.view), requests
        self.mouse: Pixel | None = None
        #: Whether the mouse still lies where it was at the last move or hint. It then points at nothing.
        self._mouse_rests = False
        #: The last draw, while more cards are owed.
        self._drawing_on: Move | None = None
        #: Where a tap last made a move, and when.
        self._tapped: tuple[Cell | None, float] = None, 0.0

    def begin(self, selection: Selection) -> None:
        """A new decision: the focus goes to the likeliest thing to press."""
        self.selection, self._mouse_rests = selection, True
        cards, likeliest = self._stage.fan.cards, selection.suggested or selection.moves[0]
        playable = [
            at
            for at, card in enumerate(cards)
            if isinstance(card, Card) and (selection.concealed or not card_refusal(selection.view, card))
        ]
        if self._drawing_on in selection.moves:
            self._focus.key = str(self._drawing_on)
        elif likeliest.action in (Action.DRAW, Action.TAKE, Action.KEEP, Action.END):
            self._focus.key = str(likeliest)
        elif likeliest.action is Action.USE:
            self._focus.key = "use"
        elif selection.concealed:
            self._focus.key = card_key(0)
        elif selection.step is Step.FREE_DIG and len({cards[index] for index in playable}) == 1:
            self.pick_card(playable[0])
        elif selection.suggested and selection.suggested.card:
            self._focus.key = card_key(cards.index(selection.suggested.card))
        else:
            self._focus.key = card_key(playable[0] if playable else 0)

    def follow_mouse(self) -> None:
        if self.mouse is None or self._mouse_rests or (self.selection.rivals and self.selection.pinned):
            return
        cell = None if self._focus.at(self.mouse) else self._cell_at(self.mouse)
        if cell or not self.selection.pinned:
            self._point(cell, self.mouse)

    def raise_cards(self, deciding: bool) -> None:
        """Tells the hand which card is picked, and which is pointed at, there or through the board."""
        selection, fan = self.selection, self._stage.fan
        fan.pointed, fan.picked = None, selection.index if deciding else None
        if deciding and not selection.card and selection.move and selection.move.card:
            fan.pointed = fan.cards.index(selection.move.card)
        keys = [card_key(index) for index in range(len(fan.cards))]
        lit = self._focus.lit(self._context.devices.in_use)
        if self._stage.viewer is not None and lit in keys:
            fan.pointed = keys.index(lit)

    def track(self, intent: Intent) -> None:
        """Keeps up with the mouse, also while nobody may move."""
        if isinstance(intent, Point):
            self.mouse, self._mouse_rests = intent.at, False
        elif intent.device == TOUCH or (
            isinstance(intent, Press) and intent.command in (*ARROWS, Command.CONFIRM)
        ):
            self.mouse = None
        elif isinstance(intent, Press) and intent.command is Command.HINT:
            self._mouse_rests = True

    def receive(self, intent: Intent) -> bool:
        """Whether the intent was for the board."""
        if isinstance(intent, Tap) and self._focus.at(intent.at) is None:
            self._tap(intent)
            return True
        return isinstance(intent, Press) and self._press(intent.command)

    # Decisions

    def draw(self, move: Move) -> None:
        """From a pile or the market."""
        turn = self.selection.view.turn
        self._drawing_on = move if turn and turn.draws > 1 else None
        self.requests.attempt(move)

    def pick_card(self, index: int) -> None:
        """A second press plays a special, and puts any other card back."""
        selection = self.selection
        card = self._stage.fan.cards[index]
        if not self.requests.may_move() or not isinstance(card, Card):
            return
        if selection.step in (Step.DRAW, Step.DRAFT):
            self._context.refuse(word_refusal(MustDraw() if selection.step is Step.DRAW else MustKeep()))
        elif index != selection.index:
            selection.pick(card, index)
            self._context.toasts.forget_refusals()
            self._context.audio.play(Cue.CARD_LIFT)
            self._lead_on()
        elif selection.step is Step.DROP:
            self.discard()
        elif selection.move and not selection.targets:
            self.requests.attempt(selection.move)
        else:
            self.cancel()

    def choose_room(self) -> None:
        self.selection.pick(None)
        self.selection.using = True
        self._lead_on()

    def pick_seat(self, seat: int) -> None:
        selection = self.selection
        moves = selection.rivals if selection.card or selection.pinned else {}
        if selection.card and selection.move and selection.move.rival == seat:
            moves = {seat: selection.move}
        if self.requests.may_move() and seat in moves:
            self.requests.attempt(moves[seat])
        else:
            self.requests.look_at(seat)

    def discard(self) -> None:
        selection = self.selection
        if selection.card:
            self.requests.attempt((DROPS if selection.step is Step.DROP else DISCARDS)[selection.card])

    def turn(self) -> None:
        if self.selection.can_turn:
            self.selection.turn()
            self._context.audio.play(Cue.TILE_TURN)

    def cancel(self) -> None:
        selection = self.selection
        self._focus.key = (
            "end" if selection.ending else "use" if selection.using else card_key(selection.index or 0)
        )
        selection.pick(None)

    def confirm(self) -> None:
        selection = self.selection
        if selection.rivals:
            selection.pinned, self._focus.key = True, seat_key(next(iter(selection.rivals)))
        elif selection.move:
            self.requests.attempt(selection.move)
        elif selection.cell and (why_not := advice.why_not_here(selection, selection.cell)):
            self._context.refuse(why_not)

    def _lead_on(self) -> None:
        """The focus goes to whatever must be chosen next."""
        selection = self.selection
        if selection.targets:
            self._focus.key = BOARD
            if not self._context.devices.in_use.points:
                selection.point(selection.best_target)
        elif selection.rivals:
            self._focus.key = seat_key(next(iter(selection.rivals)))
        else:
            self._focus.key = "play" if selection.move else "discard"

    # The mouse and touch

    def _cell_at(self, pixel: Pixel) -> Cell | None:
        camera = self._stage.camera
        cell = camera.cell_at(pixel)
        return (
            cell
            if camera.viewport.collidepoint(pixel) and cell in cells_of(self.selection.view.board)
            else None
        )

    def _point(self, cell: Cell | None, pixel: Pixel) -> None:
        selection = self.selection
        selection.point(cell)
        if cell and not selection.pinned:
            x, y = self._stage.camera.position_at(pixel)
            selection.lean(x - cell[0], y - cell[1])

    def _tap(self, tap: Tap) -> None:
        selection, cell = self.selection, self._cell_at(tap.at)
        # The second half of a double click must not furnish the tunnel that the first one dug.
        last, then = self._tapped
        if cell and cell == last and not selection.picking and self._context.time < then + _DOUBLE_CLICK:
            return
        # Touch has no hover, so a first tap shows a move that is not plain from the picked card alone.
        unseen = tap.device == TOUCH and cell != selection.cell
        self._point(cell, tap.at)
        if tap.second:
            self.turn() if selection.can_turn else self.cancel()
        elif unseen and (selection.can_turn or not selection.picking):
            selection.pinned = selection.move is not None
        elif cell:
            self._tapped = cell, self._context.time
            self.confirm()

    # Keys and pads

    def _press(self, command: Command) -> bool:
        selection = self.selection
        if command is Command.BACK:
            self._back()
        elif command is Command.SECOND_CHOICE and selection.can_turn:
            self.turn()
        elif self._focus.key != BOARD:
            return command in ARROWS and self._step_in_the_hand(*ARROWS[command])
        elif command is Command.CONFIRM:
            self.confirm()
        elif command is Command.NEXT and selection.picking:
            self._focus.key = "play" if selection.move else "cancel"
        else:
            # While a rival is being chosen the place is settled, and the arrows lead back to the rivals.
            settled = selection.pinned and selection.rivals
            return command in ARROWS and not settled and self._step(ARROWS[command])
        return True

    def _step_in_the_hand(self, across: int, down: int) -> bool:
        """Round from the last card to the first, and down to the buttons beside the hand."""
        keys = [card_key(index) for index in range(len(self._stage.fan.cards))]
        if self._focus.key not in keys or down < 0:
            return False
        if down:
            beside = (key for key in ("discard", "peek", "end", "undo") if self._focus.find(key))
            self._focus.key = next(beside, self._focus.key)
            return True
        by = -across if words.right_to_left() else across
        self._focus.key = keys[(keys.index(self._focus.key) + by) % len(keys)]
        self._context.audio.play(Cue.FOCUS)
        return True

    def _step(self, step: Cell) -> bool:
        """To the next marked cell. With nothing picked to the next cell, and past the last off the board."""
        selection = self.selection
        marked = bool(selection.picking and selection.targets)
        to = selection.next_target(selection.cell, step) if marked else self.moved(selection.cell, step)
        # Controls lie above and below the board, and none beside it.
        if to is None or (to == selection.cell and not step[1]):
            return True
        if to == selection.cell:
            selection.point(None)
            return False
        selection.point(to)
        self._context.audio.play(Cue.FOCUS)
        self._stage.camera.keep_in_view([to])
        return True

    def moved(self, at: Cell | None, step: Cell) -> Cell:
        view = self._stage.view
        if at is None:
            return view.players[view.turn.player if view.turn else 0].marker
        to = at[0] + step[0], at[1] + step[1]
        return to if to in cells_of(view.board) else at

    def _back(self) -> None:
        selection, aims_with_arrows = self.selection, not self._context.devices.in_use.points
        if selection.pinned and selection.rivals and aims_with_arrows:
            selection.pinned, self._focus.key = False, BOARD
        elif selection.begun:
            self.cancel()
        elif self._focus.key == BOARD and self.mouse is None:
            selection.point(None)
            self.begin(selection)
        else:
            self.requests.pause()
            return
        self._context.audio.play(Cue.BACK)
