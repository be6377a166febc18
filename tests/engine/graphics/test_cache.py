import pytest
from pygame import Surface

from subterra_game.engine.graphics.cache import (
    BUDGET,
    Pool,
    SurfaceCache,
    cached,
    clear_every_cache,
    keep_latest,
)


@pytest.fixture(autouse=True)
def empty_caches():
    clear_every_cache()
    yield
    clear_every_cache()


def megabyte():
    return Surface((512, 512), 0, 32)


def test_the_caches_of_a_pool_share_its_budget_and_leave_other_pools_alone():
    text, first, second = SurfaceCache(Pool.TEXT), SurfaceCache(Pool.LIGHTS), SurfaceCache(Pool.LIGHTS)
    text.get(0, megabyte)
    for key in range(30):
        assert first.get(key, megabyte) is not second.get(key, megabyte)
    assert sum(key in cache for cache in (first, second) for key in range(30)) == BUDGET[Pool.LIGHTS]
    assert 0 in text
    first.clear()
    assert (29 in first, 29 in second) == (False, True)


def test_a_picture_that_is_larger_than_its_pool_is_still_made_only_once():
    paint = cached(Pool.PORTRAITS)(lambda size: Surface((size, size), 0, 32))
    assert paint(2000) is paint(2000)


@pytest.mark.parametrize("keep", [cached(Pool.TEXT), keep_latest(1)])
def test_clearing_reaches_every_kind_of_cache(keep):
    paint = keep(megabyte)
    before = paint()
    assert paint() is before
    clear_every_cache()
    assert paint() is not before
