"""The note about each thing that hangs round the cave: a caver, the lamp, the deck and the log."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import islice

from subterra_game.engine import theme
from subterra_game.engine.graphics.icons import Icon
from subterra_game.engine.graphics.ui import Ui
from subterra_game.engine.input.intents import Command
from subterra_game.engine.text.words import labelled, listing, number, percent, times, tr, tr_count
from subterra_game.files.setup import seat_leading
from subterra_game.rules.contract import Event
from subterra_game.rules.escape import forecast
from subterra_game.rules.escape.box import HAZARDS
from subterra_game.rules.escape.moves import Action
from subterra_game.rules.escape.pace import Pace
from subterra_game.rules.escape.pieces import Ability, Caver, Hazard, Kind, Role
from subterra_game.rules.escape.state import View
from subterra_game.rules.escape.ways import Way
from subterra_game.screens.escape.names import (
    ability_name,
    ability_text,
    hazard_look,
    hazard_name,
    hazard_text,
    kind_name,
    role_name,
    with_uses_left,
)
from subterra_game.screens.escape.play.frame_state import FrameState
from subterra_game.screens.escape.play.leads import PLINTH
from subterra_game.screens.escape.play.log import newest_first
from subterra_game.screens.escape.play.notes.advice import about_leak, about_spare, about_way, word_turns
from subterra_game.screens.escape.play.panels.lamp import CHARGES, DECK, LAMP, word_verdict
from subterra_game.screens.escape.play.panels.note import Note, Row
from subterra_game.screens.escape.play.panels.plinth import PHASES
from subterra_game.screens.escape.variants import registry as variants
from subterra_game.screens.escape.variants.charges import is_lit
from subterra_game.screens.seats.names import seat_name
from subterra_game.table.escape.flow import waits_on_exit

_LATEST, _LATEST_AT_A_GLANCE = 5, 2
_LAST_ROUNDS = 8
_HARMFUL = (Kind.ROUGH, Kind.GAS, Kind.WATER, Kind.CAVE_IN, Kind.DEN)


def reading_for(ui: Ui, now: FrameState) -> Note | None:
    key, view, odds = now.asked_about, now.stage.view, ui.settings.foresight
    if now.controls.glancing:
        return _outlook(ui, now)
    role = view.active.role if key == PLINTH and view.active else now.caver_asked_about
    if role:
        note = _about_caver(now, role)
    elif key in (LAMP, CHARGES):
        note = _about_lamp(view, odds)
    elif key == DECK:
        note = _about_deck(view, now.prospects.pace, odds)
    elif key == Command.LOG:
        note = _about_log(now.log)
    else:
        return None
    return note._replace(subject=key)


def _outlook(ui: Ui, now: FrameState) -> Note:
    """The gist of the lamp's note, the deck's and the log's, for those who have nothing to point with."""
    view, pace, odds = now.stage.view, now.prospects.pace, ui.settings.foresight
    rows = _about_next_card(view, odds)
    if pace:
        rows += [Row(*word_verdict(pace)), _about_speed(pace)]
    if view.spare:
        rows.append(about_spare(view.spare))
    rows += (row._replace(icon=Icon.LOG) for row in _about_log(now.log).rows[:_LATEST_AT_A_GLANCE])
    if now.ready and now.controls.leads and (previous := ui.devices.prompt(Command.PREVIOUS)):
        words = tr(
            "{previous}: abilities. {next}: log.", previous=previous, next=ui.devices.prompt(Command.NEXT)
        )
        rows.append(Row(words, theme.QUIET))
    return Note(tr("Round {number}", number=view.round), tuple(rows), subject=LAMP)


def abilities_at_a_glance(view: View) -> Note | None:
    """Of the caver to move. It goes up with the outlook, since a pad has no button to spare for it."""
    if (caver := view.active) is None:
        return None
    return Note(role_name(caver.role), tuple(_abilities(caver)), subject=PLINTH)


def _abilities(caver: Caver) -> list[Row]:
    return [Row(labelled(_titled(it, caver), ability_text(it)), theme.QUIET) for it in caver.role.abilities]


def _about_caver(now: FrameState, role: Role) -> Note:
    view, seats = now.stage.view, now.seats
    caver, name = view.caver(role), role_name(role)
    rows = [*_standing(now, caver), *(Row(*fact) for fact in variants.about_caver(view, caver))]
    if (way := now.prospects.ways_out.get(role)) and not (caver.lost or view.on_exit(caver)):
        colour = theme.GOOD if isinstance(way, Way) and way.in_time else theme.HEALTH
        turns = word_turns(kind_name(Kind.EXIT), way)
        crawls = isinstance(way, Way) and any(
            it.action is Action.CRAWL for leg in way.legs for it in leg.moves
        )
        rows.append(
            Row(turns if caver.conscious or crawls else tr("Once woken: {way}", way=turns), colour, Icon.EXIT)
        )
        if role in now.prospects.by_exert:
            rows.append(Row(tr("An Exert would get this caver out a turn sooner."), theme.GOOD, Icon.EXERT))
        rows += about_way(way, odds=bool(now.decision.foresight))
    if (risk := now.risks.get(role)) and risk.hurt:
        rows.append(Row(tr("Hurt this round"), icon=Icon.HEART_EMPTY, figure=percent(risk.hurt)))
        fate = tr("Knocked out") if view.hazards.left else tr("Knocked out or lost")
        colour = theme.HEALTH if risk.knocked_out else theme.TEXT
        rows.append(Row(fate, colour, Icon.ASLEEP, percent(risk.knocked_out)))
    rows += _abilities(caver)
    if role in now.bots.readings:
        rows += now.bots.readings[role]
    elif waits_on_exit(view, role, now.called):
        rows.append(Row(tr("Waits on the Exit. Press to give this caver a turn."), theme.LAMP))
    elif role is now.targeting.planner:
        rows.append(Row(tr("Point at any tile to see the way. Choose it to keep it."), theme.LAMP))
    elif now.ready and now.decision.may_plan and caver.conscious and caver != view.active:
        rows.append(Row(tr("Press to plan for this caver."), theme.LAMP))
    both = labelled(seat_name(seats, seat_leading(seats, role)), name)
    return Note(both if len(seats) > 1 else name, tuple(rows))


