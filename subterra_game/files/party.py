"""A party as it is stored, among the settings. Its results are the logbook's."""

from typing import Annotated, Self

from pydantic import AwareDatetime, Field, model_validator

from subterra_game.files.schema import Model, Whole, one_of
from subterra_game.rules.grades import Difficulty, Medal

MOST_TEAMS = 8
TEAM_SIZE = 4
#: With those who have gone home.
MOST_PEOPLE = 100
MOST_CALLS = 1000

_Name = Annotated[str, Field(min_length=1, max_length=80)]


class Person(Model):
    """A guest of the party."""

    #: Stays the same when the name changes. Calls and phones go by it.
    key: Whole
    name: _Name
    #: The index of their team, or None once they have gone home.
    team: Annotated[Whole, Field(ge=0)] | None = None


class Call(Model):
    """The medal that someone who waits expects of a game."""

    person: Whole
    #: The game's slot.
    game: str = Field(max_length=200)
    medal: Annotated[Medal, one_of("medal", Medal)]


class Party(Model):
    """Teams that take turns. Each of their games holds `started`, which is how the party knows them."""

    teams: tuple[_Name, ...] = Field(min_length=2, max_length=MOST_TEAMS)
    started: AwareDatetime
    #: When the host last chose to go on with it on a later day.
    continued: AwareDatetime | None = None
    #: How many seats each team has, if nobody is named.
    players: Whole = Field(default=1, ge=1, le=TEAM_SIZE)
    difficulty: Annotated[Difficulty, one_of("difficulty", Difficulty)] = Difficulty.EASY
    short: bool = True
    #: Whether every team's first game is the same deal, and likewise its second.
    same_deal: bool = False
    #: 0 is no timer, and None leaves it to the settings.
    turn_seconds: Annotated[Whole, Field(ge=0, le=3600)] | None = None
    people: tuple[Person, ...] = Field(default=(), max_length=MOST_PEOPLE)
    calls: tuple[Call, ...] = Field(default=(), max_length=MOST_CALLS)

    @model_validator(mode="after")
    def _check_people(self) -> Self:
        teams = [person.team for person in self.people if person.team is not None]
        if any(team >= len(self.teams) or teams.count(team) > TEAM_SIZE for team in teams):
            raise ValueError(f"people: each is in one of the teams, and a team has at most {TEAM_SIZE}")
        if len({person.key for person in self.people}) < len(self.people):
            raise ValueError("people: two have the same key")
        return self

    @property
    def present(self) -> list[Person]:
        return [person for person in self.people if person.team is not None]

    def members(self, team: int) -> tuple[Person, ...]:
        return tuple(person for person in self.people if person.team == team)

    def person(self, key: int | None) -> Person | None:
        return next((person for person in self.people if person.key == key), None)
