"""An Escape position as `subterra replay` prints it: for a program, and for a person."""

from subterra_game.files.json_text import JsonObject
from subterra_game.rules.escape.pieces import Caver, Cell, Kind, Tile
from subterra_game.rules.escape.state import State, View

_WIDEST_MAP = 40
_LETTERS = {
    Kind.START: "S",
    Kind.EXIT: "X",
    Kind.PLAIN: ".",
    Kind.WATER: "w",
    Kind.GAS: "g",
    Kind.CAVE_IN: "c",
    Kind.DEN: "d",
    Kind.SQUEEZE: "q",
    Kind.LEDGE: "l",
    Kind.SLIDE: "s",
    Kind.ROUGH: "r",
}


def report(state: State) -> JsonObject:
    view = state.view
    return {
        "round": view.round,
        "active": view.active.role if view.active else None,
        "ap": view.ap,
        "cavers": {
            caver.role: {"at": caver.at, "health": caver.health, "hidden": caver.hidden, "lost": caver.lost}
            for caver in view.cavers
        },
        "cave": [{"at": cell, **tile._asdict()} for cell, tile in view.cave.items()],
        "nightmares": [nightmare.at for nightmare in view.nightmares],
        "gas": view.gas,
        "tiles_left": view.tiles.left,
        "hazards_left": view.hazards.left,
        "medal": view.medal,
        **(_of_variants(view) if view.variants else {}),
    }


def _of_variants(view: View) -> JsonObject:
    charges = view.charges
    return {
        "variants": view.variants,
        "items": {caver.role: caver.item.id for caver in view.cavers if caver.item},
        "caches": [{"at": at, "item": item.id} for at, item in view.caches],
        "charges": charges and {"needed": charges.needed, "fuse": charges.fuse, "laid": charges.laid},
        "leapers": [nightmare.at for nightmare in view.nightmares if nightmare.leaper],
    }


def describe(state: State) -> str:
    view = state.view
    now = f"the {view.active.role} to move, with {view.ap} AP" if view.active else f"over: {view.medal}"
    title = f"Escape with {', '.join(view.variants)}" if view.variants else "Escape"
    lines = [f"{title}, round {view.round}, {now}", "", *_map(view)]
    for caver in view.cavers:
        health = f"health {caver.health}/{caver.role.max_health}"
        lines.append(f"  {caver.order + 1} {caver.role:<10} {health}  {_whereabouts(view, caver)}")
    lines.append("")
    for name, leaper in (("Nightmares", False), ("Leapers", True)):
        if places := [_place(it.at) for it in view.nightmares if it.leaper == leaper]:
            lines.append(f"{name} at {'; '.join(places)}")
    if view.caches:
        lines.append("Caches: " + "; ".join(f"{_place(at)} {item.id}" for at, item in view.caches))
    if charges := view.charges:
        laid = f", at {'; '.join(map(_place, charges.laid))}; the fuse is lit" if charges.lit else ""
        lines.append(f"Charges set: {len(charges.laid)} of {charges.needed}{laid}")
    changed = [f"{_place(cell)} {notes}" for cell, tile in view.cave.items() if (notes := _notes(tile))]
    if changed:
        lines.append("Tiles: " + "; ".join(changed))
    if view.gas:
        lines.append("Gas is leaking")
    if view.placing:
        lines.append(f"Drawn for {_place(view.placing.cell)}: {_shape(view.placing.tile)}")
    if view.spare:
        lines.append(f"Spare: {_shape(view.spare)}")
    time = "; Out of Time has been drawn" if view.hazards.out_of_time else ""
    lines.append(f"Tiles left: {view.tiles.left}; hazards left: {view.hazards.left}{time}")
    return "\n".join(lines)


def _place(cell: Cell) -> str:
    return f"{cell[0]},{cell[1]}"


def _shape(tile: Tile) -> str:
    return f"{tile.kind} {tile.open}"


def _notes(tile: Tile) -> str:
    notes = [name for name in ("flooded", "rubble", "rope") if getattr(tile, name)]
    if tile.barred and not tile.rope:
        notes.append(f"barred {tile.barred}")
    return ", ".join(notes)


def _whereabouts(view: View, caver: Caver) -> str:
    if caver.at is None:
        return "lost" if caver.lost else "diving"
    notes = {"on the Exit": view.on_exit(caver), "hidden": caver.hidden, "unconscious": not caver.conscious}
    if caver.item:
        notes[f"holds {caver.item.id}"] = True
    return ", ".join([f"at {_place(caver.at)}", *(note for note, holds in notes.items() if holds)])


def _map(view: View) -> list[str]:
    """Each cell is six characters by two lines. A line on a side means that it is open."""
    columns, rows = (range(min(axis), max(axis) + 1) for axis in zip(*view.cave, strict=True))
    if len(columns) > _WIDEST_MAP or len(rows) > 5 * _WIDEST_MAP:
        return [f"The cave is too large to draw: {len(view.cave)} tiles.", ""]
    margin = max(len(str(rows[0])), len(str(rows[-1]))) + 1

    def is_open(x: int, y: int, side: str) -> bool:
        return (x, y) in view.cave and side in view.cave[x, y].open

    lines = [" " * margin + "".join(f"{x:>3}   " for x in columns)]
    for y in range(rows.start, rows.stop + 1):
        joints = (" ',|"[is_open(x, y - 1, "S") + 2 * is_open(x, y, "N")] for x in columns)
        lines.append(" " * margin + "".join(f"  {joint}   " for joint in joints))
        if y in rows:
            lines.append(f"{y:>{margin - 1}} " + "".join(_cell(view, (x, y)) for x in columns))
    kinds = {tile.kind for tile in view.cave.values()}
    key = [f"{letter} {kind}" for kind, letter in _LETTERS.items() if kind in kinds]
    key += ["1-6 a caver", "+ several cavers", "! a nightmare"]
    return [*(line.rstrip() for line in lines), "  " + "   ".join(key), ""]


def _cell(view: View, cell: Cell) -> str:
    if cell not in view.cave:
        return " " * 6
    tile = view.cave[cell]
    here = [str(caver.order + 1) for caver in view.cavers if caver.at == cell]
    pieces = "+" if len(here) > 1 else "".join(here)
    if any(nightmare.at == cell for nightmare in view.nightmares):
        pieces += "!"
    west, east = ("-" if side in tile.open else " " for side in "WE")
    return west * 2 + (_LETTERS[tile.kind] + pieces).ljust(4, east)
