"""Letters as a reader counts them, and the scripts that they belong to."""

import unicodedata

#: They draw nothing, but part or join the letters beside them.
JOINERS = "\u200c\u200d"
#: The scripts whose letters join or change places, by the word that Unicode names them with.
_SHAPED = {
    "ARABIC": "Arab",
    "BENGALI": "Beng",
    "DEVANAGARI": "Deva",
    "GUJARATI": "Gujr",
    "GURMUKHI": "Guru",
    "HANGUL": "Hang",
    "HEBREW": "Hebr",
    "KANNADA": "Knda",
    "KHMER": "Khmr",
    "LAO": "Laoo",
    "MALAYALAM": "Mlym",
    "MYANMAR": "Mymr",
    "ORIYA": "Orya",
    "SINHALA": "Sinh",
    "SYRIAC": "Syrc",
    "TAMIL": "Taml",
    "TELUGU": "Telu",
    "THAANA": "Thaa",
    "THAI": "Thai",
    "TIBETAN": "Tibt",
}


def letters(text: str) -> list[str]:
    """Each with its marks. An emoji is one, however many characters it is made of."""
    if text.isascii():
        return list(text)
    import regex

    return regex.findall(r"\X", text)


def shortened(text: str, most: int) -> str:
    """At most so many characters, with no letter cut in two."""
    return text if len(text) <= most else "".join(letters(text[: most + 1])[:-1]) or text[:most]


def script_name(character: str) -> str:
    return unicodedata.name(character, "").partition(" ")[0]


def shaping_of(character: str) -> str:
    """The script's code, if it needs shaping."""
    return _SHAPED.get(script_name(character), "")
