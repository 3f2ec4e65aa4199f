// @ts-check
// The open form. The server describes it, and quotes it as it is filled in and as the game moves, so no rule is here.
import { make, words } from "/pages/components.js";
import { recall, remember } from "/pages/storage.js";
import { refill } from "/pages/updating.js";
import { SETTLE_MS } from "./elements.js";
import { showFields, textsIn } from "./fields.js";
import { earlierTerms, quoteDetails } from "./quotes.js";
import { post } from "./server.js";

/** @typedef {import("./quotes.js").Quote} Quote */
/** @typedef {{ title: string, send: string, fields: import("./fields.js").Field[], quote: Quote }} Described */
/**
 * All that a reload must bring back. `id` is one for the form, however often it is sent.
 * @typedef {{ game: string, ask: string, id: string, answers: Record<string, string>,
 *   seen: { answers: string, terms: string, words: string } | null, was: string }} Draft
 */

const [QUOTE_MS, RETRY_MS] = [200, 1000];
const dialog = /** @type {HTMLDialogElement} */ (document.querySelector("dialog"));
const form = /** @type {HTMLFormElement} */ (dialog.querySelector("form"));
const [heading, holder, quoted, refusal, buttons] = /** @type {HTMLElement[]} */ ([...form.children]);
const [cancel, send] = buttons.querySelectorAll("button");
/** @type {Draft | null} */
let draft = JSON.parse(recall("sessionStorage", "form") || "null");
let [stale, quoting, sending, settlesAt] = [false, false, false, 0];

const keep = () => remember("sessionStorage", "form", JSON.stringify(draft));

/** It can be sent only on a quote for just what it now holds, which has stood long enough to be read. */
function allowSending() {
  const wait = settlesAt - performance.now();
  send.disabled = sending || wait > 0 || !draft?.seen?.terms || draft.seen.answers !== JSON.stringify(draft.answers);
  if (wait > 0) setTimeout(allowSending, wait);
}

/** @param {Draft} open @param {Described} described @param {string} answers Those that were quoted. */
function show(open, { title, send: sendLabel, fields, quote }, answers) {
  if (open.seen && [answers, ""].includes(open.seen.answers) && open.seen.terms !== quote.terms) {
    open.was ||= open.seen.terms && open.seen.words;
    settlesAt = performance.now() + SETTLE_MS;
  }
  heading.textContent = title;
  send.textContent = sendLabel;
  showFields(holder, fields, open.answers);
  // A field that has gone takes its text with it, which the quote has already left out.
  const current = answers === JSON.stringify(open.answers);
  open.answers = textsIn(holder);
  open.seen = { answers: current ? JSON.stringify(open.answers) : answers, terms: quote.terms, words: quote.words };
  const sentence = quote.terms
    ? make(
        "p",
        "",
        make("small", "", open.ask.startsWith("bid ") ? "If it wins: " : "If it is approved: "),
        ...words(`“${quote.words}”`),
      )
    : make("p", quote.refused ? "refusal" : "quiet", ...words(quote.words));
  const parts = [open.was !== quote.words && earlierTerms(open.was), sentence, ...quoteDetails(quote)];
  quoted.replaceChildren(...make("div", "", ...parts).childNodes);
}

/** Ask for a fresh quote: one at a time, and no more often than the server allows. */
async function requote() {
  stale = true;
  if (quoting) return;
  quoting = true;
  while (stale && draft) {
    const [open, answers] = [draft, JSON.stringify(draft.answers)];
    stale = false;
    const {
      reply,
      refusal: why,
      passing,
    } = await post("quote", { game: open.game, ask: open.ask, answers: open.answers });
    if (open !== draft) continue;
    if (reply) show(open, reply, answers);
    else {
      open.seen &&= { ...open.seen, answers: "" };
      quoted.replaceChildren(make("p", "refusal", why));
      stale ||= Boolean(passing);
    }
    if (!dialog.open) dialog.showModal();
    keep();
    allowSending();
    await new Promise((resolve) => setTimeout(resolve, passing ? RETRY_MS : QUOTE_MS));
  }
  quoting = false;
}

/** @param {Draft | null} next */
function change(next) {
  draft = next;
  keep();
  for (const part of [heading, quoted, refusal]) part.replaceChildren();
  refill(holder, null, () => []);
  allowSending();
  if (next) return requote();
  dialog.close();
  if (history.state?.form) history.back();
}

/** @param {string} game @param {string} ask */
export function openForm(game, ask) {
  const id = crypto.getRandomValues(new Uint32Array(4)).join("-");
  if (!history.state?.form) history.pushState({ form: true }, ""); // so that Back closes the form, and not the wallet
  change({ game, ask, id, answers: {}, seen: null, was: "" });
}

/**
 * The game has moved, or the page has been loaded. A copied card is good for the next game too.
 * @param {string} game Empty if the phone has no seat.
 */
export function followGame(game) {
  if (!draft) return;
  if (!game || (game !== draft.game && !/^(new )?card /.test(draft.ask))) return change(null);
  draft.game = game;
  requote();
}

form.oninput = () => {
  if (!draft) return;
  Object.assign(draft, { answers: textsIn(holder), was: "" });
  refusal.textContent = "";
  keep();
  allowSending();
  requote();
};

form.onsubmit = async (event) => {
  event.preventDefault();
  if (!draft?.seen || send.disabled) return;
  const { game, id, ask, answers, seen } = draft;
  sending = true;
  allowSending();
  refusal.textContent = (await post("request", { game, id, ask, answers, terms: seen.terms })).refusal;
  sending = false;
  if (refusal.textContent) {
    refusal.scrollIntoView({ block: "nearest" });
    requote();
  } else {
    change(null);
    scrollTo(0, 0);
  }
};

cancel.onclick = dialog.oncancel = () => change(null);
history.scrollRestoration = "manual"; // or closing a form would scroll away from its request
addEventListener("popstate", () => draft && !history.state?.form && change(null));
