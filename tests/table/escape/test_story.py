from subterra_game.rules.escape.events import (
    Cause,
    Check,
    Checked,
    GameOver,
    Hurt,
    KnockedOut,
    Lost,
    RoundStarted,
    TilePlaced,
    Woken,
)
from subterra_game.rules.escape.pieces import Kind, Role, Side, Tile
from subterra_game.rules.grades import Medal
from subterra_game.table.escape.story import (
    CameRound,
    ExitFound,
    Fate,
    HungOn,
    MostRevealed,
    OutranTheDark,
    Rescue,
    Story,
    story_of,
)

DIVER, SCOUT, MEDIC = Role.DIVER, Role.SCOUT, Role.MEDIC


def placed(caver, kind=Kind.PLAIN):
    return TilePlaced(caver, (0, 0), Tile(kind, "N"), Side.S)


def passed(caver, why=Check.OUT_OF_TIME):
    return Checked(caver, why, 5, 0, True)


def ending(*escaped):
    return GameOver(Medal.SILVER, escaped, ())


def test_a_game_in_which_nothing_happened_has_no_story():
    assert story_of([RoundStarted(1)]) == Story(None, None, (), None)


def test_a_tie_for_the_most_tiles_names_both():
    story = story_of([*map(placed, [DIVER, SCOUT, MEDIC, DIVER]), RoundStarted(9), placed(MEDIC, Kind.EXIT)])
    assert story.most_revealed == MostRevealed((DIVER, MEDIC), 2)
    assert story.exit_found == ExitFound(MEDIC, 9)


def test_rescues_are_counted_by_pair_with_the_most_frequent_first():
    story = story_of([Woken(MEDIC, by=SCOUT), Woken(DIVER, by=MEDIC), Woken(DIVER, by=MEDIC)])
    assert story.rescues == (Rescue(MEDIC, DIVER, 2), Rescue(SCOUT, MEDIC, 1))


def test_the_closest_call_is_the_least_health_left_to_one_who_got_out():
    events = [
        Hurt(MEDIC, 1, Cause.TREMOR, 2),
        RoundStarted(4),
        Hurt(MEDIC, 1, Cause.FLOOD, 1),
        RoundStarted(5),
        Hurt(DIVER, 2, Cause.GAS, 1),
        Hurt(SCOUT, 3, Cause.CAVE_IN, 0),
        ending(MEDIC, SCOUT),
    ]
    assert story_of(events).closest_call == HungOn(MEDIC, Cause.FLOOD, 1, 4)


def test_getting_out_after_out_of_time_beats_any_wound():
    rolls = [*map(passed, [DIVER, MEDIC, DIVER, MEDIC, DIVER]), passed(MEDIC, Check.ROUGH)]
    assert story_of([Hurt(MEDIC, 2, Cause.GAS, 1), *rolls, ending(MEDIC)]).closest_call == OutranTheDark(
        MEDIC, 2
    )


def test_a_wound_just_before_a_knock_out_is_no_close_call():
    blow = Hurt(caver=MEDIC, amount=2, cause=Cause.GAS, health=1)
    assert story_of([blow, Hurt(MEDIC, 1, Cause.GAS, 0), ending(MEDIC)]).closest_call is None


def test_a_knock_out_that_was_survived_is_a_closer_call_than_a_wound():
    events = [
        Hurt(MEDIC, 2, Cause.GAS, 1),
        RoundStarted(7),
        KnockedOut(SCOUT, Cause.FLOOD),
        Woken(SCOUT, by=MEDIC),
    ]
    story = story_of([*events, ending(MEDIC, SCOUT)])
    assert (story.closest_call, story.fates) == (CameRound(SCOUT, 7), ())


def test_those_left_behind_have_a_fate_and_no_close_call():
    events = [Hurt(MEDIC, 2, Cause.GAS, 1), KnockedOut(SCOUT, Cause.FLOOD), RoundStarted(2)]
    story = story_of([*events, Lost(SCOUT, (0, 0)), Lost(MEDIC, (0, 0)), ending()])
    assert (story.closest_call, story.fates) == (None, (Fate(SCOUT, Cause.FLOOD, 1), Fate(MEDIC, None, 2)))
