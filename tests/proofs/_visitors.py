"""The soak's visitors. Each kind of visit yields the tables that it finishes."""

from collections import Counter
from itertools import count, cycle

from subterra_game.engine.input.intents import Command
from subterra_game.games import GAMES
from subterra_game.rules.escape.pieces import Role
from subterra_game.rules.grades import Medal, Variant
from subterra_game.rules.tunnels.setup import HouseRules
from subterra_game.screens.escape.orders.scene import OrdersScene
from subterra_game.screens.kiosk.attract import AttractScene
from subterra_game.screens.kiosk.time_limit import CLOSING_MINUTES
from subterra_game.screens.navigation import Navigation
from subterra_game.screens.play.ending import EndingScene
from subterra_game.screens.play.table_scene import TableScene
from tests.phones.handset import LOOPBACK
from tests.proofs._coverage import Coverage
from tests.proofs._random_phones import RandomPhones
from tests.proofs._tables import with_house_rules
from tests.screens.kiosk.booth import PIN

#: Seconds of the game's time in a frame, and one frame in how many is drawn.
_STRIDE, _DRAWN = 0.5, 10
_MINUTES = 2


def _all_and_then_each(options):
    return cycle([options, (), *([it] for it in options)])


def _bots_at(table):
    return [Role(caver) for seat in table.seats if seat.bot for caver in seat.cavers]


