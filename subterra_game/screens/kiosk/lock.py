"""The operator's PIN, and the wait that grows with each wrong guess."""

from hmac import compare_digest

from subterra_game.files.kiosk.folder import keep_wrong_pins, wrong_pins

FREE_GUESSES = 2
FIRST_WAIT = 5
LONGEST_WAIT = 300


class Lock:
    def __init__(self, pin: str) -> None:
        self._pin = pin
        self._wrong = wrong_pins()
        #: Seconds until a guess is looked at.
        self.wait = self._penalty()

    def update(self, seconds: float) -> None:
        self.wait = max(0.0, self.wait - seconds)

    def opens_with(self, guess: str) -> bool:
        if self.wait:
            return False
        right = compare_digest(guess.encode(), self._pin.encode())
        self._wrong = 0 if right else self._wrong + 1
        keep_wrong_pins(self._wrong)
        self.wait = self._penalty()
        return right

    def _penalty(self) -> float:
        doublings = min(self._wrong - FREE_GUESSES - 1, 16)
        return 0.0 if doublings < 0 else min(LONGEST_WAIT, FIRST_WAIT * 2.0**doublings)
