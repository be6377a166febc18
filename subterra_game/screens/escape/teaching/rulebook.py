"""Escape's pages of the rulebook."""

import pygame

from subterra_game.engine import theme
from subterra_game.engine.graphics.box import Box
from subterra_game.engine.graphics.cache import Pool, cached
from subterra_game.engine.graphics.icons import Icon
from subterra_game.engine.graphics.shapes import round_crop
from subterra_game.engine.graphics.ui import Ui
from subterra_game.engine.text.words import labelled, later, listing, number, tr
from subterra_game.rules.escape.box import cards_dealt
from subterra_game.rules.escape.moves import Action
from subterra_game.rules.escape.pieces import Hazard, Kind, Role, Tile
from subterra_game.rules.escape.setup import TEAM_SIZES
from subterra_game.rules.grades import Difficulty, Medal
from subterra_game.screens.escape import names
from subterra_game.screens.escape.animation.cave.badges import marks_of
from subterra_game.screens.escape.figure_art import (
    NightmarePose,
    Pose,
    caver_frame,
    nightmare_frame,
    portrait,
)
from subterra_game.screens.escape.hazard_art import card_picture, die_picture
from subterra_game.screens.escape.sheets import ability_terms
from subterra_game.screens.escape.tile_art import tile_surface
from subterra_game.screens.escape.variants import registry as variants
from subterra_game.screens.escape.variants.look import action_topic
from subterra_game.screens.medals import difficulty_name, medal_name
from subterra_game.screens.pictures import medal_picture
from subterra_game.screens.rulebook_page import Page, Picture, Topic, icon_picture

#: The game in five steps. The lesson says the same.
FIVE_STEPS = (
    (
        later("One team"),
        later("Open the cave tile by tile, and get everyone to the Exit before the lamp burns out."),
    ),
    (
        later("Two action points"),
        later("A turn has 2 AP, shown as gems. Reveal, Walk and Explore (both at once) cost 1 each."),
    ),
    (
        later("Then the cave plays"),
        later("When all have played, each nightmare comes one tile closer. Then a hazard card is drawn."),
    ),
    (
        later("Knocked out"),
        later("Meeting a nightmare takes all your health. A friend on your tile can Heal you back up."),
    ),
    (
        later("Out of Time"),
        later("After the last card, everyone still inside rolls each round, and is lost on less than 4."),
    ),
)

_ACTIONS = (
    *(Action.EXPLORE, Action.REVEAL, Action.WALK, Action.RUN, Action.EXERT, Action.HEAL),
    *(Action.SWIM, Action.SQUEEZE, Action.DIG, Action.ROPE, Action.HIDE),
)
_SAMPLES = (
    Tile(Kind.START, "NESW"),
    Tile(Kind.EXIT, "S"),
    Tile(Kind.PLAIN, "NES"),
    Tile(Kind.WATER, "EW"),
    Tile(Kind.GAS, "ES"),
    Tile(Kind.CAVE_IN, "ESW", faces=(2, 5)),
    Tile(Kind.DEN, "S"),
    Tile(Kind.SQUEEZE, "EW"),
    Tile(Kind.LEDGE, "EW", barred="E"),
    Tile(Kind.SLIDE, "EW", barred="W"),
    Tile(Kind.ROUGH, "NESW"),
)
_MEDALS = {
    Medal.GOLD: later("Nobody is left behind."),
    Medal.SILVER: later("One caver is left behind."),
    Medal.BRONZE: later("Two cavers are left behind."),
    Medal.FAILURE: later("Three or more are left behind, or nobody gets out."),
}


