// @ts-check
// The display, for a television or a spare tablet. It only looks.
import { draw, make } from "/pages/components.js";
import { entries, grid, NO_GAME, panel, part, show } from "./elements.js";
import { follow } from "./live.js";
import { auctionPart } from "./requests.js";

const ENTRIES = 3;
const PHONE_WIDTH = 600; // px; a phone is held, so it can scroll
const LEGIBLE = 15; // px
const [SMALLEST, STEP] = [0.5, 0.04]; // of the usual size of type
const MOMENT_MS = 5000;
const stage = document.body.appendChild(Object.assign(make("aside"), { id: "moment", hidden: true }));
let [last, timer] = ["", 0]; // the game and the entry last shown

/** Nobody can scroll a television, so the type shrinks until all is in view. Failing that, details go. */
function fit() {
  const root = document.documentElement;
  for (const crowded of [false, true]) {
    root.classList.toggle("crowded", crowded);
    for (let size = 1; size > SMALLEST; size -= STEP) {
      root.style.setProperty("--shrunk", String(size));
      if (!crowded && parseFloat(getComputedStyle(root).fontSize) < LEGIBLE) break;
      if (root.scrollHeight <= innerHeight || innerWidth < PHONE_WIDTH) return;
    }
  }
}

/** Tiles in rows that are as even as they can be. @param {string} id @param {{ tile: import("./live.js").Tile }[]} things @param {number} most */
function tiles(id, things, most) {
  const rows = Math.ceil(things.length / most);
  return part(
    id,
    things.map(({ tile }) => tile),
    (all) => {
      const element = grid(all.map((tile) => panel(tile)));
      element.style.setProperty("--across", String(Math.ceil(all.length / rows)));
      return [element];
    },
  );
}

/** A moment lies under the players, and only if it has just happened. @param {import("./live.js").DisplayView} view */
function showMoment({ game, entries: [latest], moment }) {
  const [was, now] = [last, `${game} ${latest?.number}`];
  if (was === now) return;
  last = now;
  clearTimeout(timer);
  stage.hidden = !(was && moment);
  stage.replaceChildren(...(moment ? [draw(moment)] : []));
  const top = Math.max(document.getElementById("players")?.getBoundingClientRect().bottom ?? 0, 0);
  stage.style.cssText = `--top: ${top}px; --height: ${innerHeight - top}px`;
  timer = setTimeout(() => stage.toggleAttribute("hidden", true), MOMENT_MS);
}

/** @param {import("./live.js").DisplayView} view */
function receive(view) {
  if (!view.game) return show([NO_GAME]);
  show([
    part("title", view.result ? `${view.result} · ${view.title}` : view.title, (words) => [make("h1", "", words)]),
    tiles("players", view.players, 4),
    tiles("prices", view.prices, 6),
    part("chart", view.chart, (chart) => [panel(chart)]),
    tiles("deeds", view.deeds, 7),
    part("entries", view.auction ? null : view.entries.slice(0, ENTRIES), (latest) => [entries(latest)]),
    auctionPart(view.auction),
    part("kitty", view.kitty, (tile) => [panel(tile)]),
  ]);
  fit();
  showMoment(view);
}

follow(() => ({ display: "" }), receive);
addEventListener("resize", fit);
