"""The classes that mean something on a Tunnels map."""

from subterra_game.files.tiled.vocabulary import Vocabulary

SHAFT, BOULDER, CRYSTAL, LANDMARK, SOIL = FEATURES = "shaft", "boulder", "crystal", "landmark", "soil"

VOCABULARY = Vocabulary(is_ground=lambda kind, _properties: kind in FEATURES, is_piece=lambda _kind: False)
