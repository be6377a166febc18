"""Phones that say anything that the protocol allows. They skip the socket, so a seed repeats a run."""

import json
from collections import Counter
from typing import get_args

from pydantic import TypeAdapter
from pydantic_core import to_json

from subterra_game.phones.messages import Message
from subterra_game.rules.grades import Medal

#: It must show nowhere at a kiosk whose names are picked or approved.
RUDE = "Rude"
_NAMES = (RUDE, RUDE, "", "Çağrı", "سارا", "{0} %s 🦇", "W" * 200, "\u202e=1+1")
_MESSAGE = TypeAdapter(Message)
KINDS = {
    kind
    for model in get_args(get_args(Message)[0])
    for kind in get_args(model.model_fields["type"].annotation)
}


class Phone:
    """Stands in for the server's `Line`. As there, only the newest message of each type is worded."""

    def __init__(self, room, secret):
        self._room, self.secret, self._drafts = room, secret, {}
        self.sheet, self.gone = None, False

    def send(self, kind, draft):
        self._drafts[kind] = draft

    def refuse(self, why):
        pass

    def hang_up(self, why):
        self.gone = True

    def say(self, kind, **fields):
        self._room.server.inbox.put((self, _MESSAGE.validate_json(json.dumps({"type": kind, **fields}))))

    def sleep(self):
        self._room.server.inbox.put((self, None))
        self.gone = True

    def read(self):
        drafts, self._drafts = self._drafts, {}
        for kind, draft in drafts.items():
            if (body := draft()) is not None:
                to_json(body)
                self.sheet = body if kind == "sheet" else self.sheet
        return self.sheet


class RandomPhones:
    def __init__(self, context, chance):
        self._context, self._chance, self._phones = context, chance, []
        self.said = Counter()

    @property
    def listening(self):
        return self._context.phones_loaded and self._context.phones.server

    def join(self, number):
        """A new phone, or with a known number one that wakes."""
        chance, room = self._chance, self._context.phones
        phone = Phone(room, f"{number:032x}")
        phone.say("hello", code=room.code, secret=phone.secret, languages=[chance.choice(("en", "tr", "fa"))])
        self._phones.append(phone)
        self.said["hello"] += 1
        return phone

    def use(self):
        chance = self._chance
        self._phones = [phone for phone in self._phones if not phone.gone]
        if not self._phones or chance.random() < 0.05:
            self.join(chance.randrange(6))
        elif chance.random() < 0.03:
            chance.choice(self._phones).sleep()
        elif sheet := (phone := chance.choice(self._phones)).read():
            sensible = chance.random() < 0.7 and self._what_the_page_offers(sheet)
            kind, fields = sensible or self._anything(sheet)
            phone.say(kind, **fields)
            self.said[kind] += 1

    def _what_the_page_offers(self, sheet):
        chance, name = self._chance, self._chance.choice(_NAMES)
        if sheet.play and sheet.play.offers:
            return "act", {"ticket": sheet.ticket, "orders": list(chance.choice(sheet.play.offers).orders)}
        if sheet.party and not sheet.joined:
            return "enter", {"name": name, "person": chance.choice([None, *dict(sheet.party.listed)])}
        if sheet.party and sheet.party.medals:
            return "call", {"medal": chance.choice(list(Medal))}
        if sheet.vacancies and not sheet.joined:
            return "sit", {"name": name, "seat": chance.choice(sheet.vacancies).seat}
        return None

    def _anything(self, sheet):
        chance = self._chance
        name, number = chance.choice(_NAMES), chance.choice((None, -1, 0, 1, 2, 5, 99))
        word = chance.choice(("end", "undo", "exert", "walk N", "draw tunnel", "hint", "", "?"))
        kind = chance.choice(sorted(KINDS - {"hello"}))
        fields = {
            "sit": {"name": name, "seat": number},
            "swap": {"nth": chance.randrange(7)},
            "enter": {"name": name, "person": number},
            "act": {"ticket": sheet.ticket - chance.randrange(2), "orders": [word]},
            "point": {"cell": chance.choice((None, (0, 0), (1, 2), (-1000, 1000))), "aim": word},
            "call": {"medal": chance.choice(list(Medal))},
        }
        return kind, fields.get(kind, {})
