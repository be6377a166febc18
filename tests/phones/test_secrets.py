"""Whole games of Tunnels, with every message to every phone read."""

import json
from dataclasses import replace

import pytest

from subterra_game.engine.text.bidi import plain
from subterra_game.files.setup import Seat
from subterra_game.games import GAMES
from subterra_game.phones import site
from subterra_game.rules.tunnels.events import Secret
from subterra_game.rules.tunnels.state import Step
from subterra_game.screens.tunnels.names import card_name, goal_name, likes_text
from subterra_game.table.simulation import bot_move
from subterra_game.table.table import Table
from tests.phones.handset import Handset, run_until
from tests.phones.tables import tunnels


def check(message, table, seat):
    """Whatever a message says of cards and goals, it says of the seat's own or of those that lie open."""
    if message["type"] != "sheet":
        assert message["type"] in ("greeting", "busy")
        return
    play, view = message["body"]["play"], table.view(seat) if seat is not None else table.public_view()
    hand = view.hands[seat] if seat is not None else None
    cards, goals = (hand.cards, hand.goals) if hand else ((), ())
    assert [it["key"] for it in play["choices"] if it["corners"]] == list(cards)
    assert bool(play["offers"]) <= (seat == table.decider)
    told = plain(json.dumps({**play, "spots": None}, ensure_ascii=False))
    # A room in the seat's own hand names the room that it likes, whoever holds one.
    for card in cards:
        told = told.replace(plain(likes_text(card, view.cards)), "")
    public = [event for event in table.events() if not isinstance(event, Secret)]
    known = repr([public, cards, goals, [player.tunnels for player in view.players]])
    for rival in set(range(len(table.seats))) - {seat}:
        secret = table.view(rival).hands[rival]
        for card in secret.cards:
            assert repr(card) in known or (card_name(card) not in told and f"card-{card}" not in told)
        for goal in set(secret.goals) - set(goals):
            reached = repr(getattr(goal, "landmark", goal)) in known
            assert reached or plain(goal_name(goal)) not in told
    flagged = sum("One of your goals" in spot["text"] for spot in play["spots"])
    assert flagged == len({goal.landmark for goal in goals if hasattr(goal, "landmark")})
    assert sum("met a goal" in line["text"] for line in play["log"]) <= len(goals)


@pytest.mark.parametrize(("players", "seed"), [(2, 1), pytest.param(3, 2, marks=pytest.mark.slow)])
def test_no_phone_and_no_screen_is_sent_a_rivals_secret(game, monkeypatch, players, seed):
    monkeypatch.setattr("subterra_game.phones.server.RATE", 1000)
    table = tunnels(game, [Seat()] * players, seed)
    scene, room = game.scene, game.context.phones
    sights, describe = [], room.client.game.describe
    monkeypatch.setattr(room.client.game, "describe", lambda sight: describe(sights.append(sight) or sight))
    positions = {}
    # Each message is checked against the position that it was sent in, which its ticket names.
    look = room.client.game.look

    def noting(*arguments):
        positions[room.client.ticket] = table.moves
        return look(*arguments)

    monkeypatch.setattr(room.client.game, "look", noting)
    phones = {seat: Handset(game).sit(f"P{seat}", seat) for seat in [*range(players), None]}
    read = dict.fromkeys(phones, 0)
    while run_until(game, lambda: scene.flow.ready or table.over) and not table.over:
        mover = phones[table.decider]
        offered = {order for offer in mover.offers() for order in offer["orders"]}
        assert offered == set(map(str, table.legal_moves()))
        assert not any(scene.stage.view.hands)
        assert not any(isinstance(event, Secret) for event in scene.log)
        mover.act(str(bot_move(table, GAMES, "steady")))
    for seat, phone in phones.items():
        phone.until(lambda phone=phone: "Winners" in phone.sheet["play"]["banner"]["title"])
        then = Table(replace(table.record, moves=()), GAMES)
        for message in phone.heard:
            moves = positions[message["body"]["ticket"]] if message["type"] == "sheet" else then.moves
            for move in moves[len(then.moves) :]:
                then.play(move)
            if not then.over:
                check(
                    message, then, seat if message["type"] == "sheet" and message["body"]["seated"] else None
                )
                read[seat] += 1
        layers = (layer for spot in phone.sheet["play"]["spots"] for layer in spot["layers"])
        assert {f"/art/{layer['picture']}" for layer in layers} <= site.listed().keys()
    assert min(read.values()) > 30
    for sight in sights:
        assert sight.view.outcome or all(
            not hand for seat, hand in enumerate(sight.view.hands) if seat != sight.seat
        )
        assert all(event.visible_to(sight.seat) for event in sight.events)


def test_no_phone_and_no_screen_learns_a_rivals_goals_in_the_draft(game, monkeypatch):
    monkeypatch.setattr("subterra_game.phones.server.RATE", 1000)
    table = tunnels(game, [Seat(), Seat()], draft=True)
    phones = {seat: Handset(game).sit(f"P{seat}", seat) for seat in (0, 1, None)}
    checked = 0
    while run_until(game, lambda: game.scene.flow.ready) and table.public_view().turn.step is Step.DRAFT:
        mover, hands = phones[table.decider], [table.view(seat).hand_of(seat) for seat in (0, 1)]
        assert {order for offer in mover.offers() for order in offer["orders"]} == set(
            map(str, table.legal_moves())
        )
        assert not any(game.scene.stage.view.hands)
        ticket = game.context.phones.client.ticket
        for seat, phone in phones.items():
            phone.until(lambda phone=phone, ticket=ticket: phone.sheet["ticket"] == ticket)
            own = set() if seat is None else {*hands[seat].goals, *hands[seat].offer}
            sheet = phone.sheet["play"]
            told = plain(json.dumps({**sheet, "spots": None}, ensure_ascii=False))
            for goal in {goal for hand in hands for goal in (*hand.goals, *hand.offer)}:
                assert (plain(goal_name(goal)) in told or str(goal) in told) == (goal in own)
                checked += 1
            flagged = sum("One of your goals" in spot["text"] for spot in sheet["spots"])
            assert flagged <= sum(hasattr(goal, "landmark") for goal in own)
        mover.act(str(bot_move(table, GAMES, "steady")))
    assert checked > 100


def test_with_open_hands_a_phone_sees_peoples_cards_but_not_a_bots(game):
    table = tunnels(game, [Seat(), Seat(), Seat(bot="steady")], open_hands=True)
    _, rival, bot = Handset(game).sit("Ada", 0).sheet["play"]["sections"][-1]["entries"]
    assert card_name(table.view(1).hands[1].cards[0]) in rival["lines"][1]
    assert len(bot["lines"]) == 1
