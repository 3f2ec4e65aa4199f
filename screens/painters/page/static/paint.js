// @ts-check
// Turns a view from screens/painters/page/view.py into the page. A cell that has not changed keeps its element.
import { draw, make, useTheme, withLook } from "./components.js";
import { isStale, keepingFocus, place } from "./updating.js";

/** @typedef {import("./components.js").Content | { kind: "Stack", lines: Line[] }} Content */
/**
 * @typedef {{ width?: number, weight?: number, content?: Content, name?: string, enabled?: boolean,
 *   chosen?: boolean | null, label?: string, look?: import("./components.js").Look, fresh?: boolean,
 *   corner?: Cell }} Cell
 */
/** @typedef {{ cells: Cell[], height: number, grows: number, stretch: string, tight: boolean }} Line */
/** @typedef {"head" | "body" | "aside" | "foot"} Section */
/**
 * @typedef {{ sheet: string, edition: number, size: string, sections: Record<Section, Line[]>, ribbon: string,
 *   said: string, colours: Record<string, string>, sound: boolean, playing: boolean, depth: number }} View
 */

const KEPT_SCROLLS = 20;
const MOST_ROOMY_LINES = 14; // a longer body is not worth measuring
const [TALLEST_HEAD, SHORTEST_BODY] = [0.42, 0.25]; // of the screen
const TITLE = "div.cell > :is(.label.large.left, .headline) > b";

/** @param {string} id */
export const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** @type {Map<string, HTMLElement>} By what it shows, or by its name if it is a control. */
let kept = new Map();
/** @type {Map<string, HTMLElement>} */
let used = new Map();
/** @type {Map<string, number>} By sheet, so that Back finds a list where it was left. */
const scrolls = new Map();
let fittedFor = "";

/** The element that had this key last time, or else a new one. @param {string} key @param {keyof HTMLElementTagNameMap} tag */
function element(key, tag) {
  while (used.has(key)) key += "+";
  const found = kept.get(key) ?? make(tag);
  used.set(key, found);
  return found;
}

/** @param {HTMLElement} target @param {Cell} cell */
function dress(target, cell) {
  target.className = ["cell", cell.look && "filled", cell.fresh && "fresh"].filter(Boolean).join(" ");
  target.style.cssText = cell.width ? `--width: ${cell.width}` : `flex: ${cell.weight} 1 0`;
  if (cell.look) withLook(target, cell.look);
}

/** @param {HTMLButtonElement} button @param {Cell} cell */
function asControl(button, cell) {
  Object.assign(button, { name: cell.name, disabled: !cell.enabled, ariaLabel: cell.label });
  button.ariaPressed = typeof cell.chosen === "boolean" ? String(cell.chosen) : null;
}

/** @param {Cell} cell @returns {HTMLElement} */
function cellElement(cell) {
  const { content, corner, ...rest } = cell;
  if (corner) {
    const holder = element(`corner ${cell.name}`, "div");
    dress(holder, { width: cell.width, weight: cell.weight });
    holder.classList.add("cornered");
    holder.style.setProperty("--corner", String(corner.width));
    place(holder, [cellElement({ ...rest, content }), cellElement(corner)]);
    return holder;
  }
  if (content?.kind === "Stack") {
    const holder = element("stack", "div");
    dress(holder, cell);
    holder.classList.add("stack");
    place(
      holder,
      content.lines.map((line) => lineElement("stack", line)),
    );
    return holder;
  }
  // What is being typed belongs to its field, and is never written over.
  const data = content?.kind === "TextInput" ? rest : cell;
  const found = cell.name === undefined ? element(JSON.stringify(data), "div") : element(`name ${cell.name}`, "button");
  if (isStale(found, data)) {
    dress(found, cell);
    if (found instanceof HTMLButtonElement) asControl(found, cell);
    found.replaceChildren(...(content ? [draw(content)] : []));
  }
  return found;
}

/** @param {string} section @param {Line} line */
function lineElement(section, { cells, height, grows, stretch, tight }) {
  const found = element(`line ${section}`, "div");
  if (isStale(found, [height, grows, stretch, tight])) {
    found.className = ["line", grows && "grows", tight && "tight", height < 3 && "text"].filter(Boolean).join(" ");
    found.style.cssText = `--height: ${height}; --grows: ${grows}`;
    found.dataset.stretch = stretch;
  }
  place(found, cells.map(cellElement));
  return found;
}

/**
 * Use the room that there is: larger type, then the aside; or else let the head and foot scroll with the body.
 * While one sheet stays on one screen it only ever gives room up, so that its controls do not go to and fro.
 * @param {View} view
 */
function fit({ sheet, size, sections }) {
  const [main, scroller] = [byId("sheet"), byId("scroller")];
  const [head, aside, foot] = [byId("head"), byId("aside"), byId("foot")];
  const scrolling = () => [scroller, main].some((part) => part.scrollHeight > part.clientHeight);
  const screen = `${sheet} ${size} ${innerWidth} ${innerHeight} ${sections.aside.length}`;
  if (screen !== fittedFor) {
    fittedFor = screen;
    main.classList.toggle("roomy", sections.body.length <= MOST_ROOMY_LINES);
    aside.hidden = !sections.aside.length;
    if (head.parentElement === scroller) scroller.before(head);
    if (foot.parentElement === scroller) scroller.after(foot);
  }
  if (!aside.hidden && scrolling()) aside.hidden = true;
  if (main.classList.contains("roomy") && scrolling()) main.classList.remove("roomy");
  if (!scrolling()) return;
  const squeezed = () => scroller.clientHeight < SHORTEST_BODY * main.clientHeight;
  const tall = head.offsetHeight > TALLEST_HEAD * main.clientHeight;
  if (head.parentElement === main && (tall || squeezed())) scroller.prepend(head);
  if (foot.parentElement === main && squeezed()) scroller.append(foot);
}

/** The title is the page's heading. A sheet that shows none has one that is only spoken. @param {View} view */
function markTitle({ said }) {
  const shown = byId("sheet").querySelector(TITLE);
  if (shown) Object.assign(shown, { role: "heading", ariaLevel: "1" });
  const [spoken, text] = [byId("title"), said || document.title];
  spoken.toggleAttribute("hidden", Boolean(shown));
  if (spoken.textContent !== text) spoken.textContent = text;
}

/** @param {View} view */
export function paint(view) {
  const [main, scroller] = [byId("sheet"), byId("scroller")];
  const before = main.dataset.sheet ?? "";
  const fresh = before !== view.sheet;
  if (fresh) {
    scrolls.delete(before);
    scrolls.set(before, scroller.scrollTop);
    if (scrolls.size > KEPT_SCROLLS) scrolls.delete(scrolls.keys().next().value ?? "");
    kept.clear(); // so that a finger that is already down holds a button of the old sheet
  }
  if (isStale(document.documentElement, view.colours)) useTheme(view.colours);
  Object.assign(main.dataset, { sheet: view.sheet, edition: view.edition, size: view.size });
  Object.assign(byId("ribbon"), { textContent: view.ribbon, hidden: !view.ribbon });
  keepingFocus(main, () => {
    for (const [name, lines] of Object.entries(view.sections)) {
      place(
        byId(name),
        lines.map((line) => lineElement(name, line)),
      );
    }
    [kept, used] = [used, new Map()];
    markTitle(view);
    fit(view);
  });
  if (fresh) {
    scroller.scrollTop = scrolls.get(view.sheet) ?? 0;
    (main.querySelector("input") ?? main).focus({ preventScroll: true });
  }
}
