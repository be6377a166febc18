"""Bakes the sound effects, the music and the ambience. It needs oggenc, from vorbis-tools."""

import shutil
from pathlib import Path

from folders import emptied

from sound import cave_cues, table_cues, variant_cues
from sound.loops import LOOPS
from sound.studio import echoing, mastered, trimmed, write
from sound.synth import seeded


def bake(assets: Path) -> None:
    if not shutil.which("oggenc"):
        raise SystemExit("Baking the sound needs oggenc. Install vorbis-tools.")
    folder = emptied(assets / "sounds" / "cues")
    for name, recipe in (table_cues.CUES | cave_cues.CUES | variant_cues.CUES).items():
        chance = seeded(name)
        for variation in range(1, recipe.variations + 1):
            sound = trimmed(echoing(recipe.make(chance), *recipe.room))
            write(folder / f"{name}-{variation}.ogg", mastered(sound, recipe.loudness))
    folder = emptied(assets / "sounds" / "loops")
    for name, (loudness, make) in LOOPS.items():
        write(folder / f"{name}.ogg", mastered(make(seeded(name)), loudness))
