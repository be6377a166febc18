// The small things that the page is built of. Words only ever become text nodes.

/** @import {Colour, Entry, Gauge} from "./sheet.js" */
/** @typedef {Node | string | false | null | undefined} Child */

/** @param {string} id */
export function byId(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/** @param {string} tag @param {string} classes @param {...Child} children */
export function make(tag, classes, ...children) {
  const element = document.createElement(tag);
  element.className = classes;
  element.append(...present(children));
  return element;
}

/** @param {Child[]} children */
function present(children) {
  return /** @type {(Node | string)[]} */ (children.filter(Boolean));
}

/**
 * Replaces an element's children, but leaves those that would look the same: a finger or a screen reader
 * may be on one.
 * @param {HTMLElement} element @param {...Child} children
 */
export function fill(element, ...children) {
  const wanted = make("div", "", ...children);
  Array.from(wanted.childNodes).forEach((child, index) => {
    const old = element.childNodes[index];
    if (!old) element.append(child);
    else if (!old.isEqualNode(child)) old.replaceWith(child);
  });
  while (element.childNodes.length > present(children).length) element.lastChild?.remove();
}

/** @param {string} picture */
export function url(picture) {
  return `url("/art/${picture}")`;
}

/** @param {HTMLElement} element @param {Record<string, string | number | Colour | null>} values */
export function styled(element, values) {
  for (const [name, value] of Object.entries(values)) {
    const text = Array.isArray(value) ? `rgb(${value.join(",")})` : value;
    if (text !== null) element.style.setProperty(`--${name}`, String(text));
  }
  return element;
}

/** @param {HTMLElement} element @param {Record<string, string | boolean>} values */
export function labelled(element, values) {
  for (const [name, value] of Object.entries(values)) element.setAttribute(`aria-${name}`, String(value));
  return element;
}

/** @param {string} name */
export function icon(name) {
  return styled(make("span", "icon"), { picture: url(`icons/${name}.png`) });
}

/** @param {string} name @param {string} classes */
export function picture(name, classes) {
  return styled(make("span", classes), { picture: url(name) });
}

/**
 * One listener in main.js does what `press` says.
 * @param {string} classes @param {import("./state.js").Press} press @param {...Child} children
 */
export function button(classes, press, ...children) {
  const element = make("button", classes, ...children);
  element.dataset.press = JSON.stringify(press);
  return element;
}

/** @param {Gauge} gauge */
export function pips({ kind, value, most, label }) {
  const each = Array.from({ length: most }, (_, index) =>
    picture(`skin/${kind}${index < value ? "" : "_empty"}.webp`, "pip"),
  );
  const row = labelled(make("span", "pips", ...each), label ? { label } : { hidden: true });
  row.setAttribute("role", "img");
  return row;
}

/** @param {number} cost */
export function price(cost) {
  return cost > 0 && pips({ kind: "gem", value: cost, most: cost, label: "" });
}

/** @param {Entry} shown @param {string} heading */
export function entry(shown, heading) {
  const words = make(
    "div",
    "words",
    make("div", "head", make(heading, "title", shown.title), ...shown.gauges.map(pips)),
    ...shown.lines.map((line) => make("p", "", line)),
  );
  const face = shown.picture && make("span", "face", picture(shown.picture, "likeness"));
  return styled(make("div", "entry", face, words), { colour: shown.colour });
}

/** @param {Entry} shown */
export function patch(shown) {
  return make("div", "patch", entry(shown, "h3"));
}
