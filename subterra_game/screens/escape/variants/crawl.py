"""Crawl: the small turn of the fallen, and dragging them."""

from collections.abc import Iterator, Mapping
from functools import partial
from typing import ClassVar

from subterra_game.engine import theme
from subterra_game.engine.audio import Cue
from subterra_game.engine.graphics.box import Box
from subterra_game.engine.graphics.icons import Icon
from subterra_game.engine.graphics.ui import Ui
from subterra_game.engine.text.words import later, tr
from subterra_game.rules.contract import Event, Refusal
from subterra_game.rules.escape.events import Stepped
from subterra_game.rules.escape.moves import Action
from subterra_game.rules.escape.pieces import Caver, Cell, Role
from subterra_game.rules.escape.state import View
from subterra_game.rules.escape.variants import events as ev
from subterra_game.rules.escape.variants import refusals as no
from subterra_game.rules.escape.variants.crawl import LAST_CRAWLS, fallen_beside
from subterra_game.screens.escape.figure_art import Pose, caver_frame
from subterra_game.screens.escape.names import role_name
from subterra_game.screens.escape.props import EscapeProp
from subterra_game.screens.escape.variants.look import Fact, Pouch, VariantLook, action_topic, draw_prop
from subterra_game.screens.play.panels.log import Line
from subterra_game.screens.rulebook_page import Topic, icon_picture


def _figure(role: Role, pose: Pose, ui: Ui, box: Box) -> None:
    share = 0.25 if ui.settings.reduced_motion else ui.time / 2
    frame = caver_frame(role, pose, share, ui.px(box.height * (1.1 if pose is Pose.PRONE else 0.8)))
    ui.image(frame, box)


class CrawlLook(VariantLook):
    name = later("Crawl")
    pitch = later("The fallen keep a small turn: they crawl, or a friend drags them.")
    icon, colour = Icon.CRAWL, theme.GOOD
    cues: ClassVar[Mapping[type[Event], Cue]] = {ev.Dragged: Cue.HAUL}
    refusals: ClassVar[Mapping[type[Refusal], str]] = {
        no.CanOnlyCrawl: later("The fallen can only Crawl."),
        no.NotFallen: later("Only the fallen Crawl."),
        no.NobodyToDrag: later("Nobody on this tile has fallen."),
    }

    def draw_emblem(self, ui: Ui, box: Box) -> None:
        _figure(Role.GEOLOGIST, Pose.PRONE, ui, box)

    def topics(self) -> list[Topic]:
        last = tr(
            "The game goes on while a fallen caver is within {count} Crawls of the Exit.", count=LAST_CRAWLS
        )
        return [
            action_topic(Action.CRAWL, partial(draw_prop, EscapeProp.CRAWL)),
            action_topic(Action.DRAG, partial(_figure, Role.BODYGUARD, Pose.DRAG)),
            Topic(icon_picture(Icon.EXIT, theme.GOOD), tr("The last stretch"), last),
        ]

    def tip(self) -> tuple[str, str]:
        return tr("Down, but not out"), tr(
            "The fallen still Crawl a tile in each round. A friend on their tile can Drag them along."
        )

    def tip_is_about(self, view: View) -> Cell | None:
        return next((caver.at for caver in view.cavers if caver.at and not caver.conscious), None)

    def word_event(self, event: Event) -> Line | None:
        match event:
            case Stepped(caver=role, manner=Action.CRAWL):
                return Line(tr("The {caver} crawled.", caver=role_name(role)))
            case ev.Dragged(caver=role, by=friend):
                names = {"friend": role_name(friend), "caver": role_name(role)}
                return Line(tr("The {friend} hauled the {caver} along.", **names), theme.GOOD)
        return None

    def pouches(self, view: View, caver: Caver) -> Iterator[Pouch]:
        if not caver.conscious:
            yield Pouch(Action.CRAWL, EscapeProp.CRAWL)
        elif fallen_beside(view, caver):
            yield Pouch(Action.DRAG, EscapeProp.DRAG)

    def about_caver(self, view: View, caver: Caver) -> Iterator[Fact]:
        if caver.at and not caver.conscious and not view.on_exit(caver):
            yield Fact(tr("Can still Crawl, or be dragged."), icon=Icon.CRAWL)

    def goal(self, view: View) -> str | None:
        return tr("Crawl to a friend, or to the Exit") if view.active and not view.active.conscious else None
