// What the game sends. sheet.py says what each field means.

/** @typedef {[number, number]} Cell */
/** @typedef {[number, number, number]} Colour */
/** @typedef {{picture: string, tint: Colour | null}} Layer */
/** @typedef {{picture: string, height: number, frames: number, ring: Colour | null}} Figure */
/**
 * @typedef {{cell: Cell, title: string, text: string, where: string, layers: Layer[], lit: Layer[],
 *   figures: Figure[], icon: string, colour: Colour | null, faces: string[]}} Spot
 */
/**
 * @typedef {{orders: string[], title: string, verb: string, icon: string, text: string, warning: string,
 *   where: string, cost: number, choice: string | null, cell: Cell | null, path: Cell[], preview: Layer[],
 *   opens: Cell[], far: boolean}} Offer
 */
/**
 * @typedef {{key: string, label: string, text: string, icon: string, picture: string, cost: number,
 *   corners: [string, string] | null, why_not: string}} Choice
 */
/** @typedef {{kind: string, value: number, most: number, label: string}} Gauge */
/** @typedef {{title: string, lines: string[], picture: string, colour: Colour | null, gauges: Gauge[]}} Entry */
/** @typedef {{title: string, entries: Entry[]}} Section */
/** @typedef {{text: string, colour: Colour}} LogLine */
/**
 * @typedef {{banner: Entry, prompt: Entry, spots: Spot[], centre: Cell, tab: [string, string],
 *   sections: Section[], log: LogLine[], lamps: Cell[], facts: [string, string][], choices: Choice[],
 *   offers: Offer[], last_choice: Choice | null, picked: Cell | null, ground: string}} Play
 */
/**
 * @typedef {{listed: [number, string][], news: Entry | null, medals: Choice[], called: string,
 *   board: Section[]}} PartyPage
 */
/**
 * @typedef {{ticket: number, name: string, colour: Colour, joined: boolean, seated: boolean, named: boolean,
 *   vacancies: {seat: number, entry: Entry}[], my_turn: boolean, paused: boolean, busy: boolean,
 *   can_undo: boolean, gathering: boolean, picks: Entry[], play: Play | null, party: PartyPage | null}} Sheet
 */
/** @typedef {{language: string, right_to_left: boolean, words: Record<string, string>, rules: Section[]}} Greeting */
/**
 * @typedef {{type: "sheet", body: Sheet} | {type: "greeting", body: Greeting} | {type: "busy" | "pong"} |
 *   {type: "refused" | "goodbye", body: string}} Incoming
 */

/** @param {Cell | null} first @param {Cell | null} second */
export function sameCell(first, second) {
  return first !== null && second !== null && first[0] === second[0] && first[1] === second[1];
}
