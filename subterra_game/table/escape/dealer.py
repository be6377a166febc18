"""New games of Escape: from a table's setup, for the day, and as its `Dealer`."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import date

from subterra_game.bots.kinds import BotKind
from subterra_game.files.escape.items import usual_supply
from subterra_game.files.records import Record
from subterra_game.files.setup import RANDOM_CAVER, Seat, TableSetup
from subterra_game.rules import chance
from subterra_game.rules.contract import SetupError
from subterra_game.rules.escape import box
from subterra_game.rules.escape.pieces import Role
from subterra_game.rules.escape.rulebook import ESCAPE
from subterra_game.rules.escape.setup import Setup, team_of, variants_named
from subterra_game.rules.grades import Difficulty, Variant
from subterra_game.table.opening import SEEDS, fresh_seed

STAND_IN: BotKind = "veteran"
#: Cavers whose abilities need no plan: they heal, shield, and get past what stops the others.
_BEGINNERS = (Role.SCOUT, Role.CLIMBER, Role.MEDIC, Role.BODYGUARD)


_DAILY_TEAM_SIZE = 4


def beginners_table() -> TableSetup:
    return TableSetup(seats=(Seat(cavers=_BEGINNERS),))


def escape_record(table: TableSetup) -> Record:
    """A new game of Escape. Raises ValueError if the table cannot play one."""
    seed = fresh_seed() if table.seed is None else table.seed
    seats = with_cavers_dealt(table.seats, seed)
    if not 0 <= table.first_seat < len(seats) or not all(seat.cavers for seat in seats):
        raise SetupError("seats", "every seat needs a caver, and one of the seats goes first")
    setup = Setup(
        team_of(Role(caver) for seat in seats for caver in seat.cavers),
        seed,
        Difficulty(table.difficulty),
        short=table.short,
        first=sum(len(seat.cavers) for seat in seats[: table.first_seat]),
        variants=variants_named(table.variants),
        items=usual_supply(table.variants),
    )
    return Record("escape", setup, seats=seats, team_name=table.team_name)


def with_cavers_dealt(seats: Sequence[Seat], seed: int) -> tuple[Seat, ...]:
    """The seats, with each RANDOM_CAVER replaced by one whom nobody chose."""
    wanted = [caver for seat in seats for caver in seat.cavers]
    free = chance.Stream(seed, "team").shuffled(role.value for role in Role if role not in wanted)
    if wanted.count(RANDOM_CAVER) > len(free):
        raise SetupError("team", f"a team has 4 to 6 cavers, not {len(wanted)}")
    return tuple(
        seat.model_copy(
            update={"cavers": tuple(free.pop() if caver == RANDOM_CAVER else caver for caver in seat.cavers)}
        )
        for seat in seats
    )


def quick_record(last_table: TableSetup | None, seed: int | None = None) -> Record:
    """The last table in a fresh cave, or the beginners' if there is none that can be played."""
    try:
        return escape_record((last_table or beginners_table()).model_copy(update={"seed": seed}))
    except ValueError:
        return quick_record(None, seed)


def daily_record(day: date, seats: Sequence[Seat] = ()) -> Record:
    """The same cave and team for everyone. The first four seats share its cavers, whatever they held."""
    seed = chance.number(day.toordinal(), "daily", 0) % SEEDS
    players = list(seats[:_DAILY_TEAM_SIZE]) or [Seat()]
    each, extra = divmod(_DAILY_TEAM_SIZE, len(players))
    seated = tuple(
        seat.model_copy(update={"cavers": (RANDOM_CAVER,) * (each + (index < extra))})
        for index, seat in enumerate(players)
    )
    return replace(escape_record(TableSetup(seats=seated, seed=seed)), daily=day)


def walk_up(
    seats: Sequence[Seat], difficulty: Difficulty, short: bool, variants: Sequence[Variant] = ()
) -> Record:
    """The seats share the beginners' cavers."""
    edges = [-(-index * len(_BEGINNERS) // len(seats)) for index in range(len(seats) + 1)]
    cavers = tuple(role.value for role in _BEGINNERS)
    seated = tuple(
        seat.model_copy(update={"cavers": cavers[edges[index] : edges[index + 1]]})
        for index, seat in enumerate(seats)
    )
    return escape_record(
        TableSetup(seats=seated, difficulty=difficulty, short=short, variants=tuple(variants))
    )


def redealt(record: Record, seed: int) -> Setup:
    setup: Setup = ESCAPE.redealt(record.setup, seed)
    return _with_mixes_shuffled(setup, record.level.shuffled) if record.level else setup


def _with_mixes_shuffled(setup: Setup, decks: Sequence[str]) -> Setup:
    if "tiles" in decks and setup.tiles:
        setup = replace(setup, tiles=box.shuffled_deck(setup.tiles, chance.Stream(setup.seed, "tiles")))
    if "hazards" in decks and setup.hazards:
        setup = replace(setup, hazards=tuple(chance.Stream(setup.seed, "hazards").shuffled(setup.hazards)))
    return setup
