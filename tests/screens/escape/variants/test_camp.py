from subterra_game.rules.escape.pieces import Variant
from subterra_game.screens.escape.setup.scene import SetupScene


def test_variants_are_off_at_first_combine_and_are_remembered(game):
    game.open(SetupScene(game.context))
    assert not game.scene.variants
    game.choose("variants", "leapers", "gear", "crawl", "crawl", "done", "start")
    assert game.scene.table.view().variants == (Variant.GEAR, Variant.LEAPERS)
    assert SetupScene(game.context).variants == {Variant.GEAR, Variant.LEAPERS}
