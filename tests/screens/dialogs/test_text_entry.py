import pygame
import pytest

from subterra_game.engine.input.intents import TOUCH, Command, Device, DeviceKind
from subterra_game.engine.text.fonts import Face, has_glyph
from subterra_game.engine.text.typed import LONGEST_NAME
from subterra_game.screens.dialogs.text_entry import LAYOUTS, TextEntry

PAD = Device(DeviceKind.PAD)


def entry(game, text="", **more):
    accepted = []
    game.open(TextEntry(game.context, "Name", text, accepted.append, **more))
    return accepted


def test_letters_that_are_commands_elsewhere_are_text_here(title):
    accepted = entry(title)
    for name, text in (("e", "E"), ("space", " "), ("z", "z"), ("x", "x"), ("backspace", ""), ("return", "")):
        code = pygame.key.key_code(name)
        events = [pygame.Event(kind, key=code, mod=0, scancode=0) for kind in (pygame.KEYDOWN, pygame.KEYUP)]
        title.frame(events=events + [pygame.Event(pygame.TEXTINPUT, text=text)] * bool(text))
    assert accepted == ["E z"]


def test_a_pad_writes_a_turkish_name_with_its_capital(title):
    accepted = entry(title)
    title.choose("layout-tr", "key-2-10", "key-2-9", "key-1-7", "done", device=PAD)
    assert accepted == ["İşı"]


def test_a_finger_writes_a_persian_name(title):
    accepted = entry(title)
    title.click(
        "layout-fa", "key-2-1", "key-2-5", "key-2-5", "erase", "key-3-3", "key-2-5", "done", device=TOUCH
    )
    assert accepted == ["سارا"]


def test_the_capital_that_begins_a_word_leaves_the_digits_where_they_are(title):
    accepted = entry(title)
    title.click("key-0-3", "space", "layout-signs", "key-2-7", "key-0-0", "done", device=TOUCH)
    assert accepted == ["4 Ö!"]


def test_persian_has_its_half_space_in_place_of_shift(title):
    accepted = entry(title, "گل")
    title.click("layout-fa", "half-space", "key-1-7", "key-2-5", "done", device=TOUCH)
    assert accepted == ["گل\u200cها"]


def test_cancelling_changes_nothing(title):
    accepted = entry(title, "Ada")
    title.type("m")
    title.press(Command.BACK)
    assert accepted == []


def test_a_name_stops_at_its_limit(title):
    entry(title)
    title.type("W" * 500)
    assert title.scene.text == "W" * LONGEST_NAME
    assert title.layout_faults() == []


def test_a_number_takes_digits_of_any_script_and_nothing_else(title):
    entry(title, digits=True)
    title.type("1a۲-²3")
    assert title.scene.text == "123"


@pytest.mark.parametrize(
    ("code", "alphabet"),
    [
        ("en", "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ"),
        ("tr", "abcçdefgğhıijklmnoöprsştuüvyzABCÇDEFGĞHIİJKLMNOÖPRSŞTUÜVYZ"),
        ("fa", "آابپتثجچحخدذرزژسشصضطظعغفقکگلمنوهی"),
        ("signs", "!?&#()äöñßâîû-؟،ءأؤة«»"),
    ],
)
def test_each_keyboard_has_its_whole_alphabet_and_can_draw_it(code, alphabet):
    layout = LAYOUTS[code]
    keys = "".join(layout.rows + layout.shifted)
    assert set(alphabet) <= set(keys)
    assert all(has_glyph(Face.REGULAR.value, key) for key in keys)
    assert list(map(len, layout.rows)) == list(map(len, layout.shifted or layout.rows))


def test_a_letter_that_no_font_has_is_left_out_and_the_player_is_told(title):
    title.open(TextEntry(title.context, "Name", "", print))
    title.type("A\U0003134ada")
    assert title.scene.text == "Ada"
    assert title.says("No font on this computer has that letter.")
