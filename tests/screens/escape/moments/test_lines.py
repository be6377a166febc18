from itertools import product

from subterra_game.rules.escape.pieces import Role
from subterra_game.screens.escape.moments.lines import Chatter, Occasion


def everything(chatter):
    return [chatter.line(role, occasion) for _, role, occasion in product(range(3), Role, Occasion)]


def test_no_line_is_said_twice_even_by_another_caver_and_then_they_keep_quiet():
    chatter = Chatter()
    said = [line.split(":", 1)[1] for line in everything(chatter) if line]
    assert len(said) == len(set(said)) > 60
    assert not any(everything(chatter))


def test_the_same_game_has_the_same_lines():
    assert everything(Chatter()) == everything(Chatter())


def test_a_cavers_own_line_comes_first():
    assert "stalagmite" in Chatter().line(Role.GEOLOGIST, Occasion.NIGHTMARE)


def test_there_is_at_most_one_aside_in_a_round():
    chatter = Chatter()
    spoke = [bool(chatter.aside(role, Occasion.HURT, index // 2 + 1)) for index, role in enumerate(Role)]
    assert spoke == [True, False] * 4
