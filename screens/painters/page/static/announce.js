// @ts-check
// Telling the table what has happened: to a screen reader in words, and a payment in large figures.
import { badge, figure, make } from "./components.js";
import { byId } from "./paint.js";

/** @typedef {import("./components.js").Badge | string} Party A player, or the name of another holder. */
/** @typedef {{ amount: string, payer: Party, payee: Party }} Payment */

const KEPT_ENTRIES = 5;
const MOST_SPOKEN = 3;
const PAYMENT_MS = 1500;

let heading = "";
/** @type {string[]} */
let texts = [];
let timer = 0;

/** @param {string} text */
export function speak(text) {
  byId("said").replaceChildren(text); // a new node, so the same words are said again
}

/** Its parts, with a pause between them. @param {Element} cell */
const wordsOf = (cell) =>
  [...cell.querySelectorAll("p, b, small, li, .heading")].map((part) => part.textContent).join(", ");

/** A new sheet is announced by its title, and the same sheet by whichever of its words have changed. @param {string} said */
export function describe(said) {
  const cells = byId("sheet").querySelectorAll("div.cell:not(.stack, .cornered)");
  const now = [...cells].map(wordsOf).filter(Boolean);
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

export function hidePayment() {
  byId("payment").hidden = true;
}

/** @param {Party} party */
const named = (party) =>
  typeof party === "string"
    ? make("span", "", make("bdi", "", party))
    : make("span", "", badge(party), make("bdi", "", party.name));

/** It takes no taps, and goes at the next one. @param {Payment} payment */
export function showPayment({ amount, payer, payee }) {
  const element = byId("payment");
  element.replaceChildren(figure(amount), make("p", "", named(payer), "→", named(payee)));
  element.hidden = false;
  clearTimeout(timer);
  timer = setTimeout(hidePayment, PAYMENT_MS);
}
