"""The kinds of bot. Every game has each of them."""

from typing import Literal, get_args

BotKind = Literal["random", "steady", "veteran"]
BOT_KINDS: tuple[BotKind, ...] = get_args(BotKind)
