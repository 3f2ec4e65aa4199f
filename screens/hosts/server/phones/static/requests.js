// @ts-check
// What a wallet has sent or been offered, and the open auction.
import { figure, make } from "/pages/components.js";
import { button, PRIMARY, panel, part, QUIET, settling } from "./elements.js";
import { earlierTerms, quoteDetails } from "./quotes.js";

/** @typedef {(command: string, body: object) => void} Send */

/** @param {import("./live.js").Request} request @param {Send} send */
function requestPanel({ id, words, state, open, answerable, own, was, quote }, send) {
  const answer = (label = "", terms = /** @type {string | null} */ (null)) =>
    settling(button(label, `${label} ${id}`, () => send("answer", { id, terms }), terms ? PRIMARY : QUIET));
  const agree = answerable && answer(was ? "Agree" : "Accept", quote?.terms);
  const details = quote && [
    earlierTerms(was ?? ""),
    quote.refused && make("p", "refusal", quote.words),
    ...quoteDetails(quote),
  ];
  return panel(
    { kind: "Label", text: words, detail: state, left: true },
    details && make("div", "quote", ...details),
    open && make("nav", "", answer(own ? "Withdraw" : "Decline"), agree),
  );
}

/** @param {import("./live.js").Request[]} list @param {Send} send */
export const requestList = (list, send) => make("div", "list", ...list.map((one) => requestPanel(one, send)));

/** With no `send`, it only shows. @param {import("./live.js").Auction | null} auction @param {Send} [send] @param {(ask: string) => void} [open] */
export const auctionPart = (auction, send, open) =>
  part("auction", auction, ({ id, title, tile, high, state, raises, other }) => {
    const bids = raises.map(([amount, text], step) =>
      settling(button(text, `raise ${step}`, () => send?.("bid", { auction: id, amount }), PRIMARY)),
    );
    const typed = other && button(other.label, other.key, () => open?.(other.key));
    const standing = panel({ kind: "Label", text: title, detail: state, left: true }, high && figure(high));
    return [make("div", "lot", standing, tile && panel(tile)), typed && make("nav", "", ...bids, typed)];
  });
