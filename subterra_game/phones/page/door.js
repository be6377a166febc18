// Before play: a name, a seat, and its figures.

import { button, byId, fill, icon, make, patch, styled } from "./parts.js";
import { partyDoor, partyLeaf } from "./party.js";
import { state, word } from "./state.js";

/** @import {Sheet} from "./sheet.js" */

/** @param {Sheet} sheet */
export function seatButtons(sheet) {
  return sheet.vacancies.map(({ seat, entry: shown }) => {
    const words = make("span", "words", make("bdi", "title", shown.title), make("small", "", shown.lines.join(" ")));
    return styled(button("patch seat", ["sit", seat], icon("person"), words), { colour: shown.colour });
  });
}

export function drawDoor() {
  const { sheet, goodbye } = state;
  byId("naming").hidden = !sheet?.named || sheet.joined;
  byId("name-label").textContent = word("name");
  byId("door").classList.toggle("full", Boolean(sheet?.joined && (sheet.party || sheet.picks.length)));
  if (!sheet) {
    const resume = goodbye === "open_elsewhere" && button("amber", ["connect"], word("play_here"));
    fill(byId("welcome"), goodbye && make("p", "paper", word(goodbye)), resume);
    return;
  }
  const name = sheet.joined && styled(make("h2", "own-name", make("bdi", "", sheet.name)), { colour: sheet.colour });
  if (sheet.party) {
    fill(byId("welcome"), name, ...(sheet.joined ? partyLeaf : partyDoor)(sheet.party));
    return;
  }
  // One seat is no choice, so it is the thing to press.
  const [only] = sheet.vacancies.filter((it, _, all) => all.length === 1 && !it.entry.lines.length);
  const seats = only ? [button("amber", ["sit", only.seat], word("join"))] : seatButtons(sheet);
  fill(
    byId("welcome"),
    name,
    ...sheet.picks.flatMap((shown, nth) => [patch(shown), button("plate", ["swap", nth], word("swap"))]),
    sheet.joined && make("p", "paper", word(sheet.gathering ? "waiting" : "no_game")),
    seats.length > 0 && !only && make("h2", "", word("pick_seat")),
    ...seats,
    !sheet.joined && button(seats.length ? "link" : "amber", ["sit", null], word(seats.length ? "watch" : "join")),
  );
}
