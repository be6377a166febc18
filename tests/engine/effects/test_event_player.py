import pytest

from subterra_game.engine.effects.clock import Clock
from subterra_game.engine.effects.event_player import EventPlayer


@pytest.fixture
def log():
    return []


@pytest.fixture
def player(log):
    """Each event takes a second."""
    clock = Clock()

    def animate(event, coming, then_view):
        log.append((clock.now, event, "".join(coming), then_view))
        yield 1

    def finish(then_view):
        log.append((clock.now, then_view))
        yield 0

    return EventPlayer(clock, animate, finish)


def test_each_event_starts_at_its_own_time_however_long_the_frame(player, log):
    player.play("ab", "first")
    player.wait(2)
    player.play("c", "second")
    player.update(10, "normal")
    assert log == [
        (0, "a", "b", "first"),
        (1, "b", "", "first"),
        (2, "first"),
        (4, "c", "", "second"),
        (5, "second"),
    ]
    assert not player.busy


def test_a_hurry_ends_with_the_queue(player):
    player.play("ab", None)
    player.hurry()
    assert player.update(1, "normal") == 7
    assert player.update(1, "normal") == 1


def test_nothing_starts_while_it_is_paused_or_after_it_is_cleared(player, log):
    player.play("ab", None)
    player.update(1, "instant", paused=lambda: True)
    assert player.busy
    player.clear()
    player.update(1, "instant")
    assert log == []