def _standing(now: FrameState, caver: Caver) -> Iterator[Row]:
    view = now.stage.view
    if caver.lost:
        yield Row(tr("Lost"), theme.HEALTH, Icon.LOST)
    elif view.on_exit(caver):
        yield Row(tr("Called on") if caver.role in now.called else tr("Safe"), theme.GOOD, Icon.EXIT)
    elif not caver.conscious:
        yield Row(tr("Unconscious"), theme.HEALTH, Icon.ASLEEP)
    elif caver.diving:
        yield Row(tr("Diving"), theme.FLOOD, Icon.DIVE)
    elif caver.hidden:
        yield Row(tr("Hidden"), theme.NIGHTMARE, Icon.HIDE)
    elif any(hunt.victim is caver.role for hunt in now.hunts):
        yield Row(tr("Hunted"), theme.NIGHTMARE, Icon.NIGHTMARE)
    if caver.order == view.first:
        yield Row(tr("First to play in this round"), icon=Icon.TOKEN)


def _titled(ability: Ability, caver: Caver) -> str:
    name = ability_name(ability)
    return with_uses_left(name, caver) if ability.uses else name


def _about_lamp(view: View, odds: bool) -> Note:
    rows = _about_next_card(view, odds)
    if 0 < view.hazards.left <= _LAST_ROUNDS and not is_lit(view):
        rows.append(Row(tr("At 0, everyone plays once more before the first roll for their life.")))
    rows.append(Row(tr("In each round"), theme.LAMP))
    rows += [Row(tr(words), theme.QUIET, icon) for words, icon, _ in PHASES.values()]
    return Note(tr("Round {number}", number=view.round), tuple(rows))


def _about_next_card(view: View, odds: bool) -> list[Row]:
    pile = view.hazards
    rows = [
        *(Row(*fact) for fact in variants.about_lamp(view)),
        *about_leak(view),
        Row(tr("Next hazard") if odds or not pile.left else tr("Hazards so far"), theme.LAMP),
    ]
    if pile.left:
        chances = forecast.hazard_odds(view)
        for hazard in HAZARDS:
            seen = sum(card.hazard is hazard for card in pile.seen)
            figure = percent(chances[hazard]) if odds else number(seen)
            rows.append(Row(hazard_name(hazard), icon=hazard_look(hazard)[0], figure=figure))
    elif not is_lit(view):
        rows.append(Row(hazard_name(Hazard.OUT_OF_TIME), theme.HEALTH, Icon.OUT_OF_TIME))
        rows.append(Row(hazard_text(Hazard.OUT_OF_TIME)))
    return rows


def _about_deck(view: View, pace: Pace | None, odds: bool) -> Note:
    tiles, rows = view.tiles, []
    if pace:
        depth = tr("The Exit is among the last {count} tiles.", count=tiles.exit_depth)
        rows.append(Row(*word_verdict(pace)))
        if not view.cave.exits:
            rows.append(Row(depth, theme.QUIET))
        rows.append(_about_speed(pace))
    if odds and (chance := forecast.exit_odds(view)):
        rows.append(Row(tr("Exit next: {chance}", chance=percent(chance)), theme.GOOD, Icon.EXIT))
    rows += [Row(*fact) for fact in variants.about_deck(view)]
    unseen = Counter(tile.kind for tile in tiles.unseen().elements())
    counts = [times(kind_name(it), unseen[it]) for it in _HARMFUL if unseen[it]]
    if counts and tiles.left:
        rows.append(Row(tr("It may still hold: {tiles}", tiles=listing(counts)), theme.QUIET))
    if view.spare:
        rows.append(about_spare(view.spare))
    return Note(tr_count("{count} tile left", "{count} tiles left", tiles.left), tuple(rows), tile=view.spare)


def _about_speed(pace: Pace) -> Row:
    return Row(tr("Tiles needed in each round"), icon=Icon.TILES, figure=number(pace.tiles_a_round))


def _about_log(events: Sequence[Event]) -> Note:
    lines = islice(newest_first(events), _LATEST)
    return Note(tr("Log, newest first"), tuple(Row(line.text, line.colour) for line in lines))
