"""What the party calls its teams, its people and their results."""

from collections.abc import Iterable

from subterra_game.engine.text.typed import one_line, tidy_name
from subterra_game.engine.text.words import later, listing, tr, tr_count
from subterra_game.files.history.entries import Entry
from subterra_game.files.party import Person
from subterra_game.rules.grades import Medal
from subterra_game.screens.aid import aid_words
from subterra_game.screens.medals import medal_name

#: For teams that type no name. They are stored in English.
TEAM_NAMES = (
    later("The Bats"),
    later("The Moles"),
    later("The Owls"),
    later("The Foxes"),
    later("The Badgers"),
    later("The Bears"),
    later("The Spiders"),
    later("The Fireflies"),
)


_LONGEST_NAME = 80


def team_label(name: str) -> str:
    return tr(name) if name in TEAM_NAMES else one_line(name[:_LONGEST_NAME]).strip()


def person_label(person: Person) -> str:
    return tidy_name(person.name) or tr("?")


def people_label(people: Iterable[Person]) -> str:
    return listing(map(person_label, people))


def points_label(points: int) -> str:
    return tr_count("{count} point", "{count} points", points)


def medal_of(entry: Entry) -> Medal:
    return Medal(entry.summary.medal or Medal.FAILURE)


def result_label(entry: Entry) -> str:
    """Of a team's game, such as "Gold, 12 rounds"."""
    verdict = tr("Conceded") if entry.conceded else medal_name(medal_of(entry))
    return listing([verdict, tr_count("{count} round", "{count} rounds", entry.summary.round)])


def help_label(entry: Entry) -> str:
    return aid_words(entry.aid) if entry.aid.helped else ""


def whole_result_label(entry: Entry) -> str:
    return " · ".join(filter(None, (result_label(entry), help_label(entry))))