def pages() -> list[Page]:
    return [
        Page("steps", tr("In five steps"), Icon.FLAG, _steps()),
        Page("round", tr("A round"), Icon.ROTATE, _round()),
        Page(
            "actions",
            tr("Actions"),
            Icon.AP,
            [action_topic(it, icon_picture(names.action_icon(it))) for it in _ACTIONS],
        ),
        Page("tiles", tr("Tiles"), Icon.TILES, _tiles()),
        Page("hazards", tr("Hazards"), Icon.TREMOR, _hazards()),
        Page("nightmares", tr("Nightmares"), Icon.NIGHTMARE, _nightmares()),
        Page("cavers", tr("Cavers"), Icon.PEOPLE, [_caver(role) for role in Role]),
        Page("medals", tr("Medals"), Icon.MEDAL, _medals()),
        Page("rulings", tr("Fine points"), Icon.BOOK, _fine_points()),
        *variants.pages(),
    ]


@cached(Pool.ILLUSTRATIONS)
def _marked_tile(tile: Tile, size: int, scale: float) -> pygame.Surface:
    picture = pygame.transform.smoothscale(tile_surface(tile, (0, 0)), (size, size))
    picture.fblits([(mark, (x, y)) for mark, x, y in marks_of(tile, size, scale)])
    return round_crop(picture, size // 12)


def _tile(tile: Tile) -> Picture:
    return lambda ui, box: ui.image(_marked_tile(tile, ui.px(box.height), ui.scale), box)


def _figure(role: Role, pose: Pose, share: float = 0.3) -> Picture:
    return lambda ui, box: ui.image(caver_frame(role, pose, share, ui.px(box.height * 0.8)), box)


def _nightmare(pose: NightmarePose, share: float) -> Picture:
    return lambda ui, box: ui.image(nightmare_frame(pose, share, ui.px(box.height * 0.68)), box)


def _card(hazard: Hazard | None) -> Picture:
    return lambda ui, box: ui.image(card_picture(hazard, ui.px(box.height)), box)


def _medal(medal: Medal) -> Picture:
    return lambda ui, box: ui.image(medal_picture(medal, ui.px(box.height)), box)


def _die(ui: Ui, box: Box) -> None:
    ui.image(die_picture(4, ui.px(box.height * 0.7)), box)


def _steps() -> list[Topic]:
    pictures = (
        _tile(_SAMPLES[1]),
        _figure(Role.SCOUT, Pose.WALK_E),
        _nightmare(NightmarePose.CRAWL, 0.2),
        _figure(Role.MEDIC, Pose.HEAL),
        _card(Hazard.OUT_OF_TIME),
    )
    return [
        Topic(picture, tr(title), tr(text))
        for picture, (title, text) in zip(pictures, FIVE_STEPS, strict=True)
    ]


def _round() -> list[Topic]:
    return [
        Topic(
            _figure(Role.LEADER, Pose.IDLE),
            tr("Action phase"),
            tr("From the first-caver token on, each conscious caver takes a turn of 2 AP."),
        ),
        Topic(
            _nightmare(NightmarePose.CRAWL, 0.6), tr("Nightmare phase"), tr("Each nightmare takes one step.")
        ),
        Topic(_card(None), tr("Hazard phase"), tr("A gas leak ends, and the top hazard card is drawn.")),
        Topic(
            icon_picture(Icon.TOKEN),
            tr("End phase"),
            tr("Hiding ends, and the token passes to the next caver."),
        ),
        Topic(_die, tr("Checks"), tr("Roll one die: 4 or more passes.")),
    ]


def _tiles() -> list[Topic]:
    placing = tr(
        "A new tile must be open toward you, and the cave must keep an open end until the Exit is found."
    )
    return [
        Topic(icon_picture(Icon.ROTATE), tr("Placing"), placing),
        *(Topic(_tile(tile), names.kind_name(tile.kind), names.kind_text(tile.kind)) for tile in _SAMPLES),
    ]


def _hazards() -> list[Topic]:
    return [
        *(Topic(_card(hazard), names.hazard_name(hazard), names.hazard_text(hazard)) for hazard in Hazard),
        Topic(_card(None), tr("Double cards"), tr("On Hard and Expert, a card marked ×2 strikes twice.")),
        Topic(icon_picture(Icon.CLOCK), tr("Cards for 4, 5 or 6 cavers"), "\n".join(map(_deck, Difficulty))),
    ]


def _deck(difficulty: Difficulty) -> str:
    sizes = listing(number(cards_dealt(difficulty, cavers)) for cavers in TEAM_SIZES)
    return labelled(difficulty_name(difficulty), sizes)


def _nightmares() -> list[Topic]:
    return [
        Topic(
            _nightmare(NightmarePose.EMERGE, 0.6),
            tr("Appearing"),
            tr(
                "One appears on the den nearest to a victim, within 7 steps. There are never more than three."
            ),
        ),
        Topic(
            _nightmare(NightmarePose.CRAWL, 0.4),
            tr("Hunting"),
            tr("Each steps toward the nearest victim, and only walls stop it. Ties go to the lowest rank."),
        ),
        Topic(
            _nightmare(NightmarePose.STRIKE, 0.45),
            tr("Contact"),
            tr("A caver who shares its tile loses all health, hidden or not."),
        ),
        Topic(
            _figure(Role.GEOLOGIST, Pose.HIDE, 1.0),
            tr("Victims"),
            tr("It ignores the hidden, the unconscious, the diving, the Scout and anyone on the Exit."),
        ),
        Topic(
            _nightmare(NightmarePose.DISSOLVE, 0.35),
            tr("Leaving"),
            tr("With no victim within 7 steps, it leaves the cave."),
        ),
    ]


def _caver(role: Role) -> Topic:
    title = tr(
        "{caver}: rank {rank}, {health} health",
        caver=names.role_name(role),
        rank=role.rank,
        health=role.max_health,
    )
    lines = (
        tr(
            "{ability} ({terms}): {effect}",
            ability=names.ability_name(it),
            terms=ability_terms(it),
            effect=names.ability_text(it),
        )
        for it in role.abilities
    )
    return Topic(lambda ui, box: ui.image(portrait(role, ui.px(box.height)), box), title, "\n".join(lines))


def _medals() -> list[Topic]:
    ending = tr("The game ends as soon as no conscious caver is off the Exit.")
    return [
        Topic(icon_picture(Icon.EXIT, theme.GOOD), tr("The end"), ending),
        *(Topic(_medal(medal), medal_name(medal), tr(text)) for medal, text in _MEDALS.items()),
    ]


def _fine_points() -> list[Topic]:
    return [
        Topic(
            icon_picture(Icon.TILES),
            tr("Find the Exit"),
            tr("It is one of the last six tiles. Until then, a tile that would close the cave is discarded."),
        ),
        Topic(
            _tile(Tile(Kind.EXIT, "S")),
            tr("Safe on the Exit"),
            tr("A caver there loses no health and rolls for no hazard, but may go back in to help."),
        ),
        Topic(
            _figure(Role.ENGINEER, Pose.LIE),
            tr("Unconscious"),
            tr("No turn and no abilities. A caver who is healed in time still plays this round."),
        ),
        Topic(
            _tile(Tile(Kind.LEDGE, "EW", barred="E")),
            tr("Barred sides"),
            tr("Without a rope you can neither leave nor Reveal that way. Coming in through one is free."),
        ),
        Topic(
            _tile(Tile(Kind.CAVE_IN, "ESW", rubble=True)),
            tr("Floods, rubble and squeezes"),
            tr("They only keep you out: leaving is a plain Walk. If you Explore into one, you stay behind."),
        ),
        Topic(
            _figure(Role.CLIMBER, Pose.WALK_E),
            tr("Every step counts"),
            tr("A Run meets the nightmares, gas and rough ground of each tile on its way."),
        ),
        Topic(
            _card(Hazard.OUT_OF_TIME),
            tr("Lost for good"),
            tr("The unconscious and the diving roll for Out of Time too. The lost cannot be healed."),
        ),
        Topic(
            icon_picture(Icon.BOT),
            tr("Bots take orders"),
            tr("Our own addition: press a bot on the rope to give it one. You can also skip their turns."),
        ),
        Topic(
            icon_picture(Icon.BOOK),
            tr("An unofficial edition"),
            tr("Some rulings are from fans or our own, and may differ from your rulebook."),
        ),
    ]
