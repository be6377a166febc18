"""A few lines on what the bots and the cave did while their turns were skipped."""

from collections.abc import Iterator, Sequence

from subterra_game.engine import theme
from subterra_game.engine.graphics.icons import Icon
from subterra_game.engine.text.words import labelled, listing, tr, tr_count
from subterra_game.rules.contract import Event
from subterra_game.rules.escape import events as ev
from subterra_game.rules.escape.moves import END, PLACEMENTS, Action
from subterra_game.rules.escape.pieces import Kind, Role
from subterra_game.rules.escape.routes import STEPPING
from subterra_game.rules.escape.state import View
from subterra_game.rules.escape.variants.events import FuseLit
from subterra_game.screens.escape.names import action_name, card_name, hazard_look, role_name
from subterra_game.screens.escape.orders.words import SETBACKS
from subterra_game.screens.escape.play.panels.note import Row
from subterra_game.screens.escape.purposes import word_hindrance
from subterra_game.table.escape.flow import EscapeFlow

#: These show as tiles, steps and healing, or are not worth a word.
_UNTOLD = frozenset(
    {*STEPPING, *PLACEMENTS, Action.REVEAL, Action.EXPLORE, Action.END, Action.EXERT, Action.HEAL}
)
_MOST_CARDS = 4
_UNBROKEN = "\N{NO-BREAK SPACE}"


def sum_up(flow: EscapeFlow, first_move: int) -> tuple[Row, ...]:
    """From a person's last move, since the picture may have lagged when the skipping began."""
    table, view = flow.table, flow.table.view()
    steps = table.steps
    first = next((at + 1 for at in reversed(range(first_move)) if not table.seats[steps[at].seat].bot), 0)
    if first and steps[first - 1].move == END:
        first -= 1  # It may have closed the round.
    events = [event for step in steps[first:] for event in step.events]
    rows = []
    for role in flow.bot_orders.bots:
        own = [event for event in events if getattr(event, "by", getattr(event, "caver", None)) is role]
        if any(isinstance(event, ev.ActionTaken) for event in own):
            words = labelled(role_name(role), listing(_deeds(view, own)) or tr("waited"))
            rows.append(Row(words, icon=Icon.BOT))
            if (hindrance := flow.bot_orders.hindrances.get(role)) and hindrance in SETBACKS:
                rows.append(Row(word_hindrance(hindrance), theme.HEALTH, Icon.WARNING))
    return (*rows, *_of_the_cave(view, events))


def _deeds(view: View, events: Sequence[Event]) -> Iterator[str]:
    tiles = [event.tile.kind for event in events if isinstance(event, ev.TilePlaced)]
    steps = [event.to for event in events if isinstance(event, ev.Stepped)]
    woken = dict.fromkeys(event.caver for event in events if isinstance(event, ev.Woken))
    if tiles:
        yield tr_count("{count} new tile", "{count} new tiles", len(tiles)).replace(" ", _UNBROKEN)
    if steps:
        yield tr_count("{count} step", "{count} steps", len(steps)).replace(" ", _UNBROKEN)
    actions = dict.fromkeys(event.move.action for event in events if isinstance(event, ev.ActionTaken))
    yield from (action_name(it) for it in actions if it not in _UNTOLD)
    for role, by in dict.fromkeys((it.caver, it.by) for it in events if isinstance(it, ev.Healed)):
        if role in woken:
            yield tr("woke the {caver}", caver=role_name(role))
        else:
            yield tr("got health back") if role is by else tr("healed the {caver}", caver=role_name(role))
    if Kind.EXIT in tiles:
        yield tr("found the Exit")
    elif steps and steps[-1] in view.cave.exits:
        yield tr("reached the Exit")


def _of_the_cave(view: View, events: Sequence[Event]) -> Iterator[Row]:
    if cards := [event.card for event in events if isinstance(event, ev.HazardDrawn)][-_MOST_CARDS:]:
        yield Row(
            tr("Hazard: {card}.", card=listing(map(card_name, cards))), icon=hazard_look(cards[-1].hazard)[0]
        )
    if any(isinstance(event, ev.NightmareSpawned) for event in events):
        yield Row(tr("A nightmare appeared!"), theme.NIGHTMARE, Icon.NIGHTMARE)
    if any(isinstance(event, FuseLit) for event in events):
        yield Row(tr("The fuse is lit!"), theme.HEALTH, Icon.CHARGE)
    harmed: dict[Role, None] = dict.fromkeys(it.caver for it in events if isinstance(it, ev.Hurt | ev.Lost))
    if hurt := [role_name(role) for role in harmed if view.caver(role).conscious]:
        yield Row(tr("Hurt: {cavers}", cavers=listing(hurt)), theme.HEALTH, Icon.HEART)
    for caver in map(view.caver, harmed):
        if caver.lost:
            yield Row(tr("The {caver} is lost.", caver=role_name(caver.role)), theme.HEALTH, Icon.LOST)
        elif not caver.conscious:
            yield Row(
                tr("The {caver} is knocked out!", caver=role_name(caver.role)), theme.HEALTH, Icon.ASLEEP
            )
