"""Tells the story of a finished game."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from subterra_game.engine import theme
from subterra_game.engine.graphics.box import Box
from subterra_game.engine.graphics.ui import Ui
from subterra_game.engine.text.styles import LABEL, SMALL
from subterra_game.engine.text.typed import tidy_name
from subterra_game.engine.text.words import later, listing, tr, tr_count
from subterra_game.engine.widgets import note_height, pinned_note
from subterra_game.files.setup import Seat
from subterra_game.rules.escape.events import Cause
from subterra_game.rules.escape.pieces import Hazard, Role
from subterra_game.rules.escape.state import View
from subterra_game.screens.escape.names import cause_name, caver_name, hazard_name, role_name
from subterra_game.screens.escape.standing import draw_portrait
from subterra_game.screens.escape.variants.charges import is_lit
from subterra_game.table.escape.story import CameRound, HungOn, OutranTheDark, Story

_FACE = 64
_BESIDE = _FACE + 16
_BETWEEN = 10
_WOUNDS = {
    Cause.TREMOR: later("A tremor left the {caver} with {health} health in round {round}."),
    Cause.FLOOD: later("A flood left the {caver} with {health} health in round {round}."),
    Cause.GAS: later("Gas left the {caver} with {health} health in round {round}."),
    Cause.CAVE_IN: later("A cave-in left the {caver} with {health} health in round {round}."),
    Cause.NIGHTMARE: later("A nightmare left the {caver} with {health} health in round {round}."),
    Cause.ROUGH: later("Rough ground left the {caver} with {health} health in round {round}."),
    Cause.EXERTION: later("Exertion left the {caver} with {health} health in round {round}."),
}


class Chapter(NamedTuple):
    hero: Role
    heading: str
    text: str


def draw_story(ui: Ui, story: Story, view: View, seats: Sequence[Seat], box: Box) -> None:
    """On a note that is no taller than it needs. With nothing to tell there is none."""
    told = [*setbacks(story, view, seats), *chapters(story, seats)]
    if not told:
        return

    def heights(width: float) -> list[float]:
        width -= _BESIDE
        return [
            max(_FACE, ui.text_height(heading, width, LABEL) + ui.text_height(text, width, SMALL))
            for _, heading, text in told
        ]

    def height(width: float) -> float:
        return sum(heights(width)) + _BETWEEN * (len(told) - 1)

    box = box.cut_top(note_height(box, height))[0]
    with ui.scrolling("story", pinned_note(ui, box), height, reading=True) as rest:
        for chapter, tall in zip(told, heights(rest.width), strict=True):
            row, rest = rest.cut_top(tall, _BETWEEN)
            face, words = row.cut_start(_FACE, _BESIDE - _FACE)
            draw_portrait(ui, chapter.hero, face.cut_top(_FACE)[0])
            words = ui.paragraph(chapter.heading, words, LABEL, theme.LAMP)
            # A name that is wider than the note runs on into the next line.
            named = any(seat.name and tidy_name(seat.name) in chapter.text for seat in seats)
            ui.text(chapter.text, words, SMALL, top=True, may_cut=named)


def setbacks(story: Story, view: View, seats: Sequence[Seat]) -> Iterator[Chapter]:
    """Why anyone was left behind, and how near the Exit was."""
    together: dict[tuple[Cause | None, int], list[Role]] = {}
    for caver, cause, round_ in story.fates:
        together.setdefault((cause, round_), []).append(caver)
    the_end = tr("The blast") if is_lit(view) else hazard_name(Hazard.OUT_OF_TIME)
    lines = [
        tr(
            "{cavers}: {cause}, round {round}.",
            cavers=listing(caver_name(seats, role) for role in who),
            cause=cause_name(why) if why else the_end,
            round=when,
        )
        for (why, when), who in together.items()
    ]
    if not view.cave.exits and view.tiles.exits_left() and (left := view.tiles.left):
        lines.append(
            tr_count(
                "The Exit lay in the last {count} tile.", "The Exit lay in the {count} tiles left.", left
            )
        )
    if story.fates:
        yield Chapter(story.fates[-1].caver, tr("What went wrong"), "\n".join(lines))


def chapters(story: Story, seats: Sequence[Seat]) -> Iterator[Chapter]:
    if most := story.most_revealed:
        names = listing(caver_name(seats, role) for role in most.cavers)
        text = tr_count("{cavers}: {count} tile.", "{cavers}: {count} tiles.", most.tiles, cavers=names)
        yield Chapter(most.cavers[0], tr("Revealed the most"), text)
    if found := story.exit_found:
        text = tr("{name}, in round {round}.", name=caver_name(seats, found.caver), round=found.round)
        yield Chapter(found.caver, tr("Found the Exit"), text)
    match story.closest_call:
        case OutranTheDark(caver, checks):
            text = tr_count(
                "The {caver} got out after {count} roll against the dark.",
                "The {caver} got out after {count} rolls against the dark.",
                checks,
                caver=role_name(caver),
            )
            yield Chapter(caver, tr("The closest call"), text)
        case CameRound(caver, round_):
            text = tr(
                "The {caver} fell in round {round}, and still got out.", caver=role_name(caver), round=round_
            )
            yield Chapter(caver, tr("The closest call"), text)
        case HungOn(caver, cause, health, round_):
            text = tr(_WOUNDS[cause], caver=role_name(caver), health=health, round=round_)
            yield Chapter(caver, tr("The closest call"), text)
    if story.rescues:
        lines = (
            tr_count(
                "The {rescuer} woke the {rescued}.",
                "The {rescuer} woke the {rescued} {count} times.",
                times,
                rescuer=role_name(rescuer),
                rescued=role_name(rescued),
            )
            for rescuer, rescued, times in story.rescues
        )
        yield Chapter(story.rescues[0].rescuer, tr("To the rescue"), "\n".join(lines))
