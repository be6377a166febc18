from subterra_game.bots.escape.aims import Aim, Goal
from subterra_game.rules.escape.pieces import Role
from subterra_game.ui.escape.aims import word_aim


def test_every_goal_has_a_few_words_of_its_own():
    wordings = {word_aim(Aim(goal, Role.MEDIC)) for goal in Goal}
    assert len(wordings) == len(Goal)
    assert all(len(words.split()) <= 5 and "{" not in words for words in wordings)


def test_an_aim_names_whom_it_helps():
    assert "Medic" in word_aim(Aim(Goal.RESCUE, Role.MEDIC))
