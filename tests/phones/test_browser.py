"""Whole games from phone-sized pages in Chromium."""

import pytest

from subterra_game.games import GAMES
from subterra_game.table.simulation import bot_move
from tests.phones.browser import Phone, chromium
from tests.phones.handset import run_until
from tests.phones.tables import escape, tunnels
from tests.screens.escape.play.tables import corridor, staged

pytestmark = pytest.mark.slow

_FAULTS = """() => [...document.querySelectorAll("button")].filter((it) => it.offsetParent).flatMap((it) => {
    const {width, height, left, right} = it.getBoundingClientRect();
    const scrolls = it.closest("#map, #belt");
    return [
        !(it.ariaLabel || it.textContent).trim() && "no name",
        Math.min(width, height) < 43.5 && "too small",
        !scrolls && (left < -1 || right > innerWidth + 1) && "off the page",
    ].filter(Boolean).map((fault) => `${fault}: ${it.dataset.press}`);
})"""


@pytest.fixture
def browser():
    with chromium() as opened:
        yield opened


def by_the_list(phone, move):
    """As with a screen reader."""
    if not phone.button("act", [move]).count():
        phone.tap("tab", "moves")
    phone.tap("act", [move])


def by_the_map(phone, move):
    """As with a thumb: a pouch or a card if it takes one, then the place, then Turn until it lies right."""
    play = phone.sheet["play"]
    offers = [
        it for it in play["offers"] if it["orders"] == [move] and it["choice"] is not None and not it["far"]
    ]
    if not offers:
        by_the_list(phone, move)
        phone.tap("tab", "")
        return
    offer = min(offers, key=lambda it: it["choice"])
    if offer["choice"]:
        places = (place for place, it in enumerate(play["choices"]) if it["key"] == offer["choice"])
        phone.tap("choice", offer["choice"], next(places, -2))
    if offer["cell"] and phone.button("cell", offer["cell"]).get_attribute("aria-pressed") == "false":
        phone.tap("cell", offer["cell"])
    for _ in play["offers"]:
        if phone.button("act", [move]).count():
            break
        phone.tap("turn")
    phone.tap("act", [move])


@pytest.mark.parametrize(
    "start", [lambda game: escape(game, difficulty="expert"), tunnels], ids=["escape", "tunnels"]
)
def test_a_whole_game_with_a_reload_and_a_dropped_connection(game, browser, start):
    table, room = start(game), game.context.phones
    flow = game.scene.flow
    phones = [Phone(browser, game).sit("<i>Ada", 0), Phone(browser, game, (568, 320), "fa-IR").sit("سارا", 1)]
    decisions = 0
    while run_until(game, lambda: flow.ready or table.over) and not table.over:
        phone, made = phones[table.decider], len(table.moves)
        decisions += 1
        if decisions == 6:
            phone.page.reload()
        if decisions == 12:
            room.server._loop.call_soon_threadsafe(
                lambda: [it.abort() for it in tuple(room.server._transports)]
            )
            run_until(game, lambda: not any(guest.line for guest in room.guests))
        phone.catch_up()
        if decisions % 10 == 1:
            assert phone.page.evaluate(_FAULTS) == []
        (by_the_list if table.decider else by_the_map)(phone, str(bot_move(table, GAMES, "steady")))
        run_until(game, lambda made=made: len(table.moves) > made)
    assert decisions > 20
    for phone in phones:
        phone.catch_up()
        assert phone.page.inner_text("#banner h1").strip() == phone.sheet["play"]["banner"]["title"]
        assert phone.page.locator("#news p").count() > 5
        assert (phone.errors, phone.page.locator("i").count()) == ([], 0)
    assert "The game is over." in phones[0].page.inner_text("#note")
    assert phones[1].page.get_attribute("html", "dir") == "rtl"


def test_the_first_sight_is_light_and_a_routine_move_is_two_taps(game, browser):
    table = escape(game)
    phone = Phone(browser, game)
    phone.page.wait_for_load_state("networkidle")
    fetched = phone.page.evaluate(
        "performance.getEntries().filter((it) => it.transferSize).map((it) => [it.name, it.transferSize])"
    )
    assert 100_000 < sum(size for _, size in fetched) < 600_000
    assert all(name.startswith("http://127.0.0.1:") for name, _ in fetched)
    phone.sit("Ada", 0).catch_up()
    phone.tap("cell", [1, 0])
    assert run_until(game, game.scene.all_pointers) == [(0, "Ada", (1, 0))]
    assert not table.moves
    phone.tap("cell", [1, 0])
    assert str(run_until(game, lambda: table.moves)[0]) == "explore E"


def test_every_place_within_a_run_is_in_sight_and_a_waiting_page_stands_still(game, browser):
    cave = corridor(*["plain"] * 6)
    game.app.navigator.play(staged(("climber", (3, 0)), "diver", cave=cave))
    phone = Phone(browser, game, (360, 640)).sit("Ada", 0)
    phone.catch_up()
    for cell in ([0, 0], [6, 0]):
        box = phone.button("cell", cell).bounding_box()
        assert 0 <= box["x"] <= 360 - box["width"]
    endless = "document.getAnimations().filter((it) => it.effect.getTiming().iterations === Infinity).length"
    assert phone.page.evaluate(endless) == 0
