"""Escape's part of `subterra simulate`."""

from argparse import Namespace, _ArgumentGroup
from collections import Counter
from collections.abc import Sequence
from typing import Any

from subterra_game.files.json_text import JsonObject
from subterra_game.files.records import Record
from subterra_game.files.setup import RANDOM_CAVER, Seat, TableSetup
from subterra_game.options import names_among, whole_number
from subterra_game.rules.escape.pieces import Role
from subterra_game.rules.escape.setup import TEAM_SIZES
from subterra_game.rules.grades import Difficulty, Medal, Variant
from subterra_game.table.escape.dealer import escape_record

OPTIONS: tuple[str, ...] = ("cavers", "difficulty", "short", "with")


def add_arguments(group: _ArgumentGroup) -> None:
    add = group.add_argument
    add("--cavers", type=_cavers, help="4, 5 or 6 at random (default: 4), or their names with commas")
    add("--difficulty", type=str.lower, choices=[it.value for it in Difficulty], help="default: normal")
    add("--short", action="store_true", help="the short cave")
    add("--with", type=_variants, metavar="VARIANTS", help=f"any of {', '.join(Variant)}, with commas")


def _variants(text: str) -> tuple[Variant, ...]:
    return tuple(map(Variant, names_among(text, "variant", Variant)))


def _cavers(text: str) -> list[str]:
    if any(letter.isalpha() for letter in text):
        return names_among(text, "caver", [*Role, RANDOM_CAVER])
    return [RANDOM_CAVER] * whole_number(min(TEAM_SIZES), max(TEAM_SIZES))(text)


def deal(arguments: Namespace, seed: int) -> Record:
    cavers = arguments.cavers or [RANDOM_CAVER] * min(TEAM_SIZES)
    bots = arguments.bots * len(cavers) if len(arguments.bots) == 1 else arguments.bots
    if len(bots) != len(cavers):
        raise ValueError(f"--bots names one bot for all, or one for each of the {len(cavers)} cavers")
    seats = tuple(Seat(cavers=(caver,), bot=bot) for caver, bot in zip(cavers, bots, strict=True))
    difficulty = arguments.difficulty or Difficulty.NORMAL.value
    variants = getattr(arguments, "with") or ()
    return escape_record(
        TableSetup(seats=seats, difficulty=difficulty, short=arguments.short, seed=seed, variants=variants)
    )


def tally(first: Record, outcomes: Sequence[Any]) -> tuple[JsonObject, dict[str, int]]:
    medals = Counter(outcomes)
    counts = {medal.value: medals[medal] for medal in Medal}
    return {"medals": counts}, {**counts, "any medal": len(outcomes) - medals[Medal.FAILURE]}
