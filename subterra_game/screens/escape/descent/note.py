"""The note that tells of the chosen expedition."""

from collections.abc import Iterator, Sequence

from subterra_game.engine import theme
from subterra_game.engine.graphics.box import Box
from subterra_game.engine.graphics.icons import Icon
from subterra_game.engine.graphics.ui import Ui
from subterra_game.engine.text.styles import BODY, HEADING, LABEL
from subterra_game.engine.text.words import in_language, listing, tr
from subterra_game.engine.widgets import GAP, flourish, note_height, pinned_note
from subterra_game.files.escape.expedition import Expedition
from subterra_game.files.levels.level import Level
from subterra_game.rules.escape.pieces import Item
from subterra_game.rules.grades import Variant
from subterra_game.screens.escape.descent.goals import goal_line
from subterra_game.screens.escape.descent.journey import Journey
from subterra_game.screens.escape.descent.lines import Line, draw_lines, lines_height
from subterra_game.screens.escape.descent.pack import pack_line
from subterra_game.screens.escape.descent.section import CHAMBERS
from subterra_game.screens.escape.descent.story import CHAPTERS, STRATA
from subterra_game.screens.escape.names import rounds_of_light
from subterra_game.screens.escape.variants.registry import variant_name
from subterra_game.screens.medals import medal_name

_FLOURISH = 34


def draw_expedition(ui: Ui, level: Level, journey: Journey, pack: Sequence[Item], box: Box) -> None:
    """It stands on the bottom of the box, and is no taller than it needs."""
    reached = level.id in journey.reached
    story = (
        tr(CHAPTERS[level.id].before)
        if reached
        else tr("The rope has not come this far. Any table may skip ahead.")
    )
    paragraphs = (
        (tr(STRATA[CHAMBERS[level.id].stratum]), LABEL, theme.QUIET),
        (in_language(level.titles), HEADING, theme.LAMP),
        (story, BODY, theme.TEXT),
    )
    lines = list(_lines(level, journey, pack))
    goals = [goal_line(goal, journey.has_met(level.id, goal)) for goal in level.design.goals]

    def height(width: float) -> float:
        words = sum(ui.text_height(text, width, style) for text, style, _ in paragraphs)
        return words + _FLOURISH + ui.line(LABEL) + GAP + lines_height(ui, [*lines, *goals], width)

    box = box.cut_bottom(note_height(box.inset(GAP / 2, 0), height))[0]
    with ui.scrolling("note", pinned_note(ui, box).inset(GAP / 2, 0), height, reading=True) as page:
        for text, style, colour in paragraphs:
            page = ui.paragraph(text, page, style, colour)
        ornament, page = page.cut_top(_FLOURISH)
        flourish(ui, ornament.inset(0, 8))
        page = draw_lines(ui, lines, page).moved(0, GAP / 2)
        draw_lines(ui, goals, ui.paragraph(tr("Side goals"), page, LABEL, theme.QUIET, gap=GAP / 2))


def _lines(level: Level, journey: Journey, pack: Sequence[Item]) -> Iterator[Line]:
    design: Expedition = level.design
    rounds = design.rounds(len(design.usual_team))
    yield Line(Icon.LAMP, rounds_of_light(rounds))
    if variants := design.extras.variants:
        yield Line(Icon.BOOK, variants_words(variants))
    if pack:
        yield pack_line(pack)
    if best := journey.won.get(level.id):
        medal = medal_name(best.medal)
        if best.helped:
            yield Line(Icon.HINT, tr("{medal}, with hints or bots", medal=medal), theme.LAMP)
        else:
            yield Line(Icon.MEDAL, tr("{medal}, unaided", medal=medal) if best.unaided else medal, theme.LAMP)


def variants_words(variants: Sequence[Variant]) -> str:
    return tr("Played with: {variants}", variants=listing(map(variant_name, variants)))
