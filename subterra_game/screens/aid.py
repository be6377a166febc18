"""How a result says what helped."""

from subterra_game.engine.text.words import tr, tr_count
from subterra_game.files.aid import Aid


def aid_words(aid: Aid) -> str:
    """Empty if nothing is known."""
    if aid.hints and aid.bots:
        return tr_count("With bots and {count} hint", "With bots and {count} hints", aid.hints)
    if aid.hints:
        return tr_count("With {count} hint", "With {count} hints", aid.hints)
    return tr("With bots") if aid.bots else tr("Unaided") if aid.unaided else ""
