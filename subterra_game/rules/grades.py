"""The terms of a co-operative game, and how well the team did. Lists and boards sort results by these."""

from enum import StrEnum


class Difficulty(StrEnum):
    EASY = "easy"
    NORMAL = "normal"
    HARD = "hard"
    EXPERT = "expert"


class Variant(StrEnum):
    """Optional rules of our own, free to combine."""

    CRAWL = "crawl"
    GEAR = "gear"
    CHARGES = "charges"
    LEAPERS = "leapers"


class Medal(StrEnum):
    GOLD = "gold"
    SILVER = "silver"
    BRONZE = "bronze"
    FAILURE = "failure"
