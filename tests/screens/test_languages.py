"""The catalogues are complete, current and drawable, and the right one is chosen."""

import gettext
import io
import re
from datetime import date

import pygame
import pytest
from babel.messages.catalog import Catalog, Message

from subterra_game.engine.text import words
from subterra_game.engine.text.bidi import plain
from subterra_game.engine.text.fonts import Face, has_glyph
from subterra_game.engine.text.system_language import system_language
from subterra_game.files.levels.reading import read_level
from subterra_game.games import GAMES
from subterra_game.resources import shipped_levels
from subterra_game.screens.dialogs.text_entry import LAYOUTS
from subterra_game.screens.navigation import Navigation
from tests.screens.catalogues import locales
from tests.screens.driver import Driver

translated = pytest.mark.parametrize("code", locales.TRANSLATED)
REBAKE = "run python build/bake.py locales"

#: Whole translations. The Turkish ones are the printed edition's.
TERMS = {
    "tr": {
        **{"Reveal": "İncele", "Walk": "Yürü", "Explore": "Keşfet", "Run": "Koş", "Heal": "İyileştir"},
        **{"Swim": "Yüz", "Squeeze": "Eğil", "Dig": "Kaz", "Rope": "İp As", "Hide": "Gizlen"},
        **{"Exert": "Gayret", "Bodyguard": "Koruma", "Unconscious": "Baygın", "Nightmare": "Kabus"},
        **{"Tremor": "Sarsıntı", "Flood": "Sel Baskını", "Gas leak": "Gaz Kaçağı"},
        **{"Cave-in": "Göçme", "Out of Time": "Zaman Kalmadı", "Ledge": "Yamaç", "Slide": "Yokuş"},
        **{"Rough ground": "Engebeli Yol", "tile\x04Squeeze": "Tünel", "Checks": "Yetenek zarı"},
        **{"Action phase": "Aksiyon Aşaması", "Nightmare phase": "Kabus Aşaması"},
        **{"Hazard phase": "Tehlike Aşaması", "End phase": "Tur Sonu Aşaması", "Exit": "Çıkış"},
        **{"Gold": "Altın", "Silver": "Gümüş", "Bronze": "Bronz", "Failure": "Başarısızlık"},
        **{"Normal": "Normal", "Hard": "Zor", "Expert": "Uzman", "Tunnels": "Dehlizler"},
    },
    "fa": {
        **{"Tunnel": "تونل", "Draw a room": "کشیدن اتاق", "Draw a special": "کشیدن کارت ویژه"},
        **{"Route goal": "هدف مسیر", "Set goal": "هدف مجموعه", "Energy": "انرژی", "Bedroom": "اتاق خواب"},
    },
}
#: Wherever the English has the one word, the translation has the other.
STEMS = {
    "tr": {"nightmare": "Kabus", "rubble": "göçü", "conscious caver": "ayık", "action point": "aksiyon puanı"}
    | {"first-caver token": "İlk Mağaracı Pulu", "1 health": "1 Can", "Cavers'": "Mağaracı", "a tile": "karo"}
    | {"tunnel ": "ehliz"},
    "fa": {
        "nightmare": "کابوس",
        "energy": "انرژی",
        "tunnel ": "تونل",
        "set goal": "هدف مجموعه",
        " AP": "توان",
    },
}


def _term(english):
    return words.tr_as("game", english) if english in ("Escape", "Tunnels") else words.tr(english)


def texts_of(code):
    """Pairs of English and its translation."""
    for message in locales.messages_of(locales.read(code)):
        english = locales.forms(message.id)[0]
        yield from ((english, text) for text in locales.forms(message.string))


def keys_of(catalogue):
    return {(message.context, locales.forms(message.id)) for message in locales.messages_of(catalogue)}


@pytest.fixture(scope="module")
def levels():
    return [
        read_level(path, GAMES) for path in sorted(shipped_levels().rglob("*.tmx")) if path.stem != "starter"
    ]


@translated
def test_a_catalogue_has_the_sources_strings_and_no_others(code):
    assert keys_of(locales.read(code)) == keys_of(locales.extract()), REBAKE


@translated
def test_every_string_has_a_sound_translation(code):
    messages = locales.messages_of(locales.read(code))
    assert not [(fault, message.id) for message in messages if (fault := locales.fault_of(message))]


@translated
def test_the_compiled_catalogue_is_current(code):
    assert locales.po_path(code).with_suffix(".mo").read_bytes() == locales.compiled(locales.read(code)), (
        REBAKE
    )


@pytest.mark.parametrize(
    ("message", "fault"),
    [
        (Message("{name} won", "{name} kazandı"), None),
        (Message("{name} won", ""), "missing"),
        (Message("{name} won", "{name} kazandı", flags=["fuzzy"]), "stale"),
        (Message("{name} won", "{ad} kazandı"), "other fields"),
        (Message("{name} won", "{name:d} kazandı"), "other fields"),
        (Message("{name} won", "{name kazandı"), "stray brace"),
        (Message(("Once", "{count} times"), ("Bir kez", "{count} kez")), None),
        (Message(("Once", "{count} times"), ("Bir kez", "Çok kez")), "other fields"),
        (Message(("Once", "{count} times"), ("Bir kez", "")), "missing"),
    ],
)
def test_a_faulty_translation_is_named_and_left_out_of_the_game(message, fault):
    catalogue, english = Catalog("tr"), locales.forms(message.id)[0]
    catalogue[message.id] = message
    compiled = gettext.GNUTranslations(io.BytesIO(locales.compiled(catalogue)))
    shown = compiled.ngettext(*message.id, 1) if message.pluralizable else compiled.gettext(english)
    assert (locales.fault_of(message), shown == english) == (fault, bool(fault))


