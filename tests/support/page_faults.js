// @ts-check
// What the tour looks for on a painted sheet. Each fault is a sentence that begins with its kind.

const [LEAST_TEXT, LEAST_TARGET] = [14, 44];
const SLACK = 0.6; // px, for rounding
const FIGURE = /[+−]?\$[\d,]*\d|(?<=^|[\s(+−▲▼])\d[\d,]*\d\b/g; // but not the digits of a link or a path
const USUAL_WORD = /\b[A-Z]?[a-z]{2,9}\b/g;
const SCROLLERS = ".scroller, .beside";
const INK = 0.7; // the share of a line's box that its letters reach

/** @typedef {{ left: number, top: number, right: number, bottom: number }} Box */
/** @typedef {{ box: Box, element: Element, words: string }} Piece */

/** @param {Box} a @param {Box} b */
const meet = (a, b) =>
  Math.min(a.right, b.right) - Math.max(a.left, b.left) > SLACK &&
  Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > SLACK;

/** @param {Box} inner @param {Box} outer */
const within = (inner, outer) =>
  Math.min(inner.left - outer.left, outer.right - inner.right, inner.top - outer.top, outer.bottom - inner.bottom) >
  -SLACK;

/** The boxes of some text, one for each line. @param {Node} node @returns {Box[]} */
function inkOf(node, start = 0, end = node.textContent?.length ?? 0) {
  const range = new Range();
  range.setStart(node, start);
  range.setEnd(node, end);
  return [...range.getClientRects()]
    .filter(({ width }) => width > 0)
    .map(({ left, right, top, bottom, height }) => {
      const margin = (height * (1 - INK)) / 2;
      return { left, right, top: top + margin, bottom: bottom - margin };
    });
}

/** Its cell, and whatever in that cell would clip it. @param {Element} element */
function framesOf(element) {
  const frames = [];
  for (let at = element; at.parentElement; at = at.parentElement) {
    if (at.matches(".cell")) return [...frames, at];
    if (getComputedStyle(at).overflow !== "visible") frames.push(at);
  }
  return frames;
}

/** @param {Element} sheet */
function* textsIn(sheet) {
  const walker = document.createTreeWalker(sheet, NodeFilter.SHOW_TEXT);
  for (let node = walker.nextNode(); node; node = walker.nextNode()) {
    const [element, words] = [node.parentElement, node.textContent ?? ""];
    if (words.trim() && element?.checkVisibility({ visibilityProperty: true }) && !element.closest(".spoken"))
      yield { node, element, words };
  }
}

/** What has been scrolled out of sight lies over nothing. @param {Piece} a @param {Piece} b */
function collide(a, b) {
  if (!meet(a.box, b.box)) return false;
  const [one, other] = [a.element.closest(SCROLLERS), b.element.closest(SCROLLERS)];
  const inSight = (/** @type {Element | null} */ part, /** @type {Piece} */ piece) =>
    !part || meet(piece.box, part.getBoundingClientRect());
  return one === other || (inSight(one, b) && inSight(other, a));
}

/** @param {Piece[]} pieces @param {(a: Piece, b: Piece) => boolean} meant */
function* overlaps(pieces, meant) {
  for (const [at, a] of pieces.entries()) {
    for (const b of pieces.slice(at + 1)) {
      if (collide(a, b) && !meant(a, b)) yield `overlap: ${a.words} and ${b.words}`;
    }
  }
}

/** @param {Element} element @returns {Piece} */
const pieceOf = (element) => ({ box: element.getBoundingClientRect(), element, words: element.textContent ?? "" });

/** @param {Element} sheet */
function* faultsIn(sheet) {
  /** @type {Piece[]} */
  const texts = [];
  for (const { node, element, words } of textsIn(sheet)) {
    if (Number.parseFloat(getComputedStyle(element).fontSize) < LEAST_TEXT) yield `small text: ${words}`;
    const frames = framesOf(element).map((frame) => frame.getBoundingClientRect());
    const cut = (/** @type {Box[]} */ boxes) => boxes.some((box) => frames.some((frame) => !within(box, frame)));
    const boxes = inkOf(node);
    for (const { 0: figure, index } of words.matchAll(FIGURE)) {
      const parts = inkOf(node, index, index + figure.length);
      const broken = parts.some(({ top }) => top !== parts[0]?.top);
      if (broken || cut(parts)) yield `cut figure: ${figure} in ${words}`;
    }
    for (const { 0: word, index } of element.closest("button > .label") ? words.matchAll(USUAL_WORD) : []) {
      if (inkOf(node, index, index + word.length).length > 1) yield `broken word: ${word}`;
    }
    if (cut(boxes)) yield `cut text: ${words}`;
    texts.push(...boxes.map((box) => ({ box, element, words })));
  }
  for (const control of sheet.querySelectorAll("button, input")) {
    const { width, height } = control.getBoundingClientRect();
    if (Math.min(width, height) < LEAST_TARGET - 0.01) yield `small target: ${control.textContent}`;
  }
  const cells = [...sheet.querySelectorAll(".cell:not(:empty, .stack, .cornered)")].map(pieceOf);
  const corners = [...sheet.querySelectorAll(".cornered:not(:has(.after)) > :last-child")].map(pieceOf);
  yield* overlaps(cells, (a, b) => a.element.matches(".cornered > *") && a.element.nextSibling === b.element);
  yield* overlaps([...corners, ...texts], (a, b) => a.element.contains(b.element));
  for (const part of [document.documentElement, sheet, ...sheet.querySelectorAll(SCROLLERS)]) {
    if (part.scrollWidth > part.clientWidth) yield `sideways scroll: ${part.id || part.className}`;
  }
}

/** The page, and any panel over it. */
const layers = () => [...document.querySelectorAll(".layer:not([hidden])")];

/** The faults of the layer in front, and of what it writes on the tiles behind. */
export function layoutFaults() {
  const parts = [...layers().slice(-1), ...document.querySelectorAll("#page .head:has(.after)")];
  return [...new Set(parts.flatMap((part) => [...faultsIn(part)]))];
}

/** The players whose cash is not in full view. */
export function coveredCash() {
  const [, panel] = layers();
  const view = { left: 0, top: 0, right: innerWidth, bottom: panel?.getBoundingClientRect().top ?? innerHeight };
  const tiles = [...document.querySelectorAll("#page button:has(> .player)")];
  const hidden = tiles.filter((tile) => !within(pieceOf(tile.querySelector(".value") ?? tile).box, view));
  return tiles.length ? hidden.map((tile) => tile.getAttribute("name")) : ["everyone"];
}

/** The tallest band of the layer in front that has no words, control or picture, as a share of the screen. */
export function blankBand() {
  const front = /** @type {Element} */ (layers().at(-1));
  const words = [...textsIn(front)].flatMap(({ node }) => inkOf(node));
  const things = [...front.querySelectorAll("button, input, svg")].map((one) => pieceOf(one).box);
  let { top: reached, bottom } = front.getBoundingClientRect();
  let tallest = 0;
  for (const box of [...words, ...things, { top: bottom, bottom }].sort((a, b) => a.top - b.top)) {
    tallest = Math.max(tallest, Math.min(box.top, bottom) - reached);
    reached = Math.max(reached, box.bottom);
  }
  return tallest / innerHeight;
}

/** @typedef {{ id: string, impact: string, nodes: { html: string, failureSummary: string }[] }} Violation */

/** The serious and critical breaches of WCAG A and AA. axe-core must have been loaded. */
export async function axeFindings() {
  const runOnly = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa"];
  const options = { runOnly, resultTypes: ["violations"], selectors: false, preload: false };
  /** @type {{ violations: Violation[] }} */
  const { violations } = await Reflect.get(window, "axe").run(options);
  return violations
    .filter(({ impact }) => impact === "serious" || impact === "critical")
    .flatMap(({ id, nodes }) => nodes.map(({ html, failureSummary }) => `${id}: ${html} ${failureSummary}`));
}
