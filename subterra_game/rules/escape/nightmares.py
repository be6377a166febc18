"""Nightmares: contact, stepping and spawning."""

from collections.abc import Iterator

from subterra_game.rules.escape.cave import Cave
from subterra_game.rules.escape.events import (
    Cause,
    LeaperBit,
    LeaperFled,
    LeaperStepped,
    NightmareLeft,
    NightmareSpawned,
    NightmareStepped,
    NightmareStruck,
    NothingSpawned,
    Spared,
    TieBroken,
)
from subterra_game.rules.escape.pieces import Ability, Caver, Cell, Kind, Nightmare, Role
from subterra_game.rules.escape.resolution import Resolution
from subterra_game.rules.escape.setup import MOST_NIGHTMARES

#: How many steps away a nightmare senses a victim.
REACH = 7


def victims(game: Resolution) -> list[Caver]:
    """Lowest rank number first."""
    hunted = [
        caver
        for caver in game.cavers
        if caver.health and not (caver.hidden or game.safe(caver) or caver.has(Ability.STEALTHY))
    ]
    return sorted(hunted, key=lambda caver: caver.role.rank)


def meet(game: Resolution, cell: Cell) -> None:
    """A caver or a nightmare has come to this cell."""
    if any(nightmare.at == cell for nightmare in game.nightmares):
        for caver in game.cavers:
            if caver.at == cell and caver.has(Ability.STEALTHY):
                game.tell(Spared(caver.role, Ability.STEALTHY))
    settle_contact(game)


def settle_contact(game: Resolution) -> None:
    for nightmare in game.nightmares:
        for caver in game.cavers:
            if caver.at == nightmare.at and caver.health:
                _strike(game, nightmare)
                break


def _strike(game: Resolution, nightmare: Nightmare) -> None:
    prey = [
        caver
        for caver in game.cavers
        if caver.at == nightmare.at and caver.health and not (game.safe(caver) or caver.has(Ability.STEALTHY))
    ]
    if nightmare.breed.bite is None:
        for caver in prey:
            game.tell(NightmareStruck(nightmare.id, caver.role, nightmare.at))
            game.hurt(caver, caver.health, Cause.NIGHTMARE)
    elif prey:
        caver = min(prey, key=lambda caver: caver.role.rank)
        game.tell(LeaperBit(nightmare.id, caver.role, nightmare.at))
        game.hurt(caver, nightmare.breed.bite, Cause.NIGHTMARE)
        _take_away(game, nightmare)
        game.tell(LeaperFled(nightmare.id, nightmare.at, None))


def step_all(game: Resolution) -> None:
    for nightmare in game.nightmares:
        for _ in range(nightmare.breed.steps):
            if nightmare in game.nightmares:
                nightmare = _step(game, nightmare)


def _step(game: Resolution, nightmare: Nightmare) -> Nightmare:
    hunt = _hunt(game, nightmare)
    if hunt is None:
        remove(game, nightmare)
        return nightmare
    victim, to, tied = hunt
    moved = nightmare._replace(at=to)
    game.nightmares = tuple(moved if other.id == moved.id else other for other in game.nightmares)
    stepped = LeaperStepped if nightmare.leaper else NightmareStepped
    game.tell(stepped(nightmare.id, nightmare.at, to, victim.role))
    if tied:
        game.tell(TieBroken(victim.role))
    meet(game, to)
    return moved


def _take_away(game: Resolution, nightmare: Nightmare) -> None:
    game.nightmares = tuple(other for other in game.nightmares if other.id != nightmare.id)


def remove(game: Resolution, nightmare: Nightmare, repelled_by: Role | None = None) -> None:
    _take_away(game, nightmare)
    game.tell(NightmareLeft(nightmare.id, nightmare.at, repelled_by))


def spawn(game: Resolution) -> None:
    full = sum(not nightmare.leaper for nightmare in game.nightmares) >= MOST_NIGHTMARES
    den = None if full else nearest_den(game)
    if den is None:
        game.tell(NothingSpawned(full))
        return
    game.tell(NightmareSpawned(game.spawned, den))
    appear(game, Nightmare(game.spawned, den))


def appear(game: Resolution, nightmare: Nightmare) -> None:
    game.nightmares += (nightmare,)
    game.spawned += 1
    meet(game, nightmare.at)


def _hunt(game: Resolution, nightmare: Nightmare) -> tuple[Caver, Cell, bool] | None:
    """The nearest victim, the first step toward them, and whether one on another tile was as near."""
    hunted = victims(game)
    for ring in rings(game.cave, nightmare.at):
        for victim in hunted:
            if victim.at in ring:
                tied = any(other.at in ring and other.at != victim.at for other in hunted)
                return victim, ring[victim.at], tied
    return None


def nearest_den(game: Resolution) -> Cell | None:
    dens = game.cave.of_kind(Kind.DEN)
    around_victims = [rings(game.cave, victim.at) for victim in victims(game) if victim.at and dens]
    for equally_far in zip(*around_victims, strict=True):
        for ring in equally_far:
            for den in dens:
                if den in ring:
                    return den
    return None


def rings(cave: Cave, centre: Cell) -> Iterator[dict[Cell, Cell]]:
    """The tiles 0, 1, ... 7 steps from `centre`, each with the first step of the way there.

    Links come in NESW order, so where ways tie, the one found first starts with the earliest side.
    """
    yield {centre: centre}
    ring = {beyond: beyond for _, beyond in cave.links(centre)}
    reached = {centre, *ring}
    for _ in range(REACH):
        yield ring
        inner, ring = ring, {}
        for cell, first_step in inner.items():
            for _, beyond in cave.links(cell):
                if beyond not in reached:
                    reached.add(beyond)
                    ring[beyond] = first_step
