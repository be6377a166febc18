import socket

from subterra_game.phones.memory import PARTY, Remembered
from subterra_game.screens.navigation import Navigation
from subterra_game.screens.phones.scene import PATIENCE
from tests.phones.handset import LOOPBACK, Handset
from tests.phones.tables import tunnels
from tests.screens.tables import WIDE_NAME


def nobody_gets_through(game):
    game.go(Navigation.setup)
    game.click("phones")
    game.context.phones.age = PATIENCE + 1
    game.frame()


def _seated(game):
    table = tunnels(game)
    game.context.phones.open(LOOPBACK)
    return table, Handset(game).sit(WIDE_NAME, table.decider)


def guests(game):
    table, phone = _seated(game)
    phone.sleep()
    Handset(game).sit("سارا", None)
    game.go(Navigation.pause, table)
    game.click("phones")


def asleep(game):
    _seated(game)[1].sleep()
    game.wait(1)


def offered_again(game):
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    game.context.phones.memory.keep(PARTY, Remembered(address="127.0.0.1", port=port, seats={"digest": 1}))
    game.go(Navigation.party)
    assert game.says("Open the phones again?")


SCENES = {"nobody": nobody_gets_through, "guests": guests, "asleep": asleep, "offered again": offered_again}
