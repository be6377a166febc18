// What the game last said, and what has been picked on the way to a move.

import { sameCell } from "./sheet.js";

/** @import {Cell, Greeting, Offer, Sheet} from "./sheet.js" */
/**
 * @typedef {["sit", number | null] | ["act", string[]] | ["cell", Cell] | ["choice", string, number] |
 *   ["enter", number | null] | ["call", string] |
 *   ["swap", number] | ["tab", string] | ["signal", string] | ["turn"] | ["cancel"] | ["zoom"] | ["connect"]} Press
 */

export const state = {
  /** @type {Greeting} */
  greeting: { language: "en", right_to_left: false, words: {}, rules: [] },
  /** @type {Sheet | null} */
  sheet: null,
  /** Why the game has hung up. */
  goodbye: "",
  online: false,
  /** Whether a move is on its way, or being shown on the big screen. */
  busy: false,
  tab: "",
  /** The key of the picked choice, and its place on the belt: a hand may hold two of a kind. */
  choice: "",
  place: -1,
  /** @type {Cell | null} */
  cell: null,
  /** How often Turn has been pressed. */
  turns: 0,
};

/** @param {string} key */
export function word(key) {
  return state.greeting.words[key] ?? "";
}

export function allOffers() {
  return state.online && !state.busy ? (state.sheet?.play?.offers ?? []) : [];
}

export function openOffers() {
  return allOffers().filter((offer) => offer.choice === state.choice);
}

/**
 * Those for the picked cell, or else those that need none. Of several with a preview, only one shows at a time.
 * @returns {{offers: Offer[], canTurn: boolean}}
 */
export function onShow() {
  const here = openOffers().filter((offer) => sameCell(offer.cell, state.cell));
  const previews = here.filter((offer) => offer.preview.length);
  const plain = here.filter((offer) => !offer.preview.length);
  if (previews.length) {
    return { offers: [previews[state.turns % previews.length], ...plain], canTurn: previews.length > 1 };
  }
  return { offers: here.length ? here : openOffers().filter((offer) => !offer.cell), canTurn: false };
}

export function unpick() {
  Object.assign(state, { choice: "", place: -1, cell: state.sheet?.play?.picked ?? null, turns: 0 });
}
