"""The page's own words, and the part of its sheet that is the same for every game."""

from collections.abc import Sequence

from subterra_game.engine.text import words
from subterra_game.engine.text.words import later, listing, tr
from subterra_game.phones.game import UNDO, PhoneGame, Sight
from subterra_game.phones.messages import Refusal
from subterra_game.phones.narration import Situation
from subterra_game.phones.sheet import Entry, Greeting, Sheet, Vacancy
from subterra_game.screens.context import Context
from subterra_game.screens.seats.names import seat_colour, seat_name

#: By the keys that the page's script and markup use.
WORDS: dict[str, str] = {
    "name": later("Name"),
    "pick_seat": later("Pick a seat"),
    "watch": later("Just watch"),
    "join": later("Join"),
    "no_game": later("Seats open when a game is set up on the big screen."),
    "waiting": later("The game starts on the big screen."),
    "swap": later("Another caver"),
    "your_turn": later("Your turn"),
    "map": later("Map"),
    "moves": later("Moves"),
    "no_moves": later("You have no move to make now."),
    "log": later("Log"),
    "rules": later("Rules"),
    "undo": later("Undo"),
    "turn": later("Turn"),
    "cancel": later("Cancel"),
    "zoom": later("Whole board, or a close view"),
    "cheer": later("Cheer"),
    "gasp": later("Gasp"),
    "busy": later("Look at the big screen."),
    "hurry": later("Go on"),
    "offline": later("Looking for the game…"),
    "play_here": later("Play here"),
    "party": later("Party"),
    "enter": later("Join the party"),
    "listed": later("Already on the list?"),
    "leave": later("I am going home"),
    Refusal.NAME_NEEDED: later("Type your name first."),
    Refusal.NAME_TAKEN: later("Someone else has that name."),
    Refusal.PARTY_FULL: later("The party is full."),
    Refusal.CALLS_CLOSED: later("Calls are closed."),
    Refusal.UNKNOWN_CODE: later("Scan the code on the big screen to join."),
    Refusal.FULL: later("There is no room for another phone."),
    Refusal.SENT_AWAY: later("This phone has left the game."),
    Refusal.OPEN_ELSEWHERE: later("The game is open in another tab."),
    Refusal.SEAT_TAKEN: later("That seat is taken."),
    Refusal.PAUSED: later("The game is paused."),
    Refusal.TOO_LATE: later("The game has moved on. Choose again."),
    Refusal.NOT_ALLOWED: later("That cannot be done now."),
}


class PageNarrator:
    def __init__(self, context: Context) -> None:
        self._context = context

    def tidy(self, name: str) -> str:
        return self._context.host.admit_name(name)

    def greeting(self, languages: Sequence[str], game: PhoneGame | None) -> Greeting:
        with words.speaking(language := self._language(languages)):
            texts = {str(key): tr(text) for key, text in WORDS.items()}
            return Greeting(language, words.right_to_left(), texts, game.rules() if game else ())

    def sheet(self, situation: Situation, game: PhoneGame | None, sight: Sight | None) -> Sheet:
        seats, number = situation.seats, situation.number
        with words.speaking(self._language(situation.languages)):
            return Sheet(
                situation.ticket,
                seat_name(seats, number) if number < len(seats) else situation.name,
                seat_colour(number),
                joined=situation.joined,
                seated=number < len(seats),
                named=self._context.host.typed_names,
                vacancies=[Vacancy(seat, self._seat(situation, seat, game)) for seat in situation.vacancies],
                my_turn=situation.my_turn,
                paused=situation.paused,
                busy=situation.busy,
                can_undo=sight is not None and UNDO in sight.orders,
                gathering=bool(seats) and not game,
                picks=[pick.entry() for pick in situation.picks],
                play=game.describe(sight) if game and sight else None,
                party=situation.party.page() if situation.party else None,
            )

    def _language(self, wanted: Sequence[str]) -> str:
        """The phone's first that is on offer, or else the big screen's."""
        codes = (tag.lower().partition("-")[0] for tag in wanted)
        offered = words.LANGUAGES.keys() & self._context.host.languages
        return next((code for code in codes if code in offered), words.language())

    def _seat(self, situation: Situation, index: int, game: PhoneGame | None) -> Entry:
        if index == len(situation.seats):
            return Entry(tr("A new seat"), colour=seat_colour(index))
        seat = situation.seats[index]
        team = listing(map(game.member_name, seat.cavers)) if game else ""
        lines = [team, tr("Take over from the bot.") if seat.bot else ""]
        return Entry(seat_name(situation.seats, index), [*filter(None, lines)], colour=seat_colour(index))
