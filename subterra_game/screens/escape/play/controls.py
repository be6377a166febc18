"""Turns pointing and pressing on the cave into a Targeting, and that into moves."""

from collections.abc import Callable
from typing import NamedTuple

from subterra_game.engine.audio import Cue
from subterra_game.engine.graphics.icons import Icon
from subterra_game.engine.input.focus import Focus
from subterra_game.engine.input.intents import ARROWS, TOUCH, Command, Intent, Pixel, Point, Press, Tap
from subterra_game.engine.text.words import tr
from subterra_game.rules.escape.moves import END, USE, Action, Move
from subterra_game.rules.escape.pieces import OFFSET, Cell, Role, Side
from subterra_game.rules.escape.routes import why_unreachable
from subterra_game.rules.escape.ways import NoWay, Way
from subterra_game.screens.context import Context
from subterra_game.screens.escape.animation.stage import Stage
from subterra_game.screens.escape.play.decision import Decision, is_tile_or_open_end
from subterra_game.screens.escape.play.goals import Goals
from subterra_game.screens.escape.play.leads import PLINTH, leads_for
from subterra_game.screens.escape.play.offers import PATHS, moves_of, names_a_caver
from subterra_game.screens.escape.play.refusals import word_block, word_refusal
from subterra_game.screens.escape.play.survey import Course
from subterra_game.screens.play.table_scene import BOARD

_SIDES = {step: side for side, step in OFFSET.items()}
#: Even their only target is shown before they are made.
_AIMED = frozenset({*PATHS, Action.DEMOLISH, Action.DRAG, Action.GIVE})
#: The controls that the glance's note gives a button.
_FROM_THE_GLANCE: dict[Command, str] = {Command.PREVIOUS: PLINTH, Command.NEXT: Command.LOG}
_WHILE_GLANCING = (Command.WHOLE_CAVE, Command.BACK, *_FROM_THE_GLANCE)


class Requests(NamedTuple):
    """What the controls can ask of the game."""

    attempt: Callable[[tuple[Move, ...]], None]
    exert_late: Callable[[Role], None]
    #: Whether the caver was waiting on the Exit, and now has a turn coming.
    call_on: Callable[[Role], bool]
    show_sheet: Callable[[Role | None], None]
    pause: Callable[[], None]