@pytest.mark.parametrize(
    ("line", "complaint"),
    [
        (b'msgstr "Kapat', ":2: expected"),
        (b'msgstr "a "b" c"', ":2: expected"),
        (b'msgtsr "Kapat"', ":2: this line"),
        ('msgstr "Çık"'.encode("cp1254"), ": save it as UTF-8"),
    ],
)
def test_a_damaged_catalogue_is_refused_with_its_place(tmp_path, line, complaint):
    (path := tmp_path / "a.po").write_bytes(b'msgid "Quit"\n' + line)
    with pytest.raises(SystemExit, match=f"a.po{complaint}"):
        locales.parsed(path, "tr")


def test_merging_keeps_translations_flags_the_reworded_and_drops_the_unused(tmp_path):
    (tmp_path / "a.py").write_text("""tr("Save the game")\nf"{words.tr_as('tile', 'Den')}!"\nlater("Quit")""")
    old = Catalog("tr")
    for english, turkish in {"Save a game": "Kaydet", "Quit": "Çık", "Unused": "Boş"}.items():
        old.add(english, turkish)
    merged = locales.messages_of(locales.merged(old, locales.extract(tmp_path)))
    assert [(it.id, it.string, locales.fault_of(it)) for it in merged] == [
        ("Den", None, "missing"),
        ("Quit", "Çık", None),
        ("Save the game", "Kaydet", "stale"),
    ]


@translated
def test_the_required_terms_are_used(code):
    words.use_language(code)
    try:
        assert {english: _term(english) for english in TERMS[code]} == TERMS[code]
    finally:
        words.use_language("en")
    for english, text in texts_of(code):
        for word, stem in STEMS[code].items():
            assert word not in english or stem in text or stem.capitalize() in text, english


def test_no_turkish_suffix_hangs_on_a_field():
    """Its vowels would depend on the field's value."""
    assert not [text for _, text in texts_of("tr") if re.search(r"\}['’]?[^\W\d]", text)]


def test_persian_has_its_own_letters_digits_and_punctuation():
    assert not [text for _, text in texts_of("fa") if re.search("[يك٠-٩0-9,;?%]", text)]


@translated
def test_every_shipped_level_is_translated(code, levels):
    for level in levels:
        assert level.titles.get(code), level.id
        assert bool(level.briefings.get(code)) == bool(level.briefings.get("en")), level.id


@pytest.mark.parametrize("face", Face)
@translated
def test_every_face_has_every_glyph(code, face, levels):
    texts = [text for pair in texts_of(code) for text in pair]
    texts += [text for level in levels for text in (*level.titles.values(), *level.briefings.values())]
    texts += [words.LANGUAGES[code], *LAYOUTS[code].rows, *LAYOUTS[code].shifted]
    assert not {it for it in set("".join(texts)) if not it.isspace() and not has_glyph(face.value, it)}


@pytest.mark.parametrize(
    ("code", "expected"),
    [("en", "2026-03-09 45%"), ("tr", "09.03.2026 %45"), ("fa", "۲۰۲۶/۰۳/۰۹ ٪۴۵")],
)
def test_dates_and_chances_are_written_the_local_way(code, expected):
    with Driver(language=code):
        assert plain(f"{words.day(date(2026, 3, 9))} {words.percent(0.45)}") == expected


@translated
def test_an_empty_message_stays_empty(code):
    with Driver(language=code):
        assert words.tr("") == ""


@pytest.fixture
def system(monkeypatch):
    def use(environment, desktop=()):
        for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"):
            monkeypatch.setenv(name, environment.get(name, ""))
        monkeypatch.setattr(pygame.system, "get_pref_locales", lambda: [{"language": it} for it in desktop])

    return use


@pytest.mark.parametrize(
    ("environment", "desktop", "expected"),
    [
        ({"LANG": "tr_TR.UTF-8"}, (), "tr"),
        ({"LANG": "en_US.UTF-8", "LC_ALL": "fa_IR"}, (), "fa"),
        ({"LANG": "en_US.UTF-8", "LC_MESSAGES": "tr_CY.ISO-8859-9"}, (), "tr"),
        ({"LANG": "en_US.UTF-8", "LANGUAGE": "xx:fa:en"}, (), "fa"),
        ({"LANG": "tr_TR.UTF-8", "LC_ALL": "C"}, (), "en"),
        ({"LANG": "xx_DE.UTF-8"}, (), "en"),
        ({}, ("az", "tr", "en"), "tr"),
        ({}, (), "en"),
    ],
)
def test_the_systems_language(system, environment, desktop, expected):
    system(environment, desktop)
    assert system_language() == expected


def test_the_settings_show_the_language_in_force(system, plain_backdrops):
    system({"LANG": "tr_TR.UTF-8"})
    with Driver((1024, 600), language=None) as game:
        game.go(Navigation.settings)
        assert game.says("Sistem dili (Türkçe)")
    *_, last = words.LANGUAGES
    with Driver((1024, 600), language=last) as game:
        game.go(Navigation.settings)
        assert game.says(words.LANGUAGES[last])
        game.context.change_settings(captions=True)
        assert (words.language(), game.app.settings.language) == (last, "auto")
        game.choose("language")
        assert words.language() == "tr"
