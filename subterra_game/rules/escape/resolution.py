"""The working copy on which one move is resolved, with the words that every rule uses."""

from subterra_game.rules import chance
from subterra_game.rules.contract import Event
from subterra_game.rules.escape.events import Cause, Check, Checked, Guarded, Hurt, KnockedOut, Lost, Shielded
from subterra_game.rules.escape.pieces import Ability, Cache, Caver, Cell, Item, Role, Tile, Variant
from subterra_game.rules.escape.state import Charges, State, VariantView, View

LOWEST_SUCCESS = 4


def check_bonus(caver: Caver) -> int:
    return 1 if caver.has(Ability.EXPERIENCED) else 0


class Resolution:
    """A state's fields, open to change. It never outlives the call that made it."""

    variants: tuple[Variant, ...] = ()
    caches: tuple[Cache, ...] = ()
    supply: tuple[Item, ...] = ()
    charges: Charges | None = None

    def __init__(self, state: State) -> None:
        view, self.secrets, self.rolls = state
        (
            self.cave,
            self.cavers,
            self.nightmares,
            self.turn,
            self.placing,
            self.round,
            self.first,
            self.gas,
            self.spare,
            self.tiles,
            self.hazards,
            self.spawned,
            self.medal,
        ) = view[:13]
        if variants := view.variants:
            self.variants, self.caches = variants, view.caches
            self.supply, self.charges = view.supply, view.charges
        self.events: list[Event] = []
        self.tell = self.events.append

    def state(self) -> State:
        view = View(
            self.cave,
            self.cavers,
            self.nightmares,
            self.turn,
            self.placing,
            self.round,
            self.first,
            self.gas,
            self.spare,
            self.tiles,
            self.hazards,
            self.spawned,
            self.medal,
        )
        if self.variants:
            view = VariantView(*view, self.variants, self.caches, self.supply, self.charges)
        return State(view, self.secrets, self.rolls)

    def now(self, caver: Caver) -> Caver:
        """The same caver, after whatever has happened since."""
        return self.cavers[caver.order]

    def named(self, role: Role | None) -> Caver:
        return next(caver for caver in self.cavers if caver.role is role)

    def update(self, caver: Caver) -> Caver:
        cavers = list(self.cavers)
        cavers[caver.order] = caver
        self.cavers = tuple(cavers)
        return caver

    def change_tile(self, cell: Cell, tile: Tile) -> tuple[Cell, Tile]:
        self.cave = self.cave.with_tile(cell, tile)
        return cell, tile

    def safe(self, caver: Caver) -> bool:
        """On the Exit, or diving."""
        return caver.at is None or caver.at in self.cave.exits

    def roll(self, caver: Caver | None = None) -> int:
        """The next die: for a caver's check, or else for a cave-in."""
        index = self.rolls
        self.rolls += 1
        fixed = self.secrets.dice
        return fixed[index] if index < len(fixed) else chance.die(self.secrets.seed, index)

    def next_item(self) -> Item | None:
        """One of the supply, at random."""
        left = len(self.supply)
        return self.supply[chance.number(self.secrets.seed, "gear", left) % left] if left else None

    def check(self, caver: Caver, why: Check) -> bool:
        die, bonus = self.roll(caver), check_bonus(caver)
        passed = die + bonus >= LOWEST_SUCCESS
        self.tell(Checked(caver.role, why, die, bonus, passed))
        return passed

    def hurt(self, caver: Caver, amount: int, cause: Cause) -> None:
        caver = self.now(caver)
        if not caver.conscious or self.safe(caver):
            return
        if caver.item and cause in caver.item.guards:
            self.tell(Guarded(caver.role, caver.item, cause))
            return
        health = max(0, caver.health - amount)
        self.update(caver.with_health(health))
        self.tell(Hurt(caver.role, caver.health - health, cause, health))
        if health == 0:
            self.tell(KnockedOut(caver.role, cause))

    def still_inside(self) -> list[Caver]:
        return [caver for caver in self.cavers if not caver.lost and caver.at not in self.cave.exits]

    def lose(self, caver: Caver) -> None:
        self.update(caver.as_lost())
        self.tell(Lost(caver.role, caver.at))

    def unshielded(self, cavers: list[Caver], cause: Cause) -> list[Caver]:
        """Those of `cavers` whom an effect can hurt. Ask before it does any damage."""
        exposed = [caver for caver in cavers if caver.health and not self.safe(caver)]
        guard = next((caver for caver in self.cavers if caver.has(Ability.SHIELD)), None) if exposed else None
        if guard is None:
            return exposed
        shielded = [caver for caver in exposed if caver.at == guard.at and caver.role is not guard.role]
        for caver in shielded:
            self.tell(Shielded(caver.role, guard.role, cause))
        return [caver for caver in exposed if caver not in shielded]


#: What a rule may ask about, during a move or between two.
Position = Resolution | View
