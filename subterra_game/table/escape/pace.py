"""Which moves of Escape nobody needs to be asked for, and how far back a player can still reach."""

from collections.abc import Collection

from subterra_game.files.setup import seat_leading
from subterra_game.rules.escape import game
from subterra_game.rules.escape.listing import legal_moves
from subterra_game.rules.escape.moves import END, EXERT, Move
from subterra_game.rules.escape.pieces import Role
from subterra_game.rules.escape.state import State, View
from subterra_game.rules.grades import Medal
from subterra_game.table.table import Table

EscapeTable = Table[State, Move, View, Medal]


def waits_on_exit(view: View, role: Role, called: Collection[Role]) -> bool:
    """Whether the caver's turns go by until someone calls on them."""
    caver = view.caver(role)
    return view.on_exit(caver) and caver.conscious and role not in called


def routine_move(view: View, called: Collection[Role] = ()) -> Move | None:
    """The only move, or the end of a turn that is spent or that waits on the Exit."""
    caver, turn = view.active, view.turn
    if caver is None or turn is None:
        return None
    moves = legal_moves(view)
    if len(moves) == 1:
        return moves[0]
    waits = view.on_exit(caver) and not turn.directed and caver.role not in called
    return END if END in moves and (waits or not turn.ap) else None


def _after_a_quiet_end(view: View) -> View | None:
    """The position after `end`, or None if that would roll a die, turn a card or finish the game."""
    state, events = game.play(game.imagine(view, seed=0), END)
    return None if state.view.medal or any(event.reveals for event in events) else state.view


def end_can_go_unasked(table: EscapeTable, can_undo: bool) -> bool:
    """A die, a card or a bot's move would put Exert and Undo out of reach, so those wait for a press."""
    view = table.view()
    after = _after_a_quiet_end(view)
    if after and after.active and not table.seats[seat_leading(table.seats, after.active.role)].bot:
        return True
    spent = view.active and not view.on_exit(view.active)
    can_exert = (spent and EXERT in legal_moves(view)) or could_still_exert(table)
    return not (can_exert or can_undo)


def passed_turns(table: EscapeTable) -> list[View]:
    """The turns that have only just gone by themselves, as they stood. The latest comes first."""
    passed = []
    for move, seat, events, before in reversed(table.steps):
        routine = move == END == routine_move(before) and not table.seats[seat].bot
        if not routine or any(event.reveals for event in events):
            break
        passed.append(before)
    return passed


def could_still_exert(table: EscapeTable) -> Role | None:
    """The caver whose turn went by for want of AP, if it can be taken up again to Exert."""
    for view in passed_turns(table):
        if view.active and not view.on_exit(view.active):
            return view.active.role if EXERT in legal_moves(view) else None
    return None


def go_back_to(table: EscapeTable, role: Role) -> bool:
    """Takes up a turn that has only just gone by itself. False if that caver's has not."""
    roles = [view.active and view.active.role for view in passed_turns(table)]
    if role not in roles:
        return False
    for _ in range(roles.index(role) + 1):
        table.undo()
    return True
