"""Ways to spoil a good file."""

import copy
import json
import re

ODD_VALUES = [
    *(None, True, False, 0, 1, -1, 2, 3, 7, 255, 10**9, -(10**30), 0.5, 1e308),
    *("", " ", "0", "N", "NESW", "{0}%s", "\0", "\ud800", "../up", "İ", "۴", "x" * 5000),
    *("0001-01-01T00:00:00+23:59", "9999-12-31T23:59:59-23:59", [], {}, [[]], [0, 0], [None], {"": {}}),
]


def _places(value):
    keys = value if isinstance(value, dict) else range(len(value)) if isinstance(value, list) else ()
    for key in keys:
        yield value, key
        yield from _places(value[key])


def _mutate(fields, chance):
    # Each top-level field has a fair share, or the long lists would get nearly every change.
    top = chance.choice(
        [*fields, *(key for key in ("position", "resumed") if key in fields for _ in range(6))]
    )
    holder, key = chance.choice([(fields, top), *_places(fields[top])])
    old = holder[key]
    alike = [each[name] for each, name in _places(fields) if type(each[name]) is type(old)]
    match chance.randrange(6):
        case 0:
            del holder[key]
        case 1 | 2:
            holder[key] = copy.deepcopy(chance.choice(ODD_VALUES))
        case 3 if isinstance(old, list):
            holder[key] = copy.deepcopy(chance.choices(old or [0], k=chance.randrange(len(old) + 3)))
        case 3 if isinstance(old, int):
            holder[key] = not old if isinstance(old, bool) else old + chance.choice((-1, 1))
        case _:
            holder[key] = copy.deepcopy(chance.choice(alike))


def spoilt_json(data, chance):
    if chance.random() < 0.1:
        return spoilt_bytes(data, chance)
    fields = json.loads(data)
    for _ in range(chance.choice((1, 1, 2, 4))):
        if fields:
            _mutate(fields, chance)
    return json.dumps(fields).encode()


def swollen_json(data, chance, size=4_900_000):
    """As large as a file may be: a list, an object or a text anywhere in it is filled to the brim."""
    fields = json.loads(data)
    top = chance.choice(list(fields))
    holder, key = chance.choice([(fields, top), chance.choice([(fields, top), *_places(fields[top])])])
    old, holder[key] = holder[key], "<filling>"
    own = old[:1] if isinstance(old, list) else []
    item = json.dumps(chance.choice([{}, [], 0, "", None, 0.5, [[]], "\ud800", *own * 8]), separators=",:")
    room = size - len(data)
    match chance.choice((type(old), type(old), list, dict, str)).__name__:
        case "dict":
            filling = "{" + ",".join(f'"{n:x}":{item}' for n in range(room // (len(item) + 9))) + "}"
        case "str":
            piece = chance.choice(("x", "N ", "1", f"{old} "[:20]))
            filling = json.dumps(piece * (room // (len(json.dumps(piece)) - 2)))
        case _:
            filling = "[" + f"{item}," * (room // (len(item) + 1)) + '"wrong"]'
    return json.dumps(fields).replace('"<filling>"', filling).encode()


def swollen_text(data, chance, size):
    """For XML and TOML: a line, a value or a mark comes again and again."""
    found = chance.choice(list(re.finditer(chance.choice((rb".+\n", rb'(?<=")[^"=<>\n]+(?=")')), data)))
    piece = chance.choice((found[0], found[0], b"a.", b"[", b" ", b"\n", b"9", b"<a>"))
    return data[: found.start()] + piece * ((size - len(data)) // len(piece)) + b"?" + data[found.start() :]


def spoilt_text(data, chance):
    """For XML and TOML: a quoted value or a number changes, or a line goes or comes twice."""
    if chance.random() < 0.1:
        return spoilt_bytes(data, chance)
    for _ in range(chance.choice((1, 1, 2, 4))):
        values = list(re.finditer(chance.choice((rb'(?<=")[^"=<>\n]*(?=")', rb"\d+", rb".+\n")), data))
        if values:
            found = chance.choice(values)
            odd = str(chance.choice(ODD_VALUES)).encode(errors="replace")
            new = chance.choice((odd, odd, b"", found[0] * 2, chance.choice(values)[0]))
            data = data[: found.start()] + new + data[found.end() :]
    return data


def spoilt_bytes(data, chance):
    start = chance.randrange(len(data))
    end = chance.choice((start, start + 1, chance.randint(start, len(data)), len(data)))
    return data[:start] + chance.randbytes(chance.choice((0, 1, 9))) + data[end:]
