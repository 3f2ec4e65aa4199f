// @ts-check
// What the wallets and the display build from the components.
import { chip, draw, make, withLook } from "/pages/components.js";
import { place, refill } from "/pages/updating.js";

/** @typedef {import("/pages/components.js").Child} Child */
/** @typedef {{ id: string, data: unknown, build: () => Child[] }} Part */

export const SETTLE_MS = 600;
export const PANEL = { back: "panel", ink: "text" };
export const KEY = { back: "key", ink: "text" };
export const PRIMARY = { back: "accent", ink: "dark" };
export const QUIET = { back: "outline", ink: "text" };

/** @param {import("/pages/components.js").Content} content @param {Child[]} under */
export const panel = (content, ...under) => withLook(make("article", "", draw(content), ...under), PANEL);

/** @param {Child[]} panels */
export const grid = (panels) => make("div", "tiles", ...panels);

/** @param {string} text @param {string} name @param {() => unknown} onclick */
export function button(text, name, onclick, look = KEY, icon = "") {
  const element = withLook(make("button", "", draw({ kind: "Label", text, icon })), look);
  return Object.assign(element, { type: "button", name, onclick });
}

/** A button that a finger already on its way cannot press. It can hold the focus meanwhile. @param {HTMLButtonElement} element */
export function settling(element) {
  const { onclick } = element;
  Object.assign(element, { ariaDisabled: "true", onclick: null });
  setTimeout(() => Object.assign(element, { ariaDisabled: null, onclick }), SETTLE_MS);
  return element;
}

/** @param {Child} words @param {object} properties Of its checkbox. */
export function tick(words, properties) {
  return make("label", "tick", words, Object.assign(make("input", "switch"), { type: "checkbox" }, properties));
}

/** Entries as a sum, with what became of each before its words. @param {import("./live.js").Entry[]} list */
export function entries(list) {
  const sum = draw({ kind: "Sum", lines: list.map(({ text, change }) => ({ label: text, figures: [change] })) });
  list.forEach(({ marks }, at) => {
    sum.children[at]?.firstElementChild?.prepend(...marks.flatMap((text) => [chip({ text, colour: "warn" }), " "]));
  });
  return sum;
}

/**
 * One section of a page, which is empty if it has nothing to show.
 * @template Data
 * @param {string} id
 * @param {Data} data All that it depends on.
 * @param {(data: NonNullable<Data>) => Child[]} build
 * @returns {Part}
 */
export function part(id, data, build) {
  const empty = Array.isArray(data) && !data.length;
  return { id, data, build: () => (data && !empty ? build(data) : []) };
}

/** Only the parts that have changed are built again, so a reader keeps their place. @param {Part[]} parts */
export function show(parts) {
  const main = /** @type {HTMLElement} */ (document.querySelector("main"));
  const old = new Map([...main.children].map((section) => [section.id, section]));
  const sections = parts.map(({ id, data, build }) => {
    const section = /** @type {HTMLElement} */ (old.get(id) ?? Object.assign(make("section"), { id, tabIndex: -1 }));
    refill(section, data, () => [...make("div", "", ...build()).childNodes]);
    return section;
  });
  place(main, sections);
}

export const NO_GAME = part("none", "Waiting for the Banker to start a game.", (words) => [make("h1", "", words)]);
