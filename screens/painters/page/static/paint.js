// @ts-check
// Shows a view from screens/painters/page/painter.py: a page, and perhaps a panel that has risen over it.
import { draw, inked, make, useTheme, words } from "./components.js";
import { Layer } from "./layer.js";
import { isStale, keepingFocus } from "./updating.js";

/** @typedef {import("./layer.js").Sections} Sections */
/**
 * @typedef {{ sheet: string, edition: number, size: string, page: Sections, panel: Sections | null,
 *   after: Record<string, import("./components.js").Chip>, ribbon: string, said: string,
 *   colours: Record<string, string>, moment: import("./components.js").Content | null, sound: boolean,
 *   playing: boolean, depth: number }} View
 */

const KEPT_PLACES = 20;
const LEAST_MOMENT = 4; // lines
const LONG_FORECAST = 12; // letters
const LEAST_ROOM = 19; // lines under the page's head; with less, a panel that would scroll takes the whole screen
const TITLE = "div.cell > :is(.label.large.left, .headline) > b";

/** @param {string} id */
export const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

const main = byId("sheet");
const [page, panel] = [new Layer(byId("page")), new Layer(byId("panel"))];
/** @type {Map<string, { scroll: number, focus: string }>} By sheet, so that Back finds it as it was left. */
const places = new Map();
let fittedFor = "";
/** @type {Element | null} */
let lit = null;

/** The layer that takes taps. */
export const front = () => (panel.root.hidden ? page : panel);

/** On each tile, what the panel would leave there. @param {View["after"]} after */
function foretell(after) {
  for (const old of page.head.querySelectorAll(".after")) old.remove();
  for (const cell of page.root.querySelectorAll(".head .cornered > :first-child, [data-foretold]"))
    cell.toggleAttribute("data-foretold", Object.hasOwn(after, cell.getAttribute("name") ?? ""));
  for (const [name, { text, colour }] of Object.entries(after)) {
    const note = make(
      "span",
      "after",
      text.length < LONG_FORECAST && make("small", "", "after this "),
      inked(make("b", "", ...words(text)), colour),
    );
    page.head.querySelector(`[name="${CSS.escape(name)}"] .tile .value`)?.after(note);
  }
}

/** While one sheet stays on one screen its layer only ever gives room up, so that no control goes to and fro. @param {View} view */
function fit(view) {
  const [layer, { style, classList }] = [front(), panel.root];
  const screen = `${view.sheet} ${innerWidth} ${innerHeight} ${view.size}`;
  if (screen !== fittedFor) {
    fittedFor = screen;
    layer.unfold();
    classList.remove("whole-screen");
    style.removeProperty("--reached");
  }
  if (view.panel) {
    const covered = Math.max(page.head.getBoundingClientRect().bottom, page.root.offsetTop);
    const cramped = main.clientHeight - covered < LEAST_ROOM * byId("unit").offsetHeight;
    style.setProperty("--top", `${covered}px`);
    style.setProperty("--ribbon", `${page.root.offsetTop}px`);
    if (cramped && layer.scrolls) classList.add("whole-screen");
  }
  layer.fold(main.clientHeight);
  if (view.panel) style.setProperty("--reached", `${panel.root.offsetHeight}px`);
}

/** As much of the page's body as is in view, down to any cell that must stay in sight. */
function roomForAMoment() {
  const above = page.head.getBoundingClientRect();
  const below = [page.foot, page.body.querySelector(".in_sight"), panel.root.hidden ? null : panel.root];
  const top = Math.max(above.bottom, 0);
  const end = Math.min(innerHeight, ...below.map((part) => part?.getBoundingClientRect().top ?? innerHeight));
  return new DOMRect(above.x, top, above.width, end - top);
}

/** A panel that leaves a moment no room lends it its title. @param {View["moment"]} moment */
function showMoment(moment) {
  const stage = byId("moment");
  if (isStale(stage, moment)) stage.replaceChildren(...(moment ? [draw(moment)] : []));
  stage.hidden = !moment;
  if (!moment) return;
  const room = roomForAMoment();
  const brief = room.height < LEAST_MOMENT * byId("unit").offsetHeight;
  const box = brief ? panel.root.querySelector(".spare")?.getBoundingClientRect() : room;
  stage.classList.toggle("brief", brief);
  stage.hidden = !box;
  if (box)
    stage.style.cssText = `--top: ${box.top}px; --height: ${box.height}px; left: ${box.x}px; width: ${box.width}px`;
}

/** The title is the page's heading. A sheet that shows none has one that is only spoken. @param {View} view */
function markTitle({ said }) {
  const shown = front().root.querySelector(TITLE);
  if (shown) Object.assign(shown, { role: "heading", ariaLevel: "1" });
  const [spoken, text] = [byId("title"), said || document.title];
  spoken.toggleAttribute("hidden", Boolean(shown));
  if (spoken.textContent !== text) spoken.textContent = text;
}

/** @param {string} sheet */
function leave(sheet) {
  places.delete(sheet);
  places.set(sheet, { scroll: front().scroller.scrollTop, focus: document.activeElement?.getAttribute("name") ?? "" });
  if (places.size > KEPT_PLACES) places.delete(places.keys().next().value ?? "");
}

/** @param {string} sheet @param {string} last The sheet before, whose list may now stand beside this one. */
function arrive(sheet, last) {
  const [{ root, scroller, beside }, was] = [front(), places.get(sheet)];
  scroller.scrollTop = was?.scroll ?? 0;
  beside.scrollTop ||= places.get(last)?.scroll ?? 0;
  const wanted = root.querySelector("input") ?? root.querySelector(`[name="${CSS.escape(was?.focus ?? "")}"]:enabled`);
  /** @type {HTMLElement} */ (wanted ?? main).focus({ preventScroll: true });
}

/** @param {View} view */
export function paint(view) {
  const last = main.dataset.sheet ?? "";
  const fresh = last !== view.sheet;
  if (fresh) leave(last);
  if (isStale(document.documentElement, view.colours)) useTheme(view.colours);
  Object.assign(main.dataset, { sheet: view.sheet, edition: view.edition, size: view.size });
  Object.assign(byId("ribbon"), { textContent: view.ribbon, hidden: !view.ribbon });
  keepingFocus(main, () => {
    page.show(view.page);
    panel.show(view.panel ?? { head: [], beside: null, body: [], foot: [] }, fresh);
    panel.root.hidden = byId("behind").hidden = !view.panel;
    page.root.inert = Boolean(view.panel);
    foretell(view.after);
    markTitle(view);
    fit(view);
    showMoment(view.moment);
  });
  if (fresh) arrive(view.sheet, last);
  const chosen = front().root.querySelector("[aria-pressed=true]:has(> .list-row:not(.switched))");
  if (chosen !== lit) chosen?.scrollIntoView({ block: "nearest" });
  lit = chosen;
}
