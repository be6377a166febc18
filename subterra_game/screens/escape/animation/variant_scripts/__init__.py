"""The scripts for what happens only in a variant, a module each."""

from subterra_game.engine.effects.clock import Script
from subterra_game.rules.contract import Event
from subterra_game.screens.escape.animation.board_sprites import BoardSprites
from subterra_game.screens.escape.animation.variant_scripts import charges, crawl, gear, leapers


def script_for(sprites: BoardSprites, event: Event) -> Script | None:
    """None if the event is shown as in the standard game."""
    modules = (crawl, gear, charges, leapers) if sprites.view.variants else ()
    return next(filter(None, (module.script_for(sprites, event) for module in modules)), None)
