"""The log gives the reason for what happened, and for what did not."""

import pytest

from subterra_game.engine.text.bidi import plain
from subterra_game.screens.escape.names import tile_text
from subterra_game.screens.escape.play.log import newest_first
from tests.rules.escape.scenario import TILES, scenario


def told(game):
    """The first round's lines, oldest first."""
    lines = [plain(line.text) for line in newest_first(game.events)][::-1]
    return lines[1 : lines.index("Round 2") if "Round 2" in lines else None]


def test_a_double_flood_spares_the_diver_twice():
    game = scenario("w-.", team="DM", at={"D": (0, 0), "M": (0, 0)}, hazards=["flood x2"]).rest()
    strike = ["Amphibious: the flood does the Diver no harm.", "The flood cost the Medic 1 health."]
    assert told(game) == [
        "Hazard: Flood ×2.",
        "The water tiles are flooded.",
        *strike,
        "Flood again!",
        *strike,
    ]


@pytest.mark.parametrize(
    ("die", "lines"),
    [
        (2, ["No loose roof shows that number."]),
        (
            4,
            [
                "The roof came down.",
                "Prepared: the Engineer loses only 1 health.",
                "The cave-in cost the Engineer 1 health.",
            ],
        ),
    ],
)
def test_a_cave_in_hits_or_misses(die, lines):
    game = scenario("c-.", at={"E": (0, 0)}, hazards=["cave-in"], dice=[die]).rest()
    assert told(game) == ["Hazard: Cave-in.", f"The cave-in rolled {die}.", *lines]


@pytest.mark.parametrize(
    ("drawing", "card", "last"),
    [
        ("M-~", "flood", "There was nothing more to flood."),
        ("M-.-.-.-.-.-.-d", "nightmare", "A nightmare appeared!"),
        ("M-.-.-.-.-.-.-.-d", "nightmare", "No new nightmare: no den is within 7 steps of a victim."),
        ("M-d-.-!-!-!", "nightmare", "No new nightmare: there are three already."),
    ],
)
def test_a_card_that_does_nothing_says_why(drawing, card, last):
    assert told(scenario(drawing, hazards=[card]).rest())[-1] == last


@pytest.mark.parametrize(
    ("drawing", "at", "first"),
    [
        ("M-.-!-.-D", {}, "A nightmare crawled toward the Diver."),
        ("M-.-!-.-.-D", {}, "A nightmare crawled toward the Medic."),
        ("M-.-!", {"D": (0, 0)}, "A nightmare crawled toward the Diver."),
        ("S-!", {}, "A nightmare left: no victim is within 7 steps."),
    ],
)
def test_a_nightmare_has_its_reasons(drawing, at, first):
    assert told(scenario(drawing, at=at).rest())[0] == first


def test_only_a_tie_is_put_down_to_rank():
    assert told(scenario("M-.-!-.-D").rest())[1] == "In a tie, it hunts by rank: the Diver."
    assert not any("tie" in line for line in told(scenario("M-.-!", at={"D": (0, 0)}).rest()))


def test_the_scout_is_spared_once_for_each_meeting():
    game = scenario("S-!-.-M-.").play("walk E", "end", "walk E")
    assert told(game) == [
        "The Scout walked.",
        "Stealthy: the nightmare does the Scout no harm.",
        "The Medic walked.",
    ]


def test_healing_names_the_healer_and_repelling_is_told_once():
    game = scenario("M-!", team="MB", at={"B": (0, 0)}, health={"M": 1, "B": 1})
    assert told(game.play("heal bodyguard", "end", "repel E")) == [
        "The Medic healed the Bodyguard.",
        "The Bodyguard drove off a nightmare.",
    ]


@pytest.mark.parametrize(
    ("drawing", "last"),
    [
        ("M-X", "Everyone is back in the daylight."),
        ("M-!", "Nobody conscious is left inside. The game is over."),
    ],
)
def test_the_end_is_told(drawing, last):
    assert told(scenario(drawing).play("walk E"))[-1] == last


def test_a_tile_is_described_as_it_now_lies():
    tiles = [*(TILES[mark] for mark in "w~c#>"), TILES[">"]._replace(rope=True)]
    assert len(set(map(tile_text, tiles))) == len(tiles)
