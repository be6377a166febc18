"""The daily cave counts its first attempt. Any later one knows the cave, and is practice."""

from collections.abc import Mapping
from datetime import date, timedelta
from itertools import count

from subterra_game.rules.grades import Medal


def streak(results: Mapping[date, Medal], today: date, *, abandoned: bool = False) -> int:
    """Days in a row with a medal. Today breaks none until its attempt has failed or been `abandoned`."""
    last = today if today in results or abandoned else today - timedelta(days=1)
    won = {day for day, medal in results.items() if medal is not Medal.FAILURE}
    return next(days for days in count() if last - timedelta(days) not in won)
