"""The kinds of bot. The bots and the files that name them both use this, and neither imports the other."""

from typing import Literal, get_args

BotKind = Literal["random", "steady", "veteran"]
BOT_KINDS: tuple[BotKind, ...] = get_args(BotKind)
