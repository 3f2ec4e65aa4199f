// @ts-check
// Telling a screen reader what has happened.
import { make } from "./components.js";
import { byId, front } from "./paint.js";

const KEPT_ENTRIES = 5;
const MOST_SPOKEN = 3;

let heading = "";
/** @type {string[]} */
let texts = [];

/** @param {string} text */
export function speak(text) {
  byId("said").replaceChildren(text); // a new node, so the same words are said again
}

/** Its parts, with a pause between them. @param {Element} cell */
const wordsOf = (cell) =>
  [...cell.querySelectorAll("p, b, small, li, .heading")].map((part) => part.textContent).join(", ");

/** A new sheet is announced by its title, and the same sheet by whichever of its words have changed. @param {string} said */
export function describe(said) {
  const cells = front().root.querySelectorAll("div.cell:not(.stack, .cornered)");
  const now = [...cells, ...document.querySelectorAll(".tile:has(.after)")].map(wordsOf).filter(Boolean);
  const fresh = said === heading ? now.filter((text) => !texts.includes(text)).slice(0, MOST_SPOKEN) : [said];
  [heading, texts] = [said, now];
  if (fresh.length) speak(fresh.join(". "));
}

/** @param {string} entry */
export function logEntry(entry) {
  const log = byId("entries");
  log.append(make("p", "", entry));
  if (log.children.length > KEPT_ENTRIES) log.firstChild?.remove();
}
