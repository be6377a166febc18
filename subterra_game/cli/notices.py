"""What a command says about a file that it could still read."""

import sys
from collections.abc import Iterable

from subterra_game.files.notices import Notice, NoticeKind


def warn_of_lost_letters(notices: Iterable[Notice]) -> None:
    for notice in notices:
        if notice.kind is NoticeKind.NOT_UTF8:
            print(f"subterra: {notice.file}: {notice.detail}", file=sys.stderr)
