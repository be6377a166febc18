"""The sentence for each notice about a file, in the player's language."""

from subterra_game.engine.text.words import later, tr
from subterra_game.files.notices import Notice, NoticeKind

_WORDS = {
    NoticeKind.UNREADABLE: later("{file} cannot be read: {detail}"),
    NoticeKind.TOO_LARGE: later("{file} is too large to open: {detail}"),
    NoticeKind.MALFORMED: later("{file} cannot be opened: {detail}"),
    NoticeKind.NEWER_FORMAT: later("{file} is from a newer Subterra, and was left as it is: {detail}"),
    NoticeKind.ILLEGAL_MOVE: later("{file} holds a move that breaks the rules: {detail}"),
    NoticeKind.RESTORED: later(
        "{file} was damaged, so its last good copy is used. The damaged file is kept as {detail}"
    ),
    NoticeKind.DAMAGED: later("{file} was damaged and has no good copy. It is kept as {detail}"),
    NoticeKind.BAD_SETTING: later(
        "The setting {detail} in {file} was not valid, and is back at its default."
    ),
    NoticeKind.NOT_UTF8: later(
        "Some letters in {file} were not {encoding}, and could not be read. "
        "To get them back, open the file in a text editor and save it as {encoding}."
    ),
    NoticeKind.OLDER_RULES: later(
        "{file} was played under older rules. Play goes on from its saved position."
    ),
    NoticeKind.SAVED_APART: later(
        "Another copy of Subterra has played this game too. Yours is now {file}, so both are kept."
    ),
    NoticeKind.SETTINGS_MERGED: later(
        "{file} was also changed outside this window. Both sets of changes are kept."
    ),
    NoticeKind.IN_USE: later("Another program is using {file}, so it was not saved. You can play on."),
    NoticeKind.DISK_FULL: later("The disk is full, so {file} was not saved. You can play on."),
    NoticeKind.READ_ONLY: later("The folder is read-only, so {file} was not saved. You can play on."),
    NoticeKind.NOT_SAVED: later("{file} was not saved ({detail}). You can play on."),
}


def word_notice(notice: Notice) -> str:
    return tr(_WORDS[notice.kind], file=notice.file.name, detail=notice.detail, encoding="UTF-8")


def word_failure_to_save(error: BaseException) -> str:
    return tr("It could not be saved: {cause}", cause=getattr(error, "strerror", None) or error)
