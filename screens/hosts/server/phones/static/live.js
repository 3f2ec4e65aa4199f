// @ts-check
// The server sends the whole view at each change, and a heartbeat in between. Silence means that the line is dead.
import { useTheme } from "/pages/components.js";
import { address } from "./server.js";

// The parts of screens/hosts/server/phones/views.py that these pages read.
/** @typedef {import("/pages/components.js").Content} Content */
/** @typedef {import("/pages/components.js").Tile} Tile */
/** @typedef {{ number: number, text: string, change: string, marks: string[] }} Entry */
/** @typedef {{ id: string, name: string, playing: boolean, holdings: string[], tile: Tile }} Player */
/** @typedef {{ item: string, tile: Tile, sum?: Content | null }} Card */
/** @typedef {{ key: string, label: string, title: string, beside: string, icon: string }} Ask */
/**
 * @typedef {{ id: string, words: string, state: string, open: boolean, declined: boolean,
 *   answerable: boolean, own?: boolean, was?: string, quote?: import("./quotes.js").Quote | null }} Request
 */
/**
 * @typedef {{ id: string, title: string, tile: Tile | null, high: string, state: string,
 *   raises: [number, string][], other: Ask | null }} Auction
 */
/**
 * @typedef {{ id: string, tile: Tile, sum: Content | null, deeds: Card[], cards: Card[], cards_title: string,
 *   other: string[], asks: Ask[], requests: Request[], auction: Auction | null, entries: Entry[] }} Wallet
 */
/**
 * With no game, there is nothing after `game`.
 * @typedef {{ trouble: string, reports: { title: string, page: string, picture: string }[],
 *   themes: Record<"night" | "day", Record<string, string>>, game: string | null, title: string,
 *   result: string | null, players: Player[], prices: Card[], kitty: Tile | null }} View
 */
/** @typedef {View & Record<"chart" | "moment", import("/pages/components.js").Content | null> & { deeds: Card[], entries: Entry[], auction: Auction | null }} DisplayView */
/**
 * @typedef {View & { wallet?: Wallet, player?: (Player & { entries: Entry[] }) | null, knock?: string | null,
 *   notice?: string | null }} PhoneView
 */

const SILENCE_MS = 25_000;
const RETRY_MS = 1000;
const REFUSALS = [403, 429]; // an old link; too many phones
const trouble = /** @type {HTMLElement} */ (document.getElementById("trouble"));
const dark = matchMedia("(prefers-color-scheme: dark)");

/**
 * Follow the game, in the device's own choice of light or dark.
 * @template {View} V
 * @param {() => Record<string, string>} query
 * @param {(view: V) => void} receive
 * @returns {() => void} Connects again, for when the query has changed.
 */
export function follow(query, receive) {
  /** @type {EventSource | undefined} */
  let source;
  /** @type {View["themes"] | undefined} */
  let themes;
  let timer = 0;

  const applyTheme = () => themes && useTheme(dark.matches ? themes.night : themes.day);

  /** @param {number} ms */
  function again(ms) {
    clearTimeout(timer);
    timer = window.setTimeout(reopen, ms);
  }

  /** An `EventSource` does not say why it was refused, so the same is asked for again. */
  async function explain() {
    trouble.textContent ||= "Reconnecting… This may be out of date.";
    const reply = await fetch(address("/players/events", query())).catch(() => null);
    if (reply && REFUSALS.includes(reply.status)) trouble.textContent = await reply.text();
    else reply?.body?.cancel();
  }

  function reopen() {
    source?.close();
    clearTimeout(timer);
    if (document.hidden) return; // a browser has only six connections to a host, and each stream takes one
    source = new EventSource(address("/players/events", query()));
    again(SILENCE_MS);
    source.onmessage = ({ data }) => {
      again(SILENCE_MS);
      /** @type {V | null} */
      const view = JSON.parse(data);
      if (!view) return;
      trouble.textContent = view.trouble;
      themes = view.themes;
      applyTheme();
      receive(view);
    };
    source.onerror = () => {
      source?.close();
      explain();
      again(RETRY_MS);
    };
  }

  reopen();
  dark.addEventListener("change", applyTheme);
  document.addEventListener("visibilitychange", reopen);
  addEventListener("online", reopen);
  return reopen;
}
