// The page during a game: the banner, the map, the note, the belt or hand, and the tabs.

import { seatButtons } from "./door.js";
import { drawMap } from "./map.js";
import { button, byId, entry, fill, icon, labelled, make, patch, picture, price, styled } from "./parts.js";
import { leaveButton, partyLeaf } from "./party.js";
import { sameCell } from "./sheet.js";
import { allOffers, onShow, openOffers, state, word } from "./state.js";

/** @import {Choice, Offer, Play, Section, Sheet} from "./sheet.js" */
/** @import {Press} from "./state.js" */

/** The place of the choice that ends the turn. -1 is no choice at all. */
const OFF_THE_BELT = -2;

/** @param {Sheet} sheet @param {Play} play */
export function drawTable(sheet, play) {
  const table = styled(byId("table"), { own: sheet.colour });
  table.classList.toggle("bare", play.choices.length === 0);
  table.classList.toggle("mine", sheet.my_turn);
  table.classList.toggle("busy", state.busy);
  table.classList.toggle(
    "cards",
    play.choices.some((choice) => choice.corners),
  );
  fill(byId("banner"), entry(play.banner, "h1"), sheet.my_turn && make("strong", "call", word("your_turn")));
  for (const id of ["stage", "note", "belt"]) byId(id).hidden = state.tab !== "";
  byId("leaf").hidden = state.tab === "";
  drawTabs(sheet, play);
  if (state.tab) {
    fill(byId("leaf"), ...leaf(sheet, play));
    return;
  }
  fill(
    byId("rim"),
    make("div", "facts", ...play.facts.map(([name, text]) => make("p", "", icon(name), text))),
    stud(["zoom"], "map", word("zoom")),
    sheet.can_undo && !state.busy && stud(["act", ["undo"]], "undo", word("undo")),
  );
  drawNote(sheet, play);
  fill(byId("belt"), ...play.choices.map(choiceButton));
  labelled(byId("map"), { label: word("map") });
  drawMap(play);
}

/** @param {Press} press @param {string} name @param {string} label */
function stud(press, name, label) {
  return labelled(button(`stud ${name}`, press, icon(name)), { label });
}

/** @param {Choice} choice @param {number} place */
function choiceButton(choice, place) {
  const art = choice.picture ? picture(choice.picture, "art") : icon(choice.icon);
  const element = button(
    `${choice.corners ? "card" : "pouch"}${choice.why_not ? " closed" : ""}`,
    ["choice", choice.key, place],
    art,
    make("span", "label", choice.label),
    price(choice.cost),
    ...(choice.corners ?? []).map((text, index) => text && make("span", `corner-${index}`, text)),
  );
  return labelled(element, { label: `${choice.label}. ${choice.text}`, pressed: state.place === place });
}

/** @param {Sheet} sheet @param {Play} play */
function drawNote(sheet, play) {
  const { offers, canTurn } = onShow();
  const choice = [...play.choices, play.last_choice].find((each) => each?.key === state.choice);
  const spot = play.spots.find((each) => sameCell(each.cell, state.cell));
  const alone = offers.length === 1 && !openOffers().some((offer) => offer.cell);
  const told = offers[0]?.cell || (alone && choice && !choice.corners) ? offers[0] : null;
  let [title, warning, text] = [play.prompt.title, "", play.prompt.lines.join("\n")];
  if (sheet.paused) [title, text] = [word("paused"), ""];
  else if (state.busy && !choice && !spot) [title, text] = [word("busy"), ""];
  else if (told) ({ title, warning, text } = told);
  else if (choice) [title, warning, text] = [choice.label, choice.why_not, choice.text];
  else if (spot) ({ title, text } = spot);
  // Amber is for the one thing to press, which a discard beside marked places is not, nor a deed out of turn.
  const main = offers[0]?.cell || (alone && sheet.my_turn);
  const deeds = offers.map((offer, index) => button(main && !index ? "amber" : "plate", ["act", offer.orders], offer.verb));
  if (!byId("note").children.length) byId("note").append(make("div", "words"), make("div", "deeds"));
  const [words, row] = /** @type {HTMLElement[]} */ (Array.from(byId("note").children));
  fill(
    words,
    make("h2", "title", title),
    make("p", "", warning && make("strong", "warning", `${warning} `), text),
    told && make("p", "unseen", told.where),
  );
  fill(
    row,
    canTurn && button("plate", ["turn"], icon("rotate"), word("turn")),
    ...deeds,
    state.busy && sheet.seated && !sheet.paused && button("plate", ["signal", "hurry"], word("hurry")),
    choice && !choice.corners && stud(["cancel"], "close", word("cancel")),
  );
}

/** @param {Sheet} sheet @param {Play} play */
function drawTabs(sheet, play) {
  const tabs = [
    sheet.party && !sheet.seated ? ["party", word("party"), "medal"] : ["moves", word("moves"), "menu"],
    ["sections", ...play.tab],
    ["log", word("log"), "log"],
    ["rules", word("rules"), "book"],
  ].map(([key, label, name]) =>
    labelled(button("tab", ["tab", key], make("span", "stud", icon(name)), label), { pressed: state.tab === key }),
  );
  const signal = (/** @type {string} */ key, /** @type {string} */ name) =>
    button("tab", ["signal", key], make("span", `stud ${key}`, icon(name)), word(key));
  const last = play.last_choice;
  let end = [signal("cheer", "heart"), signal("gasp", "eye")];
  if (state.tab) end = [button("plate", ["tab", ""], word("map"))];
  else if (last) end = [button("plate", ["choice", last.key, OFF_THE_BELT], last.label)];
  else if (sheet.my_turn) end = [];
  fill(byId("tabs"), ...tabs, make("div", "end", ...end));
}

/** @param {Offer} offer */
function moveButton(offer) {
  const words = make(
    "span",
    "words",
    make("span", "title", offer.title),
    make("small", "", `${offer.where} `),
    offer.warning && make("small", "warning", `${offer.warning} `),
    make("small", "quiet", offer.text),
  );
  return button("patch move", ["act", offer.orders], icon(offer.icon), words);
}

/** @param {Section} page */
function rulesPage({ title, entries }) {
  return make("div", "paper", make("h2", "", title), ...entries.map((shown) => entry(shown, "h3")));
}

/** @param {Sheet} sheet @param {Play} play */
function leaf(sheet, play) {
  if (state.tab === "party" && sheet.party) return partyLeaf(sheet.party);
  if (state.tab === "moves") {
    const distinct = new Map(allOffers().map((offer) => [`${offer.orders} ${offer.far && offer.cell}`, offer]));
    const moves = Array.from(distinct.values(), moveButton);
    const undo = sheet.can_undo && !state.busy && button("patch move", ["act", ["undo"]], icon("undo"), word("undo"));
    const seats = seatButtons(sheet);
    const title = moves.length ? play.prompt.title : word(sheet.paused ? "paused" : "no_moves");
    const hurry = state.busy && sheet.seated && button("patch move", ["signal", "hurry"], word("hurry"));
    return [make("h2", "", title), ...moves, undo, hurry, seats.length > 0 && make("h2", "", word("pick_seat")), ...seats];
  }
  if (state.tab === "log") {
    const lines = play.log.map(({ text, colour }) => styled(make("p", "line", text), { colour }));
    return [make("h2", "", word("log")), ...lines.reverse()];
  }
  if (state.tab === "rules") return state.greeting.rules.map(rulesPage);
  const sections = play.sections.flatMap(({ title, entries }) => [make("h2", "", title), ...entries.map(patch)]);
  return [...sections, sheet.party && sheet.seated && leaveButton()];
}
