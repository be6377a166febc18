import pytest

from subterra_game.engine.audio import Cue, Mood
from subterra_game.rules.contract import Event
from subterra_game.rules.escape import events
from subterra_game.rules.escape.pieces import Card, Hazard, Nightmare
from subterra_game.rules.grades import Medal
from subterra_game.screens.escape import sounds
from subterra_game.screens.escape.sounds import caption_for, cue_for, mood, tension
from tests.screens.tables import finished, nearly_out


def test_every_kind_of_event_has_a_cue():
    every = {*Event.__subclasses__(), *events.Remark.__subclasses__()}
    kinds = {kind for kind in every if kind.__module__ == events.__name__}
    silent = {
        "Remark",
        "StrikesAgain",
        "TieBroken",
        "Guarded",
    }  # What they speak of is heard, or is a variant's.
    names = {kind.__name__ for kind in (*sounds._EVENTS, events.HazardStruck, events.GameOver)}
    assert {kind.__name__ for kind in kinds} - silent == names


def test_each_hazard_has_a_voice_and_a_caption_of_its_own():
    cues = [cue_for(events.HazardStruck(hazard)) for hazard in Hazard]
    assert len({caption_for(cue) for cue in cues} - {None}) == len(Hazard)


@pytest.mark.parametrize("medal", Medal)
def test_a_game_sounds_from_the_exit_to_its_medal(medal):
    table = finished(medal)
    cues = [cue_for(event, table.view()) for _, _, happened, _ in table.steps for event in happened]
    assert None not in cues
    assert cues.index(Cue.EXIT_FOUND) < cues.index(Cue.EXERT) < cues.index(Cue.SAFE)
    assert cues[-1] == medal.value
    assert mood(table.view()) is Mood.QUIET


def test_tension_grows_as_time_runs_out():
    view = nearly_out().view()
    piles = [view.hazards._replace(left=10 - drawn, seen=(Card(Hazard.GAS),) * drawn) for drawn in range(11)]
    tensions = [tension(view._replace(hazards=pile)) for pile in piles]
    assert tensions == sorted(set(tensions))
    late = view._replace(hazards=piles[-1]._replace(out_of_time=True))
    assert (mood(view), mood(late), tension(late)) == (Mood.CAVE, Mood.OUT_OF_TIME, 1)


def test_a_nightmare_nearby_and_fallen_cavers_add_tension():
    view = nearly_out().view()
    assert tension(view._replace(nightmares=(Nightmare(1, (0, 1)),))) > tension(view) + 0.5
    assert tension(nearly_out(Medal.BRONZE).view()) > tension(view)