class Controls:
    def __init__(
        self, context: Context, focus: Focus, stage: Stage, decision: Decision, requests: Requests
    ) -> None:
        self._context, self._focus, self._stage = context, focus, stage
        self.decision, self.requests = decision, requests
        #: The caver or the nightmare that is pointed at.
        self.piece: Role | int | None = None
        #: Whether the focus is going round the buttons. A second lap leaves none out.
        self.touring = False
        #: Whether the note on the odds and the pace is up. The next press takes it down.
        self.glancing = False
        self.goals = Goals()
        self._mouse: Pixel | None = None
        self._last_click: Pixel | None = None

    def begin(self, decision: Decision, moves_made: int) -> None:
        if self._mouse == self._last_click:
            self._mouse = None  # It was left there by the last move, and asks nothing new.
        self.goals.follow(decision.targeting.view, moves_made)
        self.decision, self.piece, self._focus.key, self.touring = decision, None, BOARD, False

    @property
    def figure(self) -> Role | int | None:
        """The piece that is pointed at, or else a nightmare on the tile that is."""
        targeting = self.decision.targeting
        there = (it.id for it in targeting.view.nightmares if it.at == targeting.pointed)
        return next(there, None) if self.piece is None else self.piece

    def rest(self) -> None:
        """A move is being shown: the bar offers no more of its targets, and no button is lit."""
        self._focus.key = BOARD
        if self.decision.targeting.action:
            self.decision.targeting.choose(None)

    def follow_mouse(self) -> None:
        """The cave glides under a mouse that stands still, so this is asked anew for every frame."""
        if self._mouse:
            self._point(self._mouse)

    def track(self, intent: Intent) -> None:
        """Keeps up with the mouse, also while nobody may move."""
        self.glancing &= isinstance(intent, Press) and intent.command in _WHILE_GLANCING
        if isinstance(intent, Point):
            self._mouse = intent.at
        elif isinstance(intent, Press) or intent.device == TOUCH:
            if self._mouse and isinstance(intent, Press) and intent.command in ARROWS:
                # The arrows start from the caver, not from where the mouse was left.
                self.decision.targeting.pointed = None
            self._mouse = None

    def receive(self, intent: Intent) -> bool:
        """Whether the intent was for the cave."""
        if isinstance(intent, Tap) and self._focus.at(intent.at) is None:
            self._tap(intent)
            return True
        return isinstance(intent, Press) and self._press(intent.command)

    # Decisions

    @property
    def ability_key(self) -> Command:
        """While a tile is placed. A pad has no button for abilities, but End turn's is free then."""
        return Command.ABILITY if self._context.devices.prompt(Command.ABILITY) else Command.END_TURN

    @property
    def leads(self) -> dict[Command, str]:
        """The keys of the controls that Next and Previous go to from the cave."""
        if self._focus.key != BOARD or self.decision.targeting.action or self.touring:
            return {}
        if self.glancing:
            return dict(_FROM_THE_GLANCE)
        # Where players have pads of their own, each has a button for a late Exert.
        return leads_for(self.decision, to_late_exert=len(self._context.devices.pad_seats.pads) < 2)

    @property
    def rest_of_the_way(self) -> Course | None:
        """For the caver to move, if a part of it can be made now."""
        decision, caver = self.decision, self.decision.targeting.view.active
        if not (caver and caver.role in self.goals and decision.may_plan) or decision.targeting.planner:
            return None
        course = decision.survey.course(caver.role, self.goals[caver.role])
        return course if isinstance(course.way, Way) and course.way.now else None

    def follow(self, course: Course) -> None:
        """Makes this turn's part, and keeps the goal for the next."""
        role, goal, way = course
        if isinstance(way, NoWay):
            self._context.refuse(word_block(way))
            return
        self.goals[role] = goal
        if not way.now:
            if self.decision.targeting.planner:
                self.decision.targeting.choose(None)
            self._context.audio.play(Cue.PRESS)
            self._context.toasts.show(tr("The way is kept for that caver's next turn."), Icon.FLAG)
            return
        if way.turns == 1 and way.now == way.legs[0].moves:
            del self.goals[role]
        self.requests.attempt(way.now)

    def choose(self, action: Action | None) -> None:
        """An action from the bar: made at once if there is one way to do it, and else it needs a target."""
        targeting = self.decision.targeting
        moves = moves_of(targeting.view, action) if action else []
        caver = targeting.view.active
        # For the fallen, to lie still is no waste.
        could_act = caver and caver.conscious and targeting.view.ap and not self.decision.held
        wasteful = action is Action.END and could_act
        aimed = action in _AIMED or (action is Action.USE and moves != [USE])
        if len(moves) == 1 and not wasteful and not aimed:
            self.requests.attempt((moves[0],))
            return
        targeting.choose(action if action is not Action.END or wasteful else None)
        self._focus.key = "end anyway" if wasteful else BOARD
        if names_a_caver(targeting.view, action):
            weakest = min(
                moves, key=lambda move: targeting.view.caver(move.caver).health if move.caver else 0
            )
            self._focus.key = str(weakest if action in (Action.HEAL, Action.USE) else moves[0])
        if action is Action.END:
            targeting.offers = {}
        elif action:
            self._stage.camera.keep_in_view(self.decision.cells_to_see(), steady=True)

    def confirm(self) -> None:
        targeting = self.decision.targeting
        aimed = None if targeting.pointed == targeting.home else targeting.pointed
        if targeting.view.placing:
            self.requests.attempt((targeting.placement,))
        elif self.decision.hint and self.decision.confirms_hint:
            self.requests.attempt((self.decision.hint,))
        elif course := self.decision.course_to(aimed) or (None if aimed else self.rest_of_the_way):
            self.follow(course)
        elif self.decision.held and not (targeting.planner or targeting.action):
            self.requests.attempt((END,))
        elif aimed and aimed not in targeting.offers:
            self._refuse(aimed)
        elif (offer := targeting.offer) is None:
            self._context.toasts.show(tr("Aim at a tile or an open end first."), refusal=True)
        elif targeting.extend_path(offer):
            self._context.audio.play(Cue.PRESS)
        else:
            if targeting.view.active and not offer.stays_put:
                self.goals.pop(targeting.view.active.role, None)
            self.requests.attempt(offer.moves)

    def show_whole_cave(self) -> None:
        """Or goes back. Keys and pads are far from the lamp and the deck, so they get their gist with it."""
        self._stage.camera.show_all()
        self.glancing = not (self.glancing or self._context.devices.in_use.points)

    def turn(self, toward: Side | None = None) -> None:
        self.decision.targeting.turn(toward)
        self._context.audio.play(Cue.TILE_TURN)

    def pick_caver(self, role: Role) -> None:
        """As the chosen action's target, to call on one who waits, to plan for them, or to read the sheet."""
        targeting, view = self.decision.targeting, self.decision.targeting.view
        self._focus.key = BOARD
        if targeting.action and names_a_caver(view, targeting.action):
            self.requests.attempt((moves_of(view, targeting.action)[0]._replace(caver=role),))
        elif self.requests.call_on(role):
            return
        elif targeting.planner and view.caver(role) in (view.active, view.caver(targeting.planner)):
            targeting.choose(None)
        elif self.decision.may_plan and view.caver(role) != view.active and view.caver(role).conscious:
            targeting.plan_for(role)
            self._stage.camera.keep_in_view(filter(None, [targeting.home]), steady=True)
        else:
            self.requests.show_sheet(role)

    def _refuse(self, cell: Cell) -> None:
        targeting = self.decision.targeting
        if targeting.action and not targeting.offers:
            self.choose(None)  # The question was on the bar, and the player has turned back to the cave.
            self._context.audio.play(Cue.BACK)
        elif targeting.action:
            self._context.refuse(tr("Pick one of the marked places, or cancel."))
        else:
            self._context.refuse(word_refusal(why_unreachable(targeting.view, cell)))

    # The mouse and touch

    def _point(self, at: Pixel) -> None:
        targeting = self.decision.targeting
        if self._focus.at(at) or targeting.view.placing:
            targeting.pointed = self.piece = None
            return
        cell = self._stage.camera.cell_at(at)
        known = cell in targeting.offers or is_tile_or_open_end(targeting.view, cell)
        targeting.pointed = cell if known else None
        self.piece = None if cell in targeting.offers else self._stage.piece_at(at)

    def _tap(self, tap: Tap) -> None:
        targeting = self.decision.targeting
        cell, seen = self._stage.camera.cell_at(tap.at), targeting.pointed
        self._focus.key, self._last_click = BOARD, self._mouse
        if self._stage.camera.is_sliding:
            return  # It was aimed at a picture that has moved on.
        if placing := targeting.view.placing:
            if cell == placing.cell and not tap.second:
                self.confirm()
            else:
                self.turn(_SIDES.get((cell[0] - placing.cell[0], cell[1] - placing.cell[1])))
            return
        self._point(tap.at)
        offer, course = targeting.offers.get(cell), self.decision.course_to(cell)
        # Touch has no hover, so a first tap shows a long or a dangerous way, and a second takes it.
        unseen = tap.device == TOUCH and targeting.pointed != seen
        if tap.second:
            if offer and offer.as_reveal:
                self.requests.attempt(offer.as_reveal.moves)
        elif offer:
            doubtful = (len(offer.cells) > 1 and not targeting.action) or self.decision.threat_at(cell)
            if not (unseen and doubtful):
                self.confirm()
        elif targeting.path and cell == targeting.home:
            self.confirm()
        elif isinstance(self.piece, Role) and names_a_caver(targeting.view, targeting.action):
            self.pick_caver(self.piece)
        elif course and not unseen:
            self.follow(course)
        elif not (course or self.piece is not None or targeting.pointed in (None, targeting.home)):
            self._refuse(cell)

    # Keys and pads

    def answer_glance(self, command: Command) -> bool:
        """Whether the press opened a page that the note names, or only took it down."""
        if not self.glancing or command is Command.WHOLE_CAVE:
            return False
        self.glancing = False
        if (named := self._focus.find(_FROM_THE_GLANCE.get(command))) and named.press:
            named.press()
        return command in _WHILE_GLANCING

    def _press(self, command: Command) -> bool:
        targeting = self.decision.targeting
        self.touring &= command in (Command.NEXT, Command.PREVIOUS)
        if command is Command.BACK:
            return self._back()
        if command is Command.SECOND_CHOICE and targeting.offer and (reveal := targeting.offer.as_reveal):
            self.requests.attempt(reveal.moves)
        elif self._focus.key != BOARD:
            return False
        elif command is Command.CONFIRM:
            self.confirm()
        elif lead := self.leads.get(command):
            self._focus.key, self.touring = lead, True
            self._context.audio.play(Cue.FOCUS)
        elif command not in ARROWS:
            return False
        elif targeting.view.placing:
            self.turn(_SIDES[ARROWS[command]])
        else:
            self._step(ARROWS[command])
        return True

    def _step(self, step: Cell) -> None:
        targeting = self.decision.targeting
        targeting.pointed, self.piece = self.moved(targeting.pointed, step), None
        self._context.audio.play(Cue.FOCUS)
        offer = targeting.offers.get(targeting.pointed)
        if targeting.action in PATHS and offer and not targeting.extend_path(offer):
            targeting.pointed = offer.cells[-1]
        self._stage.camera.keep_in_view(filter(None, [targeting.pointed, targeting.home]), steady=True)

    def moved(self, at: Cell | None, step: Cell) -> Cell:
        """A cursor's next cell. It stays on the cave or right beside it."""
        targeting = self.decision.targeting
        cave = targeting.view.cave
        x, y = at = at or targeting.home or next(iter(cave))
        to = x + step[0], y + step[1]
        return to if to in cave or any(side.of(to) in cave for side in Side) else at

    def _back(self) -> bool:
        targeting = self.decision.targeting
        aiming = targeting.pointed and not self._context.devices.in_use.points
        if targeting.step_back() or self._focus.key != BOARD or aiming:
            targeting.pointed, self._focus.key = None, BOARD
            self._context.audio.play(Cue.BACK)
        else:
            self.requests.pause()
        return True
