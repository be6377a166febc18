// Joins the parts: what the game says changes the state, and so does a press. Then the page is drawn from it.

import { drawDoor } from "./door.js";
import { Line, stored } from "./line.js";
import { toggleZoom } from "./map.js";
import { byId, make } from "./parts.js";
import { sameCell } from "./sheet.js";
import { onShow, openOffers, state, unpick, word } from "./state.js";
import { drawTable } from "./table.js";

/** @import {Cell, Incoming, Sheet} from "./sheet.js" */
/** @import {Press} from "./state.js" */

const NOTICE_TIME = 3500;
const MOST_NEWS = 30;

const nameField = /** @type {HTMLInputElement} */ (byId("name"));
const line = new Line(hear, () => {
  state.online = false;
  draw();
});
let refusal = "";
let refusalTimer = 0;

function draw() {
  const { sheet } = state;
  const play = sheet?.joined ? sheet.play : null;
  const focused = document.activeElement;
  byId("door").hidden = Boolean(play);
  byId("table").hidden = !play;
  if (sheet && play) drawTable(sheet, play);
  else drawDoor();
  const notice = state.online || state.goodbye ? refusal : word("offline");
  if (byId("notice").textContent !== notice) byId("notice").textContent = notice;
  document.body.dataset.ticket = state.online && !state.busy ? String(sheet?.ticket) : "";
  if (focused instanceof HTMLElement && !focused.isConnected) refocus(focused.dataset.press);
}

/** A screen reader would else be thrown to the top of the page. @param {string | undefined} press */
function refocus(press) {
  const same = Array.from(document.querySelectorAll("button")).find((each) => each.dataset.press === press);
  (same ?? byId(state.tab ? "leaf" : "note")).focus({ preventScroll: true });
}

/** @param {Incoming} message */
function hear(message) {
  if (message.type === "pong") return;
  if (message.type === "greeting") {
    state.greeting = message.body;
    document.documentElement.lang = message.body.language;
    document.documentElement.dir = message.body.right_to_left ? "rtl" : "ltr";
  } else if (message.type === "sheet") {
    const before = state.sheet;
    Object.assign(state, { sheet: message.body, online: true, goodbye: "", busy: message.body.busy });
    const moved = before?.ticket !== message.body.ticket;
    // Someone who waits may be reading a card.
    if (message.body.my_turn ? moved || !(state.cell || state.choice) : before?.my_turn) unpick();
    else if (moved) state.cell = null;
    followParty(before, message.body);
    announce(before, message.body);
  } else if (message.type === "busy") {
    state.busy = true;
  } else if (message.type === "refused") {
    state.busy = false;
    refusal = word(message.body);
    clearTimeout(refusalTimer);
    refusalTimer = setTimeout(() => {
      refusal = "";
      draw();
    }, NOTICE_TIME);
  } else if (message.type === "goodbye") {
    Object.assign(state, { sheet: null, goodbye: message.body });
  }
  draw();
}

/** The party's tab opens when calls do, and again for the result. @param {Sheet | null} before @param {Sheet} sheet */
function followParty(before, { party, seated }) {
  const opened = party?.medals.length && !before?.party?.medals.length;
  const settled = party?.called && party.news?.picture && !before?.party?.news?.picture;
  if (opened || settled) state.tab = "party";
  else if (party && (seated ? !before?.seated : state.tab === "moves")) state.tab = "";
  else if (!party && state.tab === "party") state.tab = "";
}

/** Tells what is new in the log, and whose turn it is. @param {Sheet | null} before @param {Sheet} sheet */
function announce(before, sheet) {
  if (!sheet.play || !sheet.joined) return;
  const { banner, log, prompt } = sheet.play;
  const [old, now] = [before?.play?.log ?? log, log].map((lines) => lines.map((each) => each.text));
  // The log keeps only its latest lines, so the old ones are found where the new begin.
  const gone = old.findIndex((_, start) => old.slice(start).every((text, index) => text === now[index]));
  const news = before && before.ticket !== sheet.ticket && gone >= 0 ? now.slice(old.length - gone) : [];
  const turn = (/** @type {Sheet | null} */ of) => `${of?.joined} ${of?.my_turn} ${of?.play?.banner.title}`;
  if (turn(before) !== turn(sheet)) {
    news.push(sheet.my_turn ? `${word("your_turn")}: ${banner.title}` : `${prompt.title} ${banner.title}`);
    if (sheet.my_turn && navigator.userActivation?.hasBeenActive) navigator.vibrate?.([90, 60, 90]);
    if (sheet.my_turn && state.tab !== "moves") state.tab = "";
  }
  const region = byId("news");
  region.append(...news.map((text) => make("p", "", text)));
  while (region.children.length > MOST_NEWS) region.firstChild?.remove();
}

/** @param {string[]} orders */
function act(orders) {
  if (state.busy || !state.online) return;
  line.send({ type: "act", ticket: state.sheet?.ticket, orders });
  state.busy = true;
  unpick();
}

/** The first tap shows what the second will do. @param {Cell} cell */
function tapCell(cell) {
  const again = sameCell(cell, state.cell);
  const [offer] = onShow().offers;
  if (again && offer?.cell) {
    act(offer.orders);
    return;
  }
  Object.assign(state, { cell: again ? null : cell, turns: 0 });
  line.send({ type: "point", cell: state.cell });
}

/** @param {string} key @param {number} place */
function tapChoice(key, place) {
  const again = state.place === place;
  const offers = openOffers();
  if (again && offers.length === 1 && !offers[0].cell && !state.sheet?.play?.choices[place]?.corners) {
    act(offers[0].orders);
    return;
  }
  unpick();
  if (again) return;
  Object.assign(state, { choice: key, place, cell: null });
  const cells = openOffers().flatMap((offer) => (offer.cell ? [offer.cell] : []));
  if (cells.length === openOffers().length && cells.every((cell) => sameCell(cell, cells[0]))) state.cell = cells[0] ?? null;
}

function turn() {
  state.turns += 1;
  line.send({ type: "point", cell: state.cell, aim: onShow().offers[0]?.orders[0] ?? "" });
}

/** It shows at once, since no sheet comes while the big screen animates. @param {string} medal */
function call(medal) {
  line.send({ type: "call", medal });
  if (state.online && state.sheet?.party) state.sheet.party.called = medal;
}

/** @param {Press} press */
function obey(press) {
  const name = () => stored("name", nameField.value) ?? "";
  if (press[0] === "sit") line.send({ type: "sit", name: name(), seat: press[1] });
  else if (press[0] === "enter") line.send({ type: "enter", name: name(), person: press[1] });
  else if (press[0] === "swap") line.send({ type: "swap", nth: press[1] });
  else if (press[0] === "call") call(press[1]);
  else if (press[0] === "act") act(press[1]);
  else if (press[0] === "cell") tapCell(press[1]);
  else if (press[0] === "choice") tapChoice(press[1], press[2]);
  else if (press[0] === "signal") line.send({ type: press[1] });
  else if (press[0] === "tab") state.tab = state.tab === press[1] ? "" : press[1];
  else if (press[0] === "turn") turn();
  else if (press[0] === "cancel") unpick();
  else if (press[0] === "zoom") toggleZoom();
  else line.connect();
  draw();
  if (press[0] === "tab" && state.tab) {
    byId("leaf").scrollTop = 0;
    byId("leaf").focus();
  }
}

nameField.value = stored("name") ?? "";
addEventListener("resize", draw);
document.addEventListener("click", ({ target }) => {
  const press = target instanceof Element && target.closest("button")?.dataset.press;
  if (press) obey(JSON.parse(press));
});
