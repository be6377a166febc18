"""Leapers: the quick breed of nightmare, and striking it."""

from collections.abc import Iterator, Mapping
from functools import partial
from typing import ClassVar

from subterra_game.engine.audio import Cue
from subterra_game.engine.graphics.box import Box
from subterra_game.engine.graphics.icons import Icon
from subterra_game.engine.graphics.ui import Ui
from subterra_game.engine.text.words import later, tr
from subterra_game.rules.contract import Event, Refusal
from subterra_game.rules.escape.events import LeaperFled
from subterra_game.rules.escape.moves import Action
from subterra_game.rules.escape.pieces import LEAPER, Caver, Cell
from subterra_game.rules.escape.setup import MOST_LEAPERS
from subterra_game.rules.escape.state import View
from subterra_game.rules.escape.variants import events as ev
from subterra_game.rules.escape.variants import refusals as no
from subterra_game.rules.escape.variants.leapers import leapers
from subterra_game.screens.escape.colours import LEAPER_COLOUR
from subterra_game.screens.escape.figure_art import Breed, NightmarePose, nightmare_frame
from subterra_game.screens.escape.names import role_name
from subterra_game.screens.escape.props import EscapeProp
from subterra_game.screens.escape.variants.look import Fact, Pouch, VariantLook, action_topic, draw_prop
from subterra_game.screens.play.panels.log import Line
from subterra_game.screens.rulebook_page import Topic


def leaper_rules() -> tuple[str, str]:
    """How it moves, and what it does."""
    return (
        tr("It takes {count} steps for a nightmare's one.", count=LEAPER.steps),
        tr("It bites one caver for {amount} health, and flees.", amount=LEAPER.bite),
    )


def _figure(pose: NightmarePose, share: float, ui: Ui, box: Box) -> None:
    height = ui.px(box.height * (0.85 if pose is NightmarePose.LURK else 0.66))
    ui.image(nightmare_frame(pose, share, height, breed=Breed.LEAPER), box)


class LeapersLook(VariantLook):
    name = later("Leapers")
    pitch = later("Tremors wake a second nightmare. It is faster, and frail enough to strike.")
    icon, colour = Icon.LEAPER, LEAPER_COLOUR
    cues: ClassVar[Mapping[type[Event], Cue]] = {
        ev.LeaperSpawned: Cue.SCREECH,
        ev.LeaperStepped: Cue.LEAP,
        ev.LeaperBit: Cue.STRIKE,
        LeaperFled: Cue.LEAP,
    }
    refusals: ClassVar[Mapping[type[Refusal], str]] = {
        no.NoLeaper: later("There is no leaper on a connected tile.")
    }

    def draw_emblem(self, ui: Ui, box: Box) -> None:
        _figure(NightmarePose.LURK, 0.25 if ui.settings.reduced_motion else ui.time / 2, ui, box)

    def topics(self) -> list[Topic]:
        comes = tr(
            "One appears after each Tremor, where a nightmare would. There are at most {count}.",
            count=MOST_LEAPERS,
        )
        moves, bites = leaper_rules()
        hunting = f"{moves} {tr('Hide and Repel work on it too.')}"
        return [
            Topic(partial(_figure, NightmarePose.EMERGE, 0.62), tr("Appearing"), comes),
            Topic(partial(_figure, NightmarePose.CRAWL, 0.45), tr("Hunting"), hunting),
            Topic(partial(_figure, NightmarePose.STRIKE, 0.55), tr("Contact"), bites),
            action_topic(Action.STRIKE, partial(draw_prop, EscapeProp.STRIKE)),
        ]

    def tip(self) -> tuple[str, str]:
        return tr("A leaper!"), " ".join(
            [*leaper_rules(), tr("From a connected tile, anyone can Strike it.")]
        )

    def tip_is_about(self, view: View) -> Cell | None:
        return next((leaper.at for leaper in leapers(view)), None)

    def word_event(self, event: Event) -> Line | None:
        match event:
            case ev.LeaperSpawned():
                return Line(tr("A leaper!"), LEAPER_COLOUR)
            case ev.LeaperStepped(hunts=role):
                return Line(tr("A leaper sprang toward the {caver}.", caver=role_name(role)), LEAPER_COLOUR)
            case ev.LeaperBit(caver=role):
                return Line(tr("A leaper bit the {caver}!", caver=role_name(role)), LEAPER_COLOUR)
            case LeaperFled():
                return Line(tr("The leaper fled."), LEAPER_COLOUR)
        return None

    def pouches(self, view: View, caver: Caver) -> Iterator[Pouch]:
        beside = {cell for _, cell in view.cave.links(caver.at)} if caver.at and caver.conscious else set()
        if any(leaper.at in beside for leaper in leapers(view)):
            yield Pouch(Action.STRIKE, EscapeProp.STRIKE, urged=True)

    def about_lamp(self, view: View) -> Iterator[Fact]:
        yield Fact(tr("A Tremor wakes a leaper."), icon=Icon.LEAPER)
