// The map: a button for each cell, over pictures. It scrolls as any page does.

import { button, byId, fill, icon, labelled, make, picture, price, styled, url } from "./parts.js";
import { sameCell } from "./sheet.js";
import { onShow, openOffers, state } from "./state.js";

/** @import {Cell, Figure, Layer, Offer, Play, Spot} from "./sheet.js" */

/** Pixels across a cell. */
const CLOSEST = 104;
const SMALLEST_TARGET = 46;

let whole = false;
let placed = "";

export function toggleZoom() {
  whole = !whole;
}

/** @param {HTMLElement} element @param {Cell} cell */
function at(element, [x, y]) {
  element.classList.add("at");
  return styled(element, { x, y });
}

/** @param {Layer[]} layers @param {Cell} cell */
function stack(layers, cell) {
  const each = layers.map(({ picture: name, tint }) => styled(picture(name, tint ? "tinted" : "layer"), { tint }));
  return at(make("div", "", ...each), cell);
}

/** @param {Figure} shown @param {number} index @param {Figure[]} all */
function figure({ picture: name, height, frames, ring }, index, all) {
  const sheet = /** @type {HTMLImageElement} */ (make("img", ""));
  sheet.src = `/art/${name}`;
  sheet.alt = "";
  const aside = (index - (all.length - 1) / 2) * Math.min(0.3, 0.75 / all.length);
  const element = make("span", ring ? "figure ringed" : "figure", make("span", "frame", sheet));
  return styled(element, { height, frames, ring, aside, picture: url(name) });
}

/** @param {Spot} spot @param {Offer | undefined} offer */
function target(spot, offer) {
  const marked = offer && !offer.far && !offer.preview.length;
  const previewed = offer?.preview.length ? " previewed" : "";
  const element = button(
    `cell${offer && !offer.far ? " offered" : ""}${marked && offer.warning ? " risky" : ""}${previewed}`,
    ["cell", spot.cell],
    spot.icon && styled(make("span", "badge", icon(spot.icon)), { colour: spot.colour }),
    spot.faces.length > 0 && make("span", "dice", ...spot.faces.map((face) => make("span", "", face))),
    marked && make("span", "offer", icon(offer.icon), price(offer.cost)),
  );
  const label = [spot.title, spot.where, spot.text, offer?.title].filter(Boolean).join("\n");
  return at(labelled(element, { label, pressed: sameCell(spot.cell, state.cell) }), spot.cell);
}

/** @param {Cell} start @param {Offer} offer */
function trail(start, { path, warning }) {
  return path.flatMap(([x, y], index) => {
    const [fromX, fromY] = path[index - 1] ?? start;
    const step = (/** @type {number} */ share) =>
      at(make("div", warning ? "step risky" : "step"), [fromX + (x - fromX) * share, fromY + (y - fromY) * share]);
    return Math.abs(x - fromX) + Math.abs(y - fromY) === 1 ? [0.25, 0.5, 0.75, 1].map(step) : [];
  });
}

/** An arrow out of each open side of a tile that is being turned. @param {Cell} cell @param {Offer} offer */
function openings([x, y], { opens }) {
  return opens.map(([toX, toY]) =>
    styled(at(make("div", "opening", icon("down")), [toX, toY]), { angle: `${Math.atan2(x - toX, toY - y)}rad` }),
  );
}

/** @param {Play} play */
export function drawMap(play) {
  const { spots, lamps } = play;
  const cells = byId("cells");
  if (!cells.children.length) {
    for (const name of ["ground", "lit", "ways", "figures", "targets"]) cells.append(make("div", name));
  }
  const [ground, lit, ways, figures, targets] = /** @type {HTMLElement[]} */ (Array.from(cells.children));
  const [offer] = onShow().offers;
  const offers = openOffers();
  const pool = (/** @type {Cell} */ [x, y]) =>
    `radial-gradient(circle calc(1.25 * var(--size)) at calc((${x + 0.5} - var(--left)) * var(--size)) ` +
    `calc((${y + 0.5} - var(--top)) * var(--size)), #000 30%, transparent)`;
  styled(lit, { pools: lamps.map(pool).join(",") || "none" });
  fill(ground, ...spots.map((spot) => stack(spot.layers, spot.cell)));
  fill(lit, ...spots.map((spot) => stack(spot.lit, spot.cell)));
  const marks = offer?.cell && [stack(offer.preview, offer.cell), ...openings(offer.cell, offer)];
  fill(ways, ...(marks ? [...marks, ...trail(play.centre, offer)] : []));
  const peopled = spots.filter((spot) => spot.figures.length);
  fill(figures, ...peopled.map((spot) => at(make("div", "", ...spot.figures.map(figure)), spot.cell)));
  const named = spots.filter((spot) => spot.title);
  fill(targets, ...named.map((spot) => target(spot, offers.find((each) => sameCell(each.cell, spot.cell)))));
  frame(play);
}

/** @param {Cell[]} cells */
function bounds(cells) {
  const [xs, ys] = [0, 1].map((axis) => cells.map((cell) => cell[axis]));
  const [left, top] = [Math.min(...xs), Math.min(...ys)];
  return { left, top, columns: Math.max(...xs) - left + 1, rows: Math.max(...ys) - top + 1 };
}

/** Shows every marked place, as far as a finger allows. It scrolls only when they change. @param {Play} play */
function frame({ spots, centre: [x, y], lamps, offers, ground }) {
  const [map, cells] = [byId("map"), byId("cells")];
  const marked = offers.flatMap(({ cell, choice, far }) => (cell && choice === "" && !far ? [cell] : []));
  const reach = marked.length ? 1 : 2;
  /** @type {Cell[]} */
  const near = [[x - reach, y - reach], [x + reach, y + reach], ...marked];
  const [all, wanted] = [bounds([...spots.map((spot) => spot.cell), ...(ground ? near : [])]), bounds(near)];
  const fitting = (/** @type {number} */ columns, /** @type {number} */ rows) =>
    Math.min(map.clientWidth / columns, map.clientHeight / rows);
  const close = lamps.length ? fitting(wanted.columns + 0.4, wanted.rows + 0.4) : fitting(5, 5);
  const far = fitting(all.columns, all.rows);
  const size = Math.floor(Math.min(CLOSEST, whole ? far : Math.max(SMALLEST_TARGET, far, close)));
  styled(map, { ...all, size: `${size}px`, ground: ground ? url(ground) : "none" });
  styled(map, { origin: `${cells.offsetLeft}px ${cells.offsetTop}px` });
  const placing = JSON.stringify([all, wanted, size, map.clientWidth, map.clientHeight]);
  if (placing !== placed) {
    placed = placing;
    map.scrollTo({
      left: cells.offsetLeft + (wanted.left - all.left + wanted.columns / 2) * size - map.clientWidth / 2,
      top: cells.offsetTop + (wanted.top - all.top + wanted.rows / 2) * size - map.clientHeight / 2,
    });
  }
}
