"""Charges: the nests, the charges on them, and the fuse."""

from collections.abc import Iterator, Mapping, Sequence
from typing import ClassVar

from subterra_game.engine import theme
from subterra_game.engine.audio import Cue
from subterra_game.engine.graphics.box import Box
from subterra_game.engine.graphics.icons import Icon
from subterra_game.engine.graphics.ui import Ui
from subterra_game.engine.text.words import later, tr, tr_count
from subterra_game.engine.theme import Colour
from subterra_game.rules.contract import Event, Refusal
from subterra_game.rules.escape.moves import CHARGE, Action, Move
from subterra_game.rules.escape.pieces import Caver, Cell, Kind
from subterra_game.rules.escape.routes import STEPPING, cells_of
from subterra_game.rules.escape.state import Charges, View
from subterra_game.rules.escape.variants import events as ev
from subterra_game.rules.escape.variants import refusals as no
from subterra_game.rules.escape.variants.charges import (
    FUSE,
    FUSE_IN_A_SHORT_CAVE,
    NEEDED,
    NEEDED_IN_A_SHORT_CAVE,
    nests,
    nests_to_find,
)
from subterra_game.rules.grades import Medal
from subterra_game.screens.escape.names import role_name
from subterra_game.screens.escape.props import EscapeProp
from subterra_game.screens.escape.variants.look import (
    Fact,
    Pouch,
    Thing,
    VariantLook,
    action_topic,
    draw_prop,
    prop_topic,
)
from subterra_game.screens.play.panels.log import Line
from subterra_game.screens.rulebook_page import Topic, icon_picture

#: Where a charge lies, from the middle of its tile, and how large it is there.
CHARGE_OFFSET, CHARGE_SIZE = (-0.35, -0.06), 0.34
#: The same for a nest. It keeps to a corner, or whoever stood on the den would hide it.
_NEST_PLACE = (-0.3, -0.34), 0.48
FIRE: Colour = (255, 120, 40)


def is_lit(view: View) -> bool:
    return view.charges is not None and view.charges.lit


def tally(view: View) -> list[EscapeProp | None]:
    """For each charge that is needed: itself once set, else a nest that waits for it, else nothing."""
    if view.charges is None:
        return []
    unseen = nests_to_find(view)
    waiting = view.charges.missing - unseen
    return [*[EscapeProp.CHARGE] * len(view.charges.laid), *[EscapeProp.NEST] * waiting, *[None] * unseen]


def word_tally(charges: Charges) -> str:
    return tr("Charges set: {count} of {needed}", count=len(charges.laid), needed=charges.needed)


def word_fuse(left: int) -> str:
    if not left:
        return tr("The charges blow when this round ends.")
    return tr_count("{count} round on the fuse", "{count} rounds on the fuse", left)


def _have_blown(view: View) -> bool:
    return is_lit(view) and (
        view.hazards.out_of_time or bool(view.medal and view.charges and not view.charges.missing)
    )


def _fuse_rule(rounds: int) -> str:
    return tr(
        "The first charge lights a fuse of {count} rounds at most. Whoever is then inside is lost.",
        count=rounds,
    )


