// @ts-check
// What a wallet says for a moment: money in and out, bids, answers and refusals, with a tone if the player wants one.
import { make, withLook, words } from "/pages/components.js";
import { allow, play } from "/pages/sound.js";
import { recall, remember } from "/pages/storage.js";
import { part, tick } from "./elements.js";

const NEWS_MS = 6000;
const MOST_NEWS = 3;
const news = /** @type {HTMLElement} */ (document.getElementById("news"));
/** @type {{ seat: string, last: number, states: Map<string, string>, lot?: string, high?: string } | undefined} As last announced. */
let heard;

const sounding = () => recall("localStorage", "sound") === "on";

/** @param {string} text @param {string} colour @param {"in" | "out" | "request"} [tone] */
export function tell(text, colour, tone) {
  if (!text) return;
  const item = withLook(make("p", "bold", ...words(text)), { back: colour, ink: "dark" });
  news.append(item);
  if (news.children.length > MOST_NEWS) news.firstChild?.remove();
  setTimeout(() => item.remove(), NEWS_MS);
  if (tone && sounding()) play(tone);
}

/** Tell what is new in a wallet. @param {string} game @param {import("./live.js").Wallet} wallet */
export function announce(game, { id, entries, requests, auction }) {
  const seat = `${game} ${id}`;
  if (heard?.seat === seat) {
    const { last, states, lot, high } = heard;
    for (const { change, text } of entries.filter((entry) => entry.number > last && entry.change).reverse()) {
      const gain = change.startsWith("+");
      tell(`${change} ${text}`, gain ? "good" : "bad", gain ? "in" : "out");
    }
    for (const request of requests.filter((one) => states.get(one.id) !== one.state)) {
      if (request.answerable) tell(`${request.state}. Look under Waiting.`, "warn", "request");
      else if (request.declined) tell(`${request.words}. ${request.state}.`, "warn");
    }
    if (auction && auction.id !== lot) tell(`${auction.title}. Bid at the top of this page.`, "warn", "request");
    else if (auction && auction.high !== high)
      tell(`${auction.title}. ${auction.state} ${auction.high}`, "warn", "request");
  }
  const states = new Map(requests.map((one) => [one.id, one.state]));
  heard = { seat, last: entries[0]?.number ?? 0, states, lot: auction?.id, high: auction?.high };
}

function switchSound() {
  remember("localStorage", "sound", sounding() ? "off" : "on");
  if (sounding()) allow();
}

export const soundSwitch = () =>
  part("sound", { checked: sounding() }, ({ checked }) => [
    tick("Sound when money moves", { checked, onchange: switchSound, name: "sound" }),
  ]);

addEventListener("click", () => sounding() && allow());