class Visitors:
    def __init__(self, game, chance):
        self._game, self._chance, self._kiosk = game, chance, game.context.host
        self._variants = _all_and_then_each(list(Variant))
        self._house_rules = _all_and_then_each(HouseRules._fields)
        self._phones = []
        self.coverage, self.done = Coverage(), Counter()
        #: Ten games in all.
        self.visits = self._walk_up, self._party, self._browse, self._overstay, self._overstay_at_tunnels

    def _walk_up(self):
        self._arrive(variants=tuple(next(self._variants)))
        for name in GAMES:
            self._game.go(Navigation.title)
            self._click(
                *["more-players"] * self._chance.choice((0, 2) if name == "escape" else (0, 1)),
                f"play-{name}",
            )
            self._bring_phones(2, lambda phone, at: phone.say("sit", name="Ada", seat=None if at else 0))
            yield self._play()
            self._click("again")
            yield self._play()
            self._sign()

    def _party(self):
        self._arrive()
        self._click("party")
        self._bring_phones(4, lambda phone, at: phone.say("enter", name=f"Guest {at}", person=None))
        self._click("guests", "back")
        for _ in range(2):
            self._click("start")
            for phone in self._phones:
                phone.say("call", medal=self._chance.choice(list(Medal)))
            yield self._play()
            self._click("again")
        self.done["calls"] += len(self._game.app.settings.party.calls)
        self._click("ceremony")
        self._run(lambda: not self._game.scene.lively)

    def _browse(self):
        """The pages of the game at home too, which a kiosk's process could not otherwise show."""
        game = self._arrive()
        for route in (Navigation.setup, Navigation.logbook, Navigation.rulebook, Navigation.campaign):
            game.go(Navigation.title)
            game.go(route)
            self._wait(2)
        game.go(Navigation.title)
        self._click("levels")
        for _ in range(6):
            if not isinstance(game.scene, TableScene):
                self._wait(1)
                game.press(Command.CONFIRM)
        yield self._play()
        game.go(Navigation.play, game.context.table_for(with_house_rules(next(self._house_rules))))
        yield self._play()

    def _overstay(self, name="escape"):
        game = self._arrive(max_minutes=_MINUTES + CLOSING_MINUTES)
        self._click(f"play-{name}")
        self._run(lambda: game.scene.ready)
        game.app.update(60 * _MINUTES)
        yield self._play()
        self._sign()
        self._click("back")
        self._run(lambda: isinstance(game.scene, AttractScene))

    def _overstay_at_tunnels(self):
        """And then the operator calls."""
        yield from self._overstay("tunnels")
        game = self._arrive()
        self._click("operator")
        game.type(PIN)
        self._click("done", "approvals")
        while self._kiosk.names.approvals.waiting:
            self._click(self._chance.choice(("approve", "refuse")))
            self._wait(1)
        self._click("back", "names", "back", "figures", "export", "ok", "back", "back")

    def walk_away(self):
        """The kiosk gives up on its visitors, and goes through a part of its show."""
        game, config = self._game, self._kiosk.config
        game.app.update(config.idle_seconds)
        self._run(lambda: isinstance(game.scene, AttractScene))
        self.done["visits"] += 1
        if self.done["visits"] % len(self.visits) == 0:
            self._wait(len(GAMES) * (config.demo_seconds + config.board_seconds))

    def _arrive(self, **config):
        kiosk, self._phones = self._kiosk, []
        kiosk.config = kiosk.config.model_copy(update={"variants": (), "max_minutes": None} | config)
        kiosk.end_visit()
        self._game.frame()
        self._click(f"language-{self._chance.choice(kiosk.languages)}")
        return self._game

    def _bring_phones(self, count, greet):
        context = self._game.context
        if not context.phones.server:
            context.phones.open(LOOPBACK)
            self._phones = [RandomPhones(context, self._chance).join(number) for number in range(count)]
        for number, phone in enumerate(self._phones):
            greet(phone, number)
        self._game.frame()

    def _play(self):
        """People make the steady bot's moves, on the screen or on their phones. Returns at the ending."""
        game = self._game
        assert isinstance(game.scene, TableScene) or game.scene.overlay, game.scene

        def over():
            if isinstance(scene := game.scene, TableScene) and scene.flow.ready:
                self._move(scene)
            elif isinstance(scene, OrdersScene) and self._chance.random() < 0.1:
                scene.flow.skip()
            return isinstance(scene, EndingScene) and not scene.lively

        self._run(over)
        return game.scene._table

    def _move(self, scene):
        table, room = scene.table, self._game.context.phones
        self._kiosk.phone_used()
        move = GAMES[table.game].choose("steady", table.view(), table.bot_seed).move
        guest = room.guests.at(table.decider)
        sheet = guest and guest.line and self._chance.random() < 0.25 and guest.line.read()
        offers = sheet.play.offers if sheet and sheet.play and sheet.ticket == room.client.ticket else ()
        if [str(move)] in (list(offer.orders) for offer in offers):
            guest.line.say("act", ticket=sheet.ticket, orders=[str(move)])
            self.done["moves_by_phone"] += 1
        elif isinstance(scene, OrdersScene) and self._chance.random() < 0.1 and (bots := _bots_at(table)):
            self._give_an_order(scene, self._chance.choice(bots))
        elif self._chance.random() < 0.02:
            self._game.press(Command.HINT)
        else:
            scene.flow.submit(table.decider, move)

    def _give_an_order(self, scene, role):
        scene.open_orders(role)
        self._game.frame()
        if self._game.scene is not scene:
            self.coverage.note(self._game.scene)
            self._game.press(*[Command.DOWN] * self._chance.randrange(1, 4), Command.CONFIRM)
        while self._game.scene is not scene:
            self._game.press(Command.BACK)

    def _sign(self):
        if self._game.scene.focus.find("sign"):
            self._click("sign")
            self._game.scene.text = f"Visitor {self._chance.randrange(1000)}"
            self._click("done", "back")
            self.done["signed"] += 1

    def _click(self, *keys):
        for key in keys:
            self._game.click(key)
            self.coverage.note(self._game.scene)

    def _wait(self, seconds):
        end = self._game.app.ui.time + seconds
        self._run(lambda: self._game.app.ui.time >= end)

    def _run(self, until):
        game = self._game
        for frame in count(1):
            self.coverage.note(game.scene)
            if until():
                return game.frame()
            assert frame < 50_000, f"stuck in {game.scene}"
            game.frame(_STRIDE) if frame % _DRAWN == 0 else game.app.update(_STRIDE)
        return None