class ChargesLook(VariantLook):
    name = later("Charges")
    pitch = later(
        "The Exit is beside the Start. Find the nests, set the charges, and get back before they blow."
    )
    icon, colour = Icon.CHARGE, FIRE
    cues: ClassVar[Mapping[type[Event], Cue]] = {
        ev.ChargeSet: Cue.ARM,
        ev.FuseLit: Cue.FUSE,
        ev.ChargesBlew: Cue.DETONATION,
    }
    refusals: ClassVar[Mapping[type[Refusal], str]] = {
        no.NoNest: later("A charge goes on a nest."),
        no.AlreadyCharged: later("This nest has a charge already."),
        no.EnoughCharges: later("All the charges are set."),
    }

    def draw_emblem(self, ui: Ui, box: Box) -> None:
        draw_prop(EscapeProp.CHARGE, ui, box)

    def topics(self) -> list[Topic]:
        nests = tr(
            "Every den is a nest. The team must charge {count} of them, or {few} in a short cave.",
            count=NEEDED,
            few=NEEDED_IN_A_SHORT_CAVE,
        )
        short = tr("In a short cave it has {count}.", count=FUSE_IN_A_SHORT_CAVE)
        return [
            prop_topic(EscapeProp.NEST, tr("Nests"), nests),
            action_topic(Action.CHARGE, icon_picture(Icon.CHARGE)),
            Topic(icon_picture(Icon.CLOCK), tr("The fuse"), f"{_fuse_rule(FUSE)} {short}"),
            prop_topic(
                EscapeProp.RUIN,
                tr("The end"),
                tr("With too few charges set there is no medal, whoever gets out."),
            ),
        ]

    def tip(self) -> tuple[str, str]:
        return tr("Not this way yet"), tr(
            "First find the nests and charge them. The first charge lights the fuse, so spread out before it."
        )

    def tip_is_about(self, view: View) -> Cell | None:
        return min(view.cave.exits, default=None)

    def word_event(self, event: Event) -> Line | None:
        match event:
            case ev.ChargeSet(caver=role):
                return Line(tr("The {caver} set a charge.", caver=role_name(role)), FIRE)
            case ev.FuseLit():
                return Line(tr("The fuse is lit!"), FIRE)
            case ev.ChargesBlew():
                return Line(tr("The charges blow!"), FIRE)
        return None

    def pouches(self, view: View, caver: Caver) -> Iterator[Pouch]:
        if view.charges and view.charges.missing and caver.conscious and caver.at in nests(view):
            tip = "" if view.charges.lit else _fuse_rule(view.charges.fuse)
            yield Pouch(
                Action.CHARGE, EscapeProp.CHARGE, tip=tip, urged=view.charges.lit or not nests_to_find(view)
            )

    def things(self, view: View) -> Iterator[Thing]:
        laid, blown = view.charges.laid if view.charges else (), _have_blown(view)
        for cell in view.cave.of_kind(Kind.DEN):
            if cell in laid and blown:
                yield Thing(cell, EscapeProp.RUIN, *_NEST_PLACE, FIRE)
                continue
            yield Thing(cell, EscapeProp.NEST, *_NEST_PLACE, theme.NIGHTMARE)
            if cell in laid:
                yield Thing(cell, EscapeProp.CHARGE, CHARGE_OFFSET, CHARGE_SIZE, FIRE)

    def about_cell(self, view: View, cell: Cell) -> Iterator[Fact]:
        if view.charges and cell in view.charges.laid:
            yield Fact(tr("This nest has a charge already."), FIRE, Icon.CHARGE)
        elif view.charges and view.charges.missing and cell in nests(view):
            yield Fact(tr("A nest: set a charge here."), theme.NIGHTMARE, Icon.NEST)
        elif view.charges and view.charges.missing and cell in view.cave.exits:
            yield Fact(word_tally(view.charges), theme.HEALTH, Icon.CHARGE)

    def about_deck(self, view: View) -> Iterator[Fact]:
        if count := nests_to_find(view):
            yield Fact(
                tr_count("{count} nest still to find", "{count} nests still to find", count), icon=Icon.NEST
            )

    def about_lamp(self, view: View) -> Iterator[Fact]:
        if charges := view.charges:
            yield Fact(word_tally(charges), FIRE, Icon.CHARGE)
            yield Fact(
                tr("At 0, everyone plays once more. Whoever is then inside is lost.")
                if charges.lit
                else _fuse_rule(charges.fuse)
            )

    def goal(self, view: View) -> str | None:
        if nests_to_find(view):
            return tr("Find the nests")
        return tr("Set the charges") if view.charges and view.charges.missing else None

    def doubt(self, view: View, moves: Sequence[Move]) -> str | None:
        charges = view.charges
        if not (charges and charges.missing):
            return None
        if CHARGE in moves and not charges.lit and nests_to_find(view):
            return f"{tr('Some nests are still to be found.')} {_fuse_rule(charges.fuse)}"
        caver = view.active
        others = any(it.conscious and it != caver and not view.on_exit(it) for it in view.cavers)
        if others or caver is None or caver.at is None:
            return None
        steps = tuple(
            side for move in moves if move.action in (*STEPPING, Action.DRAG) for side in move.sides
        )
        leaves = view.cave.exits.intersection(cells_of(caver.at, Move(Action.RUN, steps)))
        return tr("With too few charges set there is no medal, whoever gets out.") if leaves else None

    def verdict(self, view: View) -> str | None:
        if view.charges and view.charges.missing:
            return tr("Too few charges were set. The nests live on.")
        return tr("The nests are gone, and everyone is out.") if view.medal is Medal.GOLD else None
