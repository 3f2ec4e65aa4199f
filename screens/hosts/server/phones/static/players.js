// @ts-check
// A player's page: choosing a name, the view without a seat, and the wallet.
import { draw, make, withLook, words } from "/pages/components.js";
import { recall, remember } from "/pages/storage.js";
import { button, entries, grid, KEY, NO_GAME, PANEL, PRIMARY, panel, part, QUIET, show, tick } from "./elements.js";
import { followGame, openForm } from "./forms.js";
import { follow } from "./live.js";
import { announce, soundSwitch, tell } from "./news.js";
import { auctionPart, requestList } from "./requests.js";
import { address, post } from "./server.js";
import { pictureFold } from "./sharing.js";

/** @typedef {import("./live.js").Ask} Ask */
/** @typedef {import("./live.js").Card} Card */
/** @typedef {import("./live.js").Player} Player */
/** @typedef {import("./live.js").PhoneView} PhoneView */

const SOMEONE_ELSE = "I am someone else";
/** @type {Record<string, string>} The game and the player that it looks at, while it has no seat. */
let choice = JSON.parse(recall("localStorage", "choice") || "{}");
/** @type {PhoneView} */
let view;
const reopen = follow(() => choice, receive);

/** @param {string} command @param {object} body */
const send = async (command, body) => tell((await post(command, { game: view.game, ...body })).refusal, "bad");

/** @param {string} ask */
const open = (ask) => openForm(view.game ?? "", ask);

/** @param {string} player */
function lookAt(player) {
  choice = { game: view.game ?? "", player };
  remember("localStorage", "choice", JSON.stringify(choice));
}

/** Look at a player, or at nobody, and perhaps ask for their seat. */
async function choose(player = "", seat = false) {
  if (seat || view.wallet || view.knock || view.notice) await send("seat", { player: seat ? player : "" });
  lookAt(player);
  reopen();
}

/**
 * A list under a title.
 * @template Item
 * @param {string} id @param {string} title @param {Item[]} items @param {(items: Item[]) => Node} build
 */
const listed = (id, title, items, build) =>
  part(id, items.length ? { title, items } : null, () => [make("h2", "", title), build(items)]);

/** @param {string[]} texts */
const lines = (texts) => panel({ kind: "Sum", lines: texts.map((label) => ({ label })) });

/** @param {import("./live.js").Entry[]} list */
const entryPanel = (list) => withLook(make("article", "", entries(list)), PANEL);

/** @param {Ask[]} asks */
function askButtons(asks, look = KEY) {
  const buttons = asks.map(({ key, label, title, icon }) => {
    const element = button(label, key, () => open(key), look, icon);
    element.setAttribute("aria-label", title.includes(label) ? title : `${label}: ${title}`);
    return element;
  });
  return buttons.length > 0 && make("nav", "", ...buttons);
}

/** @param {(Card & { asks?: Ask[] })[]} list */
const cards = (list) => grid(list.map(({ tile, sum, asks }) => panel(tile, sum && draw(sum), askButtons(asks ?? []))));

/** @param {import("./live.js").Request[]} list */
const requests = (list) => requestList(list, send);

/** @param {Player[]} players */
function rivals(players) {
  const held = (/** @type {string[]} */ holdings) =>
    holdings.length > 0 && make("small", "", ...words(holdings.join(" · ")));
  return make("div", "list", ...players.map(({ tile, holdings }) => panel(tile, held(holdings))));
}

/** @param {import("./live.js").Tile} tile */
const money = (tile) =>
  part("money", { title: view.title, tile }, ({ title }) => [
    make("h1", "", title),
    panel(tile.figure ? tile : { ...tile, notes: ["Cash is hidden"] }),
  ]);

/** The prices that are on no card, and the kitty. @param {Card[]} own */
function board(own) {
  const prices = view.prices.filter(({ item }) => !own.some((card) => card.item === item));
  return listed("board", "The board", [...prices, ...(view.kitty ? [{ item: "", tile: view.kitty }] : [])], cards);
}

