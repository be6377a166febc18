"""Parties that are under way."""

from datetime import datetime

from subterra_game.files.party import Call, Party, Person
from subterra_game.rules.grades import Medal
from tests.screens.tables import finished

EIGHT = "Ada", "Bram", "Cleo", "Dara", "Emre", "Farah", "Gus", "Hana"


def party_of(names=EIGHT, teams=("The Bats", "The Moles"), **fields):
    people = [Person(key=key, name=name, team=key % len(teams)) for key, name in enumerate(names)]
    return Party(**{"teams": teams, "started": datetime.now().astimezone(), "people": people} | fields)


def hold(game, party, *medals):
    """The first teams have won these medals, and the last guest has called Gold for each."""
    calls = []
    for team, medal in zip(party.teams, medals, strict=False):
        slot = finished(medal, game.app.writer, team_name=team, party=party.started).record.slot
        calls += [Call(person=person.key, game=slot, medal=Medal.GOLD) for person in party.people[-1:]]
    game.app.writer.flush()
    game.context.change_settings(party=party.model_copy(update={"calls": tuple(calls)}))
