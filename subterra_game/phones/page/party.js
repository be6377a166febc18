// A party: joining it, calling the medal, and the evening's board.

import { button, entry, labelled, make, patch, picture } from "./parts.js";
import { word } from "./state.js";

/** @import {PartyPage} from "./sheet.js" */

/** @param {PartyPage} party */
export function partyDoor({ listed }) {
  const names = listed.map(([key, name]) => button("plate", ["enter", key], make("bdi", "", name)));
  return [
    button("amber", ["enter", null], word("enter")),
    names.length > 0 && make("h2", "", word("listed")),
    names.length > 0 && make("div", "listed", ...names),
  ];
}

export function leaveButton() {
  return button("link", ["signal", "leave"], word("leave"));
}

/** @param {PartyPage} party */
export function partyLeaf({ news, medals, called, board }) {
  const calls = medals.map(({ key, label, text, picture: name }) =>
    labelled(
      button("patch medal", ["call", key], picture(name, "art"), make("span", "title", label), make("small", "", text)),
      { pressed: key === called },
    ),
  );
  return [
    news && make("div", "paper", entry(news, "h2")),
    calls.length > 0 && make("div", "medals", ...calls),
    ...board.flatMap(({ title, entries }) => [make("h2", "", title), ...entries.map(patch)]),
    leaveButton(),
  ];
}