/** @param {import("./live.js").Wallet} wallet */
function walletParts(wallet) {
  const beside = (/** @type {string} */ place) => wallet.asks.filter((ask) => ask.beside === place);
  const withAsks = (/** @type {Card[]} */ list) => list.map((card) => ({ ...card, asks: beside(card.item) }));
  const folded = (/** @type {string} */ title) => (/** @type {Ask[]} */ asks) => [
    make("details", "", withLook(make("summary", "", title), PANEL), askButtons(asks)),
  ];
  return [
    money(wallet.tile),
    auctionPart(wallet.auction, send, open),
    part("worth", wallet.sum, (sum) => [panel(sum)]),
    part("pay", beside("money"), (asks) => [askButtons(asks, PRIMARY)]),
    listed(
      "open",
      "Waiting",
      wallet.requests.filter(({ open }) => open),
      requests,
    ),
    listed("deeds", "Your deeds", withAsks(wallet.deeds), cards),
    listed("cards", wallet.cards_title, withAsks(wallet.cards), cards),
    listed("other", "You also have", wallet.other, lines),
    listed(
      "rivals",
      "The others",
      view.players.filter(({ id }) => id !== wallet.id),
      rivals,
    ),
    board(wallet.cards),
    part("trades", beside("trades"), folded("Offer a trade")),
    part("copies", beside("cards"), folded("Copy a deed's card")),
    listed(
      "answered",
      "Earlier requests",
      wallet.requests.filter(({ open }) => !open),
      requests,
    ),
    listed("entries", "Your latest entries", wallet.entries, entryPanel),
    soundSwitch(),
  ];
}

/** @param {NonNullable<PhoneView["player"]>} player */
function lookingParts({ id, tile, playing, holdings, entries: latest }) {
  const seat = part("seat", { id, code: view.knock, playing }, ({ code }) => {
    if (!code) return [playing && button("Ask for this seat", "seat", () => choose(id, true), PRIMARY)];
    return [make("p", "waiting", `Waiting for the Banker to let you in. This is phone ${code}.`)];
  });
  const held = listed("other", "Holdings", holdings, lines);
  return [money(tile), seat, held, board([]), listed("entries", "Latest entries", latest, entryPanel)];
}

function names() {
  const players = view.players.map(({ id, name, playing, tile }) => ({
    id,
    name,
    playing,
    back: tile.badge?.colour ?? "",
  }));
  return part("names", { title: view.title, players, notice: view.notice }, ({ title, notice }) => {
    const only = tick("Only look, with no seat", {});
    const buttons = players.map(({ id, name, playing, back }) =>
      button(name, id, () => choose(id, playing && !only.querySelector(":checked")), { back, ink: "dark" }),
    );
    return [
      make("h1", "", title),
      notice && make("p", "waiting", notice),
      make("p", "", "Who are you?"),
      ...buttons,
      only,
    ];
  });
}

/** @param {string} text @param {string} href */
const link = (text, href, look = PANEL) => Object.assign(withLook(make("a", "", text), look), { href: address(href) });

/** @param {PhoneView} latest */
function receive(latest) {
  view = latest;
  followGame(view.wallet ? (view.game ?? "") : "");
  const reports = listed("reports", "Reports", view.reports, (list) =>
    make("div", "list", ...list.map(({ title, page }) => link(title, page))),
  );
  if (!view.game) return show([NO_GAME, reports]);
  const result = part("result", { outcome: view.result, report: view.reports[0] }, ({ outcome, report }) => [
    outcome && report && link(`${outcome}: read the report`, report.page, PRIMARY),
    outcome && report && pictureFold(report.picture),
  ]);
  if (view.wallet) {
    announce(view.game, view.wallet);
    const leave = part("leave", view.wallet.tile.heading, (name) => {
      const warning = make("p", "", `This gives up the seat of ${name}, and withdraws what it has asked for.`);
      const confirm = make(
        "nav",
        "",
        button("Give up the seat", "leave", () => choose()),
      );
      return [make("details", "", withLook(make("summary", "", SOMEONE_ELSE), PANEL), warning, confirm)];
    });
    show([result, ...walletParts(view.wallet), reports, leave]);
  } else if (view.player && !view.notice) {
    const leave = part("leave", SOMEONE_ELSE, (text) => [button(text, "leave", () => choose(), QUIET)]);
    show([result, ...lookingParts(view.player), reports, leave]);
  } else show([result, names(), reports]);
}
