import random

import pytest

from subterra_game.files.party import Call, Party
from subterra_game.rules.grades import Medal
from subterra_game.table import calls, roster
from tests.screens.party.evening import party_of

SPARE = [f"Team {number}" for number in range(8)]


def sizes(party):
    return [len(party.members(team)) for team in range(len(party.teams))]


@pytest.mark.parametrize(
    ("count", "begun", "expected"),
    [
        (5, False, [3, 2]),
        (8, False, [4, 4]),
        (9, False, [3, 3, 3]),
        (9, True, [4, 4, 1]),
        (33, False, [4] * 8),
    ],
)
def test_guests_are_split_as_evenly_as_the_games_played_allow(count, begun, expected):
    party = party_of(())
    for number in range(count):
        party = roster.arrived(party, f"Guest {number}", SPARE, begun=begun)
    assert sizes(party) == expected


def test_a_latecomer_joins_a_team_that_is_waiting():
    party = roster.arrived(party_of("AB"), "C", SPARE, begun=True, busy="The Bats")
    assert sizes(party) == [1, 2]


def test_whoever_comes_back_is_the_same_person():
    party = party_of("ABC")
    back = roster.arrived(roster.moved(party, party.people[1], None), "b", SPARE, begun=True)
    assert set(back.people) == set(party.people)


def test_any_comings_and_goings_leave_a_party_that_can_be_stored():
    party, dice = party_of(), random.Random(1)
    for _ in range(600):
        begun, deed = dice.random() < 0.5, dice.random()
        present = len(party.present)
        if deed < 0.5:
            party = roster.arrived(party, str(dice.randrange(300)), SPARE, begun=begun)
        elif deed < 0.85:
            party = roster.moved(party, dice.choice(party.people), None)
        else:
            party = roster.resized(party, dice.choice(roster.team_counts(party)), SPARE, begun=begun)
            party = roster.shuffled(party) if deed > 0.95 else party
            assert len(party.present) == present
        assert Party.model_validate_json(party.model_dump_json()) == party


def test_a_stored_guest_must_be_in_a_team_that_exists():
    with pytest.raises(ValueError, match="one of the teams"):
        party_of(people=[{"key": 1, "name": "Ada", "team": 2}])


def test_a_call_scores_by_how_near_it_is_and_replaces_the_last():
    assert [calls.points_for(called, Medal.SILVER) for called in Medal] == [1, 3, 1, 0]
    party = party_of()
    for medal in Medal:
        party = calls.with_call(party, Call(person=1, game="a", medal=medal))
    assert calls.calls_on(party, "a") == {1: Medal.FAILURE}
