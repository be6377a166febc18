from dataclasses import replace
from types import SimpleNamespace

import pytest

from subterra_game.files.aid import Aid
from subterra_game.files.escape import judge as escape
from subterra_game.files.escape.items import shipped_items
from subterra_game.files.honours import Finished
from subterra_game.files.setup import Seat
from subterra_game.files.tunnels import judge as tunnels
from subterra_game.games import GAMES
from subterra_game.rules.escape.events import ActionTaken, Cause, KnockedOut
from subterra_game.rules.escape.moves import EXERT
from subterra_game.rules.escape.pieces import Role
from subterra_game.rules.escape.state import with_variants
from subterra_game.rules.escape.variants.gear import with_gear
from subterra_game.rules.grades import Difficulty, Medal, Variant
from subterra_game.rules.tunnels.cards import SPECIALS
from subterra_game.rules.tunnels.events import SpecialPlayed
from subterra_game.screens.escape.feats import FEATS as ESCAPE_WORDS
from subterra_game.screens.tunnels.feats import FEATS as TUNNELS_WORDS
from subterra_game.table.escape.dealer import beginners_table, escape_record
from subterra_game.table.table import Table
from tests.screens.tables import SIX, finished

UNAIDED = Aid(complete=True)


def an_ordinary_win():
    """Gold with the Medic, of which no feat is true."""
    table = Table(escape_record(beginners_table().model_copy(update={"seed": 1})), GAMES)
    events = KnockedOut(Role.SCOUT, Cause.GAS), ActionTaken(Role.SCOUT, EXERT, 0, 3)
    view = table.view()._replace(medal=Medal.GOLD)
    return Finished(table.record.setup, table.seats, Aid(), "", (), events, view, Medal.GOLD)


WIN = an_ordinary_win()
CHANGES = {
    "own-wits": {"aid": UNAIDED},
    "on-our-feet": {"events": WIN.events[1:]},
    "steady-pace": {"events": WIN.events[:1]},
    "no-medic": {"view": WIN.view._replace(cavers=WIN.view.cavers[:2])},
    "after-dark": {"view": WIN.view._replace(hazards=WIN.view.hazards._replace(out_of_time=True))},
    "all-at-once": {"view": with_variants(WIN.view, variants=tuple(Variant))},
    "experts": {"setup": replace(WIN.setup, difficulty=Difficulty.EXPERT)},
    "full-sofa": {"seats": (Seat(),) * 4},
    "the-bottom": {"level": "heart"},
}


@pytest.mark.parametrize("feat", escape.Feat)
def test_each_feat_of_escape_needs_its_deed_a_medal_and_a_person(feat):
    game = WIN._replace(**CHANGES[feat])
    assert escape.honours(game).feats == (feat,)
    assert not escape.honours(game._replace(view=game.view._replace(medal=Medal.FAILURE))).feats
    assert not escape.honours(game._replace(seats=(Seat(bot="veteran"),) * 4)).feats
    assert feat in ESCAPE_WORDS


def test_a_level_wins_no_feat_of_a_dealt_cave():
    assert not escape.honours(WIN._replace(aid=UNAIDED, events=(), level="my-own")).feats


def test_only_those_who_got_out_bring_their_gear():
    record = finished(Medal.SILVER).record
    gear = {SIX[0]: shipped_items()["boots"], SIX[-1]: shipped_items()["ladder"]}
    table = Table(replace(record, setup=with_gear(record.setup, gear), moves=()), GAMES)
    for move in record.moves:
        table.play(move)
    assert table.record.honours.gear == ("boots",)


@pytest.mark.parametrize(
    ("winners", "conceded_by", "aid", "special_by", "feats"),
    [
        ((0,), None, UNAIDED, 1, ("outdug", "plain-digging")),
        ((0,), None, UNAIDED.with_hint(), 0, ()),
        ((1,), None, UNAIDED, 0, ()),
        ((0, 1), None, UNAIDED, 1, ()),
        ((0,), 1, UNAIDED, 1, ()),
    ],
)
def test_the_feats_of_tunnels(winners, conceded_by, aid, special_by, feats):
    outcome = SimpleNamespace(winners=winners, conceded_by=conceded_by)
    events = [SpecialPlayed(special_by, next(iter(SPECIALS)), None)]
    game = Finished(None, (Seat(), Seat(bot="veteran")), aid, "", (), events, None, outcome)
    assert tunnels.honours(game).feats == feats
    assert set(TUNNELS_WORDS) == set(tunnels.Feat)
