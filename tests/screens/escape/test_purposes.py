from subterra_game.bots.escape.purposes import CaverPurpose, PurposeKind
from subterra_game.rules.escape.pieces import Role
from subterra_game.screens.escape.purposes import word_purpose


def test_every_goal_has_a_few_words_of_its_own():
    wordings = {word_purpose(CaverPurpose(kind, Role.MEDIC)) for kind in PurposeKind}
    assert len(wordings) == len(PurposeKind)
    assert all(len(words.split()) <= 5 and "{" not in words for words in wordings)


def test_an_aim_names_whom_it_helps():
    assert "Medic" in word_purpose(CaverPurpose(PurposeKind.RESCUE, Role.MEDIC))
