"""The games, by the names that records and commands use."""

from importlib import import_module

from subterra_game.rules.contract import AnyRules

_HOMES = {"escape": ("escape.rulebook", "ESCAPE"), "tunnels": ("tunnels.game", "TUNNELS")}
GAMES = tuple(_HOMES)


def rules_of(game: str) -> AnyRules:
    """A game's rules, which are imported only when they are wanted."""
    module, name = _HOMES[game]
    rules: AnyRules = getattr(import_module(f"subterra_game.rules.{module}"), name)
    return rules
