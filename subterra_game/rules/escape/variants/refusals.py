"""Why a variant's move cannot be made."""

from dataclasses import dataclass

from subterra_game.rules.contract import Refusal
from subterra_game.rules.escape.pieces import Role, Variant


@dataclass(frozen=True, slots=True)
class NotInThisGame(Refusal):
    wording = "this game is played without the variant '{0.variant}'"
    variant: Variant


@dataclass(frozen=True, slots=True)
class CanOnlyCrawl(Refusal):
    wording = "an unconscious caver can only Crawl"


@dataclass(frozen=True, slots=True)
class NotFallen(Refusal):
    wording = "only an unconscious caver can Crawl"


@dataclass(frozen=True, slots=True)
class NobodyToDrag(Refusal):
    wording = "nobody on this tile is unconscious"


@dataclass(frozen=True, slots=True)
class NoCache(Refusal):
    wording = "there is no cache on this tile"


@dataclass(frozen=True, slots=True)
class NoItem(Refusal):
    wording = "the caver has no item"


@dataclass(frozen=True, slots=True)
class HandsFull(Refusal):
    wording = "the {0.caver} has an item already"
    caver: Role


@dataclass(frozen=True, slots=True)
class TooFar(Refusal):
    wording = "the {0.caver} is out of reach"
    caver: Role


@dataclass(frozen=True, slots=True)
class NobodyToGiveTo(Refusal):
    wording = "an item goes to another conscious caver with empty hands, here or on a connected tile"


@dataclass(frozen=True, slots=True)
class NothingToUseOn(Refusal):
    wording = "the item would do nothing"


@dataclass(frozen=True, slots=True)
class ItemIsWorn(Refusal):
    wording = "the item is worn, and works by itself"


@dataclass(frozen=True, slots=True)
class GearWhileDirected(Refusal):
    wording = "a directed caver cannot Take, Give or Use an item"


@dataclass(frozen=True, slots=True)
class NoNest(Refusal):
    wording = "a charge goes on a nest"


@dataclass(frozen=True, slots=True)
class AlreadyCharged(Refusal):
    wording = "the nest has a charge already"


@dataclass(frozen=True, slots=True)
class EnoughCharges(Refusal):
    wording = "all the charges are set"


@dataclass(frozen=True, slots=True)
class NoLeaper(Refusal):
    wording = "there is no leaper to Strike"
